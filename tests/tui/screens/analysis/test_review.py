"""The analysis screen's evaluation and review, by keys."""

import pytest

from engine.game import Appraisal, Candidate, Evaluation
from engine.log import Hinted
from engine.registry import GAMES as RULES
from tests.tui.driving import at_app
from tests.tui.screens.analysis.trees import catch_up, play, saved, two_lines
from tests.tui.screens.gate import Gate
from tests.tui.solo_games import FLY_2_LOSES, PATH_STRANDS, WINS

OPENING = WINS["maiden"][:17]
TWO_PEOPLE = {"marquise": "human", "eyrie": "human"}


@pytest.fixture
def asked(monkeypatch):
    """Stands in for the solvers, with mistakes on the Maiden's days 2 and 3. Lists the views."""
    asked, costs = [], {"leaf 3 9": 0.1, "bird 2 10": 0.4}

    def chances(game, view, stream):
        asked.append(view)
        return dict.fromkeys(view.known.players if game.name == "root" else ["player"], 0.5)

    def evaluate(game, view, stream):
        legal = view.known.options if game.name == "root" else game.legal(view)
        best = tuple(Candidate((it,), 0.5) for it in legal[-3:])
        return Evaluation(chances(game, view, stream), best)

    def appraise(game, played, stream):
        asked.extend(played.views)
        if cost := costs.get(game.spell(played.moves[0])):
            return Appraisal(cost, -0.2, Candidate((game.parse("dusk"),), 0.9))
        return Appraisal()

    for game in (RULES["maiden"], RULES["root"]):
        for method in (chances, evaluate, appraise):
            monkeypatch.setattr(type(game), method.__name__, method)
    return asked


@pytest.fixture
async def player(asked):
    async with at_app("maiden", size=(120, 40)) as player:
        play(player.table, *OPENING)
        await catch_up(player)
        yield player


def hints(player):
    return sum(isinstance(entry, Hinted) for entry in player.table.log)


async def test_rows_are_marked_and_a_key_steps_from_mistake_to_mistake_to_try_again(player):
    assert "2 mistakes" in await player.press("v", "enter")
    assert "Day 2 ?! 3 swaps" in player.words
    assert "Day 3 ?? 3 swaps" in player.words
    assert "Next: ?! Inaccuracy -10" in await player.press("v")
    assert "1 90% Dusk" in await player.press("v")
    assert "Next: ?? Blunder -40" in player.screen
    assert "Bad luck -20" in await player.press("]")
    assert "Better: Dusk. You played: 3 swaps" in await player.press("v", "enter")
    assert player.moves == OPENING[:5]


@pytest.mark.parametrize("keys", [["v"], ["t", "v"], ["t", "e"]])
async def test_before_the_end_it_asks_first_and_counts_as_one_hint(player, asked, keys):
    assert "Review now?" in await player.press(*keys)
    assert "Win chance" not in await player.press("escape")
    assert (asked, hints(player)) == ([], 0)
    assert "Win chance" in await player.press(keys[-1], "enter", "up")
    assert "Win chance" in await player.press("escape", "t")  # it is spoilt already
    assert hints(player) == 1


async def test_switched_off_it_stays_off_and_works_nothing_out(player, asked):
    await player.press("v", "enter", "e")
    asked.clear()
    assert "?!" not in await player.press("escape", "t", "up", "left")
    assert "Press e for the best turns" in await player.press("1")
    assert (asked, player.profile.settings.evaluation) == ([], "off")


async def test_keys_work_while_it_thinks_and_a_second_visit_costs_nothing(player, asked):
    gate = Gate(player)
    assert "Thinking…" in await player.press("v", "enter")
    assert "Still thinking" in await player.press("up", "up", "up", "1")
    assert "No mistake so far" in await player.press("v")
    assert "day 2 of 12" in player.screen
    assert len(gate.waiting) == 2
    assert "Best turns from here" in await gate.open()
    await player.press("end")
    asked.clear()
    assert "2 mistakes" in await player.press("escape", "t")
    assert not asked


async def test_a_deeper_look_replaces_a_first_one(player, monkeypatch):
    maiden, gate = RULES["maiden"], Gate(player)
    turns = (Candidate((maiden.parse("dusk"),), 0.5),)
    first, deeper = Evaluation({"player": 0.5}, turns, False), Evaluation({"player": 0.7}, turns)
    monkeypatch.setattr(type(maiden), "evaluate", lambda *_: first)
    monkeypatch.setattr(type(maiden), "evaluate_deeply", lambda *_: deeper)
    await player.press("v", "enter")
    assert "Best turns so far" in await gate.let(4)
    assert "70%" in await gate.open()
    assert "so far" not in player.screen


async def test_a_digit_plays_a_best_turn_as_a_side_line(player):
    here = player.table.history.cursor
    top = (await player.press("v", "enter", "v", "1")).splitlines()[0]
    assert "2 lines" in top
    assert "a hint's side line" in top
    assert (saved(player).cursor.number, saved(player).lines, here.line) == (here.number, 2, 0)
    await player.press("enter")
    assert (player.moves[:6], player.moves[-1]) == ([*OPENING[:5], "dusk"], "sleep")


async def test_the_review_is_of_the_line_under_the_cursor(asked):
    async with at_app("maiden") as player:
        two_lines(player.table)
        await catch_up(player)
        await player.press("t", "v", "enter")
        advisor = player.app.screen.advisor
        assert [len(it.decisions) for it in advisor.turns] == [1]
        await player.press("down")
        assert [len(it.decisions) for it in advisor.turns] == [3]


async def test_giving_up_leads_to_the_turn_into_the_dead_end():
    async with at_app("maiden", deal=PATH_STRANDS) as player:
        await player.play("dusk", "path 1 7")
        await player.click("Give up")
        await player.press("enter", "right", "enter", "enter")
        assert "It leads into a dead" in await player.press("v")
        assert "You gave up" not in await player.press("enter")
        assert player.moves == []


async def test_the_end_screen_reviews_a_lost_game_without_asking():
    async with at_app("sorrow", deal=FLY_2_LOSES) as player:
        await player.play("fly 2")
        assert "Win chance" in await player.press("right", "enter")
        assert "You lose" in await player.press("escape")


async def test_before_the_end_only_the_view_of_the_seat_on_screen_is_used(asked):
    async with at_app("root", players=TWO_PEOPLE) as player:
        table = player.table
        await player.press("v", "enter", "escape")
        assert {view.seat for view in asked} == {None}
        while table.history.cursor.moves < 25:
            table.play(table.to_act, table.legal(table.to_act)[0])
        asked.clear()
        await player.press("u", "r", "enter", "v", "up", "up")
        assert "The other hands stay" in await player.press("o")
        assert {view.seat for view in asked} == {table.to_act}


async def test_after_the_end_all_hands_can_be_opened(asked):
    async with at_app("root", players={"marquise": "human", "eyrie": "random"}) as player:
        table = player.table
        table.paced = False
        table.advance()
        while table.to_act:
            table.play("marquise", table.legal("marquise")[-1])
        await catch_up(player)
        await player.press("v")
        assert {view.seat for view in asked} == {"marquise"}
        assert "All hands are open" in await player.press("o")
        assert {view.seat for view in asked} == set(TWO_PEOPLE)
