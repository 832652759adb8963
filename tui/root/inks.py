"""The ink and the short names of factions, suits, pieces and cards."""

from collections import Counter
from collections.abc import Iterable

from engine.game import Seat
from engine.root.components import BIRD, CARDS, CLEARING_SUITS, SUIT, Card, Suit
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.player import Player
from tui.text import Ink, Line, Span, joined, length

FACTION: dict[Seat, Ink] = {
    "marquise": "orange",
    "eyrie": "blue",
    "alliance": "green",
    "vagabond": "violet",
}
SUITS: dict[Suit, Ink] = {"fox": "red", "rabbit": "gold", "mouse": "pink", BIRD: "teal"}
FLAG: Span = ("!", "red bold")
NONE: Span = ("-", "faint")
NAMES = {seat.capitalize(): ink for seat, ink in FACTION.items()}

PIECES = {
    "sawmill": ("Sawmill", "Saw", "S"),
    "workshop": ("Workshop", "Work", "W"),
    "recruiter": ("Recruiter", "Recr", "R"),
    "roost": ("Roost", "Roost", "O"),
    "base": ("Base", "Base", "B"),
    "ruin": ("ruin", "#", "#"),
    "keep": ("keep", "K", "K"),
    "wood": ("{} wood", "w{}", "w{}"),
    "sympathy": ("♥", "♥", "♥"),
}
"""On the map, from the roomiest spelling to the tightest."""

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
}
_LONG_TITLE = 10


def name(seat: Seat, *more: str) -> Span:
    return (seat.capitalize(), " ".join((FACTION[seat], *more)))


def initial(seat: Seat, suffix: object = "") -> Span:
    return (f"{seat[0].upper()}{suffix}", f"{FACTION[seat]} bold")


def standing(player: Player) -> str:
    return "dom." if player.dominance else str(player.score)


def suit_order(card: Card) -> int:
    """Birds come last, so that the cursor does not start on a wild card."""
    return list(SUITS).index(SUIT[card])


def suit_name(suit: Suit) -> Span:
    return (suit, SUITS[suit])


def short_title(card: Card) -> str:
    title = CARDS[card].name
    return _SHORT_TITLES.get(title) or (title.split()[-1] if len(title) > _LONG_TITLE else title)


def card_line(card: Card, width: int = 99) -> list[Span]:
    """Suit and name, or the telling word of a name that is too wide."""
    suit, title = SUIT[card], CARDS[card].name
    return [suit_name(suit), " ", title if len(suit) + len(title) < width else short_title(card)]


def quest_line(quest: str) -> Line:
    return [suit_name(QUESTS[quest].suit), " ", QUESTS[quest].name]


def first_fit(width: int, *spellings: Line) -> Line:
    """The first that is narrow enough, else the last."""
    return next((line for line in spellings if length(line) <= width), spellings[-1])


def tally(suits: Iterable[Suit], width: int, flagged: Iterable[Suit] = ()) -> Line:
    """Each suit with its count, as initials if names are too wide. Flagged suits get a `!`."""
    counts, flagged = Counter(suits), set(flagged)

    def spelt(suit: Suit, *, short: bool) -> list[Span]:
        times = "" if counts[suit] == 1 else f"{'' if short else '×'}{counts[suit]}"
        label: Span = ((suit[0].upper() if short else suit) + times, SUITS[suit])
        return [label, FLAG] if suit in flagged else [label]

    present = [suit for suit in (*CLEARING_SUITS, BIRD) if counts[suit]]
    forms = (joined(" ", (spelt(it, short=short) for it in present)) for short in (False, True))
    return first_fit(width, *forms)


def grouped(things: Iterable[str]) -> str:
    return " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(things).items())
