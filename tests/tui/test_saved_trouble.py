"""Damaged saves, busy saves and failing disks, as a player meets them."""

import resource
import shutil
from contextlib import closing, contextmanager

import pytest
from tui.shell import Shell

from saves.file import SaveFile, load
from saves.format import encode
from saves.library import Library
from tests.saves.tables import branched_table
from tests.tui.driving import Player, at_shell, typed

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
    return load(player.shell.save.path).table.log == player.table.log


@pytest.mark.parametrize("keys", [["enter"], ["o", "enter"]], ids=["continue", "list"])
def test_a_damaged_save_names_its_line_and_is_rescued_as_a_new_game(path, keys):
    path.write_bytes(DAMAGED)
    with at_shell() as player:
        assert "Line 5 is damaged" in player.press(*keys)
        player.press("backspace")
        assert list(path.parent.iterdir()) == [path]
        assert "1 left out. It is saved as 'game rescued'" in player.press("enter", "enter")
        assert player.table.history.state == branched_table().history.state
        assert is_stored(player)
    assert path.read_bytes() == DAMAGED


def test_opening_a_damaged_file_by_its_path_makes_the_offer_over_the_menu(path, weald_home):
    path.write_bytes(DAMAGED)
    (shell := Shell(Library(weald_home))).resume(path)
    player = Player(shell)
    assert "'game' is damaged" in player.screen
    assert "Saved games" in player.press("backspace")


def test_a_second_opener_is_told_and_plays_on_in_a_copy(path):
    with closing(SaveFile.open(path)) as first, at_shell() as second:
        assert "open in another Weald" in second.press("enter")
        assert "saved as 'game (2)'" in second.press("enter")
        assert second.table.log == first.table.log
        second.press("u")
        assert is_stored(second)
    assert path.read_bytes() == SAVE


def test_a_full_disk_is_told_at_once_and_saving_catches_up_when_there_is_room():
    with at_shell("maiden") as player:
        path = player.shell.save.path
        before = path.read_bytes()
        with disk_full_at(len(before) + 9):
            screens = [player.play("dusk"), player.play("sleep")]
        assert all("File too large" in screen for screen in screens)
        assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
        assert "File too large" not in player.play("dusk")
        assert is_stored(player)


@pytest.mark.parametrize("place", ["clé", "clé/my game", '"clé/my game.weald" '])
def test_with_no_home_a_game_starts_and_is_saved_at_a_path(weald_home, tmp_path, place):
    weald_home.rmdir()
    weald_home.write_text("a file in the folder's way")
    (tmp_path / "clé").mkdir()
    with at_shell("maiden") as player:
        assert "s saves elsewhere" in player.screen
        player.play("dusk")
        player.press("s", *typed(place.replace("clé", str(tmp_path / "clé"))), "enter")
        assert "s saves elsewhere" not in player.play("sleep")
        assert list((tmp_path / "clé").glob("*.weald")) == [player.shell.save.path]
        assert is_stored(player)


def test_a_game_begun_on_a_full_disk_never_takes_the_file_of_a_later_one():
    with disk_full_at(0), at_shell("maiden") as player:
        shell = player.shell
    assert shell.library.games() == []
    with disk_full_at(0):
        shell.start(branched_table().setup)
    (path := shell.save.path).write_bytes(SAVE)
    assert "exists already" in player.play("dusk")
    player.press("s", *typed("mine"), "enter")
    assert is_stored(player)
    assert path.read_bytes() == SAVE
    shell.close()


def test_saving_under_the_same_name_does_not_claim_what_failed(path):
    with at_shell() as player:
        player.press("enter")
        shutil.rmtree(path.parent)
        assert "No such file" in player.press("u")
        assert "Saved as" not in player.press("s", *typed("game"), "enter")
        assert "Saved as" in player.press("2", "enter")
        assert is_stored(player)


def test_unsaved_moves_are_not_left_for_another_game_without_a_warning(path):
    with at_shell("maiden") as player:
        with disk_full_at(0):
            player.play("dusk")
        assert "not saved" in player.press("o", "end", "enter")
        assert player.shell.save.path != path
        player.press("enter")
        assert player.shell.save.path == path


def test_a_player_who_may_not_name_files_cannot_save_at_a_path(tmp_path, monkeypatch):
    monkeypatch.setattr(Shell, "reads_files", False)
    with at_shell("maiden") as player:
        assert "path" not in player.press("s")
        assert "A name " in player.press(*typed(str(tmp_path)), "enter")
    assert list(tmp_path.iterdir()) == []
