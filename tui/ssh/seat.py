"""A shared table as one player or watcher meets it.

This is no `PlayScreen`: lines, hints, what-ifs and the save are not here at all. Once the game is
over they work on the player's own copy.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from engine.game import Event, Refusal
from engine.session.shared import Proposal
from engine.session.turn_clock import spelt_minutes
from engine.words import listing, the
from saves.stored_table import StoredTable
from tui.scene import Scene, scene_now
from tui.screens.ask import AskDialog
from tui.screens.board import BoardScreen
from tui.screens.ending import EndingDialog, result_of
from tui.ssh.undo_request import UndoRequest
from tui.widgets.bindings import command
from tui.widgets.text import line

if TYPE_CHECKING:
    from tui.ssh.app import GuestApp

_MOVED_ON = "The game has just moved on, so that key was not used."


class TableEndingDialog(EndingDialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("chat", "chat", action="dismiss('chat')"),
        command("menu", "lobby", action="dismiss('lobby')", does="Go to the lobby"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return parameters != ("undo",)


class SeatScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("chat", "chat"),
        command("undo", "undo", does="Undo: at once if nothing came of it, or else by agreement"),
        command("menu", "lobby", action="lobby", does="Go to the lobby. You keep your seat"),
        # Without labels, so that a narrow footer has room for chat and the lobby.
        command("log"),
        command("type"),
        command("players", does="Who sits where, the time left, and the table's code"),
        command("stand_in"),
        command("agree", action="vote(True)"),
        command("refuse", action="vote(False)"),
        command("leave", "leave"),
        command("review", does="Once the game is over, review your own copy"),
        command("lines", does="Once the game is over, list the lines of your own copy"),
        *(
            command(it, action="open_copy", does="Once the game is over, open your own copy")
            for it in ("hint", "save", "redo")
        ),
        *(
            Binding(key, f"scroll_request({rows})", show=False, priority=True)
            for key, rows in (("up", -1), ("down", 1), ("pageup", -8), ("pagedown", 8))
        ),
    ]
    app: "GuestApp"
    has_own_keys = True

    def __init__(self, shared: StoredTable) -> None:
        self.shared, self._person = shared, self.app.person
        self._shown, self._question = self._position(), shared.proposal
        super().__init__(shared.table, self._own_seat())
        self._remarks_read, self._overdue = shared.remarks_made, shared.overdue
        self._is_leaving = self._has_shown_ending = False
        self._request = UndoRequest(self.board)
        if shared.register.clock_minutes and not shared.overdue and (left := shared.time_left()):
            self.notice = left, "information"

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._request

    def _position(self) -> object:
        shared = self.shared
        stage = bool(shared.vacant), shared.is_over, shared.has_stand_in(self._person)
        return shared.table.history.cursor, stage

    def _own_seat(self) -> str | None:
        """No hand is shown before the start, so changing seats tells nothing."""
        return None if self.shared.vacant else self.shared.seat_of(self._person)

    @property
    def _is_behind(self) -> bool:
        """Whether the table has a position or a question that is not on the screen."""
        return self._position() != self._shown or self.shared.proposal not in (None, self._question)

    def catch_up(self) -> None:
        """Show what others have done."""
        if self._is_behind:
            self.app.outdate_keys()
            self.call_after_refresh(self.app.outdate_keys)
        self._show_table()

    def _act(self, deed: Callable[[], None]) -> None:
        """Only on what the player has seen. Keys typed ahead of their own deeds hold good."""
        if self._is_behind or self.app.is_key_outdated:
            self.catch_up()
            raise Refusal(_MOVED_ON)
        try:
            deed()
        finally:
            self._show_table()

    def _show_table(self) -> None:
        shared = self.shared
        if (shared.proposal, shared.overdue) != (self._question, self._overdue):
            self._question, self._overdue = shared.proposal, shared.overdue
            self.notice = None  # it would hide what the prompt now has to say
        if (position := self._position()) != self._shown:
            self._shown, self.seat = position, self._own_seat()
            self.notice = None if self.notice and self.notice[1] == "information" else self.notice
            self.show_position()
        if shared.remarks_made != self._remarks_read:
            self._remarks_read, text = shared.remarks_made, shared.register.remarks[-1].text
            # One row, so that talk never hides the question. The log has the rest.
            row = line(text).truncate(self.app.size.width, ellipsis=True)
            self.notice = row.plain, "information"
            self.board.show_story(partial(shared.story, self.seat))
        self.show_words()
        if shared.is_over and not self._has_shown_ending and self.is_active:
            self.action_go_on()

    def on_screen_resume(self) -> None:
        self.call_later(self.catch_up)

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        news = table.news(seat) if seat and seat == table.to_act else table.last_action(seat)
        legal = () if self.shared.is_over or table.is_bots_turn else table.legal(seat)
        story = partial(self.shared.story, seat)
        return replace(scene_now(table, seat), legal=legal, news=news, story=story)

    def failure(self) -> str | None:
        failure = self.shared.failure
        return failure and f"{failure}. Play goes on; tell the server's owner."

    def whereabouts(self) -> str:
        seat = self.shared.seat_of(self._person)
        return f"you are {the(self.shared.table.title(seat))}" if seat else "watching"

    def show_heading(self) -> None:
        shared, person = self.shared, self._person
        is_called = shared.is_waiting_for(person) and not self.failure()
        self.heading.set_class(is_called, "-call")
        if is_called:
            call = "OUT OF TIME" if shared.overdue == self.seat else "YOUR DECISION"
            call = "YOUR ANSWER" if shared.is_asking(person) else call
            self.heading.set_class(False, "-failure")
            self.heading.show(f" {call} · {self.caption()}", *(f"{it} " for it in self._asides()))
        else:
            super().show_heading()

    def _asides(self) -> list[str]:
        """The clock's length and never what is left of it, as an idle screen is sent nothing."""
        if not (minutes := self.shared.register.clock_minutes):
            return [self.whereabouts()]
        clock = f"{spelt_minutes(minutes)} a turn"
        return [f"{clock} · {self.whereabouts()}", clock]

    def asides(self) -> list[str]:
        usual = super().asides()
        if not self.shared.register.clock_minutes:
            return usual
        both, clock = self._asides()
        return [f"move {self.move_number()} · {both}", both, clock, *usual]

    def show_prompt(self) -> None:
        proposal = self.shared.proposal if self.shared.is_asking(self._person) else None
        self._request.show(proposal.undone if proposal else (), self.seat)
        super().show_prompt()

    def _asking(self, proposal: Proposal) -> tuple[Content, Content]:
        """The keys are in the first row, since a line of chat takes the second."""
        keys = self.app.profile.keymap.fill(" {agree} agrees; {refuse} refuses.")
        question = line((f" {proposal.question} ", "bold reverse $gold"), keys)
        wait, answer = spelt_minutes(proposal.minutes), "no" if proposal.undone else "yes"
        return question, line(f"No answer within {wait} counts as {answer}.")

    def prompt(self) -> tuple[Content, Content]:
        shared, table, asked = self.shared, self.table, self.board.prompt()
        fill, is_seated = self.app.profile.keymap.fill, bool(shared.seat_of(self._person))
        if proposal := shared.proposal:
            if shared.is_asking(self._person):
                return self._asking(proposal)
            waiting = f"Waiting for {shared.undecided()} to agree."
            first = asked[0] if asked else line((proposal.question, "bold"))
            return first, line(waiting, fill(" {refuse} withdraws the question.") * is_seated)
        if asked:
            return asked
        if shared.has_stand_in(self._person):
            back = fill(" {stand_in} takes your seat back.")
            return line(
                (" A bot is standing in for you. ", "bold reverse $gold"), back
            ), self.last_deeds()
        if shared.vacant:
            free = f"Waiting for players: {listing(map(shared.table.title, shared.vacant))}."
            code, bot = (shared.register.code, "bold $gold"), fill(" {stand_in} seats a bot.")
            return line((free, "bold")), line("This table's code is ", code, ".", bot * is_seated)
        if shared.is_over:
            advice = fill("{review} opens your own copy, with every hand shown.")
            return line((self._reason(), "bold $green")), line(advice)
        if table.to_act is None or table.to_act not in table.players:  # a roll hit a fault
            stuck = line(("The game cannot go on from here.", "bold"))
            return stuck, line(fill("Press {undo} to go back."))
        state = ", who is away" * (shared.is_away(table.to_act) and not table.is_bots_turn)
        state = ", who is out of time" if shared.overdue else state
        waiting = f"Waiting for {shared.called(table.to_act, with_article=True)}{state}."
        if is_seated and (shared.overdue or table.to_act in shared.replaceable):
            offer = (
                "seats a bot until they are back"
                if shared.overdue
                else "asks for a bot to stand in"
            )
            return line((waiting, "bold")), line(fill("{stand_in} "), f"{offer}.")
        return line((waiting, "bold")), self.last_deeds()

    def _reason(self) -> str:
        """Why the game is over."""
        outcome, most = self.table.outcome, self.app.tables.limits.log_entries
        return outcome.reason if outcome else f"This server ends a game at {most} steps."

    def play(self, *moves: Event) -> None:
        def play_all() -> None:
            for move in moves:
                self.shared.play(self._person, move)
            while obvious := self._obvious_move():
                self.shared.play(self._person, obvious)

        self._act(play_all)

    def _obvious_move(self) -> Event | None:
        """Not where there is no other: an answer at once would tell the table just that."""
        return self.table.history.cursor.obvious if self.table.legal(self.seat)[1:] else None

    def step_back(self) -> None:
        if self.table.history.cursor.mid_action:
            self._act(partial(self.shared.undo, self._person, whole_action=False))

    # Keys

    def on_key(self, key: events.Key) -> None:
        self._is_leaving &= (key.character or "").lower() == self.app.profile.keymap.keys["leave"]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "scroll_request":
            return self._request.has_class("-open")
        return action != "leave" or bool(self.shared.seat_of(self._person))

    def action_scroll_request(self, rows: int) -> None:
        self._request.scroll_relative(y=rows, animate=False, immediate=True)

    def action_go_on(self) -> None:
        async def run(action: str | None) -> None:
            if action:
                await self.app.run_action(action, self)

        if self.shared.is_over:
            self._has_shown_ending, result = True, result_of(self, self._reason())
            choices = {"Review": "review", "Lobby": "lobby"}
            self.app.push_screen(TableEndingDialog(result, choices, self.presenter), run)

    def action_chat(self) -> None:
        say = partial(self.shared.say, self._person)
        self.app.push_screen(AskDialog("Say:", "Everybody at the table will read it.", say))

    def action_undo(self) -> None:
        self._act(partial(self.shared.undo, self._person))

    def action_lobby(self) -> None:
        self.app.show_lobby(self.shared)

    def action_players(self) -> None:
        company = f"{self.shared.company(self._person)} {self.shared.time_left()}"
        self.app.tell(company.strip(), "information")

    def action_stand_in(self) -> None:
        if self.shared.has_stand_in(self._person):  # however fast the bot moves meanwhile
            self.shared.come_back(self._person)
            self._show_table()
        else:
            self._act(partial(self.shared.propose_bot, self._person))

    def action_vote(self, agrees: bool) -> None:
        if self.shared.proposal:
            self._act(partial(self.shared.vote, self._person, agrees=agrees))

    def action_leave(self) -> None:
        if not self._is_leaving:
            self._is_leaving = True
            advice = (
                "Leave this table for good? Press {leave} again. To come back later, press {menu}."
            )
            raise Refusal(self.app.profile.keymap.fill(advice))
        self.app.show_lobby()
        self.shared.leave(self._person)

    def action_review(self) -> None:
        self.action_open_copy("review")

    def action_lines(self) -> None:
        self.action_open_copy("lines")

    def action_save(self) -> None:
        self.action_open_copy("save")

    def action_open_copy(self, opening_action: str = "") -> None:
        if not self.shared.is_over:
            raise Refusal("Hints, lines, the review and saving open here when the game is over.")
        self.app.open_copy(self.shared, opening_action)
