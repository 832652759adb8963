"""When the server collects garbage. Each collection holds up every player while it runs."""

import asyncio
import gc
from collections.abc import Sized

_WINDING_DOWN_SECONDS = 2
"""A departed app is held by its cancelled timers until they fall due."""


def keep_pauses_short() -> None:
    gc.freeze()  # what is loaded by now stays, so later collections are short
    gc.set_threshold(2_000, 3, 200)  # the young often, and everything seldom


class Collector:
    """An app is full of cycles and old by the time it ends, so only a full collection frees it.

    That takes time in proportion to the apps in memory. So it waits until as many players have left
    as remain: a quiet server is tidied at once, and a busy one seldom pauses.
    """

    def __init__(self, present: Sized) -> None:
        self._present, self._departed = present, 0
        self._timer: asyncio.TimerHandle | None = None

    def note_departure(self) -> None:
        self._departed += 1
        if self._departed >= len(self._present) and not self._timer:
            later = asyncio.get_running_loop().call_later
            self._timer = later(_WINDING_DOWN_SECONDS, self._collect)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _collect(self) -> None:
        self._departed, self._timer = 0, None
        gc.collect()
