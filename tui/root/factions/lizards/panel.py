"""The Cult's gardens, Outcast, acolytes and phases."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.lizards.board import GARDEN, POINTS, Lizards
from engine.root.factions.lizards.turn import AdjustOutcast, EveningCraft, ReturnRevealed
from engine.root.model.cards import SUIT, Suit
from engine.root.model.state import State
from tui.root.faction_look import (
    CardEntry,
    Checklist,
    FactionLook,
    PieceLook,
    card_entries,
    drawing,
    is_pending,
)
from tui.root.styles import NONE, SUITS, label, suit_name, tally, track
from tui.widgets.text import Part, first_fit, line


class LizardsLook(FactionLook):
    colour, letter = "$lime", "L"
    pieces = dict.fromkeys(GARDEN.values(), PieceLook("garden", "gard", "g"))

    def board(self, known: State, me: Lizards, width: int) -> Iterator[Part]:
        for suit in GARDEN:
            count = me.gardens(suit)
            terms = " scored" if suit in me.scored else f" +{POINTS[count]}" * bool(count)
            name = f"{suit.capitalize():<7}", SUITS[suit]
            yield line(name, track(count, len(POINTS) - 1, me.seat), terms)
        yield from _faith(me, width)
        if not me.revealed:
            yield line(label("Draws"), str(me.draws()))

    def checklist(self, known: State, me: Lizards, width: int) -> Checklist:
        if known.phase == "birdsong":
            steps = ["Adjust the Outcast", "Discard Lost Souls", "Conspire"]
            return Checklist(steps, 0 if is_pending(known, AdjustOutcast) else 2)
        if known.phase == "daylight":
            return Checklist(["A ritual per card"])
        step = 0 if is_pending(known, ReturnRevealed) else 2 - is_pending(known, EveningCraft)
        return Checklist(["Take back cards", "Craft", drawing(me)], step)

    def status(self, known: State, me: Lizards, width: int) -> Iterator[Part]:
        if known.phase != "birdsong":
            gardens = (suit for suit in GARDEN for _ in range(me.gardens(suit)))
            yield line(label("Gardens"), tally(gardens, width - 8) or NONE)
        yield from _faith(me, width)

    def card_entries(self, known: State, me: Lizards) -> Iterator[CardEntry]:
        yield from card_entries("Revealed", me.revealed)
        yield from card_entries("Lost Souls", me.lost_souls)


def _faith(me: Lizards, width: int) -> Iterator[Part]:
    acolytes, supply = line(label("Acolytes"), str(me.acolytes)), str(me.supply)
    yield first_fit(width, *(line(acolytes, label(it), supply) for it in ("  Supply", " Sup.")))
    yield line(label("Outcast"), _outcast(me.outcast, me.is_hated))
    souls = tally((SUIT[it] for it in me.lost_souls), width - 6) or NONE
    yield first_fit(width, *(line(label(it), souls) for it in ("Lost Souls", "Souls")))
    foretold = _outcast(*me.next_outcast())
    yield first_fit(width, *(line(label(it), foretold) for it in ("Next turn", "Next")))
    if me.revealed:
        yield line(label("Revealed"), tally((SUIT[it] for it in me.revealed), width - 9))


def _outcast(suit: Suit | None, is_hated: bool) -> Content:
    return line(suit_name(suit), (", Hated" * is_hated, "bold")) if suit else line(NONE)


LOOKS = {"lizards": LizardsLook()}
