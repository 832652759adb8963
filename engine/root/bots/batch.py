"""Many observations as arrays, with each different bag of features listed once."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Final, NamedTuple

import numpy as np

from engine.root.bots.cache_size import CACHED
from engine.root.bots.encoder import Observation
from engine.root.bots.features import Bag
from engine.root.model.cards import MAP_SUITS

Array = Any
"""NumPy's in play, and PyTorch's in training."""

BLANK: Final = 0
"""The row of the network's table that every bag has, so that none is empty."""


class _Rows(dict[str, int]):
    """The row of each feature that has been met, or `BLANK` if it has none.

    A game meets few of them. The rest wait as sorted hashes, in a tenth of the memory.
    """

    def __init__(self, features: Iterable[str]) -> None:
        hashes = np.fromiter(map(hash, features), np.int64)
        self._order = hashes.argsort()
        self._hashes = hashes[self._order]

    def __missing__(self, feature: str) -> int:
        place = bisect_left(self._hashes, hash(feature))
        is_known = hash(feature) in self._hashes[place : place + 1]
        self[feature] = BLANK + 1 + int(self._order[place]) if is_known else BLANK
        return self[feature]


class Vocabulary:
    """The features that the network has a row for. It ignores any other, and notes it."""

    def __init__(self, features: Iterable[str]) -> None:
        self._rows = _Rows(features)
        self.rows_of = lru_cache(4 * CACHED)(self._rows_of)

    def __contains__(self, feature: str) -> bool:
        return self._rows[feature] != BLANK

    @property
    def unknown(self) -> set[str]:
        return {feature for feature in self._rows if feature not in self}

    def _rows_of(self, bag: Bag) -> bytes:
        rows = filter(None, map(self._rows.__getitem__, bag.split()))
        return np.array([BLANK, *rows], np.int32).tobytes()


class Batch(NamedTuple):
    """Shapes are in observations, seats, places (clearings, and one for none) and moves."""

    rows: Array
    """Of every bag's features, end to end."""
    starts: Array
    """Where each bag begins among them. The fields below give bags by their places here."""
    table: Array  # observations
    seats: Array  # observations x seats
    is_seated: Array  # observations x seats
    suits: Array  # observations x suits
    has_suit: Array  # observations x suits
    places: Array  # observations x places
    links: Array  # observations x places x places
    suit_of: Array  # observations x places x suits
    move_bags: Array
    """Each different one, since many moves differ only in what they name."""
    moves: Array
    """For each move, its place among `move_bags`."""
    owners: Array
    """For each move, its observation."""
    targets: Array  # moves x 4


class _Numbering(dict[Bag, int]):
    def __missing__(self, bag: Bag) -> int:
        self[bag] = len(self)
        return self[bag]

    def of(self, bags: Iterable[Bag]) -> Array:
        return np.fromiter(map(self.__getitem__, bags), np.int64)


def _padded(rows: Sequence[Sequence[Any]], filler: Any) -> Iterable[Any]:
    width = max(map(len, rows))
    return chain.from_iterable([*row, *[filler] * (width - len(row))] for row in rows)


def _bits(numbers: Array, count: int) -> Array:
    return (numbers >> np.arange(count, dtype=np.int32) & 1).astype(np.bool_)


def batch_of(observations: Sequence[Observation], vocabulary: Vocabulary) -> Batch:
    columns = zip(*observations, strict=True)
    tables, seats, suits, places, links, suit_of, moves, targets, _ = columns
    number, count = _Numbering({"": 0}), len(observations)
    seat_bags = number.of(_padded(seats, "")).reshape(count, -1)
    place_bags = number.of(_padded(places, "")).reshape(count, -1)
    regions = np.fromiter(_padded(links, 0), np.int32).reshape(count, -1, 1)
    suit_bits = np.fromiter(_padded(suit_of, 0), np.int32).reshape(count, -1, 1)
    is_suited = _bits(suit_bits, len(MAP_SUITS))
    table_bags, suit_bags = number.of(tables), number.of(chain.from_iterable(suits))
    move_number = _Numbering()
    move_places = move_number.of(chain.from_iterable(moves))
    move_bags = number.of(move_number)
    rows = [*map(vocabulary.rows_of, number)]
    sizes = np.fromiter(map(len, rows), np.int32) // np.int32().itemsize
    return Batch(
        np.frombuffer(bytearray().join(rows), np.int32),
        sizes.cumsum(dtype=np.int32) - sizes,
        table_bags,
        seat_bags,
        seat_bags > 0,
        suit_bags.reshape(count, -1),
        is_suited.any(1),
        place_bags,
        _bits(regions, place_bags.shape[1]),
        is_suited,
        move_bags,
        move_places,
        np.repeat(np.arange(count), [*map(len, moves)]),
        np.fromiter(chain.from_iterable(targets), np.int64).reshape(-1, 4),
    )
