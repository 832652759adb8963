"""The server's worker processes, shared fairly among everybody's bots, hints and reviews."""

import asyncio
import os
import time
from collections.abc import Callable
from typing import Any

from tui.jobs import Job, Worker
from tui.ssh.limits import Allowance


class Pool:
    """First come, first served. Work once begun is finished: ending a process would cost more."""

    def __init__(self) -> None:
        self._workers = [Worker() for _ in range(max(1, min(4, (os.cpu_count() or 1) - 1)))]
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        self._running: set[asyncio.Task[Any]] = set()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[[], Any], allowance: Allowance) -> Any:
        worker = await self._idle.get()
        started = time.monotonic()

        def release(task: asyncio.Task[Any]) -> None:
            self._running.discard(task)
            allowance.charge(time.monotonic() - started)
            self._idle.put_nowait(worker)

        task = asyncio.create_task(worker.run_apart(work))
        self._running.add(task)
        task.add_done_callback(release)
        return await asyncio.shield(task)

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        for worker in self._workers:
            await worker.close()


class Share:
    """One player's or one table's use of the pool. It stands in for a `Worker`."""

    def __init__(self, pool: Pool, allowance: Allowance, on_slowed: Callable[[], None]) -> None:
        self._pool, self._allowance, self._on_slowed = pool, allowance, on_slowed

    async def run(self, job: Job) -> Any:
        if job.is_long:
            if wait := self._allowance.charge(0):
                self._on_slowed()
                await asyncio.sleep(wait)
            work = self._pool.run(job.work, self._allowance)
        else:
            work = asyncio.to_thread(job.work)
        result, _ = await asyncio.gather(work, asyncio.sleep(job.pause))
        return result

    async def close(self) -> None:
        """The pool outlives it."""
