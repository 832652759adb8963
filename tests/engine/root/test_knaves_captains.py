"""The twelve Captains (N31 to N42)."""

import pytest

from tests.engine.root.knaves_scenes import FAR, NORTH, WEST, band, ends, raid, stroll
from tests.engine.root.scenes import daylight, idle_cats, warriors

ITEMS = {
    "thief": "boot bag",
    "tinker": "bag hammer",
    "ranger": "sword crossbow",
    "vagrant": "tea coins",
    "arbiter": "sword coins",
    "scoundrel": "crossbow tea",
    "adventurer": "hammer coins",
    "harrier": "boot crossbow",
    "ronin": "boot sword",
    "cheat": "boot tea",
    "gladiator": "sword hammer",
    "jailor": "crossbow bag",
}


@pytest.mark.parametrize("first", range(0, 12, 3))
def test_each_brings_his_two_items(first):
    one, *others = list(ITEMS)[first : first + 3]
    stash = stroll(band(one, others=dict.fromkeys(others, FAR))).knaves.stash
    assert list(stash) == sorted(" ".join(ITEMS[it] for it in (one, *others)).split())


def test_n31_n49_the_thief_may_move_after_a_filch_if_he_has_the_rule():
    play = stroll(band(at=12, hand=["anvil"]))("craft anvil", "run 1 9")
    assert (play.knaves.post, play.knaves.actions_left) == (9, 3)
    play = daylight(band(), idle_cats(warriors={9: 2}, items=["tea"]))("filch marquise tea")
    assert (ends(play), "skip" in play.legal()) == ({NORTH, WEST}, True)


def test_n32_the_tinker_draws_after_each_serve_even_in_a_forest():
    assert len(stroll(band("tinker"))("serve").knaves.hand) == 1
    assert len(stroll(band("tinker", at=WEST))("serve").knaves.hand) == 1
    assert stroll(band(at=WEST)).legal("serve") == set()


def test_n33_the_ranger_pays_for_one_battle_with_any_item():
    play = raid(band("ranger", face_down=["sword"]), dice=(0, 0))("assault 9 marquise")
    assert ends(play, "pay") == {"bag", "coins", "crossbow", "hammer", "tea"}
    assert "face-up sword" in play("pay tea").refusal("assault 9 marquise")
    assert play.legal("dash") == play.legal("revel") == set()


def test_n34_the_vagrant_pays_for_one_kind_deed_with_any_item():
    play = stroll(band("vagrant"))("gift", "pay coins", "gift", "pay sword")
    assert (play.legal("gift"), play.legal("dash"), len(play.knaves.hand)) == (set(), set(), 3)


def test_n35_n50_the_arbiter_may_give_each_side_one_more_hit_in_an_assault():
    play = raid(band("arbiter", skunks=2), dice=(1, 0))("assault 9 marquise", "escalate")
    assert (len(play.knaves.prisons), warriors(play.knaves)) == (2, {9: 2})
    assert raid(band("arbiter"), dice=(1, 0))("battle 9 marquise").legal("escalate") == set()


def test_n36_n49_the_scoundrel_skirmishes_from_a_clearing_and_cancels_no_hit():
    play = raid(band("scoundrel", at=4, skunks=1), dice=(1, 1))("skirmish 9 marquise", "run 2 9")
    assert warriors(play(f"imprison marquise {WEST}").knaves) == {9: 1}
    outruled = daylight(band("scoundrel", at=4), idle_cats(warriors={4: 2, 9: 1}))
    assert "rule neither" in outruled.refusal("skirmish 9 marquise")


def test_n37_the_adventurer_draws_for_acclaim_at_a_ruin():
    assert len(stroll(band("adventurer", at=12))("serve").knaves.hand) == 1
    assert len(stroll(band("adventurer"))("serve").knaves.hand) == 0
    play = raid(band("adventurer", at=12), dice=(0, 0), site=12)("battle 12 marquise")
    assert len(play.knaves.hand) == 1


def test_n38_the_harrier_dashes_three_times():
    play = stroll(band("harrier"))("dash", "run 1 1", "run 1 5", "run 1 2")
    assert (play.knaves.post, play.knaves.actions_left) == (2, 3)


def test_n39_the_ronin_may_move_into_his_assault():
    assert raid(band(at=4)).legal("assault") == set()
    play = raid(band("ronin", at=4, skunks=1), dice=(2, 0))("assault 9 marquise", "run 2 9")
    assert (len(play.knaves.prisons), play.knaves.actions_left) == (2, 3)


def test_n40_the_cheat_pays_with_any_two_items_again_and_again():
    play = stroll(band("cheat"))("gift", "pay boot", "pay tea", "gift", "pay bag", "pay sword")
    assert (play.knaves.stash, play.knaves.actions_left) == (("crossbow", "hammer"), 2)
    assert (
        stroll(band("cheat", face_down=["boot", "tea", "bag", "sword", "hammer"])).legal("gift")
        == set()
    )


def test_n41_the_gladiator_draws_in_time_to_foil_an_ambush():
    play = daylight(band("gladiator"), idle_cats(warriors={9: 1}), next_cards=["ambush_bird"])
    assert "ambush ambush_bird" in play("assault 9 marquise", "ambush ambush_mouse").legal()


def test_n42_n66_the_jailor_may_trade_a_hit_for_a_rolled_hit():
    def nab():
        return raid(band("jailor", at=6), cats=2, dice=(1, 1), site=6)("nab 6 marquise")

    play = nab()("done")
    assert ends(play, "forest") == {FAR, "2_6_10_11_12"}
    me = play(f"forest {FAR}", f"imprison marquise {FAR}").knaves
    assert (me.post, me.prisons, me.sites["acclaim"]) == (FAR, {FAR: "marquise"}, ())
    play = nab()("parry")
    assert (warriors(play.marquise), play.knaves.census(6)) == ({6: 2}, {"jailor": 1, "acclaim": 1})
    assert ends(play) == {FAR, "2_6_10_11_12"}


def test_n42_it_needs_no_hit_to_give_up_and_stops_no_extra_hit():
    cats = idle_cats(warriors={9: 1}, hand=[], crafted=["sappers"])
    play = daylight(band("jailor", skunks=1), cats, next_dice=[(0, 0)])("nab 9 marquise")
    assert warriors(play("first knaves", "parry", "use sappers").knaves) == {9: 1}
