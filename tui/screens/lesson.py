"""A lesson, on the real engine and board. It is not saved, and once it begins rivals decline."""

from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from engine.bots import HUMAN
from engine.game import Event, Refusal
from engine.log import Setup
from engine.session.table import Table
from tui.lesson import Lesson
from tui.presenter import AnyPresenter
from tui.scene import Scene, scene_now
from tui.screens.board import BoardScreen, BoardWindow
from tui.widgets.bindings import command
from tui.widgets.text import BLANK, line

_WIDEST_CARD = 44
_LEAST_ROWS = 19
"""Enough to hide all of a panel in the usual window."""


class LessonCard(Static):
    """It lies over the side panel, so that all that it speaks of stays in view."""

    BORDER_TITLE = "Lesson"

    def lie_over(self, panel: Size, text: str) -> None:
        """The margins give way before the text would run past the panel's end."""
        width = min(panel.width, _WIDEST_CARD)
        has_room = len(line(text).wrap(max(1, width - 4))) + 2 <= panel.height
        self.styles.width, self.styles.min_height = width, min(panel.height, _LEAST_ROWS)
        self.styles.padding = (0, int(has_room))
        self.update(line(text))

    async def on_click(self) -> None:
        await self.run_action("screen.put_card_away")


class LessonScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "put_card_away", "go on", key_display="enter", priority=True),
        command("hint", "show me", does="Put the cursor on the move that the lesson asks for"),
        command("menu", "leave", action="back", does="Leave the lesson"),
    ]

    def __init__(self, presenter: AnyPresenter, lesson: Lesson) -> None:
        seats = dict.fromkeys(presenter.game.seats(lesson.options), HUMAN)
        table = Table(Setup(presenter.game, lesson.options, seats, lesson.seed))
        table.advance()
        for text in lesson.opening:
            actor = table.history.cursor.actor
            assert actor
            table.play(actor, table.game.parse(text, table.legal(actor)))
        self.lesson, self._is_teaching, self._start = lesson, True, table.history.cursor
        self._script = [(n, text) for n, stage in enumerate(lesson.stages) for text in stage.moves]
        """The moves still to be made, each with the number of its stage."""
        super().__init__(table, lesson.seat)
        self._card = LessonCard()

    @property
    def wanted(self) -> list[Event]:
        """The legal moves that the lesson accepts now."""
        spell, text = self.table.game.spell, self._script[0][1]
        legal = self.table.legal(self.seat)
        return [it for it in legal if text in (spell(it), spell(it).split()[0])]

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._card

    def scene(self) -> Scene[Any]:
        scene = scene_now(self.table, self.seat)
        return scene if self._script else replace(scene, legal=())

    def whereabouts(self) -> str:
        count = len(self.lesson.stages)
        return f"lesson, {self._script[0][0] + 1 if self._script else count} of {count}"

    def prompt(self) -> tuple[Content, Content]:
        asked = self.board.prompt()
        if asked and self.board.examined is not None:
            return asked
        if not self._script:
            over = line(("The lesson is over.", "bold $green"))
            return over, line("Enter goes back to the list.")
        if asked is None or self._is_teaching:
            return line(("Read the lesson, then press Enter.", "bold")), BLANK
        task = line(("Now: ", "bold $green"), (self._task_text(), "$green"))
        return asked[0], asked[1] if self.board.is_warning else task

    def show_words(self) -> None:
        super().show_words()
        self._card.display = self._is_teaching
        self._write_card()

    def on_resize(self) -> None:
        self.call_after_refresh(self._write_card)

    def on_column_resized(self) -> None:
        """The side panel may take its new size later than the screen does."""
        self._write_card()

    def _write_card(self) -> None:
        stage = self.lesson.stages[self._script[0][0]] if self._script else None
        text = self.app.profile.keymap.fill(stage.teaching if stage else self.lesson.closing)
        if self._is_teaching and (panels := self.board.query(".side")):
            height = min(panels.first().outer_size.height, self.query_one(BoardWindow).size.height)
            self._card.lie_over(panels.first().outer_size.with_height(height), text)

    def _task_text(self) -> str:
        return self.lesson.stages[self._script[0][0]].task

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The board stays live beside the card, whose words speak of its previews."""
        return action != "put_card_away" or (self._is_teaching and self.board.examined is None)

    def action_put_card_away(self) -> None:
        if self._script:
            self._is_teaching = False
            self.show_position()
        else:
            self.dismiss()

    def action_hint(self) -> None:
        if self._script and self._is_teaching:
            self.action_put_card_away()
        if self.board.picker:
            later = (self.table.game.parse(text) for _, text in self._script[1:2] if " " in text)
            self.board.point_at([self.wanted[0], *later])
            self.app.tell("The cursor is on it. Enter plays it.", "information")

    def step_back(self) -> None:
        """Brings the card back. From the first card, it leaves."""
        if self._is_teaching and self.table.history.cursor is self._start:
            self.dismiss()
            return
        self._is_teaching = True
        self.show_position()

    def play(self, *moves: Event) -> None:
        table, script, start = self.table, self._script, self.table.history.cursor
        for move in moves:
            if not self._script or move not in self.wanted:
                table.jump(start)
                self._script = script
                self.show_position()
                shown = self.app.profile.keymap.fill("Press {hint} to be shown.")
                raise Refusal(f"That is legal, but the lesson asks: {self._task_text()} {shown}")
            table.play(self.seat, move)
            self._script = self._script[1:]
        self._answer_the_rest()
        while self._script and self._script[0][0] == script[0][0] and not self.wanted:
            self._script = self._script[1:]  # a question with one answer left is never asked
        self._is_teaching = not self._script or self._script[0][0] != script[0][0]
        self.show_position()
        if not self._script:
            self.app.profile.remember_lesson(self.lesson.title)

    def _answer_the_rest(self) -> None:
        """A rival's questions inside an action, and obvious ones that the lesson does not teach."""
        table = self.table
        while (node := table.history.cursor).actor:
            if node.obvious and node.actor == self.seat and not (self._script and self.wanted):
                table.play(node.actor, node.obvious)
            elif node.mid_action and (node.obvious or node.actor != self.seat):
                table.play(node.actor, node.obvious or table.legal(node.actor)[-1])
            else:
                break
