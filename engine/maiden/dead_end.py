"""Whether a position can still be won, given days without limit (F26). The answer is exact.

Flame can in time build any arrangement of the trees that may move, and every chain lacks some
object, so neither the present arrangement nor the blocked object matters: only the steps that each
tree has left and, with rooted trees (F28), which places are still live.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress, permutations, product
from typing import TypeAlias

from engine.maiden.patterns import FIGURES, SIZES
from engine.maiden.ring import BLOOMING, ROTATED, TREES, Ring, shared

Steps: TypeAlias = tuple[int, ...]
"""Steps left, for each of `TREES`."""
Chain: TypeAlias = tuple[int, ...]
Places: TypeAlias = frozenset[int]

_FIGURES = {SIZES[pattern]: figures for pattern, figures in FIGURES.items()}
_REMEMBERED = 1 << 15


def is_dead_end(ring: Ring, *, rooted: bool) -> bool:
    steps = steps_of(ring)
    if not rooted:
        return not _clears(steps)
    return not _clears_rooted(steps, frozenset(hour for hour, tree in enumerate(ring, 1) if tree))


def steps_of(ring: Ring) -> Steps:
    left = {tree.code: tree.steps for tree in ring if tree}
    return tuple(left.get(tree.code, 0) for tree in TREES)


@cache
def _chains(size: int) -> list[Chain]:
    """Every run of trees in which each matches the next, one way round only."""
    if size == 2:
        pairs = permutations(range(len(TREES)), 2)
        return [(a, b) for a, b in pairs if a < b and shared(TREES[a], TREES[b])]
    shorter = [way for chain in _chains(size - 1) for way in (chain, chain[::-1])]
    return [
        (*chain, last)
        for chain in shorter
        for last in range(chain[0], len(TREES))
        if last not in chain and shared(TREES[chain[-1]], TREES[last])
    ]


def stepped(steps: Steps, chain: Chain) -> Steps:
    return tuple(left - (tree in chain) for tree, left in enumerate(steps))


def live_chains(steps: Steps, size: int) -> Iterator[Chain]:
    return (chain for chain in _chains(size) if all(map(steps.__getitem__, chain)))


@lru_cache(_REMEMBERED)
def _clears(steps: Steps) -> bool:
    """Order is free and a Crossroads is two Paths, so try the short chains of one live tree."""
    first = next((tree for tree, left in enumerate(steps) if left), None)
    if first is None:
        return True
    return any(
        _clears(stepped(steps, chain))
        for size in (2, 3)
        for chain in live_chains(steps, size)
        if first in chain
    )


@lru_cache(_REMEMBERED)
def _clears_rooted(steps: Steps, live: Places) -> bool:
    """A tree stays where it goes dormant, so now both the order and the corners matter.

    The two easier questions, trees without places and places without matching, cut the search from
    minutes to milliseconds.
    """
    if not live:
        return True
    if not (_places_clear(live, steps.count(BLOOMING)) and _clears(steps)):
        return False
    return any(
        _clears_rooted(stepped(steps, chain), remaining)
        for size in SIZES.values()
        for chain in live_chains(steps, size)
        for remaining in _survivors(live, tuple(steps[tree] == ROTATED for tree in chain))
    )


@cache
def _places_clear(live: Places, blooming: int) -> bool:
    """Whether these places could be cleared if every tree matched every other."""
    return not live or any(
        _places_clear(remaining, blooming - finishing.count(False))
        for size in SIZES.values()
        for finishing in product((True, False), repeat=size)
        if finishing.count(False) <= blooming and sum(finishing) <= len(live) - blooming
        for remaining in _survivors(live, finishing)
    )


@cache
def _survivors(live: Places, finishing: tuple[bool, ...]) -> set[Places]:
    """The places left live by each way to lay a chain, given which of its trees go dormant."""
    return {
        _least_rotation(live.difference(compress(way[corner:] + way[:corner], finishing)))
        for hours in _FIGURES[len(finishing)]
        if live.issuperset(hours)
        for way in (hours, hours[::-1])
        for corner in range(len(hours))
    }


@cache
def _least_rotation(live: Places) -> Places:
    """One name for all the turnings of a set of places, which are equally good."""
    return frozenset(min(sorted((hour + by) % 12 + 1 for hour in live) for by in range(12)))
