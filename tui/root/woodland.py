"""Drawing the map: paths, forests, and a frame for each clearing with all that is in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from engine.root.effects import pieces
from engine.root.factions.vagabond.board import Vagabond
from engine.root.maps import CLEARINGS
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.canvas import HEAVY, THIN, Canvas
from tui.picker import Spot
from tui.root import inks
from tui.root.layouts import FIRST, LAST, LAYOUTS, Layout
from tui.root.report import pieces_in
from tui.text import Line, Span, joined, length

Place: TypeAlias = int | str
"""A clearing or a forest."""

SMALL, LARGE = (12, 3), (17, 4)

_JOINTS = {"ew": "─", "ns": "│", "es": "╭", "sw": "╮", "en": "╰", "nw": "╯"}
_BOLD_JOINTS = str.maketrans("─│╭╮╰╯", "━┃┏┓┗┛")
_SIDES = {(1, 0): "e", (-1, 0): "w", (0, 1): "s", (0, -1): "n"}


@dataclass(frozen=True)
class Marks:
    cursor: Place | None = None
    picked: Collection[Place] = ()
    targets: Collection[Place] = ()
    changed: Collection[Place] = ()

    def sign(self, place: Place) -> Span | None:
        if place == self.cursor:
            return ("▸", "bold")
        if place in self.picked:
            return ("+", "bold")
        return ("○", "bold") if place in self.targets else None


class Plan:
    """A layout stretched to fill an area."""

    def __init__(self, layout: Layout, width: int, height: int) -> None:
        self.large = width >= 78 and height >= 24
        self.box = box_width, box_height = LARGE if self.large else SMALL
        self._stretch = (
            min(width - box_width, 6 * box_width) / (LAST[0] - FIRST[0]),
            min(height - box_height, 8 * box_height) / (LAST[1] - FIRST[1]),
        )
        right, bottom = self._stretched(LAST)
        self.size = right + box_width - box_width // 2, bottom + box_height - 1
        self.spots: dict[Place, Spot] = {}
        for places in (layout.clearings, layout.forests):
            self.spots |= {place: self._stretched(spot) for place, spot in places.items()}
        self.paths = {ends: self._route(ends, bends) for ends, bends in layout.paths.items()}
        self.rivers = [spot for ends in layout.rivers for spot in self._route(ends, ())]

    def _stretched(self, spot: Spot) -> Spot:
        across, down = self._stretch
        x, y = round((spot[0] - FIRST[0]) * across), round((spot[1] - FIRST[1]) * down)
        return x + self.box[0] // 2, y + 1

    def corner(self, clearing: int) -> Spot:
        x, y = self.spots[clearing]
        return x - self.box[0] // 2, y - 1

    def _route(self, ends: tuple[int, int], bends: tuple[Spot, ...]) -> dict[Spot, str]:
        """The glyph for each cell of a path that lies outside its two clearings."""
        corners = [self.spots[ends[0]], *map(self._stretched, bends), self.spots[ends[1]]]
        cells = [corners[0]]
        for x, y in corners[1:]:
            while cells[-1] != (x, y):
                at_x, at_y = cells[-1]
                cells.append((at_x + (x > at_x) - (x < at_x), at_y + (y > at_y) - (y < at_y)))
        glyphs = {}
        for (before, (x, y)), after in zip(pairwise(cells), cells[2:], strict=False):
            if not any(self._covers(end, x, y) for end in ends):
                sides = sorted(_SIDES[other[0] - x, other[1] - y] for other in (before, after))
                glyphs[x, y] = _JOINTS["".join(sides)]
        return glyphs

    def _covers(self, clearing: int, x: int, y: int) -> bool:
        left, top = self.corner(clearing)
        return 0 <= x - left < self.box[0] and 0 <= y - top < self.box[1]


@lru_cache(8)
def plan_for(name: str, width: int, height: int) -> Plan:
    return Plan(LAYOUTS[name], width, height)


def draw_map(canvas: Canvas, known: State, marks: Marks) -> Plan:
    plan = plan_for(known.map.name, canvas.width, canvas.height)
    canvas = canvas.middle(*plan.size)
    for x, y in plan.rivers:
        canvas.put(x, y, ("≈", "blue"))
    for ends, glyphs in plan.paths.items():
        lit = all(end == marks.cursor or end in marks.picked for end in ends)
        for (x, y), glyph in glyphs.items():
            canvas.put(x, y, (glyph.translate(_BOLD_JOINTS), "bold") if lit else (glyph, "bark"))
    for forest in known.map.forests:
        _draw_forest(canvas, plan, known, forest, marks)
    for clearing in CLEARINGS:
        _draw_clearing(canvas.area(*plan.corner(clearing), *plan.box), known, clearing, marks)
    return plan


def _draw_forest(canvas: Canvas, plan: Plan, known: State, forest: str, marks: Marks) -> None:
    players = known.players.values()
    pawns = [it.seat for it in players if isinstance(it, Vagabond) and it.forest == forest]
    trees: Span = ("♣♣" if plan.large else "♣", "moss")
    middle = inks.initial(pawns[0]) if pawns else marks.sign(forest) or ("♣", "moss")
    line = [trees, middle, trees]
    if forest == marks.cursor:
        line = [("▸" + trees[0] + "◂" if not plan.large else "▸♣♣♣◂", "green reverse bold")]
    x, y = plan.spots[forest]
    canvas.put(x - length(line) // 2, y, *line)


def _draw_clearing(box: Canvas, known: State, clearing: int, marks: Marks) -> None:
    large, ruler, suit = box.height > SMALL[1], known.rulers[clearing], known.suits[clearing]
    sign = marks.sign(clearing)
    chosen = clearing == marks.cursor or clearing in marks.picked
    edge = "faint" if marks.targets and not sign else inks.FACTION[ruler] if ruler else "muted"
    inside = box.frame(edge + " bold" * chosen, HEAVY if chosen else THIN)
    lit = " reverse" * (clearing == marks.cursor)
    title = suit if large else suit[:3]
    box.put(1, 0, (f"{clearing} ", "bold" + lit), (title, inks.SUITS[suit] + " bold" + lit))
    if sign:
        box.put(0, 0, sign)
    if clearing in marks.changed:
        box.right(0, ("•", "teal bold"))
    slots = list(_slots(known, clearing, large=large))
    if large:
        inside.centre(
            0, *(span for slot in slots for span in (("[", "faint"), slot, ("]", "faint")))
        )
    else:
        box.put(box.width - 1 - len(slots), 0, *slots)
    forces = [
        [inks.initial(it.seat, it.warriors[clearing] or "")] for it in _forces(known, clearing)
    ]
    inside.centre(inside.height - 1, *_squeezed(forces, inside.width))
    tokens = _squeezed(list(_tokens(known, clearing, large=large)), box.width - 4)
    box.put(1, box.height - 1, *tokens)
    if ruler:
        box.put(box.width - 3, box.height - 1, ("▲", inks.FACTION[ruler]), inks.initial(ruler))


def _squeezed(parts: list[list[Span]], width: int) -> Line:
    spaced = joined(" ", parts)
    return spaced if length(spaced) <= width else joined("", parts)


def _forces(known: State, clearing: int) -> Iterator[Player]:
    return (player for player in known.players.values() if player.fighters() >> clearing & 1)


def _slots(known: State, clearing: int, *, large: bool) -> Iterator[Span]:
    width = 3 if large else 1
    for player in known.players.values():
        for piece in player.pieces_in(clearing):
            if player.stocks[piece].is_building:
                yield (inks.PIECES[piece][large], f"{inks.FACTION[player.seat]} bold reverse")
    yield from [((" " if large else "□") * width, "muted")] * known.free_slots[clearing]
    if known.ruins >> clearing & 1:
        yield ("#" * width, "muted")


def _tokens(known: State, clearing: int, *, large: bool) -> Iterator[list[Span]]:
    for player in known.players.values():
        for piece, sites in player.sites.items():
            stock = player.stocks[piece]
            if not stock.is_building and (count := sites.count(clearing)):
                number = count if piece == "wood" else ""
                yield [(f"{inks.PIECES[piece][large]}{number}", inks.FACTION[player.seat])]


def spelt_out(known: State, place: Place) -> list[Line]:
    """All that is in a clearing or forest, in words."""
    if isinstance(place, str):
        between = ", ".join(map(str, known.map.forests[place].clearings))
        return [[("A forest", "green bold")], [f"between {between}"]]
    ruler = known.rulers[place]
    lines: list[Line] = [[(f"Clearing {place}, ", "bold"), inks.suit_name(known.suits[place])]]
    lines.append([inks.name(ruler), " rules"] if ruler else [("Nobody rules", "muted")])
    ruin = ", a ruin" * (known.ruins >> place & 1)
    lines.append([(counted(known.free_slots[place], "free slot") + ruin, "muted")])
    for seat, player in known.players.items():
        if here := pieces_in(player, place):
            said = (pieces(count, piece) for piece, count in here.items())
            lines.append([inks.initial(seat), " ", ", ".join(said)])
    return lines
