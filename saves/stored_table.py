"""A shared table that is kept in a server's folder: its save, its register and its copies."""

from pathlib import Path

from engine.log import Kept
from engine.session.register import Person, Register
from engine.session.shared import Host, SharedTable, TableLimits
from engine.session.table import Table
from saves.disk import concerning
from saves.file import SaveFile, write_new
from saves.library import SUFFIX, Library
from saves.server_store import Store


class StoredTable(SharedTable):
    def __init__(
        self, save: SaveFile, register: Register, store: Store, host: Host, limits: TableLimits
    ) -> None:
        super().__init__(save.table, register, host, limits)
        self.save, self._store = save, store
        self.is_closed = False
        self.has_given_copies = self.is_over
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

    def close(self) -> None:
        """What a full disk held back gets a last try."""
        if self.save.failure:
            self.save.catch_up()
        if self._register_failure:
            self.store_register()
        self.is_closed = True
        self.save.close()

    def copy_path(self, library: Library) -> Path:
        return library.folder / f"table-{self.register.code}{SUFFIX}"

    def write_copy(self, library: Library, person: Person) -> None:
        """With every hand open. Raises `Refusal`."""
        # A game stopped by the limit on steps gives only its last line, to leave room.
        table = self.table if self.table.outcome else self.table.copy_to(self.table.history.cursor)
        copy = Table(table.setup)
        for entry in (Kept(self.seat_of(person)), *table.log):
            copy.restore(entry)
        with concerning(library.folder):
            library.folder.mkdir(parents=True, exist_ok=True)
        write_new(self.copy_path(library), copy)
