"""The ring of trees, with the Maiden on her clock hand and any pattern drawn across it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, ceil, cos, hypot, pi, sin
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from engine.maiden.game import View
from engine.maiden.ring import BLOOMING, HOURS, Tree
from tui.maiden.dial import Dial, Point, points_between
from tui.maiden.signs import COLOURS, signed
from tui.picker import Spot
from tui.widgets.board import CHANGED, Board, Marks
from tui.widgets.picture import HEAVY, THIN, Picture, PictureWidget
from tui.widgets.text import Part

_MAIDEN = (
    "..hhh..",
    ".hhhhh.",
    ".hfffh.",
    ".hfffh.",
    "..ddd..",
    ".ddddd.",
    "f.ddd.f",
    "..ddd..",
    ".ddddd.",
    "ddddddd",
)
_MAIDEN_COLOURS = {"h": "$gold", "f": "", "d": ".clock--maiden"}

# A framed crown's trunk for each way that it can point: its cells from the crown's middle, as
# they are when it points down or to the right.
_TRUNKS = {
    (0, 1): ((0, 2, "█"),),
    (1, 0): ((5, 0, "┝"), (6, 0, "█"), (7, 0, "█")),
    (1, 1): ((5, 1, "▄"), (5, 2, "▀"), (6, 2, "█"), (7, 2, "▄")),
    (2, 1): ((5, 1, "▀"), (6, 1, "█"), (7, 1, "▄"), (8, 1, "▄")),
}
_MIRRORED_ACROSS = str.maketrans("┝", "┥")
_MIRRORED_DOWN = str.maketrans("▀▄", "▄▀")


class Link(NamedTuple):
    """A line between two trees, with a word for why."""

    one: int
    other: int
    word: str
    style: str


@dataclass(frozen=True)
class Planted:
    """A tree as it is to be drawn."""

    hour: int
    tree: Tree | None
    is_blocked: bool = False
    is_faded: bool = False
    """Whether it is out of reach of the choice in hand."""

    @property
    def is_rotated(self) -> bool:
        return self.tree is not None and self.tree.steps != BLOOMING

    @property
    def colour(self) -> str:
        return COLOURS[self.tree.colour] if self.tree else "$faint"


def trunk_cells(dial: Dial, planted: Planted) -> list[tuple[int, int, str]]:
    """A framed crown's trunk points to the centre when blooming, and away once rotated."""
    if planted.tree is None:
        return []
    hour, way = planted.hour % 12, 1 if planted.is_rotated else -1
    across, down = way * (1 if hour < 6 else -1), way * (1 if 3 < hour < 9 else -1)
    shape = {0: (0, 1), 1: (1, 1), 2: (2, 1), 3: (1, 0)}[min(hour % 6, 6 - hour % 6)]
    x, y = dial.crown(planted.hour, is_rotated=planted.is_rotated)
    cells = []
    for dx, dy, glyph in _TRUNKS[shape]:
        glyph = glyph.translate(_MIRRORED_ACROSS) if across < 0 else glyph
        glyph = glyph.translate(_MIRRORED_DOWN) if down < 0 else glyph
        cells.append((x + across * dx, y + down * dy, glyph))
    return cells


class TreeCard(PictureWidget):
    """The words on one tree's crown: its hour, colour, object and steps to go."""

    def __init__(self, hour: int) -> None:
        super().__init__()
        self.hour = hour
        self._shown: tuple[Dial, Planted, Marks] | None = None

    def show(self, dial: Dial, planted: Planted, marks: Marks) -> None:
        hour = frozenset([self.hour])
        own = Marks(
            self.hour if marks.cursor == self.hour else None,
            *(hour.intersection(it) for it in (marks.picked, marks.targets, marks.changed)),
        )
        if (dial, planted, own) != self._shown:
            self._shown = dial, planted, own
            region = dial.label(self.hour, is_rotated=planted.is_rotated)
            self.styles.offset, self.styles.width = region.offset, region.width
            self.redraw()

    def on_click(self) -> None:
        self.post_message(Board.Clicked(self.hour))

    def subject(self) -> Hashable:
        return self._shown

    def draw(self, picture: Picture) -> None:
        if self._shown and self._shown[0].is_pictured:
            self._draw_on_crown(picture, *self._shown[1:])
        elif self._shown:
            self._draw_framed(picture, *self._shown)

    def _draw_framed(self, picture: Picture, dial: Dial, planted: Planted, marks: Marks) -> None:
        hour, tree, middle = self.hour, planted.tree, picture.width // 2
        edge = "$faint" if planted.is_faded else planted.colour
        is_lit = marks.is_lit(hour)
        frame = Region(0, 0, picture.width, 3)
        picture.frame(frame, "bold" if is_lit else edge, HEAVY if is_lit else THIN)
        corner = dial.label(hour, is_rotated=planted.is_rotated)
        joints = [(x - corner.x, y - corner.y, it) for x, y, it in trunk_cells(dial, planted)]
        title = f"{hour} {tree.colour}" if tree else f"{hour}"
        lit = " reverse" * (hour == marks.cursor)
        picture.put(1, 0, (title, f"bold {planted.colour}{lit}"))
        if tree:
            name = (signed(tree.object), "$faint" if planted.is_blocked else "")
            picture.put(1, 1, name)
            picture.end_at(picture.width - 1, 1, ("✿" * tree.steps, planted.colour))
        else:
            picture.centre(middle, 1, ("dormant", "$faint"))
        blocked = ("× blocked", "$muted") if planted.is_blocked else ""
        picture.centre(middle, 2, marks.sign(hour) or blocked)
        if marks.changed:
            picture.put(0, 2, CHANGED)
        for x, y, glyph in joints:
            picture.put(x, y, (glyph, ".clock--trunk"))

    def _draw_on_crown(self, picture: Picture, planted: Planted, marks: Marks) -> None:
        """A dark band marks the cursor and picked trees, so that they show without colour."""
        hour, tree = self.hour, planted.tree
        is_solid = tree and not planted.is_faded
        style = f"bold {planted.colour}" + " reverse" * bool(is_solid)
        sign, _ = marks.sign(hour) or ("×" if planted.is_blocked else " ", "")
        closing = "◂" if sign == "▸" else "•" if marks.changed else " "
        rows = [f"{sign} {hour} {closing}", "dormant", ""]
        if tree:
            rows[1:] = f"{tree.colour} {'✿' * tree.steps}", signed(tree.object)
        for y, row in enumerate(rows):
            lit = y == 0 and marks.is_lit(hour)
            picture.put(0, y, (row.center(picture.width), "bold" if lit else style))


class ClockFace(PictureWidget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"clock--trunk", "clock--hand", "clock--maiden"}

    def __init__(self) -> None:
        super().__init__()
        self.cards = {hour: TreeCard(hour) for hour in HOURS}
        self._view: View | None = None
        self._marks = Marks()
        self._links: Sequence[Link] = ()
        self._note: Sequence[Part] = ()
        self._drawn_from: object = None

    @property
    def dial(self) -> Dial:
        return Dial(max(55, self.size.width), max(19, self.size.height))

    def compose(self) -> ComposeResult:
        yield from self.cards.values()

    def show(self, view: View, marks: Marks, links: Sequence[Link], note: Sequence[Part]) -> None:
        """The note stands in the middle of the ring while no link crosses it."""
        self._view, self._marks, self._links, self._note = view, marks, links, note
        dial, trees = self.dial, self._trees()
        for planted in trees:
            self.cards[planted.hour].show(dial, planted, marks)
        if (drawn_from := (view, trees, links, note)) != self._drawn_from:
            self._drawn_from = drawn_from
            self.redraw()

    def on_resize(self) -> None:
        if self._view:
            self.show(self._view, self._marks, self._links, self._note)

    def spots(self) -> dict[int, Spot]:
        dial = self.dial
        return {hour: dial.crown(hour, is_rotated=False) for hour in (12, *HOURS)}

    def _trees(self) -> list[Planted]:
        view, marks, trees = self._view, self._marks, []
        for hour, tree in zip(HOURS, view.ring if view else (), strict=False):
            is_blocked = bool(view and tree and tree.object == view.blocked)
            is_out = bool(marks.targets) and hour not in (*marks.targets, *marks.picked)
            trees.append(Planted(hour, tree, is_blocked, is_blocked or is_out))
        return trees

    def draw(self, picture: Picture) -> None:
        if self._view is None:
            return
        dial = self.dial
        for planted in self._trees():
            if dial.is_pictured:
                _draw_tree(picture, dial, planted)
            else:
                for x, y, glyph in trunk_cells(dial, planted):
                    picture.put(x, y, (glyph, ".clock--trunk"))
        _draw_maiden(picture, dial, self._view.maiden)
        for link in self._links:
            _draw_link(picture, dial, link)
        for link in self._links:
            (x1, y1), (x2, y2) = dial.inner(link.one), dial.inner(link.other)
            word = (f" {link.word} ", f"bold {link.style}")
            picture.centre(round((x1 + x2) / 2), int((y1 + y2) / 4), word)
        if not self._links:
            _draw_note(picture, dial, self._note, is_above=3 < self._view.maiden < 9)


def _draw_tree(picture: Picture, dial: Dial, planted: Planted) -> None:
    """A crown on a trunk that widens to its roots. Of a dormant tree only a ring is left."""
    radius, (x, row) = dial.crown_radius, dial.crown(planted.hour, is_rotated=planted.is_rotated)
    y = 2 * row + 0.5
    angle = atan2(dial.centre[1] - y, dial.centre[0] - x) + pi * planted.is_rotated
    length = radius * (2.05 + 0.3 * abs(cos(angle)))
    reach, leaves = ceil(length) + 1, []
    for dot_y in range(2 * row - reach, 2 * row + reach + 2):
        for dot_x in range(x - reach, x + reach + 1):
            dx, dy = dot_x - x, dot_y - y
            along = dx * cos(angle) + dy * sin(angle)
            aside = abs(dx * sin(angle) - dy * cos(angle))
            depth = radius - hypot(dx / 1.25, dy)
            if depth >= 0:
                leaves += [(dot_x, dot_y)] * (planted.tree is not None or depth < 1)
            elif planted.tree and 0 < along <= length and aside <= radius * (0.17 + along / 150):
                picture.dot(dot_x, dot_y, ".clock--trunk")
    for dot_x, dot_y in leaves:
        if planted.tree and planted.is_faded:
            picture.put(dot_x, dot_y // 2, ("░", planted.colour))
        else:
            picture.dot(dot_x, dot_y, planted.colour)


def _draw_maiden(picture: Picture, dial: Dial, hour: int) -> None:
    """She stands at the tip of the clock's one hand."""
    (x, y), (far_x, far_y) = dial.centre, dial.inner(hour)
    share = 0.72 if dial.is_pictured else 0.8
    tip: Point = x + (far_x - x) * share, y + (far_y - y) * share
    if dial.is_pictured:
        for dot in points_between((x, y), tip):
            picture.dot(*dot, ".clock--hand")
        top = 2 * round((tip[1] - len(_MAIDEN) / 2) / 2)
        picture.sprite(round(tip[0]) - 3, top, _MAIDEN, _MAIDEN_COLOURS)
    else:
        slope = "╱" if (far_x > x) == (far_y < y) else "╲"
        cells = points_between((x, y // 2), (tip[0], tip[1] // 2))
        for (column, row), (_, next_row) in pairwise(cells):
            glyph = "─" if row == next_row else slope if hour % 6 else "│"
            picture.put(column, row, (glyph, ".clock--hand"))
        column, row = cells[-1]
        picture.put(column, row, ("☻", "$gold"))
        picture.put(column - 1, row + 1, ("╱█╲", ".clock--maiden"))
    picture.put(int(x), int(y // 2), ("◉", ".clock--hand"))


def _draw_note(picture: Picture, dial: Dial, note: Sequence[Part], *, is_above: bool) -> None:
    """On the side of the centre where the Maiden is not."""
    (x, y), gap = dial.centre, 3 if dial.is_pictured else 1
    top = int(y // 2) + (1 - gap - len(note) if is_above else gap + (not dial.is_pictured))
    for row, words in enumerate(note, top):
        picture.centre(int(x), row, words)


def _draw_link(picture: Picture, dial: Dial, link: Link) -> None:
    start, end = dial.inner(link.one), dial.inner(link.other)
    if dial.is_pictured:
        for dot in points_between(start, end):
            picture.dot(*dot, link.style)
        return
    # A level line takes every other column, so that it is no denser than an upright one.
    steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1])) / 2))
    for step in range(steps + 1):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        picture.put(round(x), int(y // 2), ("•", f"bold {link.style}"))
