"""A base for the widgets that draw cell by cell through the Line API: cards, trees and the map."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from rich.cells import get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.cache import LRUCache
from textual.color import TRANSPARENT
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.text import Part, line
from tui.widgets.thrifty import Steady

THIN = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"


class Picture:
    """Rows of characters, each with a style. What falls outside is left out."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, *parts: Part) -> int:
        """Write along a row. Returns the column after the text."""
        if not 0 <= y < self.height:
            return x
        for part in parts:
            cells = _cells_of(part) if isinstance(part, Content) else _cells_in_one_style(part)
            start, stop = max(x, 0), min(x + len(cells), self.width)
            if start < stop:
                self.rows[y][start:stop] = cells[start - x : stop - x]
            x += len(cells)
        return x

    def centre(self, x: int, y: int, *parts: Part) -> None:
        self.put(x - line(*parts).cell_length // 2, y, *parts)

    def end_at(self, x: int, y: int, *parts: Part) -> None:
        """Write so that the text stops just before this column."""
        self.put(x - line(*parts).cell_length, y, *parts)

    def frame(self, region: Region, style: str, edges: str = THIN) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(edges)
        x, inside = region.x, region.width - 2
        self.put(x, region.y, (top_left + across * inside + top_right, style))
        for y in range(region.y + 1, region.bottom - 1):
            self.put(x, y, (down, style), " " * inside, (down, style))
        self.put(x, region.bottom - 1, (bottom_left + across * inside + bottom_right, style))

    def dot(self, x: int, y: int, style: str) -> None:
        """Colour half a cell: `y` counts two to a row. Where two colours meet, the later wins."""
        if 0 <= x < self.width and 0 <= y < 2 * self.height:
            half, other = "▀▄"[y % 2], "▄▀"[y % 2]
            is_whole = self.rows[y // 2][x][0] in (other, "█")
            self.rows[y // 2][x] = ("█" if is_whole else half, style)

    def sprite(
        self, x: int, y: int, art: Sequence[str], styles: Mapping[str, str], scale: int = 1
    ) -> None:
        """Each dot of `art` is a key of `styles`, or a full stop for none. `y` is as in `dot`."""
        for down in range(len(art) * scale):
            for across in range(len(art[0]) * scale):
                if (key := art[down // scale][across // scale]) != ".":
                    self.dot(x + across, y + down, styles[key])


def _cells_of(content: Content) -> list[tuple[str, str]]:
    text, styles = content.plain, [""] * len(content.plain)
    for start, end, style in content.spans:
        styles[start:end] = [f"{it} {style}".lstrip() for it in styles[start:end]]
    cells = list(zip(text, styles, strict=True))
    return cells if text.isascii() else _by_width(cells)


@lru_cache(256)  # a map is drawn from a few glyphs, each put hundreds of times
def _cells_in_one_style(part: str | tuple[str, str]) -> list[tuple[str, str]]:
    text, style = (part, "") if isinstance(part, str) else part
    cells = [(character, style) for character in text]
    return cells if text.isascii() else _by_width(cells)


def _by_width(characters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A wide character is followed by an empty cell, and an accent joins the cell before it."""
    cells: list[tuple[str, str]] = []
    for character, style in characters:
        if size := get_character_cell_size(character):
            cells += [(character, style), ("", style)][:size]
        elif cells:
            cells[-1] = (cells[-1][0] + character, cells[-1][1])
    return cells


_SMALL_PICTURES: LRUCache[Hashable, Picture] = LRUCache(96)
"""Shared by every app in the process, as a picture names its styles and holds no theme's."""


class PictureWidget(Steady):
    """Call `redraw` when what `draw` shows may have changed. Only the changed cells are sent.

    A style is one that Textual content takes, such as `bold $gold`. It may also name component
    classes of this widget or of one around it, such as `.board--cursor`.
    """

    def __init__(self, *children: Widget, **options: Any) -> None:
        super().__init__(*children, **options)
        self.auto_links = False
        self._picture: Picture | None = None
        self._strips: dict[int, Strip] = {}
        self._resolved: dict[str, Style] = {}

    def draw(self, picture: Picture) -> None:
        raise NotImplementedError

    def subject(self) -> Hashable:
        """All that `draw` goes by, if its pictures are small and recur enough to be kept."""
        return None

    def redraw(self) -> None:
        before, self._picture = self._picture, None
        if before is None or (before.width, before.height) != self.outer_size:
            self.refresh()
            return
        changes, strips = [], self._strips
        for y, (old, new) in enumerate(zip(before.rows, self._drawn().rows, strict=True)):
            if old != new:
                changed = [x for x, cell in enumerate(new) if cell != old[x]]
                changes.append(Region(changed[0], y, changed[-1] + 1 - changed[0], 1))
                strips.pop(y, None)
        self._strips = strips
        if changes:
            self.refresh(*changes)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._resolved.clear()
        self._strips.clear()

    def draw_lines(self, crop: Region) -> list[Strip]:
        """It has no border, padding or tint, so Textual's costly layer for those is skipped."""
        picture, strips = self._drawn(), []
        for y in crop.line_range:
            if (strip := self._strips.get(y)) is None:
                strip = self._strips[y] = self._strip(picture, y)
            strips.append(strip.crop(crop.x, crop.right))
        return strips

    def _strip(self, picture: Picture, y: int) -> Strip:
        runs = groupby(picture.rows[y] if y < picture.height else (), itemgetter(1))
        row = [Segment("".join(map(itemgetter(0), run)), self._style(name)) for name, run in runs]
        for line_filter in self.get_line_filters():
            row = line_filter.apply(row, TRANSPARENT)
        return Strip(row)

    def _drawn(self) -> Picture:
        if self._picture is None or (self._picture.width, self._picture.height) != self.outer_size:
            self._picture, self._strips = self._kept_or_new(), {}
        return self._picture

    def _kept_or_new(self) -> Picture:
        key = type(self), self.outer_size, (subject := self.subject())
        if (picture := _SMALL_PICTURES.get(key)) is None:
            self.draw(picture := Picture(*self.outer_size))
            if subject:
                _SMALL_PICTURES[key] = picture
        return picture

    def _style(self, names: str) -> Style:
        if names not in self._resolved:
            self._resolved[names] = sum(map(self._one_style, names.split()), Style())
        return self._resolved[names]

    def _one_style(self, name: str) -> Style:
        if not name.startswith("."):
            return self.app.stylesheet.parse_style(name).rich_style
        owner = next(it for it in self.ancestors_with_self if name[1:] in it.COMPONENT_CLASSES)
        return owner.get_component_styles(name[1:]).partial_rich_style
