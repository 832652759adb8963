"""The half of the analysis screen that looks: the board, the list of turns and the evaluation."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual import on, work
from textual.binding import Binding, BindingType
from textual.cache import LRUCache
from textual.worker import Worker

from engine.effects import seen_by
from engine.game import Candidate, Refusal, Seat
from engine.history import Node
from engine.session.table import Table
from engine.session.trial import Trial, add_side_line
from engine.words import counted
from saves.visibility import Visibility
from tui.boards import board_of
from tui.registry import PRESENTERS
from tui.scene import Scene, scene_at
from tui.screens.analysis.advisor import Advisor
from tui.screens.analysis.consent import ask_to_evaluate, has_had_a_hint, is_free_to_evaluate
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.lines import LineList
from tui.screens.analysis.outline import Outline
from tui.screens.analysis.page import ADVICE, TRY_A_BEST_TURN, AnalysisPage
from tui.screens.analysis.telling import Teller, line_name
from tui.screens.analysis.wording import Wording, mark
from tui.widgets.bindings import command
from tui.widgets.text import Part, line
from tui.worker_pool import Urgent

_SPARE_KEYS = {
    "evaluate": "evaluation",
    "open_hands": "hands",
    "search": "find",
    "position": "board",
    "promote": "make main",
    "name_line": "name",
    "note": "note",
    "delete": "delete",
}
"""Those that a footer of 80 columns has no room for."""
_SCENES_KEPT = 16
"""A player steps to and fro, and each position takes some moves to rebuild."""


class Choice(NamedTuple):
    """The position to play on from."""

    node: Node
    remark: str = ""


class StudyScreen(AnalysisPage[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,shift+tab", "enlarge", show=False, tooltip="The tree at full height"),
        command("review", "review", does="Review this line"),
        command("review", "mistake", action="next_mistake", does="Go to the next mistake"),
        command("evaluate"),
        command("open_hands"),
        *TRY_A_BEST_TURN,
    ]
    _lines: LineList

    def __init__(
        self, table: Table, seat: Seat | None, open_hands: bool, *, is_review: bool
    ) -> None:
        """It shows only what `seat` could see. `is_review` means that a hint is agreed to."""
        super().__init__()
        self._table, self._seat, self.presenter = table, seat, PRESENTERS[table.game.name]
        self._may_open_hands = open_hands or Visibility.of(table).sees_all
        self._has_open_hands = open_hands or (self._may_open_hands and seat is None)
        self._teller = Teller(table, self.presenter, seat)
        self.cursor = LineCursor(table.history, Outline(self._teller.is_told))
        self.advisor: Advisor | None = None
        """None while the evaluation is off."""
        self._is_review, self._is_hint_noted = is_review, has_had_a_hint(table)
        self._is_drawn = asyncio.Event()
        self._evaluating: Worker[None] | None = None
        self._reviewing: Worker[None] | None = None
        self._scenes: LRUCache[tuple[Node, bool], Scene[Any]] = LRUCache(_SCENES_KEPT)
        board = board_of(table.game.name)
        self.board, self._shown_node = board(self._scene(), is_diagram=True), self.cursor.node
        self._wording = Wording(table, self.presenter, board.log_colours)
        self._lines = LineList(self.cursor, self._teller, board.log_colours, self._mark)

    def on_mount(self) -> None:
        self.set_focus(self._lines)
        self.call_after_refresh(self._is_drawn.set)
        is_wanted = self.app.profile.settings.evaluation != "off"
        self._switch(is_on=self._is_review or (is_wanted and is_free_to_evaluate(self._table)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "open_hands":
            return not self._teller.is_solo
        return action != ("review" if self.advisor else "next_mistake")

    # Showing

    def _scene_at(self, node: Node) -> Scene[Any]:
        if (key := (node, self._has_open_hands)) not in self._scenes:
            self._scenes[key] = scene_at(self._table, node, self._seat, open_hands=key[1])
        return self._scenes[key]

    def _scene(self) -> Scene[Any]:
        """The position at the cursor, with all that its row changed marked."""
        node, row = self.cursor.node, self.cursor.row
        nodes = [node] if row.kind == "folded" else row.nodes()
        done = (it for each in nodes if each.depth <= node.depth for it in each.effects)
        return replace(self._scene_at(node), news=seen_by(self._seat, done))

    @on(LineList.Moved)
    def _walk(self) -> None:
        if self.advisor:
            self._wait_for_rest()
        self._show()

    def _show(self) -> None:
        if (node := self.cursor.node) is not self._shown_node:
            self._shown_node = node
            self.board.show(self._scene())
        if self.advisor:
            self.advisor.follow(node)
            self._carry_on()
        self._lines.show(self._flags())
        self._side.tell("")
        self._show_side()
        caption = line(("Analysis", "bold $green"), f" · {self.presenter.caption(self.board.view)}")
        lines, move = counted(self._table.history.lines, "line"), f"move {node.moves}"
        name = line_name(node)
        self._heading.show(caption, f"{lines} · {move} · {name}", f"{move} · {name}", move)

    def _show_side(self) -> None:
        if self._is_walking:
            return
        table, node, keys = self._table, self.cursor.node, self.app.profile.keymap.keys
        key = (
            (keys["open_hands"], "hands")
            if self._offers("open_hands")
            else (keys["evaluate"], "off")
        )
        advice = self._wording.advice(self.advisor, node, key) if self.advisor else None
        if self.advisor and advice and not self._is_hint_noted:
            self._is_hint_noted = bool(advice.best or self.advisor.mistakes or not table.outcome)
            if self._is_hint_noted:
                table.note_hint()  # an ending reached from now on had advice
        spare = {keys[it]: does for it, does in _SPARE_KEYS.items() if self._offers(it)}
        self._side.show([*self._teller.in_full(self.cursor.row)], advice, {"tab": "tree"} | spare)

    def _offers(self, action: str) -> bool:
        return self.check_action(action, ()) and (action != "open_hands" or self._may_open_hands)

    def _flags(self) -> list[tuple[Node, Part]]:
        return [(self._table.history.cursor, ("◂ here", "bold $teal"))]

    def _mark(self, node: Node) -> Part:
        return mark(self.advisor.verdict(node) if self.advisor else None)

    def _show_edit(self, notice: str = "") -> None:
        """The tree has changed."""
        self._lines.forget()
        self._show()
        if notice:
            self.app.tell(notice, "information")

    # The evaluation and the review

    def _switch(self, *, is_on: bool) -> None:
        self.workers.cancel_group(self, ADVICE)
        self._evaluating = self._reviewing = None
        seats = [*self._table.players] if self._has_open_hands else [*filter(None, [self._seat])]
        self.advisor = Advisor(self._table, self._seat, seats) if is_on else None
        self.set_class(is_on, "-evaluating")
        self.refresh_bindings()
        self._show_edit()

    def _carry_on(self) -> None:
        """One piece of each kind of work is under way at a time, however fast the keys come."""
        if (advisor := self.advisor) is None or self._is_walking:
            return
        if advisor.has_quick_work and not _is_busy(self._evaluating):
            self._evaluating = self._evaluate(advisor)
        if advisor.has_slow_work and not _is_busy(self._reviewing):
            self._reviewing = self._review(advisor)

    async def _think(self, work: Callable[[], Any]) -> Any:
        await self._is_drawn.wait()  # starting a process would hold up the first frame
        return await self.app.think(work)

    @work(group=ADVICE)
    async def _evaluate(self, advisor: Advisor) -> None:
        async for _ in advisor.evaluate(lambda work: self._think(Urgent(work))):
            self._show_side()
        self._carry_on()

    @work(group=ADVICE)
    async def _review(self, advisor: Advisor) -> None:
        mistakes = advisor.mistakes
        async for _ in advisor.review(self._think):
            if mistakes != (mistakes := advisor.mistakes):
                self._lines.forget()
                self._lines.show(self._flags())
            self._show_side()

    def action_evaluate(self) -> None:
        """The choice is kept for the next visit."""

        def switch(*, is_on: bool) -> None:
            self._switch(is_on=is_on)
            if self.app.profile.settings.evaluation != (wanted := "auto" if is_on else "off"):
                self.app.change_settings(evaluation=wanted)

        if self.advisor:
            switch(is_on=False)
        else:
            ask_to_evaluate(self.app, self._table, partial(switch, is_on=True))

    def action_review(self) -> None:
        ask_to_evaluate(self.app, self._table, partial(self._switch, is_on=True))

    def action_next_mistake(self) -> None:
        """The cursor stops just before it, where it can be played again."""
        assert self.advisor
        advisor = self.advisor
        if not (starts := [it.start for it in advisor.mistakes]):
            so_far = "so far. The review goes on" if advisor.progress < 1 else "on this line"
            raise Refusal(f"No mistake {so_far}.")
        depth = self.cursor.node.depth
        self.cursor.select(next((it for it in starts if it.depth > depth), starts[0]))
        self._show()

    def action_open_hands(self) -> None:
        if not self._may_open_hands:
            raise Refusal("The other hands stay closed until the game is over.")
        self._has_open_hands = not self._has_open_hands
        self._switch(is_on=self.advisor is not None)
        opened = "All hands are open, and every seat is reviewed. {position} shows the cards."
        notice = opened if self._has_open_hands else "The other hands are closed."
        self.app.tell(self.app.profile.keymap.fill(notice), "information")

    def action_try(self, place: int) -> None:
        advisor = self.advisor
        turns = self._wording.best_turns(advisor) if advisor and advisor.evaluation else None
        turn = self._best_turn(turns, place)
        assert advisor
        self.app.profile.check_room_for_a_step()
        self.app.tell("Playing it out…", "information")
        self._try(advisor.position, turn)

    @work(exclusive=True, group="trial")
    async def _try(self, start: Node, turn: Candidate) -> None:
        """Nothing comes of it if the player walks off or opens another screen meanwhile."""
        asked_at, table = self.cursor.node, self._table
        trial = Trial.of(table, start, turn.moves, has_open_hands=self._has_open_hands)
        moves = await self.app.think(Urgent(trial))
        if self.is_active and self.cursor.node is asked_at and not start.deleted:
            end = add_side_line(table, start, moves)
            self.cursor.outline.forget()
            self.cursor.select(end)
            self._show_edit()


def _is_busy(worker: Worker[None] | None) -> bool:
    return worker is not None and not worker.is_finished
