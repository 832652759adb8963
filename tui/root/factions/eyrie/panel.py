"""The Eyrie's board, Decree and phases."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.eyrie.board import COLUMNS, POINTS, Eyrie
from engine.root.factions.eyrie.forecast import Outlook, outlook
from engine.root.factions.eyrie.turn import AddFirst, AddSecond, EmergencyOrders, ScoreRoosts
from engine.root.model.state import State
from tui.root.faction_look import (
    CardEntry,
    Checklist,
    FactionLook,
    PieceLook,
    card_entries,
    drawing,
    is_pending,
    may_craft,
    tick,
)
from tui.root.factions.eyrie.words import leader_text
from tui.root.styles import NONE, label, tally, track
from tui.widgets.text import Part, line

_ROOSTS = 7


class EyrieLook(FactionLook):
    colour, letter = "$blue", "E"
    pieces = {"roost": PieceLook("roost", "roost", "n")}

    def board(self, known: State, me: Eyrie, width: int) -> Iterator[Part]:
        roosts = len(me.sites["roost"])
        terms = f" +{POINTS[roosts]}, draw {me.draws()}"
        yield line("Roosts ", track(roosts, _ROOSTS, me.seat), terms)
        leader = (me.leader or "no leader").capitalize()
        yield line((f"{leader}  ", "bold"), label("Supply"), str(me.supply))
        ahead = outlook(known, me)
        for index, column in enumerate(_decree(me, ahead, width - 2)):
            yield line(tick(index, _open_column(known, me)), column)
        threat = line(" ", _threat(ahead)) if ahead.is_bad else ""
        yield line(label("Turmoil"), str(-me.birds()), threat)

    def checklist(self, known: State, me: Eyrie, width: int) -> Checklist:
        if known.phase == "birdsong":
            adding = is_pending(known, AddFirst, AddSecond)
            step = 0 if is_pending(known, EmergencyOrders) else 1 if adding else 2
            return Checklist(["Draw if no cards", "Add 1 or 2 cards", "A roost if none"], step)
        if known.phase == "evening":
            scored = not is_pending(known, ScoreRoosts)
            return Checklist(["Score roosts", drawing(me)], scored)
        if me.leader is None:
            return Checklist(["Lose bird points", "Lose the Decree", "A new leader"], 2)
        step = 0 if may_craft(known) else 1 + _open_column(known, me)
        ahead = outlook(known, me)
        return Checklist(["Craft", *_decree(me, ahead, width - 2), *_alert(ahead)], step)

    def status(self, known: State, me: Eyrie, width: int) -> Iterator[Part]:
        if known.phase != "daylight":
            ahead = outlook(known, me)
            yield from _decree(me, ahead, width)
            yield from _alert(ahead)

    def card_entries(self, known: State, me: Eyrie) -> Iterator[CardEntry]:
        if me.leader:
            yield CardEntry("Eyrie leader", line(me.leader.capitalize()), [leader_text(me.leader)])
        for column, cards in zip(COLUMNS, me.decree, strict=True):
            yield from card_entries(f"Decree: {column}", cards)


def _open_column(known: State, me: Eyrie) -> int:
    """Its index: past the last once the Decree is carried out, and -1 outside Daylight."""
    if me.column:
        return COLUMNS.index(me.column)
    return len(COLUMNS) if (known.current, known.phase) == (me.seat, "daylight") else -1


def _alarm(ahead: Outlook) -> str:
    return "$red" if ahead.is_certain else "$gold"


def _threat(ahead: Outlook) -> Content:
    """How near turmoil is, and what the card with the `!` lacks."""
    words = "is certain" if ahead.is_certain else "on bad dice" if ahead.is_final else "threatens"
    words = f"or {ahead.plea}" if ahead.plea else words
    lack = f": {ahead.failure.lack.value}" if ahead.failure else ""
    return line((words, f"bold {_alarm(ahead)}"), (lack, _alarm(ahead)))


def _alert(ahead: Outlook) -> list[Part]:
    """For when the board, which has its own row for turmoil, may be out of view."""
    return [line(("Turmoil ", f"bold {_alarm(ahead)}"), _threat(ahead))] if ahead.is_bad else []


def _decree(me: Eyrie, ahead: Outlook, width: int) -> Iterator[Content]:
    """Each column's cards, with a `!` on the one that fails."""
    failure = ahead.failure
    for column in COLUMNS:
        whole = me.suits_in(column)
        left = me.unresolved if column == me.column else whole
        failing = [failure.suit] if failure and failure.column == column else []
        done = f" {len(whole) - len(left)}✓" * (left != whole)
        cards = tally(left, width - 8 - len(done), failing) or NONE
        if failing:
            cards = line(cards).highlight_regex("!", style=_alarm(ahead))
        yield line(f"{column.capitalize():<8}", cards, (done, "$muted"))


LOOKS = {"eyrie": EyrieLook()}
