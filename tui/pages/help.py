"""How to play, the keys, and the full rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path

from tui.board import buttons
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, Page, heading
from tui.pages.reader import ReaderPage
from tui.text import Line, length

_KEYS = """
| Key | What it does |
|---|---|
| `arrows`, `h j k l`, `Tab` | Move the cursor among what you may pick |
| a number | Jump to that place, or learn why it is out |
| `Enter` or `Space` | Pick |
| `Backspace` or `Escape` | Go back one step of a choice, or leave a page |
| `u` and `r` | Undo and redo. Nothing that you undo is lost |
| `t` | The tree of all the lines you have tried. There, `Tab` lists its keys |
| `n` | After a redo at a fork, take the next branch instead |
| `i` | A hint. `Enter` plays it; `i` again plays its plan out as a side line |
| `v` | Review the line that you have played |
| `g` | Read the whole log |
| `w` | In Root, read what happened since your last turn |
| `:` | Type a move |
| `s` and `o` | Save under a name; open a saved game |
| `p` | Hand a seat to a bot, or take it back |
| `+` and `-` | Speed the bots up or slow them down. `Enter` skips to your next decision |
| `m` | The menu |
| `?` | This help |
| `q` | Quit. Each move is saved as it is made |
"""


class HelpPage(ReaderPage):
    def __init__(self, under: Page) -> None:
        super().__init__(under.shell, presenter := under.presenter)
        self._tabs = {"Keys": under.help_keys or _KEYS}
        if presenter:
            pages = presenter.rulebook.items()
            rules = {title: (_rules_folder() / page).read_text("utf-8") for title, page in pages}
            self._tabs = {"How to play": presenter.primer, **self._tabs, **rules}
        self._tab = next(iter(self._tabs))

    def rows(self, width: int) -> Sequence[Line]:
        return _typeset(self._tabs[self._tab], width)

    def draw(self, canvas: Canvas) -> None:
        title = f"Help · {self.presenter.game.title}" if self.presenter else "Help"
        tabs = buttons(self._tabs, self._tab)
        fits = len(title) + length(tabs) < canvas.width - 2
        self.draw_text(heading(canvas, title if fits else "", *tabs))

    def press(self, key: Key) -> None:
        if key.command in ("left", "right", "next", "previous"):
            tabs = list(self._tabs)
            self._tab, self.top = tabs[(tabs.index(self._tab) + key.stride) % len(tabs)], 0
        else:
            super().press(Key("escape") if key.command == "help" else key)

    def hints(self) -> Hints:
        return [("← →", "section"), *super().hints()]


def _rules_folder() -> Path:
    """A wheel carries a copy of docs/rules; a checkout has the original."""
    package = Path(__file__).parents[1]
    return package / "rules" if (package / "rules").is_dir() else package.parent / "docs" / "rules"


@lru_cache(8)
def _typeset(markdown: str, width: int) -> list[Line]:
    # Imported here because a Markdown parser would add a tenth to the start-up time.
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.style import Style

    def ink(style: Style | None) -> str:
        return "" if not style else "teal" if style.color else "bold" if style.bold else ""

    page = Markdown(markdown, code_theme="ansi_dark", hyperlinks=False)
    rows = Console(width=width).render_lines(page, pad=False)
    rows = list(dropwhile(lambda row: not any(segment.text.strip() for segment in row), rows))
    return [[(segment.text, ink(segment.style)) for segment in row] for row in rows]
