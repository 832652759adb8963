"""Bringing an old save up to date, one version at a time. See docs/saves.md."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import msgspec

from engine.game import Refusal

Line: TypeAlias = tuple[int, bytes]
"""A line of a file, with its number."""

Row: TypeAlias = tuple[int, dict[str, Any]]
"""The same, as a JSON object."""

Step: TypeAlias = Callable[[list[Row]], Iterable[Row]]
"""Rewrites a save, header first, for the next version. It may add, drop and change rows, and gives
each the number of the line that it came from, so that messages point into the player's file."""

FORMATS: dict[int, Step] = {}
"""By the format version that the step reads."""

REVISIONS: dict[tuple[str, int], Step] = {}
"""By the game and the revision that the step reads. Its rows are in the present format."""


def migrated(lines: list[Line], steps: Iterable[Step]) -> list[Line]:
    """A line that is no JSON object stays as it is, to be reported like any other damage."""
    rows = list(_rows(lines))
    readable = {number for number, _ in rows}
    try:
        for step in steps:
            rows = list(step(rows))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Refusal("It is from an older Weald, and too damaged to bring up to date.") from None
    fresh = [(number, msgspec.json.encode(row)) for number, row in rows]
    return sorted(fresh + [it for it in lines if it[0] not in readable], key=lambda it: it[0])


def _rows(lines: list[Line]) -> Iterator[Row]:
    for number, line in lines:
        try:
            yield number, msgspec.json.decode(line, type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            continue
