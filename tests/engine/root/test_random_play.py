"""A seeded sample of what `make bench ONLY=soak` plays by the thousand."""

import pytest

from engine.root.model.cards import without
from engine.root.model.rulebook import Rulebook
from tests.engine.root.invariants import (
    BASE_MIXES,
    BASE_TABLES,
    ROOT,
    Coverage,
    any_table,
    check,
    play,
)
from tests.sampling import sampled

SAMPLE = 200
CRAFTING = 200
"""More games with Exiles and Partisans. Random play seldom crafts and then uses Eyrie Emigre."""

LEFT_TO_RULE_TESTS = {"bring COUNT SEAT", "enlist SEAT", "coalition SEAT"}
LEFT_TO_RULE_TESTS |= {"hit SEAT", "sally COUNT FOREST PLACE"}
"""Too rare for the sample: they need an Allied faction, a tie for last place, two groups of helpers
in one battle, or a card's move out of a forest. The factions' own tests play them."""


def test_c14_five_mixes_have_the_reach():
    initials = {"".join(seat[0] for seat in mix) for mix in BASE_MIXES}
    assert initials == {"me", "mea", "mev", "mav", "meav"}


@pytest.mark.parametrize("seed", sampled(range(40), *range(10)))
def test_the_invariants_hold_after_every_event_to_the_end(seed):
    state, _ = play(any_table(seed), seed, Coverage(), inspect=check)
    assert state.outcome


@pytest.mark.slow
def test_random_play_reaches_every_verb_and_card_effect():
    coverage = Coverage()
    assert all(coverage.missed().values())
    for seed in range(SAMPLE):
        for table in (BASE_TABLES[seed % len(BASE_TABLES)], any_table(seed)):
            check(play(table, seed, coverage, inspect=None)[0])
    for seed in range(SAMPLE, SAMPLE + CRAFTING):
        check(play(any_table(seed, decks=("exiles",)), seed, coverage, inspect=None)[0])
    assert coverage.missed()["verbs"] <= LEFT_TO_RULE_TESTS
    assert coverage.missed()["card effects"] == set()


@pytest.mark.parametrize(
    ("owner", "field", "spoil", "complaint"),
    [
        ("eyrie", "supply", lambda it: it + 1, "warriors are not conserved"),
        ("eyrie", "troops", lambda it: it ^ 2, "troops"),
        ("eyrie", "holdings", lambda it: it ^ 2, "holdings"),
        ("eyrie", "ruled", lambda it: it ^ 2, "ruled"),
        ("eyrie", "presence", lambda it: [n + 1 for n in it], "presence"),
        ("alliance", "hand", lambda it: (*it, "anvil"), "cards"),
        ("vagabond", "pack", lambda it: without(it, it[0]), "items"),
        (None, "rulers", lambda it: ["vagabond"] * len(it), "ruler"),
        (None, "free_slots", lambda it: [n + 1 for n in it], "free slots"),
        (None, "rules", lambda it: Rulebook.of([*it.factions.values()]), "rulebook"),
        (None, "actor", lambda it: "eyrie", "nobody"),
    ],
)
def test_the_invariants_find_a_planted_fault(owner, field, spoil, complaint):
    state, _ = play(ROOT.options_type(), 0, Coverage(), inspect=None)
    holder = state.players[owner] if owner else state
    setattr(holder, field, spoil(getattr(holder, field)))
    with pytest.raises(AssertionError, match=complaint):
        check(state)
