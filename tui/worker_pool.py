"""Other processes, for work that would hold up the keys: hard bots, hints, reviews and records."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")


class WorkerPool:
    """First come, first served. Work that has begun is finished even if nobody waits for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._executor: ProcessPoolExecutor | None = None
        self._closings = 0

    async def run(
        self, work: Callable[[], T], spent: Callable[[float], object] = lambda seconds: None
    ) -> T:
        """`work` is pickled. `spent` is told how long it took, even if this call is cancelled."""
        from concurrent.futures import BrokenExecutor

        def report(done: "Future[tuple[T, float]]") -> None:
            if not done.cancelled() and not done.exception():
                spent(done.result()[1])

        closings = self._closings
        with suppress(BrokenExecutor):  # a worker was killed
            if future := self._submit(work):
                future.add_done_callback(report)
                return (await asyncio.wrap_future(future))[0]
        if closings != self._closings:
            raise asyncio.CancelledError
        result, seconds = await asyncio.to_thread(_timed, work)
        spent(seconds)
        return result

    def close(self) -> None:
        """Stops any work at once, and cancels the calls that wait for it."""
        self._closings += 1
        self._end_workers()

    def _end_workers(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            end_workers(executor)

    def _submit(self, work: Callable[[], T]) -> "Future[tuple[T, float]] | None":
        """None if no process can be started here."""
        # Imported on first use, as most visits never need another process.
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
        from multiprocessing import get_context

        for _ in range(2):  # one killed worker breaks its executor for good
            # A forked worker would hold the saves' locks, and starting one needs a real stderr.
            with suppress(BrokenExecutor, OSError), redirect_stderr(sys.__stderr__):
                self._executor = self._executor or ProcessPoolExecutor(
                    self._size, get_context("spawn"), prepare_worker
                )
                return self._executor.submit(_timed, work)
            self._end_workers()
        return None


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.monotonic()
    return work(), time.monotonic() - started


def end_workers(executor: "ProcessPoolExecutor") -> None:
    """At once, in the middle of their work."""
    from multiprocessing import active_children

    for process in active_children():
        process.kill()
    executor.shutdown(cancel_futures=True)


def prepare_worker() -> None:
    """It leaves Ctrl-C to its parent, yields to the keys, and never outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):  # Windows has no such call
        os.nice(5)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
