"""A page of settings, each with a few values to step through."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.new_game import Row
from tui.pages.page import Hints, Page, heading, pointed_row
from tui.presenter import AnyPresenter, Setting
from tui.text import Line

if TYPE_CHECKING:
    from tui.shell import Shell


def choice_row(name: str, values: tuple[str, ...], advice: str, value: str | None = None) -> Row:
    row = Row(Setting(name, name.capitalize(), advice, "choice", values))
    row.index = values.index(value) if value else 0
    return row


class FormPage(Page):
    def __init__(
        self,
        shell: "Shell",
        presenter: AnyPresenter | None,
        title: str,
        rows: Sequence[Row],
        verb: str = "apply",
    ) -> None:
        super().__init__(shell, presenter)
        self._title, self._rows, self._verb = title, rows, verb
        self._index = 0

    @abstractmethod
    def submit(self, values: dict[str, str]) -> None:
        """Raises `Refusal` to stay on the page."""

    def remark(self, values: dict[str, str]) -> Line:
        return []

    def draw(self, canvas: Canvas) -> None:
        page = heading(canvas, self._title).middle(76, 19)
        for index, row in enumerate(self._rows):
            current = index == self._index
            x = page.put(0, 2 * index, pointed_row(row.setting.label.ljust(12), current=current))
            page.put(x + 2, 2 * index, *row.spans(page.width, current=current))
        page.put(2, 12, *self.remark(self.values()))
        page.rule(14)
        page.paragraph(15, self._rows[self._index].setting.help)

    def press(self, key: Key) -> None:
        if self._rows[self._index].press(key):
            return
        self._index = (self._index + key.stride) % len(self._rows)
        if key.command == "select":
            self.submit(self.values())
        elif key.command == "back":
            self.shell.pop()

    def hints(self) -> Hints:
        return [("enter", self._verb), ("↑ ↓", "pick"), ("← →", "change"), ("esc", "back")]

    def values(self) -> dict[str, str]:
        return {row.setting.flag: row.values[row.index] for row in self._rows}
