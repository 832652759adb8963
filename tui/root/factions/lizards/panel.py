"""The Cult's board and phases."""

from collections.abc import Iterator

from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.model.state import State
from tui.root.faction_look import Checklist, FactionLook, PieceLook
from tui.widgets.text import Part


class LizardsLook(FactionLook):
    colour, letter = "$gold", "L"
    pieces = dict.fromkeys(GARDEN.values(), PieceLook("garden", "gard", "g"))

    def board(self, known: State, me: Lizards, width: int) -> Iterator[Part]:
        yield f"Outcast {me.outcast}, acolytes {me.acolytes}"

    def checklist(self, known: State, me: Lizards, width: int) -> Checklist:
        return Checklist([known.phase])


LOOKS = {"lizards": LizardsLook()}
