"""Help: the question in hand first, then how to play, the keys, and the rules."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from engine.game import Refusal
from engine.words import quoted
from tui import rulebook
from tui.board import Explanation, buttons
from tui.canvas import Canvas
from tui.keys import BINDINGS, DIRECTIONS, Key
from tui.pages.ask import AskPage
from tui.pages.page import Hints, Page, heading, window
from tui.pages.reader import ReaderPage
from tui.text import Line, length, wrapped

_FIXED_KEYS = {
    "a number": "Jump to that place or row, or learn why it is out",
    "Enter, Space": "Pick. While bots play, skip to your next decision",
    "Backspace, Escape": "Go back one step of a choice, or leave a page",
    "Tab": "The next choice. In Root, the faction boards and cards",
}
_MOST_FOUND = 20

Section = Callable[[int], Sequence[Line]]
"""Its rows, at a width."""


class HelpPage(ReaderPage):
    def __init__(self, under: Page) -> None:
        super().__init__(under.shell, presenter := under.presenter)
        self._tabs: dict[str, Section] = {}
        if explanation := under.explanation():
            self._tabs["Here"] = partial(self._explain, explanation)
        if under.help_keys:
            own = re.sub("(?<=`).(?=`)", lambda key: self.shell.keymap.own(key[0]), under.help_keys)
            self._tabs["Keys"] = partial(rulebook.typeset, own)
        if presenter:
            self._tabs["How to play"] = partial(rulebook.typeset, presenter.primer)
        self._tabs.setdefault("Keys", self._keys)
        for title, name in presenter.rulebook.items() if presenter else ():
            self._tabs[title] = partial(rulebook.typeset, rulebook.page(name))
        self._tab = next(iter(self._tabs))

    def rows(self, width: int) -> Sequence[Line]:
        return self._tabs[self._tab](width)

    def draw(self, canvas: Canvas) -> None:
        title = f"Help · {self.presenter.game.title}" if self.presenter else "Help"
        fitting = map(self._tab_row, range(len(self._tabs), 0, -1))
        tabs = next(it for it in fitting if length(it) < canvas.width - 6)
        has_room = len(title) + length(tabs) < canvas.width - 2
        self.draw_text(heading(canvas, title if has_room else "Help", *tabs))

    def press(self, key: Key) -> None:
        if key.command in ("left", "right", "next", "previous"):
            tabs = list(self._tabs)
            self._tab, self.top = tabs[(tabs.index(self._tab) + key.stride) % len(tabs)], 0
        elif key.command == "search" and self.presenter:
            advice = "Some words, or a rule's id."
            self.shell.push(AskPage(self, "Search the rules:", advice, self._search))
        else:
            super().press(Key("escape") if key.command == "help" else key)

    def hints(self) -> Hints:
        return [("← →", "section"), *[("/", "search")] * bool(self.presenter), *super().hints()]

    def _tab_row(self, count: int) -> Line:
        """So many sections' names, with an arrow on any side that has more."""
        names = list(self._tabs)
        shown = window(names.index(self._tab), len(names), count)
        before, after = "◂" * (shown.start > 0), "▸" * (shown.stop < len(names))
        named = buttons(names[shown.start : shown.stop], self._tab)
        return [(before, "teal"), *named, (after, "teal")]

    def _explain(self, explanation: Explanation, width: int) -> list[Line]:
        assert self.presenter
        rows: list[Line] = [row for line in explanation.lines for row in wrapped(line, width)]
        rules = rulebook.rules_of(self.presenter)
        cited = "\n\n".join(
            rules[rule] for rule in dict.fromkeys(explanation.rules) if rule in rules
        )
        return (
            [*rows, [], [("What the rules say", "green bold")], *rulebook.typeset(cited, width)]
            if cited
            else rows
        )

    def _keys(self, width: int) -> list[Line]:
        characters = self.shell.keymap.characters
        arrows = " ".join(characters[it] for it in ("left", "down", "up", "right"))
        keys = {f"arrows, {arrows}": "Move the cursor among what you may pick", **_FIXED_KEYS}
        keys |= {characters[it]: does for it, (_, does) in BINDINGS.items() if it not in DIRECTIONS}
        return [[(f"{key:>18}  ", "teal bold"), does] for key, does in keys.items()]

    def _search(self, text: str) -> None:
        assert self.presenter
        if not (found := rulebook.search(self.presenter, text)):
            raise Refusal(f"No rule mentions {quoted(text)}.")
        more = f"\n\nThese are {_MOST_FOUND} of {len(found)}: add a word." * bool(
            found[_MOST_FOUND:]
        )
        self._tabs["Found"] = partial(rulebook.typeset, "\n\n".join(found[:_MOST_FOUND]) + more)
        self._tab, self.top = "Found", 0
