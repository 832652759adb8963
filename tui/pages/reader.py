"""Pages of text that scroll."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from tui.board import Board, log_page
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, Page, heading, scrolled
from tui.text import Line

WIDEST = 100


class ReaderPage(Page):
    top = 0
    """The first row shown."""
    _tops = 1

    @abstractmethod
    def rows(self, width: int) -> Sequence[Line]: ...

    def draw_text(self, canvas: Canvas) -> None:
        page = canvas.middle(WIDEST, canvas.height)
        rows = self.rows(page.width - 2)
        self._tops = max(1, len(rows) - page.height + 1)
        self.top = min(self.top, self._tops - 1)
        page.lines(0, rows[self.top : self.top + page.height])
        if self._tops > 1:
            thumb = self.top * (page.height - 1) // (self._tops - 1)
            for y in range(page.height):
                page.right(y, ("█", "muted") if y == thumb else ("│", "faint"))

    def press(self, key: Key) -> None:
        if key.command == "back":
            self.shell.pop()
        else:
            self.top = scrolled(
                self.top, Key("pagedown") if key.name == "space" else key, self._tops
            )

    def hints(self) -> Hints:
        return [("↑ ↓", "scroll"), ("space", "page"), ("bksp", "back")]


class LogPage(ReaderPage):
    """The whole log of the line being played, opened at its end."""

    def __init__(self, under: Page, board: Board[Any]) -> None:
        super().__init__(under.shell, under.presenter)
        self._story, self._names = list(board.story())[::-1], board.names
        self._rows: dict[int, list[Line]] = {}
        self.top = len(self._story) * WIDEST

    def rows(self, width: int) -> Sequence[Line]:
        if width not in self._rows:
            self._rows[width] = log_page(self._story, width, self._names)
        return self._rows[width]

    def draw(self, canvas: Canvas) -> None:
        self.draw_text(heading(canvas, "Log"))

    def press(self, key: Key) -> None:
        super().press(Key("escape") if key.command == "log" else key)
