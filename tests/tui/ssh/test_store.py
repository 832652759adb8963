"""What a server keeps on disk: old folders, bad files and idle tables."""

import os
import shutil
import time
from pathlib import Path

import pytest

from tests.tui.ssh.company import ALL_BUT_WON, CODE, Visitor, lay_table, seated, serving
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
    async with serving() as hall:
        lobby = Visitor(hall, "dan").lobby()
        assert "free: Eyrie, Alliance and Vagabond" in lobby
        assert "ann#" not in lobby

        ann, bob = (Visitor(hall, person(key)) for key in keys)
        assert "move 7 · you are the Marquise" in ann.screen
        shown = ann.everything()
        assert "Eyrie (bot for bob#baaa)" in shown
        log = shown.rpartition("sat down")[2]
        assert log.index("the keep") < log.index("good luck") < log.index("by agreement")

        assert (bob.table.game.name, bob.shell.settings.theme) == ("sorrow", "light")
        assert "you are the Eyrie" in bob.join("5wwgayer")


async def test_a_seat_that_the_register_has_lost_goes_to_a_bot(tables):
    lay_table()
    path = tables / f"{CODE}.json"
    path.write_text(path.read_text().replace('"eyrie":["bobbobbobbob","bob"],', ""))
    async with serving() as hall:
        assert hall.rooms[CODE].table.humans == ["marquise", "alliance", "vagabond"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b"{", b"[", "Expected `object`"),
        (b'{"version":1', b'{"clock":5,"version":2', "version 2, and this Weald reads 1"),
        (b'{"version":1', b'{"clock":5,"version":1', "unknown field `clock`"),
        (b"eyrie", b"otter", "another game"),
        (CODE.encode(), b"../other", "another table"),
        (b"ann", b"\xff", "could not be opened"),
    ],
)
async def test_a_bad_register_is_reported_and_left_alone(tables, caplog, old, new, complaint):
    lay_table()
    path = tables / f"{CODE}.json"
    path.write_bytes(spoilt := path.read_bytes().replace(old, new))
    async with serving() as hall:
        assert hall.rooms == {}
    assert complaint in caplog.text
    assert path.read_bytes() == spoilt


async def test_an_abandoned_table_makes_way_and_returns_with_any_of_its_people(tables):
    lay_table()
    async with serving(tables=1) as hall:
        (ann,), eve = seated(hall, "ann"), Visitor(hall, "eve")
        ann.move("battle 12 eyrie")
        ann.write("c", "your go")
        let_days_pass(tables, 31)
        assert "holds 1 table at most" in eve.open_table()
        ann.drop()
        let_days_pass(tables, 29)
        assert "holds 1 table at most" in eve.open_table()
        let_days_pass(tables, 31)
        assert "Waiting for players" in eve.open_table()
        bob = Visitor(hall, "bob")
        assert "ann's table is waiting for you" in bob.screen
        bob.join()
        assert "ann: your go" in bob.press("g")


async def test_a_table_rests_through_a_restart_until_its_code_is_given(tables):
    lay_table()
    let_days_pass(tables, 31)
    async with serving() as hall:
        eve = Visitor(hall, "eve")
        assert "No tables yet" in eve.lobby()
        eve.join()
        Visitor(hall, "fay")
        assert "watching" in eve.look()


async def test_an_idle_table_that_is_not_saved_stays_open(tables):
    lay_table()
    async with serving() as hall:
        hall.rooms[CODE].save.failure = "No space left on device"
        let_days_pass(tables, 31)
        assert "ann's table" in Visitor(hall, "eve").lobby()


async def test_a_finished_table_goes_when_idle_and_the_copies_stay(tables):
    lay_table(ALL_BUT_WON)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.move("craft anvil")
        ann.drop()
        let_days_pass(tables, 31)
        assert f"table-{CODE}" in Visitor(hall, "bob").choose("Saved games")
        assert list(tables.iterdir()) == []
