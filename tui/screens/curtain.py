"""The curtain between people who share a keyboard. The board beneath shows only what is public."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.notifications import SeverityLevel

from engine.words import the
from tui.presenter import AnyPresenter
from tui.screens.base import Dialog, passed_on
from tui.screens.board import NOTICE_STYLES
from tui.widgets.bindings import arrow
from tui.widgets.footer import KeyFooter
from tui.widgets.text import Panel, line

READY = "ready"

Notice = tuple[str, SeverityLevel]


class Curtain(Dialog[str]):
    """Its result is `READY`, or an action for the screen beneath."""

    has_palette = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", f"dismiss('{READY}')", "ready", key_display="enter"),
        Binding("tab", "dismiss(\"focused.pages('Boards')\")", "boards"),
        passed_on("news", "what happened", "focused.pages('News')"),
        passed_on("look", "look", "focused.look"),
        Binding("backspace,escape", "dismiss('leave_plan')", show=False),
        passed_on("undo", "undo"),
        passed_on("menu", "menu", "app.menu"),
        passed_on("open", action="app.saved_games"),
        *map(passed_on, ("redo", "branch", "lines", "review", "log", "save", "players")),
        *map(passed_on, ("hint", "type")),  # only to be told why not
        passed_on("faster", action="pace(1)"),
        passed_on("slower", action="pace(-1)"),
        *(
            binding
            for way in ("up", "down", "left", "right")
            for binding in arrow(way, "dismiss('focused.look')")
        ),
    ]

    def __init__(self, awaited: str, presenter: AnyPresenter, notice: Notice | None) -> None:
        """`awaited` is a title. `notice` is the screen beneath's, whose prompt this covers."""
        super().__init__()
        self._notice, self._words = notice, Panel()
        self._awaited, self.presenter = awaited, presenter

    def compose(self) -> ComposeResult:
        yield self._words
        yield KeyFooter()

    def on_mount(self) -> None:
        self._show_words()

    def _show_words(self) -> None:
        call = f" Pass the keyboard to {the(self._awaited)}. "
        advice = line("Hands are hidden. Press Enter when the others have looked away.")
        if self._notice:
            advice = line((self._notice[0], NOTICE_STYLES[self._notice[1]]))
        self._words.show((call, "bold reverse $gold"), advice)

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        self._notice = message, severity
        if self.is_mounted:
            self._show_words()
        return True

    def on_click(self, click: events.Click) -> None:
        """Only on its words: a stray click elsewhere must not show a hand."""
        if click.widget is self._words and self.is_active:
            self.dismiss(READY)
