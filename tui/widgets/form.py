"""Labelled rows, each a choice among a few values or a field to type in."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from tui.widgets.bindings import arrow
from tui.widgets.fields import Field


class FormRow(NamedTuple):
    name: str
    label: str
    advice: str
    values: Sequence[str] = ()
    """Empty for a field to type in."""
    value: str = ""
    placeholder: str = "none"
    suggester: Suggester | None = None


class Stepper(Select[str], inherit_bindings=False):
    """Left and Right step through the values, and Space or a click lists them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrow("left", "step(-1)"),
        *arrow("right", "step(1)"),
        Binding("space", "show_overlay", show=False),
    ]

    def __init__(self, row: FormRow) -> None:
        self.values = row.values
        value = row.value if row.value in row.values else row.values[0]
        options = [(Content(it), it) for it in row.values]
        super().__init__(options, value=value, allow_blank=False, compact=True, name=row.name)

    def action_step(self, stride: int) -> None:
        self.value = self.values[(self.values.index(str(self.value)) + stride) % len(self.values)]


class Form(Widget):
    def __init__(self, rows: Sequence[FormRow]) -> None:
        super().__init__()
        self.rows = {row.name: row for row in rows}
        self.controls: dict[str, Stepper | Input] = {
            row.name: Stepper(row)
            if row.values
            else Field(
                row.value, name=row.name, placeholder=row.placeholder, suggester=row.suggester
            )
            for row in rows
        }

    def compose(self) -> ComposeResult:
        yield Label("\n".join(row.label for row in self.rows.values()), markup=False)
        yield Vertical(*self.controls.values())

    def values(self) -> dict[str, str]:
        return {name: str(control.value).strip() for name, control in self.controls.items()}
