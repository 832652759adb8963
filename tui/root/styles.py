"""The colours and short names of factions, suits and cards.

A capital letter is always a faction, and a suit is always a word, so no letter has two meanings.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from textual.content import Content

from engine.game import Seat
from engine.lazy import Lazy
from engine.root.factions import FACTIONS
from engine.root.model.cards import BIRD, CARDS, CLEARING_SUITS, SUIT, UNNAMED, Card, Suit
from engine.root.model.player import Player
from engine.words import seat_title
from tui.root.factions import look_of
from tui.widgets.text import Part, first_fit, joined, line

SUITS: dict[Suit, str] = {"fox": "$red", "rabbit": "$gold", "mouse": "$pink", BIRD: "$teal"}
NONE = ("-", "$faint")

_SHORT_TITLES = {
    "Codebreakers": "Codes",
    "Investments": "Invest",
    "Scouting Party": "Scouts",
    "Tax Collector": "Tax",
    "A Visit to Friends": "Visit",
    "Favor of the Foxes": "Favor",
    "Favor of the Mice": "Favor",
    "Favor of the Rabbits": "Favor",
    "Mouse-in-a-Sack": "Sack",
    "Boat Builders": "Boats",
    "Charm Offensive": "Charm",
    "Coffin Makers": "Coffins",
    "League of Adventurous Mice": "League",
    "Master Engravers": "Engrave",
    "Propaganda Bureau": "Bureau",
    "Soup Kitchens": "Soup",
    "Informants": "Inform",
}
_LONG_TITLE = 10


def colour(seat: Seat) -> str:
    return look_of(seat).colour


_SEATS_BY_TITLE: Final = {seat_title(seat): seat for seat in FACTIONS}
TITLE_COLOURS: Final = Lazy(_SEATS_BY_TITLE, lambda title: colour(_SEATS_BY_TITLE[title]))


def name(seat: Seat, style: str = "") -> tuple[str, str]:
    return seat_title(seat), f"{colour(seat)} {style}".rstrip()


def short_name(seat: Seat) -> str:
    return look_of(seat).short_name or seat_title(seat)


def name_within(width: int, seat: Seat, style: str = "") -> Content:
    """In full, short, or as its letter."""
    title, ink = name(seat, style)
    return first_fit(width, (title, ink), (short_name(seat), ink), initial(seat))


def rules(seat: Seat) -> str:
    """The verb that agrees with its name."""
    return "rule" if seat_title(seat).endswith("s") else "rules"


def initial(seat: Seat, suffix: object = "") -> Part:
    return f"{look_of(seat).letter}{suffix}", f"bold {colour(seat)}"


def label(text: str) -> Part:
    return f"{text} ", "$muted"


def track(filled: int, size: int, seat: Seat) -> Content:
    return line(("■" * filled, colour(seat)), ("·" * (size - filled), "$muted"))


def standing(player: Player) -> str:
    return str(player.score) if player.has_score else "dom."


def suit_order(card: Card) -> int:
    """Birds come last, so that the cursor does not start on a wild card."""
    return [*SUITS, SUIT[card]].index(SUIT[card])


def suit_name(suit: Suit, *, short: bool = False) -> Part:
    return suit[:3] if short and suit != BIRD else suit, SUITS.get(suit, "")


def short_title(card: Card) -> str:
    title = CARDS[card].name
    return _SHORT_TITLES.get(title) or (title.split()[-1] if len(title) > _LONG_TITLE else title)


def card_line(card: Card, width: int = 99) -> Content:
    """Suit and name, shortened as far as need be."""
    suit = SUIT[card]
    if card in UNNAMED:
        return line(suit_name(suit), " card") if suit in SUITS else line(("a card", "$muted"))
    title = CARDS[card].name.removeprefix(f"{suit.capitalize()} ")
    return first_fit(
        width,
        line(suit_name(suit), " ", title),
        line(suit_name(suit), " ", short_title(card)),
        line(suit_name(suit, short=True), " ", short_title(card)),
    )


def tally(suits: Iterable[Suit], width: int, flagged: Iterable[Suit] = ()) -> Content:
    """Each suit with its count, shortened if need be. Flagged suits get a `!`."""
    counts, flagged = Counter(suits), set(flagged)

    def spelt(suit: Suit, *, short: bool) -> Content:
        times = "" if counts[suit] == 1 else f"{'' if short else '×'}{counts[suit]}"
        flag = "!" * (suit in flagged)
        return line(suit_name(suit, short=short), (times, SUITS.get(suit, "")), (flag, "bold $red"))

    present = [suit for suit in dict.fromkeys((*CLEARING_SUITS, BIRD, *counts)) if counts[suit]]
    forms = (joined(" ", (spelt(it, short=short) for it in present)) for short in (False, True))
    return first_fit(width, *forms)


def grouped(things: Iterable[str]) -> str:
    return " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(things).items())
