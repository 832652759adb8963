"""Text from a player or a file is never markup, and never reaches the terminal as a command."""

import re

import pytest

from saves.format import encode
from tests.saves.tables import branched_table
from tests.tui.driving import at_app
from tests.tui.solo_games import deck_with_on_top


async def test_a_file_name_cannot_send_the_terminal_commands(weald_home):
    (weald_home / "saves").mkdir()
    (weald_home / "saves" / "\x1b[2J[red]a\nb\u202e.weald").write_bytes(encode(branched_table()))
    async with at_app() as player:
        for screen in player.screen, await player.press("o"):
            assert "?[2J[red]a b?" in screen
            assert all(row.isprintable() for row in screen.split("\n"))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_a_card_name_stays_text(tmp_path, size):
    cards = tmp_path / "cards.toml"
    cards.write_text('[[magpie]]\nnumber = 6\nname = "[/]\\\\1\\u202e{0}"', "utf-8")
    async with at_app("sorrow", size=size, cards=str(cards), deal=deck_with_on_top(6)) as player:
        assert "[/]\\1{0}" in player.screen
        await player.play("skip")
        assert re.search(r"6 \[/]\\1\??\{0}", await player.press("g"))


async def test_a_save_name_cannot_leave_the_folder(weald_home):
    async with at_app("maiden") as player:
        await player.play("dusk")
        assert "A name cannot hold" in await player.press("s", *"../up", "enter")
        assert list(weald_home.rglob("*.weald")) == [player.profile.save.path]


async def test_what_is_typed_is_never_markup(weald_home):
    (weald_home / "saves").mkdir()
    (weald_home / "saves" / "[b]{x}.weald").write_text("[/]\n")
    async with at_app() as player:
        assert "For '[b]{x}'." in await player.press("o", "n")
        assert "Deleted '[b]{x}'." in await player.press("escape", "x")
        await player.press("escape")
        await player.choose("One for Sorrow")
        assert "[/]{x}: No such file" in await player.press("down", "down", *"[/]{x}", "enter")
