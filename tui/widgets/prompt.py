"""The rows above the footer: the question, and what the choice under the cursor would do."""

from textual.content import Content

from tui.widgets.text import BLANK, Panel

_MOST_ROWS = 3


class Prompt(Panel):
    """It takes a third row, over the board's last, rather than cut a sentence."""

    def __init__(self) -> None:
        super().__init__()
        self._lines = BLANK, BLANK

    def ask(self, question: Content, detail: Content) -> None:
        self._lines, width = (question, detail), self.app.size.width
        asked, told = ([it] if it.cell_length <= width else it.wrap(width) for it in self._lines)
        told = told[:_MOST_ROWS]
        self.fit([*asked[: _MOST_ROWS - len(told)], *told])

    def on_resize(self) -> None:
        self.ask(*self._lines)
