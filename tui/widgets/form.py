"""Labelled rows, each a choice among a few values or a field to type in."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Label, Select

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
    """A click lists the values. So does Space, unless there is only one other."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "choose", show=False)]

    def __init__(self, row: FormRow) -> None:
        self.values = row.values
        value = row.value if row.value in row.values else row.values[0]
        options = [(Content(it), it) for it in row.values]
        super().__init__(
            options,
            value=value,
            allow_blank=False,
            type_to_search=False,
            compact=True,
            name=row.name,
        )

    def action_choose(self) -> None:
        if len(self.values) == 2:
            self.step(1)
        else:
            self.action_show_overlay()

    def step(self, stride: int) -> None:
        self.value = self.values[(self.values.index(str(self.value)) + stride) % len(self.values)]


class Form(Widget):
    def __init__(self, rows: Sequence[FormRow]) -> None:
        super().__init__()
        self.rows = {row.name: row for row in rows}
        self.controls: dict[str, Stepper | Field] = {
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
