"""Typing a move, a name or a path."""

from tests.tui.driving import at_app, key_event
from tests.tui.screens.looking import paste
from tui.widgets.fields import LONGEST, path_completer


def typed(player):
    return player.app.focused.value


async def test_the_prompt_edits_like_any_field():
    async with at_app("maiden") as player:
        await player.press(":", *"xdsk more", "ctrl+w", "backspace", "home", "delete", "right", "u")
        assert typed(player) == "dusk"
        await paste(player, "\x1b[2J" + "a" * 1000)
        assert len(typed(player)) == LONGEST
        assert typed(player).isprintable()


async def test_tab_steps_through_the_legal_moves_that_begin_so():
    async with at_app("maiden") as player:
        legal = [player.table.game.spell(it) for it in player.table.legal("player")]
        first, second, *_ = (it for it in legal if it.startswith("comb"))
        assert f"{first}  ·  {second}" in await player.press(":", *"CO")
        await player.press("tab")
        assert typed(player) == first
        await player.press("tab", "enter")
        assert player.moves == [second]


async def test_the_arrows_go_through_earlier_moves_and_back_to_what_was_being_typed():
    async with at_app("maiden") as player:
        await player.answer(":", "dusk")
        assert "Enter again" in await player.answer(":", "sleep")
        await player.press("enter")
        await player.press(":", *"co", "up")
        assert typed(player) == "sleep"
        await player.press("down")
        assert typed(player) == "co"
        await player.press("up", "up", "up", "enter")
        assert player.moves == ["dusk", "sleep", "dusk"]


async def test_a_refused_answer_stays_to_be_corrected_and_ctrl_c_cancels_only_the_prompt():
    async with at_app("maiden") as player:
        board = player.screen
        assert "'duskq' is not a move" in await player.answer(":", "duskq")
        assert typed(player) == "duskq"
        assert await player.press("shift+home", "ctrl+c") == board


async def test_keys_that_arrive_in_one_burst_reach_the_prompt():
    async with at_app("maiden") as player:
        for name in (*":dusk", "enter", *":sleep", "enter", "enter", *"squiet", "enter"):
            player.app.post_message(key_event(name))
        await player.pilot.pause()
        await player.look()
        assert player.moves == ["dusk", "sleep"]
        assert player.profile.save.path.stem == "quiet"


async def test_a_path_to_save_at_is_completed(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("games", "gardens"):
        (tmp_path / name).mkdir()
    async with at_app("maiden") as player:
        assert "games/  ·  gardens/" in await player.press("s", *"~/ga")
        await player.press("tab", "tab", "x", "enter")
        assert player.profile.save.path == tmp_path / "gardens" / "x.weald"


def test_a_path_that_cannot_be_listed_completes_to_nothing(tmp_path):
    for text in ("", "~nobody-at-all/", "a\0/", f"{tmp_path}/missing/"):
        assert path_completer().matches(text) == []
    assert path_completer(only_full_paths=True).matches("t") == []
