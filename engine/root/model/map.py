"""A map: its clearings, and what links them."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Self

from msgspec import Struct, field
from msgspec.structs import replace

from engine.game import Refusal
from engine.root.model.cards import Suit
from engine.root.model.regions import NOWHERE, Region, clearings, only, region
from engine.words import number

if TYPE_CHECKING:
    from engine.root.model.rule import Rule

Link = tuple[int, int]
"""Two clearings, as a rule the lower first."""
Links = tuple[Region, ...]
"""For each clearing, those that are one step away. The first place is unused."""


class Forest(Struct, frozen=True):
    clearings: tuple[int, ...]
    forests: tuple[str, ...]


class Flooding(Struct, frozen=True):
    """How a map shrinks for a small game. See `rules/floods.py`."""

    pairs: tuple[tuple[int, int], ...]
    """One of each floods."""
    joins: dict[int, tuple[int, ...]]
    """For each of those, the clearings that become neighbours across its flood."""
    ruin_slots: tuple[int, ...]
    """The ruins that are not fixed go in the first of these that stay dry."""


class Map(Struct, frozen=True):
    """As printed, less any flood.

    Tuples that go by clearing leave their first place unused, and that of a flooded clearing.
    """

    name: str
    clearings: tuple[int, ...]
    everywhere: Region
    paths: Links
    """Those that are open from the start."""
    rivers: Links
    slots: tuple[int, ...]
    suit_markers: tuple[Suit, ...]
    """One for each clearing: in their order if printed, or else sorted, to be dealt."""
    has_printed_suits: bool
    ruins: Region
    opposite: dict[int, int]
    """For each corner, the one across the map."""
    forests: dict[str, Forest]
    edge: Region
    """The outer ring of clearings (MX2)."""
    closed_paths: tuple[Link, ...] = ()
    water: str = "river"
    """What a player calls its `rivers`."""
    landmarks: Mapping[str, int] = field(default_factory=dict)
    """Those that it brings, with the clearing of each, or `OFF_MAP` if chance is to pick one."""
    rules: tuple["Rule", ...] = ()
    flooding: Flooding | None = None
    flooded: tuple[int, ...] = ()
    """The numbers that are no longer clearings."""

    def __repr__(self) -> str:
        return f"<Map {self.name}>"

    @property
    def last_clearing(self) -> int:
        """The highest number. After a flood that is more than the count of clearings."""
        return len(self.slots) - 1

    def by_number(self, suits: Iterable[Suit]) -> tuple[Suit, ...]:
        """One suit for each clearing, spaced out with a blank for each flood."""
        given = dict(zip(self.clearings, suits, strict=True))
        return tuple(given.get(it, "") for it in range(1, len(self.slots)))

    def number_fault(self, clearing: int) -> str | None:
        """Why a number is no clearing of this map."""
        if clearing in self.flooded:
            return f"{clearing} is flooded, so it is not a clearing (MS5)."
        if clearing not in self.clearings:
            return f"There is no clearing {clearing}: they run from 1 to {self.last_clearing}."
        return None

    def read_clearing(self, word: str) -> int:
        if fault := self.number_fault(number(word)):
            raise Refusal(fault)
        return number(word)

    def with_dealt_suits(self) -> Self:
        """Any printed ones are covered (AS1)."""
        return replace(self, suit_markers=tuple(sorted(self.suit_markers)), has_printed_suits=False)

    @property
    def riverside(self) -> Region:
        """The clearings at either end of a river link."""
        return around(self.rivers, self.everywhere)


def link_of(one: int, other: int) -> Link:
    return min(one, other), max(one, other)


def linking(pairs: Iterable[Link], count: int) -> Links:
    """Two-way links among so many clearings."""
    links = [NOWHERE] * (count + 1)
    for one, other in pairs:
        links[one] |= only(other)
        links[other] |= only(one)
    return tuple(links)


@cache
def combined(links: Links, more: Links) -> Links:
    return tuple(one | other for one, other in zip(links, more, strict=True))


@cache
def backwards(links: Links) -> Links:
    places = range(len(links))
    return tuple(region(it for it in places if end in clearings(links[it])) for end in places)


def around(links: Links, area: Region) -> Region:
    """The clearings one step away from any of these."""
    found = NOWHERE
    for clearing in clearings(area):
        found |= links[clearing]
    return found


@cache
def connected_parts(links: Links, area: Region) -> tuple[Region, ...]:
    parts = []
    while area:
        part = only(clearings(area)[0])
        while (grown := part | around(links, part) & area) != part:
            part = grown
        parts.append(part)
        area &= ~part
    return tuple(parts)
