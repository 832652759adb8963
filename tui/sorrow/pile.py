"""The deck as a fanned pile, and beside it the deck as a move would leave it."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import ClassVar

from textual import events
from textual.app import ComposeResult

from engine.sorrow.deck import Card, Deck, Magpie
from engine.sorrow.preview import Preview, runs
from tui.sorrow.faces import Faces, is_face_down
from tui.widgets.board import CHANGED, Board, Marks
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import first_fit, line

_GUTTER = 5
"""The columns for the cursor and a card's depth, to the left of the pile."""
_NAME = 14
_SLIM = 40
"""In a diagram narrower than this, a card shows only its name and its values."""


def rows_of(deck: Deck, height: int) -> list[range]:
    """The rows in which each card shows. Row 0 is the top card's upper edge.

    Spare rows go first to every card, from the top down, and then to the Magpies, for their text.
    """
    heights, spare = [1] * len(deck), height - 1 - len(deck)
    if spare >= len(deck) - 3:
        heights = [1 + (place < spare) for place in range(len(deck))]
        spare -= len(deck)
    magpies = [place for place, card in enumerate(deck) if isinstance(card, Magpie)]
    for place in magpies if spare >= len(magpies) else ():
        heights[place] += 1
    tops = accumulate(heights, initial=1)
    return [range(top, top + rows) for top, rows in zip(tops, heights, strict=False)]


def _bracket_runs(picture: Picture, x: int, deck: Deck, rows: Sequence[range]) -> None:
    for run in runs(deck):
        first, last = rows[run[0]][0], rows[run[-1]][0]
        for y in range(first, last + 1):
            picture.put(x, y, ("┐" if y == first else "┘" if y == last else "│", "bold $green"))


class _Gutter(PictureWidget):
    """The pile's left edge again. Textual repaints a row from the last widget that begins in it,
    so with this over it the depths are not sent again each time that the cards move."""

    def __init__(self, pile: "Pile") -> None:
        super().__init__()
        self._pile = pile

    def draw(self, picture: Picture) -> None:
        self._pile.draw_gutter(picture)


class Pile(PictureWidget):
    """The top card lies over the rest, and each card beneath shows its lower edge."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"pile--edge", "pile--depth"}

    def __init__(self, faces: Faces, *, is_diagram: bool) -> None:
        super().__init__()
        self._faces, self._is_diagram = faces, is_diagram
        self._deck: Deck = ()
        self._marks = Marks()
        self._gutter = _Gutter(self)

    def compose(self) -> ComposeResult:
        yield self._gutter

    def show(self, deck: Deck, marks: Marks) -> None:
        self._deck, self._marks = deck, marks
        self.redraw()
        self._gutter.redraw()

    def rows(self) -> list[range]:
        return rows_of(self._deck, self.outer_size.height)

    def on_click(self, click: events.Click) -> None:
        for place, rows in enumerate(self.rows()):
            if click.y in rows:
                self.post_message(Board.Clicked(place))

    def draw(self, picture: Picture) -> None:
        right, rows = picture.width - 2, self.rows()
        picture.put(_GUTTER + 1, 0, ("─" * (right - _GUTTER - 1) + "╮", self._edge(0)))
        picture.put(right - 11, 0, (" fly ", "$muted"))
        picture.put(right - 6, 0, ("star ", "$muted"))
        for place, card in enumerate(self._deck):
            if self._is_diagram and picture.width < _SLIM and len(rows[place]) == 1:
                self._draw_slim(picture, place, card, rows[place][0])
            else:
                self._draw_outline(picture, place, card, rows[place])
                self._draw_words(picture, place, card, rows[place])
        _bracket_runs(picture, right + 1, self._deck, rows)

    def draw_gutter(self, picture: Picture) -> None:
        picture.put(_GUTTER, 0, ("╭", self._edge(0)))
        for place, rows in enumerate(self.rows()):
            for y in rows:
                picture.put(_GUTTER, y, ("╰" if y == rows[-1] else "│", self._edge(place)))
            sign = self._marks.sign(place) or (CHANGED if place in self._marks.changed else " ")
            depth = f"{f'↓{place}' if place else 'top':>3}"
            picture.put(0, rows[0], sign, (depth, ".pile--depth"))

    def _draw_slim(self, picture: Picture, place: int, card: Card, y: int) -> None:
        """In one colour, as every row changes with every Fly."""
        faces, right = self._faces, picture.width - 2
        name = faces.name(card)
        name = name if len(name) <= _NAME else f"{name[: _NAME - 1]}…"
        name = name.ljust(right - _GUTTER - 13) + faces.fly(card).center(5)
        words = f" {name}{faces.stars(card)[0]:^6}".rstrip()
        picture.put(_GUTTER + 1, y, (words, faces.colour(card)))
        picture.put(right, y, ("╯", self._edge(place)))

    def _edge(self, place: int) -> str:
        if self._marks.is_lit(place):
            return ".board--cursor"
        is_fanned = (
            self.outer_size.height > 1.5 * len(self._deck) > 0
        )  # thin edges in colour are a blur
        if is_fanned and not is_face_down(card := self._deck[place]):
            return self._faces.colour(card)
        return ".pile--edge"

    def _draw_outline(self, picture: Picture, place: int, card: Card, rows: range) -> None:
        edge, inside = self._edge(place), picture.width - _GUTTER - 3
        back = ("░" * inside, ".pile--edge") if is_face_down(card) else None
        for y in rows[:-1]:
            picture.put(_GUTTER + 1, y, back or " " * inside, ("│", edge))
        lower = back if back and len(rows) == 1 else ("─" * inside, edge)
        picture.put(_GUTTER + 1, rows[-1], lower, ("╯", edge))

    def _draw_words(self, picture: Picture, place: int, card: Card, rows: range) -> None:
        faces, y, right = self._faces, rows[0], picture.width - 2
        style = faces.colour(card) + " bold" * (not is_face_down(card))
        lit = " reverse" * (place == self._marks.cursor)
        name = line((faces.name(card), style + lit)).truncate(_NAME, ellipsis=True)
        picture.put(_GUTTER + 1, y, " ", name, " ")
        if fly := faces.fly(card):
            picture.centre(right - 9, y, f" {fly} ")
        if (stars := faces.stars(card))[0]:
            picture.centre(right - 3, y, " ", stars, " " * (len(stars[0]) < 4))
        beneath = len(rows) > 2
        x = _GUTTER + 2 + (0 if beneath else _NAME + 1)
        room = right - x - (1 if beneath else 12)
        if room >= _NAME and (gist := faces.gist(card)):
            words = first_fit(room, *[faces.text(card)] * beneath, gist).stylize("$muted")
            words = words.truncate(room, ellipsis=True)
            picture.put(x - 1, y + beneath, " ", words, " ")


class Afterwards(PictureWidget):
    """Each row is the card that would lie in that place. `→` marks those that the move acts on."""

    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self._faces = faces
        self._deck: Deck = ()
        self._after: Preview | None = None
        self._moved: Collection[int] = ()

    def show(self, deck: Deck, after: Preview | None, moved: Collection[int] = ()) -> None:
        self._deck, self._after, self._moved = deck, after, moved
        self.redraw()

    def draw(self, picture: Picture) -> None:
        if (after := self._after) is None:
            return
        rows, cursed = rows_of(self._deck, picture.height), {it.place for it in after.curses}
        picture.put(3, 0, ("afterwards", "$muted"))
        for place, (card, source) in enumerate(zip(after.deck, after.sources, strict=True)):
            y, is_touched = rows[place][0], source in self._moved or card != self._deck[source]
            if is_touched or place in cursed:
                picture.put(1, y, ("!", "bold $red") if place in cursed else ("→", "$gold"))
            name = line((self._faces.name(card), self._faces.colour(card) + " bold" * is_touched))
            x = picture.put(3, y, name.truncate(_NAME, ellipsis=True))
            if isinstance(card, Magpie) and card.used and x + 5 < picture.width:
                picture.put(x, y, (" used", "$faint"))
        _bracket_runs(picture, picture.width - 1, after.deck, rows)
