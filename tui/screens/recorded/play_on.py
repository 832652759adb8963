"""Taking a seat in a recorded game, to play on under the rules."""

from typing import ClassVar

from textual.binding import BindingType

from engine.bots import HUMAN, players_of, usual_opponent
from engine.words import seat_title
from saves.rootlog.new_game import new_game
from saves.rootlog.record import Record
from tui.registry import PRESENTERS
from tui.screens.form import FormScreen, enter_to
from tui.widgets.form import FormRow


class PlayOnScreen(FormScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [enter_to("play")]

    def __init__(self, record: Record, turn: int) -> None:
        """Raises `Refusal` if there is no such turn."""
        self._record, self.presenter = record, PRESENTERS["root"]
        start, game = record.start_of(turn), self.presenter.game
        self._seats = {seat_title(it): it for it in start.order}
        bots = [it for it in players_of(game) if it != HUMAN]
        rows = [
            FormRow("seat", "You play", "", [*self._seats], seat_title(start.current)),
            FormRow("bots", "Against", "Bots take the other seats.", bots, usual_opponent(game)),
        ]
        title = f"Play on from turn {turn} · round {start.round} · {seat_title(start.current)}"
        super().__init__(title, rows, "Play", "It becomes a new saved game.")
        self._turn = turn

    def advice(self, row: FormRow) -> str:
        name = self._record.names[self._seats[self.form.values()["seat"]]]
        taken_from = f"You take over from {name}. " * bool(name)
        return row.advice or f"{taken_from}What the record never shows is dealt afresh each time."

    def submit(self, values: dict[str, str]) -> None:
        players = dict.fromkeys(self._seats.values(), values["bots"])
        players[self._seats[values["seat"]]] = HUMAN
        self.app.start_game(new_game(self._record, self._turn, {}, players, None))
