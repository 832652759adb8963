"""The lobby: the list of tables, and the forms to open one or sit down."""

from typing import TYPE_CHECKING

from engine.bots import HUMAN
from engine.game import Refusal, Seat
from engine.root.maps import MAPS
from engine.words import counted, listing
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.ask import AskPage
from tui.pages.form import FormPage, choice_row
from tui.pages.page import Hints, Page, heading, pointed_row, scrolled, window
from tui.ssh.hall import ROOT
from tui.ssh.room import Room
from tui.text import Line, Span

if TYPE_CHECKING:
    from tui.ssh.guest import Guest

_ME, _FRIEND, _OUT, _WATCH = "me", "friend", "out", "just watch"


class LobbyPage(Page):
    def __init__(self, guest: "Guest") -> None:
        super().__init__(guest, ROOT)
        self._guest, self._hall = guest, guest.hall
        self._room: Room | None = None
        """The one under the cursor, which stays on it as tables come and go."""

    def draw(self, canvas: Canvas) -> None:
        person, rooms, index = self._guest.person, *self._listing()
        here = f"{person.name} · {counted(len(self._hall.listeners), 'player')} here"
        page = heading(canvas, "Shared tables", (here, "muted"))
        if not rooms:
            page.put(2, 1, "No tables yet. Press n to open one, or c if you have a code.")
            return
        for y, row in enumerate(window(index, len(rooms), page.height - 4)):
            room = rooms[row]
            page.put(0, y, pointed_row(room.register.title.ljust(30), current=row == index))
            page.put(35, y, self._status(room))
        page.rule(page.height - 4)
        page.paragraph(page.height - 3, rooms[index].company(person))

    def press(self, key: Key) -> None:
        rooms, index = self._listing()
        if key.command in ("back", "menu"):
            self.shell.pop()
        elif key.character == "n":
            self.shell.push(NewTablePage(self._guest))
        elif key.character == "c":
            advice = "The eight letters and digits that the table's host gave you."
            self.shell.push(
                AskPage(self, "Code:", advice, lambda it: self._join(self._hall.find(it)))
            )
        elif rooms and key.command == "select":
            self._join(rooms[index])
        elif rooms:
            self._room = rooms[scrolled(index, key, len(rooms))]

    def hints(self) -> Hints:
        return [("enter", "join or watch"), ("n", "new table"), ("c", "code"), ("bksp", "back")]

    def _listing(self) -> tuple[list[Room], int]:
        rooms = self._hall.listed_for(self._guest.person)
        return rooms, rooms.index(self._room) if self._room in rooms else 0

    def _status(self, room: Room) -> Span:
        if room.is_waiting_for(self._guest.person):
            return ("waiting for you", "gold bold")
        mine = "yours · " * bool(room.seat_of(self._guest.person))
        if room.vacant:
            return (f"{mine}free: {listing(map(str.capitalize, room.vacant))}", "green")
        return (mine + ROOT.caption(room.table.view(None)), "" if mine else "muted")

    def _join(self, room: Room) -> None:
        if room.vacant and not room.seat_of(self._guest.person):
            self.shell.push(SitDownPage(self._guest, room))
        else:
            self._guest.enter(room)


class SitDownPage(FormPage):
    def __init__(self, guest: "Guest", room: Room) -> None:
        row = choice_row("seat", (*room.vacant, _WATCH), "A watcher sees what everybody may see.")
        super().__init__(guest, ROOT, room.register.title, [row], "go in")
        self._guest, self._room = guest, room

    def submit(self, values: dict[str, str]) -> None:
        guest = self._guest
        room = guest.hall.find(self._room.register.code)
        if values["seat"] != _WATCH:
            guest.hall.check_room_to_sit(guest.person)
            room.sit(guest.person, values["seat"])
        guest.enter(room)


class NewTablePage(FormPage):
    def __init__(self, guest: "Guest") -> None:
        takers = (_ME, _FRIEND, *ROOT.game.bots, _OUT)
        advice = "A friend's seat is kept for a person. The game begins when those are all taken."
        rows = [
            choice_row(seat, takers, advice, _FRIEND if at else _ME)
            for at, seat in enumerate(ROOT.seats)
        ]
        rows.append(choice_row("map", tuple(MAPS), "Winter's suits are dealt at random."))
        advice = "A table by invitation is hidden from the lobby: its code is the only way in."
        rows.append(choice_row("entry", ("open", "by invitation"), advice))
        super().__init__(guest, ROOT, "New table", rows, "open it")
        self._guest = guest

    def remark(self, values: dict[str, str]) -> Line:
        return ROOT.remark({}, list(_players(values)))

    def submit(self, values: dict[str, str]) -> None:
        own = [seat for seat in ROOT.seats if values[seat] == _ME]
        if len(own) != 1:
            raise Refusal("Take exactly one seat yourself.")
        guest, is_private = self._guest, values["entry"] != "open"
        players = _players(values)
        guest.enter(
            guest.hall.create(guest.person, own[0], players, values["map"], is_private=is_private)
        )


def _players(values: dict[str, str]) -> dict[Seat, str]:
    taken = {seat: values[seat] for seat in ROOT.seats if values[seat] != _OUT}
    return {seat: HUMAN if who in (_ME, _FRIEND) else who for seat, who in taken.items()}
