"""The Lord of the Hundreds, rule by rule. `test_hundreds_meeting.py` has them beside the others."""

from collections import Counter

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.root.factions.hundreds.mobs import RollMobDie
from engine.root.foresight import foresee, in_words
from engine.root.game import reach_of
from engine.root.model.actions import DONE, Place
from engine.root.model.cards import HIDDEN
from engine.root.model.regions import clearings
from engine.root.public import as_json
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    RABBIT,
    birdsong,
    daylight,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    marquise,
    new_game,
    prompt,
    raiders,
    targets,
    told,
    vagabond,
    vagabond2,
    warriors,
)

RUINS = {6: "hammer", 10: "bag", 11: "boot", 12: "sword"}
FULL_COMMAND = ["boot", "boot", "bag", "coins"]
FULL_PROWESS = ["hammer", "tea", "sword", "crossbow"]
CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
BOOT_CARD = "travel_gear_fox"
"""It costs one rabbit, and is worth a boot and 1 point."""


def horde(mood="rowdy", **keys):
    """The warlord and three warriors in 5, in a mood that changes no battle."""
    return hundreds(**{"warlord": 5, "warriors": {5: 3}, "mood": mood, **keys})


def attack(us, them, dice, **table):
    return daylight(us, them, next_dice=[dice], **table)(f"battle 5 {them[0]}")


def defend(us, dice, **keys):
    """Three Eyrie warriors attack them in 5."""
    return daylight(raiders(warriors={5: 3}, **keys), us, next_dice=[dice])("battle 5 hundreds")


def moods(play):
    return {text.split()[1] for text in play.legal("mood")}


# Pieces and setup


def test_h1_they_have_20_warriors_a_warlord_6_strongholds_and_5_mobs():
    me = birdsong(hundreds(), marquise()).hundreds
    assert (me.supply, me.left("stronghold"), me.left("mob")) == (20, 6, 5)
    assert reach_of("hundreds") == 9


def test_h2_the_mob_die_shows_each_suit_alike():
    play = birdsong(horde(), marquise())
    me, chance, faces = play.hundreds.copy(), Chance(1), Counter()
    for me.mob_rolls in range(900):
        faces[RollMobDie("hundreds").roll(play.state, me, chance).suit] += 1
    assert set(faces) == {"fox", "rabbit", "mouse"}
    assert min(faces.values()) > 260


@pytest.mark.parametrize(("items", "value"), list(enumerate([1, 2, 2, 3, 4])))
def test_h3_h4_each_track_gives_its_own_value(items, value):
    me = daylight(horde(hoard=FULL_COMMAND[:items]), marquise()).hundreds
    assert (me.command(), me.prowess()) == (value, 1)
    me = daylight(horde(hoard=FULL_PROWESS[:items]), marquise()).hundreds
    assert (me.command(), me.prowess()) == (1, value)


def test_h10_h11_they_start_across_from_the_keep_stubborn_with_the_ruins_stocked():
    play = new_game("marquise", "hundreds", seed=1)(*CATS_SET_UP)
    states = (play.table.history.state_at(it) for it in play.table.history.nodes)
    state = next(it for it in states if it.round)
    assert told(play, "Hundreds placed 1 stronghold in 3") == 1
    assert told(play, "Hundreds placed the warlord in 3") == 1
    assert told(play, "Hundreds placed 4 warriors in 3") == 1
    assert state.players["hundreds"].mood == "stubborn"
    assert sorted(state.buried[ruin] for ruin in (6, 10, 11, 12)) == [
        (item,) for item in ("bag", "boot", "hammer", "sword")
    ]


def test_h10_a_taken_corner_is_refused():
    play = new_game("marquise", "eyrie", "hundreds")(*CATS_SET_UP, "leader despot")
    assert targets(play, "place") == {2, 4}
    assert "(H10)" in play.refusal("place stronghold 1")


# Crafting and the Hoard


def crafter(**keys):
    return daylight(horde(stronghold=5, hand=[BOOT_CARD, FOX], **keys), idle_cats())


def test_h5_h17_strongholds_craft_and_only_before_the_first_action():
    assert crafter().legal("craft") == {f"craft {BOOT_CARD}"}
    assert "(H17)" in crafter(hoard=["bag"])("move 1 5 2").refusal(f"craft {BOOT_CARD}")
    assert "(H17)" in crafter()("done").refusal(f"craft {BOOT_CARD}")


def test_h7_a_crafted_item_gives_either_the_item_or_the_points():
    kept = crafter()(f"craft {BOOT_CARD}", "take boot")
    assert (kept.hundreds.hoard, kept.hundreds.score) == (("boot",), 0)
    scorned = crafter()(f"craft {BOOT_CARD}", "destroy boot")
    assert (scorned.hundreds.hoard, scorned.hundreds.score) == ((), 1)
    assert [it.state.item_supply.count("boot") for it in (kept, scorned)] == [1, 1]
    assert "(H7)" in crafter()(f"craft {BOOT_CARD}").refusal("take tea")


def test_h8_h50_a_full_track_loses_any_one_item_for_a_point():
    play = crafter(hoard=["bag", "bag", "coins", "coins", "tea"])(f"craft {BOOT_CARD}", "take boot")
    assert play.legal() == {"destroy bag", "destroy boot", "destroy coins"}
    assert "(H8)" in play.refusal("destroy tea")
    play("destroy coins")
    assert (play.hundreds.hoard, play.hundreds.score) == (("bag", "bag", "boot", "coins", "tea"), 1)


def looting(dice, guards=1, **keys):
    cats = marquise(warriors={5: guards}, items=["boot", "tea"], **keys)
    return attack(horde(), cats, dice)


def test_h9_a_looter_rolls_no_hits_and_takes_an_item_if_they_rule():
    play = looting((3, 1))("loot")("lose warrior", "take tea")
    assert (warriors(play.marquise), warriors(play.hundreds)) == ({5: 1}, {5: 3})
    assert (play.hundreds.hoard, play.marquise.items) == (("tea",), ("boot",))


def test_h9_without_rule_there_is_no_loot_and_without_looting_a_plain_battle():
    play = looting((3, 1), guards=3)("loot", "lose warrior")
    assert (play.hundreds.hoard, told(play, "no loot")) == ((), 1)
    play = looting((3, 0), guards=3)("skip")
    assert (warriors(play.marquise), play.hundreds.hoard) == ({}, ())


def test_h33_h35_looting_comes_before_the_ambush_and_outlasts_it():
    cats = marquise(wood=5, items=["tea"], hand=["ambush_rabbit"])
    play = attack(hundreds(warriors={5: 2}, stronghold=5, warlord=3), cats, (3, 3))
    assert play.legal() == {"loot", "skip"}
    play("loot", "ambush ambush_rabbit")
    assert told(play, "No attacker was left") == 1
    assert play.hundreds.hoard == ("tea",)


def test_h35_a_looter_still_deals_extra_hits():
    cats = marquise(wood=[5, 5, 5], items=["tea"])
    play = attack(horde("wrathful"), cats, (3, 0))("loot")
    assert (play.marquise.sites["wood"], play.hundreds.score) == ((5,), 2)


def test_h33_h51_only_a_crafted_items_box_can_be_looted():
    assert not attack(horde(), vagabond(place=5), (1, 0)).legal("loot")
    assert not attack(horde(), marquise(warriors={5: 1}), (1, 0)).legal("loot")
    assert not defend(horde(), (0, 0), items=["tea"]).legal("loot")


def test_h44_a_looted_item_adds_an_action_at_once():
    play = looting((0, 0))("loot", "take boot")
    assert prompt(play) == "Daylight: 1 command left."


# Birdsong


def test_h12_h37_a_mob_razes_buildings_and_tokens_past_their_guards_and_stays():
    cats = marquise(warriors={9: 5}, sawmill=[9, 2], wood=[9, 9])
    play = birdsong(horde(mob=9, next_mob_rolls=["mouse"]), cats, vagabond(place=9))
    assert (play.marquise.sites["sawmill"], play.marquise.sites["wood"]) == ((2,), ())
    assert (play.hundreds.score, play.hundreds.sites["mob"]) == (3, (9,))
    assert warriors(play.marquise) == {9: 5}
    assert not any("damaged" in tile for tile in play.vagabond.pack)


def test_h12_h37_a_ruin_gives_its_item_and_no_point():
    play = birdsong(horde(mob=10, ruin_items=RUINS), marquise())
    assert (play.hundreds.hoard, play.hundreds.score) == (("bag",), 0)
    assert (clearings(play.state.ruins), play.state.free_slots[10]) == ((6, 11, 12), 2)


def test_h46_they_order_the_razing_and_are_spared_that_when_it_cannot_matter():
    play = birdsong(horde(mob=[6, 10], ruin_items=RUINS), marquise())
    assert (play.legal(), ROOT.obvious(play.state)) == ({"raze 6", "raze 10"}, None)
    assert "(H12)" in play.refusal("raze 5")
    finds = [it.split()[-1] for it in play("raze 10").log() if "razed the ruin" in it]
    assert finds == ["bag.", "hammer."]
    play = birdsong(horde(mob=[2, 9]), marquise(wood=[2, 9]))
    assert ROOT.spell(ROOT.obvious(play.state)) == "raze 2"


def two_deep(**keys):
    first = vagabond(ruin_items={10: ["bag", "boot"]})
    return birdsong(horde(mob=10, **keys), first, vagabond2(), ruins=[10])


def test_h43_of_two_items_they_pick_one_but_no_second_ruin_item_of_a_kind():
    play = two_deep()
    assert play.legal() == {"take bag", "take boot"}
    assert (play("take boot").hundreds.hoard, play.state.buried[10]) == (("boot",), ("bag",))
    assert two_deep(hoard=["bag"], found=["bag"]).legal() == {"take boot"}
    assert two_deep(hoard=["bag"], found=[]).legal() == {"take bag", "take boot"}


def test_h52_they_alone_see_the_item_that_they_leave():
    play = two_deep(next_mob_rolls=["mouse"])("take boot")
    assert told(play, "bag", "hundreds") == 1
    assert told(play, "bag", "vagabond") == 0
    mine, theirs = (as_json(play.table.view(it)) for it in ("hundreds", "vagabond"))
    assert mine["factions"]["hundreds"]["left_in_ruins"] == [{"clearing": 10, "item": "bag"}]
    assert theirs["factions"]["hundreds"]["left_in_ruins"] == []
    assert theirs["factions"]["hundreds"]["hoard"] == ("boot",)
    assert play.table.view("hundreds").known.buried[10] == (HIDDEN,)
    assert told(play, "rolled mouse on the mob die", "vagabond") == 1


def test_h13_a_mob_spreads_to_a_clearing_of_the_rolled_suit_beside_another():
    play = birdsong(horde(mob=[9, 8], next_mob_rolls=["fox"]), marquise())
    assert targets(play, "place") == {1, 12}
    assert "(H13)" in play.refusal("place mob 6")
    assert "(H1)" in play.refusal("place mob 8")
    assert play("place mob 1").hundreds.sites["mob"] == (1, 8, 9)


def test_h37_a_mob_that_has_just_spread_razes_nothing_yet():
    play = birdsong(horde(mob=5, next_mob_rolls=["mouse"]), marquise(sawmill=2))
    assert (play.hundreds.sites["mob"], play.marquise.sites["sawmill"]) == ((2, 5), (2,))


def test_h38_no_mob_spreads_to_the_keep_or_from_an_empty_supply():
    play = birdsong(horde(mob=5, next_mob_rolls=["fox"]), marquise(keep=1))
    assert play.hundreds.sites["mob"] == (5,)
    play = birdsong(horde(mob=[2, 3, 4, 5, 7]), marquise())
    assert (len(play.hundreds.sites["mob"]), told(play, "mob die")) == (5, 0)


def test_h14_prowess_recruits_at_the_warlord_and_each_stronghold_one():
    play = birdsong(horde(hoard=["tea"], stronghold=[2, 2, 5]), marquise())
    assert warriors(play.hundreds) == {2: 2, 5: 4 + 2 + 1}


def test_h38_a_short_supply_goes_to_the_warlord_and_then_where_they_choose():
    play = birdsong(horde(warriors={5: 18}, stronghold=[2, 3]), marquise())
    assert (targets(play, "place"), warriors(play.hundreds)) == ({2, 3}, {5: 20})
    assert "(H14)" in play.refusal("place warrior 5")
    assert warriors(play("place warrior 3").hundreds) == {3: 1, 5: 20}


def test_h38_nobody_is_recruited_at_the_keep():
    play = birdsong(horde(warlord=1, warriors={}), marquise(keep=1))
    assert warriors(play.hundreds) == {1: 1}


def test_h15_h39_a_warrior_is_anointed_after_recruiting():
    play = birdsong(hundreds(warriors={1: 1, 2: 1}, stronghold=3), marquise(keep=1))
    assert targets(play, "place") == {2, 3}
    assert "(H15)" in play.refusal("place warlord 7")
    assert "(M5)" in play.refusal("place warlord 1")
    me = play("place warlord 2").hundreds
    assert (me.warlord, warriors(me), me.supply) == (2, {1: 1, 2: 1, 3: 1}, 18)


def test_h15_with_no_warrior_to_replace_he_is_placed_anywhere():
    play = birdsong(hundreds(warriors={1: 1}), marquise(keep=1))
    assert targets(play, "place") == set(range(2, 13))
    assert (warriors(play("place warlord 7").hundreds), play.hundreds.supply) == ({1: 1, 7: 1}, 19)


@pytest.mark.parametrize(
    ("item", "mood"),
    {
        "hammer": "bitter",
        "tea": "grandiose",
        "boot": "jubilant",
        "bag": "relentless",
        "coins": "rowdy",
        "crossbow": "stubborn",
        "sword": "wrathful",
    }.items(),
)
def test_h16_the_mood_must_change_and_each_item_rules_one_out(item, mood):
    play = birdsong(horde("lavish", hoard=[item]), marquise())
    assert len(moods(play)) == 6
    assert f"The {item} in your Hoard" in play.refusal(f"mood {mood}")
    assert "must change" in play.refusal("mood lavish")


def test_h16_with_every_mood_ruled_out_he_stays_lavish():
    play = birdsong(horde("lavish", hoard=[*FULL_COMMAND, *FULL_PROWESS]), marquise())
    assert (play.hundreds.mood, len(play.legal("destroy"))) == ("lavish", 7)


def test_h39_gaining_the_item_of_a_mood_does_not_end_it():
    play = attack(horde("wrathful", hoard=["sword"]), marquise(warriors={5: 2}), (1, 0))
    assert warriors(play.marquise) == {}


def test_c19_a_card_can_be_used_after_the_mobs_and_before_the_mood():
    play = birdsong(horde(crafted=["royal_claim"], stronghold=2), marquise())
    assert play("use royal_claim").hundreds.score == 2
    assert len(moods(play)) == 7


# Daylight


def test_h18_each_command_is_a_move_a_battle_or_a_build():
    us = horde(hoard=FULL_COMMAND[:3], hand=[MOUSE, FOX])
    play = daylight(us, idle_cats(wood=5), next_dice=[(0, 0)])
    play("move 1 5 2", "battle 5 marquise", "skip", "build stronghold 2", f"spend {MOUSE}")
    assert (play.hundreds.sites["stronghold"], play.hundreds.hand) == ((2,), (FOX,))
    assert (play.hundreds.score, prompt(play)) == (1, "Advance the warlord? 1 advance left.")


def flagged(play):
    return play.table.view("hundreds").warning(DONE)


def test_h18_h19_passing_over_a_command_or_every_advance_is_flagged():
    play = daylight(horde(hoard=["boot", "sword"]), idle_cats())
    assert flagged(play("move 1 5 2")) == "You have 1 command unused."
    assert flagged(play("done")) == "You have 2 advances unused."
    assert flagged(play("lead 3 5 2")) is None


def test_h13_the_preview_of_a_spread_stops_short_of_the_recruits():
    play = birdsong(horde(mob=12, next_mob_rolls=["mouse"]), idle_cats())
    assert in_words(foresee(play.table.view("hundreds"), [Place("mob", 9)])) == ""


def test_h18_h49_a_build_takes_rule_a_slot_a_card_and_a_stronghold():
    play = daylight(horde(warriors={1: 1, 2: 1}, hand=[RABBIT, FOX]), marquise(sawmill=1))
    assert play.legal("build") == {"build stronghold 5"}
    assert "no card" in play.refusal("build stronghold 2")
    assert "do not rule" in play.refusal("build stronghold 1")
    play = daylight(horde(stronghold=[2, 2, 7, 7, 8, 8], hand=[BIRD]), marquise())
    assert "(H49)" in play.refusal("build stronghold 5")


def test_h6_h18_h42_a_command_move_takes_the_warlord_only_if_they_say_so():
    stays = daylight(horde(), marquise())("move 2 5 2").hundreds
    goes = daylight(horde(), marquise())("lead 2 5 2").hundreds
    assert warriors(stays) == warriors(goes) == {2: 2, 5: 2}
    assert (stays.warlord, goes.warlord) == (5, 2)
    assert "lead 4 5 2" in daylight(horde(), marquise()).refusal("move 4 5 2")


def advancing(mood="rowdy", dice=((0, 0),), **keys):
    cats = marquise(warriors={2: 4, 5: 1, 7: 1})
    return daylight(horde(mood, warriors={5: 3, 7: 1}, **keys), cats, next_dice=dice)("done")


def test_h19_an_advance_is_a_move_with_the_warlord_and_then_a_battle_there():
    play = advancing(hoard=["tea"])
    assert {text.split()[0] for text in play.legal()} == {"lead", "battle", "done"}
    assert "(H19)" in play.refusal("move 1 5 2")
    assert "(H19)" in play.refusal("battle 7 marquise")
    assert "(H19)" in play.refusal("lead 1 7 3")
    assert play("lead 4 5 2").legal() == {"battle 2 marquise", "skip"}
    assert prompt(play("battle 2 marquise")) == "Advance the warlord? 1 advance left."


def test_h19_a_battle_alone_uses_up_an_advance():
    assert advancing()("battle 5 marquise").state.current == "marquise"


def test_h48_with_the_warlord_off_the_map_there_is_no_advance():
    play = daylight(hundreds(warriors={5: 2}), marquise(warriors={5: 1}))
    assert "(H48)" in play.refusal("lead 1 5 2")
    assert play("done").state.current == "marquise"


# Evening


def test_h20_each_card_incites_a_mob_where_they_have_a_warrior():
    us = hundreds(warlord=5, warriors={1: 1, 2: 1, 3: 1}, stronghold=8, mob=3, hand=[BIRD, MOUSE])
    play = evening(us, idle_cats(keep=1))
    assert targets(play, "incite") == {2, 5}
    assert "(H20)" in play.refusal("incite 8")
    play("incite 5", f"spend {BIRD}", "incite 2")
    assert (play.hundreds.sites["mob"], play.state.discards) == ((2, 3, 5), (BIRD, MOUSE))


@pytest.mark.parametrize(("held", "points"), list(enumerate([0, 1, 1, 2, 2, 3, 4, 4])))
def test_h21_oppression_scores_by_the_number_of_clearings(held, points):
    us = hundreds(warriors=dict.fromkeys(range(1, held + 1), 1))
    assert evening(us, idle_cats()).hundreds.score == points


@pytest.mark.parametrize(
    ("us", "them", "points"),
    [
        ({"warriors": {6: 1}}, idle_cats(), 1),
        ({"stronghold": 2}, idle_cats(), 1),
        ({"mob": 2}, idle_cats(), 0),
        ({"warriors": {2: 3}}, idle_cats(wood=2), 0),
        ({"warriors": {2: 3}}, vagabond(place=2), 0),
    ],
)
def test_h21_h36_oppression_takes_rule_and_no_enemy_piece(us, them, points):
    assert evening(hundreds(**us), them).hundreds.score == points


def test_h22_they_draw_one_and_keep_five():
    play = evening(hundreds(hand=[FOX, FOX2, MOUSE, RABBIT, BIRD]), idle_cats())
    assert (len(play.hundreds.hand), prompt(play)) == (6, "Discard down to 5 cards: 1 to go.")


# Moods


def test_h23_h40_bitter_turns_nearby_mobs_into_warriors_who_raise_the_cap():
    us = horde("bitter", warriors={}, mob=[2, 5, 7])
    play = attack(us, marquise(warriors={5: 4}), (3, 0))
    assert play.legal() == {"rally 2", "rally 5", "done"}
    assert "(H23)" in play.refusal("rally 7")
    play("rally 2", "rally 5")
    assert (warriors(play.hundreds), warriors(play.marquise)) == ({5: 3}, {5: 1})
    assert (play.hundreds.sites["mob"], play.marquise.score) == ((7,), 0)


def test_h40_bitter_comes_after_the_ambush_and_works_in_defence():
    cats = marquise(warriors={5: 1}, hand=["ambush_bird"])
    play = attack(horde("bitter", mob=2), cats, (0, 0))("ambush ambush_bird", "lose warrior")
    assert play.legal("rally") == {"rally 2"}
    assert defend(horde("bitter", mob=2), (0, 0)).legal("rally") == {"rally 2"}


def test_h24_grandiose_advances_before_it_commands():
    play = daylight(horde("grandiose", stronghold=5, hand=[BOOT_CARD]), marquise())
    assert (len(play.legal("craft")), play.legal("move")) == (1, set())
    play("lead 3 5 2")
    assert (prompt(play), play.legal("craft")) == ("Daylight: 1 command left.", set())


def test_h25_jubilant_rolls_up_to_four_times_and_each_mob_extends_the_reach():
    rolls = ["rabbit", "mouse", "rabbit", "rabbit"]
    play = evening(horde("jubilant", hand=[RABBIT], next_mob_rolls=rolls), idle_cats())
    play("incite 5", "roll", "roll", "roll", "roll")
    assert (play.hundreds.sites["mob"], play.to_act) == ((2, 5, 10), "marquise")


def test_h25_only_a_mob_at_the_warlord_brings_rolls_and_they_may_stop():
    us = horde("jubilant", warriors={2: 1}, hand=[BIRD, RABBIT])
    play = evening(us, idle_cats())("incite 2", f"spend {BIRD}")
    assert not play.legal("roll")
    assert play("incite 5", "done").hundreds.sites["mob"] == (2, 5)


def test_h26_h50_lavish_turns_items_into_warriors_and_no_points():
    play = birdsong(horde(hoard=["bag", "tea"]), marquise())("mood lavish")
    assert "(H26)" in play.refusal("destroy boot")
    me = play("destroy bag", "done").hundreds
    assert (warriors(me), me.hoard, me.command(), me.score) == ({5: 4 + 2 + 2}, ("tea",), 1, 0)


def test_h27_relentless_adds_a_move_or_a_battle_to_a_full_advance():
    play = advancing("relentless", [(0, 0)] * 2)("lead 4 5 2", "battle 2 marquise")
    assert play.legal() == {"battle 2 marquise", "skip"}  # a tie leaves no way out of 2
    assert play("battle 2 marquise").state.current == "marquise"
    play = advancing("relentless", [(1, 0)])("lead 4 5 2", "battle 2 marquise", "lead 4 2 5")
    assert (play.hundreds.warlord, play.state.current) == (5, "marquise")


def test_h27_half_an_advance_earns_nothing():
    assert advancing("relentless")("battle 5 marquise").state.current == "marquise"
    assert advancing("relentless")("lead 4 5 2", "skip").state.current == "marquise"


@pytest.mark.parametrize(("warlord", "wood", "cards"), [(5, [], 2), (5, [5], 3), (None, [5], 2)])
def test_h28_h47_rowdy_draws_two_or_three_among_three_enemy_pieces(warlord, wood, cards):
    us = hundreds(mood="rowdy", **({"warlord": warlord} if warlord else {}))
    play = evening(us, idle_cats(warriors={5: 1}, wood=wood), vagabond(place=5))
    assert len(play.hundreds.hand) == cards


def test_h29_stubborn_cancels_the_first_hit_at_the_warlord():
    assert warriors(defend(horde("stubborn"), (2, 0))("lose warrior").hundreds) == {5: 3}
    assert warriors(defend(horde("stubborn", warlord=2), (2, 0)).hundreds) == {2: 1, 5: 1}


def test_h40_an_ambush_uses_up_the_one_cancelled_hit():
    cats = marquise(warriors={5: 2}, hand=["ambush_bird"])
    play = attack(horde("stubborn"), cats, (1, 1))
    play("ambush ambush_bird", "lose warrior", "lose warrior")
    assert warriors(play.hundreds) == {5: 2}


def test_h30_wrathful_adds_a_hit_only_when_the_warlord_attacks():
    cats = marquise(warriors={5: 3})
    assert warriors(attack(horde("wrathful"), cats, (1, 0)).marquise) == {5: 1}
    assert warriors(attack(horde("wrathful", warlord=2), cats, (1, 0)).marquise) == {5: 2}
    assert defend(horde("wrathful"), (0, 0)).eyrie.warriors[5] == 3


# The warlord


def test_h31_h48_they_decide_whether_the_warlord_falls():
    assert defend(horde(), (2, 0))("lose warrior").hundreds.census(5) == {
        "warlord": 1,
        "warrior": 1,
    }
    play = defend(horde(), (2, 0))("lose warlord")
    assert (play.hundreds.census(5), play.hundreds.supply) == ({"warrior": 2}, 18)
    assert play.eyrie.score == 0


def test_h31_h49_he_falls_before_a_stronghold_or_a_mob_and_each_gives_a_point():
    play = defend(horde(warriors={5: 1}, stronghold=5, mob=5), (3, 0))
    assert (play.hundreds.warlord, play.legal()) == (0, {"lose stronghold", "lose mob"})
    assert (play("lose mob").hundreds.left("mob"), play.eyrie.score) == (5, 1)


def test_h6_h32_a_favor_leaves_the_warlord_alone():
    cats = marquise(workshop=[3, 4, 10], hand=["favor_of_the_rabbits", FOX])
    play = daylight(cats, horde(stronghold=5))("craft favor_of_the_rabbits")
    assert play.hundreds.census(5) == {"warlord": 1}


def test_h6_he_cannot_be_taxed_but_cobbler_can_move_him():
    us = horde(warriors={2: 1}, crafted=["cobbler", "tax_collector"])
    play = daylight(us, idle_cats())
    assert targets(play, "tax") == {2}
    assert play("done", "done", "lead 1 5 1").hundreds.warlord == 1


# Position files and JSON


@pytest.mark.parametrize(
    ("keys", "refusal"),
    [
        ({"mood": "sulky"}, "mood: .*not a mood"),
        ({"hoard": ["torch"]}, "hoard: .*not an item for the Hoard"),
        ({"hoard": [*FULL_COMMAND, "bag"]}, "Command track holds only 4"),
        ({"hoard": ["crossbow", "crossbow"]}, "used too often"),
        ({"hoard": ["bag"], "found": ["bag"]}, "No bag can have left the ruins"),
        ({"found": ["bag"]}, "No bag is among the items of their 'hoard'"),
        ({"mob": [2, 2]}, "can hold only one"),
        ({"mob": 1}, "None can be in 1"),
        ({"warriors": {2: 21}}, "only 20"),
        ({"next_mob_rolls": ["bird"]}, "not a face of the die"),
        ({"items": ["tea"]}, "not a key here"),
    ],
)
def test_an_impossible_table_is_refused(keys, refusal):
    with pytest.raises(Refusal, match=refusal):
        daylight(hundreds(**keys), marquise(keep=1))


def test_the_ruins_are_described_in_the_vagabonds_table_if_there_is_one():
    with pytest.raises(Refusal, match=r"give them under \[vagabond\]"):
        daylight(hundreds(ruin_items=RUINS), vagabond())


def test_a_hoarded_item_comes_from_a_cleared_ruin_before_the_supply():
    play = daylight(horde(hoard=["hammer"]), eyrie(), ruins=[6, 10, 11])
    assert (play.hundreds.found, "hammer" in play.state.item_supply) == (("hammer",), True)
    assert ("hammer",) not in play.state.buried


def test_the_json_tells_the_warlord_from_the_warriors():
    facts = as_json(daylight(horde(hoard=["tea"]), marquise()).table.view(None))
    assert facts["clearings"]["5"]["pieces"] == {"hundreds": {"warlord": 1, "warrior": 3}}
    board = facts["factions"]["hundreds"]
    keys = ("warlord", "mood", "hoard", "command", "prowess", "supply")
    assert [board[key] for key in keys] == [5, "rowdy", ("tea",), 1, 2, 17]
