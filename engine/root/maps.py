"""The maps. A set of clearings is an int with one bit for each, which keeps the rules quick."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, TypeAlias

from engine.game import Refusal
from engine.root.components import read_data
from engine.words import number

Region: TypeAlias = int
"""A set of clearings."""

CLEARINGS: Final = range(1, 13)


def region(members: Iterable[int]) -> Region:
    found = 0
    for clearing in members:
        found |= 1 << clearing
    return found


EVERYWHERE: Final = region(CLEARINGS)


@cache
def clearings(area: Region) -> tuple[int, ...]:
    return tuple(clearing for clearing in CLEARINGS if area >> clearing & 1)


def read_clearing(word: str) -> int:
    if number(word) not in CLEARINGS:
        raise Refusal(f"There is no clearing {word}: they run from 1 to 12.")
    return number(word)


@dataclass(frozen=True)
class Forest:
    clearings: tuple[int, ...]
    forests: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """Tuples are indexed by clearing, so their first place is unused."""

    name: str
    neighbours: tuple[Region, ...]
    slots: tuple[int, ...]
    printed_suits: tuple[str, ...] | None
    ruins: Region
    opposite: dict[int, int]
    """For each corner, the one across the map."""
    forests: dict[str, Forest]
    rivers: tuple[tuple[int, int], ...]

    def __repr__(self) -> str:
        return f"<Map {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return map_named, (self.name,)


@cache
def around(board: Map, area: Region) -> Region:
    """The clearings one path away from any of these."""
    found = 0
    for clearing in clearings(area):
        found |= board.neighbours[clearing]
    return found


@cache
def connected_parts(board: Map, area: Region) -> tuple[Region, ...]:
    parts = []
    while area:
        part = area & -area
        while (grown := part | around(board, part) & area) != part:
            part = grown
        parts.append(part)
        area &= ~part
    return tuple(parts)


def _read(name: str, data: dict[str, Any]) -> Map:
    places = data["clearings"]
    return Map(
        name,
        neighbours=(0, *(region(place["adjacent"]) for place in places)),
        slots=(0, *(place["slots"] for place in places)),
        printed_suits=tuple(it["suit"] for it in places) if data["suits"] == "printed" else None,
        ruins=region(place["id"] for place in places if place["ruin"]),
        opposite={place["id"]: place["opposite"] for place in places if place["corner"]},
        forests={
            forest["id"]: Forest(tuple(forest["clearings"]), tuple(forest["adjacent_forests"]))
            for forest in data["forests"]
        },
        rivers=tuple((one, other) for one, other in data["rivers"]),
    )


MAPS: Final = {name: _read(name, data) for name, data in read_data("maps-base").items()}


def map_named(name: str) -> Map:
    return MAPS[name]
