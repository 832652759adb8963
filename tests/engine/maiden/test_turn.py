"""Setup, the day, the night, the end and the two options."""

from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from engine.chance import Chance
from engine.game import CHANCE, Refusal
from engine.maiden.dead_end import is_dead_end
from engine.maiden.events import Deal
from engine.maiden.game import Options
from engine.maiden.patterns import is_chain
from engine.maiden.ring import OBJECTS, TREES, read_ring, shared
from tests.engine.maiden.positions import CODES, GAME, Position, matches, ring_of

FULL = "Rb Rf Vb Yc Rc Gc Gl Gb Yf Yl Vf Vl"
UNBLOCKED = [1, 2, 3, 4, 5, 6, 8, 9, 11]
"""The hours of FULL that bear no Leaf."""
ALL_THREE = "Rb Yf Vb Gc Rc Yc Gl Rf Gb Yl Vf Vl"
PAIRS = set(combinations(range(1, 13), 2))


def night(ring, blocked="leaf", **options):
    return Position(ring, blocked, **options).play("dusk")


def test_f1_f2_the_twelve_trees_and_four_objects():
    assert sorted(tree.code for tree in TREES) == sorted(CODES)
    assert set(OBJECTS) == {"leaf", "bird", "flame", "comb"}


def test_f3_trees_match_by_colour_or_object():
    for tree in TREES:
        partners = {other.code for other in TREES if other != tree and shared(tree, other)}
        assert partners == {code for code in CODES if matches(code, tree.code)} - {tree.code}
        assert len(partners) == 4


def test_f4_the_deal_is_shuffled_and_blooming_with_the_maiden_at_twelve():
    state = GAME.start(Options())
    deals = [GAME.roll(state, Chance(seed)).ring.split() for seed in range(200)]
    assert all(sorted(deal) == sorted(CODES) for deal in deals)
    assert {deal[0] for deal in deals} == set(CODES)
    assert state.maiden == 12
    assert GAME.objection(state, Deal(FULL)) is None
    assert "F4" in GAME.objection(state, Deal(FULL.replace("Rb", "Rb*")))


def test_f5_a_day_then_a_night_and_stages_in_order():
    game = Position({1: "Rb", 7: "Rf", 2: "Gc"})
    assert "F5" in game.refusal("path 1 7")
    assert "F5" in game.refusal("sleep")
    assert game.play("dusk", "path 1 7").ring == ring_of({1: "Rb*", 7: "Rf*", 2: "Gc"})
    assert game.play("sleep").dawn("leaf").play("dusk", "path 1 7").ring == ring_of({2: "Gc"})


def test_f6_each_draw_is_from_all_four_whatever_came_before():
    first = Position(FULL).play("dusk", "sleep").state
    second = Position(FULL, day=2).play("dusk", "sleep").state
    assert GAME.actor(first) == CHANCE
    chances = map(Chance, range(3200))
    draws = Counter((GAME.roll(first, each), GAME.roll(second, each)) for each in chances)
    assert len(draws) == 16
    assert all(140 < count < 260 for count in draws.values())


def test_f7_blocked_trees_are_out_of_reach_for_the_whole_turn_only():
    game = Position({1: "Yl", 7: "Yf"})
    assert "F7" in game.refusal("flame 1 2")
    assert game.play("dusk").offered("path") == set()
    assert game.play("sleep").dawn("comb").play("flame 1 7", "dusk").offered("path") == {(1, 7)}


@pytest.mark.parametrize("order", list(permutations(["bird 1 2", "flame 3 9", "comb 4 5"])))
def test_f8_each_unblocked_object_swaps_once_in_any_order(order):
    game = Position(FULL)
    assert game.offered("leaf") == set()
    for move in order:
        assert "spent" in game.play(move).refusal(move)
    assert [GAME.spell(move) for move in GAME.legal(game.state)] == ["dusk"]


def test_f9_what_each_object_can_swap():
    open_ring = {1: "Rb"}
    assert Position(open_ring, "comb").offered("leaf") == {(n, n + 6) for n in range(1, 7)}
    assert Position(open_ring).offered("flame") == PAIRS
    assert Position(open_ring).offered("comb") == {*pairwise(range(1, 13)), (1, 12)}
    trees = dict(enumerate(FULL.split(), 1))
    matching = {(a, b) for a, b in combinations(UNBLOCKED, 2) if matches(trees[a], trees[b])}
    assert Position(FULL).offered("bird") == matching


def test_f10_swapped_trees_keep_their_stages_and_neither_is_blocked():
    assert Position({1: "Rb*", 4: "Gc"}).play("flame 1 4").ring == ring_of({1: "Gc", 4: "Rb*"})
    assert Position(FULL).offered("flame") == set(combinations(UNBLOCKED, 2))


def test_f11_swaps_follow_one_another_and_lapse_at_nightfall():
    game = Position({1: "Rb", 9: "Rf"})
    assert game.refusal("bird 2 9")
    assert game.play("comb 1 2", "bird 2 9").ring == ring_of({2: "Rf", 9: "Rb"})
    assert "F11" in game.play("dusk").refusal("flame 2 3")


@pytest.mark.parametrize("thing", ["leaf", "flame", "comb"])
def test_f12_dormant_trees_can_be_swapped(thing):
    hour = 2 if thing == "comb" else 7
    assert Position({1: "Rc"}, "bird").play(f"{thing} 1 {hour}").ring == ring_of({hour: "Rc"})


def test_f13_a_dormant_tree_is_never_blocked_and_matches_nothing():
    game = night({1: "Yl*", 7: "Gl*", 2: "Yf"}, "comb").play("path 1 7", "sleep").dawn("leaf")
    assert game.offered("bird") == set()
    assert game.offered("flame") == PAIRS


@pytest.mark.parametrize(
    "order", list(permutations(["path 3 9", "divergence 1 5 9", "crossroads 2 5 8 11"]))
)
def test_f14_each_pattern_once_a_night_in_any_order(order):
    game = night(ALL_THREE)
    for move in order:
        assert "F14" in game.play(move).refusal(move)


@pytest.mark.parametrize(
    ("pattern", "figures"),
    [
        ("path", [(1, 7), (2, 8), (3, 9), (4, 10), (5, 11), (6, 12)]),
        ("divergence", [(1, 5, 9), (2, 6, 10), (3, 7, 11), (4, 8, 12)]),
        ("crossroads", [(1, 4, 7, 10), (2, 5, 8, 11), (3, 6, 9, 12)]),
    ],
)
def test_f15_the_thirteen_figures(pattern, figures):
    found = set()
    for hours in combinations(range(1, 13), len(figures[0])):
        found |= night(dict(zip(hours, ["Rb", "Rf", "Yf", "Yc"], strict=False))).offered(pattern)
    assert found == set(figures)


def test_f16_the_chain_is_open_and_may_mix_its_links():
    assert night({1: "Rb", 5: "Rf", 9: "Yf"}).offered("divergence") == {(1, 5, 9)}
    assert "F17" in night({1: "Rb", 5: "Rf", 9: "Yc"}).refusal("divergence 1 5 9")


@pytest.mark.parametrize("hours", [(1, 7), (1, 5, 9), (1, 4, 7, 10)])
def test_f17_the_chain_runs_round_the_edge_from_any_corner(hours):
    for trees in permutations(TREES, len(hours)):
        codes = [tree.code for tree in trees]
        starts = (codes[corner:] + codes[:corner] for corner in range(len(codes)))
        expected = any(all(matches(*link) for link in pairwise(run)) for run in starts)
        ring = tuple(map(dict(zip(hours, trees, strict=True)).get, range(1, 13)))
        assert is_chain(ring, hours) == expected


def test_f18_every_tree_of_the_pattern_advances_one_stage():
    game = night({1: "Rb", 5: "Rf*", 9: "Rc", 2: "Gb"}).play("divergence 1 5 9")
    assert game.ring == ring_of({1: "Rb*", 9: "Rc*", 2: "Gb"})


def test_f19_a_blocked_tree_is_no_link():
    assert "F19" in night({1: "Rb", 5: "Rf", 9: "Rc"}, "flame").refusal("divergence 1 5 9")


def test_f20_a_dormant_tree_is_no_link():
    assert "F20" in night({1: "Rb", 5: "Rf"}).refusal("divergence 1 5 9")


def test_f21_a_tree_can_advance_twice_and_each_pattern_is_judged_afresh():
    ring = {1: "Rb", 5: "Rf", 9: "Rc", 7: "Gb"}
    game = night(ring).play("path 1 7", "divergence 1 5 9")
    assert game.ring == ring_of({5: "Rf*", 9: "Rc*", 7: "Gb*"})
    assert night(ring | {1: "Rb*"}).play("path 1 7").offered("divergence") == set()


def test_f22_the_maiden_moves_an_hour_as_each_night_ends():
    hours = [night(FULL, day=day).state.maiden for day in range(1, 13)]
    assert hours == [12, *range(1, 12)]
    assert night(FULL, day=12).play("sleep").state.maiden == 12


def test_f23_the_maidens_place_changes_no_move():
    for day in range(1, 13):
        assert night({1: "Rb", 7: "Rf"}, day=day).offered("path") == {(1, 7)}
        assert Position({1: "Rb"}, day=day).offered("flame") == PAIRS


@pytest.mark.parametrize("day", [1, 12])
def test_f24_the_last_tree_wins_at_once(day):
    state = night({1: "Rb*", 7: "Rf*"}, day=day).play("path 1 7").state
    assert (GAME.outcome(state).winners, GAME.round(state)) == (("player",), day)
    assert GAME.legal(state) == []


def test_f25_the_twelfth_night_and_no_earlier_one_loses():
    assert GAME.outcome(night(FULL, day=11).play("sleep").state) is None
    assert GAME.outcome(night(FULL, day=12).play("sleep").state).winners == ()


def test_f26_a_dead_end_can_be_entered_and_play_goes_on():
    game = night({1: "Rb*", 5: "Rf*", 7: "Gb*"})
    assert not is_dead_end(game.state.ring, rooted=False)
    assert is_dead_end(game.play("path 1 7").state.ring, rooted=False)
    assert GAME.actor(game.play("sleep").dawn("leaf").state) == "player"


def test_f27_a_tree_advances_once_a_night():
    game = night(ALL_THREE, one_step=True).play("divergence 1 5 9")
    assert "F27" in game.refusal("crossroads 2 5 8 11")
    assert game.play("sleep").dawn("leaf").play("dusk").offered("crossroads") == {(2, 5, 8, 11)}


def test_f28_rooted_dormant_trees_cannot_be_swapped():
    game = Position({1: "Rb", 2: "Gc", 9: "Vf"}, rooted=True)
    assert game.offered("flame") == {(1, 2), (1, 9), (2, 9)}
    assert "F28" in game.refusal("comb 2 3")


@pytest.mark.parametrize("move", ["flame", "flame 1", "flame 1 1", "flame 0 1", "flame 1 13"])
def test_a_swap_needs_two_different_hours(move):
    assert "two different hours" in Position(FULL).refusal(move)


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("", "12 trees, not 0"),
        (FULL + " --", "12 trees, not 13"),
        (FULL.replace("Rf", "Rb*"), "Rb more than once"),
        *((FULL.replace("Rb", word), "is not a tree") for word in ["Rl", "Rb**", "-", "--*", "7"]),
    ],
)
def test_a_bad_deal_is_refused(deal, reason):
    with pytest.raises(Refusal, match=reason):
        GAME.start(Options(deal=deal))


def test_a_deal_may_be_typed_in_any_case_and_spacing():
    assert read_ring(FULL.upper().replace(" ", ",\n ")) == read_ring(FULL)
