"""A screen of settings, with advice on the row that has the focus."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, OptionList

from tui.screens.base import Page
from tui.widgets.bindings import arrow, command
from tui.widgets.button import Button
from tui.widgets.fields import Field, listed
from tui.widgets.footer import KeyFooter
from tui.widgets.form import Form, FormRow, Steppers
from tui.widgets.text import Heading, Panel, Part, joined

Result = TypeVar("Result")


def enter_to(verb: str) -> Binding:
    """Ahead of each control's own Enter, so that the footer says one thing on every row."""
    return Binding("enter", "submit", verb, key_display="enter", priority=True)


class FormScreen(Page[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "pick", key_display="↑↓"),
        command("up", action="move(-1)"),
        *arrow("down", "move(1)"),
        Binding("shift+tab", "move(-1)", show=False),
        Binding("tab", "move(1)", show=False),
        Binding("left", "step(-1)", "change", key_display="←→"),
        command("left", action="step(-1)"),
        *arrow("right", "step(1)"),
        enter_to("ok"),
        Binding("space", "submit", show=False),
        Binding("escape", "back", "back", key_display="esc"),
        Binding("backspace", "back", show=False),
        Binding("ctrl+c", "cancel", show=False),
    ]
    button_is_first: ClassVar[bool] = False

    def __init__(self, title: str, rows: Sequence[FormRow], verb: str, about: str = "") -> None:
        """`verb` labels the button, and `about` is the advice while that has the focus."""
        super().__init__()
        self._heading, self._about = Heading(title), about
        self.form, self._button = Form(rows), Button(Content(f"[ {verb} ]"))
        self._remark, self._advice = Panel(id="remark"), Panel(id="advice")

    def submit(self, values: dict[str, str]) -> None:
        """Raises `Refusal` to stay on the screen."""
        raise NotImplementedError

    def remark(self, values: dict[str, str]) -> Part:
        """A line about the values as they stand."""
        return ""

    def advice(self, row: FormRow) -> str:
        return row.advice

    async def replace_rows(self, rows: Sequence[FormRow]) -> None:
        """The cursor stays on its row."""
        old, current, self.form = self.form, self.form.current, Form(rows)
        with self.app.batch_update():
            await self.query_one(".sheet").mount(self.form, after=old)
            self.form.point_at(current or rows[0].name)
            await old.remove()

    def compose(self) -> ComposeResult:
        parts = (self._button, self.form) if self.button_is_first else (self.form, self._button)
        yield self._heading
        yield Vertical(*parts, self._remark, self._advice, classes="sheet")
        yield KeyFooter()

    def on_mount(self) -> None:
        if not self.button_is_first:  # AUTO_FOCUS would scroll to the middle of a long list
            self.form.point_at(next(iter(self.form.rows)))
        self._advise()

    @on(events.ScreenResume)
    @on(events.DescendantFocus)
    @on(OptionList.OptionHighlighted)
    @on(Steppers.Changed)
    @on(Input.Changed)
    def _advise(self) -> None:
        values = self.form.values()
        self._remark.show(self.remark(values))
        if name := self.form.current:
            row = self.form.rows[name]
            offers = _offers(self.form.controls[name], row, values[name])
            self._advice.show(*offers, self.advice(row))
        elif self._open_list is None:
            self._advice.show(self._about)

    @property
    def _open_list(self) -> OptionList | None:
        """That of a row's values."""
        it = self.focused
        return it if isinstance(it, OptionList) and not isinstance(it, Steppers) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._open_list is not None:
            return action not in ("submit", "step", "back", "cancel")
        return action != "cancel" or isinstance(self.focused, Field)

    def action_move(self, stride: int) -> None:
        if (values := self._open_list) is not None:
            (values.action_cursor_down if stride > 0 else values.action_cursor_up)()
            return
        stops = [None, *self.form.rows]  # the button, then round the rows
        if name := stops[(stops.index(self.form.current) + stride) % len(stops)]:
            self.form.point_at(name)
        else:
            self.set_focus(self._button)

    def action_step(self, stride: int) -> None:
        if isinstance(self.focused, Steppers):
            self.focused.step(stride)

    def action_cancel(self) -> None:
        """Ctrl-C while typing gives up the form, and not the whole app."""
        self.action_back()

    @on(Button.Pressed)
    def action_submit(self) -> None:
        self.app.attempt(self.submit, self.form.values())


def _offers(control: Steppers | Field, row: FormRow, value: str) -> list[Part]:
    """A line of what the row could hold, if anything is known of that."""
    if isinstance(control, Field):
        return [(listed(found), "$muted")] if (found := control.matches()) else []
    values = (
        (f"[{it}]", "bold $gold") if it == value else (f" {it} ", "$muted") for it in row.values
    )
    return [joined(" ", values)]
