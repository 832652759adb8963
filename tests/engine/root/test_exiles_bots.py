"""The bots with the Exiles and Partisans deck, and the Rootlogs of their games."""

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.game import Options
from engine.session.table import Table
from tests.engine.root.exiles_scenes import BIRD, MOUSE, daylight, evening
from tests.engine.root.playing import ROOT, SIX
from tests.engine.root.scenes import alliance, eyrie, marquise
from tests.saves.rootlog_games import as_played, as_read, rootlog_of


def choice(play):
    view, stream = play.table.view(play.to_act), Chance(0).stream("bot")
    return ROOT.spell(ROOT.bots["normal"](view, play.state.options, stream)[0].move)


def test_charm_offensive_never_hands_over_the_game():
    me = marquise(crafted=["charm_offensive"], score=20)
    assert choice(evening(me, eyrie(score=29))) == "skip"
    play = evening(me, eyrie(score=29), alliance())
    assert choice(play("use charm_offensive")) == "charm alliance"


def test_partisans_are_not_worth_a_hand():
    me = marquise(crafted=["fox_partisans"], warriors={1: 3}, hand=[BIRD, MOUSE])
    play = daylight(me, eyrie(warriors={1: 3}), next_dice=[(1, 0)])("battle 1 eyrie")
    assert choice(play) == "done"


@pytest.mark.parametrize(("seats", "bot"), [(SIX[:4], "normal"), (SIX, "easy"), (SIX, "random")])
def test_a_whole_game_reads_back_from_its_rootlog(seats, bot):
    table = Table(Setup(ROOT, Options(seats, deck="exiles"), dict.fromkeys(seats, bot), 1))
    table.advance()
    text = rootlog_of(table)
    assert "Deck: E&P" in text
    assert table.outcome
    assert as_read(text) == as_played(table.history.state)
