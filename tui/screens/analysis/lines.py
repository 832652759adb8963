"""The list of turns, with side lines indented at their forks."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from engine.history import Node
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.outline import Row, end_of, starts_side_line, starts_turn
from tui.screens.analysis.telling import UNFINISHED, Teller
from tui.widgets.bindings import arrow, command
from tui.widgets.text import Part, joined, line

_DEEPEST = 4
"""Levels of indent that are drawn. A number stands for the rest."""
_ROOMY = 60
_FEWEST_FOR_MARGIN = 3


class LineList(OptionList, inherit_bindings=False):
    """It holds only the rows in view, so a key costs the same in a tree of any size."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "go('walk', -1)", "walk", key_display="↑↓"),
        *arrow("up", "go('walk', -1)")[1:],
        *arrow("down", "go('walk', 1)"),
        Binding(
            "left", "go('step_move', -1)", show=False, key_display="←→", tooltip="Step by move"
        ),
        *arrow("left", "go('step_move', -1)")[1:],
        *arrow("right", "go('step_move', 1)"),
        command("turn_back", action="go('step_turn', -1)"),
        command("turn_on", action="go('step_turn', 1)"),
        Binding("pageup", "go('walk', -15)", show=False),
        Binding("pagedown", "go('walk', 15)", show=False),
        Binding("home", "go('go_to_start')", show=False, tooltip="The start of the game"),
        Binding("end", "go('go_to_end')", show=False, tooltip="The end of this line"),
        Binding("space", "go('open_turn')", show=False, tooltip="Open a turn to its moves"),
        command("fold", action="go('fold')"),
        command("fold_all", action="go('fold_all')"),
    ]

    class Moved(Message):
        """The cursor is on another position."""

    class Clicked(Message):
        """The row under the cursor was clicked."""

    def __init__(self, cursor: LineCursor, teller: Teller, colours: Mapping[str, str]) -> None:
        super().__init__(compact=True)
        self._cursor, self._outline, self._teller = cursor, cursor.outline, teller
        self._colours = colours
        self._flags: Sequence[tuple[Node, Part]] = ()
        self._rows: list[Row] = []
        self._listed_for: object = None

    def show(self, flags: Sequence[tuple[Node, Part]]) -> None:
        """A flag is shown on the row that holds its node."""
        self._flags, outline, row = flags, self._outline, self._cursor.row
        if not self.size:
            return
        listed_for = flags, self.size, outline.opened, len(outline.folded)
        if listed_for != self._listed_for or not self._is_well_in_view(row):
            self._listed_for, self._rows = listed_for, outline.around(row, self.size.height)
            self.set_options(map(self._content, self._rows))
        self.highlighted = self._rows.index(row)

    def forget(self) -> None:
        """The tree has been edited."""
        self._listed_for = None

    def _is_well_in_view(self, row: Row) -> bool:
        """With room, it scrolls before the cursor reaches an edge, to show the next row."""
        if row not in self._rows or len(self._rows) < _FEWEST_FOR_MARGIN:
            return row in self._rows
        is_at_top = row == self._rows[0] and self._outline.above(row)
        return not (is_at_top or (row == self._rows[-1] and self._outline.below(row)))

    def on_resize(self) -> None:
        self.show(self._flags)

    def action_go(self, way: str, *arguments: int) -> None:
        getattr(self._cursor, way)(*arguments)
        self.post_message(self.Moved())

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()
        if (index := click.style.meta.get("option")) == self.highlighted:
            self.post_message(self.Clicked())
        elif index is not None:
            self.action_go("walk", index - (self.highlighted or 0))

    def on_mouse_scroll_down(self) -> None:
        self.action_go("walk", 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_go("walk", -1)

    def _content(self, row: Row) -> Content:
        width, tags = self.size.width, self._tags(row)
        if flown := [flag for node, flag in self._flags if row.holds(node)]:
            tags = [tag for tag in tags if tag != UNFINISHED] + flown
        if not self._teller.is_solo:
            points = self._teller.points(row)
            tags.append((f"{points:+3}" if points else "   ", "$green"))
        aside = joined(" ", [" ", *tags]) if tags else line()
        summary = (self._teller.summary(row), "$muted" * (row.kind == "folded"))
        body = line((self._rails(row), "$faint"), self._title(row), summary)
        return line(
            body.truncate(max(1, width - aside.cell_length), ellipsis=True, pad=True), aside
        )

    def _rails(self, row: Row) -> str:
        level = self._outline.level(row.first)
        if not level:
            return " "
        outer = "│ " * (level - 1) if level <= _DEEPEST else f"│{level}".ljust(2 * _DEEPEST - 2)
        return " " + outer + ("├─" if starts_side_line(row.first) else "│ ")

    def _title(self, row: Row) -> Part:
        title = self._teller.title(row.first)
        colour = self._colours.get(title.rpartition(": ")[2], "$green")
        if not self._teller.is_solo:  # "Round 5: Eyrie" becomes "5 Eyrie"
            title = (title.replace(":", "").partition(" ")[2] or title).ljust(11)
        else:
            title = title.ljust(len(self._teller.round_name) + 3)
        if row.kind == "move" and row.first is not self._outline.opened:
            return " " * (len(title) - 1) + "· ", "$faint"
        return f"{title} ", f"bold {colour}" if starts_turn(row.first) else colour

    def _tags(self, row: Row) -> list[Part]:
        tags: list[Part] = []
        width = self.size.width
        is_head, is_end = starts_side_line(row.first), not row.last.children
        if row.first.supposed:
            tags.append(("what if", "bold $violet"))
        if (name := row.first.branch.name) and (is_head or (is_end and not row.last.line)):
            tags.append(line((name, "bold $blue")).truncate(width // 3, ellipsis=True))
        if note := next((node.note for node in row.nodes() if node.note), ""):
            tags.append(line((f'"{note}"', "$gold")).truncate(width // 4, ellipsis=True))
        if is_end:
            tags.append(self._teller.ending(row.last))
        elif is_head and width >= _ROOMY:
            ending, style = self._teller.ending(end_of(row.last))
            tags.append((f"→ {ending}", style))
        return tags
