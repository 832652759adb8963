"""A question that is answered by typing, in place of the prompt."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.notifications import SeverityLevel
from textual.widgets import Input, Label

from engine.game import Refusal
from tui.screens.base import Dialog
from tui.widgets.fields import Completer, Field
from tui.widgets.footer import KeyFooter
from tui.widgets.text import Panel

_MOST_MATCHES = 12


class AskDialog(Dialog[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "ok", key_display="enter", priority=True),
        Binding("escape,ctrl+c", "back", "cancel", key_display="esc", priority=True),
        Binding("tab", "complete", "complete"),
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
        self._completer, self._history = completer, history
        self._recalled = len(history or ())

    def compose(self) -> ComposeResult:
        yield Vertical(Horizontal(Label(self._question, markup=False), self._field), self._remark)
        yield KeyFooter()

    def on_mount(self) -> None:
        self._remark.show((self._advice, "$muted"))
        self.set_focus(self._field)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"complete": self._completer, "recall": self._history}
        return needs.get(action, self) is not None

    def on_input_changed(self, change: Input.Changed) -> None:
        typed = change.value
        matches = self._completer.matches(typed) if self._completer and typed else []
        self._remark.show(("  ·  ".join(matches[:_MOST_MATCHES]) or self._advice, "$muted"))

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        is_short = len(message) <= self.app.size.width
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

    def action_complete(self) -> None:
        assert self._completer
        self._fill(next(iter(self._completer.matches(self._field.value)), self._field.value))

    def action_recall(self, stride: int) -> None:
        lines = [*(self._history or ()), ""]
        self._recalled = max(0, min(self._recalled + stride, len(lines) - 1))
        self._fill(lines[self._recalled])

    def _fill(self, text: str) -> None:
        self._field.value, self._field.cursor_position = text, len(text)
