"""A save on disk, open for play: it follows its table move by move."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from engine.game import Refusal
from engine.log import Entry
from engine.table import Table
from saves.disk import concerning, home, read_utf8, write_whole
from saves.format import Loaded, decode, encode_entries, encode_header

LARGEST_MEGABYTES = 64
TORN = "The save's last line was cut short, and has been dropped."


def load(path: Path) -> Loaded:
    """Replay a save without opening it for play. Raises `Refusal`."""
    with concerning(path):
        loaded = decode(read_utf8(path, LARGEST_MEGABYTES))
    loaded.table.advance()
    return loaded


def write_new(path: Path, table: Table) -> None:
    """Write a table's whole log, never over another file. Raises `Refusal`."""
    with concerning(path):
        if path.exists():
            raise Refusal("That file exists already, and is left as it is.")
        write_whole(path, encode_header(table.setup) + encode_entries(table.log))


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
        write_new(path, table)
        with concerning(path):
            save = cls(path, table, _take_lock(path))
            save._stored, save._size = len(table.log), path.stat().st_size
        table.sink = save._follow
        return save

    @classmethod
    def open(cls, path: Path) -> Self:
        """Nothing is written until the table changes. Raises `Refusal`."""
        with concerning(path):
            lock = _take_lock(path)
            try:
                data = read_utf8(path, LARGEST_MEGABYTES)
                table, torn = decode(data)
            except BaseException:
                lock.release()
                raise
        save = cls(path, table, lock)
        save.torn, save._stored = torn, len(table.log)
        save._size = len(data) if data.endswith(b"\n") else None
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
            with self.path.open("ab") as file:
                size = expected + file.write(encode_entries(log[self._stored :]))
        else:
            data = encode_header(self.table.setup) + encode_entries(log)
            write_whole(self.path, data)
            size = len(data)
        self._stored, self._size = len(log), size


def _take_lock(path: Path) -> BaseFileLock:
    """Locks live under our own folder, so that nothing is left lying beside a player's files."""
    name = blake2b(bytes(path.resolve()), digest_size=12).hexdigest()
    lock = FileLock(home() / "locks" / name, thread_local=False)
    # A home folder that cannot be written must not stop play on a file kept elsewhere.
    with suppress(OSError):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Refusal("This game is open in another Weald. Close it there first.") from None
    return lock
