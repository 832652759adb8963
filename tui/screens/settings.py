"""The player's settings. Each change is made and stored at once, so that it can be seen."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from saves.settings import CHOICES
from tui.screens.form import FormScreen, enter_to
from tui.screens.remap import KeysScreen
from tui.widgets.button import Button
from tui.widgets.form import FormRow, Steppers
from tui.widgets.text import Part, joined

_SAMPLE = ("red", "orange", "gold", "green", "teal", "blue", "violet", "pink")
_ADVICE = {
    "theme": "Your terminal's background is kept. Auto is light if it says so.",
    "colours": "Auto goes by your terminal. Over SSH, it may not say all that it can do.",
    "glyphs": "Choose ASCII if frames and marks look broken.",
    "pace": "How long each action of a bot stays. In a game, {faster} and {slower} change it.",
    "mouse": "Clicks and the wheel. Auto is on here, and off over SSH. Nothing needs them.",
    "evaluation": "Auto shows it in analysis once a game is over, or you have had a hint in it.",
}


class SettingsScreen(FormScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        enter_to("done"),
        Binding("tab", "remap", show=False, tooltip="Put commands on other keys"),
    ]

    def __init__(self) -> None:
        settings = self.app.profile.settings
        rows = [
            FormRow(name, name.capitalize(), _ADVICE[name], values, getattr(settings, name))
            for name, values in CHOICES.items()
        ]
        super().__init__(
            "Settings", rows, "Remap keys", "Enter lists the commands, to put any on another key."
        )

    def advice(self, row: FormRow) -> str:
        return self.app.profile.keymap.fill(row.advice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """On the button, Enter presses it, and the footer must not say `done`."""
        is_on_button = action == "submit" and isinstance(self.focused, Button)
        return not is_on_button and super().check_action(action, parameters)

    def remark(self, values: dict[str, str]) -> Part:
        return joined(" ", ((f"■{name}", f"${name}") for name in _SAMPLE))

    def on_steppers_changed(self, change: Steppers.Changed) -> None:
        self.app.attempt(lambda: self.app.change_settings(**{change.name: change.value}))

    def submit(self, values: dict[str, str]) -> None:
        if isinstance(self.focused, Button):
            self.action_remap()
        else:
            self.dismiss()

    def action_remap(self) -> None:
        self.app.push_screen(KeysScreen())
