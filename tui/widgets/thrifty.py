"""Bases that spare a key the cost of widgets that it does not change.

Textual draws every widget that lies between two changes, such as a list's cursor and the prompt.
Name these after a stock base, as styles are inherited from the first base alone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from textual.color import TRANSPARENT
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget


class Clear(Widget):
    """A container. Without a border it draws nothing, and the screen shows through."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop) if self.styles.border else []


class Stack(Vertical, Clear):
    pass


class Abreast(Horizontal, Clear):
    pass


class Steady(Widget):
    """It hands over the same rows until it is refreshed."""

    _last_drawn: tuple[object, list[Strip]] | None = None

    def draw_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop)

    def render_lines(self, crop: Region) -> list[Strip]:
        asked = crop, self.outer_size, self.get_line_filters()
        if self._last_drawn is None or self._last_drawn[0] != asked:
            self._last_drawn = asked, self.draw_lines(crop)
        return self._last_drawn[1]

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._last_drawn = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._last_drawn = None
        super().notify_style_update()


class Sparing(Steady):
    """For a stock widget with no border or padding, which would repaint all for any change."""

    _is_changing = False

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Afterwards each row is repainted as far as its last cell that differs."""
        before, self._is_changing = self.render_lines(self.size.region), True
        try:
            yield
        finally:
            self._last_drawn, self._is_changing = None, False
        rows = enumerate(zip(before, self.render_lines(self.size.region), strict=True))
        if changes := [Region(0, y, _extent(*row), 1) for y, row in rows if row[0] != row[1]]:
            super(Steady, self).refresh(*changes)  # and the rows just drawn are kept

    def refresh(self, *regions: Region, **options: Any) -> Self:
        is_put_off = self._is_changing and not options.get("layout")
        return self if is_put_off else super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        rows = super().render_lines(self.size.region)[crop.y : crop.bottom]
        return [row.crop(crop.x, crop.right) for row in rows]

    def draw_lines(self, crop: Region) -> list[Strip]:
        rows = [*map(self.render_line, crop.line_range)]
        for line_filter in self.get_line_filters():
            rows = [row.apply_filter(line_filter, TRANSPARENT) for row in rows]
        return rows


def _extent(old: Strip, new: Strip) -> int:
    """The width of a row, less the blank end that it has both before and after."""

    def inked(row: Strip) -> int:
        *_, (text, style, _) = row
        is_lit = style and style.reverse
        return row.cell_length - (0 if is_lit else len(text) - len(text.rstrip()))

    return max(inked(old), inked(new))


class Column(Vertical, Steady):
    """For the side of a board."""

    class Resized(Message):
        """A breakpoint changes its width only after its board has heard of the new size."""

    def on_resize(self) -> None:
        self.post_message(self.Resized())
