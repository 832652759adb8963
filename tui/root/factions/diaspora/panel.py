"""The Diaspora's enclaves, the Pond and their phases."""

from collections.abc import Iterator

from engine.root.factions.diaspora.board import MILITANT, PEACEFUL, Diaspora
from engine.root.factions.diaspora.evening import Integration, retaliations
from engine.root.model.cards import CARDS, CLEARING_SUITS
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
    may_craft,
)
from tui.root.styles import NONE, initial, label, short_title, suit_name
from tui.widgets.text import Part, first_fit, joined, line


class DiasporaLook(FactionLook):
    colour, letter = "$jade", "F"
    pieces = {
        PEACEFUL: PieceLook("◔ peaceful", "◔ peace", "◔"),
        MILITANT: PieceLook("† militant", "† milit", "†"),
    }
    legend = {"◔": "peaceful", "†": "militant"}

    def board(self, known: State, me: Diaspora, width: int) -> Iterator[Part]:
        for title, side in (("Peaceful", PEACEFUL), ("Militant", MILITANT)):
            sites = " ".join(map(str, me.sites[side])) or NONE
            sign = self.pieces[side].sign, self.colour
            yield first_fit(width, line(sign, " ", label(title), sites), line(sign, " ", sites))
        supplies = counted(me.supply, "warrior"), str(me.supply)
        spare = f", {me.left(PEACEFUL)} ", (self.pieces[PEACEFUL].sign, self.colour)
        yield first_fit(width, *(line(label("Supply"), it, *spare) for it in supplies))
        yield _scoring(known, me, width)
        yield _pond(me, width)
        if backs := list(_frog_backs(known)):
            yield line(label("Frog cards"), joined(", ", backs))

    def checklist(self, known: State, me: Diaspora, width: int) -> Checklist:
        if known.phase == "birdsong":
            step = 2 if me.has_rallied else not may_craft(known)
            return Checklist(["Craft", "Rally or reconcile"], step)
        if known.phase == "daylight":
            return Checklist([f"Act: {me.actions_left} left"])
        is_fighting = known.battle or retaliations(known, me)
        step = 2 if not is_pending(known, Integration) else 0 if is_fighting else 1
        return Checklist(["Retaliate", "Integrate", drawing(me)], step)

    def status(self, known: State, me: Diaspora, width: int) -> Iterator[Part]:
        yield line(label("Supply"), counted(me.supply, "warrior"))
        yield _scoring(known, me, width)
        yield _pond(me, width)

    def card_entries(self, known: State, me: Diaspora) -> Iterator[CardEntry]:
        return card_entries("Pond, top first", me.pond[::-1])


def _scoring(known: State, me: Diaspora, width: int) -> Part:
    """What a card of each suit would score."""

    def points(*, short: bool) -> Part:
        each = ((it, me.integration(known, it)) for it in CLEARING_SUITS)
        return joined(" ", (line(suit_name(it, short=short), f"+{n}") for it, n in each if n))

    if not me.peaceful:
        return line(label("Integrate"), NONE)
    forms = (line(label("Integrate"), points(short=it)) for it in (False, True))
    return first_fit(width, *forms, line(label("Int."), points(short=True)))


def _pond(me: Diaspora, width: int) -> Part:
    if not me.pond:
        return line(label("Pond"), NONE)
    under = f" +{len(me.pond) - 1}" * (len(me.pond) > 1)
    top, room = me.pond[-1], width - len("Pond ") - len(under)
    name = first_fit(room, CARDS[top].name, short_title(top))
    return line(label("Pond"), name.truncate(room, ellipsis=True), (under, "$muted"))


def _frog_backs(known: State) -> Iterator[Part]:
    """Where everybody can see that they are (F38)."""
    if known.top_is_marked:
        yield "deck top"
    for where in known.secret_piles():
        if not (count := known.marked_in(where)):
            continue
        if not where.seat:
            yield where.zone.replace("_", " ")
        else:
            yield line(initial(where.seat, f"×{count}"), f" {where.zone}" * (where.zone != "hand"))


LOOKS = {"diaspora": DiasporaLook()}
