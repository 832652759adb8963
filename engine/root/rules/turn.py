"""The turn's three phases (C17)."""

from typing import Final

from engine.root.model.cards import SUIT
from engine.root.model.effects import TurnBegan
from engine.root.model.frames import Frame
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.dominance import dominates


def _open(state: State, me: Player, phase: str) -> list[Frame]:
    """Begin a phase, and gather what other rules put at its start."""
    state.phase = phase
    steps: list[Frame] = []
    for rule in state.rules.open_phase:
        steps += rule.open_phase(state, me)
    return steps


class Birdsong(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.effects.append(TurnBegan(me.seat, state.round))
        if me.dominance and me.can_dominate and dominates(state, me):
            state.win(me, f"by {SUIT[me.dominance]} dominance")
        opening = _open(state, me, "birdsong")
        state.then(*opening, *state.faction(me).birdsong(state, me), Daylight(me.seat))


class Daylight(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        opening = _open(state, me, "daylight")
        state.then(*opening, *state.faction(me).daylight(state, me), Evening(me.seat))


class Evening(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        opening = _open(state, me, "evening")
        state.then(*opening, *state.faction(me).evening(state, me), PassTurn(me.seat))


class PassTurn(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        for rule in state.rules.end_turn:
            rule.end_turn(state, me)
        me.used = me.activated = ()
        state.turns += 1
        following = (state.order.index(me.seat) + 1) % len(state.order)
        if following == 0:
            state.round += 1
            state.past_scores += (tuple([player.score for player in state.players.values()]),)
        state.then(Birdsong(state.order[following]))


PHASES: Final = {"birdsong": Birdsong, "daylight": Daylight, "evening": Evening}
