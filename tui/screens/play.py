"""A game at this keyboard, with undo, lines, hints, bots and the curtain between people."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events, on, work
from textual.binding import BindingType
from textual.content import Content

from engine.bots import STALL
from engine.game import Event, Plan, Refusal, Seat
from engine.history import Node
from engine.registry import BUILDERS
from engine.session.coach import Coach
from engine.session.table import Table
from saves.settings import PACES
from tui.scene import Scene, scene_now
from tui.screens.analysis.telling import line_name
from tui.screens.board import BoardScreen
from tui.screens.coaching import coached
from tui.screens.pacer import Pacer
from tui.widgets.bindings import command
from tui.widgets.board import Board
from tui.widgets.text import BLANK, line
from tui.worker_pool import Urgent

if TYPE_CHECKING:
    from tui.screens.analysis.screen import Choice
    from tui.screens.ending import Result

_NO_HINT_YET = "Hints are for when it is your decision."
_WORK = "play"
"""The group of the one worker that plays bots or thinks about a hint."""


class PlayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("undo", "undo"),
        command("redo", "redo"),
        command("branch"),
        command("hint", "hint"),
        command("lines", "lines"),
        command("review", "review"),
        command("save", "save"),
        command("open", "open", action="app.saved_games"),
        command("players", "players"),
        command("faster", action="pace(1)"),
        command("slower", action="pace(-1)"),
        command("menu", "menu", action="app.menu"),
    ]

    def __init__(self, table: Table, opening_action: str = "") -> None:
        """`opening_action` is run in place of showing a finished game's end screen."""
        self.table, self.seat = table, None
        self._pacer = Pacer(self.app, table, self.last_deeds)
        builder = BUILDERS[table.game.name]
        self.has_open_hands = bool(table.kept) or builder.has_open_hands(table.setup.options)
        self._take_up_position()
        super().__init__(table, self.seat)
        self._coach, self._opening_action = Coach(table), opening_action
        self._owes_ending = bool(table.outcome) and not opening_action
        self._left_result: Result | None = None
        """The end screen to come back to, from a screen that one of its buttons opened."""
        self._fork: tuple[Node, Node] | None = None
        """Where the last redo began, and the fork that it passed."""

    # The position

    def arrive(self) -> None:
        """Show the position that the table is now at."""
        self._fork = self._left_result = self._pacer.last_bot = None
        self._take_up_position()
        self._show()

    def _take_up_position(self) -> None:
        """What has one sensible answer is answered, if nobody could learn from that."""
        table = self.table
        while (
            (move := table.history.cursor.obvious)
            and table.history.cursor.depth < STALL
            and table.to_act in table.humans
            and (not self._is_hot_seat or table.to_act == self.seat)
        ):
            table.play(table.to_act, move)
        if not self._is_hot_seat or table.viewer != self.seat:
            self.seat = None if self._is_hot_seat else table.viewer

    def _show(self) -> None:
        if self.table.outcome:
            self._coach.dismiss()
        if self.notice and self.notice[0] == _NO_HINT_YET and not self.table.is_bots_turn:
            self.notice = None
        self._owes_ending = bool(self.table.outcome)
        self._coach.stop_if_played_out()
        self.show_position()
        if advice := self._coach.advice:
            self.board.point_at([step.move for step in advice])
        self._carry_on()

    @property
    def _is_hot_seat(self) -> bool:
        """Whether people who share the keyboard have secrets from each other."""
        return len(self.table.humans) > 1 and not self.has_open_hands

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        hands = {each: table.view(each) for each in table.players if self.has_open_hands}
        scene = replace(scene_now(table, seat), open_hands=hands)
        if table.is_bots_turn or self._pacer.last_bot:
            return replace(scene, legal=(), news=table.last_action(seat))
        awaited = table.to_act if seat is None and table.to_act in table.humans else None
        return replace(scene, news=table.news(seat, awaited or seat), awaited=awaited)

    def failure(self) -> str | None:
        profile = self.app.profile
        if not (profile.save and profile.save.failure):
            return None
        advice = profile.keymap.fill("Play goes on; {save} saves elsewhere.")
        return f"{profile.save.failure}. {advice}"

    def whereabouts(self) -> str:
        return line_name(self.table.history.cursor)

    def prompt(self) -> tuple[Content, Content]:
        table, fill = self.table, self.app.profile.keymap.fill
        if asked := self.board.prompt():
            return coached(self._coach, self.board, *asked)
        if self.board.scene.awaited:
            return BLANK, BLANK  # the curtain lies over it
        if bot := self._pacer.playing:
            playing = f"{table.title(bot)} ({table.players[bot]}) is playing."
            keys = fill("  Enter skips; {faster} and {slower} set the pace.")
            return line((playing, "bold"), (keys, "$muted")), self.last_deeds()
        outcome = table.outcome
        reason = outcome.reason if outcome else "The bots gave up: this game seems to have no end."
        advice = fill("Undo to try another line, or press {menu} for the menu.")
        return line((reason, "bold")), line((advice, "$muted"))

    # What happens without a key. It all waits while another screen is on top.

    def on_screen_resume(self) -> None:
        self.call_later(self._carry_on)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, _WORK)

    def on_board_pointed(self, pointed: Board.Pointed) -> None:
        if self.board.scene.awaited:
            self._carry_on()

    def _carry_on(self) -> None:
        self.workers.cancel_group(self, _WORK)
        if not self.is_active:
            return
        self.show_heading()
        if action := self._opening_action:
            self._opening_action = ""
            self.call_later(self._run, action)
        elif self._pacer.last_bot:
            self._linger()
        elif self._owes_ending:
            self.action_go_on()
        elif self._left_result:
            self._show_result(self._left_result)
        elif (awaited := self.board.scene.awaited) and self.board.examined is None:
            self._draw_curtain(awaited)
        elif self._pacer.is_due:
            self._play_bots()
        elif self.board.scene.legal and (self._coach.is_playing_out or self._coach.is_thinking):
            self._advise()

    @work(group=_WORK)
    async def _play_bots(self) -> None:
        try:
            await self._pacer.play(self._show_between_actions)
        except Refusal as refusal:
            self.app.tell(str(refusal), "error")
            return
        if self._pacer.last_bot:
            self.show_position()
            self.call_later(self._carry_on)
        else:
            self.arrive()

    def _show_between_actions(self) -> None:
        self._take_up_position()
        self.show_position()

    @work(group=_WORK)
    async def _linger(self) -> None:
        await asyncio.sleep(self._pacer.pause())
        self.arrive()

    @work(group=_WORK)
    async def _advise(self) -> None:
        coach = self._coach
        if coach.is_playing_out:
            pause = asyncio.sleep(PACES[self.app.profile.settings.pace])
            plan, _ = await asyncio.gather(self._hint(coach.rest()), pause)
            coach.play_step(plan)
        else:
            coach.receive(await self._hint())
        self.arrive()

    async def _hint(self, known: Plan = ()) -> Plan:
        plan: Plan = known or await self.app.think(Urgent(self.table.hint()))
        return plan

    def _draw_curtain(self, awaited: Seat) -> None:
        from tui.screens.curtain import READY, Curtain

        async def lifted(action: str | None) -> None:
            self.notice = None
            if action != "leave_plan":
                self._coach.origin = None
            if action == READY:
                self.seat, self._fork = awaited, None
                self._show()  # a curtain that fell again at once would tell that they had no choice
            else:
                await self._run(action)

        self.app.typed_moves.clear()  # a typed move may name a card
        self._coach.dismiss()
        self.app.push_screen(
            Curtain(self.table.title(awaited), self.presenter, self.notice), lifted
        )

    def _show_result(self, result: "Result") -> None:
        from tui.screens.ending import LOCAL_CHOICES, EndingDialog

        async def chosen(action: str | None) -> None:
            self._left_result = result if action in ("review", "new_game") else None
            await self._run(action)

        self._owes_ending, self._left_result = False, None
        self.app.push_screen(EndingDialog(result, LOCAL_CHOICES, self.presenter), chosen)

    async def _run(self, action: str | None) -> None:
        if action:
            await self.app.run_action(action, self)

    # Moves

    def play(self, *moves: Event) -> None:
        self.app.profile.check_room_for_a_step()
        self._coach.forget()
        for move in moves:
            self.table.play_own(self.seat, move)
        self.arrive()

    def step_back(self) -> None:
        self.app.profile.check_room_for_a_step()
        self.table.step_back()
        self.arrive()

    def on_board_gave_up(self, gave_up: Board.GaveUp) -> None:
        from tui.screens.ending import Result

        self._show_result(Result("You gave up", [line(gave_up.reason)], is_loss=True))

    # Keys

    def on_key(self, key: events.Key) -> None:
        """A hint, and the offer of another branch, last only until the next key."""
        coach = self._coach
        if not (self._fork or coach.origin or coach.is_thinking or coach.advice):
            return
        active = self.active_bindings.get(key.key)
        action = active.binding.action if active else ""
        self._fork = self._fork if action == "branch" else None
        if action.startswith("pace") or (action == "hint" and not coach.is_playing_out):
            return
        if coach.is_playing_out:
            key.stop()
        elif coach.origin and action == "back":
            key.stop()
            self.app.attempt(self.action_leave_plan)
        self._put_hint_away()

    @on(events.MouseDown)
    @on(events.MouseScrollDown)
    @on(events.MouseScrollUp)
    def _put_hint_away(self) -> None:
        """A plan that is stopped can still be left by the next key."""
        coach = self._coach
        if not (coach.origin or coach.is_thinking or coach.advice):
            return
        if coach.is_playing_out:
            coach.dismiss()
        else:
            coach.forget()
        self._carry_on()
        self.show_prompt()

    def action_leave_plan(self) -> None:
        if origin := self._coach.origin:
            self._go(origin, self.table.jump)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "branch" or self._fork is not None

    def idle_commands(self) -> list[str]:
        """For the palette to leave out."""
        table, cursor = self.table, self.table.history.cursor
        has_bots = len(table.humans) < len(table.players)
        applies = {
            "undo": any(it.parent and it.parent.actor in table.humans for it in cursor.lineage()),
            "redo": cursor.onward,
            "hint": self.board.scene.legal,
            "type": self.board.scene.legal,
            "review": self.seat or table.outcome,
            "faster": has_bots,
            "slower": has_bots,
        }
        return [name for name, does in applies.items() if not does]

    def action_go_on(self) -> None:
        if self._pacer.last_bot:
            self.arrive()
        elif outcome := self.table.outcome:
            from tui.screens.ending import result_of

            self._show_result(result_of(self, outcome.reason))
        elif self.table.is_bots_turn:
            self._pacer.is_skipping = True
            self._carry_on()

    def action_undo(self) -> None:
        self.app.profile.check_room_for_a_step()
        self.table.undo(whole_action=True)
        self._coach.forget()
        self.arrive()

    def action_redo(self) -> None:
        """At a fork it follows the branch last left, and offers the others."""
        self.app.profile.check_room_for_a_step()
        start = self.table.history.cursor
        self.table.redo(whole_action=True)
        passed = takewhile(lambda it: it.depth >= start.depth, self.table.history.cursor.lineage())
        fork = next((node for node in list(passed)[:0:-1] if node.children[1:]), None)
        if fork and fork.onward:
            which = f"{fork.children.index(fork.onward) + 1} of {len(fork.children)}"
            press = self.app.profile.keymap.fill("Press {branch} for the next.")
            self.notice = f"That was branch {which} here. {press}", "information"
        self._coach.forget()
        self.arrive()
        self._fork = (start, fork) if fork else None

    def action_branch(self) -> None:
        if self._fork and (fork := self._fork[1]).onward:
            self.table.jump(self._fork[0])
            fork.onward = fork.children[(fork.children.index(fork.onward) + 1) % len(fork.children)]
            self.action_redo()

    def action_hint(self) -> None:
        self.app.profile.check_room_for_a_step()
        if not self.board.scene.legal:
            raise Refusal(_NO_HINT_YET)
        if self._coach.advice:
            self._coach.play_out()
        else:
            self._coach.ask()
        self.arrive()

    def action_pace(self, by: int) -> None:
        paces, now = list(PACES), self.app.profile.settings.pace
        pace = paces[max(0, min(paces.index(now) + by, len(paces) - 1))]
        self.app.tell(f"The bots' pace is {pace}.", "information")
        self.app.change_settings(pace=pace)

    def action_lines(self) -> None:
        self._analyse(is_review=False)

    def action_review(self) -> None:
        from tui.screens.analysis.consent import ask_to_evaluate

        ask_to_evaluate(self.app, self.table, partial(self._analyse, is_review=True))

    def _analyse(self, *, is_review: bool) -> None:
        from tui.screens.analysis.screen import AnalysisScreen

        came_from = self.table.history.cursor

        def returned(choice: "Choice | None") -> None:
            if choice:
                self.notice = (choice.remark, "information") if choice.remark else None
                self.app.attempt(self._go, choice.node, self.table.explore)
            elif self.table.history.cursor is not came_from:
                self.arrive()

        screen = AnalysisScreen(self.table, self.seat, self.has_open_hands, is_review=is_review)
        self.app.push_screen(screen, returned)

    def _go(self, node: Node, way: Callable[[Node], None]) -> None:
        self.app.profile.check_room_for_a_step()
        way(node)
        self._coach.forget()
        self.arrive()

    def action_save(self) -> None:
        from tui.screens.ask import AskDialog
        from tui.widgets.fields import path_completer

        profile = self.app.profile

        def save(name: str) -> None:
            where = profile.save_as(name)
            self.show_notice(f"Saved as '{where}'. Each move now goes there.", "information")

        state = "Not saved yet." if self.failure() else "Every move is saved."
        elsewhere = ", or a full path to keep it elsewhere" * profile.reads_files
        paths = path_completer(only_full_paths=True) if profile.reads_files else None
        advice = f"{state} Give it a name{elsewhere}."
        self.app.push_screen(AskDialog("Save as:", advice, save, completer=paths))

    def action_players(self) -> None:
        from tui.screens.players import PlayersScreen

        self.app.profile.check_room_for_a_step()
        self.app.push_screen(PlayersScreen(self.table), lambda _: self.arrive())

    def action_same_deal(self) -> None:
        self.app.start_game(self.table.setup)

    def action_new_game(self) -> None:
        from tui.screens.new_game import NewGameScreen

        self.app.push_screen(NewGameScreen(self.presenter))
