"""A connected player's profile: a folder on the server, within the server's limits."""

from contextlib import suppress

from engine.game import Refusal
from engine.session.register import Person
from engine.session.table import Table
from saves.file import SaveFile
from tui.profile import Profile
from tui.ssh.table_registry import TableRegistry

OWN_GAME = "own game"


class GuestProfile(Profile):
    reads_files = False

    def __init__(self, registry: TableRegistry, person: Person) -> None:
        super().__init__(registry.library_of(person))
        self.registry, self.person = registry, person
        self._whereabouts_file = registry.store.home_of(person) / "whereabouts"

    def whereabouts(self) -> str:
        """Where their last connection ended: a table's code, `OWN_GAME`, or else the menu."""
        with suppress(OSError, ValueError):
            return self._whereabouts_file.read_text()
        return ""

    def note_whereabouts(self, place: str) -> None:
        with suppress(OSError):
            self._whereabouts_file.parent.mkdir(parents=True, exist_ok=True)
            self._whereabouts_file.write_text(place)

    def check_room_for_a_save(self) -> None:
        self.registry.check_room_for_a_save(self.person)

    def check_room_for_a_step(self) -> None:
        if self.table and len(self.table.log) >= (most := self.registry.limits.log_entries):
            advice = self.keymap.fill("Press {menu} for the menu.")
            raise Refusal(f"This server keeps {most} steps of a game. {advice}")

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
