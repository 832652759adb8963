"""People at one `Hall`, each at a `Guest` shell driven by keys, with no network between."""

import asyncio
from contextlib import asynccontextmanager

from tui.ssh.guest import Guest
from tui.ssh.hall import ROOT, Hall
from tui.ssh.store import VERSION, Register, Store

from engine.session.table import Table
from saves.disk import home
from saves.file import write_new
from tests.tui.driving import Player, typed
from tests.tui.root.keyboard import HOT_SEAT, SKIRMISH, position_file
from tui.ssh.access import Person
from tui.ssh.limits import Limits

CODE = "abcd2345"
SEED = 918273645
ALL_BUT_WON = SKIRMISH.replace("score = 9", "score = 29").replace(
    "sawmill = [1, 12]\nworkshop = [5]", "sawmill = [5, 12]\nworkshop = [1]"
)
"""The Marquise wins with `craft anvil`."""
SITTERS = {"marquise": "ann", "eyrie": "bob", "alliance": "cat", "vagabond": "dan"}


def person(name):
    return Person(name * 4, name)


class Visitor(Player):
    def __init__(self, hall, who):
        guest = Guest(hall, person(who) if isinstance(who, str) else who, lambda: None)
        guest.arrive()
        super().__init__(guest)

    def look(self):
        return self.wait(0)

    def write(self, key, text):
        """Answer the question that a key opens."""
        self.look()
        return self.press(key, *typed(text), "enter")

    def move(self, *texts):
        for text in texts:
            if "Enter again" in self.write(":", text):
                self.press("enter")
            assert not self.shell.page.takes_text, self.screen
        return self.screen

    def choose(self, label):
        """From the menu."""
        self.shell.show_menu()
        self.look()
        for _ in range(12):
            if f"▸ {label}" in self.screen:
                return self.press("enter")
            self.press("down")
        raise AssertionError(f"The menu has no {label}.")

    def lobby(self):
        return self.choose("Shared tables")

    def join(self, code=CODE):
        self.lobby()
        return self.write("c", code)

    def open_table(self, *, is_private=False):
        """As the Marquise, with the Eyrie kept for a friend and nobody else."""
        self.lobby()
        out = ["down", *["right"] * 4]
        return self.press("n", "down", *out, *out, "down", "down", *["right"] * is_private, "enter")

    def everything(self):
        """All that the table's pages can show."""
        self.look()
        self.resize(160, 80)
        screens = [self.press(key) for key in (*["tab"] * 5, "p", "g", "escape")]
        self.resize(80, 24)
        return " ".join(" ".join(screens).split())

    def was_rung(self):
        rung, self.shell.bell = self.shell.bell, False
        return rung

    def drop(self):
        self.shell.depart()


@asynccontextmanager
async def serving(**limits):
    """Each use within one test is a restart on the same folder."""
    hall = Hall(home() / "server", Limits(**limits), pause=0)
    hall.reopen()
    try:
        yield hall
    finally:
        for listener in list(hall.listeners.values()):
            listener.__self__.depart()
        await hall.close()


def lay_table(position=SKIRMISH, **bots):
    """Put a game on disk for the next `serving` to open. `SITTERS` have the other seats."""
    players = HOT_SEAT | bots
    table = Table(ROOT.setup({"position": position_file(position)}, players, SEED))
    table.paced = True
    table.advance()
    seats = {seat: person(SITTERS[seat]) for seat in table.humans}
    store = Store(home() / "server")
    store.write(Register(VERSION, "ann's table", CODE, False, seats))
    write_new(store.save_path(CODE), table)


def seated(hall, *names):
    visitors = [Visitor(hall, name) for name in names]
    for visitor in visitors:
        visitor.join()
    for visitor in visitors:
        visitor.look()
        visitor.was_rung()
    return visitors


async def bots_done(hall):
    while tasks := [task for _, task in hall._bots.values() if not task.done()]:
        await asyncio.wait(tasks)
