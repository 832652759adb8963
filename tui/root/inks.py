"""The ink and the short names of factions, suits, pieces and cards."""

from collections import Counter
from collections.abc import Iterable

from engine.game import Seat
from engine.root.components import BIRD, CARDS, CLEARING_SUITS, SUIT, Card, Suit
from tui.text import Ink, Line, Span, joined, length

FACTION: dict[Seat, Ink] = {
    "marquise": "orange",
    "eyrie": "blue",
    "alliance": "green",
    "vagabond": "violet",
}
SUITS: dict[Suit, Ink] = {"fox": "red", "rabbit": "gold", "mouse": "pink", BIRD: "teal"}

PIECES = {
    "sawmill": ("S", "Saw"),
    "workshop": ("W", "Wks"),
    "recruiter": ("R", "Rec"),
    "roost": ("O", "Roo"),
    "base": ("B", "Bas"),
    "keep": ("K", "keep"),
    "wood": ("w", "wood"),
    "sympathy": ("♥", "♥"),
}
"""On a small map, and on a large one."""


def name(seat: Seat, *more: str) -> Span:
    return (seat.capitalize(), " ".join((FACTION[seat], *more)))


def initial(seat: Seat, suffix: object = "") -> Span:
    return (f"{seat[0].upper()}{suffix}", f"{FACTION[seat]} bold")


def suit_name(suit: Suit) -> Span:
    return (suit, SUITS[suit])


def card_line(card: Card, width: int = 99) -> list[Span]:
    """Suit and name, the suit cut to its initial and then the name cut, to fit."""
    suit, title = SUIT[card], CARDS[card].name
    label = suit if len(suit) + len(title) < width else suit[0].upper()
    room = width - len(label) - 1
    return [(label, SUITS[suit]), " ", title if len(title) <= room else title[: room - 1] + "…"]


def tally(suits: Iterable[Suit], width: int, flagged: Iterable[Suit] = ()) -> Line:
    """Each suit with its count, as initials if names are too wide. Flagged suits get a `!`."""
    counts, flagged = Counter(suits), set(flagged)

    def spelt(suit: Suit, *, short: bool) -> list[Span]:
        times = "" if counts[suit] == 1 else f"{'' if short else '×'}{counts[suit]}"
        label: Span = ((suit[0].upper() if short else suit) + times, SUITS[suit])
        return [label, ("!", "red bold")] if suit in flagged else [label]

    present = [suit for suit in (*CLEARING_SUITS, BIRD) if counts[suit]]
    full = joined(" ", (spelt(suit, short=False) for suit in present))
    return full if length(full) <= width else joined(" ", (spelt(it, short=True) for it in present))


def grouped(things: Iterable[str]) -> str:
    return " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(things).items())
