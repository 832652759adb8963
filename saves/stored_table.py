"""A shared table that is kept in a server's folder: its save, its register and its copies."""

from dataclasses import replace
from pathlib import Path

from engine.log import Copied, Kept, Played
from engine.session.register import Person, Register
from engine.session.shared import Host, SharedTable, TableLimits
from saves.disk import concerning, make_folder, write_first
from saves.file import SaveFile
from saves.format import encode_entries, encode_header
from saves.library import SUFFIX, Library
from saves.server_store import Store


class StoredTable(SharedTable):
    def __init__(
        self, save: SaveFile, register: Register, store: Store, host: Host, limits: TableLimits
    ) -> None:
        super().__init__(save.table, register, host, limits)
        self.save, self._store = save, store
        self.is_closed = False
        self.copies_owed: list[Person] | None = [] if self.is_over else None
        """Who has yet to get the finished game. None until it ends."""
        self.logged_failure: str | None = None
        self._register_failure: str | None = None

    @property
    def failure(self) -> str | None:
        """Why the files are behind the table, if they are."""
        return self.save.failure or self._register_failure

    def moved(self) -> None:
        if self._register_failure:
            self.store_register()
        super().moved()

    def store_register(self) -> None:
        if self.is_closed:  # its files may have been deleted
            return
        try:
            self._store.write(self.register)
            self._register_failure = None
        except OSError as error:
            self._register_failure = error.strerror or "The disk failed"

    def close(self) -> str | None:
        """What a disk held back gets a last try, then a spare copy. Returns what went wrong."""
        if self._register_failure:
            self.store_register()
        self.is_closed = True
        troubles = [self._store.spares.close(self.save)]
        if failure := self._register_failure:
            troubles.append(f"Its latest seats and chat are lost: {failure}.")
        return " ".join(filter(None, troubles)) or None

    def discard(self) -> None:
        """Close it, and delete its files."""
        self.is_closed = True
        self.save.close()
        self._store.delete(self.register.code)

    def copy_path(self, library: Library) -> Path:
        return library.folder / f"table-{self.register.code}{SUFFIX}"

    def write_copy(self, library: Library, person: Person) -> None:
        """With every hand open, unless they have one. Nothing is replayed. Raises `Refusal`."""
        if not (path := self.copy_path(library)).exists():
            with concerning(path):
                make_folder(library.folder)
                write_first(path, self.copy_for(person))

    def copy_for(self, person: Person) -> bytes:
        table = self.table
        setup, log = table.setup, table.log
        if not table.outcome:  # stopped by the limit on steps: only its last line, to leave room
            line = list(table.history.cursor.lineage())[-2::-1]
            log = [Played(it.depth, it.depth - 1, it.event, it.check) for it in line if it.event]
            setup, log = replace(setup, players=table.players), [*log, Copied(len(line))]
        return encode_header(setup) + encode_entries((Kept(self.seat_of(person)), *log))
