"""A beam search over packed decks, one layer a turn. Costs are whole numbers."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter
from typing import Final

from msgspec import Struct

from engine.sorrow.deck import MAGPIES
from engine.sorrow.solver.model import COOLING, DOWN, Model, face_down, is_won, numbers, time_left

MISPLACED: Final = 30
GAP: Final = 1
FACE_DOWN: Final = 20
TIME: Final = 2
AMPLE_TIME: Final = 70
"""Beyond this, saving time only distracts from sorting."""

_RING = len(MAGPIES)
_RING_WORK = 5
"""Judging a new order of Magpies takes as long as generating this many decks."""
_FROM = {start: bytes((start - code) % _RING for code in range(256)) for start in MAGPIES}


class Line(Struct, frozen=True):
    decks: list[bytes]
    """The deck after each turn. Empty if every way to end this turn loses."""
    end: str
    """`won`, `open`, `stuck` (every line kept was lost) or `lost` (so is every line there is)."""


def misplaced(ring: bytes) -> int:
    """The fewest Magpies that must move for the rest to be in order, read as a ring."""
    longest = 0
    for first, start in enumerate(ring):
        tails: list[int] = []
        for value in (ring[first:] + ring[:first]).translate(_FROM[start]):
            if not tails or value > tails[-1]:
                tails.append(value)
            else:
                tails[bisect_left(tails, value)] = value
        longest = max(longest, len(tails))
    return len(ring) - longest


def _gaps(ring: bytes) -> int:
    pairs = zip(ring, ring[1:] + ring[:1], strict=True)
    return sum(min(gap := (upper - lower - 1) % _RING, _RING - gap) for upper, lower in pairs)


class Search:
    """Searches that share one guess at the secret cards, and one count of the work done."""

    def __init__(self, model: Model, guessed: Iterable[int] = ()) -> None:
        self.model = model
        self.work = 0
        # No effort goes into sorting cards whose numbers are only guessed.
        faces = (0, DOWN, COOLING, DOWN | COOLING)
        self._guessed = bytes(number | face for number in guessed for face in faces)
        self._orders: dict[bytes, int] = {}

    def disorder(self, deck: bytes) -> int:
        ring = numbers(deck, self._guessed)
        first = ring.index(min(ring)) if ring else 0
        ring = ring[first:] + ring[:first]
        if (order := self._orders.get(ring)) is None:
            order = self._orders[ring] = MISPLACED * misplaced(ring) + GAP * _gaps(ring)
            self.work += _RING_WORK
        return order + FACE_DOWN * face_down(deck)

    def cost(self, deck: bytes) -> int:
        return self.disorder(deck) - TIME * min(time_left(deck), AMPLE_TIME)

    def beam(self, firsts: Iterable[bytes], width: int, turns: int, budget: int) -> Line:
        """The best line that starts with one of these decks. It stops when `work` is `budget`."""
        model = self.model
        parents = dict.fromkeys(firsts, b"")
        layer, best, pruned = list(parents), b"", False
        for turn in range(1, turns + 1):
            ranked = []
            for deck in layer:
                if is_won(deck):
                    return Line(_path(parents, deck), "won")
                if not model.is_lost(deck):
                    ranked.append((self.cost(deck), deck))
            if not ranked:
                return Line(_path(parents, best), "stuck" if pruned else "lost")
            ranked.sort(key=itemgetter(0))
            best, pruned = ranked[0][1], pruned or len(ranked) > width
            if turn == turns or self.work >= budget:
                break
            layer = []
            for _, deck in ranked[:width]:
                for after in model.turns(deck):
                    self.work += 1
                    if after not in parents:
                        parents[after] = deck
                        layer.append(after)
                if self.work + _RING_WORK * len(layer) >= budget:
                    pruned = True
                    break
        return Line(_path(parents, best), "open")


def _path(parents: dict[bytes, bytes], deck: bytes) -> list[bytes]:
    decks = []
    while deck:
        decks.append(deck)
        deck = parents[deck]
    return decks[::-1]
