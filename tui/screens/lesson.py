"""A lesson, on the real engine and board. It is not saved, and rivals only ever decline."""

from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from engine.bots import HUMAN
from engine.game import Event, Refusal
from engine.log import Setup
from engine.session.table import Table
from tui.lesson import Lesson
from tui.presenter import AnyPresenter
from tui.scene import Scene, scene_now
from tui.screens.board import BoardScreen
from tui.widgets.bindings import command
from tui.widgets.text import BLANK, Panel, line


class LessonCard(Panel):
    """It lies over the side panel, so that all that it speaks of stays in view."""

    BORDER_TITLE = "Lesson"

    async def on_click(self) -> None:
        await self.run_action("screen.go_on")


class LessonScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("hint", "show me", does="Put the cursor on the move that the lesson asks for"),
        command("menu", "leave", action="back", does="Leave the lesson"),
    ]

    def __init__(self, presenter: AnyPresenter, lesson: Lesson) -> None:
        seats = dict.fromkeys(presenter.game.seats(lesson.options), HUMAN)
        table = Table(Setup(presenter.game, lesson.options, seats, lesson.seed))
        table.advance()
        self.lesson, self._is_teaching = lesson, True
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
        return replace(scene, legal=()) if self._is_teaching else scene

    def whereabouts(self) -> str:
        count = len(self.lesson.stages)
        return f"lesson, {self._script[0][0] + 1 if self._script else count} of {count}"

    def prompt(self) -> tuple[Content, Content]:
        asked = self.board.prompt()
        if asked and self.board.examined is not None:
            return asked
        if not self._script:
            return line(("The lesson is over.", "bold $green")), line(
                "Enter goes back to the list."
            )
        if asked is None:
            return line(("Read the lesson, then press Enter.", "bold")), BLANK
        task = line(("Now: ", "bold $green"), (self._task_text(), "$green"))
        return asked[0], asked[1] if self.board.is_warning else task

    def show_words(self) -> None:
        super().show_words()
        self._card.display = self._is_teaching
        stage = self.lesson.stages[self._script[0][0]] if self._script else None
        text = stage.teaching if stage else self.lesson.closing
        self._card.show(self.app.profile.keymap.fill(text))

    def _task_text(self) -> str:
        return self.lesson.stages[self._script[0][0]].task

    def action_go_on(self) -> None:
        if self._script:
            self._is_teaching = False
            self.show_position()
        else:
            self.dismiss()

    def action_hint(self) -> None:
        if self.board.picker:
            later = (self.table.game.parse(text) for _, text in self._script[1:2] if " " in text)
            self.board.point_at([self.wanted[0], *later])
            self.app.tell("The cursor is on it. Enter plays it.", "information")

    def step_back(self) -> None:
        """Brings the card back."""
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
        self._is_teaching = not self._script or self._script[0][0] != script[0][0]
        self.show_position()
        profile = self.app.profile
        if not self._script and self.lesson.title not in profile.memory.lessons:
            profile.memory.lessons.append(self.lesson.title)
            profile.store_memory()

    def _answer_the_rest(self) -> None:
        """Questions inside an action that are not the learner's, or that have one answer."""
        table = self.table
        while (node := table.history.cursor).mid_action and (
            node.actor != self.seat or node.forced
        ):
            table.play(node.actor, table.legal(node.actor)[-1])
