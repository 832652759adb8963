"""Playing the bots' moves out on the play page, at a pace that a person can follow."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from textwrap import shorten

from engine.bots import STALL, Thought, decided
from engine.game import Plan, Seat
from engine.table import Table
from tui.jobs import Job
from tui.text import Line


class Pacer:
    def __init__(self, table: Table, changed: Callable[[], None]) -> None:
        self._table, self._changed = table, changed
        self.is_skipping = False
        """Whether the bots play without pauses until a person is next to act."""

    def job(self, viewer: Seat | None, pause: float) -> Job | None:
        """A bot's next move. It waits only if there is something new to look at."""
        table, cursor = self._table, self._table.history.cursor
        next_up = table.bot_decision() if cursor.depth < STALL else None
        if next_up is None:
            self.is_skipping = False
            return None
        waits = not (self.is_skipping or cursor.mid_action) and self._last_deed(viewer)
        is_long = isinstance(next_up, Thought) and next_up.is_long
        return Job(partial(decided, next_up), self._follow, is_long, pause if waits else 0.0)

    def prompt(self, viewer: Seat | None, width: int) -> tuple[Line, Line]:
        seat = self._table.to_act
        assert seat
        playing = f"{seat.capitalize()} ({self._table.players[seat]}) is playing."
        first, *longer = accumulate(self._last_deed(viewer) or [""], "{} {}".format)
        told = max([first, *(it for it in longer if len(it) <= width)], key=len)
        return [(playing, "bold")], [shorten(told, width, placeholder=" …")]

    def _follow(self, plan: Plan) -> None:
        self._table.follow(plan)
        self._changed()

    def _last_deed(self, viewer: Seat | None) -> list[str]:
        """What the latest action did, in the log's words."""
        sentences = (it.sentence() for it in self._table.last_action(viewer) if not it.heading)
        return list(filter(None, sentences))
