"""A clearing's current suits: its own, unless that is covered, and any that rules add.

`State.suits` holds them as one `SuitSet` for each clearing, and `State.own_suits` what was printed
or dealt. Ask `state.has_suit(clearing, suit)`, `state.of_suit[suit]` or
`matching(cards, state.suits[clearing])`, and never compare a clearing's suits with `==`.

Our ruling: a trigger reads them as it resolves, once its whole batch of pieces is off (F60).
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.root.model.cards import BIRD, MAP_SUITS, Suit, SuitSet
from engine.root.model.regions import NOWHERE, Region, has, region


class SuitChange(NamedTuple):
    """What a rule does to some clearings. An added suit is never covered (F50, LM23)."""

    area: Region
    added: Suit
    covers_own: bool = False


def suit_set(suits: Iterable[Suit]) -> SuitSet:
    return "/".join(sorted(set(suits), key=MAP_SUITS.index))


@cache
def suits_in(suits: SuitSet) -> tuple[Suit, ...]:
    return tuple(suits.split("/")) if suits else ()


def is_narrower(one: SuitSet, other: SuitSet) -> bool:
    """Whether the other has every suit of this one, and more."""
    return set(suits_in(one)) < set(suits_in(other))


def fits(card: Suit, suits: SuitSet) -> bool:
    return card == BIRD or card in suits_in(suits)


def most_pairs(cards: Sequence[Suit], places: Sequence[SuitSet]) -> int:
    """How many of these cards can each have a matching place to itself."""
    kinds = {*cards} - {BIRD}
    if {*places} <= {*MAP_SUITS}:
        unpaired = sum(max(0, cards.count(it) - places.count(it)) for it in kinds)
    else:  # by Hall's theorem, the worst that any group of suits falls short
        groups = (it for size in range(len(kinds) + 1) for it in combinations(kinds, size))
        unpaired = max(
            sum(map(cards.count, group))
            - sum(not {*group}.isdisjoint(suits_in(it)) for it in places)
            for group in groups
        )
    return min(len(cards) - unpaired, len(places))


@lru_cache(256)
def current_suits(
    own: tuple[Suit, ...], changes: tuple[SuitChange, ...]
) -> tuple[tuple[SuitSet, ...], dict[Suit, Region]]:
    """The suits of each clearing, and the clearings of each suit. A flood has none."""
    places = range(1, len(own))
    covered = NOWHERE
    for change in changes:
        covered |= change.area if change.covers_own else NOWHERE
    areas = {suit: region(it for it in places if own[it] == suit) & ~covered for suit in MAP_SUITS}
    for change in changes:
        areas[change.added] |= change.area
    suits = (suit_set(suit for suit in areas if has(areas[suit], it)) for it in places)
    return ("", *suits) if changes else own, {BIRD: region(it for it in places if own[it])} | areas


def still_activated(
    activated: tuple[SuitSet, ...], pieces: Iterable[tuple[SuitSet, SuitSet]]
) -> tuple[SuitSet, ...]:
    """Used crafting pieces stay used when their suits change, each given as before and after.

    Nobody says which of two like pieces they use, so it is the one that is now worth less.
    """
    left = sorted(pieces, key=lambda piece: len(suits_in(piece[1])))
    found = []
    for suits in activated:
        piece = next((it for it in left if it[0] == suits), None)
        if piece:
            left.remove(piece)
        found.append(piece[1] if piece else suits)
    return tuple(found)
