"""The standard setup (C14 to C16)."""

from itertools import groupby
from typing import ClassVar, Final

from engine.chance import Chance
from engine.effects import Announced
from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome, Place, Seating, SetupOrder, Suits
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.backs import uncover_top
from engine.root.rules.floods import DealFloods, must_flood
from engine.root.rules.hands import Draw
from engine.root.rules.turn import Birdsong
from engine.words import listing, seat_title

SETUPS: Final = ("standard", "advanced")
STARTING_HAND: Final = 3
CORNERS: Final = 4
LEAST_REACH: Final = {2: 17, 3: 18, 4: 21, 5: 25, 6: 28}
"""By the number of players, of which there can be no other (C14)."""


def least_reach(players: int, *, opted_in: bool) -> int:
    return min(LEAST_REACH.values()) if opted_in else LEAST_REACH[players]


def set_up(state: State, landmarks: Steps = ()) -> None:
    first = next(iter(state.players))
    by_kind = groupby(state.players, lambda seat: state.players[seat].kind)
    alike = [tuple(seats) for _, seats in by_kind]
    state.then(
        *lay_out_map(state, first),
        DealSeats(first),
        *landmarks,
        *(Draw(seat, STARTING_HAND) for seat in state.players),
        *(DealSetupOrder(first, seats) if seats[1:] else SetUp(seats[0]) for seats in alike),
        FirstTurn(first),
    )


def lay_out_map(state: State, first: Seat) -> Steps:
    """The floods come before the suits (MS9)."""
    is_due = must_flood(state.map, len(state.players))
    return (DealFloods(first), DealSuits(first)) if is_due else (DealSuits(first),)


class PlaceGroup(Question, frozen=True):
    """Where some warriors start together."""

    warriors: ClassVar[int]

    def worded(self, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"Place {self.warriors} warriors in {move.clearing}"
        return None


class DealSuits(ChanceStep, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return None if state.suits else BY_CHANCE

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return Suits(tuple(chance.stream("suits").shuffled(state.map.suit_markers)))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return isinstance(outcome, Suits) and tuple(sorted(outcome.suits)) == state.map.suit_markers

    def answer(self, state: State, me: Player, outcome: Suits) -> None:
        state.set_suits(state.map.by_number(outcome.suits))


class DealSeats(ChanceStep, frozen=True):
    """An order that a position gives is dealt as it is, so every log opens with this event."""

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return Seating(state.order or tuple(chance.stream("seating").shuffled(state.players)))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        if state.order:
            return outcome == Seating(state.order)
        return isinstance(outcome, Seating) and sorted(outcome.order) == sorted(state.players)

    def answer(self, state: State, me: Player, outcome: Seating) -> None:
        state.order = outcome.order
        names = listing(map(seat_title, outcome.order), "then")
        state.effects.append(Announced(f"Turn order: {names}."))


class DealSetupOrder(ChanceStep, frozen=True):
    """Seats that hold the same faction set up in a random order (VX13)."""

    seats: tuple[Seat, ...]

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return SetupOrder(tuple(chance.stream("setup").shuffled(self.seats)))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return isinstance(outcome, SetupOrder) and sorted(outcome.order) == sorted(self.seats)

    def answer(self, state: State, me: Player, outcome: SetupOrder) -> None:
        state.then(*map(SetUp, outcome.order))


class SetUp(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.then(*state.faction(me).setup(state, me))


class FirstTurn(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.round = 1
        state.then(Birdsong(state.order[0]))
        uncover_top(state)
