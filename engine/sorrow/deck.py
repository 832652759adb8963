"""Cards as they lie in the deck, the rules' notation for them, and what can be read off a deck."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from engine.game import Refusal
from engine.words import listing, quoted, words

MAGPIES: Final = range(1, 14)
MOST_TREES: Final = 4
UNKNOWN: Final = 0
"""In a view, the number of a Magpie that has never been face up (S6)."""


class Magpie(Struct, frozen=True):
    number: int
    up: bool = False
    used: bool = False
    seen: bool = False


Tree: TypeAlias = Literal["alive", "cursed", "destroyed"]
Card: TypeAlias = Magpie | Tree | Literal["spectre"]
Deck: TypeAlias = Sequence[Card]
"""Top first."""

ALIVE: Final = "alive"
CURSED: Final = "cursed"
DESTROYED: Final = "destroyed"
SPECTRE: Final = "spectre"
TREES: Final = (ALIVE, CURSED, DESTROYED)
LIVING: Final = (ALIVE, CURSED)

_LETTERS: dict[Card, str] = {ALIVE: "T", CURSED: "C", DESTROYED: "X", SPECTRE: "S"}


def write_card(card: Card) -> str:
    if not isinstance(card, Magpie):
        return _LETTERS[card]
    face = f"{card.number or '?'}{'u' if card.used else ''}"
    return face if card.up else f"({face})"


def write_deck(deck: Deck) -> str:
    return " ".join(map(write_card, deck))


def read_deck(text: str) -> list[Card]:
    """A whole deck in the rules' notation (S1). Raises `Refusal`."""
    deck = [_read_card(word) for word in words(text)]
    numbers = Counter(card.number for card in deck if isinstance(card, Magpie))
    if twice := [number for number, count in numbers.items() if count > 1]:
        raise Refusal(f"The deck holds Magpie {listing(twice)} more than once.")
    if missing := [number for number in MAGPIES if number not in numbers]:
        raise Refusal(f"The deck lacks Magpie {listing(missing)}.")
    if deck.count(SPECTRE) != 1:
        raise Refusal(f"The deck needs one Spectre (S), not {deck.count(SPECTRE)}.")
    if not 1 <= tree_count(deck) <= MOST_TREES:
        raise Refusal(f"The deck needs 1 to {MOST_TREES} Trees, not {tree_count(deck)}.")
    return deck


def _read_card(word: str) -> Card:
    for card, letter in _LETTERS.items():
        if word == letter.lower():
            return card
    match = re.fullmatch(r"(\()?([0-9]{1,2})(u?)(?(1)\))", word)
    if not match or int(match[2]) not in MAGPIES:
        raise Refusal(
            f"{quoted(word)} is not a card. Write a Magpie from 1 to 13 as 7, 7u, (7) or (7u), "
            "a Tree as T, C or X, and the Spectre as S."
        )
    up, used = not match[1], bool(match[3])
    return Magpie(int(match[2]), up, used, seen=up or used)


def is_secret(card: Card) -> bool:
    return isinstance(card, Magpie) and not card.seen


def as_seen(card: Card) -> Card:
    return Magpie(UNKNOWN) if is_secret(card) else card


def tree_count(deck: Deck) -> int:
    return sum(card in TREES for card in deck)


def successor(number: int) -> int:
    return number % len(MAGPIES) + 1


def follows(upper: Magpie, lower: Magpie) -> bool:
    """Whether two Magpies are face up and in winning order."""
    return upper.up and lower.up and lower.seen and upper.number == successor(lower.number)


def in_order(deck: Deck) -> bool:
    """S38."""
    magpies = (card for card in deck if isinstance(card, Magpie))
    return all(follows(upper, lower) for upper, lower in pairwise(magpies))


def nearest_living_tree(deck: Deck, place: int) -> int | None:
    """S21: the upper one of two equally near."""
    living = (other for other, card in enumerate(deck) if card in LIVING)
    return min(living, key=lambda other: abs(other - place), default=None)
