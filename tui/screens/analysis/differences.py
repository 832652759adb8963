"""How two descriptions of a position differ, whatever the game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from textual.content import Content

from tui.widgets.text import joined

MARK = "bold reverse $gold"
_NOTHING = "none"
_LONGEST_PILE = 6
"""Of a longer one, what both sides share is counted and not listed."""

_Path: TypeAlias = tuple[str, ...]


class Fact(NamedTuple):
    group: str
    label: str
    sides: tuple[Content, Content]
    differs: bool


def compared(left: Mapping[str, Any], right: Mapping[str, Any]) -> list[Fact]:
    """Every fact of two `Presenter.facts`, with the items that differ marked."""
    facts = []
    for path, ours, theirs in _paired((), left, right):
        names = [name.replace("_", " ") for name in path]
        group, label = (names[:2], names[2:][-2:]) if names[2:] else ([], names)
        sides = _marked(ours, theirs), _marked(theirs, ours)
        facts.append(Fact(" · ".join(group), " ".join(label), sides, ours != theirs))
    return sorted(facts, key=lambda fact: bool(fact.group))


def _paired(path: _Path, one: Any, other: Any) -> Iterator[tuple[_Path, list[str], list[str]]]:
    if isinstance(one, Mapping) or isinstance(other, Mapping):
        one, other = one or {}, other or {}
        for key in {**one, **other}:
            yield from _paired((*path, str(key)), one.get(key), other.get(key))
    elif (_items(one) or _items(other)) and not (_is_prose(one) or _is_prose(other)):
        yield path, _items(one), _items(other)


def _is_prose(value: Any) -> bool:
    """A prompt is no part of the position."""
    return isinstance(value, str) and value.endswith((".", "?"))


def _items(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    parts = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [str(part).replace("_", " ") for part in parts]


def _marked(ours: list[str], theirs: list[str]) -> Content:
    """Marks what the other side lacks, or has fewer of."""
    items: list[tuple[str, str]] = []
    unmatched = Counter(theirs)
    for item in ours:
        items.append((item, "" if unmatched[item] > 0 else MARK))
        unmatched[item] -= 1
    shared = sum(not style for _, style in items)
    if shared > _LONGEST_PILE:
        items = [(f"{shared} in both", "$muted"), *(item for item in items if item[1])]
    return joined(", ", items or [(_NOTHING, "$muted")])
