"""Studying a game: the board follows a cursor in the tree of lines, or in the review."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.notifications import SeverityLevel
from textual.widgets import ProgressBar

from engine.effects import seen_by
from engine.game import CHANCE, Appraisal, Refusal, Seat
from engine.history import Node
from engine.log import Deleted, Edit, Named, Noted, Promoted, Undeleted
from engine.review import Review
from engine.session.table import Table
from engine.words import counted
from tui.boards import board_of
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.scene import Scene, scene_at
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.lines import LineList
from tui.screens.analysis.outline import Outline
from tui.screens.analysis.review import LISTED, MistakeList, StandingPlot, judgement
from tui.screens.analysis.telling import Teller, line_name
from tui.screens.base import Page
from tui.widgets.bindings import command, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.text import Heading, Panel, Part, line

_APPRAISED: WeakKeyDictionary[Table, dict[Node, Appraisal]] = WeakKeyDictionary()
"""Kept while a game is open, so that a second review costs only the new moves."""

_EDITS = ("promote", "name_line", "note", "delete", "undelete", "what_if", "copy_from")


class Choice(NamedTuple):
    """The position to play on from."""

    node: Node
    remark: str = ""


class AnalysisScreen(Page[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_on", "play", key_display="enter", tooltip="Play on from here"),
        Binding("tab,shift+tab", "enlarge", "more", tooltip="The tree at full height"),
        go_back(),
        command("lines", "lines"),
        command("review", "review"),
        command("compare", "compare"),
        command("what_if", "what if"),
        command("position", "board"),
        command("promote", "make main"),
        command("name_line", "name"),
        command("note", "note"),
        command("delete", "delete", does="Delete this row and all that follows it"),
        command("undo", action="undelete", does="Undo the latest deletion"),
        command("copy_from"),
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
        self.review: Review | None = (
            self._review_of(self._seats_to_review()[0]) if is_review else None
        )
        self.set_class(is_review, "-review", update=False)
        self._marked: Node | None = None
        """The first of two positions to compare."""
        self._has_advised = False
        board = board_of(table.game.name)
        self.board, self._shown_node = board(self._scene(), is_diagram=True), self.cursor.node
        self._heading, self._detail, self._plot = Heading(), Panel(id="detail"), StandingPlot()
        self._progress = ProgressBar(1, show_eta=False, show_percentage=False)
        self.lines = LineList(self.cursor, self._teller, board.log_colours)
        self.mistakes = MistakeList(table.game.spell, self.presenter.round_name)

    def compose(self) -> ComposeResult:
        side = Vertical(self._progress, self._plot, self._detail, classes="side")
        yield self._heading
        yield Horizontal(self.board, side, id="upper", classes=f"-{self._table.game.name}")
        yield Horizontal(self.lines, self.mistakes, id="lower")
        yield KeyFooter()

    def on_mount(self) -> None:
        self._open(is_review=self._is_review)

    @property
    def _is_review(self) -> bool:
        return self.has_class("-review")

    def _open(self, *, is_review: bool) -> None:
        self.set_class(is_review, "-review")
        self.set_focus(self.mistakes if is_review else self.lines)
        if is_review:
            self._weigh_moves()
        else:
            self.workers.cancel_node(self)
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "other_seat":
            return bool(self._table.outcome) and len(self._seats_to_review()) > 1
        return not (self._is_review and action in (*_EDITS, "compare", "enlarge", "play_on"))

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
        moment = self.mistakes.pointed if self._is_review else None
        if moment and moment.before.parent:
            self.cursor.select(moment.before)
        node = self.cursor.node
        if node is not self._shown_node:
            self._shown_node = node
            self.board.show(self._scene())
        title = "Review" if self._is_review else "Analysis"
        caption = self.presenter.caption(self.board.view)
        where = f"move {node.moves} · {line_name(node)}"
        count = counted(self._table.history.lines, "line")
        self._heading.show(
            line((title, "bold $green"), f" · {caption}"), f"{count} · {where}", where, count
        )
        self.lines.show(self._flags())
        self._detail.show(*(self._review_words() if self._is_review else self._row_in_full()))
        if self.review:
            self._plot.show(self.review, moment)

    def _flags(self) -> list[tuple[Node, Part]]:
        here: tuple[Node, Part] = self._table.history.cursor, ("◂ here", "bold $teal")
        return [here, (self._marked, ("[A]", "bold $blue"))] if self._marked else [here]

    def _row_in_full(self) -> Iterator[Part]:
        row = self.cursor.row
        nodes = [row.last] if row.kind == "folded" else list(row.nodes())
        yield self._teller.title(nodes[0]), "bold $muted"
        yield from ((f'"{node.note}"', "$gold") for node in nodes if node.note)
        yield " ".join(it for node in nodes for it in self._teller.sentences(node))

    def _review_words(self) -> Iterator[Part]:
        assert self.review
        who = "you" if len(self._table.players) == 1 else f"the {self.review.seat.capitalize()}"
        yield f"How {who} stood", "bold $muted"
        if moment := self.mistakes.pointed:
            yield from judgement(moment, self._table.game.spell)

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        """In the side panel, as a toast would cover the list."""
        self._detail.show((message, "$teal" if severity == "information" else "$gold"))
        return not self.has_class("-enlarged")

    # The review

    def _seats_to_review(self) -> list[Seat]:
        """A review tells of a seat's secrets, which are safe only once the game is over."""
        table, own = self._table, self._seat
        if table.outcome:
            return sorted(table.humans or table.players, key=lambda seat: seat != own)
        if own is None:
            raise Refusal("Until the game is over, only the seat on the screen can be reviewed.")
        return [own]

    def _review_of(self, seat: Seat) -> Review:
        known = _APPRAISED.setdefault(self._table, {})
        return Review(self._table, seat, self.presenter.is_hopeless, known)

    @work(exclusive=True)
    async def _weigh_moves(self) -> None:
        review = self.review
        assert review
        while True:
            self._progress.update(total=review.length or 1, progress=len(review.moments))
            self._progress.visible = not review.is_done
            self.mistakes.show(review)
            self._show()
            if review.is_done:
                return
            while not (review.is_done or (batch := review.next_batch()).decisions):
                review.take([])  # these were weighed on an earlier visit
            if not review.is_done:
                review.take(await self.app.think(batch))
                if review.costliest(LISTED) and not self._has_advised:
                    self._has_advised = True
                    self._table.note_hint()  # an ending reached from now on had advice

    def action_review(self) -> None:
        if self._is_review:
            self.dismiss()
        else:
            self.review = self._review_of(self._seats_to_review()[0])
            self.remove_class("-enlarged")
            self._open(is_review=True)

    def action_other_seat(self) -> None:
        assert self.review
        seats = self._seats_to_review()
        self.review = self._review_of(seats[(seats.index(self.review.seat) + 1) % len(seats)])
        self._weigh_moves()

    def on_mistake_list_retried(self, retried: MistakeList.Retried) -> None:
        spell, moment = self._table.game.spell, retried.moment
        advice = f" The review prefers {spell(moment.better)}." if moment.better else ""
        self.dismiss(Choice(moment.before, f"Here you played {spell(moment.move)}.{advice}"))

    # The lines

    def action_lines(self) -> None:
        if self._is_review:
            self._open(is_review=False)
        else:
            self.dismiss()

    def action_back(self) -> None:
        if self._marked:
            self._marked = None
            self._show()
        else:
            self.dismiss()

    def action_enlarge(self) -> None:
        self.toggle_class("-enlarged")

    @on(LineList.Clicked)
    def action_play_on(self) -> None:
        self._play_from(self.cursor.node)

    def _play_from(self, node: Node | None) -> None:
        """Chance gives what it gave on this line, which after a what-if the seed would not."""
        while node and node.actor == CHANCE and node.children:
            node = node.children[0]
        if node:
            self.dismiss(Choice(node))

    def _edit(self, edit: Edit, then: Node, notice: str = "") -> None:
        self.app.profile.check_room_for_a_step()
        self._table.edit(edit)
        self.cursor.outline.forget()
        self.cursor.select(
            self.cursor.outline.turn(then).last if isinstance(edit, Undeleted) else then
        )
        self._marked = None if self._marked and self._marked.deleted else self._marked
        self.lines.show(self._flags(), has_changed=True)
        self._show()
        if notice:
            self.app.tell(notice, "information")

    def action_promote(self) -> None:
        if not (node := self.cursor.node).line:
            raise Refusal("This is the main line already.")
        self._edit(Promoted(node.number), node, "This is now the main line.")

    def action_name_line(self) -> None:
        self._ask("Name this line:", Named, self.cursor.node.branch.name)

    def action_note(self) -> None:
        noted = [node for node in self.cursor.row.nodes() if node.note]
        if noted and not self.cursor.node.note:
            self.cursor.select(noted[-1])
        self._ask("Note:", Noted, self.cursor.node.note)

    def _ask(self, question: str, kind: Callable[[int, str], Edit], old: str) -> None:
        from tui.screens.ask import AskDialog

        def use(text: str) -> None:
            self._edit(kind(self.cursor.node.number, text.strip()), self.cursor.node)

        advice = "Ctrl-U rubs it all out." if old else "It is kept with the game."
        self.app.push_screen(AskDialog(question, advice, use, old=old))

    def action_delete(self) -> None:
        doomed = self.cursor.row.first
        assert doomed.parent
        moves = sum(it.moves - (it.parent or it).moves for it in doomed.subtree())
        others = [it for it in doomed.parent.children if it is not doomed]
        then = others[0] if others and not doomed.parent.parent else doomed.parent
        advice = self.app.profile.keymap.fill("Press {undo} to undo that.")
        self._edit(Deleted(doomed.number), then, f"Deleted {counted(moves, 'move')}. {advice}")

    def action_undelete(self) -> None:
        if (node := self._table.history.last_deleted) is None:
            raise Refusal("There is no deletion to undo.")
        self._edit(Undeleted(node.number), node, "The deleted moves are back.")

    # Other screens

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
        from tui.screens.analysis.what_if import WhatIfDialog

        self.app.profile.check_room_for_a_step()
        dialog = WhatIfDialog(self._table, self._teller, self.cursor.node, self.presenter)
        self.app.push_screen(dialog, self._play_from)

    def action_copy_from(self) -> None:
        self.app.profile.adopt(self._table.copy_to(self.cursor.node))
        self.app.show_game()
        self.app.tell("This is a new saved game. The old one is as you left it.", "information")
