"""A place on a faction's own board that warriors move to and from. Its number is `OFF_MAP`."""

from collections.abc import Sequence

from textual.content import Content

from engine.root.model.actions import Action, Move
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.forecast import moved
from engine.words import counted, seat_title
from tui.root import styles
from tui.root.factions import look_of
from tui.root.steps import Path, places
from tui.widgets.board import Board, Marks
from tui.widgets.text import Panel, first_fit, line


def owner(known: State) -> Player | None:
    return next((it for it in known.players.values() if it.annex), None)


def place_name(known: State, place: object) -> str:
    """A clearing's number, or such as `the Burrow`."""
    me = owner(known) if place == OFF_MAP else None
    return f"the {me.annex.capitalize()}" if me else str(place)


def spelt_out(known: State) -> list[Content]:
    me = owner(known)
    assert me
    return [
        line((f"The {me.annex.capitalize()}", "bold")),
        line(styles.initial(me.seat), " ", counted(me.warriors_at(OFF_MAP), "warrior")),
        *map(line, look_of(me.seat).about_annex(me)),
    ]


def preview(view: View, pointed: Path, moves: Sequence[Action]) -> str | None:
    """Of a move to the annex or from it, once both its ends are picked."""
    known, me, routes = view.known, owner(view.known), [it for it in moves if isinstance(it, Move)]
    if not (me and routes and places(pointed)[1:]):
        return None
    move = routes[0]
    if OFF_MAP not in (move.origin, move.destination):
        return None
    mouth = move.origin or move.destination
    ruler = moved(known, me, move).rulers[mouth]
    rules = f"{seat_title(ruler)} {styles.rules(ruler)}" if ruler else "nobody rules"
    held = me.warriors_at(OFF_MAP) + (move.count if move.origin else -move.count)
    lead = f"With all {move.count}," if routes[1:] else "Then"
    there = f"{'you rule' if ruler == view.seat else rules} {mouth}"
    return f"{lead} {there}, and {place_name(known, OFF_MAP)} holds {held or 'none'}."


class Annex(Panel):
    """One row that is always in view, and is pointed at like a clearing. Most games have none."""

    def draw(self, known: State, marks: Marks, width: int) -> int:
        """Returns how many rows it takes."""
        if (me := owner(known)) is None:
            return 0
        sign, _ = marks.sign(OFF_MAP) or (" ", "")
        style = "bold reverse" if marks.is_lit(OFF_MAP) else "bold" if sign.strip() else ""
        title = (f"{sign}{OFF_MAP} {me.annex.capitalize()}", style)
        head = line(title, " ", styles.initial(me.seat, me.warriors_at(OFF_MAP)))
        notes = (line(head, " ", it) for it in look_of(me.seat).annex_notes(me))
        self.fit([first_fit(width, *notes, head)])
        return 1

    def on_click(self) -> None:
        self.post_message(Board.Clicked(OFF_MAP))
