"""The lines that were tried, and a way back to each."""

from collections.abc import Callable

from engine.history import Node
from engine.table import Table
from engine.words import counted
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, Page, heading, pointed_row, scrolled, window
from tui.presenter import AnyPresenter


def line_name(node: Node) -> str:
    return f"side line {node.line}" if node.line else "main line"


def _extent(start: Node, end: Node) -> str:
    first = max(1, start.moves)
    return f"moves {first}-{end.moves}" if first < end.moves else f"move {end.moves}"


class LinesPage(Page):
    presenter: AnyPresenter

    def __init__(self, under: Page, table: Table, go: Callable[[Node], None]) -> None:
        super().__init__(under.shell, under.presenter)
        self._history, self._go = table.history, go
        self._ends = list({node.line: node for node in self._history.nodes}.values())
        self._starts = {node.line: node for node in reversed(self._history.nodes)}
        self._index = self._history.cursor.line

    def draw(self, canvas: Canvas) -> None:
        history, game = self._history, self._history.game
        page = heading(canvas, "Lines", (counted(len(self._ends), "line"), "muted"))
        for y, index in enumerate(window(self._index, len(self._ends), page.height - 1)):
            start, end = self._starts[index], self._ends[index]
            page.put(0, y, pointed_row(line_name(end).ljust(13), current=index == self._index))
            page.put(17, y, (_extent(start, end), "muted"))
            page.put(33, y, self.presenter.caption(game.view(history.state_at(end), None)))
            if index == history.cursor.line:
                page.right(y, (" ◂ here", "teal"))

    def press(self, key: Key) -> None:
        if key.command in ("back", "lines", "select"):
            self.shell.pop()
        if key.command == "select":
            self._go(self._ends[self._index])
        self._index = scrolled(self._index, key, len(self._ends))

    def hints(self) -> Hints:
        return [("↑ ↓", "pick"), ("enter", "go to its end"), ("bksp", "back")]
