"""The end screen, over the final board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.history import Node
from tui.board import buttons
from tui.canvas import HEAVY, Canvas
from tui.keys import Key
from tui.pages.new_game import NewGamePage
from tui.pages.page import Hints, Page
from tui.pages.review import ReviewPage
from tui.presenter import AnyPresenter
from tui.text import Line, length, wrapped

if TYPE_CHECKING:
    from tui.pages.play import PlayPage

_CHOICES = ("See the board", "Review", "New game", "Menu")
_NARROWEST, _WIDEST = 52, 70


class EndingPage(Page):
    floats = True
    presenter: AnyPresenter

    def __init__(self, under: "PlayPage", title: str, lines: Sequence[Line], *, won: bool) -> None:
        super().__init__(under.shell, under.presenter)
        self._under, self._title = under, title
        self._rows = [row for line in lines for row in wrapped(line, _WIDEST)]
        self._ink = "green" if won else "red"
        self._index = 0

    def draw(self, canvas: Canvas) -> None:
        width = max(_NARROWEST, *map(length, self._rows)) + 6
        box = canvas.middle(width, len(self._rows) + 7).frame(self._ink, HEAVY)
        box.centre(1, (self._title, f"{self._ink} bold"))
        for y, row in enumerate(self._rows, 3):
            box.centre(y, *row)
        box.centre(box.height - 1, *buttons(_CHOICES, _CHOICES[self._index]))

    def press(self, key: Key) -> None:
        self._index = (self._index + key.stride) % len(_CHOICES)
        choice = _CHOICES[self._index] if key.command == "select" else None
        if choice == "Review":
            self.shell.push(ReviewPage(self._under, self._under.table, self._try_again))
        elif choice == "New game":
            self.shell.push(NewGamePage(self.shell, self.presenter))
        elif choice == "Menu":
            self.shell.show_menu()
        elif choice or key.command == "back":
            self.shell.pop()
        elif key.command and not key.stride:
            self.shell.pop()
            self._under.press(key)

    def _try_again(self, node: Node) -> None:
        self.shell.pop()
        self._under.table.jump(node)
        self._under.arrive()

    def hints(self) -> Hints:
        looking_back = [("v", "review"), ("u", "undo"), ("t", "lines"), ("g", "log")]
        return [("arrows", "pick"), ("enter", "ok"), *looking_back]
