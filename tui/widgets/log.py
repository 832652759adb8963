"""The log, in a side panel or in full."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from textual.content import Content

from engine.effects import Effect
from tui.widgets.text import BLANK, hanging, joined, line, ruled
from tui.widgets.thrifty import Steady


@cache
def _names(*names: str) -> re.Pattern[str]:
    """The longest come first, since one name may hold another."""
    return re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")


def told(effect: Effect, colours: Mapping[str, str]) -> Content:
    """Its sentence, with names in their colours and a heading in bold."""
    parts = _names(*colours).split(effect.sentence()) if colours else [effect.sentence()]
    sentence = line(*((part, colours.get(part, "")) for part in parts))
    return sentence.stylize("bold") if effect.heading else sentence


def whole_log(story: Iterable[Effect], colours: Mapping[str, str]) -> Iterator[Content]:
    """Sentences indented beneath their headings."""
    for effect in story:
        if sentence := told(effect, colours):
            yield sentence if effect.heading else sentence.pad_left(2)


class RecentLog(Steady):
    """As many of the latest sentences as fit whole."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        super().__init__()
        self._title = "Log"
        self._story: Callable[[], Iterator[Effect]] = lambda: iter(())
        self._rows_of = lru_cache(64)(lambda it, width: hanging(told(it, colours), width))

    def show(self, story: Callable[[], Iterator[Effect]], title: str = "Log") -> None:
        if (story, title) != (self._story, self._title):
            self._story, self._title = story, title
            self.refresh()

    def render(self) -> Content:
        width, height = self.size
        rows: list[Content] = []
        for effect in self._story():
            earlier = self._rows_of(effect, width) if effect.sentence() else []
            if len(rows) + len(earlier) >= height:
                break
            rows[:0] = earlier
        return joined("\n", [ruled(self._title, width), *rows]) if rows else BLANK
