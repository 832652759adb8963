"""Help: the question in hand first, then how to play, the keys, and the rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeAlias

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from engine.game import Refusal
from engine.words import quoted, words
from tui import rulebook
from tui.keys import ALL_COMMANDS, COMMANDS
from tui.screens.base import Explanation, Page
from tui.screens.board import BoardScreen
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


class KeyRow(NamedTuple):
    keys: str
    does: str
    command: str = ""

    def shown(self) -> Content:
        return line((f"{self.keys:>16}  ", "bold $teal"), self.does)

    def is_about(self, text: str) -> bool:
        """One character is taken for a key, and anything longer for words."""
        if len(text) == 1:
            return text.lower() in self.keys.removeprefix("a number").split()
        return all(word in " ".join(self).lower() for word in words(text))


class HelpScreen(TabbedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("search", "search"),
        command("help", action="back"),
    ]
    AUTO_FOCUS = "Reader"

    def __init__(self, under: Page[Any]) -> None:
        self.presenter = presenter = under.helped_game()
        self._view = _view_beneath(under)
        self._keymap = under.app.profile.keymap
        self._keys = list(self._keys_of(under))
        self._sections: dict[str, Callable[[], Section]] = {}
        if explanation := under.explanation():
            self._sections["Here"] = partial(self._explain, explanation)
        if under.has_own_keys or not presenter:
            self._sections["Keys"] = self._all_keys
        if presenter:
            self._sections["How to play"] = partial(self._primer, presenter.primer)
            self._sections["Keys"] = self._all_keys
            for title, text in rulebook.sections(presenter, self._view).items():
                self._sections[title] = partial(_rules_page, text)
        super().__init__(list(self._sections))

    def compose(self) -> ComposeResult:
        yield self.tabs
        yield Reader()
        yield KeyFooter()

    async def open_tab(self, title: str) -> None:
        self.query_one(Reader).show(self._sections[title]())

    def _primer(self, text: str) -> Section:
        """A key stands between backticks, which are doubled as it may be one itself."""
        return [self._keymap.fill(text.replace("`{", "`` {").replace("}`", "} ``"))]

    def _explain(self, explanation: Explanation) -> Section:
        assert self.presenter
        rules = rulebook.rules_of(self.presenter, self._view)
        cited = [rules[rule] for rule in dict.fromkeys(explanation.rules) if rule in rules]
        title = [BLANK, line(("What the rules say", "bold $green"))] * bool(cited)
        return [*explanation.lines, *title, *cited]

    def _keys_of(self, under: Page[Any]) -> Iterator[KeyRow]:
        """The keys of the screen beneath, as this player has them."""
        letters = " ".join(self._keymap.keys[it] for it in _ARROWS)
        yield KeyRow(f"arrows, {letters}", "Move the cursor", " ".join(_ARROWS))
        bindings = (it.binding for it in under.active_bindings.values())
        for does, it in {it.tooltip: it for it in bindings if it.tooltip}.items():
            if it.id not in _ARROWS and "command_palette" not in it.action:
                key = self._keymap.keys[it.id] if it.id else under.app.get_key_display(it)
                yield KeyRow(key, does, it.id or "")
        yield from (KeyRow(key, does) for key, does in _FIXED_KEYS.items())

    def _elsewhere(self, commands: Iterable[str]) -> list[KeyRow]:
        here, keys = {*_ARROWS, *(row.command for row in self._keys)}, self._keymap.keys
        return [KeyRow(keys[it], ALL_COMMANDS[it].does, it) for it in commands if it not in here]

    def _all_keys(self) -> Section:
        return _key_lists(self._keys, self._elsewhere(COMMANDS))

    def action_search(self) -> None:
        from tui.screens.ask import AskDialog

        advice = "Type some words, or a key."
        self.app.push_screen(AskDialog("Search help:", advice, self._search))

    def _search(self, text: str) -> None:
        text = text.strip()
        lists = (self._keys, self._elsewhere(ALL_COMMANDS))
        keys = _key_lists(*([row for row in rows if row.is_about(text)] for rows in lists))
        found = []
        if self.presenter and len(text) > 1:
            found = rulebook.search(self.presenter, text, self._view)
        if not (keys or found):
            raise Refusal(f"No key or rule mentions {quoted(text)}.")
        more = [f"These are {_MOST_FOUND} of {len(found)}: add a word."] * bool(found[_MOST_FOUND:])
        self._sections["Found"] = lambda: [*keys, *found[:_MOST_FOUND], *more]
        self.call_later(self.go_to_tab, "Found")


def _view_beneath(under: Page[Any]) -> Any:
    """Of the game in play, though its log or a dialog may lie on top. None if there is no game."""
    for screen in reversed(under.app.screen_stack):
        if isinstance(screen, BoardScreen) and screen.presenter is under.presenter:
            return screen.board.view
    return None


def _rules_page(text: str) -> Section:
    return [rulebook.for_the_screen(text)]


def _key_lists(here: list[KeyRow], elsewhere: list[KeyRow]) -> list[Content]:
    title = [*[BLANK] * bool(here), line(("On other screens", "bold $green"))] * bool(elsewhere)
    return [*map(KeyRow.shown, here), *title, *map(KeyRow.shown, elsewhere)]
