"""Text on its way to a terminal: made harmless, given ink, and wrapped."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rich.cells import cell_len

Ink: TypeAlias = str
"""Names from the palette and attributes, separated by spaces: `gold bold`."""
Span: TypeAlias = str | tuple[str, Ink]
Line: TypeAlias = Sequence[Span]


def harmless(text: str) -> str:
    """Text with nothing that a terminal would obey, such as an escape or a line break."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def inked(span: Span) -> tuple[str, Ink]:
    return (span, "") if isinstance(span, str) else span


def _cells(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def length(line: Line) -> int:
    return sum(_cells(inked(span)[0]) for span in line)


def joined(separator: Span, lines: Iterable[Line]) -> list[Span]:
    return [span for line in lines for span in (separator, *line)][1:]


def wrapped(line: Line, width: int, indent: int = 0) -> list[list[Span]]:
    """Break at spaces, keeping each word's ink. Rows after the first are indented."""
    rows: list[list[Span]] = [[]]
    used = 0
    for text, ink in map(inked, line):
        for word in re.findall(rf" +|[^ ]{{1,{max(1, width - indent)}}}", text):
            if used + (size := _cells(word)) > width and not word.isspace():
                rows.append([" " * indent])
                used = indent
            rows[-1].append((word, ink))
            used += size
    return rows
