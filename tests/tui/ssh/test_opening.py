"""Large saves are replayed beside the event loop, whichever way they are opened."""

import asyncio
import gc
import threading

import pytest

from engine.session.table import Table
from saves.file import SaveFile, load
from saves.format import collector_paused, encode
from tests.saves.tables import branched_table
from tests.tui.driving import key_event
from tests.tui.ssh.company import ALL_BUT_WON, CODE, lay_table, person, serving
from tests.tui.ssh.hosting import until
from tui.ssh.profile import OWN_GAME, GuestProfile

ANN = person("ann")
SAVE = encode(branched_table())
A_MONTH = 31 * 24 * 60


class Replays:
    """Notes where lines are replayed, and can hold up those in other threads."""

    def __init__(self):
        self.may_go, self.have_begun = threading.Event(), False
        self.may_go.set()
        self.on_the_loop = 0

    def note(self):
        if threading.current_thread() is threading.main_thread():
            self.on_the_loop += 1
        else:
            self.have_begun = True
            assert self.may_go.wait(30)


@pytest.fixture
def replays(monkeypatch):
    """Every save counts as large."""
    replays, restore = Replays(), Table.restore

    def noted(table, entry, **options):
        replays.note()
        restore(table, entry, **options)

    monkeypatch.setattr("tui.threads.SMALL_BYTES", 0)
    monkeypatch.setattr("tui.opening.QUIET_SECONDS", 0)
    monkeypatch.setattr(Table, "restore", noted)
    yield replays
    replays.may_go.set()


def lay_save(company, data=SAVE):
    (folder := company.library_of(ANN).folder).mkdir(parents=True)
    (path := folder / "large.weald").write_bytes(data)
    return path


async def test_others_play_on_while_it_says_opening_and_keys_wait_for_the_game(replays):
    async with serving() as company:
        lay_save(company)
        ann, bob = await company.visit("ann"), await company.visit("bob")
        replays.may_go.clear()
        with ann.app._context():
            for key in ("enter", "u"):
                ann.app.typeahead.add(key_event(key))
        await until(lambda: "Opening…" in ann.screen)
        assert "No tables yet" in await bob.choose("Shared tables")
        assert ann.table is None
        replays.may_go.set()
        assert "move 0" in await ann.look()
        assert "Opening" not in ann.screen


async def test_no_way_into_a_game_of_ones_own_replays_on_the_loop(replays):
    async with serving() as company:
        lay_save(company, SAVE.replace(b'"node":4,', b'"node":4,,'))
        ann = await company.visit("ann")
        assert "is damaged" in await ann.press("enter")
        assert "Rescued" in await ann.press("enter")
        assert "new saved game" in await ann.press("t", "s")
        await ann.drop()
        ann = await company.visit("ann")
        assert ann.table
        ann.app.think = asyncio.to_thread  # the list is read in another process
        await ann.press("m", "o", "/", *"rescued", "enter", "enter")
        assert ann.profile.save.path.stem == "large rescued"
        assert (replays.have_begun, replays.on_the_loop) == (True, 0)


async def test_a_connection_that_drops_while_opening_leaves_the_game_to_the_next(replays):
    async with serving() as company:
        path = lay_save(company)
        ann = await company.visit("ann")
        replays.may_go.clear()
        ann.app.call_later(ann.app.open_save, path)
        await until(lambda: replays.have_begun)
        ann.app.depart()
        GuestProfile(company, ANN).note_whereabouts(OWN_GAME)
        again = asyncio.create_task(company.visit("ann"))
        await asyncio.sleep(0)
        replays.may_go.set()
        assert (await again).profile.save.path == path
        assert ann.table is None


async def test_a_save_that_will_not_open_leaves_a_returning_player_at_the_menu(replays):
    async with serving() as company:
        lay_save(company, b"spoilt")
        GuestProfile(company, ANN).note_whereabouts(OWN_GAME)
        ann = await company.visit("ann")
        assert "not a Weald save" in await ann.press("enter")


@pytest.mark.parametrize("name", ["ann", "eve"], ids=["returning", "by code"])
async def test_a_resting_table_wakes_beside_the_loop(replays, name):
    lay_table()
    async with serving(minutes_later=A_MONTH) as company:
        company._clock = type(company.clock)()  # files are dated by the real clock
        assert company.open == {}
        GuestProfile(company, ANN).note_whereabouts(CODE)
        visitor = await company.visit(name)
        shown = visitor.screen if name == "ann" else await visitor.join()
        assert ("YOUR DECISION" if name == "ann" else "watching") in shown
        assert (replays.have_begun, replays.on_the_loop) == (True, 0)


async def test_a_server_that_stops_while_a_table_wakes_lets_go_of_it(replays):
    lay_table()
    async with serving(minutes_later=A_MONTH) as company:
        replays.may_go.clear()
        job = company.wake(CODE)
        await until(lambda: replays.have_begun)
    job.when_done((done := asyncio.Event()).set)
    replays.may_go.set()
    await done.wait()
    SaveFile.open(company.store.save_path(CODE)).close()
    assert company.open == {}


async def test_a_finished_tables_copies_are_made_and_opened_with_no_replay_on_the_loop(replays):
    lay_table(ALL_BUT_WON)
    async with serving() as company:
        (eve,), replays.on_the_loop = await company.seated("eve"), 0
        company.play("ann", "craft anvil")
        await eve.look()
        await eve.press("t")
        assert (eve.table.outcome, replays.on_the_loop) == (company.shared.table.outcome, 0)
        copy = load(company.shared.copy_path(company.library_of(ANN))).table
        assert (copy.kept.seat, copy.log[1:]) == ("marquise", company.shared.table.log)


async def test_only_the_main_thread_pauses_the_collector():
    is_on = collector_paused()(gc.isenabled)
    assert (is_on(), await asyncio.to_thread(is_on), gc.isenabled()) == (False, True, True)
