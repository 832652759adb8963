"""Putting commands on other keys."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static

from engine.game import Refusal
from tui.keys import ALL_COMMANDS, COMMANDS, Keymap
from tui.screens.base import Dialog, Page
from tui.widgets.bindings import go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.text import Heading, Part, joined, line


class KeysScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("delete", "reset", "reset all", tooltip="Put every command on its usual key"),
        go_back(),
        Binding("tab", "back", show=False),
    ]
    AUTO_FOCUS = "Menu"

    def compose(self) -> ComposeResult:
        yield Heading("Keys")
        yield Menu()
        yield Static(
            "Arrows, Enter, Space, Backspace, Escape, Tab and digits do not move.", classes="detail"
        )
        yield KeyFooter()

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        menu, keys = self.query_one(Menu), self.app.profile.keymap.keys
        index = menu.highlighted or 0
        menu.set_options(
            line(f" {name:<9}", (keys[name], "bold $teal"), (f"  {it.does}", "$muted"))
            for name, it in COMMANDS.items()
        )
        menu.highlighted = index

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        command = list(COMMANDS)[event.option_index]
        self.app.push_screen(NewKeyDialog(command), partial(self.app.attempt, self._change))

    def action_reset(self) -> None:
        self._change({})
        self.app.tell("Every command is on its usual key.", "information")

    def _change(self, keys: dict[str, str] | None) -> None:
        try:
            if keys is not None:
                self.app.change_settings(keys=keys)
        finally:
            self._list()


class NewKeyDialog(Dialog[dict[str, str]], inherit_bindings=False):
    """Waits for a key. If that is in use it says so, and waits for Enter. The result is all the
    player's changes."""

    def __init__(self, command: str) -> None:
        super().__init__()
        self._command, self._words = command, Static()
        self._changes: dict[str, str] | None = None

    def compose(self) -> ComposeResult:
        yield Vertical(self._words, classes="box")

    def on_mount(self) -> None:
        self._say("Escape cancels.")

    def _say(self, *lines: Part) -> None:
        asked = (f"Press the new key for {self._command}.\n", "bold")
        self._words.update(joined("\n", (asked, *lines)))

    def on_key(self, key: events.Key) -> None:
        key.stop()
        if key.key in ("escape", "backspace", "ctrl+c"):
            self.dismiss()
        elif key.key == "enter":
            self.dismiss(self._changes)
        elif key.is_printable and key.character:
            self._try(key.character.lower(), self.app.profile.keymap)

    def _try(self, key: str, keymap: Keymap) -> None:
        changes, self._changes = keymap.with_key(self._command, key), None
        try:
            after = Keymap(changes)
        except Refusal as refusal:
            self._say((str(refusal), "$gold"))
            return
        if (holder := next(iter(keymap.holders(key)), self._command)) == self._command:
            self.dismiss(changes)
            return
        self._changes = changes
        self._say(
            (f"{key} is in use: {ALL_COMMANDS[holder].does}", "$gold"),
            f"That would move to {after.keys[holder]}.",
            "Press Enter to do it, another key, or Escape.",
        )
