"""A board's reference pages, such as Root's faction boards and cards."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tui.presenter import AnyPresenter
from tui.screens.tabbed import TabbedScreen
from tui.widgets.bindings import command
from tui.widgets.board import AnyBoard, ReferencePage
from tui.widgets.footer import KeyFooter


class ReferenceScreen(TabbedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "dismiss", "to the game", key_display="enter", priority=True),
        command("news", action="news"),
    ]

    def __init__(self, board: AnyBoard, presenter: AnyPresenter, first: str) -> None:
        self._board, self._pages = board, board.reference_pages()
        super().__init__(list(self._pages), first)
        self.presenter, self._open = presenter, first
        self._page = self._pages[first](board)

    def compose(self) -> ComposeResult:
        yield from (self.tabs, self._page, KeyFooter())

    def on_mount(self) -> None:
        self._focus_page()

    async def open_tab(self, title: str) -> None:
        if title == self._open:
            return
        old, self._open, self._page = self._page, title, self._pages[title](self._board)
        with self.app.batch_update():
            await old.remove()
            await self.mount(self._page)
            self._focus_page()

    def _focus_page(self) -> None:
        self.set_focus(next(it for it in self._page.query("*") if it.can_focus))

    def catch_up(self) -> None:
        """At a shared table, play goes on while this is being read."""
        for page in self.query(ReferencePage):
            page.catch_up()

    async def action_news(self) -> None:
        if self._open == "News":
            self.dismiss()
        else:
            await self.go_to_tab("News")
