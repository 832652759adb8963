"""The Knaves' setup, turn and abilities (N1 to N30), and the fine points of those."""

import pytest

from engine.game import Refusal
from engine.root.factions import FACTIONS, KINDS
from engine.root.game import Options
from engine.root.news import news
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from tests.engine.root.drafting import dealt, draft
from tests.engine.root.invariants import check
from tests.engine.root.knaves_scenes import FAR, NORTH, SOUTH, WEST, band, ends, raid, stroll
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    MOUSE,
    RABBIT,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    knaves,
    marquise,
    new_game,
    told,
    warriors,
)

# Setup


def test_n1_n2_n3_n11_three_captains_start_in_three_forests_with_six_items():
    play = new_game("marquise", "eyrie", "knaves")
    while play.to_act != "knaves":
        play(min(play.legal()))
    assert len(play.legal("captain")) == 12
    play("captain thief", f"forest {WEST}", "captain ronin")
    assert "different forest" in play.refusal(f"forest {WEST}")
    assert "already" in play(f"forest {FAR}").refusal("captain thief")
    me = play("captain cheat", f"forest {NORTH}").knaves
    assert me.posts == {"thief": WEST, "ronin": FAR, "cheat": NORTH}
    assert (me.lurking, me.supply, me.left("acclaim")) == ({WEST: 1, FAR: 1, NORTH: 1}, 7, 8)
    assert me.stash == ("bag", "boot", "boot", "boot", "sword", "tea")
    assert (len(play.state.item_supply), FACTIONS["knaves"].reach) == (12, {"knaves": 4})
    check(play.state)


def test_n12_as13_the_draft_deals_four_captains_to_choose_from():
    play = draft("marquise", "knaves thief,ranger,cheat,jailor", "eyrie", "alliance")
    assert "Knaves (Thief, Ranger, Cheat, Jailor)" in " ".join(play.log())
    assert ends(play("draft knaves"), "captain") == {"thief", "ranger", "cheat", "jailor"}
    assert "not dealt" in play.refusal("captain ronin")
    assert (len(play.set_up().knaves.posts), play.knaves.homelands) == (3, 0)


def test_n12_as9_as36_they_never_meet_a_vagabond():
    with pytest.raises(Refusal, match="never share a game"):
        new_game("marquise", "vagabond", "knaves")
    among = ("marquise", "eyrie", "vagabond", "vagabond2", "duchy", "knaves")
    pools = [{it.name for it in dealt(3, seed, among).state.pool.offered} for seed in range(12)]
    assert {("knaves" in it, bool({"vagabond", "vagabond2"} & it)) for it in pools} == {
        (True, False),
        (False, True),
    }
    with pytest.raises(Refusal, match="needs 4 factions"):
        ROOT.start(Options(("marquise", "eyrie", "vagabond", "knaves"), drafters=3))
    assert KINDS[-1] == "knaves"


# Birdsong


def test_n13_n25_each_captain_acts_once_with_four_actions():
    play = birdsong(band(retired=["tinker"]), idle_cats())
    assert play.legal() == {"ready thief", "ready ranger"}
    assert "has acted" in play.refusal("ready tinker")
    assert play("ready thief").knaves.actions_left == 4
    me = play("done").knaves
    assert (me.acting, me.retired, me.posts["thief"]) == ("", ("tinker", "thief"), 9)


def test_n13_n45_n67_a_returning_captain_sends_nearby_prisoners_home():
    held = dict.fromkeys((WEST, SOUTH, FAR), "marquise")
    play = birdsong(band(at="fallen", retired=["tinker", "ranger"], prisoners=held), idle_cats())
    assert (len(play.legal("forest")), play.marquise.supply) == (7, 22)
    me = play(f"forest {WEST}").knaves
    assert (me.prisons, me.actions_left, me.post) == ({FAR: "marquise"}, 3, WEST)
    assert play.marquise.supply == 24


# Moving


def test_n5_n43_forests_need_no_rule_and_lead_to_each_other():
    play = raid(band())
    assert ends(play) == {NORTH, WEST}
    assert "rule neither" in play.refusal("run 1 4")
    assert ends(play(f"run 1 {WEST}")) == {"4", "9", "12", NORTH, SOUTH}
    assert "do not touch" in play.refusal("run 1 1")


def test_n6_n14_n48_he_takes_any_skunks_and_no_other_captain():
    play = stroll(band(skunks=2, others={"tinker": 9, "ranger": FAR}))
    assert {it.split()[1] for it in play.legal("run")} == {"1", "2", "3"}
    assert "2 Skunks with him" in play.refusal("run 4 12")
    me = play("run 2 12").knaves
    assert (warriors(me), me.posts["tinker"], me.actions_left) == ({9: 2, 12: 2}, 9, 3)
    assert told(play, "moved the Thief and 1 Skunk from 9 to 12")


def test_n17_n18_a_dash_is_two_moves_with_no_rule_for_a_boot():
    play = raid(band())("dash")
    assert {"1", "4", "12"} <= ends(play)
    me = play("run 1 1", "run 1 5").knaves
    assert (me.post, me.actions_left, me.face_down) == (5, 3, ("boot",))
    assert "face-up boot" in play.refusal("dash")


# Battle


def test_n4_n7_n8_n15_n64_a_battle_brings_one_prisoner_and_an_acclaim():
    play = raid(band(skunks=1))("battle 9 marquise")
    assert play.legal() == {f"imprison marquise {NORTH}", f"imprison marquise {WEST}"}
    assert "touches 9" in play.refusal(f"imprison marquise {FAR}")
    me = play(f"imprison marquise {WEST}").knaves
    assert (warriors(play.marquise), play.marquise.supply) == ({9: 1}, 23)
    assert (me.prisons, me.census(9), me.score) == (
        {WEST: "marquise"},
        {"thief": 1, "acclaim": 1},
        0,
    )
    check(play.state)


def test_the_news_does_not_say_no_losses_while_the_prisoner_is_being_chosen():
    def told_of(dice):
        play = raid(band(), dice=dice)("battle 9 marquise")
        return " ".join(it.text for it in news(play.table.story(None), None))

    assert ("no losses" in told_of((1, 0)), "no losses" in told_of((0, 0))) == (False, True)


def test_n7_with_no_free_forest_the_warrior_is_removed():
    play = raid(band(prisoners={NORTH: "marquise", WEST: "marquise"}), dice=(1, 0))
    assert (play("battle 9 marquise").marquise.supply, len(play.knaves.prisons)) == (21, 2)


def test_n2_n8_acclaim_needs_no_hit_and_is_one_to_a_clearing():
    play = raid(band(), dice=(0, 0))("battle 9 marquise")
    assert play.knaves.sites["acclaim"] == (9,)
    assert raid(band(acclaim=9), dice=(0, 0))("battle 9 marquise").knaves.sites["acclaim"] == (9,)


def test_n19_n65_an_assault_takes_every_warrior_that_has_a_forest():
    birds = eyrie(warriors={9: 3}, roost=3)
    play = daylight(band(skunks=2, prisoners={WEST: "eyrie"}), birds, next_dice=[(3, 0)])
    me = play("assault 9 eyrie").knaves
    assert (me.prisons, warriors(play.eyrie)) == ({WEST: "eyrie", NORTH: "eyrie"}, {})
    assert (me.face_down, me.sites["acclaim"], play.eyrie.supply) == (("sword",), (9,), 18)
    assert len(raid(band(skunks=2))("assault 9 marquise").knaves.prisons) == 2


def test_n20_n49_a_skirmish_leaves_a_forest_for_a_battle_and_ignores_a_hit():
    assert "from a forest" in raid(band()).refusal("skirmish 9 marquise")
    play = raid(band(at=WEST, skunks=1), dice=(2, 2))
    assert play.legal("skirmish") == {"skirmish 9 marquise"}
    play("skirmish 9 marquise", "run 2 9", f"imprison marquise {WEST}")
    assert (play.knaves.census(9), play.knaves.actions_left) == ({"thief": 1, "acclaim": 1}, 3)


def test_n21_an_unhurt_nab_may_move_on_after_its_acclaim():
    play = raid(band(), cats=1, dice=(1, 0))("nab 9 marquise", f"imprison marquise {WEST}")
    assert play.knaves.sites["acclaim"] == (9,)
    assert (play("run 1 12").knaves.post, play.knaves.actions_left) == (12, 3)


def test_n21_n50_a_hit_captain_escapes_alone_and_the_rest_falls_on_the_others():
    outlaws = band(others={"tinker": 9, "ranger": FAR}, acclaim=9)
    play = raid(outlaws, dice=(3, 3))("nab 9 marquise", f"forest {NORTH}")
    play(f"imprison marquise {WEST}", f"forest {WEST}")
    assert play.knaves.posts == {"thief": NORTH, "tinker": 0, "ranger": FAR}
    assert (play.knaves.sites["acclaim"], play.marquise.score) == ((), 1)


def test_n50_an_ambush_can_be_escaped_or_cancelled():
    cats = idle_cats(warriors={9: 2})
    play = daylight(band(), cats)("nab 9 marquise", "ambush ambush_mouse", f"forest {WEST}")
    assert (play.knaves.post, play.knaves.prisons, play.knaves.sites["acclaim"]) == (WEST, {}, ())
    play = daylight(band(at=WEST, skunks=1), cats, next_dice=[(1, 1)])
    play("skirmish 9 marquise", "run 2 9", "ambush ambush_mouse")
    assert play(f"imprison marquise {WEST}").knaves.posts["thief"] == 0


def test_n45_n46_he_takes_his_prisoner_as_he_falls_and_his_actions_are_lost():
    play = raid(band(hand=[BIRD]), dice=(1, 1))("battle 9 marquise", f"imprison marquise {WEST}")
    me = play.knaves
    assert (me.posts["thief"], me.prisons, me.sites["acclaim"]) == (0, {WEST: "marquise"}, ())
    assert (me.retired, me.supply) == (("thief",), 10)


def test_n6_n44_n47_in_defence_skunks_fall_first_and_nobody_is_taken():
    outlaws = band(skunks=1, others={"tinker": 9, "ranger": FAR})
    play = daylight(idle_cats(warriors={9: 4}), outlaws, next_dice=[(2, 2)])
    assert play("battle 9 knaves").legal() == {"yield thief", "yield tinker"}
    me = play("yield tinker").knaves
    assert (me.census(9), me.prisons, warriors(play.marquise)) == ({"thief": 1}, {}, {9: 2})


def test_n44_captains_rule_and_a_favor_removes_them_but_not_from_a_forest():
    cats = marquise(workshop=[2, 7, 11], hand=["favor_of_the_mice", BIRD])
    play = daylight(cats, band(skunks=1))
    assert play.state.rulers[9] == "knaves"
    me = play("craft favor_of_the_mice").knaves
    assert (me.posts, me.supply) == ({"thief": 0, "tinker": FAR, "ranger": FAR}, 10)


def test_n47_a_card_s_battle_counts_only_at_the_acting_captain():
    def warren(site):
        outlaws = band(warriors={12: 1}, crafted=["command_warren"])
        return raid(outlaws, dice=(1, 0), site=site)(f"battle {site} marquise")

    assert warren(9)(f"imprison marquise {WEST}").knaves.sites["acclaim"] == (9,)
    assert (warren(12).knaves.prisons, warren(12).knaves.sites["acclaim"]) == ({}, ())


def test_n9_whoever_removes_an_acclaim_scores_and_picks_the_skunk_s_forest():
    play = daylight(idle_cats(warriors={9: 1}), band(at=FAR, acclaim=9), next_dice=[(0, 0)])
    assert (play("battle 9 knaves").to_act, ends(play, "forest")) == ("marquise", {NORTH, WEST})
    assert (play(f"forest {WEST}").knaves.lurking, play.marquise.score) == ({WEST: 1}, 1)


# Filching and the three kind deeds


def test_n3_n16_a_filch_steals_an_item_once_a_turn():
    cats = idle_cats(warriors={9: 1}, items=["tea", "coins"])
    play = daylight(band("ronin"), cats, eyrie(roost=3, items=["bag"]))
    assert play.legal("filch") == {"filch marquise tea", "filch marquise coins"}
    assert (play("filch marquise tea").marquise.items, play.knaves.items) == (("coins",), ())
    assert "once a turn" in play.refusal("filch marquise coins")
    assert "revel" in play.legal()


def test_n10_n24_n52_n69_a_serve_scores_in_full_and_a_filch_nothing():
    play = stroll(band("ronin", at=12, acclaim=[1, 9, 12], hand=[FOX, "anvil", "crossbow_mouse"]))
    assert FOX not in ends(play, "craft")
    assert (play("serve", f"craft {FOX}").knaves.score, play.knaves.crafters(play.state)) == (
        2,
        ["fox"],
    )
    me = play("craft anvil").knaves
    assert (me.score, me.actions_left, me.stash.count("sword"), "hammer" in me.stash) == (
        2,
        2,
        3,
        True,
    )


def test_n10_each_acclaim_crafts_once_a_turn_and_a_filch_uses_none():
    outlaws = band(
        "ronin", at=12, acclaim=12, gained=["hammer"], hand=["anvil", "crossbow_mouse", "armorers"]
    )
    play = stroll(outlaws)("craft armorers", "serve", "craft crossbow_mouse")
    assert (play.knaves.score, play.legal("serve")) == (1, set())


def test_n52_nothing_is_crafted_in_a_forest_or_by_the_serve_that_places():
    assert "forest" in stroll(band(at=WEST, hand=["anvil"])).refusal("craft anvil")
    play = stroll(band(at=12, hand=["anvil"]))("serve")
    assert (play.knaves.sites["acclaim"], "done" in play.legal(), "dash" in play.legal()) == (
        (12,),
        True,
        True,
    )


@pytest.mark.parametrize(
    ("at", "acclaim", "skunks", "cards"), [(9, [], 1, 1), (9, [9], 2, 2), (WEST, [], 1, 1)]
)
def test_n22_n23_a_revel_brings_skunks_and_a_gift_cards(at, acclaim, skunks, cards):
    def after(verb):
        return stroll(band("ronin", at=at, acclaim=acclaim, gained=["tea", "coins"]))(verb).knaves

    assert (after("revel").party_at(at).skunks, len(after("gift").hand)) == (skunks, cards)
    assert after("revel").sites == after("gift").sites == {"acclaim": (9,) * (at == 9)}


def test_n51_with_no_acclaim_to_place_the_rest_still_happens():
    def outlaws(**keys):
        return band("ronin", gained=["tea", "coins"], **keys)

    me = stroll(outlaws(acclaim=[1, 2, 3, 4, 5, 6, 7, 8]))("revel", "gift").knaves
    assert (me.census(9), len(me.hand)) == ({"ronin": 1, "warrior": 1}, 1)
    play = daylight(outlaws(at=1), idle_cats(keep=1))
    assert "keep" in play.refusal("revel")
    assert (play("gift").knaves.sites["acclaim"], len(play.knaves.hand)) == ((), 1)


# Evening


def test_n26_n28_n29_n30_n68_the_third_evening():
    held = dict.fromkeys((NORTH, WEST, FAR), "marquise") | dict.fromkeys(
        (SOUTH, "3_7_11_12"), "eyrie"
    )
    outlaws = band(
        retired=["thief", "tinker", "ranger"],
        face_down=["boot"],
        acclaim=[1, 2, 3, 4, 5],
        prisoners=held,
    )
    play = evening(outlaws, idle_cats(), eyrie(roost=3))
    assert (play.to_act, play.knaves.score) == ("marquise", 4)
    assert "holds a Prisoner" in play.refusal("rescue 2")
    me = play("rescue 12").knaves
    assert (me.retired, me.face_down, len(me.stash), len(me.hand)) == ((), (), 6, 1)
    assert (warriors(play.marquise), len(me.prisons)) == ({12: 2}, 3)
    check(play.state)


def test_n26_n28_halves_are_rounded_down_apart_and_nothing_comes_back_early():
    outlaws = band(retired=["thief"], face_down=["boot"], acclaim=1, prisoners={WEST: "marquise"})
    me = evening(outlaws, idle_cats()).knaves
    assert (me.score, me.retired, me.face_down) == (0, ("thief",), ("boot",))


def test_n27_each_acclaim_takes_one_matching_card_for_a_skunk():
    play = evening(band(acclaim=[1, 3, 9], hand=[MOUSE, FOX, "anvil"]), idle_cats())
    assert play.legal("protect") == {"protect 1", "protect 9"}
    assert "one Skunk" in play("protect 1", "spend anvil").refusal("protect 1")
    assert warriors(play.knaves) == {1: 1, 9: 1}


def test_n27_they_are_asked_whatever_their_hand_holds():
    assert evening(band(acclaim=1, hand=[RABBIT]), idle_cats()).to_act == "knaves"


def test_n29_n54_the_knaves_break_a_tie_and_bans_on_placing_hold():
    held = {NORTH: "eyrie", WEST: "marquise"}
    outlaws = band(retired=["thief", "tinker", "ranger"], prisoners=held)
    play = evening(outlaws, idle_cats(keep=1), eyrie(roost=3))
    assert play.legal() == {"pardon eyrie", "pardon marquise"}
    assert ends(play("pardon eyrie"), "rescue") == {"9", "10", "12"}
    assert len(play("skip").knaves.prisons) == 2


# Files


def test_a_position_and_the_json_hold_the_whole_board():
    outlaws = band(
        at="fallen", retired=["tinker"], forests={WEST: 2}, prisoners={NORTH: "marquise"},
        gained=["tea"], face_down=["tea", "bag"], warriors={4: 1}, acclaim=4,
    )  # fmt: skip
    play = birdsong(outlaws, idle_cats())
    assert read_position(write_position(play.state)).players["knaves"] == play.knaves
    board = as_json(play.table.view(None))["factions"]["knaves"]
    assert board["captains"] == {"thief": None, "tinker": FAR, "ranger": FAR}
    assert (board["forests"], board["prisoners"]) == ({WEST: 2}, {NORTH: "marquise"})


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"captains": {"thief": 1}}, "Name 3"),
        ({"retired": ["ronin"]}, "not one of these Captains"),
        ({"retired": ["thief", "tinker", "ranger"]}, "All three turn face up"),
        ({"acting": "thief"}, "only in their own Daylight"),
        ({"forests": {WEST: 6}, "warriors": {1: 5}}, "over 10 Skunks"),
        ({"prisoners": {WEST: "knaves"}}, "not another faction"),
        ({"prisoners": {"1_2": "marquise"}}, "not a forest"),
        ({"face_down": ["tea"]}, "no more of 'tea'"),
        ({"acclaim": [1, 1]}, "only one"),
    ],
)
def test_an_impossible_position_is_refused(keys, reason):
    with pytest.raises(Refusal, match=reason):
        birdsong(knaves(**keys), marquise())
