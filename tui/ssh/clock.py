"""The server's time, in one place so that a test can put another in its stead."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context


class Clock:
    def now(self) -> float:
        """Seconds since 1970, which mean the same after a restart."""
        return time.time()

    def steady(self) -> float:
        """Seconds that never go back."""
        return time.monotonic()

    def call_at(self, when: float, deed: Callable[[], None]) -> Callable[[], None]:
        """Returns what cancels it."""
        # The caller's context would keep a player's app in memory until then.
        loop = asyncio.get_running_loop()
        return loop.call_later(when - self.now(), deed, context=Context()).cancel
