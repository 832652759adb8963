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
from tui.board import Scene
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.board_page import BoardPage
from tui.pages.page import Hints
from tui.ssh.room import Room
from tui.text import Line

if TYPE_CHECKING:
    from tui.ssh.guest import Guest

_CLOSED = ("lines", "hint", "review", "save", "redo", "players")


class SeatPage(BoardPage):
    def __init__(self, guest: "Guest", room: Room) -> None:
        self.room, self._guest, self._person = room, guest, guest.person
        super().__init__(guest, room.table)
        self._shown: object = None
        self._remarks_read = room.remarks_made
        self._is_leaving = False
        self.catch_up()

    @property
    def failure(self) -> str | None:
        return self.room.failure

    def catch_up(self) -> bool:
        """Show the table as it now is. Returns whether the position had changed."""
        room = self.room
        if room.remarks_made != self._remarks_read:
            self._remarks_read, remark = room.remarks_made, room.register.remarks[-1]
            self.shell.notice = (remark.text, "teal")
        now = (self.table.history.cursor, bool(room.vacant))
        if now == self._shown:
            return False
        self._shown, self.seat = now, None if room.vacant else room.seat_of(self._person)
        self.rebuild_board()
        return True

    def scene(self) -> Scene[Any]:
        table, seat = self.table, self.seat
        news = table.news(seat) if seat and seat == table.to_act else table.last_action(seat)
        return replace(super().scene(), news=news, story=partial(self.room.story, seat))

    def press(self, key: Key) -> None:
        room, person = self.room, self._person
        is_leaving, self._is_leaving = self._is_leaving, False
        if key.character == "c":
            self.shell.push(
                AskPage(self, "Say:", "Everybody at the table will read it.", self._say)
            )
        elif key.character == "x" and room.seat_of(person):
            self._leave(is_sure=is_leaving)
        elif key.command == "menu":
            self._guest.show_lobby()
        elif self.table.outcome and key.command in ("select", "undo", *_CLOSED):
            self._open_own_copy(key)
        elif key.character in ("y", "n") and room.proposal:
            room.vote(person, agrees=key.character == "y")
        elif key.character == "b":
            room.propose_stand_in(person, self._guest.hall.is_present)
        elif key.command == "undo":
            room.undo(person)
        elif key.command in _CLOSED:
            raise Refusal("At a shared table that opens when the game is over.")
        else:
            super().press(key)

    def hints(self) -> Hints:
        room, own = self.room, self.room.seat_of(self._person)
        if self.table.outcome:
            return [("enter", "review"), ("c", "chat"), ("g", "log"), ("m", "lobby")]
        is_asked = room.proposal and self._person.id in room.proposal.waiting
        return [
            *[("y", "agree"), ("n", "refuse")] * bool(is_asked),
            *[("b", "bot stands in")] * bool(own and self._is_awaited_away()),
            *self.board.hints(),
            ("c", "chat"),
            *[("u", "undo")] * bool(own),
            ("m", "lobby"),
            *[("x", "leave")] * bool(own),
            ("g", "log"),
        ]

    def whereabouts(self) -> str:
        seat = self.room.seat_of(self._person)
        return f"you are the {seat.capitalize()}" if seat else "watching"

    def prompt(self, width: int) -> tuple[Line, Line]:
        room, table = self.room, self.table
        if proposal := room.proposal:
            if self._person.id in proposal.waiting:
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
        if outcome := table.outcome:
            return [(outcome.reason, "green bold")], [
                "Enter opens your own copy, with every hand shown."
            ]
        assert table.to_act
        away = ", who is away" * self._is_awaited_away()
        deeds = " ".join(it.sentence() for it in table.last_action(self.seat) if not it.heading)
        waiting = f"Waiting for the {room.called(table.to_act)}{away}."
        return [(waiting, "bold")], [shorten(deeds, width, placeholder=" …")]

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

    def _say(self, text: str) -> None:
        if not self._guest.chat_allowance.take(1):
            raise Refusal(f"You can say {self._guest.hall.limits.chats_a_minute} things a minute.")
        self.room.say(self._person, text)

    def _leave(self, *, is_sure: bool) -> None:
        if not is_sure:
            self._is_leaving = True
            raise Refusal("Leave this table for good? Press x again. To come back later, press m.")
        self.room.leave(self._person)
        self._guest.show_lobby()

    def _open_own_copy(self, key: Key) -> None:
        setup = self.table.setup
        options = structs.replace(setup.options, open_hands=True)
        copy = Table(replace(setup, options=options))
        for entry in self.table.log:
            copy.restore(entry)
        self.shell.start_table(copy)
        if key.command != "select":
            self.shell.press(key)
