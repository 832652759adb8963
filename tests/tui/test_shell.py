"""The pages, and what must hold whatever is pressed."""

import errno
from pathlib import Path
from random import Random

import pytest

from saves.file import load
from tests.tui.driving import at_shell, typed
from tests.tui.solo_games import GAMES, WINS, deck_with_on_top
from tui.keys import COMMANDS

KEYS = [
    *(name for name, command in COMMANDS.items() if command != "quit"),
    *["enter"] * 25,
    *["up", "down", "escape"] * 3,
    *"0123456789x[é木",
    "space",
    "f5",
]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (120, 40), (200, 24), (80, 60), (79, 24), (1, 1)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_random_keys_and_sizes_leave_every_save_loadable(game, seed):
    random, furthest = Random(seed), 0
    with at_shell(game, seed=seed) as player:
        for _ in range(500):
            if random.random() < 0.05:
                player.resize(*random.choice(SIZES))
            player.press(random.choice(KEYS))
            assert {len(row) for row in player.canvas.cells} == {player.canvas.width}
            if player.shell.save:
                furthest = max(furthest, len(player.moves))
        tables = {it.path: load(it.path).table for it in player.shell.library.games()}
        if save := player.shell.save:
            assert tables[save.path].history.state == save.table.history.state
    assert furthest > 0


def test_a_file_name_cannot_send_the_terminal_commands(weald_home):
    with at_shell("maiden") as player:
        saved = player.shell.save.path
    saved.rename(weald_home / "saves" / "\x1b[2J[red]a\nb\u202e.weald")
    with at_shell() as player:
        for screen in player.screen, player.press("o"):
            assert "?[2J[red]a b?" in screen
            assert all(row.isprintable() for row in screen.split("\n"))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
def test_a_card_name_stays_text(tmp_path, size):
    cards = tmp_path / "cards.toml"
    cards.write_text('[[magpie]]\nnumber = 6\nname = "[/]\\\\1\\u202e{0}"', "utf-8")
    with at_shell("sorrow", size=size, cards=str(cards), deal=deck_with_on_top(12)) as player:
        assert "[/]\\1?{0}" in player.screen
        player.play("use 1 3")
        assert "swaps 6 [/]\\1?{0} with" in player.press("g")


def test_a_save_name_cannot_leave_the_folder(weald_home):
    with at_shell("maiden") as player:
        assert "A name cannot hold" in player.press("s", *typed("../up"), "enter")
        assert list(weald_home.rglob("*.weald")) == [player.shell.save.path]


def test_a_damaged_save_says_so_and_leaves_the_open_game(weald_home):
    with at_shell("maiden") as player:
        before, saved = player.screen, player.shell.save.path
        (weald_home / "saves" / "broken.weald").write_text("not a save\n")
        if "▸ broken" not in player.press("o"):
            player.press("down")
        assert "broken.weald: " in "".join(player.press("enter").splitlines())
        assert player.press("backspace") == before
        assert player.shell.save.path == saved


def fill_the_disk(patch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(Path, "open", refuse)


def test_a_failing_save_is_shown_until_it_catches_up(monkeypatch):
    with at_shell("maiden") as player:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            player.play(WINS["maiden"][0])
            assert "NOT SAVED: No space left on device" in player.press("down")
        assert "NOT SAVED" not in player.play("dusk")
        assert load(player.shell.save.path).table.history.state == player.table.history.state


@pytest.mark.parametrize("key", ["q", "m"])
def test_leaving_unsaved_moves_behind_takes_two_presses(monkeypatch, key):
    with at_shell("maiden") as player:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            player.play("dusk")
        assert "not saved" in player.press(key)
        assert player.shell.save
        assert not player.shell.done
        player.press(key)
        assert player.shell.done if key == "q" else player.shell.save is None


def test_the_new_game_page_passes_on_options_and_seed():
    with at_shell() as player:
        player.press("down", "enter", "down", "down", "space", *["down"] * 3, "4", "2", "enter")
        setup = player.table.setup
        assert (setup.options.one_step, setup.options.rooted, setup.seed) == (False, True, 42)


def test_only_the_cursor_is_lit_on_the_new_game_page():
    with at_shell() as player:
        assert "[hard]" in player.press("enter", "down", "right", "up")
        rows = zip(player.screen.splitlines(), player.canvas.inks, strict=True)
        assert [row.strip() for row, inks in rows if "reverse" in "".join(inks)] == ["▸ Start"]


@pytest.mark.parametrize(
    ("rows_up", "text", "reason"),
    [
        (1, "many", "A seed is a whole number"),
        (3, "1 2 q", "not a card"),
        (4, "no.toml", "no.toml"),
    ],
)
def test_a_bad_setting_says_why_and_starts_nothing(rows_up, text, reason):
    with at_shell() as player:
        screen = player.press("enter", *["up"] * rows_up, *typed(text), "enter")
        assert reason in "".join(screen.splitlines()[-3:])
        assert player.shell.library.games() == []


@pytest.mark.parametrize("game", GAMES)
def test_help_has_a_primer_the_keys_and_the_rules(game):
    with at_shell(game) as player:
        board = player.screen
        assert "[How to play]" in player.press("?", "right")
        assert "Undo. Nothing that you undo is lost" in player.press("right")
        first = player.press("right")
        assert "[Rules]" in first
        assert player.press("end") != first
        assert player.press("home") == first
        assert player.press("?") == board
