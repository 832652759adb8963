"""The whole log of the line being played, opened at its end."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from tui.presenter import AnyPresenter
from tui.screens.base import Page
from tui.widgets.bindings import command, go_back
from tui.widgets.board import AnyBoard
from tui.widgets.footer import KeyFooter
from tui.widgets.log import LogReader
from tui.widgets.text import Heading


class LogScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [go_back(), command("log", action="back")]
    AUTO_FOCUS = "Reader"

    def __init__(self, board: AnyBoard, presenter: AnyPresenter) -> None:
        super().__init__()
        self.presenter = presenter
        self._story = list(board.story())[::-1]
        self._reader = LogReader(board.log_colours, opens_at_end=True)

    def compose(self) -> ComposeResult:
        yield Heading("Log")
        yield self._reader
        yield KeyFooter()

    def on_mount(self) -> None:
        self._reader.show_news(self._story)
