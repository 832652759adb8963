"""One position of the tree at full size, with the board's own pages and the log up to there."""

from collections.abc import Callable
from typing import Any

from tui.board import Board
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, Page
from tui.pages.reader import LogPage


class LookPage(Page):
    def __init__(self, under: Page, board: Board[Any], head: Callable[[Canvas], None]) -> None:
        super().__init__(under.shell, under.presenter)
        self._board, self._head = board, head

    def draw(self, canvas: Canvas) -> None:
        self._head(canvas)
        self._board.draw(canvas.area(0, 1, height=canvas.height - 3))
        if self._board.is_browsing:
            canvas.put(0, canvas.height - 2, *self._board.prompt()[0])
        canvas.put(0, canvas.height - 1, ("You are only looking. The game has not moved.", "muted"))

    def press(self, key: Key) -> None:
        if key.command in ("back", "select", "lines"):
            self.shell.pop()
        elif key.command == "log":
            self.shell.push(LogPage(self, self._board))
        else:
            self._board.press(key)

    def hints(self) -> Hints:
        own = [hint for hint in self._board.hints() if hint[0] != "enter"]
        return [("bksp", "back"), *own, ("g", "log")]
