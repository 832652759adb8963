"""A board with its heading and prompt: all that it takes to make a move, at any table."""

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.game import Event, Refusal, Seat
from engine.table import Table
from tui.board import Answer, Board, Explanation, GiveUp, Scene, Several, StepBack
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.page import Page
from tui.pages.reader import LogPage
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.text import Line, wrapped

if TYPE_CHECKING:
    from tui.shell import Shell


class BoardPage(Page):
    presenter: AnyPresenter

    def __init__(self, shell: "Shell", table: Table) -> None:
        super().__init__(shell, PRESENTERS[table.game.name])
        self.table = table
        self.seat: Seat | None = None
        """Whose secrets are on the screen."""
        self.board: Board[Any] = self.presenter.board(self.scene(), None)
        self._flagged: Event | None = None
        """The move that the last key was warned about."""

    @property
    @abstractmethod
    def failure(self) -> str | None:
        """Why the game is not being saved, if it is not."""

    @abstractmethod
    def whereabouts(self) -> str:
        """A few words for the end of the heading."""

    @abstractmethod
    def prompt(self, width: int) -> tuple[Line, Line]: ...

    @abstractmethod
    def play(self, *moves: Event) -> None: ...

    @abstractmethod
    def step_back(self) -> None: ...

    def give_up(self, reason: str) -> None:
        """Only a solo board offers this."""

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        story, objection = partial(table.story, seat), partial(table.objection, seat)
        return Scene(seat, table.view(seat), table.legal(seat), table.news(seat), story, objection)

    def explanation(self) -> Explanation | None:
        if not self.board.scene.legal or self.board.is_browsing:
            return None
        lines, rules = self.board.explain()
        return Explanation([*self.board.prompt(), *([[], *lines] if lines else [])], rules)

    def rebuild_board(self) -> None:
        self.board, self._flagged = self.presenter.board(self.scene(), self.board), None

    def draw(self, canvas: Canvas) -> None:
        self._draw_heading(canvas)
        self.board.draw(canvas.area(0, 1, height=canvas.height - 3))
        self._draw_prompt(canvas)
        if failure := self.failure:
            canvas.put(0, 0, (f" NOT SAVED: {failure}".ljust(canvas.width), "red reverse bold"))

    def press(self, key: Key) -> None:
        flagged, self._flagged = self._flagged, None
        match key.command:
            case "log":
                self.shell.push(LogPage(self, self.board))
            case "type" if legal := self.board.scene.legal:
                examples = dict.fromkeys(map(self.table.game.spell, (legal[0], legal[-1])))
                advice = f"Such as: {', '.join(examples)}"
                self.shell.push(AskPage(self, "Move:", advice, self._play_typed))
            case "back" if flagged is not None:
                pass
            case _:
                self._answer(self.board.press(key), flagged)

    def _draw_heading(self, canvas: Canvas) -> None:
        caption = self.presenter.caption(self.board.view)
        x = canvas.put(0, 0, (self.table.game.title, "green bold"), f" · {caption}")
        move = f"move {self.table.history.cursor.moves}"
        where = f"{move} · {self.whereabouts()}"
        canvas.area(x + 1, 0).right(0, (where if x + len(where) < canvas.width else move, "muted"))

    def _draw_prompt(self, canvas: Canvas) -> None:
        """Two rows, or three at the cost of the board's last, rather than cut a sentence."""
        rows = [row for line in self.prompt(canvas.width) for row in wrapped(line, canvas.width)]
        for y, row in enumerate(rows[:3], canvas.height - len(rows[:3])):
            canvas.put(0, y, *row, " " * canvas.width)

    def _answer(self, answer: Answer, flagged: Event | None) -> None:
        if answer is None:
            return
        if isinstance(answer, GiveUp):
            self.give_up(answer.reason)
        elif isinstance(answer, StepBack):
            self.step_back()
        elif isinstance(answer, Several):
            self.play(*answer.moves)
        elif answer != flagged and (warning := self._flag(answer)):
            self.shell.notice = (warning, "red bold")
        else:
            self.play(answer)

    def _play_typed(self, text: str) -> None:
        move = self.table.game.parse(text)
        if objection := self.board.scene.objection(move):
            raise Refusal(objection)
        if move != self._flagged and (warning := self._flag(move)):
            raise Refusal(warning)
        self.play(move)

    def _flag(self, move: Event) -> str | None:
        """The warning for a move that has to be asked for twice, if it is one."""
        warning = self.board.warning(move)
        self._flagged = move if warning else None
        return warning and f"{warning} Enter again to do it."
