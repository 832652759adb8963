"""The arithmetic of PPO's lessons, against sums worked by hand."""

import numpy as np
import pytest

from engine.log import Setup
from engine.root.bots.encoder import observe
from engine.root.bots.trained import network
from engine.root.game import Options
from tests.bench.matches import ROOT, positions
from tests.tuning.lessons import LESSON, TRACE, Moment, credit, lessons_from

ORDER = ["eyrie", "alliance", "vagabond", "marquise"]


def moment(merit=0.0, observation=None, **rest):
    return Moment(observation, merit, ORDER, is_novice=False, **rest)


def observations():
    setup = Setup(ROOT, Options(), dict.fromkeys(Options().factions, "random"), 0)
    return [observe(it, it.players[it.actor], it.options) for it in positions(setup) if it.options]


def test_a_game_that_goes_as_foreseen_teaches_nothing():
    moments = [moment(0, prospect=3), moment(1, prospect=2), moment(2.5, prospect=0.5)]
    credit(moments, last_merit=3, winners=[])
    assert [it.advantage for it in moments] == [0, 0, 0]


def test_a_late_surprise_fades_with_each_decision_and_each_turn_before_it():
    moments = [moment(), moment(discount=0.5), moment(), moment()]
    credit(moments, last_merit=1, winners=[])
    assert [it.advantage for it in moments] == pytest.approx([TRACE**3 / 2, TRACE**2 / 2, TRACE, 1])


def test_a_toll_is_charged_to_the_purchase_and_to_nothing_after_it():
    moments = [moment(toll=0.25), moment()]
    credit(moments, last_merit=0, winners=[])
    assert [it.advantage for it in moments] == [-0.25, 0]


def test_the_moves_before_a_detour_are_not_blamed_for_it():
    moments = [moment(), moment(is_detour=True)]
    credit(moments, last_merit=-1, winners=[])
    assert [it.advantage for it in moments] == [0, -1]


def test_partners_share_a_win_in_the_observers_order():
    moments = [moment(observation=observations()[0], choice=0)]
    credit(moments, last_merit=0, winners=["marquise", "vagabond"])
    [lesson] = lessons_from([moments], network().vocabulary, np.random.default_rng(0))
    assert lesson.wins.tolist() == [[0, 0, 0.5, 0.5]]


def test_every_moment_is_in_one_lesson_with_the_move_that_it_made():
    seen = (observations() * 9)[: 2 * LESSON]
    moments = [
        moment(observation=it, choice=len(it.moves) - 1, prospect=number)
        for number, it in enumerate(seen)
    ]
    histories = [moments[:301], moments[301:]]
    lessons = lessons_from(histories, network().vocabulary, np.random.default_rng(0))
    assert len(lessons) == 2
    assert sorted(it for lesson in lessons for it in lesson.prospects) == [*range(2 * LESSON)]
    for lesson in lessons:
        made = [seen[int(number)].targets[-4:] for number in lesson.prospects]
        assert lesson.batch.targets[lesson.choices].tolist() == made
        assert lesson.batch.owners[lesson.choices].tolist() == [*range(len(made))]
