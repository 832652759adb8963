"""Everything that the players of one server share: the tables, their bots, and who is here."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from engine.bots import HUMAN
from engine.game import Refusal, Seat
from engine.session.options import Choices
from engine.session.register import VERSION, Person, Register
from engine.session.shared import STAND_IN
from engine.session.table import Table
from engine.words import counted
from saves.file import SaveFile
from saves.library import Library
from saves.quota import Quota, size_of
from saves.server_store import Store
from saves.settings import PACES
from saves.stored_table import StoredTable
from saves.unsaved import Unsaved
from tui.registry import PRESENTERS
from tui.ssh.clock import Clock
from tui.ssh.limits import Allowances, Limits
from tui.ssh.table_bots import TableBots
from tui.ssh.thinking import Share, server_pool
from tui.threads import Job, from_thread

log = logging.getLogger("weald")

ROOT = PRESENTERS["root"]
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_NO_TABLE = "No table has that code."


class TableRegistry:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        pause: float = PACES["steady"],
        clock: Clock | None = None,
    ) -> None:
        self.store, self.limits, self._pool = Store(folder), limits, server_pool()
        self.open: dict[str, StoredTable] = {}
        self.listeners: dict[str, Callable[[StoredTable | None], None]] = {}
        """For each person here, by id, what to call when a table or the company changes."""
        self._resting: dict[str, Register] = {}
        """Idle tables, which stay on disk and count towards no limit until they are wanted."""
        self._waking: dict[str, Job[SaveFile]] = {}
        """Resting tables that are being replayed."""
        self.unsaved = Unsaved(limits.connections)
        self._clock, self._bots = clock or Clock(), TableBots(self.share_for, pause)
        self._alarms: dict[StoredTable, Callable[[], None]] = {}
        """For each table that is waiting for some time to come, what cancels its timer."""
        self._thinking = Allowances(limits.thinking_seconds_a_minute, 60, self._clock.steady)
        self._talking = Allowances(limits.chats_a_minute, 60, self._clock.steady)

    def reopen(self) -> None:
        """Bring back the tables on disk. A bad one is reported, left alone and passed over."""
        for code in self.store.codes():
            with _reported(f"The table {code} could not be opened"):
                register = self.store.read(code)
                if self._is_idle(code):
                    self._resting[code] = register
                else:
                    self._open(SaveFile.open(self.store.save_path(code), paced=True), register)

    def close(self) -> None:
        for job in self._waking.values():
            job.abandon()
        self._waking.clear()
        for shared in list(self.open.values()):
            self._hand_out_copies(shared)
            self._close(shared)
        for news in self.unsaved.try_last():
            log.error("%s", news)
        self._pool.close()

    def prepare_for(self, person: Person) -> None:
        self._clear_idle_tables()
        for code, register in list(self._resting.items()):
            if register.seat_of(person):
                self.wake(code)
        for shared in self.open.values():
            self._hand_out_copies(shared)

    def now(self) -> float:
        return self._clock.now()

    def is_present(self, person: Person) -> bool:
        return person.id in self.listeners

    def share_for(self, user: str, on_slowed: Callable[[], None]) -> Share:
        """The allowance goes by a person's id or a table's code, and so outlasts a connection."""
        return Share(self._pool, self._thinking[user], on_slowed)

    def let_speak(self, person: Person) -> None:
        """Raises `Refusal` past the limit on chat, which also outlasts a connection."""
        most = self.limits.chats_a_minute
        if not self._talking[person.id].take(1):
            raise Refusal(f"You can say or ask {counted(most, 'thing')} a minute.")

    def listed_for(self, person: Person) -> list[StoredTable]:
        """Their own tables, those with a seat free, then those to watch."""
        tables = [
            it for it in self.open.values() if it.seat_of(person) or not it.register.is_private
        ]
        return sorted(tables, key=lambda it: (not it.seat_of(person), not it.vacant, it.is_over))

    def known_code(self, typed: str) -> str:
        """Of an open or a resting table. Raises `Refusal`."""
        code = "".join(filter(str.isalnum, typed.lower()))
        if code not in self.open and code not in self._resting:
            raise Refusal(_NO_TABLE)
        return code

    def wake(self, code: str) -> Job[SaveFile] | None:
        """Bring back a table if it is resting. Returns the job to wait for, if there is one."""
        if code in self._resting and code not in self._waking:
            path = self.store.save_path(code)
            job = Job(partial(SaveFile.open, path, paced=True), size_of(path), SaveFile.close)
            self._waking[code] = job
            job.when_done(partial(self._finish_waking, code))
        self._finish_waking(code)
        return self._waking.get(code)

    def find(self, code: str) -> StoredTable:
        """An open table. Raises `Refusal`."""
        self._finish_waking(code)
        if shared := self.open.get(code):
            return shared
        raise Refusal(_NO_TABLE)

    def create(
        self,
        host: Person,
        own: Seat,
        players: Mapping[Seat, str],
        choices: Choices,
        *,
        is_private: bool,
        clock_minutes: int | None = None,
    ) -> StoredTable:
        """Raises `Refusal`. The seed is too long to be guessed from the cards that it deals."""
        self.check_room_to_sit(host)
        table = Table(ROOT.setup(choices, players, secrets.randbits(64)))
        table.paced = True
        table.advance()
        self._make_room()
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        seats = {seat: host if seat == own else None for seat in table.humans}
        register = Register(
            VERSION,
            f"{host.name}'s table",
            code,
            is_private,
            seats,
            [],
            clock_minutes,
            int(self.now()),
        )
        try:
            self.store.write(register)
            return self._admit(SaveFile.create(self.store.save_path(code), table), register)
        except (OSError, Refusal) as problem:
            log.warning("A table could not be stored: %s", problem)
            self.store.delete(code)
            raise Refusal("The server could not store a new table.") from None

    def library_of(self, person: Person) -> Library:
        return Library(self.store.home_of(person))

    def quota_of(self, person: Person) -> Quota:
        return Quota(self.library_of(person), self.limits.saves_each, self.limits.megabytes_each)

    def check_room_to_sit(self, person: Person) -> None:
        """A seat needs room for a save, as the copy that it ends in is never refused."""
        most = self.limits.tables_each
        if sum(bool(it.seat_of(person)) and not it.is_over for it in self.open.values()) >= most:
            raise Refusal(f"You can sit at {counted(most, 'table')} at once. Leave one first.")
        self.quota_of(person).check_new_save()

    def _hand_out_copies(self, shared: StoredTable) -> None:
        """One that a full disk holds back stays owed."""
        if shared.is_over and shared.copies_owed is None:
            shared.copies_owed = shared.people
        owed = shared.copies_owed or []
        for person in owed.copy():
            with _reported(f"{person.name} has no copy of {shared.register.title} yet"):
                shared.write_copy(self.library_of(person), person)
                owed.remove(person)

    def changed(self, shared: StoredTable | None) -> None:
        if shared is not None and shared.is_closed:
            return
        if shared is not None and shared.people:
            self._hand_out_copies(shared)
            self._log_failure(shared)
            self._bots.mind(shared)
            self._set_alarm(shared, shared.next_alarm)
        elif shared is not None:
            self._remove(shared)
        self._tell(shared)

    def _log_failure(self, shared: StoredTable) -> None:
        if (failure := shared.failure) != shared.logged_failure:
            shared.logged_failure = failure
            state = f"is not saved: {failure}" if failure else "is saved again"
            log.warning("The table %s %s.", shared.register.code, state)

    def _set_alarm(self, shared: StoredTable, when: float | None) -> None:
        if cancel := self._alarms.pop(shared, None):
            cancel()
        if when is not None:
            self._alarms[shared] = self._clock.call_at(when, shared.check_time)

    def _tell(self, shared: StoredTable | None) -> None:
        for listener in list(self.listeners.values()):
            try:
                listener(shared)
            except Exception:
                log.exception("A player could not be told of a change.")

    def _open(self, save: SaveFile, register: Register) -> StoredTable:
        """Raises `Refusal`."""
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
        loop = asyncio.get_running_loop()
        save.on_late_failure = partial(from_thread, loop, partial(self.changed, shared))
        self.changed(shared)
        return shared

    def _finish_waking(self, code: str) -> None:
        if (job := self._waking.get(code)) and job.is_done:
            del self._waking[code]
            register = self._resting.pop(code)
            with _reported(f"The table {code} could not be opened"):
                self._open(job.result(), register).store_register()  # its idle days start again

    def _is_idle(self, code: str) -> bool:
        return self.store.idle_days(code, self.now()) >= self.limits.idle_days

    def _clear_idle_tables(self) -> None:
        for code, shared in list(self.open.items()):
            if (
                shared.failure
                or shared.copies_owed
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
            tables = self.open.values()
            finished = next((it for it in tables if it.is_over and not it.copies_owed), None)
            if finished is None:
                raise Refusal(f"This server holds {counted(self.limits.tables, 'table')} at most.")
            self._remove(finished)
            self._tell(finished)

    def _close(self, shared: StoredTable) -> None:
        self._forget(shared)
        if trouble := shared.close():
            log.error("The table %s closed unsaved. %s", shared.register.code, trouble)

    def _remove(self, shared: StoredTable) -> None:
        self._forget(shared)
        shared.discard()

    def _forget(self, shared: StoredTable) -> None:
        self.open.pop(shared.register.code, None)
        self._bots.stop(shared)
        self._set_alarm(shared, None)


@contextmanager
def _reported(what: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        log.warning("%s: %s", what, refusal)
