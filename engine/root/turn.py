"""Setup, and the turn's three phases (C14 to C17)."""

from collections.abc import Sequence
from typing import Final

from engine.chance import Chance
from engine.effects import Announced
from engine.root.actions import Luck, Seating, Suits
from engine.root.components import CLEARING_SUITS, SUIT
from engine.root.dominance import dominates
from engine.root.effects import TurnBegan
from engine.root.frames import BY_CHANCE, Frame, Gamble, Options
from engine.root.hands import Draw
from engine.root.player import Player
from engine.root.powers import OPENERS
from engine.root.state import State
from engine.words import listing

STARTING_HAND: Final = 3
SUIT_MARKERS: Final = sorted(CLEARING_SUITS * 4)

_LEAST_REACH = {2: 17, 3: 18, 4: 21, 5: 25, 6: 28}


def least_reach(players: int, *, opted_in: bool) -> int:
    """C14."""
    return _LEAST_REACH[2 if opted_in else players]


def set_up(state: State) -> None:
    """C15."""
    players = state.players.values()
    first = next(iter(state.players))
    state.then(
        DealSuits(first),
        DealSeats(first),
        *(Draw(player.seat, STARTING_HAND) for player in players),
        *(SetUp(player.seat) for player in players),
        FirstTurn(first),
    )


class DealSuits(Gamble, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return None if state.suits else BY_CHANCE

    def roll(self, state: State, me: Player, chance: Chance) -> Luck:
        return Suits(tuple(chance.stream("suits").shuffled(SUIT_MARKERS)))

    def allows(self, state: State, me: Player, luck: Luck) -> bool:
        return isinstance(luck, Suits) and sorted(luck.suits) == SUIT_MARKERS

    def answer(self, state: State, me: Player, luck: Suits) -> None:
        state.set_suits(luck.suits)


class DealSeats(Gamble, frozen=True):
    """An order that a position gives is dealt as it is, so every log opens with this event."""

    def roll(self, state: State, me: Player, chance: Chance) -> Luck:
        return Seating(state.order or tuple(chance.stream("seating").shuffled(state.players)))

    def allows(self, state: State, me: Player, luck: Luck) -> bool:
        if state.order:
            return luck == Seating(state.order)
        return isinstance(luck, Seating) and sorted(luck.order) == sorted(state.players)

    def answer(self, state: State, me: Player, luck: Seating) -> None:
        state.order = luck.order
        names = listing((seat.capitalize() for seat in luck.order), "then")
        state.effects.append(Announced(f"Turn order: {names}."))


class SetUp(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.then(*me.setup())


class FirstTurn(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.round = 1
        state.stack.append(Birdsong(state.order[0]))


def _open_phase(state: State, me: Player, phase: str, steps: Sequence[Frame]) -> None:
    state.phase = phase
    state.stack += steps[::-1]
    for card in me.crafted:
        if opener := OPENERS.get((phase, card)):
            state.then(*opener(me.seat))


class Birdsong(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.effects.append(TurnBegan(me.seat, state.round))
        if me.dominance and me.can_dominate and dominates(state, me):
            state.win(me, f"by {SUIT[me.dominance]} dominance")
        state.stack.append(Daylight(me.seat))
        _open_phase(state, me, "birdsong", me.birdsong())


class Daylight(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.stack.append(Evening(me.seat))
        _open_phase(state, me, "daylight", me.daylight())


class Evening(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.stack.append(PassTurn(me.seat))
        _open_phase(state, me, "evening", me.evening())


class PassTurn(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        me.used = me.activated = ()
        state.turns += 1
        following = (state.order.index(me.seat) + 1) % len(state.order)
        if following == 0:
            state.round += 1
            state.past_scores += (tuple([player.score for player in state.players.values()]),)
        state.stack.append(Birdsong(state.order[following]))


PHASES: Final = {"birdsong": Birdsong, "daylight": Daylight, "evening": Evening}
