"""His setup, items, pawn and actions. Relationships and allies have a file of their own."""

import pytest

from engine.root.model.zones import contents
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    marquise,
    new_game,
    raiders,
    targets,
    told,
    vagabond,
)

FOREST = "1_2_5_10"
RUINS = {6: "bag", 10: "boot", 11: "hammer", 12: "sword"}
STARTING = {
    "thief": ("boot", "sword", "tea", "torch"),
    "tinker": ("bag", "boot", "hammer", "torch"),
    "ranger": ("boot", "crossbow", "sword", "torch"),
}


@pytest.mark.parametrize("character", STARTING)
def test_v1_v2_setup(character):
    play = new_game("marquise", "eyrie", "vagabond")
    play("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
    play("leader despot", f"character {character}")
    assert len(play.legal()) == len(play.legal("slip")) == 7
    assert "(V2)" in play.refusal("slip 5")
    him = play(f"slip {FOREST}").vagabond
    assert (him.pack, him.forest, len(set(play.state.quests))) == (STARTING[character], FOREST, 3)
    assert sorted(contents(play.state.buried)) == ["bag", "boot", "hammer", "sword"]
    assert (len(play.state.item_supply), him.standing("marquise"), him.standing("eyrie")) == (
        12,
        0,
        0,
    )


def test_v1_v43_c13_the_thief_steals_from_a_hand_in_his_clearing():
    others = marquise(wood=8, hand=["anvil"]), eyrie(warriors={8: 1}), alliance(hand=[FOX])
    play = daylight(vagabond(place=8), *others)
    assert play.legal("steal") == {"steal marquise"}
    assert "another character" in play.refusal("hideout")
    play("steal marquise")
    assert (play.vagabond.hand, play.marquise.hand) == (("anvil",), ())
    assert "torch-exhausted" in play.vagabond.pack
    assert [told(play, "Anvil", it) for it in ("vagabond", "marquise", "eyrie")] == [1, 1, 0]


def test_v1_v43_the_tinker_takes_a_matching_discard():
    tinker, birds = vagabond(character="tinker", place=8), eyrie(decree={"move": [FOX2]})
    play = daylight(
        tinker, birds, marquise(), discard=[FOX, BIRD, MOUSE], available=["dominance_fox"]
    )
    assert play.legal("labor") == {f"labor {FOX}", f"labor {BIRD}"}
    play(f"labor {FOX}")
    assert (play.vagabond.hand, play.state.discards, play.legal("labor")) == (
        (FOX,),
        (BIRD, MOUSE),
        set(),
    )
    assert not daylight(tinker, birds, discard=[MOUSE]).legal("labor")


def test_v1_the_rangers_hideout_repairs_three_and_ends_daylight():
    items = [
        "torch",
        "boot",
        "boot-damaged",
        "sword-exhausted-damaged",
        "tea-damaged",
        "bag-damaged",
    ]
    play = daylight(vagabond(character="ranger", place=8, items=items), idle_cats())
    play("hideout", "repair sword-exhausted", "repair tea", "repair boot")
    assert play.vagabond.pack == (
        "bag-damaged",
        "boot",
        "boot",
        "sword-exhausted",
        "tea",
        "torch-exhausted",
    )
    assert play.to_act == "marquise"


def test_v3_only_ready_undamaged_items_pay_and_a_new_one_pays_at_once():
    items = ["torch", "boot-exhausted", "boot-damaged"]
    play = daylight(vagabond(place=10, items=items, ruin_items=RUINS), marquise())
    assert not play.legal("walk")
    assert play("explore").legal("walk") == {"walk 1", "walk 2", "walk 12"}


@pytest.mark.parametrize(
    ("items", "cards"),
    [([], 1), (["coins"], 2), (["coins", "coins"], 3), (["coins-exhausted", "coins-damaged"], 1)],
)
def test_v4_v5_v24_coins_on_the_track_draw_cards(items, cards):
    assert len(evening(vagabond(place=8, items=items), idle_cats()).vagabond.hand) == cards


def test_v24_he_discards_down_to_five():
    play = evening(vagabond(hand=[FOX, FOX2, RABBIT, MOUSE, BIRD]), idle_cats())(f"discard {FOX}")
    assert (len(play.vagabond.hand), play.to_act) == (5, "marquise")


def ten_exhausted():
    kinds = ["boot"] * 3 + ["sword"] * 3 + ["bag"] * 2 + ["torch", "hammer"]
    return [f"{kind}-exhausted" for kind in kinds]


@pytest.mark.parametrize(("tea", "refreshed"), [(0, 3), (1, 5), (2, 7), (3, 9)])
def test_v5_v13_tea_on_the_track_refreshes_more(tea, refreshed):
    play = birdsong(vagabond(items=["tea"] * tea + ten_exhausted()), marquise())
    while choices := play.legal("refresh"):
        play(min(choices))
    assert sum("exhausted" in tile for tile in play.vagabond.pack) == 10 - refreshed


def test_v13_v37_tea_readied_now_adds_nothing_and_damage_stays():
    items = ["tea-exhausted", "boot-exhausted-damaged", "torch-exhausted", "sword-exhausted"]
    play = birdsong(vagabond(items=items), marquise())
    play("refresh tea", "refresh boot-damaged", "refresh torch")
    assert play.vagabond.pack == ("boot-damaged", "sword-exhausted", "tea", "torch")
    assert not play.legal("refresh")


def test_v6_v7_v15_the_pawn_rules_nothing_and_walks_regardless():
    play = daylight(vagabond(place=8), marquise(warriors={8: 1, 7: 3}))
    assert (play.state.rulers[8], targets(play, "walk")) == ("marquise", {4, 7})
    assert "not next to you" in play.refusal("walk 1")
    play("walk 4")
    assert (play.vagabond.clearing, play.state.rulers[4], play.legal("walk")) == (4, None, set())


def attacked(items, dice, birds=3):
    him = vagabond(place=8, items=items)
    return daylight(raiders(warriors={8: birds}), him, next_dice=[dice])("battle 8 vagabond")


def test_v9_undamaged_swords_cap_his_hits_ready_or_not():
    play = attacked(["sword", "sword-exhausted", "sword-damaged"], (3, 3))
    assert play.eyrie.warriors[8] == 1


@pytest.mark.parametrize(("sword", "damaged"), [("sword-exhausted", 0), ("sword-damaged", 1)])
def test_v10_with_no_undamaged_sword_he_is_defenseless(sword, damaged):
    assert attacked([sword, "boot"], (0, 0)).vagabond.pack.count("boot-damaged") == damaged


def test_v11_he_picks_an_item_for_each_hit():
    play = attacked(["sword", "boot-exhausted", "tea", "torch-damaged"], (2, 0))
    assert play.legal() == {"damage sword", "damage boot-exhausted", "damage tea"}
    play("damage boot-exhausted", "damage tea")
    assert play.vagabond.pack == ("boot-exhausted-damaged", "sword", "tea-damaged", "torch-damaged")
    assert play.eyrie.score == 0


def test_v6_v11_hits_beyond_his_items_do_nothing():
    him = attacked(["boot"], (3, 0)).vagabond
    assert (him.pack, him.clearing) == (("boot-damaged",), 8)


@pytest.mark.parametrize("cause", ["revolt", "favor"])
def test_v12_a_revolt_or_favor_damages_three_items(cause):
    rebels = alliance(sympathy=[6, 8, 12], supporters=[FOX, FOX2], hand=["favor_of_the_foxes"])
    play = birdsong(rebels, vagabond(place=8))
    play(*(["revolt 8"] if cause == "revolt" else ["done", "craft favor_of_the_foxes"]))
    play("damage tea", "damage boot", "damage torch")
    assert play.vagabond.pack == ("boot-damaged", "sword", "tea-damaged", "torch-damaged")
    assert (play.vagabond.clearing, play.legal("damage")) == (8, set())


@pytest.mark.parametrize(
    ("start", "places"),
    [
        (5, {"1", "2", FOREST}),
        ("4_9_12", {"4", "9", "12", "1_9_10_12", "4_7_8_12"}),
    ],
)
def test_v14_he_may_slip_once_for_free(start, places):
    play = birdsong(vagabond(place=start), marquise())
    assert play.legal() == {"done", *(f"slip {place}" for place in places)}
    play(f"slip {max(places)}")
    assert (play.vagabond.pack, play.legal("slip")) == (STARTING["thief"], set())


def test_v16_v34_a_battle_exhausts_a_sword_that_still_counts():
    play = daylight(vagabond(place=8), marquise(warriors={8: 3}), next_dice=[(3, 1)])
    play("battle 8 marquise", "damage sword-exhausted")
    assert (play.marquise.warriors[8], play.legal("battle")) == (2, set())


def test_v34_a_sword_damaged_by_an_ambush_does_not_count():
    cats = marquise(warriors={8: 3}, hand=["ambush_fox"])
    play = daylight(vagabond(place=8), cats, next_dice=[(3, 0)])
    play("battle 8 marquise", "ambush ambush_fox", "damage sword-exhausted", "damage tea")
    assert (play.state.rolls, play.marquise.warriors[8]) == (1, 3)


def test_v17_exploring_takes_the_item_and_frees_the_slot():
    play = daylight(vagabond(place=11, ruin_items=RUINS), marquise())("explore")
    assert play.vagabond.pack == ("boot", "hammer", "sword", "tea", "torch-exhausted")
    assert (play.vagabond.score, play.state.free_slots[11], play.state.ruins >> 11 & 1) == (1, 3, 0)
    assert tuple(contents(play.state.buried)) == ("bag", "boot", "sword")
    assert "(V17)" in daylight(vagabond(place=8), marquise()).refusal("explore")


def test_v18_c13_aid_gives_a_card_and_may_take_an_item():
    rebels = alliance(sympathy=8, items=["coins", "bag"])
    play = daylight(vagabond(place=8, hand=["anvil", BIRD, MOUSE]), rebels, marquise())
    assert play.legal("aid") == {"aid alliance anvil", f"aid alliance {BIRD}"}
    play("aid alliance anvil", "exhaust tea")
    assert play.legal() == {"take coins", "take bag", "skip"}
    assert "(V18)" in play.refusal("take sword")
    play("take coins")
    assert (play.alliance.hand, play.alliance.supporters, play.alliance.items) == (
        ("anvil",),
        (),
        ("bag",),
    )
    assert play.vagabond.pack == ("boot", "coins", "sword", "tea-exhausted", "torch")
    assert [told(play, "Anvil", it) for it in ("alliance", "marquise")] == [1, 0]


def test_v18_c12_he_is_asked_even_when_no_card_matches():
    play = daylight(vagabond(place=8, items=["tea"], hand=[MOUSE]), marquise(warriors={8: 1}))
    assert (play.to_act, play.legal()) == ("vagabond", {"done"})


@pytest.mark.parametrize(("reward", "points", "cards"), [("points", 2, 0), ("cards", 0, 2)])
def test_v19_a_quest_is_rewarded_before_the_next_is_turned_up(reward, points, cards):
    quests = ["errand_fox", "errand_rabbit", "fundraising_fox"]
    him = vagabond(
        place=8, quests=quests, completed=["logistics_help_fox", "escort_mouse"], hand=[MOUSE]
    )
    play = daylight(him, marquise())
    assert play.legal("quest") == {"quest errand_fox"}
    assert "not an open quest" in play.refusal("quest give_a_speech_fox")
    assert len(play("quest errand_fox").state.quests) == 2
    him = play(f"reward {reward}").vagabond
    assert (him.score, len(him.hand) - 1, len(play.state.quests)) == (points, cards, 3)
    assert him.pack == ("boot-exhausted", "sword", "tea-exhausted", "torch")


@pytest.mark.parametrize("boots", [1, 2])
def test_v19_a_quest_for_two_of_a_kind_needs_both(boots):
    play = daylight(vagabond(place=7, items=["boot"] * boots, quests=["escort_mouse"]), marquise())
    assert ("quest escort_mouse" in play.legal()) == (boots == 2)


def test_v20_a_strike_takes_a_warrior_first_and_then_his_choice():
    ranger = vagabond(character="ranger", place=8, items=["crossbow", "crossbow", "boot"])
    play = daylight(ranger, marquise(warriors={8: 1}, sawmill=8, wood=8, hand=["ambush_fox"]))
    assert play("strike marquise").marquise.warriors[8] == 0
    assert play("strike marquise").legal() == {"target sawmill", "target wood"}
    assert "(V20)" in play.refusal("target warrior")
    play("target wood")
    assert (play.marquise.pieces_in(8), play.vagabond.score) == (["sawmill"], 1)
    assert not play.legal("strike")


def test_v21_a_repair_keeps_the_item_exhausted():
    items = ["hammer", "boot", "sword-exhausted-damaged", "tea-damaged"]
    play = daylight(vagabond(character="tinker", items=items), marquise())("repair sword-exhausted")
    assert play.vagabond.pack == ("boot", "hammer-exhausted", "sword-exhausted", "tea-damaged")


def test_v22_he_crafts_with_hammers_in_his_clearings_suit():
    tinker = vagabond(character="tinker", place=8, hand=["anvil", "foxfolk_steel", "root_tea_fox"])
    play = daylight(tinker, marquise())
    assert play.legal("craft") == {"craft anvil"}
    him = play("craft anvil").vagabond
    assert (him.pack, him.score) == (("bag", "boot", "hammer", "hammer-exhausted", "torch"), 2)


def test_v39_three_hammers_make_a_favor_but_never_royal_claim_or_tax_collector():
    hand = ["favor_of_the_foxes", "royal_claim", "tax_collector"]
    play = daylight(
        vagabond(character="tinker", place=8, items=["hammer"] * 3, hand=hand), marquise(), ruins=[]
    )
    assert play.legal("craft") == {"craft favor_of_the_foxes"}


@pytest.mark.parametrize(("place", "boot"), [(FOREST, "boot"), (8, "boot-exhausted-damaged")])
def test_v23_a_forest_mends_and_readies_only_damaged_items(place, boot):
    him = vagabond(place=place, items=["boot-exhausted-damaged", "torch-exhausted"])
    assert evening(him, idle_cats()).vagabond.pack == (boot, "torch-exhausted")


SIX = ["boot", "boot", "boot-damaged", "sword", "sword", "torch"]


def test_v25_he_drops_the_excess_from_the_satchel_and_damaged_box():
    play = evening(vagabond(place=8, items=[*SIX, "hammer", "tea", "coins"]), idle_cats())
    assert play.legal() == {f"drop {tile}" for tile in [*SIX, "hammer"]}
    assert "(V25)" in play.refusal("drop tea")
    supply = play.state.item_supply
    play("drop boot-damaged")
    assert (len(play.vagabond.pack), play.state.item_supply, play.to_act) == (8, supply, "marquise")


@pytest.mark.parametrize(
    ("bags", "others", "drops"),
    [
        (["bag"], 8, 0),
        (["bag"], 9, 1),
        (["bag-exhausted"], 8, 3),
        (["bag"] * 4, 11, 0),
        (["bag"] * 4, 12, 1),
        (["bag"] * 3 + ["bag-damaged"], 11, 0),
    ],
)
def test_v4_v5_v44_only_three_ready_bags_raise_the_limit(bags, others, drops):
    load = [*SIX, "hammer", "hammer", "hammer", "sword", "crossbow", "boot"][:others]
    him = vagabond(character="tinker", place=8, items=bags + load)
    play = evening(him, idle_cats(), ruins=[])
    while choices := play.legal("drop"):
        play(max(choices))
    assert len(play.vagabond.dropped) == drops


def test_v15_v33_in_a_forest_he_only_moves_repairs_or_hides():
    items = ["boot", "torch", "sword", "crossbow", "hammer", "tea-damaged"]
    him = vagabond(character="ranger", place="3_6_11", items=items, hand=["anvil", BIRD])
    play = daylight(him, marquise(warriors={3: 1, 6: 1, 11: 1}))
    assert play.legal() == {"walk 3", "walk 6", "walk 11", "repair tea", "hideout", "done"}
    assert "(V33)" in play.refusal("explore")


def test_v33_in_a_forest_he_is_out_of_reach():
    cats = marquise(warriors={3: 1, 6: 1, 11: 1}, workshop=[8, 8, 6], hand=["favor_of_the_foxes"])
    play = daylight(cats, vagabond(place="3_6_11"))("craft favor_of_the_foxes")
    assert (play.to_act, play.legal("battle")) == ("marquise", set())
    assert play.vagabond.pack == STARTING["thief"]


def test_v40_command_warren_costs_no_sword():
    him = vagabond(place=8, crafted=["command_warren"])
    play = daylight(him, marquise(warriors={8: 2}), next_dice=[(1, 0)])("battle 8 marquise")
    assert (play.marquise.warriors[8], play.vagabond.pack) == (1, STARTING["thief"])


def test_v40_cobbler_costs_no_boot_and_forfeits_rest():
    him = vagabond(place="3_6_11", items=["boot", "tea-damaged"], crafted=["cobbler"])
    play = evening(him, idle_cats())
    assert play.legal() == {"walk 3", "walk 6", "walk 11", "skip"}
    assert play("walk 3").vagabond.pack == ("boot", "tea-damaged")
