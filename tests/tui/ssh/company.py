"""People at one `TableRegistry`, each at a `GuestApp` driven by keys, with no network between."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager

from textual import events

from engine.session.register import VERSION, Person, Register
from engine.session.table import Table
from saves.disk import home
from saves.file import write_new
from saves.server_store import Store
from tests.tui.driving import USUAL, Player, running, think_here
from tests.tui.root.keyboard import HOT_SEAT, SKIRMISH, position_file
from tui.screens.ask import AskDialog
from tui.ssh.app import GuestApp
from tui.ssh.clock import Clock
from tui.ssh.limits import Limits
from tui.ssh.profile import GuestProfile
from tui.ssh.table_registry import ROOT, TableRegistry
from tui.terminal.look import Look

CODE = "abcd2345"
SEED = 918273645
ALL_BUT_WON = SKIRMISH.replace("score = 9", "score = 29").replace(
    "sawmill = [1, 12]\nworkshop = [5]", "sawmill = [5, 12]\nworkshop = [1]"
)
"""The Marquise wins with `craft anvil`."""
SITTERS = {"marquise": "ann", "eyrie": "bob", "alliance": "cat", "vagabond": "dan"}
TWO_BOTS = {"alliance": "easy", "vagabond": "easy"}


def person(who):
    return Person(who * 4, who) if isinstance(who, str) else who


class StillClock(Clock):
    """It moves only when it is told to."""

    def __init__(self, minutes_ahead=0):
        self._now, self.alarms = time.time() + minutes_ahead * 60, {}

    def now(self):
        return self._now

    steady = now

    def call_at(self, when, deed):
        self.alarms[key := object()] = when, deed
        return lambda: self.alarms.pop(key, None)

    def let_pass(self, minutes):
        self._now += minutes * 60
        while due := [key for key, (when, _) in self.alarms.items() if when <= self._now]:
            self.alarms.pop(due[0])[1]()


class VisitorApp(GuestApp):
    def __init__(self, profile):
        super().__init__(profile, Look(), think_here)
        self.has_rung = False
        # As over SSH: apps end in any order, so none may swap the process's streams.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr

    def bell(self):
        self.has_rung = True


class Visitor(Player):
    def __init__(self, pilot):
        super().__init__(pilot)
        self.is_dropped = asyncio.Event()

    async def look(self):
        with self.app._context():
            return await super().look()

    async def write(self, key, text):
        """Answer the question that a key opens. A paste is quicker than a key for each letter."""
        await self.press(key)
        assert isinstance(self.app.screen, AskDialog), self.screen
        with self.app._context():
            self.app.typeahead.add(events.Paste(text))
        return await self.press("enter")

    async def move(self, *texts):
        for text in texts:
            if "Enter again" in await self.write(":", text):
                await self.press("enter")
            assert not isinstance(self.app.screen, AskDialog), self.screen
        return self.screen

    async def go(self, way, *arguments):
        """Call one of the app's ways between screens."""
        self.app.call_later(way, *arguments)
        return await self.look()

    async def from_menu(self, label):
        await self.go(self.app.show_menu)
        return await self.choose(label)

    async def lobby(self):
        return await self.go(self.app.show_lobby)

    async def join(self, code=CODE):
        await self.lobby()
        return await self.write("c", code)

    async def open_table(self, *, is_private=False):
        """As the Marquise, with the Eyrie kept for a friend and nobody else."""
        await self.lobby()
        by_invitation = ["up", "up", "up", "right"] * is_private
        return await self.press("n", "right", "right", *by_invitation, "enter")

    async def everything(self):
        """All that the table's screens can show."""
        screens = [await self.press("p"), await self.press("tab")]
        for _ in range(len(self.board.reference_pages()) - 1):
            screens.append(await self.press("tab"))
        screens += [await self.press(key) for key in ("enter", "g", "escape")]
        return " ".join(" ".join(screens).split())

    async def was_rung(self):
        await self.look()
        has_rung, self.app.has_rung = self.app.has_rung, False
        return has_rung

    async def drop(self):
        """Raises whatever the app died of."""
        if not self.task.done():
            await self.look()
        self.is_dropped.set()
        await self.task


class Company(TableRegistry):
    def __init__(self, limits, clock):
        super().__init__(home() / "server", limits, pause=0, clock=clock)
        self.visitors, self.clock = [], clock

    @property
    def shared(self):
        """The table that `lay_table` laid."""
        return self.open[CODE]

    @property
    def cursor(self):
        return self.shared.table.history.cursor

    async def visit(self, who, size=USUAL):
        """A `Visitor` who has just connected. Each app has a task of its own, as over SSH."""
        arrived = asyncio.get_running_loop().create_future()

        async def stay():
            async with running(VisitorApp(GuestProfile(self, person(who))), size) as player:
                arrived.set_result(visitor := Visitor(player.pilot))
                await visitor.is_dropped.wait()

        task = asyncio.create_task(stay())
        await asyncio.wait([task, arrived], return_when=asyncio.FIRST_COMPLETED)
        visitor = arrived.result() if arrived.done() else task.result()
        visitor.task = task
        self.visitors.append(visitor)
        return visitor

    async def seated(self, *names, size=USUAL):
        """Visitors at the laid table. Those with no seat there are watching it."""
        for name in names:
            GuestProfile(self, person(name)).note_whereabouts(CODE)
        visitors = [await self.visit(name, size) for name in names]
        for visitor in visitors:
            await visitor.was_rung()
        return visitors

    def attend(self, *names):
        """Count these people as connected, with no app."""
        self.listeners.update({person(name).id: lambda table: None for name in names})

    def play(self, name, *texts):
        """Moves by somebody who needs no screen."""
        for text in texts:
            self.shared.play(person(name), ROOT.game.parse(text))

    async def bots_done(self):
        while tasks := [task for _, task in self._bots.running.values() if not task.done()]:
            await asyncio.wait(tasks)


@asynccontextmanager
async def serving(minutes_later=0, **limits):
    """Each use within one test is a restart on the same folder."""
    company = Company(Limits(**limits), StillClock(minutes_later))
    company.reopen()
    try:
        yield company
    finally:
        try:
            await asyncio.gather(*(visitor.drop() for visitor in company.visitors))
        finally:
            company.close()


def table_at(position=SKIRMISH, clock=None, **bots):
    """A game and its register. `SITTERS` have the seats that bots do not."""
    table = Table(ROOT.setup({"position": position_file(position)}, HOT_SEAT | bots, SEED))
    table.paced = True
    table.advance()
    seats = {seat: person(SITTERS[seat]) for seat in table.humans}
    return table, Register(VERSION, "ann's table", CODE, False, seats, [], clock, int(time.time()))


def lay_table(position=SKIRMISH, clock=None, **bots):
    """Put a game on disk for the next `serving` to open."""
    table, register = table_at(position, clock, **bots)
    store = Store(home() / "server")
    store.write(register)
    write_new(store.save_path(CODE), table)


def fight(company):
    """Two people act, so that only agreement can take it back."""
    company.play("ann", "battle 12 eyrie")
    company.play("bob", "ambush ambush_bird")


def remarks(company):
    return " ".join(it.text for it in company.shared.register.remarks)
