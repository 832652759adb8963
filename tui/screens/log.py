"""The whole log of the line being played, opened at its end."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from tui.presenter import AnyPresenter
from tui.screens.base import Page
from tui.widgets.bindings import command, go_back
from tui.widgets.board import AnyBoard
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Reader
from tui.widgets.log import whole_log
from tui.widgets.text import Heading


class LogScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [go_back(), command("log", action="back")]
    AUTO_FOCUS = "Reader"

    def __init__(self, board: AnyBoard, presenter: AnyPresenter) -> None:
        super().__init__()
        self.presenter = presenter
        self._story = list(whole_log(list(board.story())[::-1], board.log_colours))

    def compose(self) -> ComposeResult:
        yield Heading("Log")
        yield Reader(opens_at_end=True)
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one(Reader).show(self._story)
