"""The analysis screen's top row and divider. As pictures, they add little to the cost of a key."""

from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import BLANK, Part, first_fit, line


class TopRow(PictureWidget):
    """As `Heading`, for words that change with every key."""

    def __init__(self) -> None:
        super().__init__()
        self._title = BLANK
        self._asides: tuple[Part, ...] = ()

    def show(self, title: Part, *asides: Part) -> None:
        """The first aside that fits is used."""
        self._title, self._asides = line(title), asides
        self.redraw()

    def draw(self, picture: Picture) -> None:
        room = picture.width - picture.put(0, 0, self._title)
        aside = first_fit(room - 1, *self._asides, "")
        picture.end_at(picture.width, 0, aside.stylize_before("$muted"))


class Divider(PictureWidget):
    def draw(self, picture: Picture) -> None:
        for y in range(picture.height):
            picture.put(0, y, ("│", "$faint"))
