"""The bots with the Exiles and Partisans deck, and the Rootlogs of their games."""

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.game import Options
from engine.session.table import Table
from tests.engine.root.exiles_scenes import BIRD, EMIGRE, FOX, MOUSE, birdsong, daylight, evening
from tests.engine.root.playing import ROOT, SIX
from tests.engine.root.scenes import alliance, eyrie, marquise
from tests.saves.rootlog_games import as_played, as_read, rootlog_of


def choice(play):
    view, stream = play.table.view(play.to_act), Chance(0).stream("bot")
    return ROOT.spell(ROOT.bots["normal"](view, play.state.options, stream)[0].move)


def test_saboteurs_hit_the_best_card():
    play = birdsong(marquise(crafted=["saboteurs"]), eyrie(crafted=["coffin_makers", "tunnels"]))
    assert choice(play) == "sabotage eyrie coffin_makers"


def test_the_emigre_moves_to_where_it_can_battle():
    play = birdsong(marquise(crafted=[EMIGRE], warriors={1: 4}), eyrie(warriors={9: 1}))
    assert choice(play(choice(play))) == "battle 9 eyrie"


def test_charm_offensive_never_hands_over_the_game():
    me = marquise(crafted=["charm_offensive"], score=20)
    assert choice(evening(me, eyrie(score=29))) == "skip"
    play = evening(me, eyrie(score=29), alliance())
    assert choice(play(choice(play))) == "charm alliance"


@pytest.mark.parametrize(("hand", "move"), [([FOX], "use fox_partisans"), ([BIRD, MOUSE], "done")])
def test_partisans_are_not_worth_a_hand(hand, move):
    me = marquise(crafted=["fox_partisans"], warriors={1: 3}, hand=hand)
    play = daylight(me, eyrie(warriors={1: 3}), next_dice=[(1, 0)])("battle 1 eyrie")
    assert choice(play) == move


@pytest.mark.parametrize(("seats", "bot"), [(SIX[:4], "normal"), (SIX, "easy"), (SIX, "random")])
def test_a_whole_game_reads_back_from_its_rootlog(seats, bot):
    table = Table(Setup(ROOT, Options(seats, deck="exiles"), dict.fromkeys(seats, bot), 1))
    table.advance()
    text = rootlog_of(table)
    assert "Deck: E&P" in text
    assert table.outcome
    assert as_read(text) == as_played(table.history.state)
