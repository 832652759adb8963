"""The player's settings."""

from typing import TYPE_CHECKING

from saves.settings import CHOICES
from tui.pages.form import FormPage, choice_row

if TYPE_CHECKING:
    from tui.shell import Shell

_ADVICE = {
    "pace": "How long each action of a bot stays on the screen. In a game, + and - change it.",
    "colours": "Auto goes by your terminal. Over SSH, it may not say all that it can do.",
    "glyphs": "Choose ASCII if frames and marks look broken.",
}


class SettingsPage(FormPage):
    def __init__(self, shell: "Shell") -> None:
        rows = [
            choice_row(name, values, _ADVICE[name], getattr(shell.settings, name))
            for name, values in CHOICES.items()
        ]
        super().__init__(shell, None, "Settings", rows)

    def submit(self, values: dict[str, str]) -> None:
        self.shell.pop()
        self.shell.change_settings(**values)
