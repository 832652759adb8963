"""Naming what is true of a position, in the small facts that the network has a weight for.

A feature is a word, such as `own.hand>2`, and a bag is some of them with a space after each. The
words are made from the names of fields and from their values, so no faction is mentioned here.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from engine.root.bots.cache_size import CACHED
from engine.root.model.cards import BIRD, CARDS, HIDDEN, MAP_SUITS, SUIT

Bag: TypeAlias = str

CLEARING_FIELDS: Final = ("clearing", "origin", "destination", "site")
SEAT_FIELDS: Final = ("seat", "defender", "attacker")
SUIT_NUMBERS: Final = {suit: number for number, suit in enumerate(MAP_SUITS, 1)}

_STEPS: Final = (0, 1, 2, 3, 4, 6, 8, 11, 15, 19, 23)


@cache
def counted(name: str, number: int, steps: tuple[int, ...] = _STEPS) -> Bag:
    """One feature for each step that the number passes, so that near numbers share most of them."""
    return "".join(f"{name}>{step} " for step in steps if number > step)


@cache
def signed(name: str, number: int) -> Bag:
    return counted(name, number, (0, 1, 2, 4)) + counted(f"-{name}", -number, (0, 1, 2, 4))


@lru_cache(CACHED)
def described(name: str, value: Any) -> Bag:
    """Any field's value. Nothing, zero and an empty pile all give an empty bag."""
    if isinstance(value, int):
        return counted(name, value)
    if isinstance(value, str):
        return _word(name, value)
    if not isinstance(value, tuple):
        return ""
    if is_columns(value):
        return "".join(described(f"{name}.{place}", it) for place, it in enumerate(value))
    return counted(name, len(value)) + "".join([_word(name, it) for it in words_in(value)])


def is_columns(pile: tuple[Any, ...]) -> bool:
    """Whether each place in it has a meaning of its own, as in a row of prices or of piles."""
    first = pile[0] if pile else ""
    if isinstance(first, tuple):
        return all(card in CARDS for cards in pile for card in cards)
    return isinstance(first, int)


def words_in(value: Any) -> Sequence[str]:
    if not isinstance(value, tuple):
        return (value,) if isinstance(value, str) else ()
    if value and isinstance(value[0], tuple):
        return [word for part in value for word in part if isinstance(word, str)]
    return [word for word in value if isinstance(word, str)]


def card_kind(card: str) -> str:
    """Cards that do the same are alike, whatever their suits."""
    return CARDS[card].effect or CARDS[card].item or CARDS[card].kind


@cache
def _word(name: str, word: str) -> Bag:
    """A suit counts only in its own clearings: see `by_suit`."""
    if word in CARDS:
        return f"{name}={card_kind(word)} " + f"{name}={BIRD} " * (SUIT[word] == BIRD)
    return "" if word in (*MAP_SUITS, HIDDEN, "") else f"{name}={word} "


@lru_cache(CACHED)
def by_suit(name: str, value: Any) -> tuple[Bag, ...]:
    """For each suit of clearing, how many of a field's cards and suits match it."""
    if isinstance(value, tuple) and value and is_columns(value):
        columns = (by_suit(f"{name}.{place}", it) for place, it in enumerate(value))
        return tuple(map("".join, zip(*columns, strict=True)))
    suits = [SUIT.get(word, word) for word in words_in(value)]
    wild = counted(f"{name}.wild", suits.count(BIRD), (0, 1))
    return tuple([counted(f"{name}.suited", suits.count(it)) + wild for it in MAP_SUITS])


@cache
def uses_by_suit(card: str) -> tuple[Bag, ...]:
    """For each suit of clearing, what a card in the hand could do there."""
    printed = CARDS[card]
    return tuple(
        "hand.costs " * printed.vp * (suit in printed.cost)
        + "hand.ambush " * (printed.kind == "ambush" and printed.suit in (suit, BIRD))
        for suit in MAP_SUITS
    )
