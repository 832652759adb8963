"""The Riverfolk's board and phases."""

from collections.abc import Iterator

from engine.root.factions.riverfolk.board import POST, Riverfolk
from engine.root.model.state import State
from tui.root.faction_look import Checklist, FactionLook, PieceLook
from tui.widgets.text import Part


class RiverfolkLook(FactionLook):
    colour, letter = "$teal", "R"
    pieces = dict.fromkeys(POST.values(), PieceLook("$ post", "$", "$"))

    def board(self, known: State, me: Riverfolk, width: int) -> Iterator[Part]:
        yield f"Funds {len(me.funds)}"

    def checklist(self, known: State, me: Riverfolk, width: int) -> Checklist:
        return Checklist([known.phase])


LOOKS = {"riverfolk": RiverfolkLook()}
