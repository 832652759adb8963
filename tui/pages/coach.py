"""Hints on the play page: asking for one, keeping its plan, and playing the plan out."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bots import rest_of
from engine.game import Plan
from engine.history import Node
from engine.log import Shown
from engine.table import Table
from tui.jobs import Job
from tui.text import Line


class Coach:
    def __init__(self, table: Table, changed: Callable[[], None]) -> None:
        self._table, self._changed = table, changed
        self._plan: Plan = ()
        self._asked_at: Node | None = None
        self._shown_at: Node | None = None
        self.origin: Node | None = None
        """Where the plan that was played out began, until the player leaves its end."""
        self.is_showing = False

    @property
    def advice(self) -> Plan:
        """The hint on the screen, if there is one."""
        return self._rest() if self._shown_at is self._table.history.cursor else ()

    def ask(self) -> None:
        """A plan is kept for as long as the player follows it, so asking again is instant."""
        self._asked_at = self._table.history.cursor
        if self._rest():
            self._show()

    def show_me(self) -> None:
        self.origin, self.is_showing = self._table.history.cursor, True
        self._asked_at = self._shown_at = None

    def dismiss(self) -> bool:
        """Returns whether there was anything to put away."""
        busy = self.is_showing or self._asked_at is not None
        self._asked_at, self._shown_at, self.is_showing = None, None, False
        return busy

    def job(self, pause: float) -> Job | None:
        """Only while a person is to act."""
        table = self._table
        if self.is_showing:
            if rest := self._rest():
                return Job(lambda: rest, self._play_step, pause=pause)
            if self._is_same_turn():
                return Job(table.hint(), self._play_step, is_long=True, pause=pause)
            self.is_showing = False
        elif self._asked_at is table.history.cursor and not self.advice:
            return Job(table.hint(), self._receive, is_long=True)
        return None

    def line(self) -> Line | None:
        """What to say in place of the preview."""
        if self.is_showing:
            return [("Playing the plan out. Any key stops it.", "teal")]
        if advice := self.advice:
            return [("Hint ", "teal bold"), (advice[0].reason, "teal")]
        if self._asked_at is self._table.history.cursor:
            return [("Thinking…", "teal")]
        if self.origin:
            return [("That was the plan. Backspace goes back to where it began.", "teal")]
        return None

    def _rest(self) -> Plan:
        table = self._table
        return rest_of(self._plan, table.view(table.to_act)) if self._plan else ()

    def _is_same_turn(self) -> bool:
        for node in self._table.history.cursor.lineage():
            if node is self.origin:
                return True
            if any(effect.heading for effect in node.effects):
                break
        return False

    def _receive(self, plan: Plan) -> None:
        self._plan = (replace(plan[0], view=self._table.view(self._table.to_act)), *plan[1:])
        self._show()
        self._changed()

    def _show(self) -> None:
        self._shown_at = self._table.history.cursor
        self._table.note_hint()

    def _play_step(self, plan: Plan) -> None:
        table = self._table
        self._plan = plan
        here, move = table.history.cursor, plan[0].move
        is_new = here.child(move) is None
        table.play(table.to_act, move)
        if is_new and not here.shown and here.onward:
            table.edit(Shown(here.onward.number))
        self._changed()
