"""A save on disk, open for play: it follows its table move by move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from engine.game import Refusal
from engine.log import Entry
from engine.table import Table
from saves.disk import append, concerning, home, read_utf8, real, write_first, write_whole
from saves.format import Loaded, decode, encode, encode_entries

LARGEST_MEGABYTES = 64
TORN = "The save's last line was cut short, and has been dropped."


def replay(path: Path) -> Loaded:
    """Just what the file holds, which may stop before chance or a bot has answered."""
    with concerning(path):
        return decode(read_utf8(path, LARGEST_MEGABYTES))


def load(path: Path, *, paced: bool = False) -> Loaded:
    """A save's position, without opening it for play. Raises `Refusal`."""
    loaded = replay(path)
    loaded.table.paced = paced
    loaded.table.advance()
    return loaded


def write_new(path: Path, table: Table) -> None:
    """Write a table's whole log, never over another file. Raises `Refusal`."""
    with concerning(path):
        write_first(path, encode(table))


class SaveFile:
    """Get one from `create` or `open`, and `close` it to let others in."""

    def __init__(self, path: Path, table: Table, lock: BaseFileLock) -> None:
        self.path = path
        self.table = table
        self.torn = False
        self.failure: str | None = None
        """Why the file is behind the table. Each later change tries again."""
        self._lock = lock
        self._stored = 0
        self._size: int | None = None
        """What the file measures if a line can be appended; None if it has to be rewritten."""

    @classmethod
    def create(cls, path: Path, table: Table) -> Self:
        """Write a new file, and follow the table from now on. Raises `Refusal`."""
        data = encode(table)
        with concerning(path), _locking(path) as lock:
            write_first(path, data)
        save = cls(path, table, lock)
        save._stored, save._size = len(table.log), len(data)
        table.sink = save._follow
        return save

    @classmethod
    def open(cls, path: Path, *, paced: bool = False) -> Self:
        """Nothing is written until the table changes. Raises `Refusal`."""
        with concerning(path), _locking(path) as lock:
            data = read_utf8(path, LARGEST_MEGABYTES)
            table, torn = decode(data)
        save = cls(path, table, lock)
        save.torn, save._stored = torn, len(table.log)
        save._size = len(data) if data.endswith(b"\n") else None
        table.paced = paced
        table.advance()
        table.sink = save._follow
        return save

    def close(self) -> None:
        if self.table.sink == self._follow:
            self.table.sink = None
        self._lock.release()

    def _follow(self, log: Sequence[Entry]) -> None:
        try:
            self._write(log)
            self.failure = None
        except OSError as error:
            self.failure = error.strerror or str(error)

    def _write(self, log: Sequence[Entry]) -> None:
        expected, self._size = self._size, None
        if self.path.exists() and self.path.stat().st_size == expected:
            data = encode_entries(log[self._stored :])
            append(self.path, data)
            size = expected + len(data)
        else:
            data = encode(self.table)
            write_whole(self.path, data)
            size = len(data)
        self._stored, self._size = len(log), size


@contextmanager
def unopened(path: Path) -> Iterator[None]:
    """Keep a save from being opened meanwhile. Raises `Refusal` if it is open."""
    with _locking(path) as lock:
        yield
    lock.release()


@contextmanager
def _locking(path: Path) -> Iterator[BaseFileLock]:
    """Take a save's lock, and keep it unless the block fails.

    Locks live under our own folder, so that nothing is left lying beside a player's files.
    """
    name = blake2b(bytes(real(path)), digest_size=12).hexdigest()
    lock = FileLock(home() / "locks" / name, thread_local=False)
    # A home folder that cannot be written must not stop play on a file kept elsewhere.
    with suppress(OSError):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Refusal("This game is open in another Weald. Close it there first.") from None
    try:
        yield lock
    except BaseException:
        lock.release()
        raise
