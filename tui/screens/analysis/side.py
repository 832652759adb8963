"""The panel beside the board: the chances, the best turns, and the cursor's row in full."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, starmap
from math import ceil

from textual.content import Content

from engine.game import BEST_TURNS
from tui.screens.analysis.curves import Chart
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import Part, joined, line

_ROWS_FOR_A_VERDICT = 3
_ROWS_WITHOUT_GAPS = 22
_NARROW = 30
_MOST_ROWS = 30
_USUAL_TURN = 110
"""Characters, which nearly every turn's words fit in."""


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
        """Each part keeps its place while the others fill in."""
        (width, height), top, advice = (picture.width, picture.height), 0, self._advice
        title, *deeds = (advice and advice.words) or self._words or [""]
        lead = [title, *(advice.verdict if advice else ())]
        if self._notice:
            lead, deeds = [self._notice], []
        rows, legend = _wrapped(lead, width), _legend(tuple(self._keys.items()), width)
        if advice:
            top = self._draw_chances(picture, advice)
            wanted = _ROWS_FOR_A_VERDICT + 2 * (width > _NARROW)
            wanted = max(wanted, len(rows) * bool(self._notice))
            top = _draw_best_turns(picture, advice, top, height - top - wanted)
            legend = legend if height - top - len(legend) > _ROWS_FOR_A_VERDICT else []
        room = height - top - len(legend)
        told = _wrapped(deeds, width) if len(deeds) <= room - len(rows) else []
        if len(rows) < room and not 0 < len(told) <= room - len(rows):
            told = _wrapped([joined(" ", deeds)], width)  # run on, they take fewer rows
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


def _draw_best_turns(picture: Picture, advice: Advice, top: int, room: int) -> int:
    """Returns the first row beneath the space that is kept for them."""
    if not advice.title:
        return top
    each = max(1, min((room - 1) // BEST_TURNS, ceil(_USUAL_TURN / picture.width)))
    picture.put(0, top, (advice.title, "bold $muted"))
    turns = (_rows_of(it, picture.width, indent=2, most=each) for it in advice.best)
    for y, row in enumerate(chain.from_iterable(turns), top + 1):
        picture.put(0, y, row)
    used = 1 + BEST_TURNS * each
    return top + used + (used < room)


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
