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
from engine.root.model.cards import (
    BIRD,
    CARDS,
    CLEARING_SUITS,
    FROG,
    SUIT,
    UNNAMED,
    Card,
    Suit,
    SuitSet,
)
from engine.root.model.player import Player
from engine.root.model.suits import suits_in
from engine.words import seat_title
from tui.root.factions import look_of
from tui.widgets.text import Part, first_fit, joined, line

SUITS: dict[Suit, str] = {
    "fox": "$red",
    "rabbit": "$gold",
    "mouse": "$pink",
    FROG: "$green",
    BIRD: "$teal",
}
ALL_SUITS, MORE_SUITS = "all", "/"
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
    "Bold Leadership": "Bold",
    "Brazen Demagogue": "Brazen",
    "Friend of the Foxes": "Friend",
    "Friend of the Mice": "Friend",
    "Friend of the Rabbits": "Friend",
    "Mice-in-a-Bush": "Bush",
    "Raiding Party": "Raiders",
    "Riversteads": "River",
    "Shadow Council": "Shadow",
    "Silver-Tongue": "Tongue",
    "Spy Network": "Spies",
    "Supply Train": "Supply",
    "Assimilationists": "Assimil.",
    "Companions": "Company",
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


def suit_name(suits: SuitSet, *, short: bool = False) -> Part:
    """Each suit in its own colour. Cut short, `frog` would look too like `fox`."""
    if "/" in suits:
        return joined("/", (suit_name(it, short=short) for it in suits_in(suits)))
    return suits[:3] if short and suits not in (BIRD, FROG) else suits, SUITS.get(suits, "")


def suit_tags(suits: SuitSet) -> list[Part]:
    """Ways to head a clearing, from the fullest: `fox/rabbit`, `fox/rab`, `fox/`.

    Fox, rabbit and mouse together can be `all`.
    """
    each = suits_in(suits)
    tags = [suit_name(suits), suit_name(suits, short=True)]
    if each[: len(CLEARING_SUITS)] == CLEARING_SUITS:
        head: Part = joined("", zip(ALL_SUITS, map(SUITS.__getitem__, CLEARING_SUITS), strict=True))
        rest = each[len(CLEARING_SUITS) :]
        tags.append(joined("/", (head, *map(suit_name, rest))))
    else:
        head, rest = suit_name("".join(each[:1]), short=True), each[1:]
    if rest:
        tags.append(line(head, (MORE_SUITS, f"bold {SUITS[rest[-1]]}")))
    return tags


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

    present = [suit for suit in dict.fromkeys((*SUITS, *counts)) if counts[suit]]
    forms = (joined(" ", (spelt(it, short=short) for it in present)) for short in (False, True))
    return first_fit(width, *forms)


def grouped(things: Iterable[str]) -> str:
    return " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(things).items())
