"""What two positions are compared by."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Fact(NamedTuple):
    label: str
    one: Sequence[str]
    other: Sequence[str]
    """The things that each position has. Their order means nothing."""
    group: str = ""
    is_key: bool = False
    """Whether it is listed even when both positions agree."""
    is_detail: bool = False
    """Whether it only spells out other facts, and so is no difference of its own."""

    @property
    def differs(self) -> bool:
        return sorted(self.one) != sorted(self.other)


def fact(
    label: str,
    pair: tuple[T, T],
    read: Callable[[T], str | Iterable[str]],
    group: str = "",
    *,
    is_key: bool = False,
) -> Fact:
    """The same thing, read off each of two positions."""
    one, other = ([it] if isinstance(it := read(side), str) else list(it) for side in pair)
    return Fact(label, one, other, group, is_key)
