"""A save on disk, open for play: it follows its table move by move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Self

from engine.game import Refusal
from engine.log import Entry
from engine.session.table import Table
from saves.disk import (
    append,
    concerning,
    home,
    read_utf8,
    real,
    sweep,
    sync,
    write_first,
    write_whole,
)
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


class _Lock:
    """It lives under our own folder, so that nothing is left lying beside a player's files."""

    def __init__(self, save: Path) -> None:
        """Raises `InUse`."""
        from filelock import FileLock, Timeout  # slow to import, and reading needs no lock

        self._path = home() / "locks" / blake2b(bytes(real(save)), digest_size=12).hexdigest()
        self._lock = FileLock(self._path, thread_local=False)
        # A home folder that cannot be written must not stop play on a file kept elsewhere.
        with suppress(OSError):
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                raise InUse("This game is open in another Weald. Close it there first.") from None

    def release(self) -> None:
        # Only while it is held: afterwards the file may be the next player's.
        if self._lock.is_locked:
            with suppress(OSError):  # Windows refuses, and there filelock removes it
                self._path.unlink()
            self._lock.release()


class SaveFile:
    """Get one from `create`, `begin` or `open`, and `close` it to let others in."""

    def __init__(self, path: Path, table: Table, lock: _Lock | None = None) -> None:
        self.path = path
        self.table = table
        self.torn = False
        self.failure: str | None = None
        """Why the file is behind the table. Each later change tries again."""
        self._lock = lock
        """None until the file has been made."""
        self._stored = 0
        self._size = 0
        """What the file measured when it was last read or written here."""
        self._can_append = True
        self._is_synced = True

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
            size, data = path.stat().st_size, read_utf8(path, LARGEST_MEGABYTES)
            table, torn = decode(data)
        save = cls(path, table, lock)
        save.torn, save._stored, save._size = torn, len(table.log), size
        # New lines must not go into another encoding, under an old header, or on a torn line.
        is_current = data.startswith(encode_header(table.setup))
        save._can_append = size == len(data) and is_current and data.endswith(b"\n")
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
        if not self._is_synced:  # left until now, as it can take longer than a frame
            sync(self.path)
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
        size = self.path.stat().st_size if self.path.exists() else None
        if self._can_append and size == self._size:
            data = encode_entries(log[self._stored :])
            self._check_size(self._size + len(data))
            append(self.path, data)
            self._size, self._is_synced = self._size + len(data), False
        else:
            data = encode(self.table)
            self._check_size(len(data))
            # A lock does not bind an editor, a synced folder or a Weald with another home.
            is_changed = size not in (None, self._size)
            if is_changed and not data.startswith(read_utf8(self.path, LARGEST_MEGABYTES).rstrip()):
                raise Refusal("Another program has changed the file.")
            write_whole(self.path, data)
            self._size, self._can_append = len(data), True
        self._stored = len(log)

    def _check_size(self, size: int) -> None:
        """A file that outgrew the limits could not be opened again."""
        if size > LARGEST_MEGABYTES * MEGABYTE or len(self.table.log) >= MOST_LINES:
            raise Refusal("The game has outgrown the limit on a save.")


@contextmanager
def _locking(path: Path) -> Iterator[_Lock]:
    """Take a save's lock, and keep it unless the block fails. Raises `InUse`."""
    lock = _Lock(path)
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
    with _locking(path) as lock:
        yield
    lock.release()
