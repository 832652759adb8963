from collections import Counter

import pytest

from engine.chance import Chance
from engine.game import CHANCE, Refusal
from engine.root.factions.keepers.board import DUTIES, RETAINER
from engine.root.factions.keepers.moves import Delve, Recover, RelicsDealt, RelicTurned
from engine.root.factions.keepers.pieces import FACE_UP, type_of
from engine.root.factions.keepers.relics import risk
from engine.root.factions.keepers.setup import DealRelics
from engine.root.game import reach_of
from engine.root.model.cards import HIDDEN
from engine.root.model.frames import advance
from engine.root.model.regions import clearings, region
from engine.root.public import as_json
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    RABBIT2,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    keepers,
    lizards,
    marquise,
    new_game,
    prompt,
    raiders,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

NORTH, WEST, EAST = "1_2_5_10", "4_9_12", "3_6_11"
CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
FIGURES, TABLETS = "figure_tablet_waystation", "tablet_jewelry_waystation"


def knights(duty=None, *cards, **keys):
    """Keepers with empty forests, and with only one column of the Retinue if it is named."""
    retinue = {"retinue": {duty: list(cards or [RETAINER])}} if duty else {}
    return keepers(**{"forests": {}, **retinue, **keys})


def relics(me):
    return {relic: sites for relic, sites in me.sites.items() if sites and relic in FACE_UP}


def sites(play, verb):
    return {int(text.split()[1]) for text in play.legal(verb)}


def warning(play, move):
    return play.table.view(play.to_act).warning(ROOT.parse(move, play.state.options))


# Pieces and setup


def test_k1_they_have_15_warriors_and_keep_crafted_items():
    me = birdsong(knights(items=["tea"]), marquise()).keepers
    assert (me.supply, me.items, reach_of("keepers")) == (15, ("tea",), 8)


def test_k2_each_type_of_relic_is_worth_1_2_3_and_3():
    me = birdsong(knights(), marquise()).keepers
    for kind in ("figure", "tablet", "jewelry"):
        assert me.could_be(kind) == [f"{kind}_{value}" for value in (1, 2, 3, 3)]


def test_k3_three_waystations_have_two_sides_each_and_only_two_show_one_type():
    play = birdsong(knights(warriors={5: 1, 9: 1, 11: 1, 12: 1}), marquise())
    assert len({text.split(maxsplit=2)[2] for text in play.legal("encamp")}) == 6
    assert "(K3)" in play.refusal("encamp 5 figure figure")
    assert "already (K3)" in play("encamp 5 figure tablet").refusal("encamp 9 tablet figure")
    play("encamp 9 figure jewelry")
    assert {text.split()[2] for text in play.legal("encamp")} == {"tablet", "jewelry"}
    assert not play("encamp 11 tablet jewelry").legal("encamp")


@pytest.mark.parametrize("seed", range(3))
def test_k11_k12_k13_k14_k29_the_standard_setup(seed):
    play = new_game("marquise", "keepers", seed=seed)(*CATS_SET_UP)
    assert sorted(forest for forest, _ in play.keepers.forests) == sorted(play.state.map.forests)
    assert warriors(play.keepers) == {3: 4}
    assert targets(play, "place") == {6, 7}
    assert "(K12)" in play.refusal("place warrior 11")
    me = play("place warrior 7").keepers
    assert (warriors(me), me.camps(), play.state.round) == ({3: 4, 7: 4}, 0, 1)
    assert [me.column(duty) for duty in DUTIES] == [(RETAINER,)] * 3
    shares = Counter(forest for forest, _ in me.forests)
    assert [shares.pop(it) for it in (EAST, "3_7_11_12", "4_7_8_12")] == [1, 1, 1]
    assert sorted(shares.values()) == [2, 2, 2, 3]
    assert Counter(relic for _, relic in me.forests) == {"figure": 4, "tablet": 4, "jewelry": 4}


def test_k12_the_first_to_take_a_corner_has_the_choice():
    play = new_game("alliance", "vagabond", "riverfolk", "keepers")
    while play.to_act != "keepers":
        play(min(play.legal()))
    assert targets(play, "place") == {1, 2, 3, 4}
    assert "(K12)" in play.refusal("place warrior 5")


def test_k30_the_odd_relics_fall_at_random_and_any_forest_will_do_if_none_is_away():
    state = birdsong(knights(), marquise()).state
    me, deal = state.players["keepers"], DealRelics("keepers", region([3, 7]))
    me.forests = tuple((NORTH, "figure") for _ in range(3))
    deals = [deal.roll(state, me, Chance(seed)) for seed in range(30)]
    assert all(deal.allows(state, me, it) for it in deals)
    favoured = {Counter(forest for forest, _ in it.relics).most_common(1)[0][0] for it in deals}
    assert favoured == set(deal.forests(state))
    assert not deal.allows(state, me, RelicsDealt(tuple((NORTH, it) for it in me.undealt())))
    assert DealRelics("keepers", state.map.everywhere).forests(state) == list(state.map.forests)


def with_setup_card(*taken):
    """The state as the Keepers begin their card, beside a Marquise with these homelands."""
    state = birdsong(knights(), marquise()).state.copy()
    me = state.players["keepers"]
    state.players["marquise"].homelands = region(taken)
    state.then(*state.faction(me).setup_card(state, me))
    return state, me


def homelands_offered(state, move=None):
    advance(state, move and ROOT.parse(move))
    while state.actor == CHANCE:
        advance(state, ROOT.roll(state, Chance(0)))
    return {getattr(it, "clearing", 0) for it in state.options}


def test_as27_two_far_neighbours_on_the_edge_get_four_warriors_each():
    state, me = with_setup_card(1)
    assert homelands_offered(state) == {3, 6, 7, 8}
    assert len(me.forests) == 7
    assert homelands_offered(state, "homeland 7") == {3, 8}
    homelands_offered(state, "homeland 8")
    assert (warriors(me), clearings(me.homelands)) == ({7: 4, 8: 4}, (7, 8))
    assert (len(me.forests), len(me.in_forest("4_7_8_12")), len(me.retainers)) == (12, 1, 3)


def test_as27_as16_with_no_far_pair_each_is_as_distant_as_it_can_be():
    state, me = with_setup_card(1, 5, 2)
    assert homelands_offered(state) == {7, 8}
    state, me = with_setup_card(1, 6, 9)
    assert homelands_offered(state) == {7, 8}
    state, me = with_setup_card(5, 6)
    homelands_offered(state)
    assert me.homelands == 0
    assert {it.clearing for it in state.options} == {4, 8}


def test_as28_they_need_two_free_neighbours_on_the_edge():
    for taken, has_room in (((1, 2, 3, 8), True), ((1, 2, 3, 8, 9), False)):
        state, me = with_setup_card(*taken)
        assert state.faction(me).has_room_to_start(state, me) is has_room


@pytest.mark.parametrize(
    ("free", "first", "second"),
    [
        ({2, 4, 8, 10}, {4, 8}, {8}),
        ({2, 4, 10, 11}, {2}, {10}),
        ({5, 10, 12}, {10, 12}, {12}),
        ({2, 4, 11}, {2, 4}, {4}),
    ],
    ids=["on the edge", "one on the edge", "inland", "apart"],
)
def test_as27_as31_forced_to_play_they_take_the_best_two_that_are_free(free, first, second):
    state, me = with_setup_card(*set(range(1, 13)) - free)
    offered = homelands_offered(state)
    if not me.homelands:
        assert offered == first
        homelands_offered(state, f"homeland {min(first)}")
    assert warriors(me) == dict.fromkeys({min(first), *second}, 4)
    assert len(me.forests) == 12


# Birdsong


def test_k15_encamping_replaces_a_warrior_once_a_clearing_and_needs_a_slot_but_not_rule():
    cats = marquise(sawmill=1, warriors={9: 5})
    play = birdsong(knights(warriors={1: 2, 9: 2, 5: 1}), cats)
    assert sites(play, "encamp") == {5, 9}
    assert "no free slot" in play.refusal("encamp 1 figure tablet")
    assert "no warrior in 2" in play.refusal("encamp 2 figure tablet")
    me = play("encamp 9 figure tablet").keepers
    assert (me.warriors[9], me.supply, me.sites[FIGURES]) == (1, 11, (9,))
    assert "once a turn" in play.refusal("encamp 9 tablet jewelry")


def test_k16_k41_off_the_map_they_must_return_on_the_edge_though_a_relic_remains():
    play = birdsong(knights(figure_1=10, hand=[RABBIT]), marquise(keep=2, sawmill=1))
    assert play.legal() == play.legal("encamp")
    assert sites(play, "encamp") == {3, 4, 5, 6, 7, 8, 9}
    assert "(K16)" in play.refusal("done")
    assert "edge" in play.refusal("encamp 11 figure tablet")
    me = play("encamp 5 figure tablet").keepers
    assert (warriors(me), me.sites[FIGURES]) == ({5: 1}, (5,))
    assert play.legal() == {"decamp 5 figure tablet", "recruit 5", "done"}


def test_k16_a_lone_waystation_keeps_them_on_the_map():
    play = birdsong(knights(**{FIGURES: 5}), marquise())
    assert play.legal() == {"decamp 5 figure tablet", "done"}


def test_k17_decamping_replaces_a_waystation_once_a_clearing():
    play = birdsong(knights(**{FIGURES: 5, TABLETS: 5}, hand=[FOX]), marquise())
    assert "figure over tablet or tablet over jewelry" in play.refusal("decamp 5 jewelry figure")
    me = play("decamp 5 figure tablet").keepers
    assert (warriors(me), me.sites[FIGURES], me.left(FIGURES)) == ({5: 1}, (), 1)
    assert "once a turn" in play.refusal("decamp 5 tablet jewelry")


def test_k17_k18_neither_works_with_an_empty_supply():
    play = birdsong(knights(**{FIGURES: 5}, warriors={9: 15}, hand=[BIRD]), marquise())
    assert "supply" in play.refusal("decamp 5 figure tablet")
    assert "supply" in play.refusal("recruit 5")
    play("encamp 9 tablet jewelry", "recruit 5")
    assert warriors(play.keepers) == {5: 1, 9: 14}


def test_k18_each_matching_card_recruits_two_at_a_waystation():
    me = knights(**{FIGURES: 5, TABLETS: 9}, hand=[RABBIT, RABBIT2, FOX])
    play = birdsong(me, marquise())
    assert "no mouse card" in play.refusal("recruit 9")
    assert "no waystation" in play.refusal("recruit 1")
    play("recruit 5", f"spend {RABBIT}", "recruit 5", f"spend {RABBIT2}")
    assert (warriors(play.keepers), play.keepers.hand) == ({5: 4}, (FOX,))


def test_k37_the_steps_go_in_order_and_a_clearing_gathers_waystations_over_turns():
    play = birdsong(knights(**{FIGURES: 5}, warriors={5: 2, 9: 1}, hand=[RABBIT, FOX]), marquise())
    play("encamp 5 tablet jewelry", "decamp 5 figure tablet")
    assert "(K37)" in play.refusal("encamp 9 figure tablet")
    play = birdsong(knights(**{FIGURES: 5}, hand=[RABBIT, FOX]), marquise())
    assert "(K37)" in play("recruit 5", f"spend {RABBIT}").refusal("decamp 5 figure tablet")


def test_k36_the_keep_bars_encamping_but_not_delving():
    me = knights("delve", warriors={1: 3, 5: 1}, forests={NORTH: ["figure_1"]})
    play = birdsong(me, idle_cats(keep=1, warriors={1: 2}), next_dice=[(0, 0)])
    assert "keep" in play.refusal("encamp 1 figure tablet")
    play("done", "battle 1 marquise", "skip", f"delve 1 {NORTH} figure_1")
    assert relics(play.keepers) == {"figure_1": (1,)}


# Daylight


def test_k7_k19_waystations_craft_until_the_first_card_acts():
    me = knights(**{FIGURES: 1, TABLETS: 8}, warriors={1: 1}, hand=["anvil", "root_tea_fox"])
    me[1]["retinue"] = {"move": [RETAINER, BIRD]}
    assert daylight(me, marquise()).legal("craft") == {"craft anvil"}
    assert daylight(me, marquise())("craft anvil").keepers.items == ("hammer",)
    play = daylight(me, marquise())("move 1 1 5", "assign retainer")
    assert "Crafting closed" in play.refusal("craft anvil")


def test_k4_k19_k20_k23_each_card_acts_once_where_it_matches_column_by_column():
    retinue = {"move": [FOX, MOUSE], "delve": [BIRD], "recover": [RABBIT]}
    me = knights(warriors={1: 2, 9: 2, 10: 3}, retinue=retinue)
    play = daylight(me, marquise(warriors={10: 1}))
    assert {int(it.split()[2]) for it in play.legal("move")} == {1, 9}
    assert "left to right" in play.refusal("battle 10 marquise")
    assert "No unused card" in play("move 1 9 4").refusal("move 1 9 4")
    assert play("done").legal() == {"battle 10 marquise", "done"}
    assert {int(it.split()[2]) for it in play("done").legal("move")} == {4, 10}
    play("move 3 10 2")
    assert play.state.phase == "evening"
    assert play.keepers.retinue == ((FOX, MOUSE), (BIRD,), (RABBIT,))


def test_k19_a_bird_is_kept_back_unless_the_discard_may_matter():
    def assigning(card, *rivals):
        me = knights("delve", RETAINER, card, warriors={1: 1})
        return daylight(me, marquise(warriors={1: 1}), *rivals)("battle 1 marquise")

    play = assigning(FOX)
    assert play.legal() == {f"assign {FOX}", "assign retainer"}
    assert "(K19)" in play.refusal(f"assign {MOUSE}")
    assert ROOT.spell(ROOT.obvious(play.state)) == f"assign {FOX}"
    assert ROOT.obvious(assigning("dominance_fox", eyrie()).state) is None
    assert ROOT.obvious(assigning(FOX, lizards()).state) is None


def test_k9_each_warrior_that_moves_may_carry_one_relic():
    me = knights("move", warriors={1: 3}, figure_3=[1, 1], tablet_1=1)
    play = daylight(me, marquise())("move 2 1 5")
    assert play.legal() == {"carry figure_3", "carry tablet_1", "done"}
    assert "(K9)" in play.refusal("carry jewelry_2")
    play("carry figure_3", "carry tablet_1")
    assert relics(play.keepers) == {"figure_3": (1, 5), "tablet_1": (5,)}
    assert not play.legal("carry")


def test_two_relics_alike_are_told_of_in_the_plural():
    one = birdsong(knights(), marquise()).keepers.some("figure_3")
    assert (str(one), str(one.plus(one))) == ("1 figure worth 3", "2 figures worth 3")


def test_k9_a_move_that_a_card_grants_may_carry_and_outrage_waits_for_it():
    me = knights(warriors={1: 1}, figure_3=1, crafted=["cobbler"], hand=[RABBIT])
    play = evening(me, alliance(sympathy=5))("move 1 1 5")
    assert play.keepers.hand == (RABBIT,)
    play("carry figure_3")
    assert (relics(play.keepers), play.alliance.supporters) == ({"figure_3": (5,)}, (RABBIT,))


@pytest.mark.parametrize(("relic", "is_flagged"), [("tablet_1", True), ("tablet", False)])
def test_k19_passing_over_a_delve_is_flagged_only_if_it_risks_nothing(relic, is_flagged):
    play = daylight(knights("delve", warriors={4: 1}, forests={WEST: [relic]}), idle_cats())
    assert play.legal("delve")
    assert bool(warning(play, "done")) is is_flagged


def test_k21_they_must_battle_before_they_delve_and_delve_only_there():
    me = knights("delve", warriors={5: 3, 2: 1}, forests={NORTH: ["tablet_1", "figure_1"]})
    play = daylight(me, marquise(warriors={5: 1}), next_dice=[(1, 0)])
    assert "must battle" in play.refusal(f"delve 5 {NORTH} tablet_1")
    play("battle 5 marquise")
    assert play.legal() == {f"delve 5 {NORTH} tablet_1", f"delve 5 {NORTH} figure_1", "skip"}
    assert "where it battled" in play.refusal(f"delve 2 {NORTH} tablet_1")
    play(f"delve 5 {NORTH} tablet_1")
    assert (relics(play.keepers), play.state.phase) == ({"tablet_1": (5,)}, "evening")


def test_k21_k28_the_battle_needs_no_rule_but_the_delve_does():
    me = knights("delve", warriors={5: 1}, forests={NORTH: ["tablet"]})
    play = daylight(me, marquise(warriors={5: 3}), next_dice=[(0, 0)])
    assert play.legal() == {"battle 5 marquise", "done"}
    assert play("battle 5 marquise").state.phase == "evening"
    assert play.keepers.forests == ((NORTH, "tablet"),)


def test_k21_k28_with_nobody_to_battle_a_warrior_delves_from_a_forest_that_touches():
    forests = {NORTH: ["tablet"], WEST: ["figure"]}
    play = daylight(knights("delve", warriors={5: 1}, **{FIGURES: 9}, forests=forests), marquise())
    assert play.legal() == {f"delve 5 {NORTH} tablet", "done"}
    assert "no warrior in 9" in play.refusal(f"delve 9 {WEST} figure")
    assert "touches" in play.refusal(f"delve 5 {WEST} figure")
    assert "holds a face-down tablet" in play.refusal(f"delve 5 {NORTH} figure")


@pytest.mark.parametrize(("value", "is_kept"), [(1, True), (2, True), (3, False)])
def test_k22_the_card_is_lost_if_they_rule_fewer_around_the_forest_than_the_value(value, is_kept):
    relic, held = f"tablet_{value}", {5: 1, 10: 1, 9: 1}
    me = knights("delve", RABBIT, warriors=held, forests={NORTH: ["tablet"]}, next_relics=[relic])
    play = daylight(me, marquise())(f"delve 5 {NORTH} tablet")
    assert (relics(play.keepers), play.keepers.forests) == ({relic: (5,)}, ())
    assert (play.keepers.column("delve"), play.state.discards)[not is_kept] == (RABBIT,)
    assert play.keepers.retinue_size() == is_kept


def test_k22_k41_the_odds_of_a_face_down_relic_follow_from_those_not_yet_seen():
    forests = {NORTH: ["tablet", "tablet_3", "figure"]}
    me = knights("delve", warriors={5: 1, 10: 1}, forests=forests, recovered=["tablet_1"])
    play = daylight(me, marquise())
    odds = [risk(play.state, play.keepers, Delve(5, NORTH, it)) for it in forests[NORTH]]
    assert odds == [(1, 2), (1, 1), (2, 4)]
    assert "only card" in warning(play, f"delve 5 {NORTH} tablet_3")
    assert warning(play, f"delve 5 {NORTH} tablet") is None
    state = play.state.copy()
    advance(state, Delve(5, NORTH, "tablet"))
    assert ROOT.alternatives(state) == [RelicTurned("tablet_2"), RelicTurned("tablet_3")]
    assert ROOT.objection(state, RelicTurned("tablet_1"))


def test_k2_a_face_down_value_falls_as_a_blind_shuffle_would_have_it():
    me = knights("delve", warriors={5: 1}, forests={NORTH: ["figure"]})
    state = daylight(me, marquise()).state.copy()
    advance(state, Delve(5, NORTH, "figure"))
    seen = Counter(ROOT.roll(state, Chance(seed)).relic for seed in range(2000))
    assert [round(seen[f"figure_{value}"] / 500) for value in (1, 2, 3)] == [1, 1, 2]


def test_k5_a_faithful_retainer_is_a_bird_that_leaves_the_game():
    me = knights("delve", warriors={5: 1}, forests={NORTH: ["tablet_2"]})
    play = daylight(me, idle_cats())(f"delve 5 {NORTH} tablet_2")
    assert (play.keepers.retinue_size(), play.state.discards) == (0, ())
    assert told(play, "lost a Faithful Retainer") == 1


def test_k24_k34_k43_recovering_scores_the_value_with_no_warrior_or_rule_there():
    me = knights("recover", FOX, **{FIGURES: 8}, figure_2=8, tablet_1=8, figure_1=1)
    play = daylight(me, idle_cats(warriors={8: 3}))
    assert play.legal() == {"recover 8 figure_2", "done"}
    assert "shows tablet" in play.refusal("recover 8 tablet_1")
    assert "holds a figure worth 2 and a tablet worth 1" in play.refusal("recover 8 figure_3")
    me = play("recover 8 figure_2").keepers
    assert (me.score, me.recovered, me.sites["figure_2"], me.forests) == (2, ("figure_2",), (), ())
    assert play.state.discards == (FOX,)


def test_k24_k34_they_go_on_until_they_rule_too_few_of_the_suit_whatever_the_card():
    found = {"figure_1": 8, "figure_2": 8, "figure_3": [8, 8]}
    me = knights("recover", BIRD, **{FIGURES: 8}, **found, warriors={1: 1, 2: 1, 5: 1})
    play = daylight(me, idle_cats())
    assert "could still recover" in warning(play, "done")
    assert risk(play.state, play.keepers, Recover(8, "figure_3")) == (1, 1)
    play("recover 8 figure_2")
    assert play.legal() == {"recover 8 figure_1", "recover 8 figure_3", "skip"}
    assert "only in 8" in play.refusal("recover 1 figure_1")
    play("recover 8 figure_3")
    assert (play.keepers.score, play.state.discards, play.legal("recover")) == (5, (BIRD,), set())


@pytest.mark.parametrize(
    ("before", "points"),
    [
        (["tablet_1"], 1),
        (["tablet_1", "jewelry_1"], 3),
        (["tablet_1", "jewelry_1", "figure_2"], 1),
        (["tablet_1", "tablet_2", "jewelry_1", "jewelry_2", "figure_2"], 3),
    ],
)
def test_k6_k24_each_full_set_of_three_types_scores_two_more(before, points):
    me = knights("recover", **{FIGURES: 8}, figure_1=8, recovered=before)
    assert daylight(me, marquise())("recover 8 figure_1").keepers.score == points


def test_k38_a_lost_card_is_an_ordinary_discard():
    def losing(card, rival):
        me = knights("recover", card, **{FIGURES: 8}, figure_3=8)
        return daylight(me, idle_cats(), rival)("recover 8 figure_3")

    assert losing("dominance_fox", eyrie()).state.available == ("dominance_fox",)
    assert losing(FOX, lizards()).lizards.lost_souls == (FOX,)


def test_k38_a_card_in_the_retinue_cannot_ambush():
    play = daylight(raiders(warriors={1: 2}), knights("move", "ambush_fox", warriors={1: 1}))
    assert told(play("battle 1 keepers"), "dice showed") == 1


# Evening


def test_k25_each_clearing_with_four_or_more_warriors_loses_one():
    play = evening(knights(warriors={1: 3, 5: 4, 9: 8}), marquise())
    assert (warriors(play.keepers), play.keepers.supply) == ({1: 3, 5: 3, 9: 7}, 2)


def test_k26_they_add_any_cards_or_else_shift_one():
    me = knights(hand=[FOX, BIRD, BIRD2], warriors={1: 1})
    play = evening(me, idle_cats())(f"gather move {BIRD}", f"gather recover {BIRD2}")
    assert "not both" in play.refusal("shift move delve retainer")
    assert "do not hold" in play.refusal(f"gather move {MOUSE}")
    assert play("done").keepers.retinue == ((BIRD,), (), (BIRD2,))
    play = evening(knights("move", FOX, hand=[BIRD]), idle_cats())
    assert "another column" in play.refusal(f"shift move move {FOX}")
    assert "holds no" in play.refusal("shift move delve retainer")
    assert play(f"shift move delve {FOX}").keepers.retinue == ((), (FOX,), ())
    assert play.state.current == "marquise"


def test_k4_k45_retainers_count_toward_the_ten_and_can_be_shifted():
    cards = [RETAINER] * 3 + [FOX, FOX2, MOUSE, MOUSE2, RABBIT, RABBIT2]
    play = evening(knights("move", *cards, hand=[BIRD, BIRD2]), idle_cats())
    assert play(f"gather delve {BIRD}").state.current == "marquise"
    play = evening(knights("move", *cards, BIRD, hand=[BIRD2]), idle_cats())
    assert "(K45)" in play.refusal(f"gather delve {BIRD2}")
    assert play("shift move recover retainer").keepers.column("recover") == (RETAINER,)


def test_k27_they_draw_one_and_one_for_each_waystation_and_keep_five():
    play = evening(knights(**{FIGURES: 5, TABLETS: 5}, hand=[FOX, FOX2, BIRD]), marquise())("done")
    assert len(play.keepers.hand) == 6
    assert "Discard down to 5" in prompt(play)


# Battle, and relics that are lost


@pytest.mark.parametrize(("keys", "left"), [({"figure_1": 1}, 2), ({"figure_1": 5}, 1)])
def test_k8_with_a_warrior_and_a_relic_the_first_hit_is_ignored_on_either_side(keys, left):
    me = knights("delve", warriors={1: 3}, **keys)
    defending = daylight(raiders(warriors={1: 3}), me, next_dice=[(2, 0)])("battle 1 keepers")
    attacking = daylight(me, eyrie(warriors={1: 3}), next_dice=[(2, 2)])("battle 1 eyrie")
    assert defending.keepers.warriors[1] == attacking.keepers.warriors[1] == left


def test_k8_an_ambush_uses_the_protection_up():
    me = knights("delve", warriors={1: 4}, figure_1=1)
    play = daylight(me, eyrie(warriors={1: 3}, hand=["ambush_fox"]), next_dice=[(1, 1)])
    assert play("battle 1 eyrie", "ambush ambush_fox").keepers.warriors[1] == 2


def test_k42_it_cancels_an_extra_hit_too():
    birds = raiders(warriors={1: 1}, leader="commander")
    play = daylight(birds, knights(warriors={1: 1}, figure_1=1), next_dice=[(0, 0)])
    assert play("battle 1 keepers").keepers.warriors[1] == 1


def test_k10_k33_a_lone_relic_is_defenseless_and_its_remover_scores_two_and_picks_a_forest():
    play = daylight(raiders(warriors={1: 1}), knights(figure_3=1), next_dice=[(0, 0)])
    play("battle 1 keepers")
    assert (play.to_act, play.eyrie.score) == ("eyrie", 2)
    assert play.legal() == {f"rebury {forest}" for forest in play.state.map.forests}
    assert "no such forest" in play.refusal("rebury 2_7_12")
    me = play(f"rebury {EAST}").keepers
    assert (me.forests, relics(me)) == (((EAST, "figure_3"),), {})


def test_k42_after_the_warriors_they_choose_between_a_relic_and_a_waystation():
    me = knights(warriors={8: 1}, figure_3=8, **{FIGURES: 8})
    play = daylight(raiders(warriors={8: 3}), me, next_dice=[(3, 0)])("battle 8 keepers")
    assert play.legal() == {"lose figure_3", f"lose {FIGURES}"}
    play(f"lose {FIGURES}")
    assert (play.eyrie.score, len(play.keepers.spare_sides())) == (1, 6)


def test_k10_k33_a_favor_removes_each_relic_in_a_clearing_and_none_in_a_forest():
    cats = marquise(workshop=[1, 8, 8], hand=["favor_of_the_foxes"])
    me = knights(figure_3=[1, 1], tablet_1=12, forests={WEST: ["jewelry"]})
    play = daylight(cats, me)("craft favor_of_the_foxes", *[f"rebury {WEST}"] * 3)
    assert play.marquise.score == 6
    assert play.keepers.in_forest(WEST) == ["figure_3", "figure_3", "jewelry", "tablet_1"]


def test_k33_a_lone_relic_can_be_aided_or_struck():
    rogue = vagabond(character="ranger", place=1, hand=[FOX])
    play = daylight(rogue, knights(figure_3=1), marquise())
    assert any("keepers" in it for it in play.legal("aid"))
    (strike,) = play.legal("strike")
    assert (play(strike).vagabond.score, len(play.legal("rebury"))) == (2, 7)


@pytest.mark.parametrize(("partner", "points"), [("keepers", 0), ("eyrie", 2)])
def test_k31_k32_the_vagrant_puts_back_a_relic_but_scores_nothing_for_a_partners(partner, points):
    rivals = knights(figure_3=1), marquise(warriors={1: 1}), eyrie()
    rogue = vagabond(character="vagrant", place=1)
    play = daylight(rogue, *rivals, next_dice=[(0, 0)])
    if partner == "keepers":
        play.vagabond.partners, play.keepers.partners = ("keepers",), ("vagabond",)
    play("instigate marquise keepers")
    assert (play.to_act, play.vagabond.score, play.marquise.score) == ("vagabond", points, 0)
    assert play(f"rebury {WEST}").keepers.forests == ((WEST, "figure_3"),)


def hiring(me, otters, cats=None, **table):
    """The Keepers' Birdsong, once they have bought mercenaries."""
    play = birdsong(me, riverfolk(warriors=otters), cats or idle_cats(), **table)
    return play("mercenaries")


def test_k35_mercenaries_count_for_rule_but_do_not_delve_encamp_or_starve():
    me = knights("delve", warriors={5: 1}, forests={NORTH: ["figure_3"]})
    play = hiring(me, {1: 4, 2: 1})
    assert sites(play, "encamp") == {5}
    assert play("done").legal("delve") == {f"delve 5 {NORTH} figure_3"}
    play(f"delve 5 {NORTH} figure_3")
    assert (play.keepers.retinue_size(), play.riverfolk.warriors[1]) == (1, 4)


def test_k35_mercenaries_fight_but_are_no_devout_knights():
    me = knights("delve", warriors={9: 1}, figure_1=1)
    play = hiring(me, {1: 2}, marquise(warriors={1: 3}), next_dice=[(1, 1)])
    assert play("done", "battle 1 marquise").riverfolk.warriors[1] == 1


def test_k40_no_relic_travels_with_a_forced_move():
    state = daylight(idle_cats(), knights(warriors={1: 2}, figure_1=1)).state.copy()
    me = state.players["keepers"]
    state.faction(me).make_forced_move(state, me, ROOT.parse("move 1 1 5"))
    advance(state)
    assert (state.actor, warriors(me), relics(me)) == ("marquise", {1: 1, 5: 1}, {"figure_1": (1,)})


def test_k40_no_relic_travels_with_an_allied_vagabond():
    rogue = vagabond(character="thief", place=1, relationships={"keepers": "allied"})
    play = daylight(rogue, knights(warriors={1: 2}, figure_1=1), marquise())
    play("walk 5", "bring 2 keepers")
    assert (warriors(play.keepers), relics(play.keepers)) == ({5: 2}, {"figure_1": (1,)})
    assert play.to_act == "vagabond"


# Who sees what


def test_k46_only_the_hand_is_private_and_a_face_down_relic_has_no_value_to_leak():
    def table(hidden):
        forests = {NORTH: ["figure", "tablet_2"]}
        me = knights("move", FOX, hand=[MOUSE], forests=forests, next_relics=[hidden])
        return birdsong(me, marquise()).table

    one, other = table("figure_1"), table("figure_3")
    assert one.view("keepers") == other.view("keepers")
    assert one.view("marquise").known.players["keepers"].hand == (HIDDEN,)
    board = as_json(one.view("marquise"))["factions"]["keepers"]
    assert (board["hand"], board["forests"]) == (None, {NORTH: ["figure", "tablet_2"]})
    assert board["retinue"] == {"move": (FOX,), "delve": (), "recover": ()}


@pytest.mark.parametrize("card", [RABBIT, "anvil", MOUSE])
def test_k46_being_asked_to_recruit_or_craft_tells_nothing_of_the_hand(card):
    play = birdsong(knights("recover", **{FIGURES: 1}, hand=[card]), marquise())
    assert prompt(play) == "Birdsong: encamp, decamp or recruit, in that order?"
    assert prompt(play("done")) == "Daylight: craft, before the Retinue acts?"


# Positions


def test_a_position_that_names_no_forest_has_the_other_relics_dealt():
    me = birdsong(keepers(figure_3=1, recovered=["tablet_1"]), marquise()).keepers
    kinds = Counter(type_of(relic) for _, relic in me.forests)
    assert kinds == {"figure": 3, "tablet": 3, "jewelry": 4}
    assert me.could_be("tablet") == ["tablet_2", "tablet_3", "tablet_3"]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"figure_1": 1, "recovered": ["figure_1"]}, "used too often"),
        ({"figure_1": 1, "forests": {NORTH: ["figure"] * 4}}, "5 figure relics"),
        ({"recovered": ["figure"]}, "with its value"),
        ({"forests": {"1_2_3": ["figure"]}}, "a forest of this map"),
        ({"figure_1": 1, "next_relics": ["figure_1"]}, "No face-down relic"),
        ({FIGURES: 5, "tablet_figure_waystation": 9}, "other side"),
        ({FIGURES: 2}, "keep"),
        ({"retinue": {"move": [RETAINER] * 4}}, "only 3"),
        ({"retinue": {"build": []}}, "a column"),
        ({"retinue": dict.fromkeys(DUTIES, (RETAINER, "armorers"))}, "too often"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        birdsong(knights(**keys), marquise(keep=2))
