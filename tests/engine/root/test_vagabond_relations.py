import pytest

from engine.root.factions.vagabond.board import STANDINGS
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    BIRD3,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    MOUSE2,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    marquise,
    targets,
    vagabond,
    warriors,
)

FOXES = [FOX, FOX2, FOX3, BIRD, BIRD2, BIRD3, "tax_collector"]


def standing(play, seat):
    return STANDINGS[play.vagabond.standing(seat)]


def aid(play, seat):
    play(min(text for text in play.legal("aid") if seat in text))
    if choices := play.legal("exhaust"):
        play(min(choices))
    return play


def friend(place=8, **keys):
    return vagabond(place=place, relationships={"marquise": "allied"}, **keys)


def outlaw(place=8, **keys):
    return vagabond(place=place, relationships={"marquise": "hostile", "eyrie": "hostile"}, **keys)


def test_v8_hostile_warriors_cost_one_more_boot_however_many_factions():
    enemies = marquise(warriors={7: 1}, sawmill=4), eyrie(warriors={7: 1})
    assert targets(daylight(outlaw(), *enemies), "walk") == {4}
    play = daylight(outlaw(items=["boot"] * 3), *enemies)("walk 7")
    assert play.vagabond.pack == ("boot", "boot-exhausted", "boot-exhausted")
    assert "boot" in birdsong(outlaw(), *enemies)("slip 7").vagabond.pack


def test_v8_v40_cobbler_pays_the_hostile_boot():
    enemies = marquise(warriors={7: 1}), eyrie()
    play = evening(outlaw(items=["boot"], crafted=["cobbler"]), *enemies)("walk 7")
    assert play.vagabond.pack == ("boot-exhausted",)
    assert targets(evening(outlaw(items=[], crafted=["cobbler"]), *enemies), "walk") == {4}


def test_v26_v38_six_aids_reach_allied_for_five_points():
    items = ["boot"] * 3 + ["sword"] * 3 + ["torch", "tea"]
    play = daylight(vagabond(place=8, items=items, hand=[*FOXES, MOUSE]), marquise(wood=8))
    steps = [(aid(play, "marquise").vagabond.score, standing(play, "marquise")) for _ in FOXES]
    assert steps == [
        (1, "step 1"),
        (1, "step 1"),
        (3, "step 2"),
        (3, "step 2"),
        (3, "step 2"),
        (5, "allied"),
        (7, "allied"),
    ]


def test_v26_aids_count_by_faction_and_lapse_with_the_turn():
    him = vagabond(
        place=8, hand=FOXES[:4], relationships={"marquise": "step 1", "alliance": "step 1"}
    )
    play = daylight(him, marquise(wood=8), alliance(sympathy=8))
    aid(aid(play, "marquise"), "alliance")
    while (play.state.round, play.state.phase, play.to_act) != (2, "daylight", "vagabond"):
        play("done")
    assert (aid(play, "marquise").vagabond.score, standing(play, "marquise")) == (0, "step 1")


def test_v26_v27_a_hostile_faction_can_be_aided_for_its_items_alone():
    play = daylight(outlaw(hand=[FOX]), marquise(wood=8, items=["coins"]), eyrie())
    aid(play, "marquise")("take coins")
    assert (play.vagabond.score, standing(play, "marquise")) == (0, "hostile")
    assert "coins" in play.vagabond.pack


@pytest.mark.parametrize(
    ("pieces", "after"), [({"warriors": {8: 1}}, "hostile"), ({"sawmill": 8}, "allied")]
)
@pytest.mark.parametrize(
    "move", ["battle 8 marquise", "strike marquise", "craft favor_of_the_foxes"]
)
def test_v27_only_removing_a_warrior_makes_an_enemy(move, pieces, after):
    items = ["sword", "crossbow", *["hammer"] * 3]
    him = friend(character="tinker", items=items, hand=["favor_of_the_foxes"])
    play = daylight(him, marquise(**pieces), ruins=[], next_dice=[(1, 0)])(move)
    assert (play.marquise.occupied(), standing(play, "marquise")) == (0, after)


def test_v27_v35_his_ambush_makes_an_enemy_and_no_infamy():
    play = daylight(marquise(warriors={8: 2}, hand=[MOUSE]), friend(hand=["ambush_fox"]))
    play("battle 8 vagabond", "ambush ambush_fox", "skip")
    assert (standing(play, "marquise"), play.vagabond.score) == ("hostile", 0)


@pytest.mark.parametrize(("before", "points"), [("indifferent", 3), ("hostile", 4)])
def test_v28_infamy_for_two_warriors_and_a_building(before, points):
    him = vagabond(place=8, items=["sword"] * 3, relationships={"marquise": before})
    play = daylight(him, marquise(warriors={8: 2}, sawmill=8), next_dice=[(3, 0)])
    assert play("battle 8 marquise").vagabond.score == points


@pytest.mark.parametrize("move", ["strike marquise", "craft favor_of_the_foxes"])
def test_v35_no_infamy_outside_battle(move):
    him = outlaw(
        character="tinker", items=["crossbow", *["hammer"] * 3], hand=["favor_of_the_foxes"]
    )
    assert daylight(him, marquise(sawmill=8), eyrie(), ruins=[])(move).vagabond.score == 1


def test_v29_he_brings_any_number_and_the_ally_answers_for_outrage():
    cats = marquise(warriors={8: 2}, hand=[MOUSE])
    play = daylight(friend(hand=[MOUSE2]), cats, alliance(sympathy=7, warriors={8: 1}))("walk 7")
    assert play.legal() == {"bring 1 marquise", "bring 2 marquise", "skip"}
    play("bring 1 marquise")
    assert (warriors(play.marquise), play.alliance.supporters) == ({7: 1, 8: 1}, (MOUSE,))


@pytest.mark.parametrize(("there", "may_come"), [(0, False), (1, True)])
def test_v29_the_ally_must_rule_one_end(there, may_come):
    play = daylight(friend(), marquise(warriors={8: 1, 7: there}), eyrie(warriors={8: 2}))
    assert bool(play("walk 7").legal("bring")) == may_come


def test_v41_an_ally_follows_a_slip_or_cobbler_but_not_into_a_forest():
    cats = marquise(warriors={8: 1})
    assert warriors(birdsong(friend(), cats)("slip 7", "bring 1 marquise").marquise) == {7: 1}
    assert evening(friend(crafted=["cobbler"]), cats)("walk 7").legal("bring")
    assert not birdsong(friend(), cats)("slip 4_7_8_12").legal("bring")


def allied_attack(dice, hand=(), **keys):
    birds = eyrie(leader="builder", warriors={8: 5}, hand=hand)
    play = daylight(friend(**keys), marquise(warriors={8: 2}), birds, next_dice=[dice])
    return play("battle 8 eyrie", "enlist marquise")


def test_v30_enlisted_warriors_raise_his_cap_and_the_deeds_are_his():
    play = allied_attack((3, 0))
    assert (play.eyrie.warriors[8], play.vagabond.score, play.marquise.score) == (2, 2, 0)


def test_v30_he_enlists_before_the_ambush_and_its_losses_lower_the_cap():
    play = allied_attack((3, 0), ["ambush_fox"])("ambush ambush_fox", "lose warrior", "damage tea")
    assert (play.eyrie.warriors[8], standing(play, "marquise")) == (3, "allied")


def test_v30_the_defender_cannot_be_enlisted():
    play = daylight(friend(), marquise(warriors={8: 3}), next_dice=[(3, 0)])("battle 8 marquise")
    assert (play.marquise.warriors[8], play.legal("enlist")) == (2, set())


@pytest.mark.parametrize(
    ("hits", "after"),
    [
        (["lose warrior", "damage tea"], "allied"),
        (["lose warrior", "damage tea", "lose warrior"], "hostile"),
        (["damage tea", "damage boot", "lose warrior"], "allied"),
    ],
)
def test_v31_an_ally_who_bears_more_hits_than_he_does_turns_hostile(hits, after):
    play = allied_attack((3, len(hits)))
    assert "(V31)" in play.refusal("damage hammer")
    play(*hits)
    assert standing(play, "marquise") == after
    assert play.marquise.supply == 23 + hits.count("lose warrior")


def test_v42_hits_fall_on_the_ally_once_his_items_are_gone():
    play = allied_attack((3, 3), items=["sword"])
    assert (play.marquise.warriors[8], standing(play, "marquise")) == (0, "hostile")


def test_v27_v32_a_coalition_ends_hostility_and_strikes():
    him = outlaw(character="ranger", score=10, hand=["dominance_fox"])
    play = daylight(him, marquise(warriors={8: 1}), eyrie(score=3), alliance())
    play("dominate dominance_fox")
    assert play.legal() == {"coalition marquise", "coalition alliance"}
    play("coalition marquise")
    assert (standing(play, "marquise"), standing(play, "eyrie")) == ("indifferent", "hostile")
    assert "partner" in play.refusal("strike marquise")


def test_v30_v36_sympathy_removed_with_allies_is_his_outrage():
    others = marquise(warriors={8: 1}, hand=[FOX]), alliance(sympathy=8)
    play = daylight(friend(hand=[FOX2]), *others, next_dice=[(0, 0)])
    play("battle 8 alliance", "enlist marquise")
    assert play.alliance.supporters == (FOX2,)
