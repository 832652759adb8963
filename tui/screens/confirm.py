"""Asking before something that cannot be taken back."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tui.screens.base import Dialog
from tui.widgets.bindings import go_back
from tui.widgets.button import Button
from tui.widgets.footer import KeyFooter
from tui.widgets.text import line


class ConfirmDialog(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "dismiss(True)", "ok", key_display="enter", priority=True),
        go_back(),
    ]
    AUTO_FOCUS = "Button"

    def __init__(self, question: str, consequence: str, button: str) -> None:
        super().__init__()
        self._words = line((f"{question}\n\n", "bold"), consequence)
        self._button = Button(button)

    def compose(self) -> ComposeResult:
        yield Vertical(Static(self._words), Horizontal(self._button), classes="box")
        yield KeyFooter()

    def on_button_pressed(self) -> None:
        self.dismiss(True)
