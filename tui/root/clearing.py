"""One clearing of the map: its number, suit, slots, pieces and ruler."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from engine.game import Seat
from tui.picker import Spot
from tui.root import styles
from tui.root.factions import look_of
from tui.root.places import Contents
from tui.root.plan import WATER
from tui.widgets.board import CHANGED, Board
from tui.widgets.picture import HEAVY, THIN, Picture, PictureWidget
from tui.widgets.text import Part, first_fit, joined, line

_HEAVY_TEES = str.maketrans("├┤┬┴", "┠┨┯┷")
_WORD, _SHORT, _SIGN = range(3)
"""A piece's spellings, as `PieceLook` lists them."""


class Highlight(NamedTuple):
    sign: tuple[str, str] | None = None
    is_heavy: bool = False
    is_faded: bool = False
    has_changed: bool = False


class Clearing(PictureWidget):
    """At its smallest, slots lie on the upper edge and tokens on the lower. With more rows they
    move inside and are named, and warriors stand as a row of pieces."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self._shown: tuple[Contents, Highlight, Mapping[Spot, str]] | None = None

    def show(self, contents: Contents, highlight: Highlight, tees: Mapping[Spot, str]) -> None:
        """`tees` are the joints where paths and rivers meet the frame."""
        if (contents, highlight, tees) != self._shown:
            self._shown = contents, highlight, tees
            self.redraw()

    def on_click(self) -> None:
        self.post_message(Board.Clicked(self.number))

    def draw(self, picture: Picture) -> None:
        if self._shown is None:
            return
        contents, (width, height) = self._shown[0], self.size
        self._draw_frame(picture, *self._shown)
        if height > 3:
            rows = _roomy_rows(contents, width - 2, height - 2)
            for y, row in enumerate(rows, 1 + (height - 2 - len(rows)) // 2):
                picture.centre(width // 2, y, row)
        else:
            picture.end_at(width - 1, 0, joined("", _slots(contents, _SIGN)))
            picture.centre(width // 2, 1, _squeezed(_forces(contents, 0), width - 2))
            picture.put(1, 2, _squeezed(list(_tokens(contents, _SIGN)), width - 4))
        if ruler := contents.ruler:
            picture.put(width - 3, height - 1, ("▲", styles.colour(ruler)), styles.initial(ruler))

    def _draw_frame(
        self, picture: Picture, contents: Contents, highlight: Highlight, tees: Mapping[Spot, str]
    ) -> None:
        sign, is_heavy, is_faded, has_changed = highlight
        edge = styles.colour(contents.ruler) if contents.ruler else "" if sign else "$muted"
        edge = "$faint" if is_faded else edge
        picture.frame(
            Region(0, 0, picture.width, picture.height), edge, HEAVY if is_heavy else THIN
        )
        for (x, y), tee in tees.items():
            glyph = tee.translate(_HEAVY_TEES) if is_heavy else tee
            picture.put(x, y, (glyph, "$blue" if tee == WATER else edge))
        lit = "bold" + " reverse" * (sign is not None and sign[0] == "▸")
        suit = line(styles.suit_name(contents.suit, short=picture.height <= 3)).stylize(lit)
        picture.put(1, 0, (f"{self.number} ", lit), suit)
        if sign:
            picture.put(0, 0, sign)
        if has_changed:
            picture.put(picture.width - 1, 0, CHANGED)


def _roomy_rows(contents: Contents, width: int, height: int) -> list[Content]:
    """Slots, tokens and warriors, each on rows of their own as far as the height allows."""
    slots, tokens = (
        [joined(" ", kind(contents, form)) for form in (_WORD, _SHORT, _SIGN)]
        for kind in (_slots, _tokens)
    )
    if height > 2:
        rows = [first_fit(width, *slots), first_fit(width, *tokens)]
        rows = rows if tokens[0] or len(contents.forces) < height - 1 else rows[:1]
    else:
        pairs = ((_WORD, _SIGN), (_SHORT, _SIGN), (_SIGN, _SIGN))
        rows = [
            first_fit(width, *(joined(" ", filter(None, (slots[a], tokens[b]))) for a, b in pairs))
        ]
    if len(contents.forces) <= height - len(rows):
        return rows + [_rank(seat, count, width) for seat, count in contents.forces]
    ranks = (joined(" ", _forces(contents, most)) for most in range(width, -1, -1))
    fitting = next((it for it in ranks if it.cell_length <= width), None)
    return [*rows, fitting or _squeezed(_forces(contents, 0), width)]


def _rank(seat: Seat, count: int, width: int) -> Content:
    """One faction's warriors, on a row of their own."""
    name, colour = styles.name(seat, "bold"), styles.colour(seat)
    return first_fit(
        width,
        line(name, (f" {count} {'● ' * count}".rstrip() if count else "", colour)),
        line(styles.initial(seat, count or ""), (f" {'●' * count}".rstrip(), colour)),
        styles.initial(seat, count),
    )


def _squeezed(parts: list[Content], width: int) -> Content:
    return first_fit(width, joined(" ", parts), joined("", parts)).truncate(width, ellipsis=True)


def _forces(contents: Contents, most_pieces: int) -> list[Content]:
    """Each faction's letter and count, then a piece for each warrior unless there are too many."""
    return [
        line(styles.initial(seat, n or ""), ("●" * n * (n <= most_pieces), styles.colour(seat)))
        for seat, n in contents.forces
    ]


def _slots(contents: Contents, form: int) -> Iterator[Part]:
    for seat, building in contents.buildings:
        yield look_of(seat).pieces[building][form], f"bold reverse {styles.colour(seat)}"
    yield from [("□", "$muted")] * contents.free_slots
    if contents.has_ruin:
        yield "# ruin" if form == _WORD else "#", "$muted"


def _tokens(contents: Contents, form: int) -> Iterator[Content]:
    for seat, token, count in contents.tokens:
        yield line((look_of(seat).pieces[token][form].format(count), styles.colour(seat)))
