"""A shared table as one player or watcher meets it.

This is a `BoardPage` and no `PlayPage`: lines, hints, what-ifs and the save are not here at all.
Once the game is over they work on the player's own copy.
"""

from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from msgspec import structs

from engine.game import Event, Refusal
from engine.table import Table
from engine.words import listing
from tui.board import Scene, buttons
from tui.canvas import HEAVY, Canvas
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.board_page import BoardPage
from tui.pages.page import Hints, Page
from tui.ssh.room import Room
from tui.text import Line, length, wrapped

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


def company(room: Room, guest: "Guest") -> str:
    """Who sits where, and for those who sit there the code."""
    seats = []
    for seat in room.table.players:
        sitter = room.register.seats.get(seat)
        is_away = sitter is not None and not guest.hall.is_present(sitter)
        seats.append(room.called(seat) + " away" * is_away)
    code = f" Code: {room.register.code}." if room.seat_of(guest.person) else ""
    return f"{', '.join(seats)}.{code}"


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
            self.shell.push(TableEndingPage(self, self._guest))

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
            self.shell.push(
                AskPage(
                    self, "Say:", "Everybody at the table will read it.", partial(room.say, person)
                )
            )
        elif key.character == "x" and room.seat_of(person):
            self._leave(is_sure=is_leaving)
        elif key.command == "menu":
            self._guest.show_lobby()
        elif key.command == "players":
            self.shell.notice = (company(room, self._guest), "teal")
        elif room.is_over and key.command == "select" and not self.board.is_browsing:
            self.shell.push(TableEndingPage(self, self._guest))
        elif room.is_over and key.command in _CLOSED:
            self._guest.open_copy(f"table-{room.register.code}", self._with_open_hands)
            if key.command in ("review", "lines"):
                self.shell.press(key)
        elif key.character in ("y", "n") and room.proposal:
            room.vote(person, agrees=key.character == "y")
        elif key.character == "b":
            room.propose_bot(person, self._guest.hall.is_present)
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
            first = [("b", "bot stands in")] * bool(own and self._is_awaited_away())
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
            if not self.board.scene.legal:
                return [(proposal.question, "bold")], [f"Waiting for {room.undecided()} to agree."]
            return self.board.prompt()[0], [f"Waiting for {room.undecided()} to agree."]
        if room.vacant:
            free = f"Waiting for players: {listing(map(str.capitalize, room.vacant))}."
            return [(free, "bold")], [
                "This table's code is ",
                (room.register.code, "gold bold"),
                ".",
            ]
        if self.board.scene.legal or self.board.is_browsing:
            return self.board.prompt()
        if room.is_over:
            return [(self.reason(), "green bold")], [
                "v opens your own copy, with every hand shown."
            ]
        if table.to_act is None or table.to_act not in table.players:  # a roll hit a fault
            return [("The game cannot go on from here.", "bold")], ["Press u to go back."]
        away = ", who is away" * self._is_awaited_away()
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

    def _is_awaited_away(self) -> bool:
        seat = self.table.to_act or ""
        sitter = self.room.register.seats.get(seat) if seat in self.table.humans else None
        return sitter is not None and not self._guest.hall.is_present(sitter)

    def _leave(self, *, is_sure: bool) -> None:
        if not is_sure:
            self._is_leaving = True
            raise Refusal("Leave this table for good? Press x again. To come back later, press m.")
        self.room.leave(self._person)
        self._guest.show_lobby()

    def _with_open_hands(self) -> Table:
        """A game stopped by the limit on steps gives only its last line, to leave room."""
        table = self.table if self.table.outcome else self.table.copy_to(self.table.history.cursor)
        options = structs.replace(table.setup.options, open_hands=True)
        copy = Table(replace(table.setup, options=options))
        for entry in table.log:
            copy.restore(entry)
        return copy


class TableEndingPage(Page):
    """The end screen, with the ways on that a shared table has."""

    floats = True
    help_keys = _KEYS
    _CHOICES = ("See the board", "Review", "Lobby")

    def __init__(self, under: SeatPage, guest: "Guest") -> None:
        super().__init__(guest, under.presenter)
        self._under, self._guest, self._index = under, guest, 0
        outcome, seat = under.table.outcome, under.seat
        self._title, self._ink = "Game over", "green"
        if outcome and seat:
            has_won = seat in outcome.winners
            self._title, self._ink = ("You win", "green") if has_won else ("You lose", "red")
        seed: Line = [(f"Seed {under.table.setup.seed}", "muted")]
        lines = [[under.reason()], [], *under.presenter.verdict(under.board.view), [], seed]
        self._rows = [row for line in lines for row in wrapped(line, 70)]

    def draw(self, canvas: Canvas) -> None:
        width = max(52, *map(length, self._rows)) + 6
        box = canvas.middle(width, len(self._rows) + 7).frame(self._ink, HEAVY)
        box.centre(1, (self._title, f"{self._ink} bold"))
        for y, row in enumerate(self._rows, 3):
            box.centre(y, *row)
        box.centre(box.height - 1, *buttons(self._CHOICES, self._CHOICES[self._index]))

    def press(self, key: Key) -> None:
        if key.stride:
            self._index = (self._index + key.stride) % len(self._CHOICES)
            return
        self.shell.pop()
        choice = self._CHOICES[self._index] if key.command == "select" else None
        if choice == "Review":
            self._under.press(Key("v"))
        elif choice == "Lobby":
            self._guest.show_lobby()
        elif choice is None and key.command != "back":
            self._under.press(key)

    def hints(self) -> Hints:
        return [("arrows", "pick"), ("enter", "ok"), ("v", "review"), ("c", "chat"), ("g", "log")]
