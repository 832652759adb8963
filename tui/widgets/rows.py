"""Textual's option list, for options of one row each."""

from textual.reactive import var
from textual.widgets import OptionList


class RowList(OptionList):
    """A move of the cursor repaints two rows, where the stock list would repaint them all."""

    highlighted: var[int | None] = var(None, init=False)

    def validate_highlighted(self, highlighted: int | None) -> int | None:
        highlighted = super().validate_highlighted(highlighted)
        if highlighted != self.highlighted:
            for row in (self.highlighted, highlighted):
                if row is not None:
                    self.refresh_line(row)
        return highlighted

    def scroll_to_highlight(self, top: bool = False) -> None:
        if len(self.options) > self.size.height or self.scroll_y:  # it is costly even for nothing
            super().scroll_to_highlight(top)
