"""What lies between the clearings: water, paths, and the ferry at its mooring."""

from typing import NamedTuple

from engine.root.maps.closed_paths import still_closed
from engine.root.model.map import Link
from engine.root.model.state import State
from tui.picker import Spot
from tui.root.landmarks.looks import LOOKS
from tui.root.places import BLOCKED, BRIDGE, afloat
from tui.root.plan import WATER, Plan
from tui.widgets.picture import Picture

_HEAVY_JOINTS = str.maketrans("─│╭╮╰╯", "━┃┏┓┗┛")
_BROKEN_JOINTS = str.maketrans("─│", "┄┆")
_PATH = ".woodland--path"


class Terrain(NamedTuple):
    """All of it that play can change."""

    closed: list[Link]
    afloat: dict[str, int]
    used: tuple[str, ...]

    @classmethod
    def of(cls, known: State) -> "Terrain":
        return cls(still_closed(known), afloat(known), known.map_rules_used)

    def draw(self, picture: Picture, plan: Plan, lit: Link | None) -> None:
        _draw_water(picture, plan, lit)
        for ends, cells in plan.paths.items():
            if ends in self.closed:
                _draw_closed_path(picture, cells, is_lit=ends == lit)
            else:
                _draw_path(picture, plan, cells, is_lit=ends == lit)
        for name, clearing in self.afloat.items():
            label = f" {LOOKS[name].sign} " + f"{name} " * plan.is_wide
            style = "reverse $muted" if name in self.used else "bold reverse $gold"
            picture.put(*plan.mooring(clearing, len(label)), (label, style))


def _draw_water(picture: Picture, plan: Plan, lit: Link | None) -> None:
    for x, y in plan.water:
        picture.put(x, y, (WATER, "$blue"))
    # Water has no heavy glyph, and bold alone hardly shows without colour.
    for x, y in plan.rivers.get(lit, ()) if lit else ():
        picture.put(x, y, (WATER, "bold reverse $blue"))


def _draw_path(picture: Picture, plan: Plan, cells: dict[Spot, str], *, is_lit: bool) -> None:
    for (x, y), glyph in cells.items():
        plain = BRIDGE if (x, y) in plan.bridges else glyph
        picture.put(x, y, (glyph.translate(_HEAVY_JOINTS), "bold") if is_lit else (plain, _PATH))


def _draw_closed_path(picture: Picture, cells: dict[Spot, str], *, is_lit: bool) -> None:
    for (x, y), glyph in cells.items():
        picture.put(x, y, (glyph.translate(_BROKEN_JOINTS), "bold" if is_lit else "$muted"))
    straight = [cell for cell, glyph in cells.items() if glyph in "─│"]
    picture.put(*straight[len(straight) // 2], (BLOCKED, "bold $red" + " reverse" * is_lit))
