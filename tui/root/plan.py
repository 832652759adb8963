"""A map's layout fitted to an area: the cells of each clearing, path, river and forest."""

import tomllib
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import chain, pairwise
from math import ceil

from msgspec import Struct, convert
from textual.geometry import Region

from engine.root.model.effects import Place
from tui.picker import Spot
from tui.root.floods import JOINTS, Floods, across_floods

SMALLEST = (56, 17)
WATER = "≈"
_SMALLEST_CLEARING = (12, 3)
_MOST_SCALE = (2.8, 2.4)
_SIDES = {(1, 0): "e", (-1, 0): "w", (0, 1): "s", (0, -1): "n"}
_TEES = {"e": "├", "w": "┤", "s": "┬", "n": "┴"}


class Layout(Struct, frozen=True):
    """See layouts.toml."""

    clearings: dict[int, Spot]
    forests: dict[str, Spot]
    paths: dict[str, list[Spot]]
    rivers: dict[str, list[Spot]]
    rivers_part_forests: bool = False
    shore: list[tuple[float, float]] = []
    raised: list[str] = []
    open_beneath: list[str] = []
    captions: dict[str, Spot] = {}
    aims: dict[int, Spot] = {}


@cache
def layouts() -> dict[str, Layout]:
    text = files(__package__).joinpath("layouts.toml").read_text("utf-8")
    return convert(tomllib.loads(text), dict[str, Layout], str_keys=True)


class Plan:
    """The drawing is scaled to fill the area, and centred in it."""

    def __init__(
        self, layout: Layout, width: int, height: int, *, uses_rivers: bool, floods: Floods
    ) -> None:
        self.size = max(width, SMALLEST[0]), max(height, SMALLEST[1])
        self._scale = [min(self.size[it] / SMALLEST[it], _MOST_SCALE[it]) for it in (0, 1)]
        self.is_wide = self._scale[0] >= 1.5
        self.spots: dict[Place, Spot] = {}
        for places in (layout.clearings, layout.aims, layout.forests):
            self.spots |= {place: self._scaled(spot) for place, spot in places.items()}
        self.boxes = {number: self._box(spot) for number, spot in layout.clearings.items()}
        self._tops = {layout.clearings[it][1] - 1: box.y for it, box in self.boxes.items()}
        """Where the top row of each frame in the smallest drawing has come to lie."""
        self._frames = {
            (x, y): number
            for number, box in self.boxes.items()
            for x in box.column_range
            for y in box.line_range
        }
        self.floods = {it: self.boxes.pop(it) for it, _ in floods}
        for number in self.floods:
            del self.spots[number]
        printed = {_ends(it): self._route(layout, it, via) for it, via in layout.paths.items()}
        routes, lost = across_floods(printed, floods)
        self.paths = {ends: self._glyphs(route) for ends, route in routes.items()}
        self.washed_out = {cell: it for way in lost for cell, it in self._glyphs(way).items()}
        """What is left of the paths that end in a flood."""
        self.raised = [*map(_ends, layout.raised)]
        self.captions = {word: self._scaled(spot) for word, spot in layout.captions.items()}
        rivers = layout.rivers if uses_rivers or layout.rivers_part_forests else {}
        courses = {
            _ends(it): self._route(layout, it, bends)
            for it, bends in rivers.items()
            if self.floods.keys().isdisjoint(_ends(it))
        }
        self.rivers = {ends: self._widen(course) for ends, course in courses.items()}
        self.lake = self._fill(layout.shore)
        self.water = self.lake.union(*self.rivers.values())
        self.bridges = {it for path in self.paths.values() for it in path if it in self.water}
        self.tees: dict[int, dict[Spot, str]] = {clearing: {} for clearing in self.boxes}
        """Where paths, and rivers that can be travelled, meet each frame, from its corner."""
        for route in routes.values():
            self._join(route)
            self._join(route[::-1])
        self._mouths: dict[int, tuple[Spot, Spot]] = {}
        for course in courses.values() if uses_rivers or self.lake else ():
            for way in (course, course[::-1]):
                self._mouths[self._frames[way[0]]] = self._join(way, WATER)
        spans = [printed.pop(_ends(it)) for it in layout.open_beneath]
        self._walls = {*self._frames, *chain(*printed.values())}
        words = self.captions.items()
        self.fixtures = {
            *chain(*spans),
            *((x + n, y) for it, (x, y) in words for n in range(len(it))),
        }
        """Cells in a forest where nothing else can be drawn."""
        if layout.rivers_part_forests:
            self._walls |= self.water
        self._banks = {(x + dx, y) for x, y in self.water for dx in range(-2, 3)}
        self._forests = layout.forests

    @cached_property
    def trees(self) -> dict[str, list[Spot]]:
        is_roomy = self._scale[1] > 1.3
        return {it: self._plant(it) if is_roomy else [] for it in self._forests}

    def _edge(self, axis: int, cell: float) -> float:
        """Where an edge between two cells of the smallest drawing comes to lie."""
        margin = int(self.size[axis] - SMALLEST[axis] * self._scale[axis] + 0.001) // 2
        return margin + cell * self._scale[axis]

    def _scaled(self, spot: Spot) -> Spot:
        return int(self._edge(0, spot[0] + 0.5)), int(self._edge(1, spot[1] + 0.5))

    def _box(self, middle: Spot) -> Region:
        width, height = (int(_SMALLEST_CLEARING[it] * self._scale[it]) for it in (0, 1))
        left, top = self._edge(0, middle[0] - 6), self._edge(1, middle[1] - 1)
        highest = self._scaled(middle)[1] - height + 2  # paths meet a side, and never a corner
        return Region(ceil(left - 0.5), max(ceil(top - 0.5), highest), width, height)

    def ground(self, forest: str) -> set[Spot]:
        """The cells that paths, clearings and parting rivers shut in with a forest's middle."""
        found, edge = set(), [self.spots[forest]]
        while edge:
            x, y = cell = edge.pop()
            on_map = 0 <= x < self.size[0] and 0 <= y < self.size[1]
            if on_map and cell not in found and cell not in self._walls:
                found.add(cell)
                edge += [(x + dx, y + dy) for dx, dy in _SIDES]
        return found

    def _plant(self, forest: str) -> list[Spot]:
        """A thin, staggered scatter that keeps off the verges, banks and the forest's own sign."""
        ground, (middle, row) = self.ground(forest), self.spots[forest]
        return [
            (x, y)
            for x, y in sorted(ground)
            if (x + 4 * y + y * y // 3) % 9 == 0
            and {(x - 2, y), (x + 2, y)} <= ground
            and (x, y) not in self._banks
            and self.fixtures.isdisjoint({(x - 1, y), (x, y), (x + 1, y)})
            and (y != row or abs(x - middle) > 3)
        ]

    def _route(self, layout: Layout, name: str, bends: list[Spot]) -> list[Spot]:
        """Every cell from one middle to the other. A slant leans east, off the corner it passes."""
        start, end = (self._scaled(layout.clearings[it]) for it in _ends(name))
        cells = [start]
        for x, y in (*map(self._bend, bends), end):
            from_x, from_y = cells[-1]
            steps = max(abs(x - from_x), abs(y - from_y))
            cells += [
                (from_x + ceil((x - from_x) * n / steps), from_y + round((y - from_y) * n / steps))
                for n in range(1, steps + 1)
            ]
        return cells

    def _bend(self, spot: Spot) -> Spot:
        """One that is level with a frame stays so."""
        x, y = self._scaled(spot)
        return x, max(y, self._tops.get(spot[1], y))

    def _widen(self, course: list[Spot]) -> set[Spot]:
        """A river's cells. With room it is two wide, or an upright stretch would look dotted."""
        river = set(course).difference(self._frames)
        if self.is_wide:
            river |= {(x + 1, y) for x, y in river}.difference(self._frames, *self.paths.values())
        return river

    def _fill(self, shore: list[tuple[float, float]]) -> set[Spot]:
        """The free cells inside an outline: in each row, those between a pair of its crossings."""
        points = [(self._edge(0, x + 0.5), self._edge(1, y + 0.5)) for x, y in shore]
        sides, cells = list(pairwise(points + points[:1])), set()
        for row in range(self.size[1]):
            y = row + 0.5
            cuts = sorted(
                round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
                for (x0, y0), (x1, y1) in sides
                if (y0 <= y) != (y1 <= y)
            )
            for start, stop in zip(cuts[::2], cuts[1::2], strict=True):
                cells |= {(x, row) for x in range(start, stop)}
        return cells.difference(self._frames, *self.paths.values())

    def mooring(self, clearing: int, width: int) -> Spot:
        """Where a sign starts that is to lie on the water, against a clearing's frame."""
        (frame_x, _), (x, y) = self._mouths[clearing]
        return x - (0 if x > frame_x else width - 1 if x < frame_x else width // 2), y

    def _glyphs(self, route: list[Spot]) -> dict[Spot, str]:
        """For the cells that lie outside its two clearings."""
        ends = self._frames[route[0]], self._frames[route[-1]]
        return {
            cell: JOINTS["".join(sorted((_side(cell, before), _side(cell, after))))]
            for before, cell, after in zip(route, route[1:], route[2:], strict=False)
            if self._frames.get(cell) not in ends
        }

    def _join(self, route: list[Spot], glyph: str = "") -> tuple[Spot, Spot]:
        """Note where a route leaves its first clearing: the cell of the frame, and the next."""
        clearing = self._frames[route[0]]
        last, outside = next(it for it in pairwise(route) if self._frames.get(it[1]) != clearing)
        box = self.boxes[clearing]
        self.tees[clearing][last[0] - box.x, last[1] - box.y] = glyph or _TEES[_side(last, outside)]
        return last, outside


def _ends(path: str) -> tuple[int, int]:
    one, other = path.split("-")
    return int(one), int(other)


def _side(cell: Spot, neighbour: Spot) -> str:
    return _SIDES[neighbour[0] - cell[0], neighbour[1] - cell[1]]


@lru_cache(8)
def plan_for(
    name: str, width: int, height: int, *, uses_rivers: bool = False, floods: Floods = ()
) -> Plan:
    return Plan(layouts()[name], width, height, uses_rivers=uses_rivers, floods=floods)
