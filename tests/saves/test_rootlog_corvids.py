"""The Corvids in a Rootlog export."""

import pytest

from engine.log import Setup
from engine.root.game import Options
from engine.session.table import Table
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import BIRD, FOX, birdsong, corvids, daylight, idle_cats, marquise
from tests.saves.rootlog_games import LETTERED, as_played, as_read, rootlog_of


def last_line(play, letter, seat=None):
    lines = rootlog_of(play.table, seat).splitlines()
    return [line for line in lines if line.startswith(f"{letter}:")][-1]


def test_a_turn_of_flipping_plotting_and_tricking():
    me = corvids(warriors={1: 1, 2: 1}, face_down={1: "bomb", 3: "raid"})
    play = birdsong(me, idle_cats(warriors={1: 2}))("flip 1", "plot 2 snare", "trick 2 3")
    written = "P:t1^t_b/++/2Cw1->/t_b1->/w2->/t->2/t2<->t3"
    assert last_line(play, "P", "corvids") == last_line(play, "P", "marquise") == written


def test_exposure_is_the_guess_and_then_what_came_of_it():
    cats = marquise(warriors={1: 1}, hand=[FOX, BIRD])
    play = daylight(cats, corvids(face_down={1: "raid"}))
    play("expose 1 bomb", f"show {FOX}", "expose 1 raid")
    assert last_line(play, "C", "marquise") == (
        "C:?Pt_b1/F#foxfolksteelC->P/?Pt_r1/Pt1^t_r/Pt_r1->/++"
    )


def corvid_game(seed):
    seats = (
        ("marquise", "eyrie", "corvids"),
        ("eyrie", "alliance", "vagabond", "lizards", "corvids"),
    )
    options = Options(seats[seed % 2], low_reach=True)
    table = Table(Setup(ROOT, options, dict.fromkeys(options.factions, "random"), seed, LETTERED))
    table.advance()
    return table


@pytest.mark.parametrize("seed", [0, 1])
def test_a_whole_game_reads_back_as_it_was_played(seed):
    table = corvid_game(seed)
    assert as_read(rootlog_of(table)) == as_played(table.history.state)
