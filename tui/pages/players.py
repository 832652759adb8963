"""Who plays each seat. It can change in mid-game."""

from collections.abc import Callable

from engine.bots import players_of
from engine.table import Table
from tui.pages.form import FormPage, choice_row
from tui.pages.page import Page

_ADVICE = "A bot plays the seat from here on, until you take it back."


class PlayersPage(FormPage):
    def __init__(self, under: Page, table: Table, changed: Callable[[], None]) -> None:
        takers = players_of(table.game)
        rows = [choice_row(seat, takers, _ADVICE, who) for seat, who in table.players.items()]
        super().__init__(under.shell, under.presenter, "Players", rows)
        self._table, self._changed = table, changed

    def submit(self, values: dict[str, str]) -> None:
        self.shell.pop()
        for seat, who in values.items():
            if who != self._table.players[seat]:
                self._table.reseat(seat, who)
        self._changed()
