"""Ctrl-P: the commands that apply now, and the legal moves."""

from textual.command import CommandList

from tests.tui.driving import at_app, key_event
from tests.tui.solo_games import FLY_2_LOSES


async def offered(player):
    await player.press("ctrl+p")
    titles = "\n".join(it.hit.text for it in player.app.screen.query_one(CommandList).options)
    await player.press("escape")
    return titles


async def burst(player, text):
    """Open the palette, type and press Enter, without waiting for any of it."""
    for name in ("ctrl+p", *text, "enter"):
        player.app.post_message(key_event(name))
    await player.look()
    return await player.look()


async def test_it_offers_only_what_applies():
    async with at_app("maiden") as player:
        titles = await offered(player)
        assert "A hint" in titles
        for idle in ("Undo", "Redo", "bots up", "bots down", "In Root", "next branch"):
            assert idle not in titles
        await player.play("dusk")
        assert "Undo. Nothing that you undo is lost (u)" in await offered(player)
        await player.press("u")
        assert "Redo" in await offered(player)
    async with at_app("root") as player:
        titles = await offered(player)
        assert "Speed the bots up (+)" in titles
        assert "what happened since your last turn (w)" in titles


async def test_a_finished_game_has_no_hint_and_no_moves():
    async with at_app("sorrow", deal=FLY_2_LOSES) as player:
        await player.play("fly 2")
        await player.press("enter")
        titles = await offered(player)
        assert "Review" in titles
        assert "A hint" not in titles
        assert "Type a move" not in titles


async def test_it_runs_a_move_or_a_command_however_fast_they_are_typed():
    async with at_app("maiden") as player:
        await burst(player, "comb 1 2")
        await burst(player, "dusk")
        assert player.moves == ["comb 1 2", "dusk"]
        await burst(player, "undo")
        assert player.moves == ["comb 1 2"]
        assert "Analysis" in await burst(player, "lines")


async def test_in_analysis_it_offers_that_screens_commands():
    async with at_app("maiden") as player:
        await player.press("t")
        assert "Step back a turn along this line ([)" in await offered(player)
        assert "This is the main line" in await burst(player, "main line")


async def test_it_closes_on_escape_and_ctrl_c_and_takes_a_click():
    async with at_app("maiden") as player:
        before = player.screen
        for key in ("escape", "ctrl+c"):
            assert "Type part of" in await player.press("ctrl+p")
            assert await player.press(key) == before
        await player.press("ctrl+p", *"[/z", "enter", "escape")
        assert player.screen == before
        await player.press("ctrl+p")
        assert "Save as" in await player.click("Save under a name")
