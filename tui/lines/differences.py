"""How two descriptions of a position differ, whatever the game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tui.text import Span

MARK = "gold reverse bold"
_NOTHING = "-"
_SHORTEST_ROW, _LONGEST_CARD = 10, 5


class Fact(NamedTuple):
    group: str
    label: str
    sides: tuple[list[Span], list[Span]]
    differs: bool


def compared(left: Mapping[str, Any], right: Mapping[str, Any]) -> list[Fact]:
    """Every fact of two JSON views, with the words that differ marked."""
    facts = []
    for path, one, other in _paired((), left, right):
        ours, theirs = _words(one), _words(other)
        sides = _marked(ours, theirs), _marked(theirs, ours)
        names = [name.replace("_", " ") for name in path]
        group, label = (names[:2], names[2:]) if names[2:] else ([], names)
        facts.append(Fact(" · ".join(group), " ".join(label), sides, ours != theirs))
    return sorted(facts, key=lambda fact: bool(fact.group))


def _paired(
    path: tuple[str, ...], one: Any, other: Any
) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if isinstance(one, Mapping) or isinstance(other, Mapping):
        one, other = one or {}, other or {}
        for key in {**one, **other}:
            yield from _paired((*path, str(key)), one.get(key), other.get(key))
    elif _is_row_of_cards(one, other):
        for place, (ours, theirs) in enumerate(zip(one.split(), other.split(), strict=True), 1):
            yield (*path[:-1], f"{path[-1]} {place}"), ours, theirs
    elif _words(one) != [_NOTHING] or _words(other) != [_NOTHING]:
        yield path, one, other


def _is_row_of_cards(one: Any, other: Any) -> bool:
    """Such as a deck or a ring, which is compared place by place."""
    if not (isinstance(one, str) and isinstance(other, str)):
        return False
    ours, theirs = one.split(), other.split()
    is_notation = all(len(word) <= _LONGEST_CARD for word in ours + theirs)
    return is_notation and len(ours) == len(theirs) >= _SHORTEST_ROW


def _words(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    parts = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return " ".join(map(str, parts)).split() or [_NOTHING]


def _marked(ours: list[str], theirs: list[str]) -> list[Span]:
    """Marks the words that the other side lacks, or has fewer of."""
    spans: list[Span] = []
    unmatched = Counter(theirs)
    for word in ours:
        spans += [(word, "" if unmatched[word] > 0 else MARK), " "]
        unmatched[word] -= 1
    return spans[:-1]
