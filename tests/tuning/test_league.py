"""The games that the network trains on."""

from collections import Counter
from random import Random

import pytest

from engine.root.decks import DECKS
from engine.root.factions import KINDS
from engine.root.game import setup_fault
from engine.root.maps import MAPS
from tests.tuning.league import LEARNER, PAST, ROOT, Game, Plan, table_for

PLAN = Plan(0, 1, past=0, released=0, base=0, detours=0, favoured=(), novices=())


def tables(plan):
    return [table_for(Random(seed), plan) for seed in range(300)]


def finished(seed, plan):
    """At random, in the network's place."""
    game, random = Game(seed, plan), Random(seed)
    while game.run_on():
        moment = game.ask()
        moment.choice = random.randrange(len(game.allowed))
        game.choose(moment)
    return game


def test_it_meets_every_faction_map_deck_and_number_of_seats():
    met = tables(PLAN)
    assert not any(map(setup_fault, met))
    assert {kind for it in met if not it.drafters for kind in it.factions} >= {*KINDS}
    assert {it.map for it in met} == {*MAPS}
    assert {it.deck for it in met} == {*DECKS}
    assert {len(ROOT.seats(it)) for it in met} == {2, 3, 4, 5, 6}
    assert any(it.drafters for it in met)


def test_a_favoured_faction_is_seated_most():
    met = tables(PLAN._replace(favoured=("lizards",)))
    seated = Counter(kind for it in met for kind in it.factions)
    assert max(seated, key=seated.get) == "lizards"


def test_it_learns_nothing_from_the_moves_of_a_past_self():
    game = finished(1, PLAN._replace(past=1, base=1))
    assert Counter(game.players.values()) == {LEARNER: 2, PAST: 2}
    learners = {seat for seat, who in game.players.items() if who == LEARNER}
    assert {it.order[0] for moments in game.credited() for it in moments} == learners


@pytest.mark.parametrize("seed", range(6))
def test_only_a_seat_that_pays_the_riverfolk_is_tolled(seed):
    game = finished(seed, PLAN._replace(favoured=("riverfolk",) * 20 * (seed % 2)))
    kinds = {game.seat_of(role): me.kind for role, me in game.state.players.items()}
    tolled = {kinds[seat] for seat, each in game.moments.items() if any(it.toll for it in each)}
    assert bool(tolled) == ("riverfolk" in kinds.values())
    assert "riverfolk" not in tolled
