"""Hints, with no app."""

from engine.game import Step
from engine.log import Hinted
from engine.session.coach import Coach
from saves.format import decode, encode
from tests.tui.screens.analysis.trees import table_of
from tui.screens.analysis.telling import line_name


def advised():
    table = table_of("maiden")
    (coach := Coach(table)).ask()
    assert coach.is_thinking
    assert not any(isinstance(it, Hinted) for it in table.log)
    coach.receive(table.hint()())
    return table, coach


def test_a_plan_is_kept_while_the_player_follows_it():
    table, coach = advised()
    first, second, *_ = coach.advice
    table.play("player", first.move)
    assert not coach.advice
    coach.ask()
    assert (coach.is_thinking, coach.advice[0].move) == (False, second.move)
    assert sum(isinstance(it, Hinted) for it in table.log) == 2


def test_a_plan_is_dropped_when_the_player_leaves_it():
    table, coach = advised()
    table.play("player", next(it for it in table.legal("player") if it != coach.advice[0].move))
    coach.ask()
    assert coach.is_thinking


def test_a_plan_is_played_out_to_the_end_of_the_turn_and_remembers_where_it_began():
    table, coach = advised()
    start = table.history.cursor
    coach.play_out()
    while coach.is_playing_out:
        coach.play_step(coach.rest() or table.hint()())
        coach.stop_if_played_out()
    assert table.view(None).day > 1
    assert table.history.cursor.shown
    coach.dismiss()
    assert coach.origin is start
    coach.forget()
    assert coach.origin is None


def played_out():
    table, coach = advised()
    table.play("player", coach.advice[0].move)
    while table.view(None).day == 1:
        table.play("player", table.legal("player")[-1])
    table.jump(table.history.nodes[2])
    start = table.history.cursor
    table.play("player", table.legal("player")[-1])
    table.jump(start)
    plan = (Step(table.legal("player")[1]),)
    coach.play_step(plan)
    return table, start, plan[0].move


def test_a_hints_line_becomes_the_players_own_when_they_play_on_and_stays_so_in_the_save():
    table, _, _ = played_out()
    assert line_name(table.history.cursor) == "a hint's side line"
    table.play_own("player", table.legal("player")[-1])
    for each in (table, decode(encode(table)).table):
        assert not any(node.shown for node in each.history.cursor.lineage())
        assert line_name(each.history.cursor) == "side line 2"


def test_so_does_a_hints_line_that_the_player_repeats_by_hand():
    table, start, move = played_out()
    table.jump(start)
    table.play_own("player", move)
    assert line_name(table.history.cursor) == "side line 2"
