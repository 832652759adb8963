"""The Council's assemblies, Loyalists and phases."""

from collections.abc import Iterator

from engine.root.factions.council.board import CLOSED, GOVERNING, MOST_LOYALISTS, Council
from engine.root.factions.council.convene import RecallTheRest
from engine.root.factions.council.turn import DrawUnlessCrafted, Oversee, Sleep
from engine.root.model.cards import SUIT
from engine.root.model.state import State
from engine.words import counted
from tui.root.faction_look import (
    CardEntry,
    Checklist,
    FactionLook,
    PieceLook,
    card_entries,
    drawing,
    is_pending,
)
from tui.root.styles import NONE, label, tally, track
from tui.widgets.text import Part, first_fit, line


class CouncilLook(FactionLook):
    colour, letter = "$dusk", "T"
    pieces = {
        GOVERNING: PieceLook("Ω governing", "Ω gov", "Ω"),
        CLOSED: PieceLook("ø closed", "ø", "ø"),
    }
    legend = {"Ω": "assembly, governs", "ø": "assembly, closed"}

    def remarks(self, me: Council, clearing: int) -> Iterator[str]:
        if clearing in me.sites[GOVERNING]:
            yield "Rivals must entreat to place, remove or craft here"

    def board(self, known: State, me: Council, width: int) -> Iterator[Part]:
        for title, side in (("Governing", GOVERNING), ("Closed", CLOSED)):
            sites = " ".join(map(str, me.sites[side])) or NONE
            sign = self.pieces[side].sign, self.colour
            yield first_fit(width, line(sign, " ", label(title), sites), line(sign, " ", sites))
        supplies = counted(me.supply, "warrior"), str(me.supply)
        spare = f", {me.left(CLOSED)} ", (self.pieces[CLOSED].sign, self.colour)
        yield first_fit(width, *(line(label("Supply"), it, *spare) for it in supplies))
        yield from _standing(known, me, width)

    def checklist(self, known: State, me: Council, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist(["An action per card"])
        if known.phase == "daylight":
            return Checklist(["Sleep"], not is_pending(known, Sleep))
        ends = RecallTheRest, DrawUnlessCrafted, Oversee
        steps = ["Convene", "Inspire", "Adjourn, Oversee", drawing(me)]
        return Checklist(steps, sum(not is_pending(known, it) for it in ends))

    def status(self, known: State, me: Council, width: int) -> Iterator[Part]:
        yield from _standing(known, me, width)

    def card_entries(self, known: State, me: Council) -> Iterator[CardEntry]:
        yield from card_entries("Council revealed", me.revealed)


def _standing(known: State, me: Council, width: int) -> Iterator[Part]:
    yield line(label("Loyalists"), track(me.loyalists, MOST_LOYALISTS, me.seat))
    points, draws = f"+{me.oversight(known)}", str(me.inspiration())
    yield first_fit(
        width, *(line(label("Oversee"), points, it, label("Inspire"), draws) for it in ("  ", " "))
    )
    if me.revealed:
        yield line(label("Revealed"), tally((SUIT[it] for it in me.revealed), width - 9))


LOOKS = {"council": CouncilLook()}
