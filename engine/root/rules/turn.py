"""The turn's three phases (C17)."""

from typing import Final

from engine.root.model.cards import SUIT
from engine.root.model.effects import NEW_ACTION, TurnBegan
from engine.root.model.frames import Frame, Steps
from engine.root.model.player import Player
from engine.root.model.rulebook import PHASES
from engine.root.model.state import State
from engine.root.rules.dominance import dominates


def _open(state: State, me: Player, phase: str, steps: Steps, following: type[Frame]) -> None:
    """Begin a phase. What other rules put at its start comes before the faction's steps."""
    state.phase, stack = phase, state.stack
    stack.append(following(me.seat))
    stack += steps[::-1]
    for rule in state.rules.opening.get((me.seat, phase), ())[::-1]:
        state.then(*rule.open_phase(state, me))


class Birdsong(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.effects.append(TurnBegan(me.seat, state.round))
        if me.dominance and me.can_dominate and dominates(state, me):
            state.win(me, f"by {SUIT[me.dominance]} dominance")
        steps = state.rules.factions[me.seat].birdsong(state, me)
        _open(state, me, "birdsong", steps, Daylight)


class Daylight(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        steps = state.rules.factions[me.seat].daylight(state, me)
        _open(state, me, "daylight", steps, Evening)


class Evening(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        if state.is_watched:
            state.effects.append(NEW_ACTION)  # it may follow an action without a question
        steps = state.rules.factions[me.seat].evening(state, me)
        _open(state, me, "evening", steps, PassTurn)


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


PHASE_STEPS: Final = dict(zip(PHASES, (Birdsong, Daylight, Evening), strict=True))
