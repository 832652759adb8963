"""When the server collects garbage. Each collection holds up every player while it runs."""

import asyncio
import gc
import time
from collections.abc import Collection

from tui.ssh.session import Session

_WINDING_DOWN_SECONDS = 2
"""A departed app is held by its cancelled timers until they fall due."""
_FEW_PLAYERS = 4
_LULL_SECONDS = 5


def keep_pauses_short() -> None:
    gc.freeze()  # what is loaded by now stays, so later collections are short
    gc.set_threshold(2_000, 3, 200)  # the young often, and everything seldom


class Collector:
    """An app is full of cycles and old by the time it ends, so only a full collection frees it.

    That takes time in proportion to the apps in memory. So it waits until as many players have left
    as remain and, unless those are few, until none of them is typing. A server that is never so
    quiet is left to Python's own rare collections.
    """

    def __init__(self, present: Collection[Session]) -> None:
        self._present, self._departed = present, 0
        self._timer: asyncio.TimerHandle | None = None

    def note_departure(self) -> None:
        self._departed += 1
        if self._departed >= len(self._present) and not self._timer:
            self._collect_soon()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _collect_soon(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(_WINDING_DOWN_SECONDS, self._collect)

    def _collect(self) -> None:
        lately = time.monotonic() - _LULL_SECONDS
        if len(self._present) > _FEW_PLAYERS and any(it.typed_at > lately for it in self._present):
            self._collect_soon()
        else:
            self._departed, self._timer = 0, None
            gc.collect()
