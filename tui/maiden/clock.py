"""Drawing the ring of trees, and figures across it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import cos, sin, tau

from engine.maiden.patterns import links
from engine.maiden.ring import BLOOMING, HOURS, Object, Ring, Tree
from tui.canvas import HEAVY, THIN, Canvas
from tui.picker import Spot
from tui.text import Ink, Span

INKS: dict[str, Ink] = {"red": "red", "yellow": "gold", "green": "green", "violet": "violet"}

_BLOOMING = (
    "...ccccc...",
    ".ccccccccc.",
    "ccccccccccc",
    ".ccccccccc.",
    ".....b.....",
    ".....b.....",
    ".....b.....",
    "....bbb....",
)
_DORMANT = (
    "..b..b..b..",
    "..b..b.bb..",
    "..bb.b.b...",
    "...bbbbb...",
    *_BLOOMING[4:],
)


@dataclass(frozen=True)
class Marks:
    """Hours to point out."""

    cursor: int | None = None
    picked: Collection[int] = ()
    targets: Collection[int] = ()
    changed: Collection[int] = ()


class Clock:
    """The ring, as large as fits in an area."""

    def __init__(self, canvas: Canvas) -> None:
        self.pictured = canvas.width >= 86 and canvas.height >= 35
        self._size = width, height = (13, 7) if self.pictured else (11, 3)
        down = min((canvas.height - height) // 2, 14 if self.pictured else 10)
        across = min((canvas.width - width) // 2, down * 11 // 4)
        self._radii = across, down
        self.canvas = canvas.middle(2 * across + width, 2 * down + height)

    def spot(self, hour: int, inset: Spot = (0, 0)) -> Spot:
        """The middle of a tree's card, or a point that far inside the ring from it."""
        angle, (across, down) = tau * hour / 12, self._radii
        x = round((across - inset[0]) * sin(angle) * 1.001)
        y = round((down - inset[1]) * cos(angle) * 1.001)  # the nudge keeps halves symmetrical
        return self.canvas.width // 2 + x, self.canvas.height // 2 - y

    def draw_trees(self, ring: Ring, blocked: Object | None, marks: Marks) -> None:
        width, height = self._size
        for hour, tree in zip(HOURS, ring, strict=True):
            x, y = self.spot(hour)
            card = self.canvas.area(x - width // 2, y - height // 2, width, height)
            self._draw_tree(card, hour, tree, bool(tree and tree.object == blocked), marks)

    def draw_maiden(self, hour: int) -> None:
        x, y = self._inside(hour)
        self.canvas.put(x, y, ("♀", "pink bold"))

    def draw_line(self, one: int, other: int, ink: Ink, label: str = "") -> None:
        (x1, y1), (x2, y2) = self._inside(one), self._inside(other)
        dots = max(abs(x2 - x1) // 2, abs(y2 - y1), 1)
        for dot in range(dots + 1):
            x, y = round(x1 + (x2 - x1) * dot / dots), round(y1 + (y2 - y1) * dot / dots)
            self.canvas.put(x, y, ("●" if dot in (0, dots) else "•", ink))
        if label:
            middle = (x1 + x2) // 2 - len(label) // 2 - 1
            self.canvas.put(middle, (y1 + y2) // 2, (f" {label} ", f"{ink} bold"))

    def draw_figure(self, ring: Ring, hours: Sequence[int]) -> None:
        """Each matching side, labelled with what makes it match."""
        for one, other, reason in links(ring, hours):
            self.draw_line(one, other, INKS.get(reason, "teal"), reason)

    def _inside(self, hour: int) -> Spot:
        width, height = self._size
        diagonal = hour % 3 != 0
        return self.spot(hour, (width // 2 + 2 + diagonal * 2, height // 2 + 1 + diagonal))

    def _draw_tree(
        self, card: Canvas, hour: int, tree: Tree | None, blocked: bool, marks: Marks
    ) -> None:
        ink = INKS[tree.colour] if tree else "faint"
        chosen = hour == marks.cursor or hour in marks.picked
        unlit = blocked or (marks.targets and hour not in marks.targets and not chosen)
        face = card.frame(
            "bold" if chosen else "faint" if unlit else ink, HEAVY if chosen else THIN
        )
        title = f"{hour} {tree.colour}" if tree else f"{hour}"
        card.centre(0, (title, ink + " bold" + " reverse" * (hour == marks.cursor)))
        if self.pictured:
            pixels = _DORMANT if not tree else _BLOOMING[:: 1 if tree.steps == BLOOMING else -1]
            face.picture(0, 0, pixels, {"c": ink, "b": "bark" if tree else "faint"})
        if tree:
            petals: Span = (("✿" * tree.steps).ljust(3), ink)
            name = (tree.object.capitalize().ljust(5), "faint" if blocked else "")
            face.centre(face.height - 1, petals, name)
        else:
            face.centre(face.height - 1, ("dormant", "faint"))
        card.centre(card.height - 1, _sign(hour, blocked, marks))


def _sign(hour: int, blocked: bool, marks: Marks) -> Span:
    if blocked:
        return ("× blocked", "muted")
    if hour == marks.cursor:
        return (" ▲ ", "bold")
    if hour in marks.picked:
        return (" + ", "bold")
    if hour in marks.targets:
        return (" ○ • " if hour in marks.changed else " ○ ", "bold")
    return (" • ", "teal") if hour in marks.changed else ""
