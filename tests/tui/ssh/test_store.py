"""What a server keeps on disk: old folders, bad files and idle tables."""

import os
import shutil
import time
from pathlib import Path

import pytest

from tests.tui.ssh.company import ALL_BUT_WON, CODE, lay_table, serving
from tests.tui.ssh.company import person as named
from tests.tui.ssh.hosting import asyncssh, person

FROZEN = Path(__file__).with_name("frozen")
"""Never changed: every later release must open it."""


@pytest.fixture
def tables(weald_home):
    return weald_home / "server" / "tables"


def let_days_pass(tables, days):
    then = time.time() - days * 24 * 60 * 60
    for path in tables.iterdir():
        os.utime(path, (then, then))


async def test_the_frozen_folder_of_version_1_opens_for_the_same_keys(weald_home):
    shutil.copytree(FROZEN / "server", weald_home / "server", copy_function=shutil.copy)
    keys = asyncssh.read_public_key_list(FROZEN / "keys")
    async with serving() as company:
        lobby = await (await company.visit("dan")).lobby()
        assert "free: Eyrie, Alliance and Vagabond" in lobby
        assert "ann#" not in lobby

        ann, bob = [await company.visit(person(key), (100, 50)) for key in keys]
        assert "move 7 · you are the Marquise" in ann.screen
        assert "Eyrie (bot for bob#baaa)" in await ann.press("p")
        await ann.press("g")
        log = ann.words.rpartition("sat down")[2]
        assert log.index("the keep") < log.index("good luck") < log.index("by agreement")

        assert (bob.table.game.name, bob.profile.settings.theme) == ("sorrow", "light")
        assert "you are the Eyrie" in await bob.join("5wwgayer")


async def test_opening_and_closing_the_frozen_folder_changes_no_table(weald_home, tables):
    shutil.copytree(FROZEN / "server", weald_home / "server", copy_function=shutil.copy)
    before = {it: it.read_bytes() for it in tables.iterdir()}
    async with serving() as company:
        assert [it.register.clock_minutes for it in company.open.values()] == [None, None]
    assert {it: it.read_bytes() for it in tables.iterdir()} == before


async def test_the_frozen_register_of_version_2_keeps_its_clock(tables):
    shutil.copytree(FROZEN / "version-2", tables, copy_function=shutil.copy)
    async with serving() as company:
        register = company.shared.register
        assert (register.clock_minutes, register.seat_of(named("bob"))) == (3 * 24 * 60, "eyrie")
        assert [it.text for it in register.remarks] == ["ann: your go"]
        assert company.shared.table.to_act == "eyrie"


async def test_a_table_with_no_register_is_reported_and_left_alone(tables, caplog):
    lay_table()
    (tables / f"{CODE}.json").unlink()
    async with serving() as company:
        assert company.open == {}
    assert f"The table {CODE} could not be opened" in caplog.text
    assert (tables / f"{CODE}.weald").exists()


async def test_a_seat_that_the_register_has_lost_goes_to_a_bot(tables):
    lay_table()
    path = tables / f"{CODE}.json"
    path.write_text(path.read_text().replace('"eyrie":["bobbobbobbob","bob"],', ""))
    async with serving() as company:
        assert company.open[CODE].table.humans == ["marquise", "alliance", "vagabond"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b"{", b"[", "Expected `object`"),
        (b'{"version":2', b'{"clock":5,"version":3', "version 3, and this Weald reads up to 2"),
        (b'{"version":2', b'{"clock":5,"version":2', "unknown field `clock`"),
        (b'"clock_minutes":null', b'"clock_minutes":0', "clock_minutes"),
        (b'"clock_started":', b'"clock_started":' + b"9" * 9, "clock_started"),
        (b"eyrie", b"otter", "another game"),
        (CODE.encode(), b"../other", "another table"),
        (b"ann", b"\xff", "could not be opened"),
    ],
)
async def test_a_bad_register_is_reported_and_left_alone(tables, caplog, old, new, complaint):
    lay_table()
    path = tables / f"{CODE}.json"
    path.write_bytes(spoilt := path.read_bytes().replace(old, new))
    async with serving() as company:
        assert company.open == {}
    assert complaint in caplog.text
    assert path.read_bytes() == spoilt


async def test_an_abandoned_table_makes_way_and_returns_with_any_of_its_people(tables):
    lay_table()
    async with serving(tables=1) as company:
        (ann,), eve = await company.seated("ann"), await company.visit("eve")
        company.play("ann", "battle 12 eyrie")
        company.shared.say(named("ann"), "your go")
        let_days_pass(tables, 31)
        assert "holds 1 table at most" in await eve.open_table()
        await ann.drop()
        let_days_pass(tables, 29)
        assert "holds 1 table at most" in await eve.press("enter")
        let_days_pass(tables, 31)
        assert "Waiting for players" in await eve.press("enter")
        bob = await company.visit("bob")
        assert "ann's table is waiting for you" in bob.screen
        await bob.join()
        assert "ann: your go" in await bob.press("g")


async def test_a_table_rests_through_a_restart_until_its_code_is_given(tables):
    lay_table()
    let_days_pass(tables, 31)
    async with serving() as company:
        eve = await company.visit("eve")
        assert "No tables yet" in await eve.lobby()
        await eve.write("c", CODE)
        company.prepare_for(named("fay"))
        assert "watching" in await eve.look()


async def test_an_idle_table_that_is_not_saved_stays_open(tables):
    lay_table()
    async with serving() as company:
        company.open[CODE].save._failure = "No space left on device"
        let_days_pass(tables, 31)
        company.prepare_for(named("eve"))
        assert CODE in company.open


async def test_a_finished_table_goes_when_idle_and_the_copies_stay(tables):
    lay_table(ALL_BUT_WON)
    async with serving() as company:
        company.play("ann", "craft anvil")
        let_days_pass(tables, 31)
        assert f"table-{CODE}" in await (await company.visit("bob")).choose("Saved games")
        assert list(tables.iterdir()) == []
