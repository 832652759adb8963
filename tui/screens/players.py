"""Who plays each seat. It can change in mid-game."""

from engine.bots import players_of
from engine.session.table import Table
from tui.registry import PRESENTERS
from tui.screens.form import FormScreen
from tui.widgets.form import FormRow

_ADVICE = "A bot plays the seat from here on, until you take it back."


class PlayersScreen(FormScreen[None]):
    def __init__(self, table: Table) -> None:
        takers = players_of(table.game)
        rows = [
            FormRow(it, it.capitalize(), _ADVICE, takers, who) for it, who in table.players.items()
        ]
        super().__init__("Players", rows, "Apply")
        self._table, self.presenter = table, PRESENTERS[table.game.name]

    def submit(self, values: dict[str, str]) -> None:
        for seat, who in values.items():
            if who != self._table.players[seat]:
                self._table.reseat(seat, who)
        self.dismiss()
