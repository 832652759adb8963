"""A question that is answered by typing, in place of the prompt."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.notifications import SeverityLevel
from textual.widgets import Input, Label

from engine.game import Refusal
from tui.screens.base import Dialog
from tui.widgets.fields import Completer, Field, listed
from tui.widgets.footer import KeyFooter
from tui.widgets.text import Panel


class AskDialog(Dialog[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "ok", key_display="enter", priority=True),
        Binding("escape,ctrl+c", "back", "cancel", key_display="esc", priority=True),
        Binding("up", "recall(-1)", "history", key_display="↑↓"),
        Binding("down", "recall(1)", show=False),
    ]

    def __init__(
        self,
        question: str,
        advice: str,
        use: Callable[[str], object],
        *,
        old: str = "",
        completer: Completer | None = None,
        history: Sequence[str] | None = None,
    ) -> None:
        """If `use` raises `Refusal`, the answer stays to be corrected.

        `old` is there to be edited. Only then is an empty answer an answer.
        """
        super().__init__()
        self._question, self._advice, self._use, self._is_edit = question, advice, use, bool(old)
        self._field, self._remark = Field(old, suggester=completer), Panel()
        self._lines = [*(history or ()), old]
        """The history, and last what was being typed."""
        self._recalled = len(self._lines) - 1

    def compose(self) -> ComposeResult:
        yield Vertical(Horizontal(Label(self._question, markup=False), self._field), self._remark)
        yield KeyFooter()

    def on_mount(self) -> None:
        self._remark.show((self._advice, "$muted"))
        self.set_focus(self._field)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "recall" or len(self._lines) > 1

    def on_input_changed(self, change: Input.Changed) -> None:
        matches = self._field.matches() if change.value else []
        self._remark.show((listed(matches) or self._advice, "$muted"))

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        is_short = cell_len(message) <= self.app.size.width
        if is_short:
            self._remark.show((message, "$gold"))
        return is_short

    def action_answer(self) -> None:
        if self._is_edit or self._field.value.strip():
            try:
                self._use(self._field.value)
            except Refusal as refusal:
                self.app.tell(str(refusal))
                return
        if self.is_active:
            self.dismiss()

    def action_recall(self, stride: int) -> None:
        last = len(self._lines) - 1
        if self._recalled == last:
            self._lines[last] = self._field.value
        self._recalled = max(0, min(self._recalled + stride, last))
        self._field.fill(self._lines[self._recalled])
