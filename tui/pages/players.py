"""Who plays each seat, and how fast the bots go. Both can change in mid-game."""

from collections.abc import Callable

from engine.bots import players_of
from engine.table import Table
from saves.settings import PACES
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.new_game import Row
from tui.pages.page import Hints, Page, heading, pointed_row
from tui.presenter import Setting

_ADVICE = "A seat that you hand to a bot is played from here on, and you can take it back."


def _row(name: str, values: tuple[str, ...], value: str) -> Row:
    row = Row(Setting(name, name.capitalize(), "", "choice", values))
    row.index = values.index(value)
    return row


class PlayersPage(Page):
    def __init__(self, under: Page, table: Table, changed: Callable[[], None]) -> None:
        super().__init__(under.shell, under.presenter)
        self._table, self._changed = table, changed
        self._seats = [
            _row(seat, players_of(table.game), who) for seat, who in table.players.items()
        ]
        self._pace = _row("pace of bots", tuple(PACES), self.shell.settings.pace)
        self._rows, self._index = [*self._seats, self._pace], 0

    def draw(self, canvas: Canvas) -> None:
        page = heading(canvas, "Players").middle(76, 19)
        for index, row in enumerate(self._rows):
            current = index == self._index
            x = page.put(0, 2 * index, pointed_row(row.setting.label.ljust(14), current=current))
            page.put(x + 2, 2 * index, *row.spans(page.width, current=current))
        page.rule(14)
        page.paragraph(15, _ADVICE)

    def press(self, key: Key) -> None:
        if self._rows[self._index].press(key):
            return
        self._index = (self._index + key.stride) % len(self._rows)
        if key.command in ("select", "back"):
            self.shell.pop()
        if key.command == "select":
            for row in self._seats:
                if (who := row.values[row.index]) != self._table.players[row.setting.flag]:
                    self._table.reseat(row.setting.flag, who)
            self._changed()
            self.shell.set_pace(self._pace.values[self._pace.index])

    def hints(self) -> Hints:
        return [("enter", "apply"), ("↑ ↓", "pick"), ("← →", "change"), ("esc", "cancel")]
