"""Choosing among lines by playing them out, in a turn and in setup."""

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.bots.playouts import Ending, Playouts
from engine.root.bots.race import Course, Line, course_for, winner_of_race
from engine.root.bots.search import Search, outside_turn
from tests.bench.bots import drafted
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


def test_each_heat_keeps_a_third_of_the_lines_and_gives_them_more_guesses():
    playouts, lines = FixedPlayouts(), [Line(number * 7 % 24, 0) for number in range(24)]
    assert winner_of_race(None, playouts, lines, Course(1, 24)).script == 23
    assert playouts.heats == [(24, 1), (8, 3), (3, 4)]


def test_the_networks_rating_settles_a_dead_heat():
    assert (
        winner_of_race(None, FixedPlayouts(), [Line(1, -3), Line(1, 0)], Course(1, 2)).rating == 0
    )


class LongTurns:
    """In place of playouts. The seat's next turn, the third from now, has 20 decisions."""

    effort = 0

    def guess(self, _view):
        return None

    def played(self, _view, _scripts, _guesses, turns):
        self.effort += 20 * (turns == 3)


@pytest.mark.parametrize(("moves", "course"), [(3, Course(2, 6)), (15, Course(3, 24))])
def test_a_long_turn_gets_a_full_race_only_if_one_plan_settles_most_of_it(moves, course):
    view = Play("marquise = {}\neyrie = {}").table.view("marquise")
    assert course_for(view, LongTurns(), Line((None,) * moves, 0)) == course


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
