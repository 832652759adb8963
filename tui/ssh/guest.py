"""The shell of one connected player: their own library, and the way to the shared tables."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.game import Refusal
from engine.table import Table
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.pages.menu import Item
from tui.shell import Shell
from tui.ssh.access import Person
from tui.ssh.hall import Hall
from tui.ssh.lobby import LobbyPage
from tui.ssh.room import Room
from tui.ssh.seat import SeatPage

_OWN_GAME = "own game"
_OVER = "has finished its game"
_WAYS_OUT = ("menu", "quit", "back")


class Guest(Shell):
    reads_files = False

    def __init__(self, hall: Hall, person: Person, wake: Callable[[], None]) -> None:
        """`wake` asks for a repaint, when something other than a key has changed the screen."""
        super().__init__(hall.library_of(person))
        self.hall, self.person, self._wake = hall, person, wake
        self._whereabouts = hall.store.home_of(person) / "whereabouts"
        self._seat_page: SeatPage | None = None
        self._calls: dict[Room, object] = {}
        """For each table that wants this player, what the bell was last rung for."""

    def arrive(self) -> None:
        """Go back to where the last connection was cut, or to the menu."""
        place = ""
        with suppress(OSError, ValueError):
            place = self._whereabouts.read_text()
        self.hall.prepare_for(self.person)
        self.show_menu()
        with suppress(Refusal):
            if place in self.hall.rooms:
                self.enter(self.hall.rooms[place])
            elif place == _OWN_GAME and (latest := self.library.latest()):
                self.resume(latest)
        for room in self.hall.rooms.values():
            if room.is_over:
                self._calls[room] = _OVER
            else:
                self._call_to(room)
        self.hall.listeners[self.person.id] = self._hear
        self.hall.changed(None)

    def depart(self) -> None:
        self.close()
        if self.hall.listeners.get(self.person.id) == self._hear:
            del self.hall.listeners[self.person.id]
            self.hall.changed(None)

    def tell(self, message: str) -> None:
        self.notice = (message, "gold")
        self._wake()

    def menu_items(self) -> list[Item]:
        return [Item("Shared tables", "Play Root with others here", self.show_lobby)]

    def show_menu(self) -> None:
        super().show_menu()
        self._note_place("")

    def show_lobby(self) -> None:
        self.show_menu()
        self.push(LobbyPage(self))

    def enter(self, room: Room) -> None:
        self.show_menu()
        room.come_back(self.person)
        self._seat_page = SeatPage(self, room)
        self.push(self._seat_page)
        self._note_place(room.register.code)

    def start_table(self, table: Table, name: str | None = None) -> None:
        self.check_room_for_a_save()
        super().start_table(table, name)
        self._note_place(_OWN_GAME)

    def resume(self, path: Path) -> None:
        super().resume(path)
        self._note_place(_OWN_GAME)

    def open_copy(self, room: Room) -> None:
        """The player's own copy of a finished table, which is made if they have none."""
        if not (path := room.copy_path(self.library)).exists():
            self.check_room_for_a_save()
            room.write_copy(self.library, self.person)
        self.resume(path)

    def save_as(self, name: str) -> None:
        self.check_room_for_a_save()
        super().save_as(name)

    def close(self) -> None:
        super().close()
        self._seat_page = None

    @property
    def job(self) -> Job | None:
        return None if self._is_game_full() else super().job

    def press(self, key: Key) -> None:
        if self._is_game_full() and self.keymap.usual(key).command not in _WAYS_OUT:
            most = self.hall.limits.log_entries
            message = f"This server keeps {most} steps of a game. Press m for the menu."
            self.notice = (message, "red")
        elif self._catch_up() and key.command == "select" and not self.page.takes_text:
            self.notice = ("The game has just moved on, so that key was not used.", "gold")
        else:
            super().press(key)

    def draw(self, width: int, height: int) -> Canvas:
        self._catch_up()
        if self.notice:
            self.notice = (self._without_paths(self.notice[0]), self.notice[1])
        return super().draw(width, height)

    def check_room_for_a_save(self) -> None:
        self.hall.check_room_for_a_save(self.person)

    def _without_paths(self, message: str) -> str:
        """A message about a player's file names it, and not the server's folders."""
        for folder in (self.library.folder, self.library.folder.parent, self.hall.store.folder):
            message = message.replace(f"{folder}/", "").replace(str(folder), "Your folder")
        return message

    def _catch_up(self) -> bool:
        """With the table on the screen, if any. Returns whether its position had changed."""
        if (page := self._seat_page) is None:
            return False
        if page.room.is_closed:
            self.show_lobby()
            self.notice = (f"{page.room.register.title} has closed.", "gold")
            return True
        has_changed = page.catch_up()
        page.show_ending_once()
        return has_changed

    def _hear(self, room: Room | None) -> None:
        """Called from another player's connection, so it only takes note."""
        is_here = self._seat_page is not None and room in (self._seat_page.room, None)
        is_called = room is not None and self._call_to(room)
        if is_here or is_called or isinstance(self.page, LobbyPage):
            self._wake()

    def _call_to(self, room: Room) -> bool:
        """Ring once for each run of decisions, each question, and the end. Returns if it did."""
        if (news := self._news_of(room)) is None:
            self._calls.pop(room, None)
            return False
        call = room.proposal if room.is_asking(self.person) else news
        if self._calls.get(room) == call:
            return False
        self._calls[room], self.bell = call, True
        if self._seat_page is None or self._seat_page.room is not room:
            self.notice = (f"{room.register.title} {news}, under Shared tables.", "gold")
        return True

    def _news_of(self, room: Room) -> str | None:
        if room.is_closed or (seat := room.seat_of(self.person)) is None:
            return None
        if room.is_over:
            return _OVER
        if room.is_waiting_for(self.person):
            return "is waiting for you"
        return None if seat in room.table.humans else "has a bot in your seat"

    def _is_game_full(self) -> bool:
        return self.save is not None and len(self.save.table.log) >= self.hall.limits.log_entries

    def _note_place(self, place: str) -> None:
        with suppress(OSError):
            self._whereabouts.parent.mkdir(parents=True, exist_ok=True)
            self._whereabouts.write_text(place)
