"""The panel beside the board: the row in full, or the review's plot and its judgement of a move."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import ProgressBar, Static

from engine.review import Moment, Review
from tui.keys import Keymap
from tui.screens.analysis.review import StandingPlot
from tui.widgets.text import Panel, Part, hanging, joined, line

_KEYS = {
    "position": "board",
    "promote": "make main",
    "name_line": "name",
    "note": "note",
    "delete": "delete",
}
"""Those that a footer of 80 columns has no room for."""


class SidePanel(Vertical):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self._keys = {"tab": "tree"} | {keymap.keys[name]: does for name, does in _KEYS.items()}
        self._progress = ProgressBar(1, show_eta=False, show_percentage=False)
        self._plot, self._detail = StandingPlot(), Panel(id="detail")
        self._legend = Static(id="keys")
        self._words: list[Content] = []

    def compose(self) -> ComposeResult:
        yield from (self._progress, self._plot, self._detail, self._legend)

    def on_resize(self) -> None:
        rows: list[Content] = []
        for key, does in self._keys.items():
            entry = line((key, "bold $teal"), f" {does}")
            if rows and len(rows[-1]) + 2 + len(entry) <= self.size.width:
                rows[-1] = line(rows[-1], "  ", entry)
            else:
                rows.append(entry)
        self._legend.update(joined("\n", rows))
        self.call_after_refresh(lambda: self.tell(self._words))

    def tell(self, parts: Iterable[Part]) -> None:
        """Each part on rows of its own. What does not fit ends in an ellipsis."""
        self._words = [line(part) for part in parts if part]
        width, height = self._detail.size
        if not (width and height):
            return
        if len(self._words) > height:  # run on, they take fewer rows
            rows = [self._words[0], *joined(" ", self._words[1:]).wrap(width)]
        else:
            rows = [row for words in self._words for row in hanging(words, width)]
        if rows[height:]:
            rows[height - 1 :] = [line(rows[height - 1].truncate(width - 1).rstrip(), "…")]
        self._detail.show(*rows)

    def plot(self, review: Review, pointed: Moment | None) -> None:
        self._progress.update(total=review.length or 1, progress=len(review.moments))
        self._progress.visible = not review.is_done
        self._plot.show(review, pointed)
