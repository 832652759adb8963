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
from saves.disk import append, concerning, home, read_utf8, real, sweep, write_first, write_whole
from saves.format import Loaded, decode, encode, encode_entries, encode_header
from saves.limits import LARGEST_MEGABYTES, MEGABYTE, MOST_LINES
from saves.rescue import Rescued, rescued

TORN = "The save's last line was cut short, and has been dropped."


class InUse(Refusal):
    """Another program is playing this save."""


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


def rescue(path: Path) -> Rescued:
    """All that replays of a damaged save, which is only read. Raises `Refusal`."""
    with concerning(path):
        return rescued(read_utf8(path, LARGEST_MEGABYTES))


def write_new(path: Path, table: Table) -> None:
    """Write a table's whole log, never over another file. Raises `Refusal`."""
    with concerning(path):
        write_first(path, encode(table))


class SaveFile:
    """Get one from `create`, `begin` or `open`, and `close` it to let others in."""

    def __init__(self, path: Path, table: Table, lock: BaseFileLock | None = None) -> None:
        self.path = path
        self.table = table
        self.torn = False
        self.failure: str | None = None
        """Why the file is behind the table. Each later change tries again."""
        self._lock = lock
        """None until the file has been made."""
        self._stored = 0
        self._size: int | None = None
        """What the file measures if a line can be appended; None if it has to be rewritten."""

    @classmethod
    def create(cls, path: Path, table: Table) -> Self:
        """Write a new file, and follow the table from now on. Raises `Refusal`."""
        save = cls(path, table)
        with concerning(path):
            save._make()
        table.sink = save._follow
        return save

    @classmethod
    def begin(cls, path: Path, table: Table) -> Self:
        """As `create`, and its folder too, but trouble is only a `failure`: play can start."""
        save = cls(path, table)
        table.sink = save._follow
        save.catch_up()
        return save

    @classmethod
    def open(cls, path: Path, *, paced: bool = False) -> Self:
        """Nothing is written until the table changes. Raises `Refusal`."""
        with concerning(path), _locking(path) as lock:
            data = read_utf8(path, LARGEST_MEGABYTES)
            table, torn = decode(data)
        save = cls(path, table, lock)
        save.torn, save._stored = torn, len(table.log)
        # New lines must not go under an old version's header, nor on the end of a torn line.
        if data.startswith(encode_header(table.setup)) and data.endswith(b"\n"):
            save._size = len(data)
        table.paced = paced
        table.advance()
        table.sink = save._follow
        return save

    @property
    def is_made(self) -> bool:
        return self._lock is not None

    def catch_up(self) -> None:
        """Try now to store whatever the file lacks."""
        self._follow(self.table.log)

    def close(self) -> None:
        if self.table.sink == self._follow:
            self.table.sink = None
        if self._lock:
            self._lock.release()

    def _follow(self, log: Sequence[Entry]) -> None:
        try:
            if self.is_made:
                self._write(log)
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._make()
            self.failure = None
        except OSError as error:
            self.failure = error.strerror or str(error)
        except Refusal as refusal:
            self.failure = str(refusal).rstrip(".")

    def _make(self) -> None:
        data = encode(self.table)
        self._check_size(len(data))
        with _locking(self.path) as lock:
            write_first(self.path, data)
        self._lock, self._stored, self._size = lock, len(self.table.log), len(data)

    def _write(self, log: Sequence[Entry]) -> None:
        expected, self._size = self._size, None
        if self.path.exists() and self.path.stat().st_size == expected:
            data = encode_entries(log[self._stored :])
            self._check_size(size := expected + len(data))
            append(self.path, data)
        else:
            data = encode(self.table)
            self._check_size(size := len(data))
            write_whole(self.path, data)
        self._stored, self._size = len(log), size

    def _check_size(self, size: int) -> None:
        """A file that outgrew the limits could not be opened again."""
        if size > LARGEST_MEGABYTES * MEGABYTE or len(self.table.log) >= MOST_LINES:
            raise Refusal("The game has outgrown the limit on a save.")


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
            raise InUse("This game is open in another Weald. Close it there first.") from None
    for folder in (real(path).parent, home()):
        sweep(folder)
    try:
        yield lock
    except BaseException:
        lock.release()
        raise
