"""Playing the bots' moves at a pace that a person can follow."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.bots import STALL, BotRequest
from engine.game import Plan, Seat
from engine.session.table import Table
from tui.threads import think_briefly

if TYPE_CHECKING:
    from tui.app import WealdApp


class Pacer:
    def __init__(self, app: "WealdApp", table: Table, has_news: Callable[[], object]) -> None:
        """`has_news` says whether the last action left anything to read."""
        self._app, self._table, self._has_news = app, table, has_news
        self.is_skipping = False
        """Whether the bots play without pauses until a person is next to act."""
        self.last_bot: Seat | None = None
        """The bot whose last action is being shown for a moment, before a person's turn."""

    @property
    def is_due(self) -> bool:
        """Whether a bot is to move, in a game that still seems to have an end."""
        return self._table.is_bots_turn and self._table.history.cursor.depth < STALL

    @property
    def playing(self) -> Seat | None:
        return self.last_bot or (self._table.to_act if self.is_due else None)

    def pause(self) -> float:
        """In seconds. A bot waits only if there is something new to look at."""
        has_news = not self.is_skipping and self._has_news()
        return self._app.bots_pause() if has_news else 0

    async def play(self, show: Callable[[], None]) -> None:
        """Until no bot is to move, with `show` called between actions. Raises `Refusal`."""
        table, shown, bot = self._table, self._table.history.cursor, self._table.to_act
        while (cursor := table.history.cursor).depth < STALL and (next_up := table.bot_decision()):
            self._app.profile.check_room_for_a_step()
            pause = 0 if cursor.mid_action else self.pause()
            bot = bot if cursor.mid_action else table.to_act
            if cursor is not shown and (pause or any(it.heading for it in cursor.effects)):
                show()
            plan, _ = await asyncio.gather(self._think(next_up), asyncio.sleep(pause))
            table.follow(plan)
        has_ended = table.outcome or any(it.heading for it in table.last_action(None))
        if has_ended and self.pause():
            self.last_bot = bot
        else:
            self.is_skipping = False

    async def _think(self, request: Plan | BotRequest) -> Plan:
        if not isinstance(request, BotRequest):
            return request
        plan: Plan = await (self._app.think if request.is_long else think_briefly)(request)
        return plan
