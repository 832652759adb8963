"""The rows above the footer: the question, and what the choice under the cursor would do."""

from itertools import zip_longest

from rich.segment import Segment
from textual.content import Content
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip

from tui.widgets.text import BLANK
from tui.widgets.thrifty import Steady

_MOST_ROWS = 3


class Prompt(Steady):
    """It takes a third row, over the board's last, rather than cut a sentence."""

    covers_board = var(False, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self._lines = BLANK, BLANK
        self._rows: list[Content] = []

    def ask(self, question: Content, detail: Content) -> None:
        """Most keys change only the detail, and then only its row is sent."""
        self._lines, width = (question, detail), self.app.size.width
        asked, told = ([it] if it.cell_length <= width else it.wrap(width) for it in self._lines)
        told = told[:_MOST_ROWS]
        before, self._rows = self._rows, [*asked[: _MOST_ROWS - len(told)], *told]
        if len(before) != len(self._rows):
            self.styles.height = len(self._rows)
            self.covers_board = len(self._rows) == _MOST_ROWS
        for y, (old, new) in enumerate(zip_longest(before, self._rows, fillvalue=BLANK)):
            if not old.is_same(new):
                self.refresh(Region(0, y, width, 1))

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else BLANK
        parts = row.render(end="", parse_style=self.app.stylesheet.parse_style)
        strip = Strip(Segment(text, style.rich_style) for text, style in parts)
        return strip.adjust_cell_length(self.outer_size.width, self.rich_style)

    def on_resize(self) -> None:
        self.ask(*self._lines)
