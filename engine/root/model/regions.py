"""Sets of clearings. A region is an int with one bit for each, which keeps the rules quick.

As with Python's sets, `a | b` is a union and `a & b` an intersection; `a & ~b` leaves `b` out.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, TypeAlias

Region: TypeAlias = int

OFF_MAP: Final = 0
"""In place of a clearing's number."""
NOWHERE: Final = 0
ANYWHERE: Final = -1
"""Holds every clearing of any map. Narrow it to a real region before listing it."""


def region(members: Iterable[int]) -> Region:
    found = NOWHERE
    for clearing in members:
        found |= 1 << clearing
    return found


@lru_cache(64)
def region_of(sites: tuple[int, ...]) -> Region:
    """Where the pieces of one kind stand."""
    return region(sites)


def count_in(area: Region, sites: tuple[int, ...]) -> int:
    """How many of these pieces stand in an area."""
    count = 0
    for site in sites:
        count += area >> site & 1
    return count


def outside(area: Region, sites: tuple[int, ...]) -> tuple[int, ...]:
    """Those of these pieces that do not stand in an area."""
    return tuple(site for site in sites if not has(area, site)) if area else sites


@cache  # a cache answers sooner than a Python call
def only(clearing: int) -> Region:
    return 1 << clearing


def has(area: Region, clearing: int) -> bool:
    return area >> clearing & 1 == 1


def size(area: Region) -> int:
    return area.bit_count()


@cache
def clearings(area: Region) -> tuple[int, ...]:
    """In rising order."""
    return tuple([clearing for clearing in range(area.bit_length()) if area >> clearing & 1])
