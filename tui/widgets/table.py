"""Textual's data table, with a cursor on whole rows."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.events import Click
from textual.widgets import DataTable

from tui.widgets.bindings import arrow


class RowTable(DataTable[Text], inherit_bindings=False):
    """Cells are `Text`, as a plain string would be read as markup."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrow("up", "cursor_up"),
        *arrow("down", "cursor_down"),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(cursor_type="row")

    def action_cursor_up(self) -> None:
        self._make_room(-1)
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        self._make_room(1)
        super().action_cursor_down()

    def _make_room(self, stride: int) -> None:
        """Scroll half a page at once, since each scroll sends every row again."""
        rows = self.scrollable_content_region.height - self.header_height
        if not 0 <= self.cursor_row + stride - self.scroll_y < rows:
            self.scroll_relative(y=stride * (rows // 2), animate=False, immediate=True)

    def on_click(self, click: Click) -> None:
        """Textual fails on a click where a column's title would be, if there were one."""
        meta = click.style.meta
        if meta.get("row") == -1 and meta.get("column", 0) >= len(self.columns):
            click.prevent_default()
