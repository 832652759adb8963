"""The player's settings, and their keys."""

from typing import TYPE_CHECKING

from saves.settings import CHOICES
from tui.canvas import Canvas
from tui.keys import BINDINGS, Key
from tui.pages.form import FormPage, choice_row
from tui.pages.page import Hints, Page, heading, pointed_row, scrolled, window
from tui.text import Line

if TYPE_CHECKING:
    from tui.shell import Shell

_SAMPLE = ("red", "orange", "gold", "green", "teal", "blue", "violet", "pink", "muted")
_ADVICE = {
    "theme": "The terminal's own background is kept, so pick light if that is light.",
    "colours": "Auto goes by your terminal. Over SSH, it may not say all that it can do.",
    "glyphs": "Choose ASCII if frames and marks look broken.",
    "pace": "How long each action of a bot stays on the screen. In a game, + and - change it.",
}


class SettingsPage(FormPage):
    """Each change is made and stored at once, so that it can be seen."""

    def __init__(self, shell: "Shell") -> None:
        rows = [
            choice_row(name, values, _ADVICE[name], getattr(shell.settings, name))
            for name, values in CHOICES.items()
        ]
        super().__init__(shell, None, "Settings", rows, "done")

    def remark(self, values: dict[str, str]) -> Line:
        return [span for ink in _SAMPLE for span in (("■", ink), (f"{ink} ", ink))]

    def press(self, key: Key) -> None:
        before = self.values()
        if key.command == "next":
            self.shell.push(KeysPage(self.shell))
        else:
            super().press(key)
        if self.values() != before:
            self.shell.change_settings(**self.values())

    def submit(self, values: dict[str, str]) -> None:
        self.shell.pop()

    def hints(self) -> Hints:
        return [("↑ ↓", "pick"), ("← →", "change"), ("tab", "remap keys"), ("enter", "done")]


class KeysPage(Page):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._index, self._is_listening = 0, False

    @property
    def takes_text(self) -> bool:
        return self._is_listening

    def draw(self, canvas: Canvas) -> None:
        page, commands = heading(canvas, "Keys").middle(76, 24), list(BINDINGS)
        for y, index in enumerate(window(self._index, len(commands), page.height - 2)):
            command, current = commands[index], index == self._index
            key = "_" if current and self._is_listening else self.shell.keymap.characters[command]
            x = page.put(0, y, pointed_row(command.ljust(8), current=current))
            page.put(x + 1, y, (key, "teal bold"), "  ", (BINDINGS[command].does, "muted"))
        advice = "Arrows, Enter, Space, Backspace, Escape, Tab and digits do not move."
        page.put(0, page.height - 1, "Press the new key." if self._is_listening else advice)

    def press(self, key: Key) -> None:
        shell, was_listening, self._is_listening = self.shell, self._is_listening, False
        if was_listening and key.character:
            changes = shell.keymap.with_key(list(BINDINGS)[self._index], key.character)
            shell.change_settings(keys=changes)
        elif was_listening:
            return
        elif key.command == "select":
            self._is_listening = True
        elif key.command in ("back", "next"):
            shell.pop()
        elif key.name == "delete":
            shell.change_settings(keys={})
        else:
            self._index = scrolled(self._index, key, len(BINDINGS))

    def hints(self) -> Hints:
        if self._is_listening:
            return [("esc", "cancel")]
        return [("↑ ↓", "pick"), ("enter", "change"), ("delete", "reset all"), ("bksp", "back")]
