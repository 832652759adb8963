"""The panel beside the board: the chances, the best turns, and the cursor's row in full."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, starmap

from textual.content import Content

from tui.screens.analysis.curves import Chart
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import BLANK, Part, joined, line

_ROWS_FOR_A_VERDICT = 4
_ROWS_WITHOUT_GAPS = 22
_MOST_ROWS = 30


@dataclass(frozen=True)
class Advice:
    status: str
    """How the review stands."""
    chart: Chart
    title: str
    """Of the best turns."""
    best: Sequence[Content]
    verdict: Sequence[Part]
    key: tuple[str, str]
    words: Sequence[Part] = ()
    """To be shown in place of those for the cursor's row."""


class SidePanel(PictureWidget):
    """What is short of room ends in an ellipsis. The row's own words give way first."""

    def __init__(self) -> None:
        super().__init__()
        self._words: Sequence[Part] = ()
        self._advice: Advice | None = None
        self._keys: Mapping[str, str] = {}
        self._notice: Part = ""

    def show(self, words: Sequence[Part], advice: Advice | None, keys: Mapping[str, str]) -> None:
        """`words` begin with a title. `keys` are those that the footer has no room for."""
        self._words, self._advice, self._keys = words, advice, keys
        self.redraw()

    def tell(self, notice: Part) -> None:
        """In place of the row's words, until it is taken back with an empty one."""
        self._notice = notice

    def draw(self, picture: Picture) -> None:
        width, top, advice = picture.width, 0, self._advice
        title, *deeds = (advice and advice.words) or self._words or [""]
        lead = [title, *(advice.verdict if advice else ())]
        if self._notice:
            lead, deeds = [self._notice], []
        rows, legend = _wrapped(lead, width), _legend(tuple(self._keys.items()), width)
        if advice:
            top = self._draw_chances(picture, advice)
            wanted = len(rows) if self._notice else min(len(rows) + 1, _ROWS_FOR_A_VERDICT)
            rows = _best_turns(advice, width, picture.height - top, wanted) + rows
        told = _wrapped(deeds, width) if top + len(rows) < picture.height else []
        if advice and top + len(rows) + len(told) + len(legend) > picture.height:
            legend = []
        room = picture.height - top - len(legend)
        if told[1:] and len(rows) + len(told) > room:  # run on, they take fewer rows
            told = _wrapped([joined(" ", deeds)], width)
        rows += told
        if rows[room:] and room > 0:
            rows[room - 1 :] = [line(rows[room - 1].truncate(width - 1).rstrip(), "…")]
        for y, row in chain(enumerate(rows, top), enumerate(legend, top + room)):
            picture.put(0, y, row)

    def _draw_chances(self, picture: Picture, advice: Advice) -> int:
        """Returns the first row beneath them. The corner by the axis has room for one key."""
        picture.put(0, 0, ("Win chance", "bold $muted"))
        picture.end_at(picture.width, 0, (advice.status, "$muted"))
        height = advice.chart.height(picture.height)
        advice.chart.draw(picture, 1, height)
        picture.put(0, height, _entry(*advice.key))
        return 1 + height + (picture.height > _ROWS_WITHOUT_GAPS)


@lru_cache(16)
def _legend(keys: tuple[tuple[str, str], ...], width: int) -> list[Content]:
    rows: list[Content] = []
    for entry in starmap(_entry, keys):
        if rows and len(rows[-1]) + 2 + len(entry) <= width:
            rows[-1] = line(rows[-1], "  ", entry)
        else:
            rows.append(entry)
    return [line(("─" * width, "$faint")), *rows]


def _entry(key: str, does: str) -> Content:
    return line((key, "bold $teal"), (f" {does}", "$muted"))


def _best_turns(advice: Advice, width: int, room: int, wanted_below: int) -> list[Content]:
    if not advice.title:
        return []
    each = max(1, (room - wanted_below - 1) // max(1, len(advice.best)))
    turns = (_rows_of(it, width, indent=2, most=each) for it in advice.best)
    rows = [line((advice.title, "bold $muted")), *chain.from_iterable(turns)]
    return rows + [BLANK] * (len(rows) + wanted_below < room)


def _wrapped(parts: Sequence[Part], width: int) -> list[Content]:
    return [row for part in map(line, parts) if part for row in _rows_of(part, width)]


def _rows_of(text: Content, width: int, indent: int = 1, most: int = _MOST_ROWS) -> list[Content]:
    """Wrapped, with the rows after the first indented. The last is filled to the edge."""
    rows: list[Content] = []
    while text.cell_length > width > indent + 1 and len(rows) + 1 < most:
        fits = text.truncate(width + 1).plain
        cut = space if (space := fits.rfind(" ")) > indent else len(fits) - 1
        rows.append(text[:cut])
        text = line(" " * indent, text[cut + (fits[cut] == " ") :])
    return [*rows, text.truncate(width, ellipsis=True)]
