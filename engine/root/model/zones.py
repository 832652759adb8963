"""Where things lie off the map, and who may see them (C12).

A field of the state or of a faction's board says so in its type, once:

    supporters: Annotated[Cards, Zone(Holds.CARDS, Seen.BY_OWNER)] = ()
    has_spread: Public[bool] = False

Views, a bot's sample of what is hidden, position files, the public JSON and the tests' count of
every component are all read from that. A field that says nothing is in no view.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_type_hints

from msgspec import Struct

from engine.game import Seat
from engine.root.model.cards import HIDDEN

T = TypeVar("T")


class Holds(Enum):
    CARDS = auto()
    ITEMS = auto()
    QUESTS = auto()
    FACES = auto()
    """What is printed on face-down pieces."""
    OWN_WARRIORS = auto()
    """A count."""
    ANY_WARRIORS = auto()
    """The owner of each."""
    FACTS = auto()
    """No component: a count, a marker or a memory."""


class Seen(Enum):
    BY_ALL = auto()
    BY_OWNER = auto()
    BY_NOBODY = auto()


class Zone(NamedTuple):
    holds: Holds
    seen: Seen = Seen.BY_ALL
    """Everybody may count what they may not see."""
    keeps_order: bool = False
    """Other piles are sorted, so that their order says nothing."""
    is_listed: bool = True
    """Whether the JSON and position files have a key of its name. If not, its faction says how."""


Public = Annotated[T, Zone(Holds.FACTS, is_listed=False)]
Private = Annotated[T, Zone(Holds.FACTS, Seen.BY_OWNER, is_listed=False)]


class Where(Struct, frozen=True, gc=False, cache_hash=True):
    """One zone in a game: the name of its field, and its seat unless it is the table's."""

    zone: str
    seat: Seat = ""
    part: str = ""
    """Such as one column of it."""


DECK, DISCARDS, AVAILABLE = Where("deck"), Where("discards"), Where("available")
ASIDE = Where("aside")
STALLS = Where("stall_1"), Where("stall_2"), Where("stall_3")
BOTTOM = "bottom"
"""The `part` of a pile that keeps its order, for a card that goes under the rest."""


@cache
def zone_of(seat: Seat, zone: str) -> Where:
    """Always the same object, which is quicker to look up than an equal one."""
    return Where(zone, seat)


@cache
def hand_of(seat: Seat) -> Where:
    return Where("hand", seat)


@cache
def supply_of(seat: Seat) -> Where:
    return Where("supply", seat)


@cache
def zones_of(holder: type) -> dict[str, Zone]:
    hints = get_type_hints(holder, include_extras=True)
    return {name: zone for name, it in hints.items() for zone in getattr(it, "__metadata__", ())}


def contents(pile: Any) -> Iterator[str]:
    """Each thing in a zone, be it a single place, a pile or several piles."""
    if isinstance(pile, str):
        yield pile
    else:
        for part in pile or ():
            yield from contents(part)


def veiled(pile: Any) -> Any:
    """A pile, or several, with each thing face down."""
    if pile and not isinstance(pile[0], str):
        return tuple(map(veiled, pile))
    return type(pile)((HIDDEN,)) * len(pile)
