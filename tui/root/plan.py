"""A layout fitted to a terminal: the cells of each frame, path and forest."""

from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from tui.picker import Spot
from tui.root.layouts import FIRST, LAST, LAYOUTS, Layout

Place: TypeAlias = int | str
"""A clearing or a forest."""

_SMALL_BOX = (12, 3)
_JOINTS = {"ew": "─", "ns": "│", "es": "╭", "sw": "╮", "en": "╰", "nw": "╯"}
_SIDES = {(1, 0): "e", (-1, 0): "w", (0, 1): "s", (0, -1): "n"}
_TEES = {"e": "├", "w": "┤", "s": "┬", "n": "┴"}


class Plan:
    """A layout stretched to fill an area."""

    def __init__(self, layout: Layout, width: int, height: int) -> None:
        self.large = width >= 76 and height >= 24
        self.box = box_width, box_height = (
            (min(width // 5 + 1, 25), 4) if self.large else _SMALL_BOX
        )
        self._stretch = (
            min(width - box_width, 4.75 * box_width) / (LAST[0] - FIRST[0]),
            min(height - box_height, 8 * box_height) / (LAST[1] - FIRST[1]),
        )
        right, bottom = self._stretched(LAST)
        self.size = right + box_width - box_width // 2, bottom + box_height - 1
        self.spots: dict[Place, Spot] = {}
        for places in (layout.clearings, layout.forests):
            self.spots |= {place: self._stretched(spot) for place, spot in places.items()}
        self._frames = {cell: it for it in layout.clearings for cell in self.cells_of(it)}
        routes = {ends: self._route(ends, bends) for ends, bends in layout.paths.items()}
        self.paths = {ends: self._glyphs(route) for ends, route in routes.items()}
        self.strokes = {ends: _strokes(glyphs) for ends, glyphs in self.paths.items()}
        self.rivers = [it for ends in layout.rivers for it in self._glyphs(self._route(ends, ()))]
        self.tees: dict[int, dict[Spot, str]] = {clearing: {} for clearing in layout.clearings}
        """Where paths meet each frame, from its corner."""
        for route in routes.values():
            self._join(route)
            self._join(route[::-1])
        self._walls = {*self._frames, *self.rivers, *(it for way in routes.values() for it in way)}
        self.trees = {it: self._plant(it) if self.large else [] for it in layout.forests}
        planted = {tree for trees in self.trees.values() for tree in trees}
        self.canopy = [
            "".join("♣" if (x, y) in planted else " " for x in range(self.size[0]))
            for y in range(self.size[1] if planted else 0)
        ]
        """Every tree, a row at a time, which is far quicker to draw."""

    def _stretched(self, spot: Spot) -> Spot:
        across, down = self._stretch
        x, y = round((spot[0] - FIRST[0]) * across), round((spot[1] - FIRST[1]) * down)
        return x + self.box[0] // 2, y + 1

    def corner(self, clearing: int) -> Spot:
        x, y = self.spots[clearing]
        return x - self.box[0] // 2, y - 1

    def cells_of(self, clearing: int) -> list[Spot]:
        left, top = self.corner(clearing)
        return [(left + x, top + y) for x in range(self.box[0]) for y in range(self.box[1])]

    def ground(self, forest: str) -> set[Spot]:
        """The cells that paths, rivers and clearings shut in with a forest's middle."""
        found, edge = set(), [self.spots[forest]]
        while edge:
            x, y = cell = edge.pop()
            on_map = 0 <= x < self.size[0] and 0 <= y < self.size[1]
            if on_map and cell not in found and cell not in self._walls:
                found.add(cell)
                edge += [(x + dx, y + dy) for dx, dy in _SIDES]
        return found

    def _plant(self, forest: str) -> list[Spot]:
        """A staggered scatter that keeps off the verges and the forest's own sign."""
        ground, (middle, row) = self.ground(forest), self.spots[forest]
        return [
            (x, y)
            for x, y in sorted(ground)
            if (x + 2 * y + y * y // 3) % 5 == 0
            and {(x - 2, y), (x + 2, y)} <= ground
            and (y != row or abs(x - middle) > 3)
        ]

    def _route(self, ends: tuple[int, int], bends: tuple[Spot, ...]) -> list[Spot]:
        """Every cell from one middle to the other."""
        cells = [self.spots[ends[0]]]
        for x, y in (*map(self._stretched, bends), self.spots[ends[1]]):
            while cells[-1] != (x, y):
                at_x, at_y = cells[-1]
                cells.append((at_x + (x > at_x) - (x < at_x), at_y + (y > at_y) - (y < at_y)))
        return cells

    def _glyphs(self, route: list[Spot]) -> dict[Spot, str]:
        """For the cells that lie outside its two clearings."""
        ends = self._frames[route[0]], self._frames[route[-1]]
        return {
            cell: _JOINTS["".join(sorted((_side(cell, before), _side(cell, after))))]
            for before, cell, after in zip(route, route[1:], route[2:], strict=False)
            if self._frames.get(cell) not in ends
        }

    def _join(self, route: list[Spot]) -> None:
        """Note where a route leaves its first clearing."""
        clearing = self._frames[route[0]]
        last, outside = next(it for it in pairwise(route) if it[1] not in self._frames)
        left, top = self.corner(clearing)
        self.tees[clearing][last[0] - left, last[1] - top] = _TEES[_side(last, outside)]


def _strokes(glyphs: dict[Spot, str]) -> dict[Spot, str]:
    """Cells that lie side by side, joined so as to be drawn at once."""
    strokes: dict[Spot, str] = {}
    for x, y in sorted(glyphs, reverse=True):
        strokes[x, y] = glyphs[x, y] + strokes.pop((x + 1, y), "")
    return strokes


def _side(cell: Spot, neighbour: Spot) -> str:
    return _SIDES[neighbour[0] - cell[0], neighbour[1] - cell[1]]


@lru_cache(8)
def plan_for(name: str, width: int, height: int) -> Plan:
    return Plan(LAYOUTS[name], width, height)
