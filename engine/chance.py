"""Fresh outcomes from a seed.

Each number is a hash of the seed, the kind of chance and how many of that kind came before. So
no generator state needs saving or rewinding, the fifth roll is the same however play reached it,
and a seed means the same on every platform and Python version.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**64 - 1

_as_number = int.from_bytes  # looking a class method up binds it afresh each time


class Stream:
    """The numbers for one occasion, such as one shuffle. The seed cannot be read back from it."""

    __slots__ = ("_digest",)

    def __init__(self, key: bytes) -> None:
        self._digest = blake2b(key, digest_size=16).digest()

    def below(self, limit: int) -> int:
        digest = self._digest
        self._digest = blake2b(digest, digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


class Chance:
    """Every stream of one seed."""

    __slots__ = ("_begun", "_seed")

    def __init__(self, seed: int) -> None:
        self._seed = str(seed)
        self._begun: dict[str, blake2b] = {}
        """For each kind, a hash of the key as far as the count."""

    def stream(self, kind: str, nth: int = 0) -> Stream:
        return Stream(f"{self._seed}/{kind}/{nth}".encode())

    def pick(self, kind: str, nth: int, things: Sequence[T]) -> T:
        """The same as `stream(kind, nth).choice(things)` at half the cost, for hot loops."""
        if (count := len(things)) == 1:
            return things[0]
        if (begun := self._begun.get(kind)) is None:
            begun = self._begun[kind] = blake2b(f"{self._seed}/{kind}/".encode(), digest_size=16)
        hasher = begun.copy()
        hasher.update(b"%d" % nth)
        return things[_as_number(hasher.digest()) % count]
