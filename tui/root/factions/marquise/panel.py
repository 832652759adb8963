"""The Marquise's board and phases."""

from collections.abc import Iterator

from engine.root.factions.marquise.board import POINTS, Marquise
from engine.root.model.state import State
from engine.words import counted
from tui.root.faction_look import Checklist, FactionLook, PieceLook, drawing, may_craft
from tui.root.styles import label, track
from tui.widgets.text import Part, line

_NARROW = 26
"""Below this width, as among five boards abreast, the tracks have short names."""


class MarquiseLook(FactionLook):
    colour, letter, panel_width = "$orange", "M", 27
    pieces = {
        "sawmill": PieceLook("sawmill", "saw", "s"),
        "workshop": PieceLook("workshop", "work", "w"),
        "recruiter": PieceLook("recruiter", "recr", "r"),
        "keep": PieceLook("♜ keep", "♜", "♜"),
        "wood": PieceLook("≡{} wood", "≡{}", "≡{}"),
    }

    def board(self, known: State, me: Marquise, width: int) -> Iterator[Part]:
        for building, points in POINTS.items():
            built = len(me.sites[building])
            terms = f" {me.cost(building)} wood +{points[built]}" if me.left(building) else ""
            name = f"{self.pieces[building].short:<5}" if width < _NARROW else f"{building:<10}"
            yield line(name.capitalize(), track(built, len(points), me.seat), terms)
        yield line(label("Supply"), f"{counted(me.supply, 'warrior')}, {me.left('wood')} wood")
        keep = f"in {me.sites['keep'][0]}" if me.sites["keep"] else "lost" if me.home else "to come"
        yield line(label("Keep"), f"{keep}  ", label("Draws"), str(me.draws()))

    def checklist(self, known: State, me: Marquise, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist(["Wood at sawmills"])
        if known.phase == "daylight":
            return Checklist(["Craft", f"Act: {me.actions_left} left"], not may_craft(known))
        return Checklist([drawing(me)])

    def status(self, known: State, me: Marquise, width: int) -> Iterator[Part]:
        yield line(label("Wood"), f"{len(me.sites['wood'])}  ", label("Supply"), str(me.supply))


LOOKS = {"marquise": MarquiseLook()}
