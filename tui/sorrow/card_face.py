"""The card that is pointed at, drawn as large as there is room for."""

from textual.geometry import Region

from engine.sorrow.deck import Card, Magpie
from tui.sorrow import art
from tui.sorrow.faces import Faces, is_face_down
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import line

_TEXT_ROWS = 5
_FLOCK = (
    *((3, 1), (6, 0), (0, 0), (9, 1), (1, 2), (12, 0)),
    *((6, 2), (3, 3), (14, 1), (11, 2), (0, 4), (16, 0)),
)
"""Where the rest of a Magpie's number fly, in cells from the top right corner."""


class CardFace(PictureWidget):
    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self._faces = faces
        self._card: Card | None = None

    def show(self, card: Card) -> None:
        if card != self._card:
            self._card = card
            self.redraw()

    def draw(self, picture: Picture) -> None:
        if (card := self._card) is None:
            return
        faces, width, foot = self._faces, picture.width, picture.height - 1
        picture.frame(Region(0, 0, width, picture.height), "$bark")
        name = line((f" {faces.name(card)} ", f"bold {faces.colour(card)}"))
        picture.put(1, 0, name.truncate(width - 2, ellipsis=True))
        if fly := faces.fly(card):
            picture.put(1, foot, (" fly ", "$muted"), (f"{fly} ", "bold"))
        if (stars := faces.stars(card))[0]:
            picture.end_at(width - 1, foot, " ", stars, " ")
        words = line(faces.text(card), (" (house)" * faces.is_house_value(card), "$muted"))
        rows = words.wrap(width - 4)
        art_rows = foot - 2 - max(_TEXT_ROWS - 1, len(rows))
        scale = min(art_rows * 2 // len(art.MAGPIE), (width - 4) // len(art.MAGPIE[0]))
        if scale > 0:
            self._draw_art(picture, card, Region(2, 1, width - 4, art_rows), scale)
        for y, row in enumerate(rows[: foot - 1], art_rows + 2 if scale > 0 else 1):
            picture.put(2, y, row)

    def _draw_art(self, picture: Picture, card: Card, area: Region, scale: int) -> None:
        if is_face_down(card):
            for y in area.line_range:
                picture.put(area.x, y, ("░" * area.width, "$faint"))
            picture.centre(picture.width // 2, area.y + area.height // 2, ("  face down  ", "bold"))
            return
        dots = art.MAGPIE if isinstance(card, Magpie) else art.PICTURES[card]
        x = area.x + (area.width - scale * len(dots[0])) // 2
        top = area.bottom - scale * len(dots) // 2
        colours = art.COLOURS | {"k": self._faces.colour(card)}
        picture.sprite(x, 2 * top, dots, colours, scale)
        for across, down in _FLOCK[: card.number - 1] if isinstance(card, Magpie) else ():
            picture.put(area.right - 1 - across, area.y + down, ("∨", colours["k"]))
