"""The list of choices in a board's side panel."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widgets.option_list import Option

from tui.widgets.board import Board
from tui.widgets.rows import RowList
from tui.widgets.text import line
from tui.widgets.thrifty import Steady


class Choice(NamedTuple):
    step: Hashable
    """What a click points at, or None for a row that only informs."""
    label: Content
    note: str = ""
    """A few words at the right, if they fit."""
    shortcut: str = " "
    is_out: bool = False


class ChoiceList(RowList, Steady, can_focus=False):
    """The board has the focus and the cursor. This shows them, and reports clicks."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.disable_messages(self.OptionHighlighted)  # nobody listens, and it would bubble far
        self._choices: Sequence[Choice] = ()
        self._width = 0
        self._pointed: Hashable = None

    def show(self, choices: Sequence[Choice], pointed: Hashable) -> None:
        if (choices, self.size.width) != (self._choices, self._width):
            self._choices, self._width = choices, self.size.width
            self.styles.height = len(choices)
            self.set_options(Option(self._row(it)) for it in choices)
            self.refresh()
        self.point(pointed)

    def point(self, pointed: Hashable) -> None:
        self._pointed, steps = pointed, [choice.step for choice in self._choices]
        self.highlighted = steps.index(pointed) if pointed and pointed in steps else None

    def on_resize(self) -> None:
        self.show(self._choices, self._pointed)
        self.scroll_to_highlight()

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()  # the board decides where its cursor goes
        index = click.style.meta.get("option")
        if index is not None and (step := self._choices[index].step) is not None:
            self.post_message(Board.Clicked(step))

    def _row(self, choice: Choice) -> Content:
        mark = ("×", "$faint") if choice.is_out else (choice.shortcut, "$teal")
        row = line(mark, " ", choice.label.stylize("$muted") if choice.is_out else choice.label)
        gap = self._width - row.cell_length - len(choice.note)
        return line(row, " " * gap, (choice.note, "$faint")) if choice.note and gap > 0 else row
