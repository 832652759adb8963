"""The dice and draws of the bots' playouts: fair, and the same for every line."""

from collections import Counter

import pytest

from engine.chance import Chance
from engine.root.bots.luck import Luck
from engine.root.bots.playouts import Playouts
from engine.root.model.frames import advance
from engine.root.rules.hands import Draw
from tests.engine.root.playing import ROOT, Play

TWO_FRONTS = """phase = "daylight"
    marquise.warriors = { 1 = 4, 5 = 4 }
    eyrie.warriors = { 1 = 4, 5 = 4 }"""


def luck(seed, *, is_contrary=False):
    return Luck(Chance(seed), Chance(seed), is_contrary=is_contrary)


def rolls(fortune, *clearings):
    """The Marquise battles in each clearing in turn."""
    state, met, found = Play(TWO_FRONTS).state.copy(), Counter(), {}
    for clearing in clearings:
        advance(state, ROOT.parse(f"battle {clearing} eyrie", state.options))
        found[clearing] = fortune.outcome(state, met)
        advance(state, found[clearing])
    return found


def drawing(deck):
    state = Play(TWO_FRONTS).state.copy()
    state.deck = deck
    state.stack.append(Draw("eyrie", 1))
    return state


@pytest.mark.parametrize("seed", range(5))
def test_a_battle_has_the_same_dice_whatever_was_fought_before_it(seed):
    assert rolls(luck(seed), 1, 5) == rolls(luck(seed), 5, 1)


def test_every_roll_comes_up_and_a_good_one_is_paired_with_a_bad_one():
    pairs = {
        tuple(rolls(luck(seed, is_contrary=it), 5)[5].faces for it in (False, True))
        for seed in range(100)
    }
    assert len({one for one, _ in pairs}) == len({other for _, other in pairs}) == 16
    assert [max(other) for one, other in pairs if one == (0, 0)] == [3]
    assert all(max(one) + max(other) >= 3 for one, other in pairs)


def test_guesses_come_in_pairs_with_contrary_dice():
    """Two independent rolls would fall short of this about one time in ten."""
    view = Play(TWO_FRONTS).table.view("marquise")
    guesses = Playouts(Chance(0).stream("search")).guesses(view, 40)
    highs = [max(rolls(it.luck, 5)[5].faces) for it in guesses]
    assert min(one + other for one, other in zip(highs[::2], highs[1::2], strict=True)) >= 3


def test_a_seat_draws_the_same_card_though_others_have_left_the_deck():
    deck = ["anvil", "cobbler", "sappers", "sword", "tax_collector"]
    for seed in range(10):
        drawn = luck(seed).outcome(drawing(deck), Counter())
        for gone in {*deck} - {drawn.card}:
            rest = [it for it in deck if it != gone]
            assert luck(seed).outcome(drawing(rest), Counter()) == drawn


@pytest.mark.parametrize(("copies", "share"), [(1, 1 / 2), (3, 3 / 4)])
def test_a_card_is_as_likely_as_its_copies_in_the_deck(copies, share):
    """The box has three Tax Collectors and one Anvil."""
    state = drawing(["anvil", *["tax_collector"] * copies])
    drawn = Counter(luck(seed).outcome(state, Counter()).card for seed in range(600))
    assert drawn["tax_collector"] / 600 == pytest.approx(share, abs=0.06)
