"""The list of saved games."""

import asyncio
import os

import pytest
from tui.pages import saved

from saves.file import SaveFile, load
from saves.format import encode
from saves.library import BIN_SIZE
from tests.saves.tables import branched_table
from tests.tui.driving import at_app, at_shell, typed
from tui.keys import Key

SAVE = encode(branched_table())


@pytest.fixture
def folder(weald_home):
    (folder := weald_home / "saves").mkdir()
    (folder / "Forêt.weald").write_bytes(SAVE)
    return folder


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_thousand_files_are_listed_and_no_key_replays_one(folder, monkeypatch):
    for n in range(1000):
        (folder / f"{n}.weald").write_bytes([SAVE, SAVE[:200] + b"\n", b"", b"\xff" * 9][n % 4])
    read = []
    monkeypatch.setattr(saved, "load", lambda path, **how: read.append(path) or load(path, **how))
    with at_shell() as player:
        player.waits = False
        assert "1001 games" in player.press("o", "down", "pagedown", "end", "home")
        assert read == []
        player.wait()
        assert read == [player.shell.library.games()[0].path]


def test_each_odd_file_is_explained_and_breaks_nothing(folder):
    (folder / "folder.weald").mkdir()
    (folder / "loop.weald").symlink_to("loop.weald")
    os.mkfifo(folder / "pipe.weald")
    (folder / "\x1b[2J\n.weald").write_bytes(b"")
    (folder / "LOUD.WEALD").write_bytes(SAVE.replace(b'"weald":1', b'"weald":7'))
    with at_shell() as player:
        screens = player.press("o") + "".join(player.press("down") for _ in range(5))
    for reason in ("a folder", "not an ordinary file", "is empty", "save format 7", "move 1"):
        assert reason in screens
    assert "\x1b" not in screens


async def test_the_app_sums_up_a_long_save_in_another_process(folder):
    (folder / "Forêt.weald").write_bytes(SAVE + b'{"line":"hint","node":1}\n' * 5000)
    async with at_app() as player:
        player.shell.press(Key("o"))
        assert player.shell.job.is_long
        await player.press("down")
        async with asyncio.timeout(60):
            while player.shell.job:
                await player.pilot.pause(0.02)
        assert "move 1" in await player.press()


def test_a_game_is_renamed_and_copied_byte_for_byte(folder):
    with at_shell() as player:
        player.press("o", "n", *typed("FORÊT"), "enter")
        assert names(folder) == ["FORÊT.weald"]
        assert "2 games" in player.press("c", *typed("Été 2.WEALD"), "enter")
    assert {it.name: it.read_bytes() for it in folder.iterdir()} == dict.fromkeys(
        ["FORÊT.weald", "Été 2.weald"], SAVE
    )


@pytest.mark.parametrize("name", ["Forêt", "forêt", "FORE\u0302T"])
@pytest.mark.parametrize("key", "nc")
def test_a_name_is_taken_in_any_case_and_however_its_accents_are_written(folder, key, name):
    os.utime(folder / "Forêt.weald", (0, 0))
    (folder / "other.weald").write_bytes(b"other")
    with at_shell() as player:
        assert "'Forêt' is saved already" in player.press("o", key, *typed(name), "enter")
    assert (folder / "Forêt.weald").read_bytes() == SAVE


def test_a_deleted_game_comes_back_after_a_restart_and_over_nothing(folder):
    with at_shell() as player:
        assert "Press u to bring it back" in player.press("o", "x")
    assert names(folder) == []
    (folder / "Forêt.weald").write_bytes(b"newer")
    with at_shell() as player:
        player.press("o", "u")
        assert "no deleted game" in player.press("u")
    assert [(folder / it).read_bytes() for it in names(folder)] == [SAVE, b"newer"]


def test_the_bin_keeps_the_latest_deletions(folder):
    for n in range(BIN_SIZE):
        (folder / f"{n}.weald").write_bytes(SAVE)
        os.utime(folder / f"{n}.weald", (n, n))
    with at_shell() as player:
        player.waits = False
        player.press("o", *"x" * (BIN_SIZE + 1), *"u" * (BIN_SIZE + 1))
    assert names(folder) == sorted(f"{n}.weald" for n in range(BIN_SIZE))


def test_a_game_open_elsewhere_is_neither_renamed_nor_deleted(folder):
    save = SaveFile.open(folder / "Forêt.weald")
    with at_shell() as player:
        for keys in (["o", "x"], ["n", "a", "enter"]):
            player.press(*keys)
            assert "open in another Weald" in player.shell.notice[0]
    save.close()
    assert names(folder) == ["Forêt.weald"]
