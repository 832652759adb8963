"""The review of the solo games, and what all games' reviews share."""

import pickle

import pytest

from engine.review import MARKS, Analyst, mark_of
from engine.session.table import Table
from engine.session.trial import Trial, add_side_line
from engine.turns import redo_end
from tests.engine.sorrow.positions import filled
from tests.engine.sorrow.test_solver import HASTY
from tests.tui.screens.analysis.trees import play, table_of
from tests.tui.solo_games import PATH_STRANDS, WINS
from tui.registry import PRESENTERS

ONE_NIGHT_LEFT = "-- -- -- Rb* -- -- -- Rc* -- -- -- Rf*"


def dealt(game, deal, *moves, seed=0):
    table = Table(PRESENTERS[game].setup({"deal": deal}, {}, seed))
    table.advance()
    play(table, *moves)
    return table


def last_turn(table):
    analyst, end = Analyst(table, table.players), table.history.cursor
    return analyst.appraisal(analyst.turns(end)[-1], end)()


def evaluation(table):
    return Analyst(table, table.players).evaluation(table.history.cursor)()


def free_maiden(deal, *moves):
    """On a day whose blocked object is on none of the trees."""
    tables = (dealt("maiden", deal, seed=seed) for seed in range(20))
    table = next(it for it in tables if it.view(None).blocked == "leaf")
    play(table, *moves)
    return table


@pytest.mark.parametrize(("least", "mark"), MARKS.items())
def test_a_mark_takes_its_stated_cost(least, mark):
    assert mark_of(least) == mark != mark_of(least - 0.001)


def test_a_line_falls_into_turns_with_neither_the_deal_nor_an_unplayed_day():
    table = table_of("maiden", *WINS["maiden"][:11])
    turns = Analyst(table, table.players).turns(table.history.cursor)
    assert [(it.round, it.seat, len(it.decisions)) for it in turns] == [
        (1, "player", 5),
        (2, "player", 6),
    ]


def test_work_can_be_sent_to_another_process_and_holds_no_seed():
    table = table_of("sorrow", *WINS["sorrow"][:2])
    analyst, end = Analyst(table, table.players), table.history.cursor
    for work in (analyst.chances([end]), analyst.appraisal(analyst.turns(end)[0], end)):
        sent = pickle.dumps(work)
        assert b"Chance" not in sent
        assert pickle.loads(sent)() == work()


def test_s40_a_win_that_throws_stars_away_is_a_mistake():
    hasty = last_turn(dealt("sorrow", HASTY, "use 5 6"))
    assert mark_of(hasty.cost)
    assert hasty.remark.startswith("This gives up")
    assert hasty.better.promise.startswith("scores")


def test_s10_one_star_spent_for_nothing_is_marked_and_keeping_it_is_not():
    deal = "4 3 (2) 1 13 12 11 10 9 8 7 6 5 S T T T T"
    wasted = last_turn(dealt("sorrow", deal, "use 1 0 2 3"))
    assert (mark_of(wasted.cost), "gives up 1 star," in wasted.remark) == ("?!", True)
    assert last_turn(dealt("sorrow", deal, "skip")).cost == 0


def test_s8_a_fly_that_loses_at_once_is_a_blunder_and_not_bad_luck():
    fatal = last_turn(dealt("sorrow", filled("T 13 ..."), "fly 1"))
    assert (mark_of(fatal.cost), fatal.luck) == ("??", 0)
    assert "loses at once" in fatal.remark


def test_sorrow_judges_a_turn_alike_whatever_the_secret_cards_are():
    deals = (
        "T (2) (7) (12) (5) T (9) (1) (13) T (4) (10) (3) (8) T (11) (6) S",
        "T (1) (13) (5) (12) T (9) (2) (7) T (4) (10) (3) (8) T (11) (6) S",
    )
    one, other = (dealt("sorrow", it) for it in deals)
    assert evaluation(one) == evaluation(other)
    one, other = (last_turn(dealt("sorrow", it, "fly 1")) for it in deals)
    assert one.cost == other.cost
    assert one.luck != other.luck


def test_f26_the_turn_into_a_dead_end_is_blamed_and_those_after_it_are_not():
    table = free_maiden(PATH_STRANDS, "dusk", "path 1 7", "sleep")
    blunder = last_turn(table)
    assert (mark_of(blunder.cost), blunder.remark) == ("??", "It leads into a dead end.")
    assert evaluation(table).chances == {"player": 0}
    play(table, "dusk", "sleep")
    assert last_turn(table).cost == 0


def test_a_missed_win_in_the_maiden_is_marked_and_the_win_is_not():
    missed = last_turn(free_maiden(ONE_NIGHT_LEFT, "dusk", "sleep"))
    assert (mark_of(missed.cost), missed.better.promise) == ("??", "wins")
    taken = last_turn(free_maiden(ONE_NIGHT_LEFT, "dusk", "divergence 4 8 12"))
    assert taken.cost == 0 < taken.luck


def test_a_night_that_the_draw_spoils_is_bad_luck_and_no_mistake():
    tables = (dealt("maiden", ONE_NIGHT_LEFT, seed=seed) for seed in range(20))
    table = next(it for it in tables if it.view(None).blocked == "bird")
    play(table, "dusk", "sleep")
    idle = last_turn(table)
    assert idle.luck < idle.cost == 0


def test_the_order_of_a_nights_patterns_makes_no_difference():
    day, one, other = WINS["maiden"][:2], *WINS["maiden"][2:4]
    tables = [table_of("maiden", *day, *night, "sleep") for night in ((one, other), (other, one))]
    assert last_turn(tables[0]) == last_turn(tables[1])


@pytest.mark.parametrize("game", WINS)
def test_each_best_turn_plays_out_as_a_side_line_and_leaves_the_game_where_it_was(game):
    table = table_of(game, *WINS[game][:5])
    history, end = table.history, table.history.cursor
    start = next(it for it in history.nodes if it.actor == "player")
    table.jump(start)
    best = evaluation(table).best
    assert [it.chance for it in best] == sorted((it.chance for it in best), reverse=True)
    moves = [Trial.of(table, start, it.moves, has_open_hands=False)() for it in best]
    ends = {add_side_line(table, start, it) for it in moves}
    assert len(ends) == 3
    assert {table.game.round(history.state_at(it)) for it in ends} == {2}
    assert (history.cursor, redo_end(start), end.line) == (start, end, 0)
