"""An app's wait for a game that is being replayed: its keys are kept, and it says why."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tui.threads import Job

if TYPE_CHECKING:
    from tui.app import WealdApp

QUIET_SECONDS = 0.2
"""A shorter wait is not worth a message."""


class Opening:
    def __init__(self, app: "WealdApp") -> None:
        self._app = app
        self._own_job: Job[Any] | None = None
        self._is_closed = False
        self._over = asyncio.Event()
        self._over.set()

    @property
    def is_under_way(self) -> bool:
        return not self._over.is_set()

    async def over(self) -> None:
        await self._over.wait()

    def wait_for(self, job: Job[Any], then: Callable[[], object], *, is_own: bool = True) -> None:
        """`then` may raise `Refusal`. The app's own job is abandoned if the app ends first."""
        if self._is_closed or self.is_under_way:  # the second of a double click
            if is_own:
                job.abandon()
        elif job.is_done:
            then()
        else:
            self._own_job = job if is_own else None
            self._over.clear()
            self._app.run_worker(self._wait(job, then))

    def close(self) -> None:
        """At once, so that a new connection can have the game."""
        job, self._own_job, self._is_closed = self._own_job, None, True
        if job:
            job.abandon()

    async def _wait(self, job: Job[Any], then: Callable[[], object]) -> None:
        job.when_done((done := asyncio.Event()).set)
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), QUIET_SECONDS)
        if not done.is_set():
            self._app.tell("Opening…", "information")
            await done.wait()
            self._app.clear_notifications()
        self._app.call_later(self._finish, then)

    def _finish(self, then: Callable[[], object]) -> None:
        self._own_job = None
        self._over.set()
        if not self._is_closed:
            self._app.attempt(then)
