"""Choosing among lines by playing them out, in a turn and in setup."""

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.bots.playouts import Ending, Playouts
from engine.root.bots.race import FIELDS, TURN_EFFORT, Course, Line, course_for, winner_of_race
from engine.root.bots.search import Search, outside_turn
from engine.root.factions.corvids.setup import ChooseFirstPlot
from tests.bench.bots import any_game, drafted
from tests.bench.matches import positions
from tests.engine.root.playing import ROOT, Play


def stream():
    return Chance(0).stream("search")


class FixedPlayouts:
    """In place of playouts. A script is a number, which is its worth."""

    def __init__(self):
        self.heats = []

    def scripted(self, _view, scripts, guesses, _turns):
        self.heats.append((len(scripts), guesses))
        return [[Ending(None, None, worth, 0.0, ())] * guesses for worth in scripts]


@pytest.fixture
def horizons(monkeypatch):
    """How many turns each batch of playouts was asked to play."""
    asked, played = [], Playouts.played

    def spy(self, view, scripts, guesses, turns=1):
        asked.append(turns)
        return played(self, view, scripts, guesses, turns)

    monkeypatch.setattr(Playouts, "played", spy)
    return asked


def planned(opinions):
    """Each script with one ending from the planner, of the worth given."""
    return {Line(it, 0): [Ending(None, None, worth, 0.0, ())] for it, worth in opinions.items()}


def test_each_heat_keeps_half_of_the_lines_and_gives_them_more_guesses():
    playouts, lines = FixedPlayouts(), planned({number * 5 % 12: 0 for number in range(12)})
    assert winner_of_race(None, playouts, lines, Course(1, 12)).script == 11
    assert playouts.heats == [(12, 2), (6, 4), (3, 8)]


@pytest.mark.parametrize(("field", "winner"), [(3, 0), (12, 1)])
def test_the_planners_opinion_outweighs_a_few_playouts_but_not_many(field, winner):
    """The planner prefers script 0 by as much as every playout prefers script 1."""
    lines = planned({1: 0, 0: 1} | dict.fromkeys(range(-10, 0), -1))
    assert winner_of_race(None, FixedPlayouts(), lines, Course(1, field)).script == winner


def test_with_no_effort_left_the_planners_best_line_wins_unraced():
    playouts, lines = FixedPlayouts(), planned({9: 0, 1: 2, 5: 1})
    assert winner_of_race(None, playouts, lines, Course(1, 1)).script == 1
    assert not playouts.heats


def test_the_networks_rating_settles_a_dead_heat():
    lines = {Line(1, rating): [Ending(None, None, 0, 0.0, ())] for rating in (-3, 0)}
    assert winner_of_race(None, FixedPlayouts(), lines, Course(1, 2)).rating == 0


class Probed:
    """In place of playouts. The seat's next turn, the third from now, has so many decisions."""

    def __init__(self, decisions):
        self.effort, self._decisions = 0, decisions

    def guesses(self, _view, _count):
        return []

    def played(self, view, _scripts, _guesses, turns):
        self.effort += self._decisions * (turns == 3)
        return [[Ending(view.known, None, 0, 0.0, ())]]


def field_for(moves, decisions, spent=0):
    view = Play("marquise = {}\neyrie = {}").table.view("marquise")
    return course_for(view, Probed(decisions), Line((None,) * moves, 0), spent).field


def test_a_race_is_smaller_if_it_settles_less_or_the_turn_is_longer():
    assert field_for(moves=1, decisions=9) < field_for(moves=9, decisions=9) == max(FIELDS)
    assert field_for(moves=30, decisions=30) < max(FIELDS)


def test_what_the_planner_spent_comes_out_of_the_race():
    assert field_for(moves=5, decisions=9, spent=TURN_EFFORT) == 1 < field_for(5, 9)


def test_lines_that_leave_different_tables_are_played_on_through_the_seats_next_turn(horizons):
    play = Play("""phase = "daylight"
        marquise = { sawmill = 1, wood = 1, warriors = { 1 = 2, 5 = 1 } }
        eyrie = {}""")
    Search(play.table.view("marquise"), stream()).best()
    assert max(horizons) == 3  # hers, the Eyrie's and hers again


def test_a_choice_of_discards_is_played_only_to_the_end_of_the_turn(horizons):
    play = Play("""phase = "evening"
        eyrie = {}
        marquise.hand = ["anvil", "sword", "sappers", "armorers", "cobbler", "ambush_fox"]""")
    assert ROOT.spell(Search(play.table.view("marquise"), stream()).best().move)[:7] == "discard"
    assert {*horizons} == {1}


def test_a_bot_in_a_rivals_turn_answers_with_no_playout(horizons):
    play = Play("""phase = "daylight"
        marquise.warriors = { 5 = 2 }
        eyrie = { roost = 5, warriors = { 5 = 1 }, hand = ["ambush_bird"] }""")("battle 5 eyrie")
    assert outside_turn(play.table.view("eyrie"), play.state.options, stream())
    assert not horizons


def test_sites_are_tried_out_in_a_draft_before_the_other_seats_have_factions(horizons):
    draft = drafted(1)
    setup = Setup(ROOT, draft.options, dict.fromkeys(draft.players, "hard"), draft.seed)
    first_tried = next(it for it in positions(setup) if horizons)
    assert first_tried.phase == "setup"
    assert len(first_tried.numbers) < len(first_tried.players)
    assert {*horizons} == {5}


def test_a_setup_choice_within_one_clearing_is_not_tried_out(horizons):
    options = any_game(0, "corvids")
    states = positions(Setup(ROOT, options, dict.fromkeys(options.factions, "random"), 0))
    state = next(it for it in states if isinstance(it.stack[-1], ChooseFirstPlot))
    assert outside_turn(ROOT.view(state, "corvids"), state.options, stream())
    assert not horizons
