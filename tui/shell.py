"""The whole interface as plain objects: a stack of pages, and the game that is open."""

import os
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.game import Refusal
from engine.log import Setup
from engine.table import Table
from saves.disk import concerning, real
from saves.file import TORN, InUse, SaveFile
from saves.format import Damaged
from saves.library import Library
from saves.settings import Settings, read_settings, write_settings
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key, Keymap
from tui.pages.help import HelpPage
from tui.pages.menu import Item, MenuPage
from tui.pages.offer import OfferPage
from tui.pages.page import Page
from tui.pages.play import PlayPage
from tui.text import Ink, wrapped

SMALLEST = (80, 24)


class Shell:
    reads_files: ClassVar[bool] = True
    """Whether the player may name files on this machine."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.save: SaveFile | None = None
        self.notice: tuple[str, Ink] | None = None
        """Shown until the next key."""
        self.done = False
        self.bell = False
        """Set to have it rung at the next repaint."""
        self._pages: list[Page] = []
        self._too_small = False
        self._warned_at: tuple[SaveFile, int] | None = None
        self._last_command: str | None = None
        self.settings, self.keymap = Settings(), Keymap({})
        try:
            self.settings, self.keymap = self._stored_settings()
        except Refusal as refusal:
            self.notice = (str(refusal), "gold")

    @property
    def job(self) -> Job | None:
        return None if self.done or self._too_small else self.page.job

    def finish(self, job: Job, result: object) -> None:
        if job is self.job:
            job.done(result)

    def change_settings(self, **changes: Any) -> None:
        """Raises `Refusal` if they are wrong, or if they hold from now on but cannot be stored."""
        settings = replace(self.settings, **changes)
        self.settings, self.keymap = settings, Keymap(settings.keys)
        self._stored_settings()  # a file with a mistake in it is not written over
        write_settings(self.library.settings_file, settings)

    def check_room_for_a_save(self) -> None:
        """Raises `Refusal` if this player may keep no more."""

    def menu_items(self) -> list[Item]:
        """What this shell adds to the menu."""
        return []

    @property
    def page(self) -> Page:
        return self._pages[-1]

    def push(self, page: Page) -> None:
        self._pages.append(page)

    def pop(self) -> None:
        self._pages.pop()

    def show_menu(self) -> None:
        self.close()
        self._pages = [MenuPage(self)]

    def start(self, setup: Setup) -> None:
        """Begin a new game. Raises `Refusal`."""
        self.start_table(Table(setup))

    def start_table(self, table: Table, name: str | None = None) -> None:
        """Open a table as a new game, even if it cannot be saved yet. Raises `Refusal`."""
        self._warn_of_unsaved_moves()
        table.paced = True
        table.advance()
        self._play(self.library.add(table, name))

    def resume(self, path: Path) -> None:
        """Go on with a saved game, or offer a rescue or a copy of it. Raises `Refusal`."""
        if self.save and real(self.save.path) == real(path):
            self._play(self.save)
            return
        self._warn_of_unsaved_moves()
        try:
            save = SaveFile.open(path, paced=True)
        except (Damaged, InUse) as trouble:
            self._pages = self._pages or [MenuPage(self)]
            self.push(OfferPage(self, path, trouble))
            return
        self._play(save)
        if save.torn:
            self.notice = (TORN, "gold")

    @property
    def save_advice(self) -> str:
        """What `save_as` takes, and why one might want it."""
        state = "Not saved yet." if self.save and self.save.failure else "Every move is saved."
        return (
            f"{state} Give it a name{', or a full path to keep it elsewhere' * self.reads_files}."
        )

    def save_as(self, name: str) -> None:
        """Under a name in the library, or at a full path if the player may name files."""
        assert self.save
        place = Path(os.path.expanduser(name.strip().strip('"')))  # noqa: PTH111 (as in `home`)
        is_path = self.reads_files and place.is_absolute()
        self.save = self.library.save_as(self.save, place if is_path else name)
        self.library.remember(self.save.path)
        shown = self.save.path if is_path else self.save.path.stem
        self.notice = (f"Saved as '{shown}'. Each move now goes there.", "green")

    def _warn_of_unsaved_moves(self) -> None:
        """Refuses once to leave a game that its file is behind."""
        if (save := self.save) and save.failure and self._warned_at != (save, len(save.table.log)):
            self._warned_at = save, len(save.table.log)
            raise Refusal("The game in play is not saved. Do that again to leave it all the same.")

    def close(self) -> None:
        if self.save:
            self.save.close()
        self.save = None

    def press(self, key: Key) -> None:
        self.notice, key = None, key if self.page.takes_text else self.keymap.usual(key)
        command = None if self.page.takes_text and key.character else key.command
        repeated, self._last_command = command == self._last_command, command
        if command in ("quit", "menu") and self.save and self.save.failure and not repeated:
            self.notice = ("Your last moves are not saved. Press again to leave.", "red bold")
        elif command == "quit":
            self.done = True
        elif self._too_small:
            return
        elif command == "help" and not isinstance(self.page, HelpPage):
            self.push(HelpPage(self.page))
        else:
            try:
                self.page.press(key)
            except Refusal as refusal:
                self.notice = (str(refusal), "gold")

    def draw(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height)
        self._too_small = width < SMALLEST[0] or height < SMALLEST[1]
        if self._too_small:
            canvas.paragraph(
                0,
                f"Weald needs {SMALLEST[0]}x{SMALLEST[1]}, and this terminal is {width}x{height}. ",
                "Enlarge it to go on, or press q to quit.",
            )
            return canvas
        base = max(depth for depth, page in enumerate(self._pages) if not page.floats)
        for page in self._pages[base:]:
            page.draw(canvas.area(0, 0, width, height - 1))
        self._draw_foot(canvas)
        return canvas

    def _stored_settings(self) -> tuple[Settings, Keymap]:
        settings = read_settings(self.library.settings_file)
        with concerning(self.library.settings_file):
            return settings, Keymap(settings.keys)

    def _draw_foot(self, canvas: Canvas) -> None:
        x, y = 0, canvas.height - 1
        hints = self.page.hints()
        always = [] if self.page.takes_text else [("?", "help"), ("q", "quit")]
        while sum(len(key) + len(what) + 3 for key, what in hints + always) > canvas.width + 2:
            hints.pop()
        for key, what in hints + always:
            x = canvas.put(x, y, (self.keymap.own(key), "teal bold"), (f" {what}  ", "muted"))
        if self.notice:
            rows = wrapped([self.notice], canvas.width)[:3]
            for row in range(y - len(rows), y):
                canvas.put(0, row, " " * canvas.width)
            canvas.lines(y - len(rows), rows)

    def _play(self, save: SaveFile) -> None:
        if save is not self.save:
            self.close()
        self.save = save
        self.library.remember(save.path)
        page = PlayPage(self, save.table)
        self._pages = [page]
        page.arrive()
