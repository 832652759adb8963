"""How many more nights rooted trees (F28) should take, given the places that are still live.

Like the table of nights, this solves the easier game of any one chain a night. Trees and places
together make too many positions for a table, so only endings are worked out in full. A set of
places is a bit mask, with 1 o'clock lowest.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import compress, product
from math import ceil
from typing import Final, TypeAlias

from engine.maiden.patterns import FIGURES, SIZES
from engine.maiden.ring import HOURS, OBJECTS
from engine.maiden.solver.nights import (
    NEVER,
    NIGHT,
    Stages,
    Waits,
    bearing,
    chains,
    expected,
    nights,
)

Corners: TypeAlias = tuple[bool, ...]
"""For each corner of a figure, whether its tree goes dormant."""

ENDING: Final = 9
"""The most steps that are worked out in full."""
WARY_WAITS: Final[Waits] = (800, 560, 435, 400)
"""Dearer than is fair, since rooted games are lost to long runs of unsuitable draws."""

_REMEMBERED = 1 << 15
_BLOCKED = [bearing(thing) for thing in OBJECTS]
_FIGURES = {SIZES[pattern]: figures for pattern, figures in FIGURES.items()}


@lru_cache(_REMEMBERED)
def rooted_nights(stages: Stages, places: int) -> int:
    """In hundredths, or `NEVER`. Before the ending, a few dead ends get less than `NEVER`."""
    live, blooming = stages
    if not live:
        return 0
    by_trees, patterns = nights(stages, WARY_WAITS), _patterns_needed(places, blooming.bit_count())
    if NEVER in (by_trees, patterns):
        return NEVER
    steps = live.bit_count() + blooming.bit_count()
    if steps > ENDING:
        # Awkward places cost a night for each pattern beyond the fewest that could take the steps.
        return by_trees + NIGHT * (patterns - ceil(steps / max(_FIGURES)))
    bests = [NEVER] * len(_BLOCKED)
    for chain in _chains_among(live):
        retired = chain & ~blooming
        for corners in _ways_to_lay(chain, retired):
            for left in _places_left(places, corners):
                later = rooted_nights((live ^ retired, blooming & ~chain), left)
                for draw, blocked in enumerate(_BLOCKED):
                    if later < bests[draw] and not chain & blocked:
                        bests[draw] = later
    return expected(bests, WARY_WAITS)


@cache
def least_turning(places: int) -> int:
    """One name for all the turnings of a set of places, which are equally good."""
    return min((places << by | places >> len(HOURS) - by) & _mask(HOURS) for by in HOURS)


def _mask(hours: Iterable[int]) -> int:
    return sum(1 << hour - 1 for hour in hours)


@cache
def _patterns_needed(places: int, blooming: int) -> int:
    """The fewest that would clear these places if every tree matched every other, or `NEVER`."""
    if not places:
        return 0
    rotated = places.bit_count() - blooming
    later = (
        _patterns_needed(left, blooming - corners.count(False))
        for size in _FIGURES
        for corners in product((False, True), repeat=size)
        if corners.count(False) <= blooming and corners.count(True) <= rotated
        for left in _places_left(places, corners)
    )
    return min(1 + min(later, default=NEVER), NEVER)


@cache
def _places_left(places: int, corners: Corners) -> tuple[int, ...]:
    """After each figure of this size that fits the live places."""
    fitting = (hours for hours in _FIGURES[len(corners)] if not _mask(hours) & ~places)
    return tuple({least_turning(places ^ _mask(compress(hours, corners))) for hours in fitting})


@cache
def _layouts() -> dict[int, list[bytes]]:
    """For each set of trees that is a chain, its ways to lie on a figure."""
    found: dict[int, list[bytes]] = {}
    for layout, chain in chains().items():
        found.setdefault(chain, []).append(layout)
    return found


@cache
def _chains_among(live: int) -> list[int]:
    return [chain for chain in _layouts() if chain & live == chain]


@cache
def _ways_to_lay(chain: int, retired: int) -> tuple[Corners, ...]:
    return tuple({tuple(bool(retired >> tree & 1) for tree in way) for way in _layouts()[chain]})
