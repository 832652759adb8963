"""Everything that the players of one server share: the tables, their bots, and who is here."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import Context
from functools import partial
from pathlib import Path

from engine.bots import HUMAN, BotRequest, decided
from engine.game import Plan, Refusal, Seat, Step
from engine.session.register import VERSION, Person, Register
from engine.session.shared import STAND_IN
from engine.session.table import Table
from engine.words import counted
from saves.file import SaveFile
from saves.library import Library
from saves.server_store import Store
from saves.settings import PACES
from saves.stored_table import StoredTable
from tui.registry import PRESENTERS
from tui.ssh.limits import Allowance, Limits
from tui.ssh.thinking import Share, server_pool

log = logging.getLogger("weald")

ROOT = PRESENTERS["root"]
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class TableRegistry:
    def __init__(self, folder: Path, limits: Limits, pause: float = PACES["steady"]) -> None:
        self.store, self.limits, self._pool = Store(folder), limits, server_pool()
        self.open: dict[str, StoredTable] = {}
        self.listeners: dict[str, Callable[[StoredTable | None], None]] = {}
        """For each person here, by id, what to call when a table or the company changes."""
        self._resting: dict[str, Register] = {}
        """Idle tables, which stay on disk and count towards no limit until they are wanted."""
        self._pause = pause
        self._bots: dict[StoredTable, tuple[object, asyncio.Task[None]]] = {}
        self._thinking: dict[str, Allowance] = {}
        self._talking: dict[str, Allowance] = {}

    def reopen(self) -> None:
        """Bring back the tables on disk. A bad one is reported, left alone and passed over."""
        for code in self.store.codes():
            with _reported(f"The table {code} could not be opened"):
                register = self.store.read(code)
                if self._is_idle(code):
                    self._resting[code] = register
                else:
                    self._open(register)

    def close(self) -> None:
        for _, task in self._bots.values():
            task.cancel()
        for shared in self.open.values():
            shared.close()
        self._pool.close()

    def prepare_for(self, person: Person) -> None:
        self._clear_idle_tables()
        for code, register in list(self._resting.items()):
            if register.seat_of(person):
                self._wake(code)

    def is_present(self, person: Person) -> bool:
        return person.id in self.listeners

    def share_for(self, user: str, on_slowed: Callable[[], None]) -> Share:
        """The allowance goes by a person's id or a table's code, and so outlasts a connection."""
        fresh = Allowance(self.limits.thinking_seconds_a_minute, 60)
        return Share(self._pool, self._thinking.setdefault(user, fresh), on_slowed)

    def let_speak(self, person: Person) -> None:
        """Raises `Refusal` past the limit on chat, which also outlasts a connection."""
        most = self.limits.chats_a_minute
        if not self._talking.setdefault(person.id, Allowance(most, 60)).take(1):
            raise Refusal(f"You can say or ask {counted(most, 'thing')} a minute.")

    def listed_for(self, person: Person) -> list[StoredTable]:
        """Their own tables, those with a seat free, then those to watch."""
        tables = [
            it for it in self.open.values() if it.seat_of(person) or not it.register.is_private
        ]
        return sorted(tables, key=lambda it: (not it.seat_of(person), not it.vacant, it.is_over))

    def find(self, code: str) -> StoredTable:
        """Raises `Refusal`."""
        code = "".join(filter(str.isalnum, code.lower()))
        if code in self._resting:
            self._wake(code)
        if shared := self.open.get(code):
            return shared
        raise Refusal("No table has that code.")

    def create(
        self, host: Person, own: Seat, players: Mapping[Seat, str], board: str, *, is_private: bool
    ) -> StoredTable:
        """Raises `Refusal`. The seed is too long to be guessed from the cards that it deals."""
        self.check_room_to_sit(host)
        table = Table(ROOT.setup({"map": board}, players, secrets.randbits(64)))
        table.paced = True
        table.advance()
        self._make_room()
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        seats = {seat: host if seat == own else None for seat in table.humans}
        register = Register(VERSION, f"{host.name}'s table", code, is_private, seats)
        try:
            self.store.write(register)
            return self._admit(SaveFile.create(self.store.save_path(code), table), register)
        except (OSError, Refusal) as problem:
            log.warning("A table could not be stored: %s", problem)
            self.store.delete(code)
            raise Refusal("The server could not store a new table.") from None

    def library_of(self, person: Person) -> Library:
        return Library(self.store.home_of(person))

    def check_room_for_a_save(self, person: Person) -> None:
        if len(self.library_of(person).games()) >= (most := self.limits.saves_each):
            keeps = f"This server keeps {counted(most, 'game')} for you."
            raise Refusal(f"{keeps} Delete one under Saved games.")

    def check_room_to_sit(self, person: Person) -> None:
        """A seat needs room for a save, as the copy that it ends in is never refused."""
        most = self.limits.tables_each
        if sum(bool(it.seat_of(person)) and not it.is_over for it in self.open.values()) >= most:
            raise Refusal(f"You can sit at {counted(most, 'table')} at once. Leave one first.")
        self.check_room_for_a_save(person)

    def _hand_out_copies(self, shared: StoredTable) -> None:
        for person in shared.people:
            with _reported(f"{person.name} got no copy of {shared.register.title}"):
                shared.write_copy(self.library_of(person), person)

    def changed(self, shared: StoredTable | None) -> None:
        if shared is not None and shared.is_closed:
            return
        if shared is not None and shared.is_over and not shared.has_given_copies:
            shared.has_given_copies = True
            self._hand_out_copies(shared)
        if shared is not None and shared.people:
            self._mind_bots(shared)
        elif shared is not None:
            self._remove(shared)
        self._tell(shared)

    def _tell(self, shared: StoredTable | None) -> None:
        for listener in list(self.listeners.values()):
            try:
                listener(shared)
            except Exception:
                log.exception("A player could not be told of a change.")

    def _open(self, register: Register) -> StoredTable:
        """Raises `Refusal`."""
        save = SaveFile.open(self.store.save_path(register.code), paced=True)
        table = save.table
        if not set(register.seats) <= set(table.players):
            save.close()
            raise Refusal("Its register belongs to another game.")
        # A kill or a full disk can leave either file a step behind the other.
        for seat, who in list(table.players.items()):
            if who == HUMAN and seat not in register.seats and not table.outcome:
                table.reseat(seat, STAND_IN)
            elif who != HUMAN and register.seats.get(seat) is None:
                register.seats.pop(seat, None)
        return self._admit(save, register)

    def _admit(self, save: SaveFile, register: Register) -> StoredTable:
        shared = StoredTable(save, register, self.store, self, self.limits)
        self.open[register.code] = shared
        self.changed(shared)
        return shared

    def _wake(self, code: str) -> None:
        with _reported(f"The table {code} could not be opened"):
            self._open(self._resting.pop(code)).store_register()  # its idle days start again

    def _is_idle(self, code: str) -> bool:
        return self.store.idle_days(code) >= self.limits.idle_days

    def _clear_idle_tables(self) -> None:
        for code, shared in list(self.open.items()):
            if (
                shared.failure
                or any(map(self.is_present, shared.people))
                or not self._is_idle(code)
            ):
                continue
            if shared.is_over:
                self._remove(shared)
            else:
                self._close(shared)
                self._resting[code] = shared.register
            self._tell(shared)

    def _make_room(self) -> None:
        self._clear_idle_tables()
        if len(self.open) >= self.limits.tables:
            finished = next((it for it in self.open.values() if it.is_over), None)
            if finished is None:
                raise Refusal(f"This server holds {counted(self.limits.tables, 'table')} at most.")
            self._remove(finished)
            self._tell(finished)

    def _close(self, shared: StoredTable) -> None:
        self.open.pop(shared.register.code, None)
        self._thinking.pop(shared.register.code, None)
        self._stop_bot(shared)
        shared.close()

    def _remove(self, shared: StoredTable) -> None:
        self._close(shared)
        self.store.delete(shared.register.code)

    def _mind_bots(self, shared: StoredTable) -> None:
        """Keep one task on the decision that the table is waiting for, if that is a bot's."""
        table = shared.table
        waited_for = (table.history.cursor, table.players.get(table.to_act or "", HUMAN))
        if shared.awaits_bot and shared in self._bots and self._bots[shared][0] == waited_for:
            return
        self._stop_bot(shared)
        if shared.awaits_bot:
            # The mover's context would keep their app in memory for as long as bots play.
            task = asyncio.create_task(self._play_bot(shared), context=Context())
            self._bots[shared] = waited_for, task

    def _stop_bot(self, shared: StoredTable) -> None:
        if running := self._bots.pop(shared, None):
            running[1].cancel()

    async def _play_bot(self, shared: StoredTable) -> None:
        table = shared.table
        try:
            table.follow(await self._think(shared))
        except Exception:
            log.exception("A bot failed at %s", shared.register.title)
            if not _play_anything(table):
                # Its entry in `_bots` stays, so that this decision is not tried for ever.
                shared.remark("A bot cannot move. Undo, or leave the table.")
                return
            del self._bots[shared]
            shared.remark("A bot hit a fault, so a legal move was made for it.")
        else:
            del self._bots[shared]
        shared.moved()

    async def _think(self, shared: StoredTable) -> Plan:
        table = shared.table
        next_up = table.bot_decision()
        assert next_up
        # A bot answers another's action as slowly with a choice as without one.
        is_own = table.game.whose_turn(table.history.state) == table.to_act
        pause = 0.0 if is_own and table.history.cursor.mid_action else self._pause
        slowed = partial(log.info, "%s is at the limit on thinking.", shared.register.title)
        is_long = isinstance(next_up, BotRequest) and next_up.is_long
        run = self.share_for(shared.register.code, slowed).run if is_long else asyncio.to_thread
        plan, _ = await asyncio.gather(run(partial(decided, next_up)), asyncio.sleep(pause))
        return plan


def _play_anything(table: Table) -> bool:
    """Returns whether any of the bot's legal moves could be made."""
    for move in list(table.legal(table.to_act)) if table.is_bots_turn else ():
        with suppress(Exception):
            table.follow((Step(move),))
            return True
    return False


@contextmanager
def _reported(what: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        log.warning("%s: %s", what, refusal)
