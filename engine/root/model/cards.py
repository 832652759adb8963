"""What comes in the box: cards and items. A card is its id, so two copies are alike."""

import tomllib
from importlib.resources import files
from itertools import combinations
from typing import Any, Final, TypeAlias, TypeVar

from msgspec import Struct, convert

from engine.words import listing

T = TypeVar("T")

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Suit: TypeAlias = str
SuitSet: TypeAlias = str
"""One suit or several, as one word: "fox", "fox/frog". See `engine.root.model.suits`."""
Item: TypeAlias = str

CLEARING_SUITS: Final = ("fox", "rabbit", "mouse")
"""Those that are printed or dealt, and that a player may name."""
FROG: Final = "frog"
"""No card or clearing has it, unless a faction in the game brings it (F3)."""
MAP_SUITS: Final = (*CLEARING_SUITS, FROG)
"""Those that a clearing can come to have."""
SUIT_SETS: Final = tuple(
    "/".join(suits) for size in (1, 2, 3, 4) for suits in combinations(MAP_SUITS, size)
)
BIRD: Final = "bird"
HIDDEN: Final = "?"
"""In a view, a card or item that the seat may not see."""


class Printing(Struct, frozen=True):
    id: Card
    name: str
    suit: Suit
    count: int
    kind: str
    cost: tuple[Suit, ...]
    effect: str | None = None
    item: Item | None = None
    vp: int = 0


def read_data(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(f"{name}.toml").read_text("utf-8"))


def _printings(name: str) -> list[Printing]:
    return convert(read_data("engine.root", name)["cards"], list[Printing])


_STANDARD: Final = _printings("decks/standard")
_IN_EVERY_DECK: Final = [it for it in _STANDARD if it.kind in ("item", "ambush", "dominance")]
PRINTINGS: Final = {"standard": _STANDARD} | {
    deck: _IN_EVERY_DECK + _printings(f"decks/{deck}") for deck in ("exiles", "squires")
}
FACTION_PRINTINGS: Final = {
    it.name: _printings(f"factions/{it.name}/cards")
    for it in sorted(files("engine.root").joinpath("factions").iterdir(), key=str)
    if it.joinpath("cards.toml").is_file()
}
"""The cards that a faction shuffles into whichever deck is in play, by the faction's kind."""
CARDS: Final = {it.id: it for deck in (PRINTINGS | FACTION_PRINTINGS).values() for it in deck}
"""What is printed on each card, of whichever deck."""
UNNAMED: Final = {f"{HIDDEN}{suit}": suit for suit in (*CLEARING_SUITS, BIRD, "unknown")}
"""In a recorded game, a card that lies face up but is known by its suit at most."""
SUIT: Final = {card: printing.suit for card, printing in CARDS.items()} | UNNAMED
DOMINANCE: Final = frozenset(card for card, it in CARDS.items() if it.kind == "dominance")
AMBUSHES: Final = frozenset(card for card, it in CARDS.items() if it.kind == "ambush")
_OF_SUIT: Final = {suit: [it for it in CARDS if SUIT[it] == suit] for suit in (*MAP_SUITS, BIRD)}
MATCHING: Final = {
    suits: frozenset(_OF_SUIT[BIRD]).union(*(_OF_SUIT[suit] for suit in suits.split("/")))
    for suits in (*SUIT_SETS, BIRD)
}
"""The cards that can stand for each suit, or for any one of several (C42)."""

ITEM_DATA: Final = read_data(__package__, "items")
ITEMS: Final[tuple[Item, ...]] = tuple(ITEM_DATA["kinds"])
ITEM_SUPPLY: Final[tuple[Item, ...]] = tuple(
    sorted(item for item, count in ITEM_DATA["supply"].items() for _ in range(count))
)


def unnamed(suit: Suit) -> Card:
    return f"{HIDDEN}{suit or 'unknown'}"


def card_title(card: Card) -> str:
    name = CARDS[card].name
    return name if names_its_suit(card) else f"{name} ({SUIT[card]})"


def names_its_suit(card: Card) -> bool:
    """As the Fox Partisans do, so that it need not be said again."""
    return CARDS[card].name.lower().startswith(f"{SUIT[card]} ")


def titles(cards: Cards) -> str:
    if HIDDEN in cards:
        return "a card" if len(cards) == 1 else f"{len(cards)} cards"
    return listing(map(card_title, cards))


def matching(cards: Cards, suits: SuitSet) -> list[Card]:
    """The different cards among these that can stand for a suit, or for any one of several."""
    fits, found = MATCHING[suits], []
    for card in cards:
        if card in fits and card not in found:
            found.append(card)
    return found


def without(pile: tuple[T, ...], thing: T) -> tuple[T, ...]:
    rest = [*pile]
    rest.remove(thing)
    return tuple(rest)


def including(pile: tuple[T, ...], *things: T) -> tuple[T, ...]:
    """Piles are kept sorted, so that their order says nothing and equal piles compare equal."""
    more = [*pile, *things]
    more.sort()
    return tuple(more)
