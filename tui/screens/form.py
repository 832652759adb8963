"""A screen of settings, with advice on the row that has the focus."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Button, Input, Select

from tui.screens.base import Page
from tui.widgets.bindings import arrow
from tui.widgets.footer import KeyFooter
from tui.widgets.form import Form, FormRow, Stepper
from tui.widgets.text import Heading, Panel, Part, buttons

Result = TypeVar("Result")


class FormScreen(Page[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "ok", key_display="enter"),
        Binding("up,shift+tab", "app.focus_previous", "pick", key_display="↑↓"),
        Binding("down,tab", "app.focus_next", show=False),
        *arrow("up", "app.focus_previous")[1:],
        *arrow("down", "app.focus_next")[1:],
        Binding("escape,backspace", "back", "back", key_display="esc"),
    ]
    AUTO_FOCUS = "Stepper"
    button_is_first: ClassVar[bool] = False

    def __init__(self, title: str, rows: Sequence[FormRow], verb: str, about: str = "") -> None:
        """`verb` labels the button, and `about` is the advice while that has the focus."""
        super().__init__()
        self._heading, self._about = Heading(title), about
        self.form, self._button = Form(rows), Button(verb, compact=True)
        self._remark, self._advice = Panel(id="remark"), Panel(id="advice")

    def submit(self, values: dict[str, str]) -> None:
        """Raises `Refusal` to stay on the screen."""
        raise NotImplementedError

    def remark(self, values: dict[str, str]) -> Part:
        """A line about the values as they stand."""
        return ""

    def compose(self) -> ComposeResult:
        parts = (self._button, self.form) if self.button_is_first else (self.form, self._button)
        yield self._heading
        yield Vertical(*parts, self._remark, self._advice, classes="sheet")
        yield KeyFooter()

    def on_mount(self) -> None:
        self._advise()

    @on(events.DescendantFocus)
    @on(Select.Changed)
    @on(Input.Changed)
    def _advise(self) -> None:
        control = self.focused
        self._remark.show(self.remark(self.form.values()))
        row = self.form.rows.get(control.name or "") if control else None
        values = buttons(control.values, control.value) if isinstance(control, Stepper) else ""
        self._advice.show(*([values] if values else []), row.advice if row else self._about)

    @on(Input.Submitted)
    @on(Button.Pressed)
    def action_submit(self) -> None:
        self.app.attempt(self.submit, self.form.values())
