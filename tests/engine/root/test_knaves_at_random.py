"""Random games with the Knaves, whose forests are counted afresh after every event."""

from collections import Counter

import pytest

from engine.chance import Chance
from tests.engine.root.invariants import TABLES, Coverage, check, play

THEIRS = [it for it in TABLES if "knaves" in it.factions]


def check_forests(state):
    check(state)
    me = state.players["knaves"]
    posts = list(me.posts.values())
    hidden = [it for it in posts if isinstance(it, str)]
    assert me.in_forests == len(hidden) + sum(me.lurking.values())
    assert me.absent == 3 - len(posts) + posts.count(0)
    assert list(me.figures) == sorted(it for it in posts if it and it not in hidden)
    assert Counter(me.prisoners) == Counter(me.prisons.values())
    assert {*hidden, *me.lurking, *me.prisons} <= state.map.forests.keys()
    assert len(set(me.sites["acclaim"])) == len(me.sites["acclaim"])
    assert min(me.lurking.values(), default=1) > 0
    assert 0 <= me.actions_left <= 4
    assert state.current == "knaves" or not (me.acting or me.doing)


@pytest.mark.parametrize("seed", range(3))
def test_n1_n2_n4_every_piece_is_in_one_place_to_the_end(seed):
    options = Chance(seed).stream("knaves").choice(THEIRS)
    assert play(options, seed, Coverage(), check_forests)[0].outcome
