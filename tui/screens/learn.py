"""The list of lessons. Those that were finished stay ticked."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import OptionList

from tui.registry import PRESENTERS
from tui.screens.base import Page
from tui.screens.lesson import LessonScreen
from tui.widgets.bindings import go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.text import Heading, line

LESSONS = [(presenter, lesson) for presenter in PRESENTERS.values() for lesson in presenter.lessons]


class LearnScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [go_back()]
    AUTO_FOCUS = "Menu"

    def compose(self) -> ComposeResult:
        yield Heading("Learn", "a few minutes each")
        yield Vertical(Menu(), classes="sheet")
        yield KeyFooter()

    def on_mount(self) -> None:
        done = self.app.profile.memory.lessons
        self._list(next((n for n, (_, it) in enumerate(LESSONS) if it.title not in done), 0))

    def _list(self, pointed: int) -> None:
        menu, done = self.query_one(Menu), self.app.profile.memory.lessons
        width = max(len(it.title) for _, it in LESSONS) + 2
        menu.set_options(
            line(
                ("✓" if it.title in done else " ", "$green"),
                f" {it.title:<{width}}",
                (it.blurb, "$muted"),
            )
            for _, it in LESSONS
        )
        menu.highlighted = pointed

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        index = event.option_index
        self.app.push_screen(LessonScreen(*LESSONS[index]), partial(self._returned, index))

    def _returned(self, index: int, _: None) -> None:
        is_done = LESSONS[index][1].title in self.app.profile.memory.lessons
        self._list(min(index + is_done, len(LESSONS) - 1))
