"""Keeping two programs from playing one save."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path

from engine.game import Refusal
from saves.disk import home, real, sweep

_CANNOT_WRITE = {
    *(errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC, errno.EDQUOT),
    *(errno.ENOENT, errno.ENOTDIR, errno.EEXIST),
}


class InUse(Refusal):
    """Another program is playing this save."""


class Lock:
    """It lives under our own folder, so that nothing is left lying beside a player's files."""

    def __init__(self, save: Path) -> None:
        """Raises `InUse`, or another `Refusal` if this disk cannot lock."""
        from filelock import FileLock, Timeout  # slow to import, and reading needs no lock

        self._path = home() / "locks" / blake2b(bytes(real(save)), digest_size=12).hexdigest()
        self._lock = FileLock(self._path, thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise InUse("This game is open in another Weald. Close it there first.") from None
        except OSError as error:
            # A home folder that cannot be written must not stop play on a file kept elsewhere.
            if error.errno not in _CANNOT_WRITE:
                advice = "Set WEALD_HOME to a folder on a disk that can lock files"
                raise Refusal(f"It could not be locked: {error.strerror}. {advice}.") from None

    def release(self) -> None:
        # Only while it is held: afterwards the file may be the next player's.
        if self._lock.is_locked:
            with suppress(OSError):  # Windows refuses, and there filelock removes it
                self._path.unlink()
            self._lock.release()


@contextmanager
def locking(path: Path) -> Iterator[Lock]:
    """Take a save's lock, and keep it unless the block fails. Raises `InUse`."""
    lock = Lock(path)
    try:
        for folder in (real(path).parent, home()):
            sweep(folder)
        yield lock
    except BaseException:
        lock.release()
        raise


@contextmanager
def unopened(path: Path) -> Iterator[None]:
    """Keep a save from being opened meanwhile. Raises `InUse`."""
    with locking(path) as lock:
        yield
    lock.release()
