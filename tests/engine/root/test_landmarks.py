"""The Elder Treetop, the Legendary Forge, and the ferry and the tower away from their own maps."""

from functools import partial

import pytest

from engine.game import Refusal
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from tests.engine.root.scenes import (
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    lizards,
    marquise,
    riverfolk,
    targets,
    vagabond,
    warriors,
)
from tests.engine.root.test_landmark_setup import dealt

SLOTS = {"slot ground", "slot treetop"}

# The Elder Treetop. Clearing 1 has one slot of its own, and clearing 2 has two.

in_1 = partial(daylight, landmarks={"treetop": 1})


def test_lm13_lm14_the_builder_picks_the_slot_and_the_last_one_goes_unasked():
    play = in_1(idle_cats(warriors={1: 1}, wood=[1, 1]), eyrie())("build sawmill 1")
    assert play.legal() == SLOTS
    assert play("slot ground").state.treetop is None
    play("build workshop 1")
    assert (play.state.treetop, play.state.free_slots[1]) == (("marquise", "workshop"), 0)
    held = as_json(play.table.view(None))["at_landmarks"]
    assert held == {"treetop": {"faction": "marquise", "piece": "workshop"}}


def test_lm14_the_slot_is_picked_in_setup_too():
    play = dealt("treetop")("landmark treetop 1", "place keep 1", "place sawmill 1")
    assert play("slot treetop").state.treetop == ("marquise", "sawmill")
    assert "place workshop 1" in play.legal()


def attack_on_two_sawmills(die):
    rebels = alliance(warriors={1: 2}, base=6, officers=1)
    tables = rebels, marquise(sawmill=[1, 1])
    return evening(*tables, landmarks={"treetop": 1}, next_dice=[(die, 0)])("battle 1 marquise")


@pytest.mark.parametrize(("slot", "points"), [("ground", 1), ("treetop", 2)])
def test_lm35_lm14_with_one_hit_the_owner_picks_the_building(slot, points):
    play = attack_on_two_sawmills(0)  # the one hit is for being defenseless
    assert (play.to_act, play.legal()) == ("marquise", SLOTS)
    assert play(f"slot {slot}").alliance.score == points
    assert (play.state.treetop is None) == (slot == "treetop")


def test_lm35_lm13_two_hits_score_three():
    play = attack_on_two_sawmills(1)
    assert (play.alliance.score, play.state.treetop) == (3, None)


def test_lm13_a_building_on_the_ground_scores_as_usual():
    play = in_1(idle_cats(warriors={1: 1}), eyrie(roost=1), next_dice=[(0, 0)])
    assert play("battle 1 eyrie").marquise.score == 1


def test_lm15_a_favor_earns_the_point():
    cats = marquise(workshop=[6, 8, 8], hand=["favor_of_the_foxes", "ambush_mouse"])
    play = in_1(cats, eyrie(roost=1), treetop=["roost"])("craft favor_of_the_foxes")
    assert play.marquise.score == 2


def test_lm15_a_striker_picks_which_of_two_like_buildings():
    archer = vagabond(place=1, items=["crossbow", "boot"])
    play = in_1(archer, marquise(sawmill=[1, 1]))("strike marquise")
    assert (play.to_act, play("slot treetop").vagabond.score) == ("vagabond", 2)


@pytest.mark.parametrize(
    ("cats", "aloft", "answers", "treetop", "points"),
    [
        ({"sawmill": 2}, ["sawmill"], [], ("lizards", "mouse_garden"), 2),
        ({"sawmill": 2}, [], [], None, 1),
        ({"sawmill": [2, 2]}, ["sawmill"], ["slot treetop"], ("lizards", "mouse_garden"), 2),
        ({"sawmill": [2, 2]}, ["sawmill"], ["slot ground"], ("marquise", "sawmill"), 1),
    ],
)
def test_lm14_a_sanctified_garden_takes_over_the_slot(cats, aloft, answers, treetop, points):
    cult = lizards(outcast="mouse", acolytes=3, hand=["anvil"])
    play = birdsong(cult, marquise(**cats), landmarks={"treetop": 2}, treetop=aloft)
    play("sanctify 2 sawmill", *answers)
    assert (play.state.treetop, play.lizards.score) == (treetop, points)
    assert not play.legal("slot")


def test_a_position_says_what_is_in_the_treetop():
    state = in_1(idle_cats(sawmill=1, workshop=1), eyrie(), treetop=["sawmill"]).state
    assert read_position(write_position(state)).treetop == ("marquise", "sawmill")
    with pytest.raises(Refusal, match="treetop: 'roost' is not a building in 1"):
        in_1(idle_cats(sawmill=1), eyrie(), treetop=["roost"])


# The Legendary Forge

at_8 = partial(daylight, landmarks={"forge": 8})


@pytest.mark.parametrize(
    ("clearing", "items"),
    [
        (8, ("crossbow", "hammer", "sword", "sword")),
        (9, ("bag", "bag", "tea", "tea")),
        (5, ("boot", "boot", "coins", "coins")),
    ],
)
def test_lm16_four_items_leave_the_supply_by_its_suit(clearing, items):
    state = dealt("forge")(f"landmark forge {clearing}").state
    assert (state.forge, len(state.item_supply)) == (items, 8)
    assert set(items).isdisjoint(state.item_supply)


def test_lm34_lm17_lm18_it_takes_a_piece_there_and_pays_even_the_eyrie():
    birds = partial(eyrie, leader="despot", roost=[1, 6], hand=["foxfolk_steel"])
    refusal = at_8(birds(), marquise()).refusal("craft foxfolk_steel")
    assert "You need a piece in 8, where the Legendary Forge keeps the sword" in refusal
    play = at_8(birds(warriors={8: 1}), marquise(), next_cards=["anvil"])("craft foxfolk_steel")
    assert (play.eyrie.items, play.eyrie.score, play.eyrie.hand) == (("sword",), 2, ("anvil",))
    assert play.state.forge == ("crossbow", "hammer", "sword")


def test_lm17_an_item_from_the_supply_earns_nothing_more():
    cats = marquise(workshop=9, warriors={8: 1}, hand=["root_tea_fox", "ambush_fox"])
    play = at_8(cats, eyrie())("craft root_tea_fox")
    assert (play.marquise.score, play.marquise.hand) == (2, ("ambush_fox",))


def test_lm18_it_adds_to_master_engravers_and_never_refills():
    cats = marquise(workshop=8, hand=["anvil"], crafted=["master_engravers"])
    play = at_8(cats, eyrie(), cards="exiles")("craft anvil")
    assert play.marquise.score == 2 + 1 + 1
    play = at_8(marquise(workshop=8, hand=["anvil"]), eyrie(items=["hammer"]))
    assert "no hammer left" in play.refusal("craft anvil")


def test_lm18_the_hundreds_score_it_whichever_they_choose():
    scores = set()
    for choice in (min, max):
        rats = hundreds(stronghold=8, warlord=8, hand=["anvil"])
        play = at_8(rats, eyrie())("craft anvil")
        scores.add(play(choice(play.legal())).hundreds.score)
    assert scores == {1, 2 + 1}


def test_lm18_an_export_needs_the_piece_and_earns_nothing():
    otters = partial(riverfolk, hand=["anvil"], funds=["riverfolk"] * 2, fox_post=1)
    assert not at_8(otters(), eyrie()).legal("export")
    play = at_8(otters(warriors={8: 1}), eyrie())("export anvil")
    assert (play.riverfolk.score, play.riverfolk.hand, len(play.state.forge)) == (0, (), 4)


# The ferry and the tower. Autumn's river runs 4, 7, 11, 10, 5.


def test_lm24_a_move_from_the_ferry_may_go_along_one_river_link():
    cats = idle_cats(warriors={7: 2, 4: 1})
    play = daylight(cats, eyrie(), landmarks={"ferry": 7}, next_cards=["anvil"])("march")
    ends = {int(it.split()[-1]) for it in play.legal("move") if it.startswith("move 2 7 ")}
    assert ends == {3, 8, 12} | {4, 11}
    play("move 2 7 11")
    assert (warriors(play.marquise), play.state.landmarks) == ({4: 1, 11: 2}, {"ferry": 11})
    assert "anvil" in play.marquise.hand
    assert 10 not in targets(play, "move")


def test_lm24_rule_is_needed():
    play = daylight(
        idle_cats(warriors={7: 1, 1: 1}), eyrie(warriors={7: 2}), landmarks={"ferry": 7}
    )
    assert "move 1 7 11" not in play("march").legal()


def test_lm25_it_may_come_to_rest_at_another_landmark():
    play = daylight(idle_cats(warriors={7: 1}), eyrie(), landmarks={"ferry": 7, "tower": 11})
    assert play("march", "move 1 7 11").state.landmarks == {"ferry": 11, "tower": 11}


def test_lm26_the_tower_pays_where_it_stands_though_the_ruin_is_gone():
    tables = idle_cats(warriors={6: 1}), vagabond(place=1, items=["bag"])
    assert daylight(*tables, landmarks={"tower": 6}, ruins=[10, 11, 12])("done").marquise.score == 1


@pytest.mark.parametrize("site", [9, False])
def test_lm26_the_pass_gives_nothing_without_it(site):
    tables = idle_cats(warriors={10: 1}), eyrie()
    assert daylight(*tables, map="mountain", landmarks={"tower": site})("done").marquise.score == 0
