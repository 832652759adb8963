"""The figures that can be played at night, and the chains that make them playable."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from engine.maiden.ring import HOURS, Colour, Object, Ring, shared

Pattern: TypeAlias = Literal["path", "divergence", "crossroads"]
Hours: TypeAlias = tuple[int, ...]

SIZES: Final[dict[Pattern, int]] = {"path": 2, "divergence": 3, "crossroads": 4}

FIGURES: Final[dict[Pattern, list[Hours]]] = {
    pattern: [tuple(HOURS[first :: 12 // size]) for first in range(12 // size)]
    for pattern, size in SIZES.items()
}
"""F15."""


def sides(hours: Sequence[int]) -> list[tuple[int, int]]:
    """The neighbouring corners of a figure. A Path has just one side."""
    closed = list(zip(hours, [*hours[1:], hours[0]], strict=True))
    return closed[:1] if len(hours) == 2 else closed


def links(ring: Ring, hours: Sequence[int]) -> list[tuple[int, int, Colour | Object]]:
    """The sides whose trees match, and by what."""
    return [
        (one, other, reason)
        for one, other in sides(hours)
        if (reason := shared(ring[one - 1], ring[other - 1]))
    ]


def is_chain(ring: Ring, hours: Sequence[int]) -> bool:
    """F16, F17: round the edge, every side matches but at most one."""
    return len(links(ring, hours)) >= len(hours) - 1
