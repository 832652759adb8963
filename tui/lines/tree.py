"""Drawing the outline's rows."""

from collections.abc import Mapping, Sequence

from engine.history import Node
from tui.canvas import Canvas
from tui.lines.outline import Outline, Row, end_of, starts_side_line, starts_turn
from tui.lines.telling import UNFINISHED, Teller
from tui.text import Ink, Span, inked, joined, length

_DEEPEST = 4
"""Levels of indent that are drawn. A number stands for the rest."""
_ROOMY = 60


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…" * (width > 0)


class TreeView:
    def __init__(self, outline: Outline, teller: Teller, names: Mapping[str, Ink]) -> None:
        self._outline, self._teller, self._names = outline, teller, names

    def draw(self, canvas: Canvas, chosen: Node, flags: Sequence[tuple[Node, Span]]) -> None:
        """The rows round a node. A flag is shown on the row that holds its node."""
        current = self._outline.row(chosen)
        for y, row in enumerate(self._outline.around(current, canvas.height)):
            tags = self._tags(row, canvas.width)
            if flown := [flag for node, flag in flags if row.holds(node)]:
                tags = [tag for tag in tags if tag != UNFINISHED] + flown
            self._draw_row(canvas.area(0, y, height=1), row, tags, current=row == current)

    def _draw_row(self, canvas: Canvas, row: Row, tags: list[Span], *, current: bool) -> None:
        pointer = ("▸ ", "teal bold") if current else "  "
        x = canvas.put(0, 0, pointer, (self._rails(row), "faint"))
        aside = [" ", *joined(" ", ([tag] for tag in tags))] if tags else []
        room = max(0, canvas.width - x - length(aside))
        title = self._title(row, canvas.width)
        text = clipped(self._teller.summary(row), room - length([title]))
        body = [title, (text.ljust(room - length([title])), "muted" * (row.kind == "folded"))]
        if current:
            body = [(inked(span)[0], "reverse bold") for span in body]
        canvas.area(x, 0, room).put(0, 0, *body)
        canvas.right(0, *aside)

    def _rails(self, row: Row) -> str:
        level = self._outline.level(row.first)
        if not level:
            return ""
        outer = "│ " * (level - 1) if level <= _DEEPEST else f"│{level}".ljust(2 * _DEEPEST - 2)
        return outer + ("├─" if starts_side_line(row.first) else "│ ")

    def _title(self, row: Row, width: int) -> Span:
        title = self._teller.title(row.first)
        ink = self._names.get(title.split()[-1], "green")
        if width < _ROOMY and not self._teller.is_solo:
            title = title.replace(":", "").partition(" ")[2] or title
        if row.kind == "move" and row.first is not self._outline.opened:
            indent = len(title) - 1 if self._teller.is_solo or width >= _ROOMY else 1
            return " " * indent + "· ", "faint"
        return f"{title} ", f"{ink} bold" if starts_turn(row.first) else ink

    def _tags(self, row: Row, width: int) -> list[Span]:
        tags: list[Span] = []
        is_head, is_end = starts_side_line(row.first), not row.last.children
        if row.first.supposed:
            tags.append(("what if", "violet bold"))
        if (name := row.first.branch.name) and (is_head or (is_end and not row.last.line)):
            tags.append((clipped(name, width // 4), "blue bold"))
        if note := next((node.note for node in row.nodes() if node.note), ""):
            tags.append((f'"{clipped(note, width // 4)}"' if width >= _ROOMY else "★", "gold"))
        if is_end:
            tags.append(self._teller.ending(row.last))
        elif is_head and width >= _ROOMY:
            ending, ink = inked(self._teller.ending(end_of(row.last)))
            tags.append((f"→ {ending}", ink))
        return tags
