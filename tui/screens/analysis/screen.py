"""Studying a game: the board follows a cursor in the tree of lines, or in the review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.notifications import SeverityLevel

from engine.effects import seen_by
from engine.game import CHANCE, Refusal, Seat
from engine.history import Node
from engine.session.table import Table
from engine.words import counted, the
from tui.boards import board_of
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.scene import Scene, scene_at
from tui.screens.analysis.consent import ask_to_review
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.editor import LineEditor
from tui.screens.analysis.lines import LineList
from tui.screens.analysis.outline import Outline
from tui.screens.analysis.review import MistakeList, judgement, progress_of
from tui.screens.analysis.reviewer import Reviewer
from tui.screens.analysis.side import SidePanel
from tui.screens.analysis.telling import Teller, line_name
from tui.screens.base import Page
from tui.threads import Job
from tui.widgets.bindings import command, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.text import Heading, Part, line

_BYTES_A_MOVE = 80
"""In a save, roughly."""
_OF_THE_LINES: list[Binding] = [
    Binding("enter", "play_on", "play", key_display="enter", tooltip="Play on from here"),
    Binding("tab,shift+tab", "enlarge", show=False, tooltip="The tree at full height"),
    command("review", "review"),
    command("compare", "compare"),
    command("what_if", "what if"),
    command("promote"),
    command("name_line"),
    command("note"),
    command("delete", does="Delete this row and all that follows it"),
    command("undo", action="undelete", does="Undo the latest deletion"),
    command("copy_from"),
]


class Choice(NamedTuple):
    """The position to play on from."""

    node: Node
    remark: str = ""


class AnalysisScreen(Page[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *_OF_THE_LINES,
        go_back(),
        command("lines", action="back"),
        command("position"),
    ]
    has_own_keys = True
    presenter: AnyPresenter

    def __init__(
        self, table: Table, seat: Seat | None, open_hands: bool, *, is_review: bool
    ) -> None:
        """It shows only what `seat` could see. Raises `Refusal` if that seat may review nothing."""
        super().__init__()
        self._table, self._seat, self.presenter = table, seat, PRESENTERS[table.game.name]
        self._scene_at = partial(scene_at, table, seat=seat, open_hands=open_hands)
        self._teller = Teller(table, self.presenter, seat)
        self.cursor = LineCursor(table.history, Outline(self._teller.is_told))
        self._editor = LineEditor(table, self.cursor, self.app.profile.check_room_for_a_step)
        self._reviewer = self._new_reviewer() if is_review else None
        """None while the lines are shown."""
        self._began_in_review = is_review
        self.set_class(is_review, "-review", update=False)
        self._marked: Node | None = None
        """The first of two positions to compare."""
        board = board_of(table.game.name)
        self.board, self._shown_node = board(self._scene(), is_diagram=True), self.cursor.node
        self._heading, self._side = Heading(), SidePanel(self.app.profile.keymap)
        self._lines = LineList(self.cursor, self._teller, board.log_colours)
        self._mistakes = MistakeList(self._teller.move, self.presenter.round_name)

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self.board, self._side, id="above", classes=f"-{self._table.game.name}")
        yield Horizontal(self._lines, self._mistakes, id="lower")
        yield KeyFooter()

    def on_mount(self) -> None:
        self._open(self._reviewer)

    def _open(self, reviewer: Reviewer | None) -> None:
        self._reviewer, self._marked = reviewer, None
        self.workers.cancel_node(self)
        self.remove_class("-tree").set_class(bool(reviewer), "-review")
        self.set_focus(self._mistakes if reviewer else self._lines)
        if reviewer:
            self._mistakes.show(reviewer.review)
            self._weigh_moves(reviewer)
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "other_seat":
            return bool(self._reviewer and self._reviewer.seats[1:])
        return not (self._reviewer and any(it.action == action for it in _OF_THE_LINES))

    def action_back(self) -> None:
        if self._marked or (self._reviewer and not self._began_in_review):
            self._open(None)
        else:
            self.dismiss()

    # Showing

    def _scene(self) -> Scene[Any]:
        """The position at the cursor, with all that its row changed marked."""
        node, row = self.cursor.node, self.cursor.row
        nodes = [node] if row.kind == "folded" else row.nodes()
        done = (it for each in nodes if each.depth <= node.depth for it in each.effects)
        return replace(self._scene_at(node), news=seen_by(self._seat, done))

    @on(LineList.Moved)
    @on(MistakeList.Moved)
    def _show(self) -> None:
        moment = self._mistakes.pointed if self._reviewer else None
        if moment:
            self.cursor.select(moment.before)
        if (node := self.cursor.node) is not self._shown_node:
            self._shown_node = node
            self.board.show(self._scene())
        if self._reviewer:
            review, is_solo = self._reviewer.review, self._teller.is_solo
            title, count = "Review", progress_of(review)
            asides = [count]
            self._side.plot(review, moment)
            who = "you" if is_solo else the(self._table.title(review.seat))
            self._side.tell(judgement(who, moment, self._teller.move))
        else:
            title, count = "Analysis", counted(self._table.history.lines, "line")
            asides = [f"move {node.moves} · {line_name(node)}", f"move {node.moves}"]
            self._lines.show(self._flags())
            self._side.tell(self._teller.in_full(self.cursor.row))
        caption = line((title, "bold $green"), f" · {self.presenter.caption(self.board.view)}")
        self._heading.show(caption, f"{count} · move {node.moves} · {line_name(node)}", *asides)

    def _flags(self) -> list[tuple[Node, Part]]:
        here: tuple[Node, Part] = self._table.history.cursor, ("◂ here", "bold $teal")
        return [here, (self._marked, ("[A]", "bold $blue"))] if self._marked else [here]

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        """In the side panel, as a toast would cover the list."""
        self._side.tell([(message, "$teal" if severity == "information" else "$gold")])
        return True

    def action_enlarge(self) -> None:
        self.toggle_class("-tree")

    # The review

    def _new_reviewer(self) -> Reviewer:
        return Reviewer(self._table, self._seat, self.presenter.is_hopeless, self.cursor.node)

    @work
    async def _weigh_moves(self, reviewer: Reviewer) -> None:
        async for review in reviewer.weigh(self.app.think):
            self._mistakes.show(review)
            self._show()

    def action_review(self) -> None:
        ask_to_review(self.app, self._table, self._seat, lambda: self._open(self._new_reviewer()))

    def action_lines(self) -> None:
        self._began_in_review = False
        self._open(None)

    def action_other_seat(self) -> None:
        assert self._reviewer
        self._reviewer.next_seat()
        self._open(self._reviewer)

    def on_mistake_list_retried(self, retried: MistakeList.Retried) -> None:
        moment = retried.moment
        words = partial(self._teller.move, moment.before)
        advice = f" Better: {words(moment.better)}." if moment.better else ""
        self.dismiss(Choice(moment.before, f"You played: {words(moment.move)}.{advice}"))

    # Editing the lines

    def _show_edit(self, notice: str = "") -> None:
        self._marked = None if self._marked and self._marked.deleted else self._marked
        self._lines.forget()
        self._show()
        if notice:
            self.app.tell(notice, "information")

    def action_promote(self) -> None:
        self._editor.promote()
        self._show_edit("This is now the main line.")

    def action_delete(self) -> None:
        advice = self.app.profile.keymap.fill("Press {undo} to undo that.")
        self._show_edit(f"Deleted {counted(self._editor.delete(), 'move')}. {advice}")

    def action_undelete(self) -> None:
        self._editor.undelete()
        self._show_edit("The deleted moves are back.")

    def action_name_line(self) -> None:
        self._ask("Name this line:", self._editor.name, self.cursor.node.branch.name)

    def action_note(self) -> None:
        self._ask("Note:", self._editor.note, self._editor.node_to_note.note)

    def _ask(self, question: str, edit: Callable[[str], None], old: str) -> None:
        from tui.screens.ask import AskDialog

        def use(text: str) -> None:
            edit(text)
            self._show_edit()

        advice = "Ctrl-U rubs it all out." if old else "It is kept with the game."
        self.app.push_screen(AskDialog(question, advice, use, old=old))

    # Other screens

    @on(LineList.Clicked)
    def action_play_on(self) -> None:
        self._play_from(self.cursor.node)

    def _play_from(self, node: Node | None) -> None:
        """Chance gives what it gave on this line, which after a what-if the seed would not."""
        while node and node.actor == CHANCE and node.children:
            node = node.children[0]
        if node:
            self.dismiss(Choice(node))

    def action_position(self) -> None:
        from tui.screens.analysis.position import PositionScreen

        self.app.push_screen(PositionScreen(self._table, self.cursor.node, self._scene()))

    def action_compare(self) -> None:
        from tui.screens.analysis.compare import CompareScreen

        node = self.cursor.node
        if self._marked is node:
            raise Refusal("This is A. Walk to another position first.")
        first, self._marked = self._marked, None if self._marked else node
        self._show()
        if first:
            screen = CompareScreen(self.presenter, (first, node), self._scene_at)
            self.app.push_screen(screen, self._play_from)
        else:
            advice = "This is A. Walk to another position, and press {compare} again."
            self.app.tell(self.app.profile.keymap.fill(advice), "information")

    def action_what_if(self) -> None:
        from tui.screens.analysis.what_if import WhatIfScreen

        self.app.profile.check_room_for_a_step()
        screen = WhatIfScreen(self._table, self.presenter, self.cursor.node, self._scene_at)
        self.app.push_screen(screen, self._play_from)

    def action_copy_from(self) -> None:
        node = self.cursor.node
        self.app.profile.check_room_for_a_save(size := node.depth * _BYTES_A_MOVE)
        job = Job(partial(self._table.copy_to, node), size)
        self.app.opening.wait_for(job, lambda: self._play_copy(job.result()))

    def _play_copy(self, copy: Table) -> None:
        self.app.profile.adopt(copy)
        self.app.show_game()
        self.app.tell("This is a new saved game. The old one is as you left it.", "information")
