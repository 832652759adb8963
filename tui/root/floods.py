"""How the drawn paths change when clearings flood."""

from collections.abc import Iterable
from itertools import combinations

from engine.root.model.map import Link, Map, link_of
from tui.picker import Spot

Floods = tuple[tuple[int, tuple[int, ...]], ...]
"""Each flooded clearing, with those that are joined across it."""
Route = list[Spot]

_LEADS = {"─": "ew", "│": "ns", "╭": "es", "╮": "sw", "╰": "en", "╯": "nw"}
_LEADS |= {"├": "ens", "┤": "nsw", "┬": "esw", "┴": "enw", "┼": "ensw"}
JOINTS = {sides: glyph for glyph, sides in _LEADS.items()}
"""By the sides that each leads to, in the order of the alphabet."""


def floods_of(board: Map) -> Floods:
    return tuple((it, board.flooding.joins[it]) for it in board.flooded if board.flooding)


def across_floods(
    printed: dict[Link, Route], floods: Floods
) -> tuple[dict[Link, Route], list[Route]]:
    """The routes that can be travelled, and those that now end in the water."""
    routes, lost = dict(printed), []
    for sunk, joined in floods:
        arms = {
            sum(ends) - sunk: routes.pop(ends)[:: 1 if ends[1] == sunk else -1]
            for ends in list(routes)
            if sunk in ends
        }
        for one, other in combinations(joined, 2):
            routes[link_of(one, other)] = _spliced(arms[one], arms[other])
        lost += [arm for end, arm in arms.items() if end not in joined]
    return routes, lost


def _spliced(inward: Route, other: Route) -> Route:
    """In by one arm and out by the other, turning where they first meet."""
    fork = next(cell for cell in inward if cell in other)
    return inward[: inward.index(fork)] + other[other.index(fork) :: -1]


def merged(paths: Iterable[dict[Spot, str]]) -> dict[Spot, str]:
    """Paths that share a cell, as they do across a flood, fork there."""
    cells: dict[Spot, str] = {}
    for path in paths:
        for cell, glyph in path.items():
            cells[cell] = JOINTS["".join(sorted({*_LEADS[glyph], *_LEADS[cells.get(cell, glyph)]}))]
    return cells
