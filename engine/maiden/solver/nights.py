"""How many more nights a set of trees should take, with places forgotten.

The table solves an easier game, in which any one chain can be arranged each night. It ranks
positions, and is no forecast. A set of trees is a bit mask over `TREES`.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from typing import Final, TypeAlias

from engine.maiden.patterns import SIZES
from engine.maiden.ring import COLOURS, OBJECTS, TREES, Object, Tree, shared

Stages: TypeAlias = tuple[int, int]
"""The live trees, and those of them that are blooming."""

NIGHT: Final = 100
NEVER: Final = 60_000

Waits: TypeAlias = tuple[int, int, int, int]
"""The price of four draws, when one, two, three or all of them suit. Those that suit share it."""

FAIR_WAITS: Final[Waits] = (400, 400, 400, 400)
"""A night for each draw, which makes the table one of means."""

_UNSET = NEVER + 1
_ALL = range(len(TREES))


def bearing(thing: Object | None) -> int:
    return sum(1 << index for index, tree in enumerate(TREES) if tree.object == thing)


@cache
def chains() -> dict[bytes, int]:
    """Every way to lay a chain on a figure's corners, with the trees in it."""
    matches = [[bool(shared(one, other)) for other in TREES] for one in TREES]
    return {
        bytes(run[corner:] + run[:corner]): sum(1 << tree for tree in run)
        for size in SIZES.values()
        for run in permutations(_ALL, size)
        if all(matches[one][other] for one, other in pairwise(run))
        for corner in range(size)
    }


def nights(stages: Stages, waits: Waits = FAIR_WAITS) -> int:
    """In hundredths, or `NEVER`."""
    codes = _codes(_ALL)
    return _table(waits)[codes[stages[0]] + codes[stages[1]]]


@cache
def _codes(naming: Sequence[int]) -> "array[int]":
    """Each set of trees as a number in base 3, so that a chain is played by one subtraction."""
    codes = [0]
    for tree in naming:
        codes += [code + 3**tree for code in codes]
    return array("i", codes)


def _renamings() -> list[tuple[int, ...]]:
    """Renaming the colours and the objects together changes nothing that matters here."""
    return [
        tuple(
            TREES.index(
                Tree(
                    COLOURS[names[COLOURS.index(tree.colour)]],
                    OBJECTS[names[OBJECTS.index(tree.object)]],
                )
            )
            for tree in TREES
        )
        for names in permutations(range(len(OBJECTS)))
    ]


@cache
def _table(waits: Waits) -> "array[int]":
    codes, renamed = _codes(_ALL), [_codes(naming) for naming in _renamings()]
    groups = sorted(set(chains().values()))
    draws = [~bearing(thing) for thing in OBJECTS]
    halves = [_stages_of(code) for code in range(3**6)]

    @cache
    def playable(trees: int) -> list[int]:
        return [codes[group] for group in groups if group & trees == group]

    table: array[int] = array("H", [_UNSET]) * 3 ** len(TREES)
    table[0] = code = 0
    while table[-1] == _UNSET:  # a chain lowers the code, so all that it can lead to is known
        code = table.index(_UNSET, code)
        high, low = halves[code // 3**6], halves[code % 3**6]
        live, blooming = high[0] << 6 | low[0], high[1] << 6 | low[1]
        bests = []
        for free in draws:
            steps = playable(live & free)
            bests.append(min([table[code - step] for step in steps]) if steps else NEVER)
        value = expected(bests, waits)
        for each in renamed:
            table[each[live] + each[blooming]] = value
    return table


def _stages_of(code: int) -> Stages:
    steps = [code // 3**tree % 3 for tree in _ALL]
    return (
        sum((left > 0) << tree for tree, left in enumerate(steps)),
        sum((left > 1) << tree for tree, left in enumerate(steps)),
    )


def expected(bests: list[int], waits: Waits) -> int:
    """Given the best that each draw allows, where a bad draw may be slept through."""
    least, total = NEVER, 0
    for suiting, best in enumerate(sorted(bests), 1):
        if best >= least:
            break
        total += best
        least = min(least, (waits[suiting - 1] + total) // suiting)
    return least
