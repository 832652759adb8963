"""Help: the question in hand first, then how to play, the keys, and the rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, TypeAlias

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from engine.game import Refusal
from engine.words import quoted, words
from tui import rulebook
from tui.keys import COMMANDS
from tui.screens.base import Explanation, Page
from tui.screens.tabbed import TabbedScreen
from tui.widgets.bindings import command
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Reader
from tui.widgets.text import BLANK, line

Section: TypeAlias = Sequence[str | Content]
"""Our own Markdown, and lines that are ready."""

_ARROWS = ("left", "down", "up", "right")
_FIXED_KEYS = {
    "a number": "Jump to that place or row, or learn why it is out",
    "Enter, Space": "Pick. While bots play, skip to your next decision",
    "Backspace, Esc": "Go back one step of a choice, or leave a screen",
    "Ctrl-P": "The palette: find any command, or a move, by typing",
}
_MOST_FOUND = 20


class HelpScreen(TabbedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("search", "search"),
        command("help", action="back"),
    ]
    AUTO_FOCUS = "Reader"

    def __init__(self, under: Page[Any]) -> None:
        self.presenter, self._keymap = presenter, _ = under.presenter, under.app.profile.keymap
        self._keys = list(self._keys_of(under))
        self._sections: dict[str, Callable[[], Section]] = {}
        if explanation := under.explanation():
            self._sections["Here"] = partial(self._explain, explanation)
        if under.has_own_keys or not presenter:
            self._sections["Keys"] = lambda: self._keys
        if presenter:
            self._sections["How to play"] = lambda: [self._keymap.fill(presenter.primer)]
            self._sections["Keys"] = lambda: self._keys
            for title, name in presenter.rulebook.items():
                self._sections[title] = partial(_rules_page, name)
        super().__init__(list(self._sections))

    def compose(self) -> ComposeResult:
        yield self.tabs
        yield Reader()
        yield KeyFooter()

    async def open_tab(self, title: str) -> None:
        self.query_one(Reader).show(self._sections[title]())

    def _explain(self, explanation: Explanation) -> Section:
        assert self.presenter
        rules = rulebook.rules_of(self.presenter)
        cited = [rules[rule] for rule in dict.fromkeys(explanation.rules) if rule in rules]
        title = [BLANK, line(("What the rules say", "bold $green"))] * bool(cited)
        return [*explanation.lines, *title, *cited]

    def _keys_of(self, under: Page[Any]) -> Iterator[Content]:
        """The keys of the screen beneath, as this player has them, and then the others."""
        keys = self._keymap.keys
        yield _key_row(f"arrows, {' '.join(keys[it] for it in _ARROWS)}", "Move the cursor")
        bindings = (it.binding for it in under.active_bindings.values())
        here = {it.tooltip: it for it in bindings if it.tooltip and it.id not in _ARROWS}
        yield from (_key_row(under.app.get_key_display(it), does) for does, it in here.items())
        yield from (_key_row(key, does) for key, does in _FIXED_KEYS.items())
        known = {*_ARROWS, *(it.id for it in here.values())}
        yield BLANK
        yield line(("Elsewhere", "bold $green"))
        yield from (
            _key_row(keys[name], it.does) for name, it in COMMANDS.items() if name not in known
        )

    def action_search(self) -> None:
        from tui.screens.ask import AskDialog

        advice = "Some words, a key, or a rule's id."
        self.app.push_screen(AskDialog("Search help:", advice, self._search))

    def _search(self, text: str) -> None:
        keys = [row for row in self._keys if _is_about(row, text)]
        found = rulebook.search(self.presenter, text) if self.presenter and len(text) > 1 else []
        if not (keys or found):
            raise Refusal(f"No key or rule mentions {quoted(text)}.")
        more = [f"These are {_MOST_FOUND} of {len(found)}: add a word."] * bool(found[_MOST_FOUND:])
        self._sections["Found"] = lambda: [*keys, *found[:_MOST_FOUND], *more]
        self.call_later(self.go_to_tab, "Found")


def _rules_page(name: str) -> Section:
    return [rulebook.page(name)]


def _key_row(key: str, does: str) -> Content:
    return line((f"{key:>16}  ", "bold $teal"), does)


def _is_about(row: Content, text: str) -> bool:
    """One character is taken for a key, and anything longer for words."""
    if len(text := text.strip()) == 1:
        return row.plain[:16].strip() == text.lower()
    return all(word in row.plain.lower() for word in words(text))
