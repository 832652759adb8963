"""The list of a recorded game's turns. The keys are those of the tree of lines."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from tui.screens.recorded.cursor import RecordCursor, Row
from tui.screens.recorded.telling import Teller
from tui.widgets.bindings import arrow, command
from tui.widgets.rows import RowList


class TurnList(RowList, inherit_bindings=False):
    """It holds only the rows in view, so a key costs the same in a record of any length."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "go('walk', -1)", "turns", key_display="↑↓"),
        *arrow("up", "go('walk', -1)")[1:],
        *arrow("down", "go('walk', 1)"),
        Binding("left", "go('step_action', -1)", "actions", key_display="←→"),
        *arrow("left", "go('step_action', -1)")[1:],
        *arrow("right", "go('step_action', 1)"),
        command("turn_back", action="go('step_turn', -1)", does="Step back a turn"),
        command("turn_on", action="go('step_turn', 1)", does="Step on a turn"),
        Binding("pageup", "go('walk', -15)", show=False),
        Binding("pagedown", "go('walk', 15)", show=False),
        Binding("home", "go('go_to_start')", show=False, tooltip="The start of the game"),
        Binding("end", "go('go_to_end')", show=False, tooltip="The end of the game"),
        Binding("space", "go('open_turn')", show=False, tooltip="Open a turn to its actions"),
    ]

    class Moved(Message):
        """The cursor is on another row."""

    def __init__(self, cursor: RecordCursor, teller: Teller) -> None:
        super().__init__(compact=True)
        self._cursor, self._teller = cursor, teller
        self._rows: list[Row] = []
        self._width = 0

    def show(self) -> None:
        """The cursor stays in the middle, as far as the ends allow."""
        (width, height), rows = self.size, self._cursor.rows()
        if not height:
            return
        top = max(0, min(rows.index(self._cursor.row) - height // 2, len(rows) - height))
        if (rows := rows[top : top + height], width) != (self._rows, self._width):
            self._rows, self._width = rows, width
            self.set_options(self._teller.row(it, width) for it in rows)
        self.highlighted = rows.index(self._cursor.row)

    def on_resize(self) -> None:
        self.show()

    def action_go(self, way: str, *arguments: int) -> None:
        getattr(self._cursor, way)(*arguments)
        self.post_message(self.Moved())

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()
        if (index := click.style.meta.get("option")) is not None:
            self.action_go("walk", index - (self.highlighted or 0))

    def on_mouse_scroll_down(self) -> None:
        self.action_go("walk", 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_go("walk", -1)
