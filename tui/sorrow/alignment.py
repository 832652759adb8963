"""Two decks matched card for card, as rings. A Fly turns the ring, and so moves no card in it."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.sorrow.deck import TREES, Card, Deck, Magpie, write_deck

Pair: TypeAlias = tuple[int | None, int | None]
"""A card's place in each deck. Where a card has moved, it has a pair for each end."""


def aligned(one: Deck, other: Deck) -> list[Pair]:
    """Once round the ring from the top of `one`, leaving as few cards unmatched as can be."""
    if write_deck(one) > write_deck(other):  # so that a tie falls the same way from either side
        pairs = [(ours, theirs) for theirs, ours in aligned(other, one)]
        top = next(at for at, (ours, _) in enumerate(pairs) if ours == 0)
        return pairs[top:] + pairs[:top]
    worths = [[_worth(ours, theirs, one, other) for theirs in other] for ours in one]
    turnings = ([*range(top, len(other)), *range(top)] for top in range(len(other)))
    return max((_matched(worths, order) for order in turnings), key=lambda it: it[0])[1]


def changed(one: Deck, other: Deck) -> Iterator[int]:
    """The places in `one` of the cards that lie elsewhere in the other ring, or lie otherwise."""
    for ours, theirs in aligned(one, other):
        if ours is not None and (theirs is None or one[ours] != other[theirs]):
            yield ours


def _worth(ours: Card, theirs: Card, one: Deck, other: Deck) -> int:
    """How good a match two cards are. 0 if they cannot be the same card."""
    if isinstance(ours, Magpie) and isinstance(theirs, Magpie):
        if ours.seen and theirs.seen:
            return 12 * (ours.number == theirs.number)
        if ours.seen or theirs.seen:
            return 9 * (_is_unseen(ours, other) if ours.seen else _is_unseen(theirs, one))
    return 10 if ours == theirs else 9 * (ours in TREES and theirs in TREES)


def _is_unseen(magpie: Magpie, deck: Deck) -> bool:
    return not any(isinstance(it, Magpie) and it.number == magpie.number for it in deck)


def _matched(worths: list[list[int]], order: list[int]) -> tuple[int, list[Pair]]:
    """The best common subsequence of one deck and these places of the other, and its worth."""
    best = [[0] * (len(order) + 1) for _ in range(len(worths) + 1)]
    for ours in reversed(range(len(worths))):
        here, below = best[ours], best[ours + 1]
        for at in reversed(range(len(order))):
            here[at] = max(below[at], here[at + 1], below[at + 1] + worths[ours][order[at]])
    pairs: list[Pair] = []
    ours = at = 0
    while ours < len(worths) and at < len(order):
        worth = worths[ours][order[at]]
        if worth and best[ours][at] == best[ours + 1][at + 1] + worth:
            pairs.append((ours, order[at]))
            ours, at = ours + 1, at + 1
        elif best[ours][at] == best[ours + 1][at]:
            pairs.append((ours, None))
            ours += 1
        else:
            pairs.append((None, order[at]))
            at += 1
    pairs += [(it, None) for it in range(ours, len(worths))]
    pairs += [(None, it) for it in order[at:]]
    return best[0][0], pairs
