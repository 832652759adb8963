"""The factions. Each is a folder beside this file, whose `rules.py` names it `FACTION`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Final

from engine.game import Seat
from engine.lazy import Lazy
from engine.root.model.faction import Faction
from engine.root.rules.setup import LEAST_REACH
from engine.words import kind_of, seat_title

_SEATS: Final = (
    "marquise",
    "eyrie",
    "alliance",
    "vagabond",
    "vagabond2",
    "lizards",
    "riverfolk",
    "duchy",
    "corvids",
    "hundreds",
    "keepers",
    "council",
    "diaspora",
    "knaves",
)
"""In setup order (C15)."""

KINDS: Final = tuple(seat for seat in _SEATS if seat == kind_of(seat))

FACTIONS: Final[Lazy[type[Faction]]] = Lazy(
    _SEATS, lambda seat: import_module(f"{__name__}.{kind_of(seat)}.rules").FACTION
)
"""The faction that each seat holds. A game loads only its own."""

BASE_FACTIONS: Final = ("marquise", "eyrie", "alliance", "vagabond")
"""Who plays when nobody is named. Saves and scripts rely on it, so it never grows."""


def seated(seats: Sequence[Seat]) -> list[Faction]:
    return [FACTIONS[seat](seat) for seat in seats]


def seating_fault(seats: Sequence[Seat]) -> str | None:
    """Why no game can have just these seats, whatever their reach."""
    if len(seats) not in LEAST_REACH:
        return f"Root takes {min(LEAST_REACH)} to {max(LEAST_REACH)} factions."
    for seat in seats:
        if (first := kind_of(seat)) not in seats:
            return f"The {seat_title(seat)} plays only beside the {seat_title(first)}."
        for other in FACTIONS[seat].never_meets:
            if other in seats:
                return f"The {seat_title(seat)} and the {seat_title(other)} never share a game."
    return None
