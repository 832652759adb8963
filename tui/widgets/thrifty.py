"""Bases that spare a key the cost of widgets that it does not change.

Textual draws every widget that lies between two changes, such as a list's cursor and the prompt.
Name these after a stock base, as styles are inherited from the first base alone.
"""

from typing import Any, Self

from textual.containers import Vertical
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget


class Clear(Widget):
    """A container. Without a border it draws nothing, and the screen shows through."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop) if self.styles.border else []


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


class Column(Vertical, Steady):
    """For the side of a board."""

    class Resized(Message):
        """A breakpoint changes its width only after its board has heard of the new size."""

    def on_resize(self) -> None:
        self.post_message(self.Resized())
