"""The bots and hints of The Maiden in the Forest."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import rest_of
from engine.chance import Chance
from engine.game import CHANCE
from engine.maiden.dead_end import is_dead_end
from engine.maiden.game import Options
from engine.maiden.patterns import FIGURES
from engine.maiden.ring import TREES, steps_left
from engine.maiden.solver import bots
from engine.maiden.solver.nights import NEVER, nights
from engine.maiden.solver.rooted import ENDING, rooted_nights
from engine.maiden.solver.search import Search, live_places, pack
from tests.engine.maiden.positions import GAME, Position

STREAMS = Chance(0)
OPTIONS = [{}, {"one_step": True}, {"rooted": True}, {"one_step": True, "rooted": True}]


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(bots, "LOOKAHEAD_WORK", 2_000)


def plan_for(state, level="hard"):
    return GAME.bots[level](GAME.view(state, "player"), GAME.legal(state), STREAMS.stream("bots"))


def random_ring(random, live):
    trees = [replace(tree, steps=random.randint(1, 2)) for tree in random.sample(TREES, live)]
    return tuple(random.sample(trees + [None] * (12 - live), 12))


def endings(state):
    """The stages in which the rules can end this turn, found by trying every move."""
    found, seen, pending = set(), set(), [state]
    while pending:
        state = pending.pop()
        found.add(pack(state.ring)[1])
        for move in GAME.legal(state):
            after = GAME.copy(state)
            GAME.apply(after, move)
            key = (after.ring, after.phase, frozenset(after.spent), frozenset(after.advanced))
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return found


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_search_finds_every_outcome_that_the_rules_allow(options):
    random = Random(1)
    for blocked, spent in (("leaf", ("flame",)), ("flame", ("comb",)), ("bird", ("comb", "leaf"))):
        state = replace(
            GAME.start(Options(**options)),
            ring=random_ring(random, 10),
            phase="day",
            blocked=blocked,
            spent=spent,
        )
        assert {turn.stages for turn in Search(state).today(state, 3)} == endings(state)


def test_f26_the_table_of_nights_knows_the_dead_ends():
    random = Random(2)
    rings = [random_ring(random, random.randint(1, 9)) for _ in range(300)]
    verdicts = [is_dead_end(ring, rooted=False) for ring in rings]
    assert [nights(pack(ring)[1]) == NEVER for ring in rings] == verdicts
    assert set(verdicts) == {True, False}


def ring_on_figures(random):
    """Live places taken at random nearly always make a dead end."""
    figures = random.sample([hours for each in FIGURES.values() for hours in each], 3)
    live = set().union(*figures[: random.randint(1, 3)])
    return tuple(it if hour in live else None for hour, it in enumerate(random_ring(random, 12), 1))


def rooted_cost(ring):
    trees, stages = pack(ring)
    return rooted_nights(stages, live_places(trees, stages))


def test_f28_rooted_costs_know_every_dead_ending_and_call_no_live_ring_dead():
    random, seen = Random(3), set()
    for ring in (ring_on_figures(random) for _ in range(150)):
        is_ending, is_dead = steps_left(ring) <= ENDING, is_dead_end(ring, rooted=True)
        if is_ending or not is_dead:
            assert (rooted_cost(ring) == NEVER) == is_dead
        seen.add((is_ending, is_dead))
    assert len(seen) == 4


def test_f28_a_rooted_cost_depends_on_the_places_but_not_on_their_turning():
    def cost(*hours):
        trees = dict(zip(hours, ("Rb*", "Rc*", "Rf*"), strict=True))
        return rooted_cost(Position(trees, rooted=True).state.ring)

    assert cost(4, 8, 12) == cost(1, 5, 9) < NEVER == cost(4, 8, 11)


def test_f28_a_hint_takes_a_divergence_that_leaves_no_tree_opposite_another():
    # The combs can follow on three draws out of four, and the others only on two.
    ring = {1: "Rb*", 5: "Rf*", 9: "Yf*", 2: "Gc*", 6: "Yc*", 10: "Rc*"}
    plan = plan_for(Position(ring, rooted=True).play("dusk").state)
    assert GAME.spell(plan[0].move) == "divergence 1 5 9"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_plan_is_a_whole_legal_turn_that_avoids_dead_ends(level, options):
    state, chance = GAME.start(Options(**options)), Chance(3)
    while actor := GAME.actor(state):
        if actor == CHANCE:
            GAME.apply(state, GAME.roll(state, chance))
            continue
        plan = plan_for(state, level)
        for done, step in enumerate(plan):
            assert rest_of(plan, GAME.view(state, "player")) == plan[done:]
            assert step.move in GAME.legal(state)
            assert 0 < len(step.reason) <= 76
            GAME.apply(state, step.move)
        assert state.phase in ("dawn", "won", "lost")
        assert ("wins" in plan[0].reason) == (state.phase == "won")
        assert not is_dead_end(state.ring, rooted=state.rooted)
    assert state.phase == "won" or (level == "easy" and steps_left(state.ring) < 24)


def test_f27_a_hint_in_mid_night_leaves_the_trees_that_have_advanced():
    ring = {12: "Rb", 6: "Rf", 4: "Gb*", 8: "Vb*", 1: "Yf*", 2: "Yc*", 3: "Rc*"}
    for one_step, first in ((False, "divergence 4 8 12"), (True, "sleep")):
        game = Position(ring, one_step=one_step).play("dusk", "path 6 12")
        assert GAME.spell(plan_for(game.state)[0].move) == first


@pytest.mark.parametrize(
    ("trees", "rooted"),
    [
        ({4: "Rb*", 6: "Rc*", 12: "Rf*"}, False),  # the Path leaves one tree alone
        ({3: "Yf*", 6: "Rc", 9: "Yc", 12: "Rf*"}, True),  # it leaves place 6 in no figure
    ],
)
def test_f26_a_hint_knows_a_dead_end(trees, rooted):
    game = Position(trees, rooted=rooted).play("dusk", "path 6 12")
    assert "dead end" in plan_for(game.state)[0].reason
