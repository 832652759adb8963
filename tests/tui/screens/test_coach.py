"""Hints, with no app."""

from engine.log import Hinted
from engine.session.coach import Coach
from tests.tui.screens.analysis.trees import table_of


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
