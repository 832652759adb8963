"""The play screen in the solo games, from the menu on, by keys alone."""

import pytest
from textual import events

from tests.tui.driving import at_app, key_event
from tests.tui.solo_games import GAMES, USE_7_WINS, WINS


async def start_from_menu(player, game):
    """Seed 7. The seed is the last row of the new-game screen, one up from Start."""
    await player.press(*["down"] * GAMES.index(game), "enter", "up", "7", "enter")
    assert player.table.game.name == game


async def test_sorrow_is_won_from_a_shuffled_deck():
    async with at_app() as player:
        await start_from_menu(player, "sorrow")
        screen = await player.play(*WINS["sorrow"])
        view = player.table.view("player")
        assert "You win" in screen
        assert f"Score {view.score}: {view.rank}" in screen


async def test_sorrow_shows_the_score_and_rank_of_e9():
    async with at_app("sorrow", deal=USE_7_WINS) as player:
        assert "and wins" in await player.press("7")
        assert "Score 10: Warden of the Flock" in await player.press("enter")


async def test_sorrow_is_lost_by_never_acting():
    async with at_app("sorrow") as player:
        while legal := player.table.legal("player"):
            await player.play(legal[-1])
        assert "You lose" in player.screen
        assert "Only a win is scored" in player.screen
        assert "You lose" not in await player.press("u")
        assert player.table.outcome is None


async def test_maiden_is_won_from_a_shuffled_ring():
    async with at_app() as player:
        await start_from_menu(player, "maiden")
        screen = await player.play(*WINS["maiden"])
        assert "You win" in screen
        assert f"Won in {WINS['maiden'].count('dusk')} days" in screen
        assert "Continue" in await player.press("left", "enter")


async def test_maiden_is_lost_by_sleeping_twelve_nights():
    async with at_app("maiden") as player:
        screen = await player.play(*["dusk", "sleep"] * 12)
        assert "You lose" in screen
        assert "After 12 days, 24 steps still to go." in screen


@pytest.mark.parametrize("game", GAMES)
async def test_continue_finds_the_game_as_it_was_left(game):
    async with at_app(game) as player:
        ahead = await player.play(*WINS[game][:5])
        left = await player.press("u")
        await player.press("q")
        assert player.app.return_code == 0
    async with at_app() as player:
        assert await player.press("enter") == left
        assert await player.press("r") == ahead


async def test_a_corrected_slip_is_the_main_line_and_a_try_from_the_analysis_screen_is_not():
    async with at_app("maiden") as player:
        first, second, third = player.table.legal("player")[:3]
        await player.play(first)
        await player.press("u")
        assert "move 1 · main line" in await player.play(second)
        await player.press("t", "left", "enter")
        assert "move 1 · side line 2" in await player.play(third)


async def test_another_move_after_undo_keeps_the_old_line():
    async with at_app("sorrow") as player:
        opening = player.screen
        main = await player.play(*WINS["sorrow"][:2])
        assert await player.press("u", "u") == opening
        assert "nothing to undo" in await player.press("u")
        assert await player.press("r", "r") == main
        assert "nothing to redo" in await player.press("r")

        await player.press("u", "u")
        side = await player.play("skip")
        assert "side line 1" in side
        assert "t lines" in side
        assert "2 lines" in await player.press("t")
        assert await player.press("home", "end", "enter") == main
        assert "side line 1" in await player.press("t", "home", "down")
        assert await player.press("end", "enter") == side


async def test_redo_at_a_fork_follows_the_branch_just_left_and_offers_the_others():
    async with at_app("maiden") as player:
        first, second, third = player.table.legal("player")[:3]
        for move in (first, second, third):
            await player.play(move)
            await player.press("u")
        assert "branch 1 of 3" in await player.press("r")
        assert player.table.history.cursor.event == third
        assert "branch 2 of 3" in await player.press("n")
        assert player.table.history.cursor.event == second
        await player.press("right", "n")
        assert player.table.history.cursor.event == second


async def test_s_names_a_game_and_o_opens_it_from_another(weald_home):
    async with at_app("maiden") as player:
        assert "Saved as 'quiet wood?'" not in await player.answer("s", "quiet wood?")
        assert "Saved as 'quiet wood'" in await player.press("backspace", "enter")
        left = await player.play("dusk")
        assert [path.name for path in (weald_home / "saves").iterdir()] == ["quiet wood.weald"]

        await player.press("m", "down", "enter", "enter")
        assert player.table.game.name == "sorrow"
        assert await player.press("o", "enter") == left


async def test_a_tiny_terminal_is_told_the_size_and_play_resumes():
    async with at_app("sorrow") as player:
        before = player.screen
        assert "needs 60x20" in await player.resize(50, 15)
        assert "needs" not in await player.resize(133, 41)
        assert await player.resize(80, 24) == before


async def test_two_enters_in_one_burst_make_two_moves_and_not_one_twice():
    async with at_app("sorrow") as player:
        await player.press(*["enter"] * 8)
        slowly = player.moves
    async with at_app("sorrow") as player:
        for _ in range(8):
            player.app.post_message(key_event("enter"))
        await player.look()
        assert "not your" not in await player.look()
        assert len(slowly) > 2
        assert player.moves == slowly


async def test_escape_is_not_lost_when_a_letter_follows_at_once():
    async with at_app("sorrow") as player:
        await player.press("g")
        player.app.post_message(events.Key("alt+t", "t"))
        assert "1 line" in await player.look()


async def test_a_paste_fills_a_field_and_is_never_taken_for_commands():
    async with at_app("maiden") as player:
        before = player.screen
        player.app.post_message(events.Paste("m q"))
        assert await player.look() == before
        await player.press(":")
        player.app.post_message(events.Paste("comb\t4 5\0\n"))
        await player.look()
        await player.press("enter")
        assert player.moves == ["comb 4 5"]


async def test_markup_in_a_name_is_shown_as_it_is_written():
    async with at_app("maiden") as player:
        assert "Saved as '[b]x[@click=y] $z'" in await player.answer("s", "[b]x[@click=y] $z")
