"""A save on disk, open for play: it follows its table move by move."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from engine.game import Refusal
from engine.log import Entry
from engine.session.table import Table
from saves.disk import (
    append,
    concerning,
    json_as_utf8,
    make_folder,
    read_bytes,
    write_first,
    write_whole,
)
from saves.format import Loaded, check_readable, decode, encode, encode_entries, encode_header
from saves.limits import LARGEST_MEGABYTES
from saves.lock import Lock, locking
from saves.rescue import Rescued, rescued
from saves.syncer import Syncer

TORN = "The save's last line was cut short, and has been dropped."


def replay(path: Path) -> Loaded:
    """Just what the file holds, which may stop before chance or a bot has answered."""
    with concerning(path):
        return decode(json_as_utf8(read_bytes(path, LARGEST_MEGABYTES)))


def load(path: Path, *, paced: bool = False) -> Loaded:
    """A save's position, without opening it for play. Raises `Refusal`."""
    loaded = replay(path)
    loaded.table.paced = paced
    loaded.table.advance()
    return loaded


def rescue(path: Path) -> Rescued:
    """All that replays of a damaged save, which is only read. Raises `Refusal`."""
    with concerning(path):
        return rescued(json_as_utf8(read_bytes(path, LARGEST_MEGABYTES)))


def write_new(path: Path, table: Table) -> None:
    """Write a table's whole log, never over another file. Raises `Refusal`."""
    with concerning(path):
        write_first(path, encode(table))


class SaveFile:
    """Get one from `create`, `begin` or `open`, and `close` it to let others in."""

    def __init__(self, path: Path, table: Table, lock: Lock | None = None) -> None:
        self.path = path
        self.table = table
        self.torn = False
        self.on_late_failure: Callable[[], object] = lambda: None
        """Called, from another thread, when a move that seemed to be saved turns out not to be."""
        self._failure: str | None = None
        self._lock = lock
        """None until the file has been made."""
        self._syncer = Syncer(path, lambda: self.on_late_failure())
        self._on_disk = bytearray()
        """What the file held when it was last read or written here."""
        self._log: Sequence[Entry] | None = None
        """The log whose first `_stored` entries those are. None if the file must be rewritten."""
        self._stored = 0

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
        with concerning(path), locking(path) as lock:
            data = read_bytes(path, LARGEST_MEGABYTES)
            table, torn = decode(json_as_utf8(data))
        save = cls(path, table, lock)
        save.torn = torn
        save._note(data)
        # New lines must not go into another encoding, under an old header, on a torn line, or
        # after lines that were passed over.
        is_current = data.startswith(encode_header(table.setup)) and data.endswith(b"\n")
        if not (is_current and data.count(b"\n") == 1 + len(table.log)):
            save._log = None
        table.paced = paced
        table.advance()
        table.sink = save._follow
        return save

    @property
    def is_made(self) -> bool:
        return self._lock is not None

    @property
    def failure(self) -> str | None:
        """Why the file is behind the table. Each later change tries again."""
        return self._failure or self._syncer.failure

    def is_overwritten(self) -> bool:
        """Whether the file holds anything that this game does not. Raises `OSError` or `Refusal`.

        A lock does not bind an editor, a synced folder or a Weald with another home.
        """
        found = self._read()
        if self._on_disk.startswith(found):
            return False
        ours = json_as_utf8(bytes(self._on_disk)).splitlines(), encode(self.table).splitlines()
        lines = json_as_utf8(found).rstrip().splitlines()
        return all(lines != it[: len(lines)] for it in ours)

    def catch_up(self) -> None:
        """Try now to store whatever the file lacks."""
        self._follow(self.table.log)

    def close(self) -> None:
        """Check `failure` afterwards: the disk has only now been waited for."""
        if self.table.sink == self._follow:
            self.table.sink = None
        self._syncer.now()
        if self._lock:
            self._lock.release()

    def _follow(self, log: Sequence[Entry]) -> None:
        try:
            if self.is_made:
                self._write(log)
            else:
                make_folder(self.path.parent)
                self._make()
            self._failure = None
        except OSError as error:
            self._failure = error.strerror or str(error)
        except Refusal as refusal:
            self._failure = str(refusal).rstrip(".")

    def _make(self) -> None:
        data = encode(self.table)
        with locking(self.path) as lock:
            write_first(self.path, data)
        self._lock = lock
        self._note(data)

    def _write(self, log: Sequence[Entry]) -> None:
        if log is self._log and not self._syncer.failure and self._read() == self._on_disk:
            data = encode_entries(log[self._stored :])
            check_readable(self.table, len(self._on_disk) + len(data))
            append(self.path, data)
            self._on_disk += data
            self._stored = len(log)
            self._syncer.soon()
        elif self.is_overwritten():
            raise Refusal("Another program has changed the file.")
        else:
            write_whole(self.path, data := encode(self.table))
            self._syncer.failure = None
            self._note(data)

    def _note(self, on_disk: bytes) -> None:
        self._on_disk, self._log = bytearray(on_disk), self.table.log
        self._stored = len(self._log)

    def _read(self) -> bytes:
        return read_bytes(self.path, LARGEST_MEGABYTES) if self.path.exists() else b""
