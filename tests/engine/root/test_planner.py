"""The beam search for the best way through a turn."""

from collections import Counter

import pytest

from engine.chance import Chance
from engine.root.bots import planner
from engine.root.bots.evaluation import evaluate
from engine.root.bots.planner import ALIKE, LIKELY, finalists, table_left_by
from engine.root.bots.playouts import Playouts, position_key
from engine.root.bots.race import Course, winner_of_race
from engine.root.bots.search import candidates
from engine.root.bots.trained import Judgement, Trained
from engine.root.model.frames import advance
from tests.engine.root.playing import ROOT, Play

NO_WOOD = """phase = "daylight"
    eyrie = {}
    [marquise]
    hand = ["ambush_fox"]
    warriors = { 1 = 1, 5 = 1 }
    sawmill = 1
    workshop = 5
    recruiter = 9"""


def playouts():
    return Playouts(Chance(0).stream("search"))


@pytest.fixture
def lazy_network(monkeypatch):
    """It finds only the last move on offer likely, which ends the phase, and foresees nothing."""

    def judge(_, observations):
        return [
            Judgement(
                [*[LIKELY.lowest_rating] * (len(it.moves) - 1), 0.0], 0.0, [0.0] * len(it.seats)
            )
            for it in observations
        ]

    monkeypatch.setattr(Trained, "judge", judge)
    monkeypatch.setattr(planner, "BEAM", 12)
    monkeypatch.setattr(planner, "EFFORT", 1_500)


def test_it_finds_two_moves_that_pay_only_together(lazy_network):
    """Overwork scores nothing, and without its wood there is no building to score for."""
    view, trials = Play(NO_WOOD).table.view("marquise"), playouts()
    script = winner_of_race(view, trials, finalists(view, trials), Course(1, 12)).script
    verbs = [ROOT.spell(it).split()[0] for it in script]
    assert verbs.index("overwork") < verbs.index("build")
    [whole], [left_to_itself] = trials.scripted(view, [script, script[:1]], 1)
    assert whole.me.score > 0
    assert left_to_itself.me.score == 0


def test_the_analysis_board_offers_a_turn_that_only_the_planner_finds(lazy_network):
    best = evaluate(Play(NO_WOOD).table.view("marquise"), Chance(0).stream("search")).best
    assert "build" in [ROOT.spell(move).split()[0] for it in best for move in it.moves]


def test_the_networks_own_choice_is_always_the_first_finalist():
    play = Play(NO_WOOD)
    view = play.table.view("marquise")
    favourite = next(iter(candidates(view, play.state.options)))
    own, *_ = finalists(view, playouts())
    assert (own.script[0], own.rating) == (favourite, 0)
    assert len(own.script) > 1  # or the search would begin again at the next move


def test_no_two_finalists_reach_the_same_position():
    play, reached = Play(NO_WOOD), []
    for line in finalists(play.table.view("marquise"), playouts()):
        state = play.state.copy()
        for move in line.script:
            advance(state, move)
        reached.append(position_key(state, state.players["marquise"]))
    assert len(set(reached)) == len(reached) > 1


def test_few_finalists_leave_the_same_table(lazy_network):
    """There are many ways to discard, and none moves a piece."""
    play = Play("""phase = "evening"
        eyrie = {}
        [marquise]
        hand = ["anvil", "sword", "sappers", "armorers", "cobbler", "ambush_fox"]""")
    assert len(play.state.options) > 1 + ALIKE
    _, *others = finalists(play.table.view("marquise"), playouts()).values()
    assert [*Counter(map(table_left_by, others)).values()] == [ALIKE]
