"""What stands in a clearing or a forest, as data and in words."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.content import Content

from engine.game import Seat
from engine.root.landmarks.ferry import FERRY
from engine.root.maps.closed_paths import closed_from, still_closed
from engine.root.model.cards import CLEARING_SUITS, Suit
from engine.root.model.effects import Place
from engine.root.model.player import PAWN
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.faction_look import PieceLook
from tui.root.factions import look_of
from tui.root.floods import floods_of
from tui.root.landmarks.holdings import holdings
from tui.root.landmarks.looks import ALOFT, LOOKS
from tui.root.map_words import landmarks_in, uses_rivers
from tui.root.plan import SMALLEST, WATER, layouts, plan_for
from tui.widgets.text import line

CLOSED, BRIDGE, MORE, BLOCKED = "░", "║", "…", "╳"
FLOOD, WASHED_OUT = "∼", "·"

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
}


class Contents(NamedTuple):
    """All that a clearing shows. It is redrawn only when this changes."""

    suit: Suit
    ruler: Seat | None
    free_slots: int
    ruin_items: int
    """0 with no ruin, and 1 for a ruin that nobody has stocked."""
    buildings: tuple[tuple[Seat, str], ...]
    tokens: tuple[tuple[Seat, PieceLook, int], ...]
    forces: tuple[tuple[Seat, int], ...]
    """Warriors, or 0 for a pawn."""
    closed: str = ""
    """Why nothing may enter it, in a word."""
    landmarks: tuple[str, ...] = ()
    aloft: tuple[Seat, str] | None = None
    """Which of the `buildings` is in the Elder Treetop's slot."""


def contents_of(known: State, clearing: int) -> Contents:
    players = known.players.values()
    standing = [
        (player.seat, piece, sites.count(clearing), player.stocks[piece].is_building)
        for player in players
        for piece, sites in player.sites.items()
        if clearing in sites
    ]
    figures = tuple(
        (it.seat, look, 1)
        for it in players
        if clearing in it.figures
        for look in look_of(it.seat).figures(it, clearing)
    )
    return Contents(
        known.suits[clearing],
        known.rulers[clearing],
        known.free_slots[clearing],
        _ruin_items(known, clearing),
        tuple(
            (seat, it) for seat, it, count, is_built in standing for _ in range(count * is_built)
        ),
        figures  # first, so that a crowd of tokens does not hide one
        + tuple(
            (seat, look_of(seat).token(known.players[seat], it, clearing), count)
            for seat, it, count, is_built in standing
            if not is_built
        ),
        tuple((it.seat, it.warriors[clearing]) for it in players if has(it.fighters(), clearing)),
        _closed(known).get(clearing, ""),
        tuple(it for it in landmarks_in(known, clearing) if it not in afloat(known)),
        known.treetop if known.landmarks.get("treetop") == clearing else None,
    )


def afloat(known: State) -> dict[str, int]:
    """The landmarks that are drawn on a lake, beside their clearings."""
    has_room = bool(layouts()[known.map.name].shore)
    return {name: site for name, site in known.landmarks.items() if name == FERRY and has_room}


def _ruin_items(known: State, clearing: int) -> int:
    return len(known.buried[clearing]) if known.buried else int(has(known.ruins, clearing))


def _closed(known: State) -> dict[int, str]:
    each = (look_of(seat).closed(it).items() for seat, it in known.players.items())
    return {clearing: word for closed in each for clearing, word in closed}


def pawns_in(known: State, forest: str) -> list[Seat]:
    return [seat for seat, it in known.players.items() if look_of(seat).forest(it) == forest]


def spelt_out(known: State, place: Place) -> list[Content]:
    """Its name, and then all that is in it."""
    if isinstance(place, str):
        between = f"Between {listing(known.map.forests[place].clearings)}"
        pawns = [line(styles.name(seat), " is here") for seat in pawns_in(known, place)]
        return [line(("A forest", "bold $green")), line(between), *pawns, *_lying(known, place)]
    ruler, own = known.rulers[place], known.own_suits[place]
    lines = [
        line((f"Clearing {place}, ", "bold"), styles.suit_name(known.suits[place])),
        *[line((f"Its {own} suit is covered", "$muted"))] * (not known.has_suit(place, own)),
        line(styles.name(ruler), f" {styles.rules(ruler)}")
        if ruler
        else line(("Nobody rules", "$muted")),
        *_ground(known, place),
    ]
    for seat, player in known.players.items():
        if here := player.census(place):
            said = (
                f"the {seat_title(seat)}" if it == PAWN else str(player.some(it, n))
                for it, n in here.items()
            )
            lines.append(line(styles.initial(seat), " ", ", ".join(said)))
            lines += (line("  ", (it, "$muted")) for it in look_of(seat).remarks(player, place))
    if uses_rivers(known) and (banks := clearings(known.map.rivers[place])):
        lines.append(line((f"{known.map.water.capitalize()} to {listing(banks)}", "$blue")))
    for name in landmarks_in(known, place):
        use = "used this turn" if name in known.map_rules_used else LOOKS[name].gist
        lines.append(line((f"{LOOKS[name].word.title()}: {use}", "$gold")))
        lines += (line((it, "$muted")) for it in holdings(known, name))
    if ends := closed_from(known, place):
        lines.append(line((f"Closed path{'s' * bool(ends[1:])} to {listing(ends)}", "$muted")))
    return lines


def _lying(known: State, forest: str) -> Iterator[Content]:
    for seat, player in known.players.items():
        if here := look_of(seat).forest_pieces(player, forest):
            yield line(styles.initial(seat), " ", ", ".join(it.title for it in here))


def _ground(known: State, clearing: int) -> Iterator[Content]:
    """Its slots and its ruin, with what the reader has seen there."""
    count, slots = _ruin_items(known, clearing), counted(known.free_slots[clearing], "free slot")
    ruin = "a ruin" + f" with {count} items" * (count > 1) if count else ""
    if word := _closed(known).get(clearing):
        yield line((f"{word.capitalize()}: no way in", "$red"))
        slots = ""
    if slots or ruin:
        yield line((", ".join(filter(None, (slots, ruin))).capitalize(), "$muted"))
    for seat, player in known.players.items():
        if seen := [item for where, item in player.peeks if where == clearing]:
            yield line(styles.initial(seat), f" saw its {listing(seen)}")


def _piece_signs(seat: Seat) -> dict[str, str]:
    """Each sign with its meaning. Pieces that differ only in suit share one."""
    if own := look_of(seat).legend:
        return dict(own)
    pieces = look_of(seat).pieces
    signs = [look.sign.format("") for look in pieces.values()]
    return {
        sign: (piece.partition("_")[2] if signs.count(sign) > 1 else piece).replace("_", " ")
        for sign, piece in zip(signs, pieces, strict=True)
    }


def legend(known: State) -> list[Content]:
    """Every sign on this game's map, with its one meaning."""
    entries = [
        line((sign, f"bold {styles.colour(seat)}"), f" {meaning}")
        for seat in known.players
        for sign, meaning in _piece_signs(seat).items()
    ]
    signs: dict[str, str] = {}
    if closed := _closed(known):
        signs[CLOSED] = listing(dict.fromkeys(closed.values()), "or")
    if any(len(items) > 1 for items in known.buried):
        signs["#2"] = "ruin of 2"
    board = known.map
    plan = plan_for(board.name, *SMALLEST, uses_rivers=uses_rivers(known), floods=floods_of(board))
    if plan.bridges:
        signs[BRIDGE] = "bridge"
    if plan.floods:
        signs[FLOOD] = "flood"
    if plan.washed_out:
        signs[WASHED_OUT * 3] = "no path"
    if known.rules.suit_changes:
        signs[f"fox{styles.MORE_SUITS}"] = "& more"
    if any(suits_in(it)[:3] == CLEARING_SUITS for it in known.suits):
        signs[styles.ALL_SUITS] = "3 suits"
    if still_closed(known):
        signs[BLOCKED] = "closed"
    signs |= {LOOKS[name].sign: LOOKS[name].word for name in known.landmarks}
    if "treetop" in known.landmarks:
        signs[f"{ALOFT}□"] = "top slot"
    signs |= _SIGNS | {WATER: board.water, MORE: "and more"}
    entries += [line((sign, "bold"), f" {meaning}") for sign, meaning in signs.items()]
    return entries + [
        line(styles.initial(seat), f" {styles.short_name(seat)}") for seat in known.players
    ]
