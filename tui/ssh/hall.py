"""Everything that the players of one server share: the tables, their bots, and who is here."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from engine.bots import HUMAN, Thought, decided
from engine.game import Plan, Refusal, Seat, Step
from engine.table import Table
from engine.words import counted
from saves.disk import write_whole
from saves.file import SaveFile
from saves.settings import PACES
from tui.jobs import Job
from tui.registry import PRESENTERS
from tui.ssh.access import Person
from tui.ssh.limits import Allowance, Limits
from tui.ssh.room import REGISTER_VERSION, STAND_IN, Register, Room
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
        self._talking: dict[str, Allowance] = {}

    def reopen(self) -> None:
        """Bring back the tables on disk. A bad one is reported, left alone and passed over."""
        for path in sorted((self.folder / "tables").glob("*.weald")):
            try:
                self._reopen(path)
            except (OSError, ValueError, msgspec.DecodeError, Refusal) as problem:
                log.warning("The table %s could not be opened: %s", path.name, problem)

    async def close(self) -> None:
        for _, task in self._bots.values():
            task.cancel()
        for room in self.rooms.values():
            room.close()
        await self.pool.close()

    def is_present(self, person: Person) -> bool:
        return person.id in self.listeners

    def share_for(self, user: str, say: Callable[[str], None]) -> Share:
        """The allowance goes by a person's id or a table's code, and so outlasts a connection."""
        fresh = Allowance(self.limits.thinking_seconds_a_minute, 60)
        return Share(self.pool, self._thinking.setdefault(user, fresh), say)

    def let_speak(self, person: Person) -> None:
        """Raises `Refusal` past the limit on chat, which also outlasts a connection."""
        most = self.limits.chats_a_minute
        if not self._talking.setdefault(person.id, Allowance(most, 60)).take(1):
            raise Refusal(f"You can say or ask {counted(most, 'thing')} a minute.")

    def listed_for(self, person: Person) -> list[Room]:
        """Their own tables, those with a seat free, then those to watch."""
        rooms = [
            it for it in self.rooms.values() if it.seat_of(person) or not it.register.is_private
        ]
        return sorted(rooms, key=lambda it: (not it.seat_of(person), not it.vacant, it.is_over))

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
        register = Register(REGISTER_VERSION, f"{host.name}'s table", code, is_private, seats)
        path = self.folder / "tables" / f"{code}.weald"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(Room.register_path(path), msgspec.json.encode(register))
            return self._admit(SaveFile.create(path, table), register)
        except (OSError, Refusal) as problem:
            log.warning("A table could not be stored: %s", problem)
            _delete(path)
            raise Refusal("The server could not store a new table.") from None

    def check_room_for(self, person: Person) -> None:
        most = self.limits.tables_each
        if sum(bool(it.seat_of(person)) and not it.is_over for it in self.rooms.values()) >= most:
            raise Refusal(f"You can sit at {counted(most, 'table')} at once. Leave one first.")

    def changed(self, room: Room | None) -> None:
        if room is not None and room.people:
            self._mind_bots(room)
        elif room is not None:
            self._remove(room)
        self._tell(room)

    def _tell(self, room: Room | None) -> None:
        for listener in list(self.listeners.values()):
            try:
                listener(room)
            except Exception:
                log.exception("A player could not be told of a change.")

    def _reopen(self, path: Path) -> None:
        register = msgspec.json.decode(Room.register_path(path).read_bytes(), type=Register)
        if register.version != REGISTER_VERSION:
            raise Refusal(f"Its register has version {register.version}, which is unknown here.")
        save = SaveFile.open(path, paced=True)
        table = save.table
        if register.code != path.stem or not set(register.seats) <= set(table.players):
            save.close()
            raise Refusal("Its register belongs to another game.")
        # A kill or a full disk can leave either file a step behind the other.
        for seat, who in list(table.players.items()):
            if who == HUMAN and seat not in register.seats and not table.outcome:
                table.reseat(seat, STAND_IN)
            elif who != HUMAN and register.seats.get(seat) is None:
                register.seats.pop(seat, None)
        self._admit(save, register)

    def _admit(self, save: SaveFile, register: Register) -> Room:
        room = Room(save, register, self.limits, self.changed, self.let_speak)
        self.rooms[register.code] = room
        self.changed(room)
        return room

    def _make_room(self) -> None:
        if len(self.rooms) >= self.limits.tables:
            finished = next((it for it in self.rooms.values() if it.is_over), None)
            if finished is None:
                raise Refusal(f"This server holds {counted(self.limits.tables, 'table')} at most.")
            self._remove(finished)
            self._tell(finished)

    def _remove(self, room: Room) -> None:
        self.rooms.pop(room.register.code, None)
        self._thinking.pop(room.register.code, None)
        self._stop_bot(room)
        room.close()
        _delete(room.save.path)

    def _mind_bots(self, room: Room) -> None:
        """Keep one task on the decision that the table is waiting for, if that is a bot's."""
        table = room.table
        waited_for = (table.history.cursor, table.players.get(table.to_act or "", HUMAN))
        if room.awaits_bot and room in self._bots and self._bots[room][0] == waited_for:
            return
        self._stop_bot(room)
        if room.awaits_bot:
            self._bots[room] = waited_for, asyncio.create_task(self._play_bot(room))

    def _stop_bot(self, room: Room) -> None:
        if running := self._bots.pop(room, None):
            running[1].cancel()

    async def _play_bot(self, room: Room) -> None:
        table = room.table
        try:
            table.follow(await self._think(room))
        except Exception:
            log.exception("A bot failed at %s", room.register.title)
            if not _play_anything(table):
                # Its entry in `_bots` stays, so that this decision is not tried for ever.
                room.announce("A bot cannot move. Press u to go back, or x to leave.")
                return
            del self._bots[room]
            room.announce("A bot hit a fault, so a legal move was made for it.")
        else:
            del self._bots[room]
        room.moved()

    async def _think(self, room: Room) -> Plan:
        table = room.table
        next_up = table.bot_decision()
        assert next_up
        # A bot answers another's action as slowly with a choice as without one.
        is_own = table.history.state.current == table.to_act
        pause = 0.0 if is_own and table.history.cursor.mid_action else self._pause
        is_long = isinstance(next_up, Thought) and next_up.is_long
        job = Job(partial(decided, next_up), table.follow, is_long, pause)
        plan: Plan = await self.share_for(room.register.code, log.info).run(job)
        return plan


def _play_anything(table: Table) -> bool:
    """Returns whether any of the bot's legal moves could be made."""
    for move in list(table.legal(table.to_act)) if table.is_bots_turn else ():
        with suppress(Exception):
            table.follow((Step(move),))
            return True
    return False


def _delete(save_path: Path) -> None:
    for path in (save_path, Room.register_path(save_path)):
        with suppress(OSError):
            path.unlink()
