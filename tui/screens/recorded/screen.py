"""The analysis screen for a recorded game: the board follows a cursor through its turns."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.worker import Worker

from engine.game import Candidate
from engine.root.model.effects import TurnBegan
from engine.root.model.view import View, view_of
from engine.session.table import Table
from engine.session.trial import Trial, add_side_line
from engine.words import counted, harmless, seat_title
from saves.rootlog.record import Record
from tui.registry import PRESENTERS
from tui.root.board import RootBoard
from tui.root.styles import initial
from tui.scene import Scene
from tui.screens.analysis.curves import Chart, Curve
from tui.screens.analysis.page import ADVICE, TRY_A_BEST_TURN, AnalysisPage
from tui.screens.analysis.screen import AnalysisScreen, Choice
from tui.screens.analysis.side import Advice
from tui.screens.analysis.wording import best_turn_rows
from tui.screens.base import Page
from tui.screens.briefing import BriefingDialog
from tui.screens.recorded.cursor import RecordCursor
from tui.screens.recorded.judge import Judge
from tui.screens.recorded.telling import Teller
from tui.screens.recorded.turns import TurnList
from tui.widgets.bindings import command, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Reader
from tui.widgets.text import Heading, Part, joined, line
from tui.worker_pool import Urgent

_TRIED = "With dealt cards. Enter keeps it as a game, and Backspace returns to the record."


class RecordScreen(AnalysisPage[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_on", "play", key_display="enter", tooltip="Play on from this turn"),
        command("position", "boards", does="The faction boards and the cards"),
        command("note", "comments", does="Read every comment and warning in full"),
        go_back(label=""),
        command("evaluate"),
        command("open_hands", does="Show or hide what the record tells of the hands and plots"),
        Binding("tab,shift+tab", "enlarge", show=False, tooltip="The turns at full height"),
        *TRY_A_BEST_TURN,
    ]
    _lines: TurnList

    def __init__(self, record: Record, name: str, turn: int | None = None) -> None:
        """It opens at the start of a turn, or else at the end. Raises `Refusal`."""
        super().__init__()
        self._record, self._file_name, self.presenter = record, harmless(name), PRESENTERS["root"]
        self.cursor, self._judge = RecordCursor(record, turn), Judge(record)
        self._teller = Teller(record, self.cursor, RootBoard.log_colours)
        self._has_open_hands = False
        self._advising: Worker[None] | None = None
        self.board = RootBoard(self._scene(), is_diagram=True)
        self._lines = TurnList(self.cursor, self._teller)

    def on_mount(self) -> None:
        self.set_focus(self._lines)
        self._switch(is_on=self.app.profile.settings.evaluation != "off")

    # Showing

    def _scene(self) -> Scene[View]:
        """The position at the cursor, with all that its row changed marked."""
        cursor = self.cursor
        state, news = self._record.shown(cursor.state), cursor.effects_of(cursor.row)
        hands = {it: view_of(state, it) for it in state.players if self._has_open_hands}
        turn = cursor.turn_of(cursor.row)
        story = [TurnBegan(turn.seat, turn.before.round), *news] if turn else []
        view = view_of(state, None)
        return Scene(None, view, news=news, story=lambda: reversed(story), open_hands=hands)

    @on(TurnList.Moved)
    def _walk(self) -> None:
        if self._is_evaluating:
            self._wait_for_rest()
        self._show()

    def _show(self) -> None:
        self.board.show(self._scene())
        self._lines.show()
        self._side.tell("")
        self._show_side()
        state = self.cursor.state
        scores = joined(
            "  ",
            (
                line(initial(it.seat), " -" if it.dominance else f" {it.score}")
                for it in map(state.players.__getitem__, state.order)
            ),
        )
        where = f"round {state.round}" if state.round else "setup"
        title = line(("Analysis", "bold $green"), f" · {where} · ", scores)
        name, slips = self._file_name, len(self._record.slips)
        warnings = counted(slips, "warning") if slips else ""
        self._heading.show(title, " · ".join(filter(None, (name, warnings))), warnings or name)
        self._carry_on()

    def _show_side(self) -> None:
        if self._is_walking:
            return
        keys, row = self.app.profile.keymap.keys, self.cursor.row
        title, *deeds = self._teller.in_full(row)
        remarks = self._teller.remarks(row)
        spare = {"tab": "turns", keys["evaluate"]: "evaluation", keys["open_hands"]: "hands"}
        if self._is_evaluating:
            self._side.show([title, *deeds], self._advice(remarks, keys["evaluate"]), spare)
        else:
            self._side.show([title, *remarks, *deeds], None, spare)

    # The evaluation

    @property
    def _is_evaluating(self) -> bool:
        return self.has_class("-evaluating")

    def _switch(self, *, is_on: bool) -> None:
        self.workers.cancel_group(self, ADVICE)
        self._advising = None
        self.set_class(is_on, "-evaluating")
        self._show()
        if is_on:
            self._chart()

    def _carry_on(self) -> None:
        is_busy = self._advising and not self._advising.is_finished
        if self._is_evaluating and not (is_busy or self._is_walking):
            self._advising = self._advise()

    @work(group=ADVICE)
    async def _chart(self) -> None:
        async for _ in self._judge.chart(self.app.think):
            self._show_side()

    @work(group=ADVICE)
    async def _advise(self) -> None:
        async for _ in self._judge.advise(self.app.think, self._turn_to_advise):
            self._show_side()

    def _turn_to_advise(self) -> int | None:
        """Only between turns. In a narrow panel, what the players said has the room."""
        cursor = self.cursor
        is_crowded = self.has_class("-narrow") and self._teller.remarks(cursor.row)
        is_between = cursor.row.step is None and cursor.turn_to_play == cursor.turns_played + 1
        return cursor.turn_to_play if is_between and not is_crowded else None

    def _advice(self, remarks: list[Part], key: str) -> Advice:
        judge, turn = self._judge, self._turn_to_advise()
        status = f"{judge.progress:.0%}" if judge.progress < 1 else ""
        turns = judge.best.get(turn or 0, ())
        best = best_turn_rows(turns, map(self._words_for, turns))
        title = "Thinking…" if turn and turn not in judge.best else ""
        if best:
            title = f"Next: {seat_title(self.cursor.state.current)}"
            title += ", with dealt cards" * (not self.has_class("-narrow"))
        return Advice(status, self._curves(), title, best, remarks, (key, "off"))

    def _words_for(self, turn: Candidate) -> str:
        return RootBoard.narrator.summary(turn.effects) or self.presenter.game.spell(turn.moves[0])

    def _curves(self) -> Chart:
        known, here = self._judge.chances, max(0, self.cursor.turns_played)
        unknown = [None] * (len(self._record.turns) + 1 - len(known))
        curves = []
        for seat in self._record.end.order:
            points, title = [*(it[seat] for it in known), *unknown], seat_title(seat)
            letter, colour = self.presenter.initial(seat), RootBoard.log_colours[title]
            curves.append(Curve(title, letter, colour, points[here], points))
        return Chart(curves, here, {})

    # Keys

    def action_evaluate(self) -> None:
        """The choice is kept for the next visit."""
        self._switch(is_on=not self._is_evaluating)
        self.app.change_settings(evaluation="auto" if self._is_evaluating else "off")

    def action_open_hands(self) -> None:
        self._has_open_hands = not self._has_open_hands
        self._show()
        opened = "The hands are open, as far as the record tells. {position} shows them."
        notice = opened if self._has_open_hands else "The hands are closed."
        self.app.tell(self.app.profile.keymap.fill(notice), "information")

    def action_position(self) -> None:
        from tui.screens.reference import ReferenceScreen

        self.app.push_screen(ReferenceScreen(self.board, self.presenter, "Boards"))

    def action_note(self) -> None:
        self.app.push_screen(CommentsScreen(self._file_name, self._teller.page()))

    def action_play_on(self) -> None:
        from tui.screens.recorded.play_on import PlayOnScreen

        self.app.push_screen(PlayOnScreen(self._record, self.cursor.turn_to_play))

    def action_try(self, place: int) -> None:
        turn = self._turn_to_advise()
        best = self._best_turn(self._judge.best.get(turn) if turn else (), place)
        assert turn
        self.app.tell("Playing it out…", "information")
        self._try(self._judge.table_at(turn), best)

    @work(exclusive=True, group="trial")
    async def _try(self, table: Table, turn: Candidate) -> None:
        """A record has no side lines, so it is shown in a game of its own, above this screen."""
        asked_at, start = self.cursor.row, table.history.cursor
        trial = Trial.of(table, start, turn.moves, has_open_hands=False)
        moves = await self.app.think(Urgent(trial))
        if self.is_active and self.cursor.row == asked_at:
            table.jump(add_side_line(table, start, moves))
            screen = AnalysisScreen(table, table.humans[0], False, is_review=True)
            await self.app.push_screen(screen, partial(self.app.attempt, self._keep, table))
            self.app.tell(_TRIED, "information")

    def _keep(self, table: Table, choice: Choice | None) -> None:
        if choice:
            table.jump(choice.node)
            self.app.profile.adopt(table)
            self.app.show_game()
            if not isinstance(self.app.screen, BriefingDialog):  # the tried turn counts as a move
                self.app.push_screen(BriefingDialog(self.presenter.opening_notes(table.setup)))


class CommentsScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [go_back(), command("note", action="back")]
    AUTO_FOCUS = "Reader"

    def __init__(self, name: str, lines: Iterable[Part]) -> None:
        super().__init__()
        self._heading, self._lines = Heading("Comments and warnings", name), [*map(line, lines)]

    def compose(self) -> ComposeResult:
        yield from (self._heading, Reader(), KeyFooter())

    def on_mount(self) -> None:
        self.query_one(Reader).show(self._lines)
