"""The app of one connected player: their own games, and the way to the shared tables."""

import logging
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events

from engine.game import Refusal
from saves.quota import size_of
from saves.stored_table import StoredTable
from tui.app import Think, WealdApp
from tui.screens.menu import Item, MenuScreen
from tui.screens.reference import ReferenceScreen
from tui.ssh.lobby import LobbyScreen
from tui.ssh.profile import OWN_GAME, GuestProfile
from tui.ssh.seat import SeatScreen
from tui.terminal.look import Look
from tui.terminal.typeahead import Typed

log = logging.getLogger("weald")

_OVER = "has finished its game"


class GuestApp(WealdApp):
    has_mouse_by_default: ClassVar[bool] = False
    profile: GuestProfile

    def __init__(self, profile: GuestProfile, look: Look, think: Think) -> None:
        super().__init__(profile, look, think)
        self.tables, self.person = profile.registry, profile.person
        self._calls: dict[StoredTable, object] = {}
        """For each table that wants this player, what the bell was last rung for."""
        self._unheard: set[StoredTable | None] = set()
        self._has_departed = False
        self._outdated: set[Typed] = set()
        self.is_key_outdated = False
        """Whether the key being handled was pressed before the table's latest change was drawn."""

    def open_first_screen(self) -> None:
        """Go back to where the last connection was cut, or to the menu."""
        if self._has_departed:
            return
        tables, place = self.tables, self.profile.whereabouts()
        tables.prepare_for(self.person)
        self.profile.arrive()
        if place == OWN_GAME and (latest := self.profile.library.latest()):
            self.resume(latest, self._arrive, lambda _: self._arrive())
        else:
            self.once_awake(place, partial(self._arrive, place))

    def _arrive(self, code: str = "") -> None:
        """At the table with this code, or else in their open game, or else at the menu."""
        tables = self.tables
        try:
            self.enter(tables.find(code))
        except Refusal:
            super().open_first_screen()
        self._calls = {it: _OVER for it in tables.open.values() if it.is_over}
        tables.listeners[self.person.id] = self._hear
        for table in tables.open.values():
            self._hear(table)
        tables.changed(None)

    def depart(self) -> None:
        """Let go of the game and the seat at once, so that a new connection can have them."""
        self._has_departed = True
        self.typeahead.close()
        self.opening.close()
        self.profile.close()
        if self.tables.listeners.get(self.person.id) == self._hear:
            del self.tables.listeners[self.person.id]
            self.tables.changed(None)

    def on_unmount(self) -> None:
        self.depart()

    def on_weald_app_save_failed(self) -> None:
        if (save := self.profile.save) and save.failure:
            log.warning("%s is not saved: %s.", save.path, save.failure)

    # Keys

    def outdate_keys(self) -> None:
        """Those that have come so far were meant for what the screen showed before."""
        self._outdated, self.is_key_outdated = set(self.typeahead.waiting), True

    async def _deliver(self, event: Typed) -> None:
        self.is_key_outdated = event in self._outdated
        await super()._deliver(event)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown) and not event.is_forwarded:
            self.is_key_outdated = False
        await super().on_event(event)

    # The ways between screens

    def show_menu(self) -> None:
        self.profile.close()
        self.profile.note_whereabouts("")
        self.show_only(
            MenuScreen([Item("Shared tables", "Play Root with others here", self.show_lobby)])
        )

    def show_lobby(self, came_from: StoredTable | None = None) -> None:
        self.profile.close()
        self.profile.note_whereabouts("")
        self.show_only(LobbyScreen(came_from))

    def enter(self, table: StoredTable) -> None:
        self.profile.close()
        self.profile.note_whereabouts(table.register.code)
        table.come_back(self.person)
        self.show_only(SeatScreen(table))

    def open_copy(self, table: StoredTable, opening_action: str) -> None:
        """The player's own copy of a finished table, which is made if they have none."""
        if not (path := table.copy_path(self.profile.library)).exists():
            self.profile.check_room_for_a_save(size_of(table.save.path))
            table.write_copy(self.profile.library, self.person)
        self.open_save(path, opening_action)

    def once_awake(self, code: str, then: Callable[[], None]) -> None:
        """At once, unless the table is resting and large."""
        if job := self.tables.wake(code):
            self.opening.wait_for(job, then, is_own=False)
        else:
            then()

    # News from the tables

    def _hear(self, table: StoredTable | None) -> None:
        """Called from another player's connection, so it only takes note."""
        seat = self._seat_screen()
        is_shown = table is None or (seat and seat.shared is table)
        is_mine = table and (table.seat_of(self.person) or table in self._calls)
        if is_shown or is_mine or any(isinstance(it, LobbyScreen) for it in self.screen_stack):
            if not self._unheard:
                self.call_later(self._catch_up)
            self._unheard.add(table)

    def _catch_up(self) -> None:
        tables, self._unheard = self._unheard, set()
        if self._has_departed:
            return
        seat = self._seat_screen()
        if seat and seat.shared.is_closed:
            self.show_lobby()
            self.tell(f"{seat.shared.register.title} has closed.")
        for screen in self.screen_stack:
            if isinstance(screen, SeatScreen | LobbyScreen | ReferenceScreen) and screen.is_mounted:
                screen.catch_up()
        for table in filter(None, tables):
            self._call_to(table, is_here=bool(seat and seat.shared is table))

    def _seat_screen(self) -> SeatScreen | None:
        return next((it for it in self.screen_stack if isinstance(it, SeatScreen)), None)

    def _call_to(self, table: StoredTable, *, is_here: bool) -> None:
        """Ring once for each run of decisions, each question, a clock run out, and the end."""
        if (news := self._news_of(table)) is None:
            self._calls.pop(table, None)
            return
        call = table.proposal if table.is_asking(self.person) else news
        if self._calls.get(table) != call:
            self._calls[table] = call
            self.bell()
            if not is_here:
                self.tell(f"{table.register.title} {news}, under Shared tables.")

    def _news_of(self, table: StoredTable) -> str | None:
        if table.is_closed or (seat := table.seat_of(self.person)) is None:
            return None
        if table.is_over:
            return _OVER
        if table.is_waiting_for(self.person):
            return "has waited too long for you" if table.overdue == seat else "is waiting for you"
        if table.has_stand_in(self.person):
            return "has a bot in your seat"
        return "has a player who is out of time" if table.overdue else None
