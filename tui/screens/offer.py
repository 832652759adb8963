"""A save that cannot be opened as it is, and the way to play on from it."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from engine.game import Refusal
from engine.session.table import Table
from engine.words import harmless, quoted
from saves.file import load, rescue
from saves.format import Damaged
from saves.quota import size_of
from tui.screens.base import Dialog
from tui.threads import Job
from tui.widgets.bindings import go_back
from tui.widgets.button import Button
from tui.widgets.footer import KeyFooter
from tui.widgets.text import line

_RESCUE = "Everything in it that still replays can go into a new game."
_COPY = "You can play on in a copy, which goes its own way from here."
_LONGEST_REASON = 500


class OfferScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "accept", "ok", key_display="enter", priority=True),
        go_back(),
    ]
    AUTO_FOCUS = "Button"

    def __init__(self, path: Path, trouble: Refusal) -> None:
        super().__init__()
        self._path, self._is_damaged = path, isinstance(trouble, Damaged)
        reason = self.app.profile.fit_to_show(str(trouble).removeprefix(f"{path}: "))
        self._reason = harmless(reason)[:_LONGEST_REASON]

    def compose(self) -> ComposeResult:
        state, offer = ("is damaged", _RESCUE) if self._is_damaged else ("is in use", _COPY)
        words = line(
            (f"{quoted(self._path.stem)} {state}\n\n", "bold"),
            (self._reason, "$gold"),
            f"\n\n{offer} The original is left as it is.",
        )
        button = Button("Rescue it" if self._is_damaged else "Take a copy")
        yield Vertical(Static(words), Horizontal(button), classes="box")
        yield KeyFooter()

    def on_button_pressed(self) -> None:
        self.app.attempt(self.action_accept)

    def action_accept(self) -> None:
        self.app.profile.check_room_for_a_save(size := size_of(self._path))
        job = Job(partial(_rescued if self._is_damaged else _copied, self._path), size)
        self.app.opening.wait_for(job, lambda: self._play_on(*job.result()))

    def _play_on(self, table: Table, name: str, news: str) -> None:
        app, profile = self.app, self.app.profile
        profile.adopt(table, name)
        if profile.save and not profile.save.failure:
            news += f" It is saved as {quoted(profile.save.path.stem)}."
        app.show_game()
        app.tell(news)


def _rescued(path: Path) -> tuple[Table, str, str]:
    found = rescue(path)
    return found.table, f"{path.stem} rescued", f"Rescued: {found.extent}."


def _copied(path: Path) -> tuple[Table, str, str]:
    return load(path, paced=True).table, path.stem, "This is a copy."
