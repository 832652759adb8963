"""Sharing the server's worker processes fairly among everybody's bots, hints and reviews."""

import asyncio
import os
from collections.abc import Callable
from typing import TypeVar

from tui.ssh.limits import Allowance
from tui.worker_pool import WorkerPool

T = TypeVar("T")


def server_pool() -> WorkerPool:
    """One core is left for the keys."""
    return WorkerPool(max(1, min(4, (os.cpu_count() or 1) - 1)))


class Share:
    """One player's or one table's use of the pool."""

    def __init__(
        self, pool: WorkerPool, allowance: Allowance, on_slowed: Callable[[], None]
    ) -> None:
        self._pool, self._allowance, self._on_slowed = pool, allowance, on_slowed

    async def run(self, work: Callable[[], T]) -> T:
        if wait := self._allowance.charge(0):
            self._on_slowed()
            await asyncio.sleep(wait)
        return await self._pool.run(work, self._allowance.charge)
