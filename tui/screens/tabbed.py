"""A screen with a row of tabs, which Left, Right and Tab step through."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from tui.screens.base import Page
from tui.widgets.bindings import arrow, go_back


class TabRow(Tabs, can_focus=False):
    """The focus stays on what is beneath it. A mark shows each side that has more tabs."""

    def compose(self) -> ComposeResult:
        yield Static(id="before")
        yield from super().compose()
        yield Static(id="after")

    def on_mount(self) -> None:
        for attribute in ("scroll_x", "virtual_size"):
            self.watch(self.query_one("#tabs-scroll"), attribute, self._mark_sides)

    def on_resize(self) -> None:
        self._mark_sides()

    def _mark_sides(self) -> None:
        row = self.query_one("#tabs-scroll")
        marks = "◂" * (row.scroll_x > 0), "▸" * (row.scroll_x < row.max_scroll_x)
        for side, mark in zip(self.query_children(Static), marks, strict=True):
            if side.content != mark:
                side.update(mark, layout=False)


class TabbedScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,shift+tab", "turn(-1)", "section", key_display="←→"),
        Binding("right,tab", "turn(1)", show=False),
        *arrow("left", "turn(-1)")[1:],
        *arrow("right", "turn(1)")[1:],
        go_back(),
    ]

    def __init__(self, titles: Sequence[str], first: str | None = None) -> None:
        super().__init__()
        self._titles = list(titles)
        active = _id(self._titles.index(first) if first else 0)
        self.tabs = TabRow(*map(self._tab, self._titles), active=active)

    async def open_tab(self, title: str) -> None:
        raise NotImplementedError

    async def go_to_tab(self, title: str) -> None:
        """A new title gets a tab of its own, at the end."""
        if title not in self._titles:
            self._titles.append(title)
            await self.tabs.add_tab(self._tab(title))
        if self.tabs.active == (wanted := _id(self._titles.index(title))):
            await self.open_tab(title)
        self.tabs.active = wanted

    async def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        await self.open_tab(activated.tab.label_text)

    def action_turn(self, stride: int) -> None:
        (self.tabs.action_next_tab if stride > 0 else self.tabs.action_previous_tab)()

    def _tab(self, title: str) -> Tab:
        return Tab(Content(title), id=_id(self._titles.index(title)))


def _id(index: int) -> str:
    return f"tab-{index}"
