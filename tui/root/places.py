"""What stands in a clearing or a forest, as data and in words."""

from typing import NamedTuple

from textual.content import Content

from engine.game import Seat
from engine.root.model.cards import Suit
from engine.root.model.effects import Place
from engine.root.model.player import PAWN
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.factions import look_of
from tui.widgets.text import line

_SIGNS = {
    "▲": "ruler",
    "□": "free slot",
    "#": "ruin",
    "♣": "forest",
    "•": "changed",
    "○": "on offer",
    "+": "picked",
    "▸": "cursor",
    "●": "warrior",
    "≈": "river",
}


class Contents(NamedTuple):
    """All that a clearing shows. It is redrawn only when this changes."""

    suit: Suit
    ruler: Seat | None
    free_slots: int
    has_ruin: bool
    buildings: tuple[tuple[Seat, str], ...]
    tokens: tuple[tuple[Seat, str, int], ...]
    forces: tuple[tuple[Seat, int], ...]
    """Warriors, or 0 for a pawn."""


def contents_of(known: State, clearing: int) -> Contents:
    players = known.players.values()
    standing = [
        (player.seat, piece, sites.count(clearing), player.stocks[piece].is_building)
        for player in players
        for piece, sites in player.sites.items()
        if clearing in sites
    ]
    return Contents(
        known.suits[clearing],
        known.rulers[clearing],
        known.free_slots[clearing],
        has(known.ruins, clearing),
        tuple(
            (seat, it) for seat, it, count, is_built in standing for _ in range(count * is_built)
        ),
        tuple((seat, it, count) for seat, it, count, is_built in standing if not is_built),
        tuple((it.seat, it.warriors[clearing]) for it in players if has(it.fighters(), clearing)),
    )


def pawns_in(known: State, forest: str) -> list[Seat]:
    return [seat for seat, it in known.players.items() if look_of(seat).forest(it) == forest]


def spelt_out(known: State, place: Place) -> list[Content]:
    """Its name, and then all that is in it."""
    if isinstance(place, str):
        between = f"Between {listing(known.map.forests[place].clearings)}"
        pawns = [line(styles.name(seat), " is here") for seat in pawns_in(known, place)]
        return [line(("A forest", "bold $green")), line(between), *pawns]
    ruler, ruin = known.rulers[place], ", a ruin" * has(known.ruins, place)
    lines = [
        line((f"Clearing {place}, ", "bold"), styles.suit_name(known.suits[place])),
        line(styles.name(ruler), " rules") if ruler else line(("Nobody rules", "$muted")),
        line((counted(known.free_slots[place], "free slot") + ruin, "$muted")),
    ]
    for seat, player in known.players.items():
        if here := player.census(place):
            said = (
                f"the {seat_title(seat)}" if it == PAWN else str(player.some(it, n))
                for it, n in here.items()
            )
            lines.append(line(styles.initial(seat), " ", ", ".join(said)))
    return lines


def legend(known: State) -> list[Content]:
    """Every sign on this game's map, with its one meaning."""
    entries = [
        line((look.sign.format(""), f"bold {styles.colour(seat)}"), f" {piece.replace('_', ' ')}")
        for seat in known.players
        for piece, look in look_of(seat).pieces.items()
    ]
    entries += [line((sign, "bold"), f" {meaning}") for sign, meaning in _SIGNS.items()]
    return entries + [line(styles.initial(seat), f" {seat_title(seat)}") for seat in known.players]
