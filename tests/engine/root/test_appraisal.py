"""Root's evaluation and review: whole turns, with luck kept apart from choices."""

from functools import partial

import pytest

from engine.review import Analyst, mark_of
from engine.root.bots.evaluation import PROOF_EFFORT
from engine.root.news import summary
from engine.session.trial import Trial, add_side_line
from engine.turns import redo_end
from saves.file import load
from tests.engine.root.playing import daylight
from tests.engine.root.test_search import LAST_TURNS
from tests.engine.test_review import evaluation, last_turn

RACE = """
marquise = { score = 28, warriors = { 5 = 2, 6 = 2 }, sawmill = 1, hand = [] }
eyrie = { score = 28, roost = [3, 4, 5, 6, 7], hand = [] }"""


@pytest.fixture(autouse=True)
def short_proofs(monkeypatch):
    monkeypatch.setitem(PROOF_EFFORT, 26, 200)


def finish_turn(table):
    """By passing, which is always the last of the legal moves."""
    turn = table.history.state.turns
    while table.to_act and table.history.state.turns == turn:
        table.play(table.to_act, table.legal(table.to_act)[-1])
    return table


def test_the_despots_sprint_shows_no_mistake():
    table = load(LAST_TURNS / "despot-sprint.weald").table
    table.jump(redo_end(table.history.cursor))
    assert last_turn(table).cost == 0


@pytest.mark.parametrize("seat", ["marquise", "alliance"])
def test_a_win_that_is_thrown_away_is_a_blunder(seat):
    thrown = last_turn(finish_turn(load(LAST_TURNS / f"missed-win-{seat}.weald").table))
    assert (mark_of(thrown.cost), thrown.remark) == ("??", "There was a win in this turn.")
    assert thrown.better.chance >= 0.9


@pytest.mark.parametrize("first", [5, 6])
def test_either_of_two_battles_that_commute_keeps_a_forced_win(first):
    """The turn stops after one, so it is not excused for having won."""
    play = daylight(RACE)
    assert last_turn(play(f"battle {first} eyrie").table).cost == 0
    assert play.marquise.score == 29


def test_a_run_of_bad_rolls_is_told_as_bad_luck():
    play = daylight("""next_dice = [[0, 0], [0, 0], [0, 0]]
        marquise = { score = 29, warriors = { 5 = 3 }, sawmill = 1, hand = [] }
        eyrie = { score = 29, roost = [3, 4, 5, 7, 8], warriors = { 5 = 1, 3 = 4 }, hand = [] }""")
    turn = last_turn(play(*["battle 5 eyrie"] * 3).table)
    assert not mark_of(turn.cost)
    assert turn.luck < -0.5


def marching(hand):
    return daylight(f"""marquise = {{ sawmill = 1, wood = 1, warriors = {{ 1 = 2, 2 = 2 }} }}
        eyrie = {{ roost = 3, warriors = {{ 3 = 4 }}, hand = ["{hand}"] }}""")


def test_neither_the_order_of_moves_nor_a_rivals_hand_changes_a_verdict():
    one, other = "move 1 1 5", "move 1 2 6"
    tables = marching("anvil")("march", one, other), marching("armorers")("march", other, one)
    assert last_turn(tables[0].table) == last_turn(tables[1].table)


def test_three_unlike_turns_are_offered_to_the_seat_to_act_and_to_nobody_else():
    table = marching("anvil").table
    found, here = evaluation(table), table.history.cursor
    assert found == evaluation(marching("armorers").table)
    assert len({summary(it.effects) for it in found.best}) == 3
    assert sum(found.chances.values()) == pytest.approx(1)
    assert found.chances["marquise"] == found.best[0].chance
    for seats in (["eyrie"], []):
        assert not Analyst(table, seats).evaluation(here)().best


def test_a_best_turn_is_played_on_past_its_dice():
    table = daylight(RACE).table
    here, (win, *_) = table.history.cursor, evaluation(table).best
    end = add_side_line(table, here, Trial.of(table, here, win.moves, has_open_hands=False)())
    assert (win.promise, end.shown, table.outcome) == ("wins", True, None)
    assert table.history.state_at(end).outcome.winners == ("marquise",)


def test_near_the_end_a_quick_evaluation_leaves_the_long_search_for_a_deep_one(monkeypatch):
    monkeypatch.setattr("engine.root.bots.evaluation.QUICK_PROOF", 1)
    table = daylight(RACE).table
    work = partial(Analyst(table, ["marquise"]).evaluation, table.history.cursor)
    quick, deep = work()(), work(is_deep=True)()
    assert (quick.is_final, deep.is_final) == (False, True)
    assert quick.best[0].promise != deep.best[0].promise == "wins"
