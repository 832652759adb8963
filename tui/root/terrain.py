"""What lies between the clearings: water, floods, paths, and the ferry at its mooring."""

from collections.abc import Container
from itertools import product
from typing import NamedTuple

from textual.geometry import Region

from engine.root.maps.closed_paths import still_closed
from engine.root.model.map import Link
from engine.root.model.state import State
from tui.picker import Spot
from tui.root.floods import merged
from tui.root.landmarks.looks import LOOKS
from tui.root.places import BLOCKED, BRIDGE, FLOOD, WASHED_OUT, afloat
from tui.root.plan import WATER, Plan
from tui.widgets.picture import Picture

_HEAVY_JOINTS = str.maketrans("─│╭╮╰╯", "━┃┏┓┗┛")
_BROKEN_JOINTS = str.maketrans("─│", "┄┆")
_DOTTED = str.maketrans("─", WASHED_OUT)
_RAISED_JOINTS = str.maketrans("─│╭╮╰╯", "═║╔╗╚╝")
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
        open_paths = [it for it in plan.paths if it not in self.closed]
        ways = merged(plan.paths[it] for it in open_paths if it not in plan.raised)
        for number, box in plan.floods.items():
            _draw_flood(picture, number, box, ways)
        _trace(picture, plan.washed_out, _DOTTED, "$muted")
        for (x, y), glyph in ways.items():
            picture.put(x, y, (BRIDGE if (x, y) in plan.bridges else glyph, _PATH))
        for ends in plan.raised:
            _trace(picture, plan.paths[ends], _RAISED_JOINTS, _PATH)
        for ends in self.closed:
            _draw_closed_path(picture, plan.paths[ends], is_lit=ends == lit)
        if lit in open_paths:
            _trace(picture, plan.paths[lit], _HEAVY_JOINTS, "bold")
        for word, spot in plan.captions.items():
            picture.put(*spot, (word, "italic $muted"))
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


def _draw_flood(picture: Picture, number: int, box: Region, ways: Container[Spot]) -> None:
    """A pool with its corners off, named in the topmost row where no path is in the way."""
    for y in box.line_range:
        bank = box.width // 8 + 1 if y in (box.y, box.bottom - 1) else 0
        picture.put(box.x + bank, y, (FLOOD * (box.width - 2 * bank), "$blue"))
    for name, y in product((f" {number} flooded ", f"{number} flooded", "flooded"), box.line_range):
        middle = box.x + (box.width - len(name)) // 2
        for x in sorted(range(box.x, box.right - len(name) + 1), key=lambda it: abs(it - middle)):
            if not any((x + it, y) in ways for it in range(len(name))):
                picture.put(x, y, (name, "italic $blue"))
                return


def _trace(picture: Picture, cells: dict[Spot, str], joints: dict[int, int], style: str) -> None:
    for (x, y), glyph in cells.items():
        picture.put(x, y, (glyph.translate(joints), style))


def _draw_closed_path(picture: Picture, cells: dict[Spot, str], *, is_lit: bool) -> None:
    _trace(picture, cells, _BROKEN_JOINTS, "bold" if is_lit else "$muted")
    straight = [cell for cell, glyph in cells.items() if glyph in "─│"]
    picture.put(*straight[len(straight) // 2], (BLOCKED, "bold $red" + " reverse" * is_lit))
