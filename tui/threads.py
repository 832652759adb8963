"""Threads for large replays and quick bots, so that everybody's keys are answered meanwhile."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from typing import Generic, TypeVar

from engine.game import Refusal

T = TypeVar("T")

SMALL_BYTES = 32_000
"""A smaller save replays in the time of a key or two, and need not queue behind large ones."""
_SWITCH_SECONDS = 0.0002

# One, so that many replays slow the keys no more than one does, and so that an abandoned replay
# has let go of its file before the next begins.
_thread = ThreadPoolExecutor(1, "replay")
# One for the quick bots too: each further thread would take memory, and a share of the keys' time.
_bots_thread = ThreadPoolExecutor(1, "bots")


async def think_briefly(work: Callable[[], T]) -> T:
    """For a bot that answers sooner than another process could be asked."""
    return await asyncio.get_running_loop().run_in_executor(_bots_thread, work)


def from_thread(loop: asyncio.AbstractEventLoop, deed: Callable[[], object]) -> None:
    """Have the loop do it, unless the loop has ended."""
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(deed, context=Context())


class Job(Generic[T]):
    """The replay of a save of `size` bytes. A small one is done before this returns."""

    def __init__(
        self, work: Callable[[], T], size: int, discard: Callable[[T], object] = lambda _: None
    ) -> None:
        """`discard` lets go of a result that nobody wants any more."""
        self._discard = discard
        self._future: Future[T] = Future()
        if size >= SMALL_BYTES:
            self._future = _thread.submit(_giving_way, work)
            return
        try:
            self._future.set_result(work())
        except Refusal as refusal:
            self._future.set_exception(refusal)

    @property
    def is_done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Raises what the work raised."""
        return self._future.result()

    def when_done(self, deed: Callable[[], object]) -> None:
        """It is called by the running loop."""
        loop = asyncio.get_running_loop()
        self._future.add_done_callback(lambda _: from_thread(loop, deed))

    def abandon(self) -> None:
        if not self._future.cancel():
            self._future.add_done_callback(lambda it: it.exception() or self._discard(it.result()))


def _giving_way(work: Callable[[], T]) -> T:
    """The loop gives up the interpreter dozens of times for one key, and would usually wait 5 ms
    each time to get it back."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        return work()
    finally:
        sys.setswitchinterval(usual)
