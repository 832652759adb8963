"""The Alliance's board and phases."""

from collections.abc import Iterator

from engine.root.factions.alliance.board import COST, POINTS, Alliance
from engine.root.factions.alliance.turn import Operations
from engine.root.model.cards import HIDDEN, SUIT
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
from tui.root.styles import label, suit_name, tally, track
from tui.widgets.text import Part, joined, line


class AllianceLook(FactionLook):
    colour, letter = "$green", "A"
    pieces = {"base": PieceLook("base", "base", "b"), "sympathy": PieceLook("♥ sympathy", "♥", "♥")}

    def board(self, known: State, me: Alliance, width: int) -> Iterator[Part]:
        placed = len(me.sites["sympathy"])
        yield line("Sympathy ", track(placed, len(COST), me.seat))
        if me.left("sympathy"):
            yield line(label("Next"), f"{counted(COST[placed], 'supporter')}, +{POINTS[placed]}")
        yield from self.status(known, me, width)
        bases = joined(" ", (suit_name(suit) for _, suit in me.bases(known)))
        yield line(label("Bases"), bases or "none")
        yield line(label("Draws"), str(me.draws()))

    def checklist(self, known: State, me: Alliance, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist(["Revolt", "Spread sympathy"], me.has_spread)
        if known.phase == "daylight":
            return Checklist(["Play cards"])
        left = max(0, me.officers - me.operations)
        done = not is_pending(known, Operations)
        return Checklist([f"Operations: {left} left", drawing(me)], done)

    def status(self, known: State, me: Alliance, width: int) -> Iterator[Part]:
        if HIDDEN in me.supporters or not me.supporters:
            yield line(label("Supporters"), str(len(me.supporters)))
        else:
            yield line(label("Supporters"), tally((SUIT[it] for it in me.supporters), width - 11))
        yield line(label("Officers"), f"{me.officers}  ", label("Supply"), str(me.supply))

    def card_entries(self, known: State, me: Alliance) -> Iterator[CardEntry]:
        return card_entries("Supporter", me.supporters)


LOOKS = {"alliance": AllianceLook()}
