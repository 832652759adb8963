"""Playing the bots' seats at shared tables."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from functools import partial

from engine.bots import HUMAN, BotRequest, decided
from engine.game import Plan, Step
from engine.session.table import Table
from saves.stored_table import StoredTable
from tui.ssh.thinking import Share
from tui.threads import think_briefly

log = logging.getLogger("weald")


class TableBots:
    def __init__(self, share_for: Callable[[str, Callable[[], None]], Share], pause: float) -> None:
        self._share_for, self._pause = share_for, pause
        self.running: dict[StoredTable, tuple[object, asyncio.Task[None]]] = {}

    def mind(self, shared: StoredTable) -> None:
        """Keep one task on the decision that the table is waiting for, if that is a bot's."""
        table = shared.table
        waited_for = (table.history.cursor, table.players.get(table.to_act or "", HUMAN))
        if shared.awaits_bot and shared in self.running and self.running[shared][0] == waited_for:
            return
        self.stop(shared)
        if shared.awaits_bot:
            # The mover's context would keep their app in memory for as long as bots play.
            task = asyncio.create_task(self._play_bot(shared), context=Context())
            self.running[shared] = waited_for, task

    def stop(self, shared: StoredTable) -> None:
        if running := self.running.pop(shared, None):
            running[1].cancel()

    async def _play_bot(self, shared: StoredTable) -> None:
        table = shared.table
        try:
            table.follow(await self._think(shared))
        except Exception:
            log.exception("A bot failed at %s", shared.register.title)
            if not _play_anything(table):
                # Its entry in `running` stays, so that this decision is not tried for ever.
                shared.remark("A bot cannot move. Undo, or leave the table.")
                return
            del self.running[shared]
            shared.remark("A bot hit a fault, so a legal move was made for it.")
        else:
            del self.running[shared]
        shared.moved()

    async def _think(self, shared: StoredTable) -> Plan:
        table = shared.table
        next_up = table.bot_decision()
        assert next_up
        # A bot answers another's action as slowly with a choice as without one.
        is_own = table.game.whose_turn(table.history.state) == table.to_act
        pause = 0.0 if is_own and table.history.cursor.mid_action else self._pause
        slowed = partial(log.info, "%s is at the limit on thinking.", shared.register.title)
        is_long = isinstance(next_up, BotRequest) and next_up.is_long
        run = self._share_for(shared.register.code, slowed).run if is_long else think_briefly
        plan, _ = await asyncio.gather(run(partial(decided, next_up)), asyncio.sleep(pause))
        return plan


def _play_anything(table: Table) -> bool:
    """Returns whether any of the bot's legal moves could be made."""
    for move in list(table.legal(table.to_act)) if table.is_bots_turn else ():
        with suppress(Exception):
            table.follow((Step(move),))
            return True
    return False
