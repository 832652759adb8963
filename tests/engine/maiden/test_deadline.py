"""Whether the days left can suffice, against a search of the game's own moves."""

from copy import copy
from random import Random

import pytest
from msgspec.structs import astuple

from engine.maiden import forecast
from engine.maiden.events import Dawn
from engine.maiden.ring import OBJECTS
from tests.engine.maiden.positions import CODES, GAME, Position
from tests.engine.maiden.test_dead_end import scattered

BLOOMING = " ".join(CODES)
PAIR = {1: "Rb*", 9: "Gb*"}


def following(state):
    draws = [Dawn(thing) for thing in OBJECTS if state.phase == "dawn"]
    for event in draws or GAME.legal(state):
        GAME.apply(after := copy(state), event)
        yield after


def can_be_won(state, seen):
    """With any moves and any draws."""
    if astuple(state) in seen:
        return False
    seen.add(astuple(state))
    return state.phase == "won" or any(can_be_won(it, seen) for it in following(state))


def warning(game, move):
    return forecast.warning(game.state, GAME.parse(move))


def test_f25_eight_steps_are_too_many_for_the_last_day_though_it_is_no_dead_end():
    game = Position({1: "Rb", 7: "Rf", 4: "Gb", 10: "Gc"}, day=12)
    assert not forecast.is_stranded(game.state)
    assert forecast.doom(game.state) == "Out of time: 8 steps cannot be taken tonight."
    assert warning(game.play("dusk"), "sleep") is None
    assert forecast.is_hopeless(game.play("sleep").state)


@pytest.mark.parametrize(
    ("one_step", "last_hope"),
    [(False, 10), (True, 9)],
    ids=["F14: 2 + 3 + 4 steps a night", "F27: 2 + 4"],
)
def test_a_whole_ring_needs_so_many_nights(one_step, last_hope):
    def at_dawn_of(day):
        return Position(BLOOMING, day=day - 1, one_step=one_step).play("dusk", "sleep").state

    assert not forecast.is_hopeless(at_dawn_of(last_hope))
    assert forecast.is_hopeless(at_dawn_of(last_hope + 1))


def test_f7_a_blocked_tree_cannot_be_finished_on_the_last_day():
    assert forecast.is_hopeless(Position(PAIR, "bird", day=12).state)
    assert not forecast.is_hopeless(Position(PAIR, "comb", day=12).state)
    assert not forecast.is_hopeless(Position(PAIR, "bird", day=11).state)


def test_a_swap_or_dusk_that_throws_the_last_day_away_is_flagged():
    game = Position(PAIR, "comb", day=12)
    assert warning(game, "flame 7 9") is None  # E9
    assert warning(game, "leaf 3 9") is None
    for move in "flame 8 9", "dusk":
        assert warning(game, move) == "After this, 2 steps cannot be taken tonight, so you lose."


def test_f14_sleeping_is_flagged_when_one_more_night_is_not_enough():
    game = Position({1: "Rb", 7: "Gb"}, day=11).play("dusk")
    assert forecast.needs_tonight(game.state)
    assert "4 steps cannot be taken in one night" in warning(game, "sleep")
    assert warning(game, "path 1 7") is None
    assert not forecast.needs_tonight(game.play("path 1 7").state)


def late_game(random, day, most):
    """A few trees on or near whole figures, at any point of the day's swaps."""
    trees = scattered(random, random.randint(2, most))
    trees = {hour: it[:2] + "*" * (random.random() < 0.8) for hour, it in trees.items()}
    borne = {it[1] for it in trees.values()}
    blocked = random.choice([it for it in OBJECTS if it[0] not in borne] or OBJECTS)
    options = {"one_step": random.random() < 0.3, "rooted": random.random() < 0.3}
    state = Position(trees, blocked, day=day, **options).state
    for _ in range(random.randint(1, 3)):
        if state.phase == "day":
            state = random.choice([*following(state)])
    return state


def test_f24_it_is_exact_on_the_last_day():
    random, verdicts = Random(3), set()
    for _ in range(100):
        state = late_game(random, 12, most=6)
        assert forecast.is_hopeless(state) != can_be_won(state, set()), state
        verdicts.add((forecast.is_stranded(state), forecast.is_hopeless(state)))
    assert verdicts == {(False, False), (False, True), (True, True)}


def test_a_game_that_is_out_of_time_is_so_after_every_move_and_draw():
    """With the last day exact, it follows that a game that can be won is never called lost."""
    random, days = Random(4), set()
    for _ in range(50):
        state = late_game(random, random.randint(9, 11), most=12)
        while GAME.actor(state):
            onward = [*following(state)]
            if forecast.is_hopeless(state):
                assert all(map(forecast.is_hopeless, random.sample(onward, min(4, len(onward)))))
                if not forecast.is_stranded(state):
                    days.add(state.day)
            state = random.choice(onward[-3:])
    assert days >= {11, 12}
