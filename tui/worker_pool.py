"""Other processes, for work that would hold up the keys: hard bots, hints, reviews and records."""

import asyncio
import gc
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, Generic, TypeVar

from tui.threads import from_thread

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")


MOST_OVERTAKES = 3
"""After so many pieces of urgent work in a row, the other work gets a turn."""


@dataclass(frozen=True)
class Urgent(Generic[T]):
    """Work that a person has asked for and is waiting on. It goes ahead of the rest."""

    work: Callable[[], T]

    def __call__(self) -> T:
        return self.work()


class _Turns:
    """Who gets a worker next. The executor's own queue could not be reordered."""

    def __init__(self, workers: int) -> None:
        self._free, self._overtakes = workers, 0
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._others: deque[asyncio.Future[None]] = deque()

    async def take(self, *, is_urgent: bool) -> None:
        turn = asyncio.get_running_loop().create_future()
        (self._urgent if is_urgent else self._others).append(turn)
        self._hand_out()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # its turn came just before
                self.give_back()
            raise

    def give_back(self) -> None:
        self._free += 1
        self._hand_out()

    def cancel(self) -> None:
        for turn in (*self._urgent, *self._others):
            turn.cancel()

    def _hand_out(self) -> None:
        while self._free and (self._urgent or self._others):
            overtakes = bool(self._urgent and self._others) and self._overtakes < MOST_OVERTAKES
            turn = (self._urgent if overtakes else self._others or self._urgent).popleft()
            if not turn.cancelled():
                self._free -= 1
                self._overtakes = self._overtakes + 1 if overtakes else 0
                turn.set_result(None)


class WorkerPool:
    """Work that has begun is finished even if nobody waits for it."""

    def __init__(self, size: int) -> None:
        self._size, self._turns = size, _Turns(size)
        self._executor: ProcessPoolExecutor | None = None
        self._closings = 0

    async def run(
        self, work: Callable[[], T], spent: Callable[[float], object] = lambda seconds: None
    ) -> T:
        """`work` is pickled. `spent` is told how long it took, even if this call is cancelled."""
        from concurrent.futures import BrokenExecutor

        loop, closings = asyncio.get_running_loop(), self._closings

        def finish(done: "Future[tuple[T, float]]") -> None:
            self._turns.give_back()
            if not done.cancelled() and not done.exception():
                spent(done.result()[1])

        await self._turns.take(is_urgent=isinstance(work, Urgent))
        if closings == self._closings and (future := self._submit(work)):
            future.add_done_callback(lambda done: from_thread(loop, partial(finish, done)))
            with suppress(BrokenExecutor):  # a worker was killed
                return (await asyncio.wrap_future(future))[0]
        else:
            self._turns.give_back()
        if closings != self._closings:
            raise asyncio.CancelledError
        result, seconds = await asyncio.to_thread(_timed, work)
        spent(seconds)
        return result

    def close(self) -> None:
        """Stops any work at once, and cancels the calls that wait for it."""
        self._closings += 1
        self._turns.cancel()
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
    gc.set_threshold(50_000)  # or a search's many positions are gone through again and again
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
