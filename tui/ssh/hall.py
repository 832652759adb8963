"""Everything that the players of one server share: the tables, their bots, and who is here."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from engine.bots import HUMAN, STALL, Thought, decided
from engine.game import Refusal, Seat
from engine.table import Table
from engine.words import counted
from saves.file import SaveFile
from saves.settings import PACES
from tui.jobs import Job
from tui.registry import PRESENTERS
from tui.ssh.access import Person
from tui.ssh.limits import Allowance, Limits
from tui.ssh.room import Register, Room
from tui.ssh.thinkers import Pool, Share

log = logging.getLogger("weald")

ROOT = PRESENTERS["root"]
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Hall:
    def __init__(self, folder: Path, limits: Limits, pause: float = PACES["steady"]) -> None:
        self.folder, self.limits, self.pool = folder, limits, Pool()
        self.rooms: dict[str, Room] = {}
        self.listeners: dict[str, Callable[[Room | None], None]] = {}
        """For each person here, by id, what to call when a table or the company changes."""
        self._pause = pause
        self._bots: dict[Room, tuple[object, asyncio.Task[None]]] = {}
        self._thinking: dict[str, Allowance] = {}

    def reopen(self) -> None:
        """Bring back the tables on disk. A bad one is reported, left alone and passed over."""
        for path in sorted((self.folder / "tables").glob("*.weald")):
            try:
                register = msgspec.json.decode(Room.register_path(path).read_bytes(), type=Register)
                self._admit(SaveFile.open(path, paced=True), register)
            except (OSError, msgspec.DecodeError, Refusal) as problem:
                log.warning("The table %s could not be opened: %s", path.name, problem)

    async def close(self) -> None:
        for _, task in self._bots.values():
            task.cancel()
        for room in self.rooms.values():
            room.save.close()
        await self.pool.close()

    def is_present(self, person: Person) -> bool:
        return person.id in self.listeners

    def share_for(self, user: str, say: Callable[[str], None]) -> Share:
        """The allowance goes by a person's id or a table's code, and so outlasts a connection."""
        fresh = Allowance(self.limits.thinking_seconds_a_minute, 60)
        return Share(self.pool, self._thinking.setdefault(user, fresh), say)

    def listed_for(self, person: Person) -> list[Room]:
        """Their own tables, those with a seat free, then those to watch."""
        rooms = [
            it for it in self.rooms.values() if it.seat_of(person) or not it.register.is_private
        ]
        return sorted(
            rooms, key=lambda it: (not it.seat_of(person), not it.vacant, bool(it.table.outcome))
        )

    def find(self, code: str) -> Room:
        if room := self.rooms.get("".join(filter(str.isalnum, code.lower()))):
            return room
        raise Refusal("No table has that code.")

    def create(
        self, host: Person, own: Seat, players: Mapping[Seat, str], board: str, *, is_private: bool
    ) -> Room:
        """Raises `Refusal`. The seed is too long to be guessed from the cards that it deals."""
        self.check_room_for(host)
        table = Table(ROOT.setup({"map": board}, players, secrets.randbits(64)))
        table.paced = True
        table.advance()
        self._make_room()
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        seats = {seat: host if seat == own else None for seat in table.humans}
        register = Register(1, f"{host.name}'s table", code, is_private, seats)
        path = self.folder / "tables" / f"{code}.weald"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            Room.register_path(path).write_bytes(msgspec.json.encode(register))
            return self._admit(SaveFile.create(path, table), register)
        except (OSError, Refusal) as problem:
            log.warning("A table could not be stored: %s", problem)
            raise Refusal("The server could not store a new table.") from None

    def check_room_for(self, person: Person) -> None:
        most = self.limits.tables_each
        if (
            sum(bool(it.seat_of(person)) and not it.table.outcome for it in self.rooms.values())
            >= most
        ):
            raise Refusal(f"You can sit at {counted(most, 'table')} at once. Leave one first.")

    def changed(self, room: Room | None) -> None:
        if room is not None and room.people:
            self._mind_bots(room)
        elif room is not None:
            self._remove(room)
        for listener in list(self.listeners.values()):
            listener(room)

    def _admit(self, save: SaveFile, register: Register) -> Room:
        room = self.rooms[register.code] = Room(save, register, self.limits, self.changed)
        self.changed(room)
        return room

    def _make_room(self) -> None:
        if len(self.rooms) >= self.limits.tables:
            finished = next((it for it in self.rooms.values() if it.table.outcome), None)
            if finished is None:
                raise Refusal(f"This server holds {counted(self.limits.tables, 'table')} at most.")
            self._remove(finished)

    def _remove(self, room: Room) -> None:
        self.rooms.pop(room.register.code, None)
        self._thinking.pop(room.register.code, None)
        self._stop_bot(room)
        room.save.close()
        with suppress(OSError):
            room.save.path.unlink()
            Room.register_path(room.save.path).unlink()

    def _mind_bots(self, room: Room) -> None:
        """Keep one task on the decision that the table is waiting for, if that is a bot's."""
        table = room.table
        waited_for = (table.history.cursor, table.players.get(table.to_act or "", HUMAN))
        if room in self._bots and self._bots[room][0] == waited_for:
            return
        self._stop_bot(room)
        if table.is_bots_turn and not room.vacant and table.history.cursor.depth < STALL:
            self._bots[room] = waited_for, asyncio.create_task(self._play_bot(room))

    def _stop_bot(self, room: Room) -> None:
        if running := self._bots.pop(room, None):
            running[1].cancel()

    async def _play_bot(self, room: Room) -> None:
        table = room.table
        try:
            next_up = table.bot_decision()
            assert next_up
            # A bot answers another's action as slowly with a choice as without one.
            is_own = table.history.state.current == table.to_act
            pause = 0.0 if is_own and table.history.cursor.mid_action else self._pause
            is_long = isinstance(next_up, Thought) and next_up.is_long
            job = Job(partial(decided, next_up), table.follow, is_long, pause)
            plan = await self.share_for(room.register.code, log.info).run(job)
            del self._bots[room]
            table.follow(plan)
            room.moved()
        except Exception:
            log.exception("A bot failed at %s", room.register.title)
