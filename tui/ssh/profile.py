"""A connected player's profile: a folder on the server, within the server's limits."""

import logging
from contextlib import suppress

from engine.game import Refusal
from engine.session.register import Person
from engine.session.table import Table
from saves.disk import make_folder
from saves.file import SaveFile
from tui.profile import Profile
from tui.ssh.table_registry import TableRegistry

log = logging.getLogger("weald")

OWN_GAME = "own game"
_STEPS_UNMEASURED = 50
"""Measuring a folder at every step would slow the keys."""


class GuestProfile(Profile):
    reads_files = False

    def __init__(self, registry: TableRegistry, person: Person) -> None:
        super().__init__(registry.library_of(person))
        self.registry, self.person = registry, person
        self._whereabouts_file = registry.store.home_of(person) / "whereabouts"
        self._quota, self._measure_at = registry.quota_of(person), 0

    def arrive(self) -> None:
        """Store what a full disk held back at the end of an earlier visit."""
        self.parting_news = " ".join(self.registry.unsaved.try_again(self.library)) or None
        self._log(self.parting_news)

    def whereabouts(self) -> str:
        """Where their last connection ended: a table's code, `OWN_GAME`, or else the menu."""
        with suppress(OSError, ValueError):
            return self._whereabouts_file.read_text()
        return ""

    def note_whereabouts(self, place: str) -> None:
        with suppress(OSError):
            make_folder(self._whereabouts_file.parent)
            self._whereabouts_file.write_text(place)

    def check_room_for_a_save(self, size: int = 0) -> None:
        self._quota.check_new_save(size)

    def check_room_to_bring_back(self) -> None:
        self._quota.check_count()

    def room_used(self) -> str:
        return self._quota.describe()

    def check_room_for_a_step(self) -> None:
        if self.table and len(self.table.log) >= (most := self.registry.limits.log_entries):
            advice = self.keymap.fill("Press {menu} for the menu.")
            raise Refusal(f"This server keeps {most} steps of a game. {advice}")
        if self.save and (steps := len(self.save.table.log)) >= self._measure_at:
            self._quota.check_growth()
            self._measure_at = steps + _STEPS_UNMEASURED

    def fit_to_show(self, message: str) -> str:
        """A message about a player's file names it, and not the server's folders."""
        for folder in (self.library.folder, self.library.folder.parent, self.registry.store.folder):
            message = message.replace(f"{folder}/", "").replace(str(folder), "Your folder")
        return message

    def start(self, table: Table) -> None:
        """Until its first move there is no game to come back to."""
        super().start(table)
        self.note_whereabouts("")

    def follow(self, save: SaveFile) -> None:
        super().follow(save)
        self.note_whereabouts(OWN_GAME)
        self._measure_at = 0

    def _put_away(self, save: SaveFile) -> str | None:
        self._log(news := self.registry.unsaved.close(self.library, save))
        return news

    def _log(self, news: str | None) -> None:
        """The player may have gone, and only the server's owner can mend the disk."""
        if news:
            log.error("To %s: %s", self.person.name, news)
