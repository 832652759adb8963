"""A save that cannot be opened as it is, and the way to play on from it."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import Refusal
from engine.words import quoted
from saves.file import load, rescue
from saves.format import Damaged
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, Page, heading
from tui.text import wrapped

if TYPE_CHECKING:
    from tui.shell import Shell

_RESCUE = "Everything in it that still replays can go into a new game."
_COPY = "You can play on in a copy, which goes its own way from here."


class OfferPage(Page):
    def __init__(self, shell: "Shell", path: Path, trouble: Refusal) -> None:
        super().__init__(shell)
        self._path, self._reason = path, str(trouble).removeprefix(f"{path}: ")
        self._is_damaged = isinstance(trouble, Damaged)

    def draw(self, canvas: Canvas) -> None:
        state, offer = ("is damaged", _RESCUE) if self._is_damaged else ("is in use", _COPY)
        page = heading(canvas, f"{quoted(self._path.stem)} {state}")
        reason = wrapped([(self._reason, "gold")], page.width)[:8]
        page.lines(1, reason)
        page.paragraph(len(reason) + 2, f"{offer} The original is left as it is.")

    def press(self, key: Key) -> None:
        if key.command == "back":
            self.shell.pop()
        elif key.command == "select":
            self.shell.check_room_for_a_save()
            self._accept()

    def hints(self) -> Hints:
        return [("enter", "rescue it" if self._is_damaged else "take a copy"), ("bksp", "back")]

    def _accept(self) -> None:
        if self._is_damaged:
            found = rescue(self._path)
            self.shell.start_table(found.table, f"{self._path.stem} rescued")
            news = f"Rescued: {found.extent}."
        else:
            self.shell.start_table(load(self._path, paced=True).table, self._path.stem)
            news = "This is a copy."
        if (save := self.shell.save) and not save.failure:
            news += f" It is saved as {quoted(save.path.stem)}."
        self.shell.notice = (news, "gold")
