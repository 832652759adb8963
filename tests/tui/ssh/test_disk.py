"""A server's disk: each player's quota, and moves that a failing disk holds back."""

import asyncio
import errno
import re
from contextlib import closing, contextmanager

import pytest

from engine.game import Refusal
from saves.file import load
from saves.format import encode
from saves.limits import MEGABYTE
from tests.saves.tables import branched_table, new_table, play
from tests.tui.ssh.company import ALL_BUT_WON, CODE, fight, lay_table, person, serving
from tests.tui.ssh.hosting import until
from tui.ssh.profile import GuestProfile

ANN = person("ann")
SAVE = encode(branched_table())
KB = 1024
QUOTA = 100 * KB / MEGABYTE


def lay_saves(company, **kilobytes):
    """Blank lines make up the size."""
    library = company.library_of(ANN)
    library.folder.mkdir(parents=True, exist_ok=True)
    for name, size in kilobytes.items():
        (library.folder / f"{name}.weald").write_bytes(SAVE.ljust(size * KB, b"\n"))
    return library


def fail(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


@contextmanager
def disk_full():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("saves.file.append", "saves.disk._drafted"):
            patch.setattr(name, fail)
        yield


def own_game(company):
    """A profile with a game that has been saved."""
    profile = GuestProfile(company, ANN)
    profile.start(new_table())
    play(profile.table)
    return profile, profile.table, profile.save.path


# The quota


async def test_somebody_over_the_quota_is_told_what_to_delete_and_can_open_read_and_delete():
    async with serving(megabytes_each=QUOTA) as company:
        library = lay_saves(company, hoard=150, small=2)
        ann = await company.visit("ann")
        assert "2 games · 152 KB of 100 KB" in await ann.choose("Saved games")
        await ann.press("c")
        assert re.search(r"keeps 100 KB for you. Delete 5\d KB under Saved games", ann.words)
        assert "'hoard', at 150 KB" in ann.words
        assert "move 1" in await ann.press("enter")
        assert "side line" in await ann.press("t")
        await ann.press("escape")
        assert "Log" in await ann.press("g")
        assert "keeps" not in await ann.press("escape", "v")
        await ann.press("escape")
        steps = len(ann.table.log)
        assert "keeps 100 KB" in await ann.press("u")
        assert len(ann.table.log) == steps
        await ann.press("o", "/", *"hoa", "enter", "x", "u")
        assert len(library.games()) == 2
        await ann.press("x", "escape")
        assert "move 0" in await ann.press("u")
        assert load(ann.profile.save.path).table.log == ann.table.log


async def test_a_rescue_needs_room_for_the_whole_save():
    async with serving(megabytes_each=QUOTA) as company:
        library = lay_saves(company, hoard=60)
        with (library.folder / "hoard.weald").open("ab") as file:
            file.write(b"nonsense\n")
        ann = await company.visit("ann")
        assert "keeps 100 KB" in await ann.press("enter", "enter")
        assert len(library.games()) == 1


async def test_the_bin_counts_and_gives_way_oldest_first_only_as_far_as_that_helps():
    async with serving(megabytes_each=QUOTA) as company:
        library, quota = lay_saves(company, old=30, new=30, kept=50), company.quota_of(ANN)
        binned = [library.delete(library.folder / f"{it}.weald") for it in ("old", "new")]
        with pytest.raises(Refusal, match="Delete 10 KB"):
            quota.check_new_save(60 * KB)
        assert [it.exists() for it in binned] == [True, True]
        quota.check_new_save()
        assert [it.exists() for it in binned] == [False, True]


async def test_a_game_under_way_has_a_tenth_more_and_then_stops_with_every_move_saved():
    async with serving(megabytes_each=QUOTA) as company:
        profile, table, path = own_game(company)
        lay_saves(company, hoard=105)
        with closing(profile):
            for deed in (lambda: profile.start(new_table()), lambda: profile.save_as("another")):
                with pytest.raises(Refusal, match="keeps 100 KB"):
                    deed()

            def play_on():
                for _ in range(1000):
                    profile.check_room_for_a_step()
                    (table.redo if table.history.cursor.onward else table.undo)()

            with pytest.raises(Refusal, match="keeps 100 KB"):
                play_on()
        assert 4 * KB < path.stat().st_size < 8 * KB
        assert load(path).table.log == table.log


async def test_the_quota_refuses_a_seat_and_a_watchers_copy_but_never_a_players():
    lay_table(ALL_BUT_WON)
    async with serving(megabytes_each=0) as company:
        with pytest.raises(Refusal, match="keeps 0 KB"):
            company.check_room_to_sit(ANN)
        company.play("ann", "craft anvil")
        assert len(company.library_of(ANN).games()) == 1
        (eve,) = await company.seated("eve")
        assert "keeps 0 KB" in await eve.press("v")


# A failing disk


async def test_a_tables_move_outlives_a_full_disk_that_is_freed_before_the_server_stops(caplog):
    lay_table()
    async with serving() as company:
        with disk_full():
            fight(company)
        log = company.shared.table.log
    assert caplog.text.count(f"The table {CODE} is not saved: No space left on device.") == 1
    assert load(company.store.save_path(CODE), paced=True).table.log == log


async def test_a_table_whose_file_cannot_be_written_closes_into_a_spare_copy(caplog):
    lay_table()
    async with serving() as company:
        company.store.save_path(CODE).write_text("another program's\n")
        fight(company)
        log = company.shared.table.log
    (spare,) = company.store.spares.games()
    assert load(spare.path, paced=True).table.log == log
    assert f"All of it is in {spare.path}" in caplog.text


async def test_a_table_that_can_be_stored_nowhere_says_so_in_the_log(caplog):
    lay_table()
    with disk_full():
        async with serving() as company:
            fight(company)
            company.shared.say(ANN, "oh dear")
    assert "The last moves are lost. Its latest seats and chat are lost" in caplog.text


async def test_a_late_failure_is_shown_and_logged_and_the_next_move_mends_it(monkeypatch, caplog):
    lay_table()
    async with serving() as company:
        (cat,) = await company.seated("cat")
        with monkeypatch.context() as patch:
            patch.setattr(
                "saves.syncer.Syncer.soon", lambda syncer: setattr(syncer, "_is_due", True)
            )
            company.play("ann", "battle 12 eyrie")
            assert "NOT SAVED" not in await cat.look()
        with monkeypatch.context() as patch:
            patch.setattr("saves.syncer.sync", fail)
            await asyncio.to_thread(company.shared.save._syncer.now)
        await until(lambda: "NOT SAVED: The disk did not confirm" in cat.screen)
        assert "is not saved: The disk did not confirm" in caplog.text
        company.play("bob", "skip")
        assert "NOT SAVED" not in await cat.look()


@pytest.mark.parametrize("somebody_connects", [False, True])
async def test_copies_that_a_full_disk_held_back_are_made_later(somebody_connects):
    lay_table(ALL_BUT_WON)
    async with serving() as company:
        with disk_full():
            company.play("ann", "craft anvil")
        assert company.library_of(ANN).games() == []
        if somebody_connects:
            company.prepare_for(person("eve"))
            assert len(company.library_of(ANN).games()) == 1
    assert len(company.library_of(ANN).games()) == 1


async def test_a_guests_move_outlives_a_full_disk_that_is_freed_before_the_server_stops():
    async with serving() as company:
        ann = await company.visit("ann")
        await ann.go(ann.app.start_game, new_table().setup)
        await ann.play("dusk")
        with disk_full():
            assert "NOT SAVED" in await ann.play("sleep")
        table, path = ann.table, ann.profile.save.path
    assert load(path).table.log == table.log


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_game_left_while_the_disk_was_full_is_stored_later(caplog, comes_back):
    async with serving() as company:
        profile, table, path = own_game(company)
        with disk_full():
            play(table)
            profile.close()
        assert f"To ann: {path} lacks some of your game" in caplog.text
        assert load(path).table.log != table.log
        if comes_back:
            assert (await company.visit("ann")).table.log == table.log
    assert load(path).table.log == table.log


async def test_a_guests_spare_copy_is_logged_and_made_even_over_the_quota(caplog):
    async with serving(saves_each=1) as company:
        profile, table, path = own_game(company)
        path.write_text("another program's\n")
        play(table)
        profile.close()
    assert load(spare := path.with_stem(f"{path.stem} unsaved")).table.log == table.log
    assert f"All of it is in {spare}" in caplog.text
