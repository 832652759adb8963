"""The log, in a side panel or in full."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from engine.effects import News
from tui.widgets.bindings import command
from tui.widgets.lists import Reader
from tui.widgets.text import BLANK, hanging, joined, line, ruled
from tui.widgets.thrifty import Steady


@cache
def _names(*names: str) -> re.Pattern[str]:
    """The longest come first, since one name may hold another."""
    return re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")


def _coloured(text: str, colours: Mapping[str, str]) -> Content:
    parts = _names(*colours).split(text) if colours else [text]
    return line(*((part, colours.get(part, "")) for part in parts))


def told(news: News, colours: Mapping[str, str]) -> Content:
    """Its line, with names in their colours, a heading in bold and the reader's loss marked."""
    text = _coloured(news.text, colours)
    if news.is_loss:
        return line(("! ", "bold $red"), text.stylize_before("$red"))
    return text.stylize("bold") if news.heading else text


class LogReader(Reader):
    """A line for each action beneath its turn's summary, and at a key all that each did."""

    BINDINGS: ClassVar[list[BindingType]] = [command("detail", "detail")]

    def __init__(self, colours: Mapping[str, str], *, opens_at_end: bool = False) -> None:
        super().__init__(opens_at_end=opens_at_end)
        self._colours, self._shows_detail = colours, False
        self._lead: Sequence[Content] = ()
        self._news: Sequence[News] = ()

    def show_news(self, news: Sequence[News], lead: Sequence[Content] = ()) -> None:
        """The earliest comes first, beneath the `lead`."""
        self._news, self._lead = news, lead
        self.show([*lead, *(row for it in news for row in self._rows(it))], keeps_place=True)

    def action_detail(self) -> None:
        self._shows_detail = not self._shows_detail
        self.show_news(self._news, self._lead)

    def fitted(self, parts: Sequence[str | Content], width: int) -> Iterator[Content]:
        """A long line goes on beneath itself, and not back at the margin."""
        for text in map(line, parts):
            margin = len(text.plain) - len(text.plain.lstrip())
            yield from hanging(text, width, margin + 2)

    def _rows(self, news: News) -> Iterator[Content]:
        text = told(news, self._colours)
        if news.heading:
            yield line(text, *((f" · {it}", "$muted") for it in news.detail if it))
            return
        yield text.pad_left(2)
        if self._shows_detail:
            yield from (line((f"      {it}", "$muted")) for it in news.detail)


class RecentLog(Steady):
    """As many of the latest lines as fit whole, or else the beginning of the last."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        super().__init__()
        self._scene: object = None
        self._title = "Log"
        self._story: Callable[[], Iterator[News]] = lambda: iter(())
        self._rows_of = lru_cache(64)(lambda it, width: hanging(told(it, colours), width))

    def show(self, scene: object, story: Callable[[], Iterator[News]], title: str = "Log") -> None:
        """It is drawn again only for another scene."""
        if scene is not self._scene:
            self._scene, self._story, self._title = scene, story, title
            self.refresh()

    def render(self) -> Content:
        width, height = self.size
        rows: list[Content] = []
        for news in self._story():
            earlier = self._rows_of(news, width)
            if len(rows) + len(earlier) >= height:
                rows = rows or earlier[: max(0, height - 1)]
                break
            rows[:0] = earlier
        return joined("\n", [ruled(self._title, width), *rows]) if rows else BLANK
