"""A base for the containers that lie between a board's parts and the screen."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Clear(Widget):
    """Without a border it draws nothing, and the screen shows through.

    Textual would draw its blank rows for every key, though its children cover them.
    """

    def render_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop) if self.styles.border else []
