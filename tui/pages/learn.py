"""Learning by playing: the list of lessons, and a lesson on the real engine and board."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.bots import HUMAN
from engine.game import Event, Refusal
from engine.log import Setup
from engine.table import Table
from tui.canvas import HEAVY, Canvas
from tui.keys import Key
from tui.lesson import Lesson
from tui.pages.board_page import BoardPage
from tui.pages.page import Hints, Page, heading, pointed_row
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.text import Line, wrapped

if TYPE_CHECKING:
    from tui.shell import Shell


class LearnPage(Page):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._lessons = [(it, lesson) for it in PRESENTERS.values() for lesson in it.lessons]
        self._index = 0
        self._finished: set[int] = set()

    def draw(self, canvas: Canvas) -> None:
        page = heading(canvas, "Learn", ("a few minutes each", "muted")).middle(70, 16)
        for index, (_, lesson) in enumerate(self._lessons):
            page.put(
                0, 2 * index, pointed_row(lesson.title.ljust(26), current=index == self._index)
            )
            page.put(30, 2 * index, ("✓" * (index in self._finished), "green"))
            page.put(32, 2 * index, (lesson.blurb, "muted"))

    def press(self, key: Key) -> None:
        self._index = (self._index + key.stride) % len(self._lessons)
        if key.command == "select":
            self.shell.push(LessonPage(self.shell, *self._lessons[self._index], self._tick))
        elif key.command == "back":
            self.shell.pop()

    def hints(self) -> Hints:
        return [("↑ ↓", "pick"), ("enter", "start"), ("bksp", "back")]

    def _tick(self) -> None:
        self._finished.add(self._index)
        self._index = min(self._index + 1, len(self._lessons) - 1)


class LessonPage(BoardPage):
    """Nothing is saved. The other seats only ever decline what they are offered."""

    def __init__(
        self, shell: "Shell", presenter: AnyPresenter, lesson: Lesson, finished: Callable[[], None]
    ) -> None:
        seats = presenter.game.seats(lesson.options)
        table = Table(
            Setup(presenter.game, lesson.options, dict.fromkeys(seats, HUMAN), lesson.seed)
        )
        table.advance()
        super().__init__(shell, table)
        self.lesson, self.seat = lesson, lesson.seat
        self._script = [(n, text) for n, stage in enumerate(lesson.stages) for text in stage.moves]
        self._is_teaching, self._finished = True, finished
        self.rebuild_board()

    @property
    def failure(self) -> None:
        return None

    @property
    def wanted(self) -> list[Event]:
        """The legal moves that the lesson accepts now."""
        spell, text = self.table.game.spell, self._script[0][1]
        return [
            it for it in self.table.legal(self.seat) if text in (spell(it), spell(it).split()[0])
        ]

    def whereabouts(self) -> str:
        count = len(self.lesson.stages)
        return f"lesson, {self._script[0][0] + 1 if self._script else count} of {count}"

    def prompt(self, width: int) -> tuple[Line, Line]:
        if self.board.is_browsing:
            return self.board.prompt()
        if not self._script:
            return [("The lesson is over.", "green bold")], ["Enter goes back to the list."]
        if self._is_teaching:
            return [("Read the lesson, then press Enter.", "bold")], []
        task = self.lesson.stages[self._script[0][0]].task
        return self.board.prompt()[0], [("Now: ", "green bold"), (task, "green")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._is_teaching:
            lesson = self.lesson
            text = lesson.stages[self._script[0][0]].teaching if self._script else lesson.closing
            width, height = self.board.panel_size  # so that all it speaks of stays in view
            rows = wrapped([text], width - 4)
            card = canvas.area(canvas.width - width, 1, height=max(height, len(rows) + 2))
            card.frame("green", HEAVY).area(1, 0).lines(0, rows)
            card.put(2, 0, (" Lesson ", "green bold"))

    def press(self, key: Key) -> None:
        if key.command == "menu" or (key.command == "select" and not self._script):
            self.shell.pop()
            if not self._script:
                self._finished()
        elif self._is_teaching:
            self._is_teaching = key.command != "select" and bool(self._script)
        elif not self._script:
            self._is_teaching = True
        elif key.command == "hint":
            later = (self.table.game.parse(text) for _, text in self._script[1:2] if " " in text)
            self.board.point_at([self.wanted[0], *later])
            self.shell.notice = ("The cursor is on it. Enter plays it.", "teal")
        else:
            super().press(key)

    def hints(self) -> Hints:
        if self._is_teaching or not self._script:
            return [("enter", "go on"), ("m", "leave")]
        return [("i", "show me"), *self.board.hints(), ("m", "leave")]

    def play(self, *moves: Event) -> None:
        table, script, start = self.table, self._script, self.table.history.cursor
        for move in moves:
            if not self._script or move not in self.wanted:
                table.jump(start)
                self._script = script
                self.rebuild_board()
                task = self.lesson.stages[script[0][0]].task
                raise Refusal(f"That is legal, but the lesson asks: {task} Press i to be shown.")
            table.play(self.seat, move)
            self._script = self._script[1:]
        self._answer_the_rest()
        self._is_teaching = not self._script or self._script[0][0] != script[0][0]
        self.rebuild_board()

    def step_back(self) -> None:
        """Brings the card back."""
        self._is_teaching = True

    def _answer_the_rest(self) -> None:
        """Questions inside an action that are not the learner's, or that have one answer."""
        table = self.table
        while (node := table.history.cursor).mid_action and (
            node.actor != self.seat or node.forced
        ):
            table.play(node.actor, table.legal(node.actor)[-1])
