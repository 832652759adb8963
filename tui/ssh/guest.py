"""The shell of one connected player: their own library, and the way to the shared tables."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.game import Refusal
from engine.table import Table
from saves.library import Library
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.pages.menu import Item
from tui.shell import Shell
from tui.ssh.access import Person
from tui.ssh.hall import Hall
from tui.ssh.limits import Allowance
from tui.ssh.lobby import LobbyPage
from tui.ssh.room import Room
from tui.ssh.seat import SeatPage

_OWN_GAME = "own game"
_WAYS_OUT = ("menu", "quit", "back")


class Guest(Shell):
    reads_files = False

    def __init__(self, hall: Hall, person: Person, wake: Callable[[], None]) -> None:
        """`wake` asks for a repaint, when something other than a key has changed the screen."""
        home = hall.folder / "players" / person.id
        super().__init__(Library(home))
        self.hall, self.person, self._wake = hall, person, wake
        self.chat_allowance = Allowance(hall.limits.chats_a_minute, 60)
        self._whereabouts = home / "whereabouts"
        self._seat_page: SeatPage | None = None
        self._called_to: set[Room] = set()

    def arrive(self) -> None:
        """Go back to where the last connection was cut, or to the menu."""
        place = ""
        with suppress(OSError, ValueError):
            place = self._whereabouts.read_text()
        self.show_menu()
        with suppress(Refusal):
            if place in self.hall.rooms:
                self.enter(self.hall.rooms[place])
            elif place == _OWN_GAME and (latest := self.library.latest()):
                self.resume(latest)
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
        lobby = Item("Shared tables", "Play Root with others here", self.show_lobby)
        return [lobby]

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

    def start_table(self, table: Table) -> None:
        self.check_room_for_a_save()
        super().start_table(table)
        self._note_place(_OWN_GAME)

    def resume(self, path: Path) -> None:
        super().resume(path)
        self._note_place(_OWN_GAME)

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
        if self._is_game_full() and key.command not in _WAYS_OUT:
            most = self.hall.limits.log_entries
            self.notice = (
                f"This server keeps {most} steps of a game. Press m for the menu.",
                "red",
            )
        elif self._seat_page and self._seat_page.catch_up() and key.command == "select":
            self.notice = ("The game has just moved on, so that key was not used.", "gold")
        else:
            super().press(key)

    def draw(self, width: int, height: int) -> Canvas:
        if self._seat_page:
            self._seat_page.catch_up()
        if self.notice:
            self.notice = (self.without_paths(self.notice[0]), self.notice[1])
        return super().draw(width, height)

    def without_paths(self, message: str) -> str:
        """A message about a player's file names it, and not the server's folders."""
        for folder in (self.library.folder, self.library.folder.parent, self.hall.folder):
            message = message.replace(f"{folder}/", "").replace(str(folder), "Your folder")
        return message

    def _hear(self, room: Room | None) -> None:
        """Called from another player's connection, so it only takes note."""
        is_here = self._seat_page is not None and room in (self._seat_page.room, None)
        if room and room.is_waiting_for(self.person):
            if room not in self._called_to:
                self._called_to.add(room)
                self.bell = True
                if not is_here:
                    self.tell(f"{room.register.title} is waiting for you, under Shared tables.")
        elif room:
            self._called_to.discard(room)
        if is_here or isinstance(self.page, LobbyPage):
            self._wake()

    def _is_game_full(self) -> bool:
        return self.save is not None and len(self.save.table.log) >= self.hall.limits.log_entries

    def check_room_for_a_save(self) -> None:
        most = self.hall.limits.saves_each
        if len(self.library.games()) >= most:
            raise Refusal(f"This server keeps {most} games for you. Delete one under Saved games.")

    def _note_place(self, place: str) -> None:
        with suppress(OSError):
            self._whereabouts.parent.mkdir(parents=True, exist_ok=True)
            self._whereabouts.write_text(place)
