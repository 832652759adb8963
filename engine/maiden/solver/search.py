"""Whole turns, listed on rings packed into bytes: a tree's index in `TREES`, or `DORMANT`."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Final, TypeAlias

from msgspec import Struct

from engine.maiden.events import Advance, Swap
from engine.maiden.patterns import FIGURES
from engine.maiden.ring import BLOOMING, HOURS, OBJECTS, TREES, Object, Ring, Tree
from engine.maiden.solver.nights import NEVER, NIGHT, Stages, bearing, chains, expected, nights
from engine.maiden.solver.rooted import WARY_WAITS, least_turning, rooted_nights
from engine.maiden.turn import State

DORMANT: Final = len(TREES)

Night: TypeAlias = tuple[tuple[Advance, ...], Stages]

_PAIRS = list(combinations(range(len(HOURS)), 2))
_REACH: dict[Object, list[tuple[int, int]]] = {
    "leaf": [(one, other) for one, other in _PAIRS if other - one == 6],
    "bird": _PAIRS,
    "flame": _PAIRS,
    "comb": [(one, other) for one, other in _PAIRS if other - one in (1, 11)],
}
_ADVANCES = [Advance(pattern, hours) for pattern, each in FIGURES.items() for hours in each]
_CORNERS = [slice(move.hours[0] - 1, None, 12 // len(move.hours)) for move in _ADVANCES]


class Turn(Struct, frozen=True):
    """The rest of a turn, and where it leaves the trees."""

    cost: int
    swaps: tuple[Swap, ...]
    patterns: tuple[Advance, ...]
    ring: bytes
    """As it stands at dusk."""
    stages: Stages


def pack(ring: Ring) -> tuple[bytes, Stages]:
    trees = [TREES.index(Tree(tree.colour, tree.object)) if tree else DORMANT for tree in ring]
    steps = [(index, tree.steps) for index, tree in zip(trees, ring, strict=True) if tree]
    live = sum(1 << index for index, _ in steps)
    return bytes(trees), (live, sum(1 << index for index, left in steps if left == BLOOMING))


def steps_in(stages: Stages) -> int:
    return stages[0].bit_count() + stages[1].bit_count()


def at_dawn(ring: bytes, stages: Stages) -> bytes:
    return bytes(tree if stages[0] >> tree & 1 else DORMANT for tree in ring)


def live_places(ring: bytes, stages: Stages) -> int:
    """Under one name for all their turnings."""
    return least_turning(int(ring[::-1].translate(_binary_digits(stages[0])), 2))


@cache
def _binary_digits(trees: int) -> bytes:
    """A table that turns each of these trees into the digit 1, and any other into 0."""
    return f"{trees:0256b}"[::-1].encode()


@cache
def _swap(thing: Object, one: int, other: int) -> Swap:
    return Swap(thing, (one + 1, other + 1))


@cache
def _chains_without(blocked: Object | None) -> dict[bytes, int]:
    barred = bearing(blocked)
    return {corners: trees for corners, trees in chains().items() if not trees & barred}


@cache
def _layout_names(blocked: Object, rooted: bool) -> dict[bytes, int | bytes]:
    """Chains with one name are equally good. Only rooted trees care which corner each is at."""
    return {way: way if rooted else trees for way, trees in _chains_without(blocked).items()}


class Search:
    """Lists turns under one game's options, and counts the rings that it has looked at."""

    def __init__(self, state: State) -> None:
        self.one_step, self.rooted = state.one_step, state.rooted
        self.work = 0

    def today(self, state: State, most_swaps: int) -> list[Turn]:
        """Every way to finish this turn: the cheapest first, then those with the fewest moves."""
        ring, stages = pack(state.ring)
        swaps = most_swaps if state.phase == "day" else 0
        rested = sum(1 << ring[hour - 1] for hour in state.advanced) if self.one_step else 0
        known: dict[tuple[int | None, ...], list[Night]] = {}
        turns = []
        for dusk, moves in self._rings(ring, state.blocked, state.spent, swaps).items():
            found = self._chains(dusk, state.blocked)
            if found not in known:
                known[found] = self._nights(found, stages, state.spent, rested)
            for patterns, after in known[found]:
                turns.append(Turn(self.cost(dusk, after), moves, patterns, dusk, after))
        return sorted(turns, key=lambda turn: (turn.cost, len(turn.swaps)))

    def tomorrow(self, turn: Turn, most_swaps: int) -> int:
        """A cost for the ring that a turn leaves. It is 0 if tomorrow wins on every draw."""
        ring, bests = at_dawn(turn.ring, turn.stages), []
        for blocked in OBJECTS:
            rings = self._rings(ring, blocked, (), most_swaps)
            name = _layout_names(blocked, self.rooted).get
            layouts = {tuple(map(name, map(dusk.__getitem__, _CORNERS))): dusk for dusk in rings}
            costs = (
                self.cost(dusk, after)
                for dusk in layouts.values()
                for patterns, after in self._nights(self._chains(dusk, blocked), turn.stages, (), 0)
                if patterns or not self.rooted
            )
            bests.append(min(costs, default=NEVER))
            self.work += 2 * len(layouts)
        # Blocked trees can stand in the way of rooted ones day after day, which no table knows.
        # So there an idle night is priced as a wait in this same ring.
        return expected(bests, WARY_WAITS) - NIGHT if self.rooted else sum(bests)

    def cost(self, ring: bytes, stages: Stages) -> int:
        return rooted_nights(stages, live_places(ring, stages)) if self.rooted else nights(stages)

    def _rings(
        self, ring: bytes, blocked: Object | None, spent: tuple[str, ...], most_swaps: int
    ) -> dict[bytes, tuple[Swap, ...]]:
        """Each ring within reach, by the fewest swaps."""
        fixed = bearing(blocked) | self.rooted << DORMANT
        # Trees that cannot move keep their places all day, so the same pairs stay open.
        free = [not fixed >> tree & 1 for tree in ring]
        reach = {
            thing: [(one, other) for one, other in _REACH[thing] if free[one] and free[other]]
            for thing in OBJECTS
            if thing != blocked and thing not in spent
        }
        rings: dict[bytes, tuple[Swap, ...]] = {ring: ()}
        layer = {tuple(reach): rings.copy()}
        for _ in range(most_swaps):
            following: dict[tuple[Object, ...], dict[bytes, tuple[Swap, ...]]] = {}
            for ready, reached in layer.items():
                for thing in ready:
                    found = following.setdefault(tuple(it for it in ready if it != thing), {})
                    for before, swaps in reached.items():
                        for after, one, other in _swapped(before, thing, reach[thing]):
                            if after not in found and after not in rings:
                                found[after] = (*swaps, _swap(thing, one, other))
            for found in following.values():
                rings.update(found)
            layer = following
        self.work += len(rings)
        return rings

    @staticmethod
    def _chains(ring: bytes, blocked: Object | None) -> tuple[int | None, ...]:
        """For each figure, the trees on it if they form a chain."""
        return tuple(map(_chains_without(blocked).get, map(ring.__getitem__, _CORNERS)))

    def _nights(
        self, found: tuple[int | None, ...], stages: Stages, spent: tuple[str, ...], rested: int
    ) -> list[Night]:
        """Every choice among these chains. The order in which they are played changes nothing."""
        options: list[tuple[tuple[Advance, ...], int, int, int]] = [((), *stages, rested)]
        for move, trees in zip(_ADVANCES, found, strict=True):
            if not trees or move.pattern in spent:
                continue
            options += [
                ((*moves, move), live & ~(trees & ~blooming), blooming & ~trees, moved | trees)
                for moves, live, blooming, moved in options
                if trees & live == trees
                and not (moves and moves[-1].pattern == move.pattern)
                and not (self.one_step and trees & moved)
            ]
        return [(moves, (live, blooming)) for moves, live, blooming, _ in options]


def _swapped(
    ring: bytes, thing: Object, pairs: list[tuple[int, int]]
) -> Iterator[tuple[bytes, int, int]]:
    matching = chains()
    for one, other in pairs:
        if thing != "bird" or ring[one : other + 1 : other - one] in matching:
            after = bytearray(ring)
            after[one], after[other] = ring[other], ring[one]
            yield bytes(after), one, other
