"""The end screen, over the final board."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from engine.history import Node
from tui.board import buttons
from tui.canvas import HEAVY, Canvas
from tui.keys import Key
from tui.pages.board_page import BoardPage
from tui.pages.new_game import NewGamePage
from tui.pages.page import Hints, Page
from tui.pages.review import ReviewPage
from tui.presenter import AnyPresenter
from tui.text import Line, length, wrapped

if TYPE_CHECKING:
    from tui.pages.play import PlayPage

_LOOK = "See the board"
_NARROWEST, _WIDEST = 52, 70


class Result(NamedTuple):
    title: str
    lines: Sequence[Line]
    is_loss: bool


def result_at(page: BoardPage, reason: str) -> Result:
    """As the seat on the screen meets it."""
    outcome, seat = page.table.outcome, page.seat
    is_loss = bool(outcome and (seat not in outcome.winners if seat else not outcome.winners))
    title = "Game over" if not (outcome and seat) else "You lose" if is_loss else "You win"
    seed: Line = [(f"Seed {page.table.setup.seed}", "muted")]
    return Result(
        title, [[reason], [], *page.presenter.verdict(page.board.view), [], seed], is_loss
    )


class ResultPage(Page):
    """The result in a box. A key for the board beneath puts the box away."""

    floats = True
    choices: ClassVar[tuple[str, ...]]
    """The ways on, besides looking at the board."""

    def __init__(self, under: Page, result: Result) -> None:
        super().__init__(under.shell, under.presenter)
        self._under, self._title = under, result.title
        self._rows = [row for line in result.lines for row in wrapped(line, _WIDEST)]
        self._ink = "red" if result.is_loss else "green"
        self._buttons, self._index = (_LOOK, *self.choices), 0

    @abstractmethod
    def choose(self, choice: str) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        width = max(_NARROWEST, *map(length, self._rows)) + 6
        box = canvas.middle(width, len(self._rows) + 7).frame(self._ink, HEAVY)
        box.centre(1, (self._title, f"{self._ink} bold"))
        for y, row in enumerate(self._rows, 3):
            box.centre(y, *row)
        box.centre(box.height - 1, *buttons(self._buttons, self._buttons[self._index]))

    def press(self, key: Key) -> None:
        if key.stride:
            self._index = (self._index + key.stride) % len(self._buttons)
        elif key.command == "select" and self._index:
            self.choose(self._buttons[self._index])
        elif key.command in ("select", "back"):
            self.shell.pop()
        elif key.command or key.character in dict(self.hints()):
            self.shell.pop()
            self._under.press(key)

    def hints(self) -> Hints:
        return [("arrows", "pick"), ("enter", "ok"), ("v", "review")]


class EndingPage(ResultPage):
    choices = ("Review", "New game", "Menu")
    presenter: AnyPresenter
    _under: "PlayPage"

    def choose(self, choice: str) -> None:
        if choice == "Review":
            self.shell.push(ReviewPage(self._under, self._under.table, self._try_again))
        elif choice == "New game":
            self.shell.push(NewGamePage(self.shell, self.presenter))
        else:
            self.shell.show_menu()

    def hints(self) -> Hints:
        return [*super().hints(), ("u", "undo"), ("t", "lines"), ("g", "log")]

    def _try_again(self, node: Node) -> None:
        self.shell.pop()
        self._under.table.jump(node)
        self._under.arrive()
