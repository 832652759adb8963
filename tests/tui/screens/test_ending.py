"""The end screen, and Root played to it."""

import pytest

from engine.bots import decided, decision
from engine.chance import Chance
from tests.tui.driving import at_app
from tests.tui.screens.analysis.trees import catch_up
from tests.tui.screens.pointer import wheel
from tests.tui.solo_games import FLY_2_LOSES


@pytest.fixture
async def loser():
    async with at_app("sorrow", deal=FLY_2_LOSES) as player:
        assert "You lose" in await player.play("fly 2")
        yield player


def good_move(table):
    history = table.history
    plan = decided(decision(table.game, history.state, "easy", Chance(0), history.cursor.depth))
    return plan[0].move


async def move_by_keys(player):
    """A move that the board folds into the next, such as the start of a march, is typed."""
    if (move := good_move(player.table)) in player.board.picker.paths.values():
        await player.play(move)
    else:
        await player.answer(":", player.table.game.spell(move))


async def near_the_end(player, decisions):
    """Play the whole game at the table, and go back by so many of the people's decisions."""
    table = player.table
    table.paced = False
    while table.to_act:
        table.play(table.to_act, good_move(table))
    for _ in range(decisions):
        table.undo(whole_action=True)
    table.paced = True
    await catch_up(player)


async def test_root_is_played_to_its_end_against_bots():
    players = {"marquise": "human", "eyrie": "easy", "alliance": "easy", "vagabond": "easy"}
    async with at_app("root", players=players) as player:
        await near_the_end(player, 5)
        while not player.table.outcome:
            await move_by_keys(player)
        is_won = "marquise" in player.table.outcome.winners
        assert ("You win" if is_won else "You lose") in player.screen
        assert "Seed 7" in player.screen
        assert "News" in await player.press("w")
        assert "Sawmill" in await player.press("escape", "tab")
        assert "Seed 7" in await player.press("escape", "enter")


async def test_root_is_played_to_its_end_at_one_keyboard():
    async with at_app("root", players={"marquise": "human", "eyrie": "human"}) as player:
        await player.press("enter")
        await near_the_end(player, 9)
        table, called = player.table, set()
        while seat := table.to_act:
            if player.board.scene.seat == seat:
                await move_by_keys(player)
            else:
                assert f"Pass the keyboard to the {seat.capitalize()}" in player.screen
                called.add(seat)
                await player.press("enter")
        assert called == {"marquise", "eyrie"}
        assert "Game over" in player.screen
        assert "Pass the keyboard" in await player.press("u")


async def test_the_same_deal_is_offered_again_as_a_new_game():
    async with at_app("sorrow") as player:
        opening, table = player.screen, player.table
        while legal := table.legal("player"):
            table.play("player", legal[-1])
        path = player.profile.save.path
        assert "Same deal again" in await catch_up(player)
        assert await player.press("right", "right", "enter") == opening
        assert player.table is not table
        assert path.exists()


async def test_the_board_can_be_seen_and_enter_brings_the_result_back(loser):
    assert "Undo to try another line" in await loser.press("enter")
    assert "You lose" in await loser.press("enter")
    assert "You lose" not in await loser.press("backspace")


async def test_the_games_keys_work_through_it(loser):
    for key, shown in [("t", "Analysis"), ("g", "Log"), ("s", "Save as"), ("p", "Players")]:
        assert shown in await loser.press(key)
        if "You lose" not in await loser.press("escape"):
            assert "You lose" in await loser.press("enter")
    assert "You are looking" in await loser.press("e")
    assert "nothing to redo" in await loser.press("enter", "enter", "r")
    await loser.press("enter", "u")
    assert loser.moves == []
    assert "You lose" in await loser.press("r")
    assert "Continue" in await loser.press("m")


async def test_it_takes_clicks_and_the_wheel_and_a_new_game_can_be_backed_out_of(loser):
    await wheel(loser, "Seed", 1)
    assert loser.app.focused.name == "Review"
    assert "Difficulty" in await loser.click("New game")
    assert "You lose" in await loser.press("escape")
    assert "Continue" in await loser.click("Menu")


async def test_every_button_shows_in_the_smallest_terminal(loser):
    await loser.resize(60, 20)
    assert "See the board Review Same deal again New game Menu" in loser.words
