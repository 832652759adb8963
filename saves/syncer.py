"""Getting appended moves onto the disk soon, without making a key wait for it."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock, Timer

from saves.disk import sync

DELAY_SECONDS = 0.5


class Syncer:
    def __init__(self, path: Path, on_failure: Callable[[], object]) -> None:
        """`on_failure` may be called in another thread."""
        self._path, self._on_failure = path, on_failure
        self._timer: Timer | None = None
        self._is_due = False
        self._syncing = Lock()
        self.failure: str | None = None
        """The system may then have dropped what was appended, so a second sync proves nothing."""

    def soon(self) -> None:
        if not self._is_due:
            self._is_due, self._timer = True, Timer(DELAY_SECONDS, self._sync)
            self._timer.start()

    def now(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._sync()

    def _sync(self) -> None:
        with self._syncing:
            if not self._is_due:
                return
            self._is_due = False  # first, so that an append made meanwhile gets a sync of its own
            try:
                sync(self._path)
            except OSError as error:
                self.failure = f"The disk did not confirm the last moves: {error.strerror}"
                self._on_failure()
