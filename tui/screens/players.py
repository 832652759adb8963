"""Who plays each seat. It can change in mid-game."""

from typing import ClassVar

from textual.binding import BindingType

from engine.bots import players_of
from engine.session.table import Table
from tui.registry import PRESENTERS
from tui.screens.form import FormScreen, enter_to
from tui.widgets.form import FormRow

_ADVICE = "A bot plays the seat from here on, until you take it back."


class PlayersScreen(FormScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [enter_to("apply")]

    def __init__(self, table: Table) -> None:
        takers = players_of(table.game)
        rows = [
            FormRow(it, table.title(it), _ADVICE, takers, who) for it, who in table.players.items()
        ]
        super().__init__("Players", rows, "Apply", "The game goes on with these players.")
        self._table, self.presenter = table, PRESENTERS[table.game.name]

    def submit(self, values: dict[str, str]) -> None:
        for seat, who in values.items():
            if who != self._table.players[seat]:
                self._table.reseat(seat, who)
        self.dismiss()
