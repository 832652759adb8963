"""The six further characters. Those of the base game are in test_vagabond.py."""

from functools import partial

import pytest

from engine.game import Refusal
from engine.root.game import Options
from engine.root.public import as_json
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    vagabond2,
    warriors,
)

vagrant = partial(vagabond, character="vagrant", place=8)
arbiter = partial(vagabond, character="arbiter", place=8)
scoundrel = partial(vagabond, character="scoundrel", place=8)
adventurer = partial(vagabond, character="adventurer", place=8)
harrier = partial(vagabond, character="harrier", place=8)
ronin = partial(vagabond, character="ronin", place=8)

CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
BASE = {"character thief", "character tinker", "character ranger"}
QUESTS = ["errand_fox", "logistics_help_fox", "escort_mouse"]
"""Tea and boot; boot and bag; two boots."""


def choosing(*more_seats, **options):
    options = Options(("marquise", "eyrie", "vagabond", *more_seats), low_reach=True, **options)
    return Play(options=options)(*CATS_SET_UP, "leader despot")


def shown(play):
    return as_json(play.table.view(None))["factions"]["vagabond"]


def hostile(play):
    return {seat for seat, it in shown(play)["relationships"].items() if it == "hostile"}


def warning(play, move):
    return play.table.view(play.to_act).warning(ROOT.parse(move))


# Choosing one


def test_a_plain_base_game_offers_three_characters():
    play = choosing()
    assert play.legal() == BASE
    assert "more-characters" in play.refusal("character ronin")


def test_the_option_or_any_expansion_seat_offers_twelve():
    games = [choosing(it) for it in ("lizards", "riverfolk", "vagabond2")]
    for play in (choosing(more_characters=True), *games):
        assert (len(play.legal()), play.legal() > BASE) == (12, True)


@pytest.mark.parametrize(
    ("character", "items"),
    [
        ("vagrant", "boot coins torch"),
        ("arbiter", "boot sword sword torch"),
        ("scoundrel", "boot boot crossbow torch"),
        ("adventurer", "boot hammer torch"),
        ("harrier", "coins crossbow sword torch"),
        ("ronin", "boot boot sword torch"),
    ],
)
def test_vx1_vx2_vx3_vx4_vx5_vx6_starting_items_leave_the_supply_whole(character, items):
    play = choosing(more_characters=True)(f"character {character}")
    assert (sorted(play.vagabond.pack), len(play.state.item_supply)) == (items.split(), 12)


@pytest.mark.parametrize("character", ["vagrant", "harrier"])
def test_vx1_vx5_starting_coins_draw_a_second_card(character):
    assert len(evening(vagabond(character=character), idle_cats()).vagabond.hand) == 2


@pytest.mark.parametrize(
    "move", ["instigate marquise vagabond", "scorch", "improvise errand_fox", "glide 3"]
)
def test_nobody_has_another_characters_action(move):
    play = daylight(arbiter(quests=QUESTS), marquise(warriors={8: 1}))
    assert "another character's" in play.refusal(move)


# The Vagrant


def test_vx7_vx20_any_warrior_or_pawn_here_can_be_set_on_any_enemy_here():
    others = marquise(warriors={8: 1}), eyrie(warriors={7: 1}), alliance(sympathy=8)
    play = daylight(vagrant(), *others)
    assert play.legal("instigate") == {
        "instigate marquise alliance",
        "instigate marquise vagabond",
        "instigate vagabond marquise",
        "instigate vagabond alliance",
    }
    assert "No warrior or pawn of the Alliance" in play.refusal("instigate alliance marquise")
    assert "No piece of the Eyrie" in play.refusal("instigate marquise eyrie")
    assert "two different" in play.refusal("instigate marquise marquise")


def test_vx1_instigating_takes_a_ready_torch():
    play = daylight(vagrant(items=["boot", "torch-exhausted"]), marquise(warriors={8: 1}))
    assert "ready torch" in play.refusal("instigate marquise vagabond")


def test_vx7_vx20_he_scores_both_sides_buildings_and_angers_nobody():
    cats, birds = marquise(warriors={8: 2}, wood=8), eyrie(warriors={8: 3}, roost=8)
    play = daylight(vagrant(), cats, birds, next_dice=[(3, 3)])("instigate marquise eyrie")
    assert (play.marquise.census(8), play.eyrie.census(8)) == ({}, {"warrior": 1, "roost": 1})
    assert (play.vagabond.score, play.eyrie.score, hostile(play)) == (1, 0, set())
    assert "torch-exhausted" in play.vagabond.pack
    cats, birds = marquise(warriors={8: 2}, wood=8), eyrie(warriors={8: 3})
    play = daylight(vagrant(), birds, cats, next_dice=[(3, 0)])("instigate eyrie marquise")
    assert (play.vagabond.score, play.eyrie.score) == (1, 0), "not even the Despot scores"


def test_vx7_a_hostile_building_earns_infamy_but_its_warriors_do_not():
    me = vagrant(relationships={"marquise": "hostile"})
    cats, birds = marquise(warriors={8: 2}, sawmill=8), eyrie(warriors={8: 3})
    play = daylight(me, cats, birds, next_dice=[(3, 0)])("instigate eyrie marquise")
    assert (play.marquise.census(8), play.vagabond.score) == ({}, 2)


def test_vx7_his_own_kills_cause_hostility_and_infamy_even_as_defender():
    me = vagrant(items=["boot", "torch", "sword", "sword"])
    play = daylight(me, marquise(warriors={8: 2}), next_dice=[(2, 2)])
    play("instigate marquise vagabond", "damage sword", "damage sword")
    assert (warriors(play.marquise), hostile(play), play.vagabond.score) == ({}, {"marquise"}, 1)


def test_vx20_he_owes_the_outrage():
    others = marquise(warriors={8: 1}, hand=[FOX2]), alliance(sympathy=8)
    play = daylight(vagrant(hand=[FOX]), *others, next_dice=[(0, 0)])("instigate marquise alliance")
    assert (play.alliance.supporters, play.marquise.hand) == ((FOX,), (FOX2,))


def test_vx20_each_side_decides_on_its_own_ambush_and_cards():
    cats = marquise(warriors={8: 3}, hand=["ambush_bird"], crafted=["brutal_tactics"])
    birds = eyrie(warriors={8: 3}, hand=["ambush_fox"])
    play = daylight(vagrant(), cats, birds, next_dice=[(1, 0)])("instigate marquise eyrie")
    for seat, move in [
        ("eyrie", "ambush ambush_fox"),
        ("marquise", "ambush ambush_bird"),
        ("marquise", "use brutal_tactics"),
    ]:
        assert play.to_act == seat
        play(move)
    assert (play.eyrie.warriors[8], play.eyrie.score, play.to_act) == (1, 1, "vagabond")


def test_vx20_the_commander_and_guerrilla_war_apply():
    birds, rebels = eyrie(leader="commander", warriors={8: 4}), alliance(warriors={8: 4})
    play = daylight(vagrant(), birds, rebels, next_dice=[(3, 1)])("instigate eyrie alliance")
    assert (play.eyrie.warriors[8], play.alliance.warriors[8]) == (1, 2)


def test_vx20_partners_cannot_be_set_on_each_other():
    other = vagabond2(place=8, dominance="dominance_fox", coalition="marquise")
    play = daylight(vagrant(), other, marquise(warriors={8: 1}), eyrie())
    assert "Coalition partners" in play.refusal("instigate marquise vagabond2")


def test_vx27_he_needs_no_sword_to_name_himself():
    play = daylight(vagrant(), marquise(sawmill=[8, 8]), next_dice=[(3, 0)])
    play("instigate vagabond marquise")
    assert (play.marquise.sites["sawmill"], play.vagabond.score) == ((8,), 1)


def test_vx20_vx27_the_other_vagabond_pays_no_sword_and_earns_only_hostility():
    other = vagabond2(character="arbiter", place=8)
    cats = marquise(warriors={8: 1}, wood=8)
    play = daylight(vagrant(), other, cats, next_dice=[(2, 0)])("instigate vagabond2 marquise")
    assert (play.vagabond2.pack.count("sword"), play.marquise.census(8)) == (2, {})
    assert (play.vagabond.score, play.vagabond2.score, hostile(play)) == (1, 0, set())
    assert told(play, "Second Vagabond is now hostile with the Marquise") == 1


# The Arbiter


def attack(*, defenders, dice, me=None, **birds):
    cats, birds = marquise(warriors={8: 4}), eyrie(warriors={8: defenders}, **birds)
    return daylight(cats, birds, me or arbiter(), next_dice=[dice])("battle 8 eyrie")


@pytest.mark.parametrize(("answer", "cats_left", "score"), [("protector", 1, 1), ("skip", 3, 0)])
def test_c33_vx8_vx21_the_defender_may_add_his_swords_for_a_point(answer, cats_left, score):
    play = attack(defenders=1, dice=(3, 3))
    assert (play.to_act, play.state.battle.dice) == ("eyrie", None)
    play(answer)
    assert (play.marquise.warriors[8], play.vagabond.score) == (cats_left, score)
    assert (play.vagabond.pack, hostile(play)) == (("boot", "sword", "sword", "torch"), set())


def test_vx8_an_exhausted_sword_counts_and_a_damaged_one_does_not():
    me = arbiter(items=["sword-exhausted", "sword-damaged"])
    assert attack(defenders=1, dice=(3, 3), me=me)("protector").marquise.warriors[8] == 2


def test_vx8_the_attacker_gains_nothing_and_each_battle_calls_anew():
    cats, birds = marquise(warriors={8: 1}), eyrie(warriors={8: 5})
    play = daylight(cats, birds, arbiter(), next_dice=[(3, 0), (3, 0)])
    assert play("battle 8 eyrie", "protector").eyrie.warriors[8] == 4
    assert play("battle 8 eyrie", "protector").vagabond.score == 2


def test_vx8_he_protects_only_others_and_only_where_he_stands():
    assert attack(defenders=1, dice=(0, 0), me=arbiter(place=7)).to_act == "marquise"
    play = daylight(marquise(warriors={8: 1}), arbiter(), next_dice=[(0, 0)])("battle 8 vagabond")
    assert (play.state.battle, play.vagabond.score) == (None, 0)
    play = daylight(arbiter(), marquise(warriors={8: 1}), next_dice=[(0, 0)])("battle 8 marquise")
    assert (play.state.battle, play.vagabond.score) == (None, 0)


def test_vx8_the_call_comes_after_the_ambush_and_only_if_there_is_a_roll():
    birds = eyrie(warriors={8: 1}, hand=["ambush_fox"])
    for cats, is_called in ((3, True), (2, False)):
        play = daylight(marquise(warriors={8: cats}), birds, arbiter())
        assert bool(play("battle 8 eyrie", "ambush ambush_fox").legal("protector")) == is_called


def test_vx8_the_other_vagabond_can_call_on_him():
    other = vagabond2(character="thief", place=8, items=["sword"])
    play = daylight(marquise(warriors={8: 4}), arbiter(), other, next_dice=[(3, 3)])
    assert play("battle 8 vagabond2", "protector").marquise.warriors[8] == 1


def test_vx8_the_defender_is_warned_of_a_winning_point():
    play = attack(defenders=1, dice=(0, 0), me=arbiter(score=29))
    assert (bool(warning(play, "protector")), warning(play, "skip")) == (True, None)
    assert play("protector").state.outcome.winners == ("vagabond",)


def test_vx8_in_a_coalition_he_protects_for_nothing():
    me = arbiter(dominance="dominance_fox", coalition="alliance")
    tables = marquise(warriors={8: 1}), eyrie(warriors={8: 1}), alliance(), me
    assert "scores" not in prompt(daylight(*tables)("battle 8 eyrie"))


def test_vx21_a_defender_with_no_warriors_is_still_defenseless():
    play = attack(defenders=0, dice=(0, 0), roost=8)("protector")
    assert play.eyrie.sites["roost"] == ()
    assert attack(defenders=0, dice=(3, 3), roost=8)("protector").marquise.warriors[8] == 2


def test_vx21_he_can_be_called_with_no_sword():
    play = attack(defenders=1, dice=(3, 3), me=arbiter(items=["boot"]))("protector")
    assert (play.marquise.warriors[8], play.vagabond.score) == (3, 1)


# The Scoundrel


def test_vx9_vx22_scorching_removes_every_enemy_piece_for_the_torch():
    me = scoundrel(relationships={"eyrie": "hostile"})
    cats, birds = marquise(warriors={8: 2, 7: 1}, wood=8), eyrie(warriors={8: 2}, roost=8)
    play = daylight(me, cats, birds, riverfolk(fox_post=8))
    assert "for good" in warning(play, "scorch")
    pieces = as_json(play("scorch").table.view(None))["clearings"]["8"]["pieces"]
    assert (pieces, warriors(play.marquise)) == ({"vagabond": {"pawn": 1}}, {7: 1})
    assert (play.vagabond.score, hostile(play)) == (3, {"marquise", "eyrie"})
    assert (shown(play)["scorched"], shown(play)["items"]) == (8, ("boot", "boot", "crossbow"))
    assert "lies in 8 for good" in play.refusal("scorch")


def test_vx3_the_torch_must_be_ready():
    play = daylight(scoundrel(items=["boot", "torch-exhausted"]), marquise())
    assert "torch, ready" in play.refusal("scorch")


def test_vx9_he_may_leave_but_never_return():
    play = daylight(scoundrel(), marquise())("scorch", "walk 7")
    assert targets(play, "walk") == {3, 12}
    assert "scorched" in play.refusal("walk 8")
    play = birdsong(scoundrel(place=7, scorched=8), marquise())
    assert "scorched" in play.refusal("slip 8")
    play = evening(scoundrel(place=7, scorched=8, crafted=["cobbler"]), marquise())
    assert targets(play, "walk") == {3, 12}


def test_vx9_no_warrior_moves_in_by_path_or_river():
    me = scoundrel(scorched=7)
    play = daylight(eyrie(leader="despot", warriors={8: 2}), me)
    assert targets(play, "move") == {4}
    assert "scorched" in play.refusal("move 1 8 7")
    play = daylight(riverfolk(warriors={4: 1}, funds=["riverfolk"]), me)
    assert (targets(play, "move"), targets(play, "recruit")) == ({8, 9, 12}, {4, 5, 10, 11})


def test_vx9_no_sympathy_or_new_roost_is_placed_there():
    me = scoundrel(scorched=7)
    assert targets(birdsong(alliance(sympathy=8, supporters=[BIRD]), me), "spread") == {4}
    play = birdsong(eyrie(hand=[BIRD]), me)(f"decree move {BIRD}")
    assert targets(play, "place") == set(range(1, 13)) - {7}


def test_vx9_a_partners_pieces_are_spared_but_gain_no_company():
    me = scoundrel(dominance="dominance_fox", coalition="marquise")
    cats = marquise(warriors={8: 1}, sawmill=[8, 7])
    play = daylight(me, cats, eyrie(warriors={8: 1}), alliance())("scorch", "done")
    assert (play.marquise.census(8), warriors(play.eyrie)) == ({"warrior": 1, "sawmill": 1}, {})
    assert play.marquise.sites["wood"] == (7,)


def test_vx22_removal_triggers_follow():
    cats = marquise(keep=1, warriors={8: 2}, hand=[FOX])
    play = daylight(scoundrel(), cats)("scorch", f"spend {FOX}")
    assert warriors(play.marquise) == {1: 2}
    play = daylight(scoundrel(hand=[FOX]), alliance(sympathy=8))("scorch")
    assert play.alliance.supporters == (FOX,)
    play = daylight(scoundrel(), lizards(fox_garden=8, hand=[MOUSE]))("scorch")
    assert play.lizards.lost_souls == (MOUSE,)


def test_vx22_vx23_the_other_vagabond_damages_three_and_may_explore_and_walk_out():
    other = vagabond2(character="ronin", place=12, items=["boot", "boot", "torch", "sword", "tea"])
    play = daylight(scoundrel(place=12), other, marquise())("scorch")
    play("damage sword", "damage tea", "damage boot", "done", "done")
    assert (play.to_act, play.vagabond2.clearing, play.state.suits[12]) == ("vagabond2", 12, "fox")
    assert (play.legal("explore"), targets(play, "walk")) == ({"explore"}, {4, 7, 9, 10, 11})


def test_vx23_the_keep_cannot_be_scorched():
    assert "keep" in daylight(scoundrel(place=1), marquise(keep=1)).refusal("scorch")


def test_vx9_nor_can_a_forest():
    assert not daylight(scoundrel(place="3_6_11"), marquise()).legal("scorch")


# The Adventurer


def test_vx10_any_ready_item_stands_in_and_ends_exhausted_and_damaged():
    play = daylight(adventurer(quests=QUESTS), idle_cats())
    assert play.legal("improvise") == {"improvise errand_fox", "improvise logistics_help_fox"}
    assert "needs a mouse clearing" in play.refusal("improvise escort_mouse")
    assert play("improvise errand_fox").legal() == {"damage hammer", "damage torch"}
    assert "ready and undamaged" in play.refusal("damage boot-exhausted")
    me = play("damage hammer", "reward points").vagabond
    assert me.pack == ("boot-exhausted", "hammer-exhausted-damaged", "torch")
    assert (me.completed, me.score, len(play.state.quests)) == (("errand_fox",), 1, 3)


def test_vx10_holding_both_items_he_picks_the_one_to_pay():
    play = daylight(adventurer(quests=QUESTS, items=["boot", "tea", "torch"]), marquise())
    assert play("improvise errand_fox").legal() == {"exhaust boot", "exhaust tea"}
    assert "tea or boot" in play.refusal("exhaust torch")
    play("exhaust tea", "damage torch")
    assert play.vagabond.pack == ("boot", "tea-exhausted", "torch-exhausted-damaged")


@pytest.mark.parametrize(
    "items", ["hammer torch", "boot hammer-exhausted", "boot hammer-damaged", "boot-damaged torch"]
)
def test_vx10_one_item_must_be_the_quests_own_and_both_must_be_ready(items):
    play = daylight(adventurer(quests=QUESTS, items=items.split(), hand=[MOUSE]), marquise())
    assert "(VX10)" in play.refusal("improvise errand_fox")


def test_vx4_vx10_he_improvises_once_a_turn():
    me = adventurer(quests=QUESTS, items=["boot", "boot", "hammer", "torch"])
    play = daylight(me, idle_cats())("improvise errand_fox", "damage hammer", "reward points")
    assert "this turn already" in play.refusal("improvise logistics_help_fox")
    while play.state.round == 1 or play.state.phase != "daylight":
        play("done")
    assert "improvise logistics_help_fox" in play.legal()


# The Harrier


def test_vx5_vx11_he_glides_anywhere_for_the_torch_alone():
    me = harrier(items=["boot", "torch"], relationships={"marquise": "hostile"})
    play = daylight(me, marquise(keep=2, warriors={2: 3}))
    assert targets(play, "glide") == set(range(1, 13)) - {8}
    assert "in 8 already" in play.refusal("glide 8")
    assert (play("glide 2").vagabond.clearing, play.vagabond.pack[0]) == (2, "boot")
    assert "ready torch" in play.refusal("glide 3")


def test_vx24_a_glide_may_start_in_a_forest_but_not_end_in_one_or_in_ashes():
    other = vagabond2(character="scoundrel", scorched=7)
    play = daylight(harrier(place="3_6_11"), other, marquise())
    assert targets(play, "glide") == set(range(1, 13)) - {7}
    assert "scorched" in play.refusal("glide 7")
    assert "4_9_12" in play.refusal("glide 4_9_12")
    assert play("glide 1").vagabond.place == 1


def test_vx24_in_a_forest_he_is_not_sent_to_the_rangers_hideout():
    reason = daylight(harrier(place="3_6_11"), marquise()).refusal("explore")
    assert "forest" in reason
    assert "Hideout" not in reason


def test_vx24_allies_stay_behind():
    me = harrier(relationships={"marquise": "allied"})
    play = daylight(me, marquise(warriors={8: 2, 7: 1}))("glide 7")
    assert (play.legal("bring"), warriors(play.marquise)) == (set(), {7: 1, 8: 2})


# The Ronin


@pytest.mark.parametrize(("answer", "cats_left"), [("swift", 1), ("done", 2)])
def test_vx6_vx12_vx25_after_the_roll_a_sword_buys_a_hit_beyond_the_cap(answer, cats_left):
    me = ronin(items=["boot", "sword", "sword"])
    play = daylight(me, marquise(warriors={8: 4}), next_dice=[(3, 0)])("battle 8 marquise")
    assert play.state.battle.dice == (3, 0)
    assert play(answer).marquise.warriors[8] == cats_left
    assert ("sword" in play.vagabond.pack) == (answer == "done")


def test_vx12_vx25_he_strikes_in_defence_too_once_a_battle():
    me = ronin(items=["sword", "sword"])
    play = daylight(marquise(warriors={8: 4}), me, next_dice=[(0, 0), (0, 0)])
    play("battle 8 vagabond", "swift")
    assert (play.to_act, play.marquise.warriors[8], hostile(play)) == ("marquise", 3, {"marquise"})
    assert play.vagabond.pack == ("sword", "sword-exhausted")
    assert play("battle 8 vagabond", "swift").marquise.warriors[8] == 2


def test_vx6_the_sword_that_began_the_battle_cannot_strike_again():
    play = daylight(ronin(), marquise(warriors={8: 4}), next_dice=[(3, 0)])("battle 8 marquise")
    assert (play.state.battle, play.marquise.warriors[8]) == (None, 3)


def test_vx12_armorers_do_not_stop_the_extra_hit():
    cats = marquise(warriors={8: 4}, crafted=["armorers"])
    play = daylight(ronin(items=["boot", "sword", "sword"]), cats, next_dice=[(2, 0)])
    play("battle 8 marquise", "first marquise", "use armorers", "swift")
    assert play.marquise.warriors[8] == 3


def test_a_move_on_an_item_that_he_holds_is_not_blamed_on_the_item():
    play = daylight(marquise(warriors={8: 1}), harrier(), next_dice=[(1, 0)])("battle 8 vagabond")
    assert "damage sword" in play.legal()
    assert "no such item" not in play.refusal("exhaust sword")


# Position files


def test_a_position_may_name_any_character_and_leaves_a_burnt_torch_out():
    play = daylight(vagabond(character="Scoundrel", scorched=8, place=8), marquise())
    assert play.vagabond.pack == ("boot", "boot", "crossbow")


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"character": "ronnin"}, "character: .* Did you mean 'ronin'"),
        ({"character": "thief", "scorched": 7}, "scorched: Only the Scoundrel"),
        ({"scorched": 13}, "scorched"),
        ({"scorched": 1}, "scorched: His torch cannot be in 1.*keep"),
        ({"scorched": 5}, "scorched: No piece of the Marquise can be left in 5"),
        ({"scorched": 9}, "scorched: No piece of the Marquise can be left in 9"),
        ({"scorched": 7, "items": ["torch-damaged"]}, "items: His torch lies in 7"),
        ({"items": ["boot"] * 5}, "items: The item 'boot' is used too often"),
    ],
    ids=["typo", "thief", "off-map", "keep", "warrior", "token", "torch", "boots"],
)
def test_an_impossible_table_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        daylight(scoundrel(**keys), marquise(keep=1, warriors={5: 1}, wood=9))


def test_a_partners_pieces_may_stand_in_a_scorched_clearing():
    me = scoundrel(scorched=8, dominance="dominance_fox", coalition="eyrie")
    play = daylight(me, marquise(), eyrie(roost=8, warriors={8: 2}), alliance())
    assert play.eyrie.census(8) == {"warrior": 2, "roost": 1}
