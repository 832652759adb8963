"""The list of saved games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import Refusal
from engine.words import counted, quoted
from saves.file import load
from saves.format import Damaged
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.page import Hints, Page, heading, pointed_row, scrolled, window
from tui.registry import PRESENTERS
from tui.text import Line

if TYPE_CHECKING:
    from tui.shell import Shell

LONG_BYTES = 100_000
"""A save above this size is read in another process, which a key can interrupt."""


class SavedPage(Page):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._games = shell.library.games()
        self._index = 0
        self._summaries: dict[Path, Line] = {}
        self._reading: tuple[Path, Job] | None = None

    @property
    def job(self) -> Job | None:
        """Summing up the game under the cursor, which takes a replay."""
        if not self._games or (path := self._games[self._index].path) in self._summaries:
            return None
        if not self._reading or self._reading[0] != path:
            keep = partial(self._summaries.__setitem__, path)
            self._reading = path, Job(partial(_summarise, path), keep, is_long=_is_long(path))
        return self._reading[1]

    def draw(self, canvas: Canvas) -> None:
        games = self._games
        page = heading(canvas, "Saved games", (counted(len(games), "game"), "muted"))
        if not games:
            page.put(2, 1, "None yet. Every game is saved here as you play it.")
            return
        for y, index in enumerate(window(self._index, len(games), page.height - 4)):
            path, changed = games[index]
            name = path.stem[: page.width - 22].ljust(page.width - 22)
            page.put(0, y, pointed_row(name, current=index == self._index))
            page.right(y, (f" {changed:%Y-%m-%d %H:%M}", "muted"))
        page.rule(page.height - 4)
        page.paragraph(page.height - 3, *self._summaries.get(games[self._index].path, ()))

    def press(self, key: Key) -> None:
        if key.command == "back":
            self.shell.pop()
        elif key.command == "undo":
            self.shell.check_room_for_a_save()
            self._show(self.shell.library.bring_back())
        elif self._games:
            self._act(key, self._games[self._index].path)

    def _act(self, key: Key, path: Path) -> None:
        library, save = self.shell.library, self.shell.save
        if key.character in ("n", "x") and save and save.path.absolute() == path:
            raise Refusal("That is the game in play. Leave it first, with m.")
        if key.command == "select":
            self.shell.resume(path)
        elif key.character == "n":
            self._ask("New name:", path, library.rename)
        elif key.character == "c":
            self.shell.check_room_for_a_save()
            self._ask("Name of the copy:", path, library.copy)
        elif key.character == "x":
            library.delete(path)
            self._show(None)
            self.shell.notice = (f"Deleted {quoted(path.stem)}. Press u to bring it back.", "gold")
        else:
            self._index = scrolled(self._index, key, len(self._games))

    def hints(self) -> Hints:
        return [
            ("enter", "open"),
            ("n", "rename"),
            ("c", "copy"),
            ("x", "delete"),
            ("bksp", "back"),
            ("u", "undelete"),
        ]

    def _ask(self, question: str, path: Path, change: Callable[[Path, str], Path]) -> None:
        advice = f"For {quoted(path.stem)}."
        self.shell.push(
            AskPage(self, question, advice, lambda name: self._show(change(path, name)))
        )

    def _show(self, path: Path | None) -> None:
        """List the games afresh, with the cursor on this one or else near where it was."""
        self._games, self._summaries, self._reading = self.shell.library.games(), {}, None
        paths = [listed.path for listed in self._games]
        self._index = (
            paths.index(path) if path in paths else max(0, min(self._index, len(paths) - 1))
        )


def _is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > LONG_BYTES
    except OSError:
        return False


def _summarise(path: Path) -> Line:
    try:
        table = load(path, paced=True).table
    except Refusal as refusal:
        offer = "Enter offers a rescue. " * isinstance(refusal, Damaged)
        return [offer, (str(refusal).removeprefix(f"{path}: "), "gold")]
    caption = PRESENTERS[table.game.name].caption(table.view(None))
    return [(table.game.title, "bold"), f" · {caption} · move {table.history.cursor.moves}"]
