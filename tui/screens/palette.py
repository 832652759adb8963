"""Textual's command palette, made to send nothing while it is idle."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.widgets import Input


class Palette(CommandPalette):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "escape", priority=True)]

    def __init__(self) -> None:
        super().__init__(placeholder="Type part of a command or a move")

    def on_mount(self) -> None:
        field = self.query_one(Input)
        field.cursor_blink = False
        self.set_focus(field)
