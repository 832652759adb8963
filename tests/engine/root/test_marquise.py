import pytest

from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    marquise,
    new_game,
    raiders,
    targets,
    told,
    vagabond,
    warriors,
)

SIX_SLOTS = [2, 2, 7, 7, 8, 8]


def test_m1_m4_setup_garrisons_all_but_the_opposite_corner():
    play = new_game("marquise", "eyrie")
    assert targets(play, "place") == {1, 2, 3, 4}
    assert "(M4)" in play.refusal("place keep 5")
    play("place keep 2")
    assert warriors(play.marquise) == {it: 1 for it in range(1, 13) if it != 4}
    assert play.marquise.supply == 14
    left = {piece: play.marquise.left(piece) for piece in play.marquise.sites}
    assert left == {"keep": 0, "sawmill": 6, "workshop": 6, "recruiter": 6, "wood": 8}


def test_m4_the_first_buildings_go_free_at_or_beside_the_keep():
    play = new_game("marquise", "eyrie")("place keep 1")
    assert targets(play, "place") == {1, 5, 9, 10}
    assert "(M4)" in play.refusal("place sawmill 12")
    play("place sawmill 1")
    assert targets(play, "place") == {5, 9, 10}
    play("place workshop 5", "place recruiter 5")
    assert play.marquise.sites == {
        "keep": (1,),
        "sawmill": (1,),
        "workshop": (5,),
        "recruiter": (5,),
        "wood": (),
    }
    assert play.marquise.score == 0


@pytest.mark.parametrize("built", range(6))
@pytest.mark.parametrize(
    ("building", "points"),
    [
        ("sawmill", [0, 1, 2, 3, 4, 5]),
        ("workshop", [0, 2, 2, 3, 4, 5]),
        ("recruiter", [0, 1, 2, 3, 3, 4]),
    ],
)
def test_m2_m13_a_building_costs_and_scores_by_its_track(building, points, built):
    cats = marquise(warriors={5: 1}, wood=[5] * 4, **{building: SIX_SLOTS[:built]})
    play = daylight(cats, eyrie())(f"build {building} 5")
    assert play.marquise.left("wood") == 4 + [0, 1, 2, 3, 3, 4][built]
    assert play.marquise.score == points[built]
    assert 5 in play.marquise.sites[building]


@pytest.mark.parametrize(("recruiters", "cards"), list(enumerate([1, 1, 1, 2, 2, 3, 3])))
def test_m3_m16_recruiters_set_the_draw(recruiters, cards):
    play = evening(marquise(recruiter=SIX_SLOTS[:recruiters]), eyrie())
    assert len(play.marquise.hand) == cards


def test_m16_she_draws_and_then_discards_down_to_five():
    play = evening(marquise(hand=[FOX, FOX2, RABBIT, MOUSE, BIRD]), eyrie(), next_cards=["anvil"])
    play("discard anvil")
    assert (len(play.marquise.hand), play.state.discards) == (5, ("anvil",))
    assert play.to_act == "eyrie"


def test_m5_others_may_enter_and_battle_at_the_keep_but_not_build():
    play = daylight(
        eyrie(warriors={5: 3, 2: 1}, decree={"battle": [FOX]}), marquise(keep=1), next_dice=[(0, 0)]
    )
    play("move 2 5 1")
    assert play.marquise.sites["keep"] == ()
    assert targets(play, "build") == {1, 2, 5}
    play = daylight(eyrie(warriors={5: 3, 2: 1}), marquise(keep=1))("move 2 5 1")
    assert targets(play, "build") == {2, 5}


def test_m5_a_removed_keep_cannot_be_built_again():
    play = daylight(marquise(warriors={1: 1}, wood=[1] * 4), eyrie())
    assert "sawmills, workshops and recruiters" in play.refusal("build keep 1")


def beaten(hand, dice=(2, 0)):
    cats = marquise(keep=1, warriors={8: 3}, hand=hand)
    play = daylight(raiders(warriors={8: 3}), cats, next_dice=[dice])
    return play("battle 8 marquise", "skip")


def test_m6_one_matching_card_brings_the_whole_group_to_the_keep():
    play = beaten([FOX, BIRD, MOUSE])
    assert play.legal() == {f"spend {FOX}", f"spend {BIRD}", "skip"}
    assert "does not match fox" in play.refusal(f"spend {MOUSE}")
    play(f"spend {BIRD}")
    assert (warriors(play.marquise), play.marquise.supply) == ({1: 2, 8: 1}, 22)
    assert play.state.discards == (BIRD,)


def test_m6_c12_she_is_asked_even_with_no_matching_card():
    with_one, without_one = beaten([FOX]), beaten([MOUSE])
    assert (without_one.to_act, without_one.legal()) == ("marquise", {"skip"})
    assert with_one.table.view("eyrie") == without_one.table.view("eyrie")


def test_m7_each_sawmill_makes_wood_in_its_own_clearing():
    play = birdsong(marquise(sawmill=[5, 5, 9]), eyrie())
    assert play.marquise.sites["wood"] == (5, 5, 9)


def test_m8_she_crafts_with_workshops_until_her_first_action():
    hand = ["anvil", "armorers", "travel_gear_fox", "codebreakers"]
    play = daylight(marquise(workshop=[8, 8, 5], sawmill=2, hand=hand), eyrie())
    assert play.legal("craft") == {"craft anvil", "craft armorers", "craft travel_gear_fox"}
    play("craft anvil", "craft armorers", "build recruiter 5")
    assert not play.legal("craft")
    assert "(M8)" in play.refusal("craft travel_gear_fox")


def test_m21_a_new_workshop_crafts_only_from_her_next_turn():
    play = daylight(marquise(warriors={8: 1}, hand=["anvil"]), alliance())("build workshop 8")
    assert not play.legal("craft")
    play("done")
    assert "craft anvil" in play.legal()


def test_m9_m10_three_actions_and_one_more_for_each_bird():
    cats = marquise(warriors={8: 1}, hand=[BIRD, BIRD2, FOX])
    play = daylight(cats, eyrie(warriors={8: 1}), next_dice=[(0, 0)] * 5)
    play(*["battle 8 eyrie"] * 3)
    assert play.legal() == {f"hire {BIRD}", f"hire {BIRD2}", "done"}
    assert "No actions are left" in play.refusal("battle 8 eyrie")
    assert "Only a bird" in play.refusal(f"hire {FOX}")
    play(f"hire {BIRD}", "battle 8 eyrie", f"hire {BIRD2}", "battle 8 eyrie")
    assert (play.legal(), play.state.rolls) == ({"done"}, 5)


def test_m11_a_march_is_one_or_two_moves_with_nothing_between():
    play = daylight(marquise(warriors={1: 2}, hand=[BIRD], crafted=["codebreakers"]), eyrie())
    assert "(M11)" in play.refusal("move 1 1 5")
    play("march")
    assert play.legal() == play.legal("move")
    play("move 2 1 5")
    assert play.legal() == play.legal("move") | {"done"}
    play("move 1 5 2")
    assert (warriors(play.marquise), play.marquise.actions_left) == ({2: 1, 5: 1}, 2)
    assert not play.legal("move")
    play("march", "move 1 5 2", "done")
    assert (warriors(play.marquise), play.marquise.actions_left) == ({2: 2}, 1)


def test_m12_every_recruiter_recruits_once_a_turn():
    play = daylight(marquise(recruiter=[5, 5, 9]), eyrie())
    assert "muster" in play.refusal("recruit 5")
    play("muster")
    assert warriors(play.marquise) == {5: 2, 9: 1}
    assert "only once a turn" in play.refusal("muster")


def test_m13_building_needs_rule_a_slot_and_wood():
    cats = marquise(warriors={1: 1, 5: 1, 9: 1}, sawmill=1)
    play = daylight(cats, eyrie(warriors={9: 1}))
    assert play.legal("build") == {"build workshop 5", "build recruiter 5"}
    assert "do not rule 9" in play.refusal("build workshop 9")
    assert "no free slot" in play.refusal("build workshop 1")
    assert "costs 1 wood" in play.refusal("build sawmill 5")


@pytest.mark.parametrize(("held", "reaches"), [([5, 1, 9], True), ([5, 9], False), ([5, 1], False)])
def test_m14_wood_travels_only_through_clearings_she_rules(held, reaches):
    play = daylight(marquise(warriors=dict.fromkeys(held, 1), sawmill=7, wood=9), eyrie())
    assert ("build sawmill 5" in play.legal()) == reaches


def test_m14_she_picks_which_wood_pays():
    cats = marquise(warriors={5: 1, 1: 1, 9: 1, 3: 1}, sawmill=[8, 8], wood=[5, 1, 9, 3])
    play = daylight(cats, eyrie())("build sawmill 5")
    assert targets(play, "wood") == {1, 5, 9}
    assert "(M14)" in play.refusal("wood 3")
    play("wood 9", "wood 1")
    assert play.marquise.sites["wood"] == (3, 5)


def test_m15_overwork_adds_one_wood_ruled_or_not():
    cats = marquise(sawmill=[8, 8, 5], hand=[FOX, MOUSE])
    play = daylight(cats, eyrie(warriors={8: 3}))
    assert play.legal("overwork") == {"overwork 8"}
    play("overwork 8", f"spend {FOX}")
    assert (play.marquise.sites["wood"], play.marquise.hand) == ((8,), (MOUSE,))
    assert play.marquise.actions_left == 2


def test_m17_short_of_wood_she_picks_the_sawmills():
    play = birdsong(marquise(sawmill=[5, 7, 9], wood=[1] * 6), eyrie())("place wood 9")
    assert targets(play, "place") == {5, 7}
    assert "(M17)" in play.refusal("place wood 9")
    play("place wood 5")
    assert play.marquise.sites["wood"][6:] == (5, 9)


def test_m18_no_recruit_or_overwork_with_nothing_to_place():
    cats = marquise(warriors={1: 25}, wood=[1] * 8, sawmill=8, recruiter=8, hand=[FOX])
    play = daylight(cats, eyrie())
    assert not play.legal("muster") | play.legal("overwork")
    assert not daylight(marquise(hand=[FOX]), eyrie()).legal("muster")


def test_m19_a_lost_building_goes_back_on_its_track():
    cats = marquise(warriors={8: 1, 5: 1}, recruiter=[8, 7, 7], wood=[5, 5], hand=[MOUSE])
    play = daylight(cats, eyrie(warriors={8: 2}, leader="builder"), next_dice=[(2, 2)])
    play("battle 8 eyrie")
    assert play.marquise.draws() == 1
    play("build recruiter 5")
    assert (play.marquise.score, play.marquise.sites["wood"], play.marquise.draws()) == (2, (), 2)


def test_m20_tokens_do_not_rule_but_take_hits_and_give_points():
    cats = marquise(keep=1, wood=[1, 1], warriors={1: 1})
    play = daylight(raiders(warriors={1: 3}), cats, next_dice=[(3, 0)])
    assert play.state.rulers[1] == "eyrie"
    play("battle 1 marquise")
    assert play.legal() == {"lose keep", "lose wood"}
    play("lose wood", "lose keep")
    assert (play.eyrie.score, play.marquise.pieces_in(1)) == (2, ["wood"])


def ambushed(count, clearing, dice):
    cats = marquise(keep=1, warriors={clearing: count}, hand=[FOX, FOX2])
    birds = eyrie(warriors={clearing: 4}, hand=["ambush_fox"])
    play = daylight(cats, birds, next_dice=[dice])
    return play(f"battle {clearing} eyrie", "ambush ambush_fox", "skip")


def test_m22_warriors_saved_from_an_ambush_at_the_keep_fight_on():
    play = ambushed(2, 1, (3, 0))
    assert play.state.rolls == 0
    play(f"spend {FOX}")
    assert (play.marquise.warriors[1], play.eyrie.warriors[1]) == (2, 2)


def test_m23_the_ambush_and_the_roll_each_cost_a_card():
    play = ambushed(3, 8, (1, 1))(f"spend {FOX}")
    assert warriors(play.marquise) == {1: 2}
    play(f"spend {FOX2}")
    assert warriors(play.marquise) == {1: 3}


def test_m23_m24_a_favor_costs_a_card_for_each_clearing():
    rebels = alliance(sympathy=[6, 8, 12], hand=["favor_of_the_foxes"])
    play = daylight(rebels, marquise(keep=2, warriors={6: 1, 8: 2}, hand=[FOX, FOX2]))
    play("craft favor_of_the_foxes", "next hospitals 8", f"spend {FOX}")
    assert warriors(play.marquise) == {2: 2}
    play(f"spend {FOX2}")
    assert warriors(play.marquise) == {2: 3}


@pytest.mark.parametrize("cause", ["revolt", "strike", "ally", "tax"])
def test_m24_any_removal_opens_field_hospitals(cause):
    cats = marquise(keep=1, warriors={8: 1}, hand=[FOX], crafted=["tax_collector"])
    if cause == "revolt":
        play = birdsong(alliance(sympathy=8, supporters=[FOX2, FOX3]), cats)("revolt 8")
    elif cause == "strike":
        play = daylight(vagabond(character="ranger", place=8), cats)("strike marquise")
    elif cause == "ally":
        friend = vagabond(place=8, relationships={"marquise": "allied"})
        play = daylight(friend, cats, eyrie(warriors={8: 3}), next_dice=[(1, 1)])
        play("battle 8 eyrie", "enlist marquise", "lose warrior")
    else:
        play = daylight(cats, eyrie())("tax 8")
    play(f"spend {FOX}")
    assert warriors(play.marquise) == {1: 1}


def test_m25_no_field_hospitals_when_the_keep_falls_with_them():
    cats = marquise(keep=1, warriors={1: 1}, hand=[FOX])
    play = daylight(raiders(warriors={1: 2}), cats, next_dice=[(2, 0)])("battle 1 marquise", "skip")
    assert (play.to_act, play.marquise.supply, play.marquise.hand) == ("eyrie", 25, (FOX,))


def test_m26_rescued_warriors_absorb_no_hits_and_still_bring_infamy():
    cats = marquise(keep=1, warriors={1: 2}, wood=[1, 1], hand=[FOX])
    play = daylight(vagabond(place=1, items=["sword"] * 3), cats, next_dice=[(3, 0)])
    play("battle 1 marquise", "skip", "lose wood", f"spend {FOX}")
    assert (play.marquise.warriors[1], play.marquise.sites["wood"]) == (2, (1,))
    assert told(play, "hostile with the Marquise")
    assert play.vagabond.score == 0 + 1 + 2


def test_m27_the_keep_shuts_out_a_new_roost_and_sympathy():
    play = birdsong(eyrie(hand=[FOX]), marquise(keep=2))(f"decree move {FOX}")
    assert targets(play, "place") == set(range(1, 13)) - {2}
    play = birdsong(alliance(supporters=[MOUSE]), marquise(keep=2))
    assert "(M5)" in play.refusal("spread 2")
    play = evening(alliance(warriors={2: 1}, officers=1), marquise(keep=2))
    assert "(M5)" in play.refusal("organize 2")


def test_m28_with_nothing_on_the_map_she_only_draws():
    play = birdsong(marquise(hand=[FOX]), eyrie())
    assert play.legal() == {"done"}
    play("done")
    assert (len(play.marquise.hand), play.marquise.occupied()) == (2, 0)
