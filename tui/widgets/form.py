"""Labelled rows, each a choice among a few values or a field to type in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Resize
from textual.geometry import Region
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import OptionList, Select, Static

from tui.widgets.fields import Field
from tui.widgets.thrifty import Abreast, Clear, Stack

_VALUE_WIDTH, _COLUMN_WIDTH = 16, 40


class FormRow(NamedTuple):
    name: str
    label: str
    advice: str
    values: Sequence[str] = ()
    """Empty for a field to type in."""
    value: str = ""
    placeholder: str = "none"
    suggester: Suggester | None = None
    column: int = 0
    """Columns stand side by side if the window is wide enough."""


class Dropdown(Select[str], can_focus=False, inherit_bindings=False):
    """It lies over a row for as long as that row's values are listed."""

    def __init__(self, values: Sequence[str], value: str) -> None:
        options = [(Content(it), it) for it in values]
        super().__init__(
            options, value=value, allow_blank=False, type_to_search=False, compact=True
        )


class Steppers(OptionList, inherit_bindings=False):
    """Neighbouring rows of choices, as one list: a `Select` for each is slow to open.

    A click lists a row's values. So does Space, unless there is only one other.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "choose", show=False)]

    @dataclass
    class Changed(Message):
        name: str
        value: str

    def __init__(self, rows: Iterable[FormRow]) -> None:
        self.rows = list(rows)
        self.values = {
            it.name: it.value if it.value in it.values else it.values[0] for it in self.rows
        }
        super().__init__(*map(_shown, self.values.values()))
        self.styles.height = len(self.rows)  # to measure it would slow the opening

    @property
    def row(self) -> FormRow:
        return self.rows[self.highlighted or 0]

    def on_resize(self, resized: Resize) -> None:
        """Its width is fixed, so the rows that it has drawn already will do."""
        resized.prevent_default()

    def step(self, stride: int) -> None:
        row = self.row
        at = row.values.index(self.values[row.name]) + stride
        self._put(row, row.values[at % len(row.values)])

    def action_choose(self) -> None:
        if len(self.row.values) == 2:
            self.step(1)
        else:
            self.action_select()

    async def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        row = self.rows[selected.option_index]
        dropdown = Dropdown(row.values, self.values[row.name])
        dropdown.styles.offset = 0, self.virtual_region.y + selected.option_index

        def close() -> None:
            if not dropdown.expanded:
                self._put(row, str(dropdown.value))
                if dropdown.has_focus_within or self.screen.focused is None:
                    self.screen.set_focus(self, scroll_visible=False)
                dropdown.remove()

        await self.query_ancestor(Vertical).mount(dropdown)
        dropdown.action_show_overlay()
        self.watch(dropdown, "expanded", close, init=False)

    def fill(self, name: str, value: str) -> None:
        """With no message: the player did not change this row."""
        if value != self.values[name]:
            self.values[name] = value
            self.replace_option_prompt_at_index(list(self.values).index(name), _shown(value))

    def _put(self, row: FormRow, value: str) -> None:
        if value != self.values[row.name]:
            self.fill(row.name, value)
            self.post_message(self.Changed(row.name, value))


def _shown(value: str) -> Content:
    return Content(f"{value:<{_VALUE_WIDTH}}▼")


class Form(Clear):
    def __init__(self, rows: Sequence[FormRow]) -> None:
        super().__init__()
        self.rows = {row.name: row for row in rows}
        self.styles.max_height = len(rows)  # with less room, it scrolls and the rest stays in view
        self._columns = [list(it) for _, it in groupby(rows, lambda row: row.column)]
        self.set_class(len(self._columns) > 1, "-columns", update=False)
        self._arrange()
        self.controls: dict[str, Steppers | Field] = {}
        """By the name of the row."""
        for (_, is_choice), run in groupby(rows, lambda it: (it.column, bool(it.values))):
            if is_choice:
                steppers = Steppers(run)
                self.controls |= dict.fromkeys(steppers.values, steppers)
            else:
                self.controls |= {it.name: _field(it) for it in run}

    def compose(self) -> ComposeResult:
        for rows in self._columns:
            labels = Static("\n".join(row.label for row in rows), markup=False, classes="labels")
            controls = Stack(*dict.fromkeys(self.controls[row.name] for row in rows))
            yield from (Abreast(labels, controls),) if self._columns[1:] else (labels, controls)

    def values(self) -> dict[str, str]:
        return {
            name: it.value.strip() if isinstance(it, Field) else it.values[name]
            for name, it in self.controls.items()
        }

    def fill(self, rows: Iterable[FormRow]) -> None:
        """Give its rows the values of these."""
        for row in rows:
            if isinstance(control := self.controls[row.name], Steppers):
                control.fill(row.name, row.value)
            else:
                control.value = row.value

    @property
    def current(self) -> str | None:
        """The name of the row that has the cursor."""
        focused = self.screen.focused
        if isinstance(focused, Steppers):
            return focused.row.name
        return focused.name if isinstance(focused, Field) else None

    def point_at(self, name: str) -> None:
        control = self.controls[name]
        if isinstance(control, Steppers):
            control.highlighted = control.rows.index(self.rows[name])
        self.screen.set_focus(control, scroll_visible=False)
        self._bring_into_view(name)

    def _arrange(self) -> None:
        is_tight = self.app.size.width < _COLUMN_WIDTH * len(self._columns)
        self.set_class(is_tight and self.has_class("-columns"), "-stacked")

    def on_resize(self) -> None:
        self._arrange()
        if name := self.current:
            self.call_after_refresh(self._bring_into_view, name)  # once any columns have stacked

    def _bring_into_view(self, name: str) -> None:
        """With the rows next to it, so that it is plain when there are more."""
        margin = int(self.size.height >= 3)
        column = self.rows[name].column
        is_abreast = not self.has_class("-stacked")
        names = [it.name for it in self.rows.values() if it.column == column or not is_abreast]
        around = Region(0, names.index(name) - margin, 1, 1 + 2 * margin)
        self.scroll_to_region(around, animate=False, immediate=True)


def _field(row: FormRow) -> Field:
    return Field(row.value, name=row.name, placeholder=row.placeholder, suggester=row.suggester)
