"""The curtain between people who share a keyboard. The board beneath shows only what is public."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from engine.game import Seat
from tui.presenter import AnyPresenter
from tui.screens.base import Dialog, passed_on
from tui.widgets.footer import KeyFooter
from tui.widgets.text import line

READY = "ready"


class Curtain(Dialog[str]):
    """Its result is `READY`, or an action for the screen beneath."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", f"dismiss('{READY}')", "ready", key_display="enter"),
        Binding("tab", "dismiss(\"focused.pages('Boards')\")", "boards"),
        passed_on("news", "what happened", "focused.pages('News')"),
        passed_on("look", "look", "focused.look"),
        passed_on("undo", "undo"),
        passed_on("menu", "menu", "app.menu"),
        passed_on("open", action="app.saved_games"),
        *map(passed_on, ("redo", "branch", "lines", "review", "log", "save", "players")),
    ]

    def __init__(self, awaited: Seat, presenter: AnyPresenter) -> None:
        super().__init__()
        self._awaited, self.presenter = awaited, presenter

    def compose(self) -> ComposeResult:
        call = f" Pass the keyboard to the {self._awaited.capitalize()}. "
        advice = "\nHands are hidden. Press Enter when the others have looked away."
        yield Static(line((call, "bold reverse $gold"), advice))
        yield KeyFooter()

    def on_click(self) -> None:
        self.dismiss(READY)
