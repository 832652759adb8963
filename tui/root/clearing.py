"""One clearing of the map: its number, suit, slots, pieces and ruler."""

from collections.abc import Hashable, Iterator, Mapping
from math import ceil
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from engine.game import Seat
from engine.root.model.cards import without
from tui.picker import Spot
from tui.root import styles
from tui.root.factions import look_of
from tui.root.landmarks.looks import ALOFT, LOOKS
from tui.root.places import CLOSED, MORE, Contents
from tui.root.plan import WATER
from tui.widgets.board import CHANGED, Board
from tui.widgets.picture import HEAVY, THIN, Picture, PictureWidget
from tui.widgets.text import Part, first_fit, joined, line

_HEAVY_TEES = str.maketrans("├┤┬┴", "┠┨┯┷")
_WORD, _SHORT, _SIGN = range(3)
"""A piece's spellings, as `PieceLook` lists them."""
_MORE = line((MORE, "bold"))
_FREE = "□", "$muted"
_RULER_WIDTH = len("▲M")


class Highlight(NamedTuple):
    sign: tuple[str, str] | None = None
    is_heavy: bool = False
    is_faded: bool = False
    has_changed: bool = False


class Clearing(PictureWidget):
    """At its smallest, slots lie on the upper edge and tokens on the lower. With more rows they
    move inside and are named, and warriors stand as a row of pieces. A crowd sends them back to
    the edges. A landmark is always on the lower one."""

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

    def subject(self) -> Hashable:
        return self._shown and (self.number, *self._shown[:2], *self._shown[2].items())

    def draw(self, picture: Picture) -> None:
        if self._shown is None:
            return
        contents, width, height = self._shown[0], picture.width, picture.height
        rows = _roomy_rows(contents, width - 2, height - 2) if height > 3 else None
        self._draw_frame(picture, *self._shown, is_roomy=rows is not None)
        for y in range(1, height - 1) if contents.closed else ():
            picture.put(1, y, (CLOSED * (width - 2), "$red"))
        corner = 1
        if rows is None:
            picture.end_at(width - 1, 0, joined("", _slots(contents, _SIGN)))
            rows, foot, corner = _tight_rows(contents, width, height - 2)
            picture.put(corner, height - 1, foot)
        elif contents.landmarks:
            names = (joined(" ", _landmarks(contents, form)) for form in (_WORD, _SHORT, _SIGN))
            picture.put(corner, height - 1, first_fit(width - 2 - _RULER_WIDTH, *names))
        for y, row in enumerate(rows, 1 + (height - 2 - len(rows)) // 2):
            has_margin = contents.closed and 0 < row.cell_length <= width - 6
            picture.centre(width // 2, y, line(" ", row, " ") if has_margin else row)
        if ruler := contents.ruler:
            mark = ("▲", styles.colour(ruler)), styles.initial(ruler)
            picture.end_at(width - corner, height - 1, *mark)

    def _draw_frame(
        self,
        picture: Picture,
        contents: Contents,
        highlight: Highlight,
        tees: Mapping[Spot, str],
        *,
        is_roomy: bool,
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
        number, slots = f"{self.number} ", joined("", _slots(contents, _SIGN))
        room = picture.width - 2 - len(number) - (0 if is_roomy else slots.cell_length + 1)
        suit = first_fit(room, *styles.suit_tags(contents.suit)[not is_roomy :]).stylize(lit)
        is_full = not is_roomy and line(number, suit, slots).cell_length >= picture.width - 2
        if is_full and contents.buildings:
            number = number.rstrip()  # a suit that touched the buildings would read as one word
        picture.put(1, 0, (number, lit), suit)
        if sign:
            picture.put(0, 0, sign)
        if has_changed:
            picture.put(picture.width - 1, 0, CHANGED)


def _roomy_rows(contents: Contents, width: int, height: int) -> list[Content] | None:
    """Slots, tokens and warriors, each on rows of their own as far as the height allows."""
    slots, tokens = (
        [joined(" ", kind(contents, form)) for form in (_WORD, _SHORT, _SIGN)]
        for kind in (_slots, _tokens)
    )
    apart = [first_fit(width, *slots), first_fit(width, *tokens)]
    apart = apart if tokens[0] or len(contents.forces) < height - 1 else apart[:1]
    pairs = ((_WORD, _SIGN), (_SHORT, _SIGN), (_SIGN, _SIGN))
    shared = first_fit(width, *(joined(" ", filter(None, (slots[a], tokens[b]))) for a, b in pairs))
    for head in [apart, [shared]] if height > 2 else [[shared]]:
        for ranks in _formations(contents, width, height - len(head)):
            if all(row.cell_length <= width for row in head + ranks):
                return head + ranks
    return None


def _formations(contents: Contents, width: int, height: int) -> Iterator[list[Content]]:
    """Ways to stand the warriors on so many rows, from the handsomest. Some are too wide."""
    if len(contents.forces) <= height:
        yield [_rank(seat, count, width) for seat, count in contents.forces]
        return
    for with_pieces in (True, False):
        forces = _forces(contents, with_pieces=with_pieces)
        yield [joined(" ", row) for row in _shared_out(forces, height)]


def _tight_rows(contents: Contents, width: int, height: int) -> tuple[list[Content], Content, int]:
    """The rows inside, the lower edge, and the cells left to each of its corners.

    A count is never cut, since `M1` for `M12` would be believed. Warriors that do not fit inside
    join the tokens, then cover the sides, then the corners. What is still over gives way to `…`.
    """
    forces = _forces(contents, with_pieces=False)
    tokens = [*_landmarks(contents, _SIGN), *_tokens(contents, _SIGN)]
    more: list[Content] = []
    while True:
        for side, corner in ((1, 1), (0, 1), (0, 0)):
            inside, edge = width - 2 * side, width - 2 * corner
            edge -= _RULER_WIDTH if contents.ruler else 0
            rows, over = _packed(forces, inside, height)
            foot = _squeezed(tokens + over + more, edge)
            if foot.cell_length <= edge:
                if contents.landmarks and not more:
                    named = [*_landmarks(contents, _SHORT), *tokens[len(contents.landmarks) :]]
                    foot = first_fit(edge, joined(" ", named + over), foot)
                return [_squeezed(row, inside) for row in rows], foot, corner
        more = [_MORE]
        if tokens:
            tokens.pop()
        else:
            forces.pop()


def _shared_out(parts: list[Content], height: int) -> list[list[Content]]:
    abreast = ceil(len(parts) / height) or 1
    return [parts[at : at + abreast] for at in range(0, len(parts), abreast)]


def _packed(
    parts: list[Content], width: int, height: int
) -> tuple[list[list[Content]], list[Content]]:
    """Even rows if they fit, or else each in the first with room. Also returns those left over."""
    rows = _shared_out(parts, height)
    if all(line(*row).cell_length <= width for row in rows):
        return rows, []
    rows = [[] for _ in range(height)]
    over: list[Content] = []
    for part in parts:
        next((row for row in rows if line(*row, part).cell_length <= width), over).append(part)
    return rows, over


def _rank(seat: Seat, count: int, width: int) -> Content:
    """One faction's warriors, on a row of their own."""
    colour = styles.colour(seat)
    if not count:
        return styles.name_within(width, seat, "bold")
    return first_fit(
        width,
        line(styles.name(seat, "bold"), (f" {count} {'● ' * count}".rstrip(), colour)),
        line(styles.initial(seat, count), (f" {'●' * count}", colour)),
        styles.initial(seat, count),
    )


def _squeezed(parts: list[Content], width: int) -> Content:
    return first_fit(width, joined(" ", parts), joined("", parts))


def _forces(contents: Contents, *, with_pieces: bool) -> list[Content]:
    """Each faction's letter and count. All have pieces or none, lest the fewest look the most."""
    return [
        line(styles.initial(seat, n or ""), ("●" * n * with_pieces, styles.colour(seat)))
        for seat, n in contents.forces
    ]


def _slots(contents: Contents, form: int) -> Iterator[Part]:
    aloft, has_treetop = contents.aloft, "treetop" in contents.landmarks
    for seat, building in without(contents.buildings, aloft) if aloft else contents.buildings:
        yield _building(seat, building, form)
    if contents.closed:
        yield CLOSED if form == _SIGN else contents.closed, "bold $red"
    else:
        yield from [_FREE] * (contents.free_slots - (has_treetop and not aloft))
    if aloft or (has_treetop and not contents.closed):
        yield line((ALOFT, "bold $gold"), _building(*aloft, form) if aloft else _FREE)
    if count := contents.ruin_items:
        yield f"#{count if count > 1 else ''}{' ruin' * (form == _WORD)}", "$muted"


def _building(seat: Seat, piece: str, form: int) -> Part:
    return look_of(seat).pieces[piece][form], f"bold reverse {styles.colour(seat)}"


def _landmarks(contents: Contents, form: int) -> Iterator[Content]:
    return (line((LOOKS[name].spellings[form], "bold $gold")) for name in contents.landmarks)


def _tokens(contents: Contents, form: int) -> Iterator[Content]:
    for seat, token, count in contents.tokens:
        spelling = token[form]
        times = f"×{count}" if count > 1 and "{}" not in spelling else ""
        yield line((spelling.format(count) + times, styles.colour(seat)))
