"""How their warriors move, through clearings and forests (N5, N6)."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from engine.root.factions.knaves.board import Knaves, Party
from engine.root.factions.knaves.captains import Captain, the_captain
from engine.root.factions.knaves.moves import ARRIVED, Along, Hide, Ran, Run, Sally, place_of
from engine.root.model.actions import DONE, SKIP, Action, Move
from engine.root.model.effects import MOVED, Cause, Pieces, Place, Transfer
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, OFF_MAP, clearings, has, only, region
from engine.root.model.state import State
from engine.root.model.zones import supply_of
from engine.root.rules.move import (
    after_move,
    closed_to,
    entering_fault,
    exits,
    leaving_fault,
    move_fault,
    routes,
    trapped_in,
)
from engine.words import counted

CardMove = Move | Sally | Hide


def forests_by(state: State, clearing: int) -> list[str]:
    return [name for name, forest in state.map.forests.items() if clearing in forest.clearings]


def hideouts(state: State, me: Knaves, clearing: int) -> list[str]:
    """The forests that their own warriors can reach from a clearing."""
    return [] if has(trapped_in(state, me), clearing) else forests_by(state, clearing)


def ways_from(state: State, me: Knaves, origin: Place, *, needs_rule: bool = True) -> list[Place]:
    """Rule matters only between clearings (N5). A forest leads to the next one too (N43)."""
    if isinstance(origin, str):
        forest = state.map.forests[origin]
        return [*clearings(region(forest.clearings) & ~closed_to(state, me)), *forest.forests]
    if needs_rule:
        ends = next((ends for _, ends in routes(state, me, only(origin))), NOWHERE)
    else:
        ends = exits(state, me, origin)
    return [*clearings(ends), *hideouts(state, me, origin)]


def go(
    state: State, me: Knaves, party: Party, origin: Place, destination: Place, cause: Cause = MOVED
) -> None:
    me.shift(state, party, origin, destination)
    if state.is_watched:
        state.effects.append(Ran(me.seat, _named(me, party), origin, destination, cause))
    after_move(state, me, _clearing(origin), _clearing(destination))


def arrive(state: State, me: Knaves, party: Party, forest: str) -> None:
    """From off the map."""
    me.shift(state, party, OFF_MAP, forest)
    state.effects.append(Transfer(me.seat, _named(me, party), supply_of(me.seat), forest, ARRIVED))


def _named(me: Knaves, party: Party) -> Pieces:
    return Pieces(me.seat, WARRIOR, party.size, wording=str(party))


def _clearing(place: Place) -> int:
    return place if isinstance(place, int) else OFF_MAP


def way_fault(state: State, me: Knaves, origin: Place, destination: Place) -> str | None:
    """Why warriors who stand in one place cannot go to another."""
    if isinstance(origin, int):
        if fault := leaving_fault(state, me, origin):
            return fault
        if isinstance(destination, int):
            return move_fault(state, me, Move(1, origin, destination))
    if destination in ways_from(state, me, origin):
        return None
    return entering_fault(state, me, _clearing(destination)) or "Those places do not touch (N5)."


# The acting Captain


def runs(me: Knaves, ends: Sequence[Place]) -> list[Action]:
    """He takes any of the Skunks, and no other Captain (N48)."""
    counts = range(1, me.party_at(me.post).skunks + 2)
    return [Run(count, str(end)) for end in ends for count in counts]


def his_ways(state: State, me: Knaves, *, needs_rule: bool = True) -> list[Place]:
    return ways_from(state, me, me.post, needs_rule=needs_rule) if me.post else []


def run(state: State, me: Knaves, move: Run) -> None:
    go(state, me, Party((me.acting,), move.count - 1), me.post, place_of(move.place))


def run_fault(state: State, me: Knaves, move: Run) -> str | None:
    skunks = me.party_at(me.post).skunks
    if not 1 <= move.count <= skunks + 1:
        company = f"{counted(skunks, 'Skunk')} with him"
        return f"Count the Captain and any Skunks that he takes. He has {company} (N6)."
    return way_fault(state, me, me.post, place_of(move.place))


class RunOn(Question, frozen=True):
    """A move that he may make at no cost: the Thief's, or after a Nab. It needs rule (N49)."""

    after: str
    clearing: int
    """Where he must still be."""

    def run(self, state: State, me: Knaves) -> Options:
        return [*runs(me, his_ways(state, me)), SKIP] if me.clearing == self.clearing else None

    def answer(self, state: State, me: Knaves, move: Action) -> None:
        if isinstance(move, Run):
            run(state, me, move)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"After the {self.after}, {the_captain(me.acting)} may move."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return run_fault(state, me, move) if isinstance(move, Run) else None


class RunFirst(RunOn, frozen=True):
    """If he declines, he is asked again afterwards."""

    before: str

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Move {the_captain(me.acting)} before {self.before}, or wait?"


class Dashing(Question, frozen=True):
    """Moves that need no rule (N18)."""

    left: int
    has_begun: bool = False

    def run(self, state: State, me: Knaves) -> Options:
        return [*runs(me, his_ways(state, me, needs_rule=False)), *[DONE] * self.has_begun]

    def answer(self, state: State, me: Knaves, move: Action) -> None:
        if isinstance(move, Run):
            if self.left > 1:
                state.then(Dashing(self.seat, self.left - 1, has_begun=True))
            run(state, me, move)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Dash: {counted(self.left, 'move')} left, with no need to rule."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return run_fault(state, me, move) if isinstance(move, Run) else None


# Moves that a card grants or forces


def card_moves(state: State, me: Knaves) -> list[Action]:
    """Any of their warriors may go from one place, with or without a Captain (N48)."""
    forests = {*me.lurking, *(it for it in me.posts.values() if isinstance(it, str))}
    origins: list[Place] = [*clearings(me.troops), *sorted(forests)]
    return [
        _card_move(count + 1, origin, end)
        for origin in origins
        for end in ways_from(state, me, origin)
        for count in range(me.party_at(origin).size)
    ]


def halves(state: State, me: Knaves) -> Iterator[Action]:
    """Captains count, and can be sent off like any warrior (EP11, N44)."""
    for origin in clearings(me.troops):
        for end in ways_from(state, me, origin, needs_rule=False):
            yield _card_move(ceil(me.warriors[origin] / 2), origin, end)


def _card_move(count: int, origin: Place, end: Place) -> CardMove:
    if isinstance(origin, str):
        return Sally(count, origin, str(end))
    return Hide(count, origin, end) if isinstance(end, str) else Move(count, origin, end)


def ends_of(move: CardMove) -> tuple[Place, Place]:
    if isinstance(move, Sally):
        return move.forest, place_of(move.place)
    return move.origin, move.forest if isinstance(move, Hide) else move.destination


class FormParty(Question, frozen=True):
    """Which Captains are among those who make a card's move."""

    route: tuple[Place, Place]
    count: int
    captains: tuple[Captain, ...] = ()

    def run(self, state: State, me: Knaves) -> Options:
        there, places = me.party_at(self.route[0]), self.count - len(self.captains)
        if self.count == there.size:
            go(state, me, there, *self.route)
            return None
        others = [Along(it) for it in there.captains if places and it not in self.captains]
        return [*others, *[DONE] * (places <= there.skunks)]

    def answer(self, state: State, me: Knaves, move: Action) -> None:
        if isinstance(move, Along):
            state.then(replace(self, captains=(*self.captains, move.captain)))
        else:
            go(state, me, Party(self.captains, self.count - len(self.captains)), *self.route)

    def prompt(self, state: State, me: Knaves) -> str:
        more = "another" if self.captains else "a"
        return f"{counted(self.count, 'warrior')} must move. Does {more} Captain go?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if isinstance(move, Along):
            return "Only a Captain who stands with them can go along (N48)."
        return "There are too few Skunks, so a Captain must go (N48)." if move == DONE else None
