"""Textual's lists, tables and scrolling text, with the player's own letters for the arrows."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, ClassVar

from rich.console import RenderableType
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Resize
from textual.widgets import OptionList, RichLog

from tui.widgets.bindings import arrow
from tui.widgets.text import as_rich_text, joined

_SCROLLING: list[BindingType] = [
    Binding("up", "scroll_up", "scroll", key_display="↑↓"),
    *arrow("up", "scroll_up")[1:],
    *arrow("down", "scroll_down"),
    Binding("space", "page_down", show=False),
]


class Menu(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", "pick", key_display="↑↓"),
        *arrow("up", "cursor_up")[1:],
        *arrow("down", "cursor_down"),
        Binding("enter", "select", "ok", key_display="enter"),
        Binding("space", "select", show=False),  # or it would be shown where a screen takes Enter
    ]

    def __init__(self, *options: Any, **settings: Any) -> None:
        super().__init__(*options, compact=True, markup=False, **settings)


class Scroller(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = _SCROLLING


class Reader(RichLog):
    """Text that is set afresh when the width changes. A plain string is our own Markdown."""

    BINDINGS: ClassVar[list[BindingType]] = _SCROLLING

    def __init__(self, *, opens_at_end: bool = False) -> None:
        super().__init__(wrap=True, min_width=20, auto_scroll=opens_at_end)
        self._parts: Sequence[str | Content] = ()
        self._set_at = 0

    def show(self, parts: Sequence[str | Content], *, keeps_place: bool = False) -> None:
        self._parts, place = parts, self.scroll_y * keeps_place
        self._set_at = width = self.size.width
        self.clear()
        for is_markdown, group in groupby(
            self.fitted(parts, width - 2) if width else (), lambda it: isinstance(it, str)
        ):
            run = [it or " " for it in group]
            text = _markdown(run) if is_markdown else as_rich_text(joined("\n", run), self)
            self.write(text, width - 2)
        if not self.auto_scroll:
            self.scroll_to(y=place, animate=False)

    def fitted(self, parts: Sequence[str | Content], width: int) -> Iterable[str | Content]:
        """For a subclass that wraps lines in its own way."""
        return parts

    def on_resize(self, event: Resize) -> None:
        if self.size.width != self._set_at:
            self.call_next(self.show, self._parts, keeps_place=True)


def _markdown(texts: Sequence[object]) -> RenderableType:
    from rich.markdown import Markdown  # slow to import

    return Markdown("\n\n".join(map(str, texts)), code_theme="ansi_dark", hyperlinks=False)
