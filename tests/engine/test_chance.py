"""Chance: the same for a seed for good, separate for each occasion, and fair."""

from collections import Counter
from itertools import permutations, product
from math import sqrt

import pytest
from msgspec.structs import astuple

from engine.chance import MAX_SEED, Chance
from engine.registry import GAMES

DIE = range(6)


def numbers(stream):
    return tuple(stream.below(1000) for _ in range(4))


def is_fair(draws, outcomes):
    """A chi-squared test, five standard deviations wide."""
    counts, outcomes = Counter(draws), list(outcomes)
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    spread = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    return set(counts) == set(outcomes) and spread < freedom + 5 * sqrt(2 * freedom)


# Frozen on purpose: if one of these changes, so does the game behind every seed ever shared.


@pytest.mark.parametrize(
    ("seed", "kind", "nth", "frozen"),
    [
        (0, "deal", 0, (792, 426, 539, 69)),
        (1, "bots", 7, (426, 540, 3, 287)),
        (MAX_SEED, "dawn", 12, (66, 746, 143, 418)),
    ],
)
def test_a_seed_keeps_its_numbers(seed, kind, nth, frozen):
    assert numbers(Chance(seed).stream(kind, nth)) == frozen


def test_a_seed_keeps_its_shuffle():
    assert "".join(Chance(1).stream("deal").shuffled("abcdefghij")) == "bfjgheaicd"


@pytest.mark.parametrize(
    ("name", "frozen"),
    [
        ("sorrow", "T (7) T (12) (3) (13) (4) (11) T (5) (2) (10) (9) (8) T (1) (6) S"),
        ("maiden", "Gb Yl Rf Vf Yc Yf Rc Vb Gl Gc Rb Vl"),
    ],
)
def test_a_seed_keeps_its_deal(name, frozen):
    game = GAMES[name]
    assert astuple(game.roll(game.start(game.options_type()), Chance(1))) == (frozen,)


def test_pick_is_the_first_choice_of_the_stream():
    chance, things = Chance(9), range(1000)
    for nth in range(50):
        assert chance.pick("dice", nth, things) == chance.stream("dice", nth).choice(things)


def test_drawing_from_one_stream_disturbs_no_other():
    busy = Chance(3)
    dice = busy.stream("dice", 1)
    numbers(busy.stream("deal"))
    numbers(busy.stream("dice", 1))
    assert numbers(dice) == numbers(Chance(3).stream("dice", 1))


def test_each_seed_kind_and_occasion_has_its_own_numbers():
    occasions = list(product((1, 11, 111), ("dice", "dice1", "1dice"), (0, 1, 11)))
    drawn = {numbers(Chance(seed).stream(kind, nth)) for seed, kind, nth in occasions}
    assert len(drawn) == len(occasions)


def test_a_shuffle_leaves_its_source_alone():
    cards = list(range(20))
    shuffled = Chance(0).stream("deal").shuffled(cards)
    assert shuffled != cards == sorted(shuffled)


@pytest.mark.parametrize("pile", [[], ["one"]])
def test_the_smallest_piles_shuffle(pile):
    assert Chance(0).stream("deal").shuffled(pile) == pile


def test_every_order_of_a_shuffle_is_as_likely():
    orders = (tuple(Chance(seed).stream("deal").shuffled("abcd")) for seed in range(6000))
    assert is_fair(orders, permutations("abcd"))


@pytest.mark.parametrize(
    "two_dice",
    [
        lambda n: ((stream := Chance(0).stream("dice", n)).below(6), stream.below(6)),
        lambda n: (Chance(0).pick("dice", 2 * n, DIE), Chance(0).pick("dice", 2 * n + 1, DIE)),
        lambda n: (Chance(0).pick("dice", n, DIE), Chance(0).pick("bots", n, DIE)),
        lambda n: (Chance(2 * n).pick("dice", 0, DIE), Chance(2 * n + 1).pick("dice", 0, DIE)),
    ],
    ids=["one stream", "next occasion", "another kind", "next seed"],
)
def test_two_dice_are_fair_and_independent(two_dice):
    assert is_fair(map(two_dice, range(6000)), product(DIE, DIE))
