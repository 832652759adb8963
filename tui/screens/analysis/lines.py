"""The list of turns, with side lines indented at their forks."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.cache import LRUCache
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widgets import OptionList

from engine.history import Node
from engine.turns import starts_turn
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.outline import Row, end_of, starts_side_line
from tui.screens.analysis.telling import UNFINISHED, Teller
from tui.widgets.bindings import arrow, command
from tui.widgets.text import Part, joined, line
from tui.widgets.thrifty import Sparing

_DEEPEST = 4
"""Levels of indent that are drawn. A number stands for the rest."""
_ROOMY = 60
_WIDEST = 132
"""Further from a row's words, its points would be hard to match with them."""
_ROWS_KEPT = 64
_FEWEST_FOR_MARGIN = 3


class LineList(OptionList, Sparing, inherit_bindings=False):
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
        """The cursor is on another position. It goes straight to the screen."""

        bubble = False

    class Clicked(Message):
        """The row under the cursor was clicked."""

    def __init__(
        self,
        cursor: LineCursor,
        teller: Teller,
        colours: Mapping[str, str],
        mark: Callable[[Node], Part],
    ) -> None:
        """`mark` gives the review's verdict on the turn that ends at a node, if it has one."""
        # A row is worded and drawn once, however often it scrolls by.
        self._contents = lru_cache(_ROWS_KEPT)(self._content)
        self._strips: LRUCache[tuple[Row, bool, bool], Strip] = LRUCache(_ROWS_KEPT)
        super().__init__(compact=True)
        self._cursor, self._outline, self._teller = cursor, cursor.outline, teller
        self._colours, self._mark = colours, mark
        self._flags: Sequence[tuple[Node, Part]] = ()
        self._rows: list[Row] = []
        self._listed_for: object = None
        self.disable_messages(self.OptionHighlighted)

    def show(self, flags: Sequence[tuple[Node, Part]]) -> None:
        """A flag is shown on the row that holds its node."""
        outline, row, size = self._outline, self._cursor.row, self.size
        if flags != self._flags:
            self.forget()
        self._flags = flags
        if not size:
            return
        listed_for = outline.opened, len(outline.folded)
        with self.changing():
            if listed_for != self._listed_for or not self._is_well_in_view(row):
                self._listed_for, self._rows = listed_for, outline.around(row, size.height)
                self.set_options(self._contents(it, self._is_bare(it)) for it in self._rows)
            self.highlighted = self._rows.index(row)

    def forget(self) -> None:
        """The tree has been edited, or a turn has gained a mark."""
        self._listed_for = None
        self._contents.cache_clear()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        if y >= len(self._rows):
            return super().render_line(y)
        key = self._rows[y], self._is_bare(self._rows[y]), y == self.highlighted
        if key not in self._strips:
            self._strips[key] = super().render_line(y)
        return self._strips[key]

    def notify_style_update(self) -> None:
        self._strips.clear()
        super().notify_style_update()

    def scroll_to_highlight(self, top: bool = False) -> None:
        """Every row that it holds is in view."""

    def _is_bare(self, row: Row) -> bool:
        """Only the first move of an open turn has its title."""
        return row.kind == "move" and row.first is not self._outline.opened

    def _is_well_in_view(self, row: Row) -> bool:
        """With room, it scrolls before the cursor reaches an edge, to show the next row."""
        if row not in self._rows or len(self._rows) < _FEWEST_FOR_MARGIN:
            return row in self._rows
        is_at_top = row == self._rows[0] and self._outline.above(row)
        return not (is_at_top or (row == self._rows[-1] and self._outline.below(row)))

    def on_resize(self) -> None:
        self.forget()
        self.show(self._flags)

    def action_go(self, way: str, *arguments: int) -> None:
        getattr(self._cursor, way)(*arguments)
        self.screen.post_message(self.Moved())

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()
        if click.y == self.highlighted:
            self.post_message(self.Clicked())
        elif click.y < len(self._rows):
            self.action_go("walk", click.y - (self.highlighted or 0))

    def on_mouse_scroll_down(self) -> None:
        self.action_go("walk", 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_go("walk", -1)

    def _content(self, row: Row, is_bare: bool) -> Content:
        width, tags = min(self.size.width, _WIDEST), self._tags(row)
        if flown := [flag for node, flag in self._flags if row.holds(node)]:
            tags = [tag for tag in tags if tag != UNFINISHED] + flown
        if not self._teller.is_solo:
            points = self._teller.points(row)
            tags.append((f"{points:+3}" if points else "   ", "$green"))
        aside = joined(" ", [" ", *tags]) if tags else line()
        summary = (self._teller.summary(row), "$muted" * (row.kind == "folded"))
        is_marked = row.kind != "folded" and not is_bare
        mark = line(self._mark(self._outline.turn(row.last).last) if is_marked else "")
        gap = " " * bool(mark)
        body = line((self._rails(row), "$faint"), self._title(row, is_bare), mark, gap, summary)
        return line(
            body.truncate(max(1, width - aside.cell_length), ellipsis=True, pad=True), aside
        )

    def _rails(self, row: Row) -> str:
        level = self._outline.level(row.first)
        if not level:
            return " "
        outer = "│ " * (level - 1) if level <= _DEEPEST else f"│{level}".ljust(2 * _DEEPEST - 2)
        return " " + outer + ("├─" if starts_side_line(row.first) else "│ ")

    def _title(self, row: Row, is_bare: bool) -> Part:
        title = self._teller.title(row.first)
        colour = self._colours.get(title.rpartition(": ")[2], "$green")
        if not self._teller.is_solo:  # "Round 5: Eyrie" becomes "5 Eyrie"
            title = (title.replace(":", "").partition(" ")[2] or title).ljust(11)
        else:
            title = title.ljust(len(self._teller.round_name) + 3)
        if is_bare:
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
