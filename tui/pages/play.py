"""A game at this keyboard, with undo, lines, hints, bots and the curtain between people."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from engine.effects import Effect, seen_by
from engine.game import Event, Refusal
from engine.history import Node
from engine.table import Table
from saves.settings import PACES
from tui.board import Scene
from tui.jobs import Job
from tui.keys import Key
from tui.lines.telling import line_name
from tui.pages.ask import AskPage
from tui.pages.board_page import BoardPage
from tui.pages.coach import Coach
from tui.pages.ending import EndingPage, Result, result_at
from tui.pages.lines import LinesPage
from tui.pages.pacer import Pacer
from tui.pages.page import Hints
from tui.pages.players import PlayersPage
from tui.pages.review import ReviewPage
from tui.pages.saved import SavedPage
from tui.registry import PRESENTERS
from tui.text import Line

if TYPE_CHECKING:
    from tui.shell import Shell

_NO_HINT_YET = "Hints are for when it is your decision."


class PlayPage(BoardPage):
    def __init__(self, shell: "Shell", table: Table) -> None:
        presenter = PRESENTERS[table.game.name]
        self._open_hands = bool(table.kept) or presenter.has_open_hands(table.setup.options)
        super().__init__(shell, table)
        self._job: Job | None = None
        self._pacer, self._coach = Pacer(table, self.arrive), Coach(table, self.arrive)
        self._fork: tuple[Node, Node] | None = None
        """Where the last redo began, and the fork that it passed."""

    @property
    def job(self) -> Job | None:
        return self._job

    def arrive(self) -> None:
        """Show the position that the table is now at."""
        table = self.table
        while self._can_answer_for_them():
            table.play(table.to_act, table.legal(table.to_act)[0])
        self._show()

    def _show(self) -> None:
        table = self.table
        if not self._is_hot_seat or table.viewer != self.seat:
            self.seat = None if self._is_hot_seat else table.viewer
        self.rebuild_board()
        self._plan_job()
        if self.board.scene.legal and _NO_HINT_YET in (self.shell.notice or ()):
            self.shell.notice = None
        if advice := self._coach.advice:
            self.board.point_at([step.move for step in advice])
        if table.outcome:
            self._coach.dismiss()
            self._show_ending()

    def press(self, key: Key) -> None:
        fork, self._fork = self._fork, None
        if self._put_hint_away(key):
            return
        match key.command:
            case "hint":
                self._hint()
            case "review":
                self.shell.push(ReviewPage(self, self.table, self._go))
            case "branch" if fork:
                self._other_branch(*fork)
            case "undo":
                self.table.undo(whole_action=True)
                self.arrive()
            case "redo":
                self._redo()
            case "lines":
                self.shell.push(LinesPage(self, self.table, self._go))
            case "save":
                advice = self.shell.save_advice
                self.shell.push(AskPage(self, "Save as:", advice, self.shell.save_as))
            case "open":
                self.shell.push(SavedPage(self.shell))
            case "players":
                self.shell.push(PlayersPage(self, self.table, self.arrive))
            case "faster" | "slower":
                self._change_pace(1 if key.command == "faster" else -1)
            case "menu":
                self.shell.show_menu()
            case "select" if self.board.is_browsing:
                self.board.press(key)
            case "select" if self.table.is_bots_turn:
                self._pacer.is_skipping = True
                self._plan_job()
            case "select" if awaited := self.board.scene.awaited:
                self.seat = awaited
                self._show()  # a curtain that fell again at once would tell that they had no choice
            case "select" if self.table.outcome:
                self._show_ending()
            case _:
                super().press(key)

    def hints(self) -> Hints:
        scene, history = self.board.scene, self.table.history
        waiting = not (scene.legal or self.board.is_browsing)
        onward = [("enter", "ready" if scene.awaited else "result")]
        if self._coach.advice:
            return [("enter", "play it"), ("i", "show me"), ("arrows", "choose for myself")]
        if self.table.is_bots_turn:
            onward = [("enter", "skip"), ("+ -", "pace"), ("p", "players")]
        return [
            *onward * waiting,
            *self.board.hints(),
            ("u", "undo"),
            *[("r", "redo")] * bool(history.cursor.onward),
            ("t", "lines"),
            *[("i", "hint")] * bool(scene.legal),
            ("s", "save"),
            ("o", "open"),
            ("g", "log"),
            ("m", "menu"),
            (":", "type"),
            *[("p", "players")] * (not self.table.is_bots_turn),
        ]

    def scene_at(self, node: Node) -> Scene[Any]:
        """Any position, to be looked at and not played, through the eyes now at the keyboard."""
        game, seat = self.table.game, self.seat
        state = self.table.history.state_at(node)

        def story() -> Iterator[Effect]:
            return (it for each in node.lineage() for it in reversed(seen_by(seat, each.effects)))

        hands = {each: game.view(state, each) for each in self.table.players if self._open_hands}
        news = seen_by(seat, node.effects)
        return Scene(seat, game.view(state, seat), (), news, story, lambda _: None, None, hands)

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        awaited = table.to_act if seat is None and table.to_act in table.humans else None
        news = table.last_action(seat) if table.is_bots_turn else table.news(seat, awaited or seat)
        hands = {each: table.view(each) for each in table.players if self._open_hands}
        return replace(super().scene(), news=news, awaited=awaited, open_hands=hands)

    @property
    def failure(self) -> str | None:
        failure = self.shell.save and self.shell.save.failure
        return f"{failure}. Play goes on; s saves elsewhere." if failure else None

    def whereabouts(self) -> str:
        return line_name(self.table.history.cursor)

    def prompt(self, width: int) -> tuple[Line, Line]:
        if self.board.scene.legal or self.board.is_browsing:
            question, preview = self.board.prompt()
            return question, self._coach.line() or preview
        if awaited := self.board.scene.awaited:
            call = f" Pass the keyboard to the {awaited.capitalize()}. "
            advice = "Hands are hidden. Press Enter when the others have looked away."
            return [(call, "gold reverse bold")], [advice]
        if self._job:
            return self._pacer.prompt(self.seat, width)
        outcome = self.table.outcome
        reason = outcome.reason if outcome else "The bots gave up: this game seems to have no end."
        return [(reason, "bold")], [("Undo to try another line, or press m for the menu.", "muted")]

    def give_up(self, reason: str) -> None:
        self.shell.push(EndingPage(self, Result("You gave up", [[reason]], is_loss=True)))

    def step_back(self) -> None:
        self.table.step_back()
        self.arrive()

    def play(self, *moves: Event) -> None:
        for move in moves:
            self.table.play(self.seat, move)
        self.arrive()

    def _plan_job(self) -> None:
        pause = PACES[self.shell.settings.pace]
        self._job = self._pacer.job(self.seat, pause)
        if self._job is None and self.board.scene.legal:
            self._job = self._coach.job(pause)

    def _hint(self) -> None:
        if not self.board.scene.legal:
            raise Refusal(_NO_HINT_YET)
        if self._coach.advice:
            self._coach.show_me()
        else:
            self._coach.ask()
        self.arrive()

    def _redo(self) -> None:
        """At a fork it follows the branch last left, and offers the others."""
        start = self.table.history.cursor
        self.table.redo(whole_action=True)
        passed = takewhile(lambda it: it.depth >= start.depth, self.table.history.cursor.lineage())
        fork = next((node for node in list(passed)[:0:-1] if node.children[1:]), None)
        self.arrive()
        if fork and fork.onward:
            self._fork = start, fork
            which = f"{fork.children.index(fork.onward) + 1} of {len(fork.children)}"
            self.shell.notice = (f"That was branch {which} here. Press n for the next.", "teal")

    def _other_branch(self, start: Node, fork: Node) -> None:
        assert fork.onward
        self.table.jump(start)
        fork.onward = fork.children[(fork.children.index(fork.onward) + 1) % len(fork.children)]
        self._redo()

    def _change_pace(self, by: int) -> None:
        paces = list(PACES)
        pace = paces[max(0, min(paces.index(self.shell.settings.pace) + by, len(paces) - 1))]
        self.shell.notice = (f"The bots' pace is {pace}.", "teal")
        self.shell.change_settings(pace=pace)

    @property
    def _is_hot_seat(self) -> bool:
        """Whether people who share the keyboard have secrets from each other."""
        return len(self.table.humans) > 1 and not self._open_hands

    def _can_answer_for_them(self) -> bool:
        """Whether the question has one answer, and nobody could learn from its being skipped."""
        table = self.table
        if not (table.history.cursor.forced and table.to_act in table.humans):
            return False
        return not self._is_hot_seat or table.to_act == self.seat

    def _put_hint_away(self, key: Key) -> bool:
        """Any other key ends a hint. Returns whether that is all that the key does."""
        coach = self._coach
        if coach.origin and not coach.is_showing:
            origin, coach.origin = coach.origin, None
            if key.command == "back":
                self._go(origin)
                return True
        if key.command in ("faster", "slower") or (key.command == "hint" and not coach.is_showing):
            return False
        was_showing = coach.is_showing
        if coach.dismiss():
            self._plan_job()
        return was_showing

    def _go(self, node: Node) -> None:
        self.table.jump(node)
        self.arrive()

    def _show_ending(self) -> None:
        assert self.table.outcome
        self.shell.push(EndingPage(self, result_at(self, self.table.outcome.reason)))
