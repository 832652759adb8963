"""A shared table as one player or watcher meets it.

This is a `BoardPage` and no `PlayPage`: lines, hints, what-ifs and the save are not here at all.
Once the game is over they work on the player's own copy.
"""

from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from engine.game import Event, Refusal
from engine.words import listing
from tui.board import Scene
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.board_page import BoardPage
from tui.pages.ending import ResultPage, result_at
from tui.pages.page import Hints
from tui.ssh.room import Room
from tui.text import Line

if TYPE_CHECKING:
    from tui.ssh.guest import Guest

_CLOSED = ("lines", "hint", "review", "save", "redo")
_NOTICE_LENGTH = 79
"""One row, so that talk never hides the prompt. The log has the rest."""

_KEYS = """
| Key | What it does at a shared table |
|---|---|
| `arrows`, `h j k l`, a number | Move the cursor among what you may pick |
| `Enter` or `Space` | Pick |
| `Backspace` or `Escape` | Go back one step of a choice |
| `:` | Type a move |
| `Tab`, `w` and `g` | Boards and cards; what happened since your turn; the whole log |
| `c` | Say something to the table |
| `p` | Who sits where, and the table's code |
| `u` | Undo: at once if nothing came of the action, or else by agreement |
| `b` | Ask for a bot to take a free seat, or to stand in for somebody away |
| `y` and `n` | Agree or refuse. `n` also withdraws your own question |
| `v` and `t` | Once the game is over, review your own copy, or list its lines |
| `m` and `q` | The lobby; quit. Either way you keep your seat |
| `x`, twice | Leave the table for good |
"""


class SeatPage(BoardPage):
    help_keys = _KEYS

    def __init__(self, guest: "Guest", room: Room) -> None:
        self.room, self._guest, self._person = room, guest, guest.person
        super().__init__(guest, room.table)
        self._shown: object = None
        self._remarks_read = room.remarks_made
        self._is_leaving = self._has_shown_ending = False
        self.catch_up()

    @property
    def failure(self) -> str | None:
        return self.room.failure and f"{self.room.failure}. Play goes on; tell the server's owner."

    def catch_up(self) -> bool:
        """Show the table as it now is. Returns whether the position had changed."""
        room, shell = self.room, self.shell
        now = (self.table.history.cursor, bool(room.vacant), room.is_over)
        has_changed, self._shown = now != self._shown, now
        if has_changed:
            self.seat = None if room.vacant else room.seat_of(self._person)
            self.rebuild_board()
            if shell.notice and shell.notice[1] == "teal":
                shell.notice = None
        if room.remarks_made != self._remarks_read:
            self._remarks_read, text = room.remarks_made, room.register.remarks[-1].text
            is_long = len(text) > _NOTICE_LENGTH
            shell.notice = (f"{text[: _NOTICE_LENGTH - 1]}…" if is_long else text, "teal")
        return has_changed

    def show_ending_once(self) -> None:
        if self.room.is_over and not self._has_shown_ending and self.shell.page is self:
            self._has_shown_ending = True
            self.shell.push(TableEndingPage(self))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.room.is_waiting_for(self._person) and not self.failure:
            call = "YOUR ANSWER" if self.room.is_asking(self._person) else "YOUR DECISION"
            bar = f" {call} · {self.presenter.caption(self.board.view)}"
            whereabouts = f"{self.whereabouts()} ".rjust(canvas.width - len(bar))
            canvas.put(0, 0, (bar + whereabouts, "gold reverse bold"))

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        news = table.news(seat) if seat and seat == table.to_act else table.last_action(seat)
        legal = () if self.room.is_over else table.legal(seat)
        story = partial(self.room.story, seat)
        return replace(super().scene(), legal=legal, news=news, story=story)

    def press(self, key: Key) -> None:
        room, person = self.room, self._person
        is_leaving, self._is_leaving = self._is_leaving, False
        if key.character == "c":
            advice = "Everybody at the table will read it."
            self.shell.push(AskPage(self, "Say:", advice, partial(room.say, person)))
        elif key.character == "x" and room.seat_of(person):
            self._leave(is_sure=is_leaving)
        elif key.command == "menu":
            self._guest.show_lobby()
        elif key.command == "players":
            self.shell.notice = (room.company(person), "teal")
        elif room.is_over and key.command == "select" and not self.board.is_browsing:
            self.shell.push(TableEndingPage(self))
        elif room.is_over and key.command in _CLOSED:
            self._guest.open_copy(room)
            if key.command in ("review", "lines"):
                self.shell.page.press(key)
        elif key.character in ("y", "n") and room.proposal:
            room.vote(person, agrees=key.character == "y")
        elif key.character == "b":
            room.propose_bot(person)
        elif key.command == "undo":
            room.undo(person)
        elif key.command in _CLOSED:
            raise Refusal("At a shared table that opens when the game is over.")
        else:
            super().press(key)

    def hints(self) -> Hints:
        room, own = self.room, self.room.seat_of(self._person)
        if room.is_over:
            ending = [("enter", "result"), ("v", "review"), ("c", "chat"), ("g", "log")]
            return [*ending, ("m", "lobby"), *[("x", "leave")] * bool(own)]
        if room.is_asking(self._person):
            first = [("y", "agree"), ("n", "refuse")]
        elif own and room.proposal:
            first = [("n", "withdraw")]
        elif own and room.vacant:
            first = [("b", "seat a bot")]
        else:
            first = [("b", "bot stands in")] * bool(own and room.is_stuck)
        return [
            *first,
            *self.board.hints(),
            ("c", "chat"),
            *[("u", "undo")] * bool(self.seat),
            ("m", "lobby"),
            ("p", "players"),
            *[("x", "leave")] * bool(own),
            ("g", "log"),
        ]

    def whereabouts(self) -> str:
        seat = self.room.seat_of(self._person)
        return f"you are the {seat.capitalize()}" if seat else "watching"

    def prompt(self, width: int) -> tuple[Line, Line]:
        room, table = self.room, self.table
        if proposal := room.proposal:
            if room.is_asking(self._person):
                return [(f" {proposal.question} ", "gold reverse bold")], ["y agrees; n refuses."]
            question: Line = [(proposal.question, "bold")]
            first = self.board.prompt()[0] if self.board.scene.legal else question
            return first, [f"Waiting for {room.undecided()} to agree."]
        if room.vacant:
            free = f"Waiting for players: {listing(map(str.capitalize, room.vacant))}."
            code = (room.register.code, "gold bold")
            return [(free, "bold")], ["This table's code is ", code, "."]
        if self.board.scene.legal or self.board.is_browsing:
            return self.board.prompt()
        if room.is_over:
            advice = "v opens your own copy, with every hand shown."
            return [(self.reason(), "green bold")], [advice]
        if table.to_act is None or table.to_act not in table.players:  # a roll hit a fault
            return [("The game cannot go on from here.", "bold")], ["Press u to go back."]
        away = ", who is away" * room.is_stuck
        deeds = " ".join(it.sentence() for it in table.last_action(self.seat) if not it.heading)
        waiting = f"Waiting for the {room.called(table.to_act)}{away}."
        return [(waiting, "bold")], [shorten(deeds, width, placeholder=" …")]

    def reason(self) -> str:
        """Why the game is over."""
        outcome, most = self.table.outcome, self._guest.hall.limits.log_entries
        return outcome.reason if outcome else f"This server ends a game at {most} steps."

    def play(self, *moves: Event) -> None:
        for move in moves:
            self.room.play(self._person, move)
        self.catch_up()

    def step_back(self) -> None:
        if self.table.history.cursor.mid_action:
            self.room.undo(self._person, whole_action=False)

    def _leave(self, *, is_sure: bool) -> None:
        if not is_sure:
            self._is_leaving = True
            raise Refusal("Leave this table for good? Press x again. To come back later, press m.")
        self.room.leave(self._person)
        self._guest.show_lobby()


class TableEndingPage(ResultPage):
    help_keys = _KEYS
    choices = ("Review", "Lobby")

    def __init__(self, under: SeatPage) -> None:
        super().__init__(under, result_at(under, under.reason()))

    def choose(self, choice: str) -> None:
        self.press(Key("v" if choice == "Review" else "m"))

    def hints(self) -> Hints:
        return [*super().hints(), ("c", "chat"), ("g", "log")]
