"""The analysis screen's review, by keys."""

import pickle

import pytest

from engine.game import Appraisal
from engine.log import Hinted
from engine.registry import GAMES as RULES
from engine.review import BATCH
from tests.tui.driving import at_app
from tests.tui.screens.analysis.trees import catch_up, play, two_lines
from tests.tui.screens.gate import Gate
from tests.tui.screens.pointer import wheel
from tests.tui.solo_games import FLY_2_LOSES, PATH_STRANDS, WINS

OPENING = WINS["maiden"][:10]
TWO_PEOPLE = {"marquise": "human", "eyrie": "human"}


@pytest.fixture
def asked(monkeypatch):
    """Stands in for every game's appraisal, with two known mistakes. Lists what it was asked."""
    asked, costs = [], {"leaf 3 9": 0.1, "bird 6 11": 0.3}

    def appraise(game, view, legal, move, stream):
        asked.append(view)
        return Appraisal(0.8, 0.8 - costs.get(game.spell(move), 0), legal[-1])

    for game in RULES.values():
        monkeypatch.setattr(type(game), "appraise", appraise)
    return asked


@pytest.fixture
async def player(asked):
    async with at_app("maiden") as player:
        play(player.table, *OPENING)
        await catch_up(player)
        yield player


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (["enter"], "bird 6 11"),
        (["2", "enter"], "leaf 3 9"),
        (["down", "enter"], "leaf 3 9"),
        (["left", "enter"], "flame 5 8"),
        (["home", "left", "enter"], "comb 4 5"),
    ],
)
async def test_a_key_tries_a_move_again(player, keys, move):
    await player.press("v", "enter")
    assert "1 day 2 -30 Bird: swap 6 and 11 better: Dusk" in player.words
    assert "You played: {}: swap {} and {}.".format(*move.title().split()) in await player.press(
        *keys
    )
    assert player.moves == OPENING[: OPENING.index(move)]
    assert player.board.scene.legal


async def test_the_wheel_steps_and_a_second_click_tries_again(player):
    await player.press("v", "enter")
    assert "Played: Flame: swap 5" in await wheel(player, "better:", -1)
    assert "Played: Leaf: swap 3" in await player.click("-10")
    assert "You played: Leaf: swap 3 and 9." in await player.click("-10")


async def test_it_works_in_batches_and_keeps_what_it_found(player, asked):
    gate = Gate(player)
    assert "weighing move 1 of 9" in await player.press("v", "enter", "enter", "down", "1")
    assert f"weighing move {BATCH + 1} of 9" in await gate.let()
    await player.press("escape")
    assert not gate.waiting
    await gate.open()
    assert "9 moves weighed" in await player.press("v", "enter", "1", "enter", "v")
    assert len(asked) == len(OPENING) - 1  # one Dusk was the only move
    assert sum(isinstance(entry, Hinted) for entry in player.table.log) == 1


async def test_the_review_and_the_lines_share_a_cursor_and_back_retraces_the_way(player):
    assert "move 7" in await player.press("v", "enter")
    assert "1 line · move 7" in await player.press("t")
    assert "Review ·" in await player.press("v", "x")
    assert "1 line · move 7" in await player.press("escape")
    assert "The Maiden in the Forest ·" in await player.press("escape", "v", "v")
    assert player.moves == OPENING


async def test_from_the_lines_it_is_of_the_line_under_the_cursor(asked):
    async with at_app("maiden") as player:
        two_lines(player.table)
        await catch_up(player)
        assert "1 move weighed" in await player.press("t", "v", "enter")
        assert "3 moves weighed" in await player.press("t", "end", "v", "enter")


async def test_giving_up_leads_to_the_move_into_the_dead_end():
    async with at_app("maiden", deal=PATH_STRANDS) as player:
        await player.play("dusk", "path 1 7")
        await player.click("Give up")
        assert "You gave up" in await player.press("enter")
        assert "You gave up" in await player.press("right", "enter", "escape")
        await player.press("right", "enter", "enter")
        assert "dead end Path 1-7" in player.words
        assert "It led into a dead" in player.screen
        await player.press("1", "enter")
        assert player.moves == ["dusk"]
        assert "You gave up" not in player.screen


async def test_the_end_screen_reviews_a_lost_game():
    async with at_app("sorrow", deal=FLY_2_LOSES, size=(120, 40)) as player:
        await player.play("fly 2")
        gate = Gate(player)
        await player.press("right", "enter")
        (work,) = gate.waiting
        assert pickle.loads(pickle.dumps(work))() == work()
        assert "Estimate" in await gate.open()
        assert "You lose" in await player.press("escape")


async def test_a_game_not_begun_has_nothing_to_review():
    async with at_app("maiden") as player:
        assert "No moves to review yet" in await player.press(
            "v", "enter", "enter", "left", "tab", "end"
        )


async def test_before_the_end_only_the_seat_on_screen_is_reviewed(asked):
    async with at_app("root", players=TWO_PEOPLE) as player:
        assert "only the seat on the screen" in await player.press("v")
        assert "Until the game" in await player.press("t", "v")
        await player.press("escape")
        table = player.table
        while table.history.cursor.moves < 25:
            table.play(table.to_act, table.legal(table.to_act)[0])
        await player.press("u", "r", "enter", "v", "enter", "tab")
        assert {view.seat for view in asked} == {table.to_act}


async def test_after_the_end_tab_picks_the_seat(asked):
    async with at_app("root", players=dict.fromkeys(TWO_PEOPLE, "easy")) as player:
        assert "How the Marquise stood" in await player.press("v")
        assert "How the Eyrie stood" in await player.press("tab")
        assert {view.seat for view in asked} == set(TWO_PEOPLE)


@pytest.mark.parametrize("keys", [["v"], ["t", "v"]])
async def test_a_review_before_the_end_asks_before_it_spoils_a_clean_record(player, asked, keys):
    assert "Review now?" in await player.press(*keys)
    assert "Review now?" not in await player.press("escape")
    assert not asked
    assert not any(isinstance(it, Hinted) for it in player.table.log)
    assert "moves weighed" in await player.press("v", "enter")
    assert "moves weighed" in await player.press("escape", "v")  # it is spoilt already
