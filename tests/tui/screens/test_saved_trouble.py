"""Damaged saves, busy saves and failing disks, as a player meets them."""

import asyncio
import errno
import resource
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from saves import syncer
from saves.file import SaveFile, load
from saves.format import encode
from tests.saves.tables import branched_table
from tests.tui.driving import at_app
from tests.tui.screens.looking import lit, paste, said
from tests.tui.solo_games import WINS
from tui.profile import Profile

SAVE = encode(branched_table())
DAMAGED = SAVE.replace(b'"node":4,', b'"node":4,,')


@pytest.fixture
def path(weald_home):
    (weald_home / "saves").mkdir()
    (path := weald_home / "saves" / "game.weald").write_bytes(SAVE)
    return path


@contextmanager
def disk_full_at(size):
    """The system cuts a write short at this size, as a full disk does."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def is_stored(player):
    return load(player.profile.save.path).table.log == player.table.log


@pytest.mark.parametrize("keys", [["enter"], ["o", "enter"]], ids=["continue", "list"])
async def test_a_damaged_save_names_its_line_and_is_rescued_as_a_new_game(path, keys):
    path.write_bytes(DAMAGED)
    async with at_app() as player:
        assert "Line 5 is damaged" in await player.press(*keys)
        await player.press("backspace")
        assert list(path.parent.iterdir()) == [path]
        assert "1 left out. It is saved as 'game rescued'" in await player.press("enter", "enter")
        assert player.table.history.state == branched_table().history.state
        assert is_stored(player)
    assert path.read_bytes() == DAMAGED


async def test_opening_a_damaged_file_by_its_path_makes_the_offer_over_the_menu(path):
    path.write_bytes(DAMAGED)
    async with at_app(file=path) as player:
        assert "'game' is damaged" in player.screen
        assert "Saved games" in await player.press("backspace")
        await player.press("enter")
        assert "saved as 'game rescued'" in await player.click("Rescue it")


async def test_a_second_opener_is_told_and_plays_on_in_a_copy(path):
    with closing(SaveFile.open(path)) as first:
        async with at_app() as second:
            assert "open in another Weald" in await second.press("enter")
            assert "saved as 'game (2)'" in await second.press("enter")
            assert second.table.log == first.table.log
            await second.press("u")
            assert is_stored(second)
    assert path.read_bytes() == SAVE


async def test_a_full_disk_is_told_at_once_and_saving_catches_up_when_there_is_room():
    async with at_app("maiden") as player:
        await player.play("dusk", "sleep")
        path = player.profile.save.path
        before = path.read_bytes()
        with disk_full_at(len(before) + 9):
            screens = [await player.play("dusk"), await player.play("sleep")]
        assert all("File too large" in screen for screen in screens)
        assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
        assert "File too large" not in await player.play("dusk")
        assert is_stored(player)


@pytest.mark.parametrize("place", ["clé", "clé/my game", '"clé/my game.weald" '])
async def test_with_no_home_a_game_starts_and_is_saved_at_a_path(weald_home, tmp_path, place):
    weald_home.rmdir()
    weald_home.write_text("a file in the folder's way")
    (tmp_path / "clé").mkdir()
    async with at_app("maiden") as player:
        assert "s saves elsewhere" in await player.play("dusk")
        await player.press("s")
        await paste(player, place.replace("clé", str(tmp_path / "clé")))
        await player.press("enter")
        assert "s saves elsewhere" not in await player.play("sleep")
        assert list((tmp_path / "clé").glob("*.weald")) == [player.profile.save.path]
        assert is_stored(player)


async def test_a_game_begun_on_a_full_disk_never_takes_the_file_of_a_later_one():
    async with at_app("maiden") as player:
        with disk_full_at(0):
            await player.play("dusk")
        assert player.profile.library.games() == []
        (path := player.profile.save.path).write_bytes(SAVE)
        assert "exists already" in await player.play("sleep")
        await player.answer("s", "mine")
        assert is_stored(player)
    assert path.read_bytes() == SAVE


async def test_saving_under_the_same_name_does_not_claim_what_failed(path):
    async with at_app() as player:
        await player.press("enter")
        shutil.rmtree(path.parent)
        assert "No such file" in await player.press("u")
        assert "Saved as" not in await player.press("s", *"game", "enter")
        assert "Saved as" in await player.press("2", "enter")
        assert is_stored(player)


async def test_unsaved_moves_are_not_left_for_another_game_without_a_warning(path):
    async with at_app("maiden") as player:
        await player.play("dusk")
        with disk_full_at(0):
            await player.play("sleep")
            assert "not saved" in await player.press("o", "end", "enter")
            assert player.profile.save.path != path
            assert "The last moves are lost" in " ".join((await player.press("enter")).split())
        assert player.profile.save.path == path


async def test_a_player_who_may_not_name_files_cannot_save_at_a_path(tmp_path, monkeypatch):
    monkeypatch.setattr(Profile, "reads_files", False)
    async with at_app("maiden") as player:
        assert "path" not in await player.press("s")
        await paste(player, str(tmp_path))
        assert "A name " in await player.press("enter")
    assert list(tmp_path.iterdir()) == []


async def test_a_damaged_save_says_so_and_leaves_the_open_game(weald_home):
    async with at_app("maiden") as player:
        before, saved = await player.play("dusk"), player.profile.save.path
        (weald_home / "saves" / "broken.weald").write_text("not a save\n")
        await player.press("o")
        if "broken" not in lit(player)[0]:
            await player.press("down")
        await player.press("enter")
        assert "broken.weald: " in said(player)
        assert await player.press("backspace") == before
        assert player.profile.save.path == saved


def fill_the_disk(patch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(Path, "open", refuse)


async def test_a_failing_save_is_shown_until_it_catches_up(monkeypatch):
    async with at_app("maiden") as player:
        await player.play(WINS["maiden"][0])
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await player.play("dusk")
            assert "NOT SAVED: No space left on device" in await player.press("down")
        assert "NOT SAVED" not in await player.play("sleep")
        assert load(player.profile.save.path).table.history.state == player.table.history.state


@pytest.mark.parametrize("key", ["q", "m"])
async def test_leaving_unsaved_moves_behind_takes_two_presses(monkeypatch, key):
    async with at_app("maiden") as player:
        fill_the_disk(monkeypatch)
        await player.play("dusk")
        assert "not saved" in await player.press(key)
        assert player.profile.save
        assert player.app.return_code is None
        await player.press(key)
        assert player.app.return_code == 0 if key == "q" else player.profile.save is None


async def test_a_sync_that_fails_is_told_without_waiting_for_a_key(path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(syncer, "sync", fail)
    async with at_app(file=path) as player:
        await player.press("u")
        async with asyncio.timeout(20):
            while "did not confirm" not in await player.look():
                await asyncio.sleep(0.05)
        assert "NOT SAVED" in player.screen
        assert "NOT SAVED" not in await player.press("r")


async def test_a_note_is_typed_and_shown_with_its_spaces_and_joiners(path):
    note = "森\u3000木\xa0👩\u200d🌾"
    async with at_app(file=path) as player:
        await player.press("t", "n")
        await paste(player, note)
        assert "👩\u200d🌾" in await player.press("enter")
    assert note in [it.note for it in load(path).table.history.nodes]
