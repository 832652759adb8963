"""Hints: asking for one, keeping its plan while the player follows it, and playing the plan out."""

from msgspec.structs import replace

from engine.bots import rest_of
from engine.game import Plan
from engine.history import Node
from engine.session.table import Table


class Coach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._plan: Plan = ()
        self._asked_at: Node | None = None
        self._shown_at: Node | None = None
        self.origin: Node | None = None
        """Where the plan that was played out began, until the player leaves its end."""
        self.is_playing_out = False

    @property
    def advice(self) -> Plan:
        """The hint on the screen, if there is one."""
        return self.rest() if self._shown_at is self._table.history.cursor else ()

    @property
    def is_thinking(self) -> bool:
        """Whether a hint has been asked for here and is still to be `receive`d."""
        return self._asked_at is self._table.history.cursor and not self.advice

    def rest(self) -> Plan:
        """What is left of the last plan, if the game has gone as it foresaw."""
        table = self._table
        return rest_of(self._plan, table.view(table.to_act)) if self._plan else ()

    def ask(self) -> None:
        """A plan is kept for as long as the player follows it, so asking again is instant."""
        self._asked_at = self._table.history.cursor
        if self.rest():
            self._show()

    def receive(self, plan: Plan) -> None:
        self._plan = (replace(plan[0], view=self._table.view(self._table.to_act)), *plan[1:])
        self._show()

    def play_out(self) -> None:
        self.origin, self.is_playing_out = self._table.history.cursor, True
        self._asked_at = self._shown_at = None

    def stop_if_played_out(self) -> None:
        """It plays on to the end of the plan, and at least to the end of the turn."""
        self.is_playing_out = self.is_playing_out and (bool(self.rest()) or self._is_same_turn())

    def play_step(self, plan: Plan) -> None:
        self._plan = plan
        self._table.play_shown(plan[0].move)

    def dismiss(self) -> None:
        """Put the hint away, or stop playing its plan out."""
        self._asked_at, self._shown_at, self.is_playing_out = None, None, False

    def forget(self) -> None:
        """The player has gone their own way, so there is no going back to `origin` either."""
        self.dismiss()
        self.origin = None

    def _is_same_turn(self) -> bool:
        for node in self._table.history.cursor.lineage():
            if node is self.origin:
                return True
            if any(effect.heading for effect in node.effects):
                break
        return False

    def _show(self) -> None:
        self._shown_at = self._table.history.cursor
        self._table.note_hint()
