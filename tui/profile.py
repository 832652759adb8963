"""One player's library and settings, and the game that they have open. It draws nothing."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.game import CHANCE, Refusal
from engine.log import Entry, Hinted, Jumped, Played
from engine.session.table import Table
from saves.disk import concerning, real
from saves.file import SaveFile
from saves.library import Library
from saves.memory import Memory, change_memory, read_memory
from saves.quota import size_of
from saves.settings import Settings, read_settings, write_settings
from tui.keys import Keymap


class Profile:
    reads_files: ClassVar[bool] = True
    """Whether the player may name files on this machine."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.table: Table | None = None
        self.save: SaveFile | None = None
        """None until a new game's first move, so that a game never played leaves no file."""
        self.memory = read_memory(library.memory_file)
        self.settings, self.keymap = Settings(), Keymap({})
        self.settings_trouble: str | None = None
        self.parting_news: str | None = None
        """What became of moves that a closed game's file lacks, until the player has been told."""
        self.on_late_failure: Callable[[], object] = lambda: None
        self._warned_at: tuple[SaveFile, int] | None = None
        try:
            self.settings, self.keymap = self._stored_settings()
        except Refusal as refusal:
            self.settings_trouble = str(refusal)

    def change_settings(self, **changes: Any) -> None:
        """Raises `Refusal` if they are wrong, or if they hold from now on but cannot be stored."""
        settings = replace(self.settings, **changes)
        self.settings, self.keymap = settings, Keymap(settings.keys)
        # Read afresh: a file with a mistake is not written over, nor is an edit made meanwhile.
        stored, _ = self._stored_settings()
        write_settings(self.library.settings_file, replace(stored, **changes))

    def remember_choices(self, game: str, values: dict[str, str]) -> None:
        self._remember(lambda memory: memory.new_games.update({game: values}))

    def remember_lesson(self, title: str) -> None:
        if title not in self.memory.lessons:
            self._remember(lambda memory: memory.lessons.append(title))

    def _remember(self, change: Callable[[Memory], None]) -> None:
        change(self.memory)
        change_memory(self.library.memory_file, change)

    def _stored_settings(self) -> tuple[Settings, Keymap]:
        settings = read_settings(self.library.settings_file)
        with concerning(self.library.settings_file):
            return settings, Keymap(settings.keys)

    # What a server limits

    def check_room_for_a_save(self, size: int = 0) -> None:
        """Raises `Refusal` if this player may not keep another, of about so many bytes."""

    def check_room_to_bring_back(self) -> None:
        """The same for a deleted game, whose bytes are counted already."""

    def room_used(self) -> str:
        """Such as `3 MB of 20 MB`, if there is a quota."""
        return ""

    def check_room_for_a_step(self) -> None:
        """Raises `Refusal` if the open game may grow no longer."""

    def fit_to_show(self, message: str) -> str:
        """A message as this player may read it."""
        return message

    # The open game

    def start(self, table: Table) -> None:
        """Open a new game, which is kept from its first move. Raises `Refusal`."""
        self._open_new(table)
        table.sink = self._keep_once_played

    def adopt(self, table: Table, name: str | None = None) -> None:
        """Open a copy or a rescue, which is kept at once. Raises `Refusal`."""
        self._open_new(table)
        self.follow(self.library.add(table, name))

    def resume(self, path: Path) -> None:
        """Go on with a saved game, before an app runs: it blocks. Raises `Refusal`."""
        if not self.has_open(path):
            self.warn_of_unsaved_moves()
            self.take_up(SaveFile.open(path, paced=True))

    def has_open(self, path: Path) -> bool:
        return self.save is not None and real(self.save.path) == real(path)

    def take_up(self, save: SaveFile) -> None:
        """In place of the open game."""
        self.close()
        self.follow(save)

    def save_as(self, name: str) -> str:
        """Under a name, or at a full path if the player may name files. Returns where it went."""
        assert self.table
        self.check_room_for_a_save(size_of(self.save.path) if self.save else 0)
        place = Path(os.path.expanduser(name.strip().strip('"')))  # noqa: PTH111 (as in `home`)
        is_path = self.reads_files and place.is_absolute()
        if self.save is None:
            self.follow(self.library.add(self.table))
        assert self.save
        self.follow(self.library.save_as(self.save, place if is_path else name))
        return str(self.save.path) if is_path else self.save.path.stem

    def warn_of_unsaved_moves(self) -> None:
        """Refuses, once, to leave a game that its file is behind."""
        if (save := self.save) and save.failure:
            save.catch_up()
        if save and save.failure and self._warned_at != (save, len(save.table.log)):
            self._warned_at = save, len(save.table.log)
            raise Refusal("Your last moves are not saved. Do that again to leave all the same.")

    def close(self) -> None:
        if self.save:
            self.parting_news = self._put_away(self.save) or self.parting_news
        elif self.table:
            self.table.sink = None
        self.save = self.table = None

    def _put_away(self, save: SaveFile) -> str | None:
        return self.library.close(save)

    def _open_new(self, table: Table) -> None:
        self.check_room_for_a_save()
        self.warn_of_unsaved_moves()
        self.close()
        table.paced = True
        table.advance()
        self.table = table

    def follow(self, save: SaveFile) -> None:
        self.save, self.table = save, save.table
        save.on_late_failure = lambda: self.on_late_failure()
        self.library.remember(save.path)

    def _keep_once_played(self, log: Sequence[Entry]) -> None:
        assert self.table
        if any(_is_worth_keeping(self.table, entry) for entry in log):
            self.follow(self.library.add(self.table))


def _is_worth_keeping(table: Table, entry: Entry) -> bool:
    """A person's move or edit is. A bot's move is only if no person has a seat."""
    if not isinstance(entry, Played):
        return not isinstance(entry, Hinted | Jumped)
    mover = table.history.nodes[entry.parent].actor
    return mover in table.humans if table.humans else mover != CHANCE
