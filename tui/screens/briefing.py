"""What was guessed or mended so that a game could begin in the middle of a recorded one."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from tui.screens.base import Dialog
from tui.widgets.bindings import go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Reader
from tui.widgets.text import BLANK, Part, line


class BriefingDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "dismiss", "play", key_display="enter", priority=True),
        go_back(label=""),
    ]
    AUTO_FOCUS = "Reader"

    def __init__(self, notes: Iterable[str]) -> None:
        super().__init__()
        title: Part = "Guessed or mended, to play on from the record", "bold"
        self._lines = [line(title), *(it for note in notes for it in (BLANK, line(note)))]

    def compose(self) -> ComposeResult:
        yield Vertical(Reader(), classes="box")
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one(Reader).show(self._lines)
