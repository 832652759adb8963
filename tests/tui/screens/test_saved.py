"""The list of saved games."""

import asyncio
import os

import pytest

from engine.session.table import Table
from saves import records
from saves.file import SaveFile, replay
from saves.format import encode
from saves.library import BIN_SIZE
from tests.saves.tables import branched_table, new_table, play
from tests.tui.driving import at_app
from tests.tui.screens.looking import lit, paste, said, turn_wheel
from tests.tui.solo_games import WINS
from tui.registry import PRESENTERS
from tui.terminal.look import Look

SAVE = encode(branched_table())


@pytest.fixture
def folder(weald_home):
    (folder := weald_home / "saves").mkdir()
    (folder / "Forêt.weald").write_bytes(SAVE)
    return folder


def names(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_a_thousand_files_are_listed_and_no_key_replays_one(folder, monkeypatch):
    for n in range(1000):
        (folder / f"{n}.weald").write_bytes([SAVE, SAVE[:200] + b"\n", b"", b"\xff" * 9][n % 4])
    os.utime(folder / "Forêt.weald", (0, 0))
    read = []
    monkeypatch.setattr(records, "replay", lambda path: read.append(path) or replay(path))
    async with at_app() as player:
        think, player.waits, may_think = player.app.think, False, asyncio.Event()

        async def think_later(work):
            await may_think.wait()
            return await think(work)

        player.app.think = think_later
        assert "1001 games" in await player.press("o", "down", "pagedown")
        assert player.app.focused.row_count < 200
        assert "Forêt" in await player.press("end", "home", "/", *"rêt", "enter")
        assert read == []
        may_think.set()
        player.waits = True
        assert "move 1" in await player.look()
        assert read[-1].stem == "Forêt"  # the oldest, and so the last to come into view
        await player.press("escape", "o")
        assert len(read) == 1001


async def test_each_odd_file_is_explained_and_breaks_nothing(folder):
    (folder / "folder.weald").mkdir()
    (folder / "loop.weald").symlink_to("loop.weald")
    os.mkfifo(folder / "pipe.weald")
    (folder / "\x1b[2J\n.weald").write_bytes(b"")
    (folder / "LOUD.WEALD").write_bytes(SAVE.replace(b'"weald":2', b'"weald":7'))
    async with at_app() as player:
        screens = "".join([await player.press(key) for key in ("o", *["down"] * 5)])
    for reason in ("a folder", "not an ordinary file", "is empty", "save format 7", "move 1"):
        assert reason in screens
    assert "\x1b" not in screens


@pytest.fixture
def assorted(folder):
    won = new_table("sorrow")
    for move in WINS["sorrow"]:
        won.play("player", won.game.parse(move))
    hot_seat = Table(PRESENTERS["root"].setup({}, {"marquise": "human", "eyrie": "human"}, 98765))
    hot_seat.advance()
    lost = new_table(seed=2**64 - 1)
    while lost.to_act:
        play(lost, -1)
    for day, (name, table) in enumerate({"alder": won, "Birch": hot_seat, "cedar": lost}.items()):
        (path := folder / f"{name}.weald").write_bytes(encode(table))
        os.utime(path, (1e9 + day * 86400,) * 2)


def rows(player):
    return [row.split() for row in player.screen.splitlines()[3:-4] if row.strip()]


def order(player):
    return " ".join(row[0] for row in rows(player))


@pytest.mark.usefixtures("assorted")
async def test_a_row_has_status_score_players_seed_and_date_but_no_secret_seed():
    async with at_app() as player:
        await player.press("o")
        _, cedar, birch, alder = rows(player)
        assert alder[:-1] == ["alder", "won", "9", "solo", "7"]
        assert birch[:-1] == ["Birch", "playing", "0", "2", "people"]
        assert cedar[:-1] == ["cedar", "lost", "solo", "184467440…"]
        assert alder[-1].startswith("2001-09-0")
        assert f"seed {2**64 - 1}" in await player.press("down")
        assert "98765" not in await player.press("down")
        assert "No game matches" in await player.press("/", *"98765")


@pytest.mark.usefixtures("assorted")
async def test_the_table_is_sorted_by_keys_and_clicks_and_the_cursor_stays_on_its_game():
    async with at_app(look=Look(0, ascii_only=True)) as player:
        await player.press("o", "down", "right")
        assert order(player) == "alder Birch cedar Foret"
        await player.press("r")
        assert order(player) == "Foret cedar Birch alder"
        await player.click("Score")
        assert order(player).startswith("alder")
        await player.click("Score")
        assert order(player).endswith("alder")
        assert [row.split()[0] for row in lit(player)] == ["cedar"]
        await player.click("alder")
        await player.click("alder")
        assert player.profile.save.path.stem == "alder"


@pytest.mark.usefixtures("assorted")
async def test_the_filter_takes_any_words_and_its_letters_are_not_commands(folder):
    async with at_app() as player:
        assert "1 of 4 games" in await player.press("o", "/", *"MAIDEN lost")
        assert order(player) == "cedar"
        await player.press("x", "q", "ctrl+c")
        assert len(rows(player)) == len(names(folder)) == 4
        await player.press("/", *"people", "enter", "enter")
        assert player.profile.save.path.stem == "Birch"


async def test_a_long_list_fits_each_width_and_the_wheel_reaches_its_end(folder):
    for n in range(100):
        (folder / f"{n}.weald").write_bytes(b"")
        os.utime(folder / f"{n}.weald", (1e9 - n, 1e9 - n))
    async with at_app() as player:
        await player.press("o")
        for size in (60, 20), (120, 40), (80, 24):
            await player.resize(*size)
            assert player.app.focused.max_scroll_x == 0
        assert " 99 " in await turn_wheel(player, 45)


async def test_the_game_in_play_is_neither_renamed_nor_deleted(folder):
    async with at_app() as player:
        assert "Leave it first, with m" in await player.press("enter", "o", "x")
        assert "Leave it first" in await player.press("n")
    assert names(folder) == ["Forêt.weald"]


async def test_a_game_is_renamed_and_copied_byte_for_byte(folder):
    async with at_app() as player:
        await player.press("o", "n", *"FORÊT", "enter")
        assert names(folder) == ["FORÊT.weald"]
        assert "2 games" in await player.press("c", *"Été 2.WEALD", "enter")
    assert {it.name: it.read_bytes() for it in folder.iterdir()} == dict.fromkeys(
        ["FORÊT.weald", "Été 2.weald"], SAVE
    )


@pytest.mark.parametrize("key", "nc")
async def test_a_name_is_taken_in_any_case_and_however_its_accents_are_written(folder, key):
    os.utime(folder / "Forêt.weald", (0, 0))
    (folder / "other.weald").write_bytes(b"other")
    async with at_app() as player:
        await player.press("o", key)
        for name in ("Forêt", "forêt", "FORE\u0302T"):
            assert "is saved already" not in await player.press("ctrl+u")
            await paste(player, name)
            assert "'Forêt' is saved already" in await player.press("enter")
    assert (folder / "Forêt.weald").read_bytes() == SAVE


async def test_a_deleted_game_comes_back_after_a_restart_and_over_nothing(folder):
    async with at_app() as player:
        assert "Press u to bring it back" in await player.press("o", "x")
    assert names(folder) == []
    (folder / "Forêt.weald").write_bytes(b"newer")
    async with at_app() as player:
        await player.press("o", "u")
        assert "no deleted game" in await player.press("u")
    assert [(folder / it).read_bytes() for it in names(folder)] == [SAVE, b"newer"]


async def test_the_bin_keeps_the_latest_deletions(folder):
    for n in range(BIN_SIZE):
        (folder / f"{n}.weald").write_bytes(SAVE)
        os.utime(folder / f"{n}.weald", (n, n))
    async with at_app() as player:
        library = player.profile.library
        for game in library.games()[:-1]:
            library.delete(game.path)
        await player.press("o", "x", "u")
        for _ in range(BIN_SIZE - 1):
            library.bring_back()
        assert "no deleted game" in await player.press("u")
    assert names(folder) == sorted(f"{n}.weald" for n in range(BIN_SIZE))


async def test_a_game_open_elsewhere_is_neither_renamed_nor_deleted(folder):
    save = SaveFile.open(folder / "Forêt.weald")
    async with at_app() as player:
        for keys in (["o", "x"], ["n", "a", "enter"]):
            await player.press(*keys)
            assert "open in another Weald" in said(player)
    save.close()
    assert names(folder) == ["Forêt.weald"]


async def test_a_list_that_has_been_scrolled_can_be_sorted(folder):
    for number in range(60):
        (folder / f"game {number:02}.weald").touch()
    async with at_app() as player:
        await player.press("o", "end")
        assert player.app.focused.scroll_y
        assert "Name▲" in await player.press("right")
