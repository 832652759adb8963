"""The factions. Each is a folder beside this file, whose `rules.py` names it `FACTION`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Final

from engine.game import Seat
from engine.root.model.rule import Faction
from engine.root.rules.setup import LEAST_REACH
from engine.words import seat_title

KINDS: Final = (
    "marquise",
    "eyrie",
    "alliance",
    "vagabond",
    "lizards",
    "riverfolk",
    "duchy",
    "corvids",
    "hundreds",
    "keepers",
)
"""In setup order (C15)."""

FACTIONS: Final[dict[Seat, type[Faction]]] = {
    seat: faction
    for faction in (import_module(f"{__name__}.{kind}.rules").FACTION for kind in KINDS)
    for seat in faction.reach
}
"""The faction that each seat holds."""

BASE_FACTIONS: Final = ("marquise", "eyrie", "alliance", "vagabond")
"""Who plays when nobody is named. Saves and scripts rely on it, so it never grows."""


def seated(seats: Sequence[Seat]) -> list[Faction]:
    return [FACTIONS[seat](seat) for seat in seats]


def seating_fault(seats: Sequence[Seat]) -> str | None:
    """Why no game can have just these seats, whatever their reach."""
    if len(seats) not in LEAST_REACH:
        return f"Root takes {min(LEAST_REACH)} to {max(LEAST_REACH)} factions."
    for seat in seats:
        if (first := FACTIONS[seat].board.kind) not in seats:
            return f"The {seat_title(seat)} plays only beside the {seat_title(first)}."
    return None
