"""What the frog cards do once crafted or activated, and the Diaspora beside the Council."""

from collections import Counter

import pytest

from engine.root.model.cards import FACTION_PRINTINGS
from tests.engine.root.diaspora_scenes import enclaves, frogs, pond
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    MOUSE,
    birdsong,
    corvids,
    council,
    daylight,
    evening,
    eyrie,
    idle_cats,
    marquise,
    riverfolk,
    targets,
    told,
    warriors,
)


def crafting(card, me, *rivals, cats=None, **table):
    """The Marquise crafts it, with workshops in 7 and 9."""
    crafter = marquise(workshop=[7, 9], hand=[card], **(cats or {}))
    play = daylight(crafter, me, *rivals, **table)(f"craft {card}")
    return play(min(play.legal())) if play.legal("activate") else play


def test_f1_there_are_fourteen_frog_cards_and_none_gives_an_item():
    cards = FACTION_PRINTINGS["diaspora"]
    kinds = Counter(it.kind for it in cards for _ in range(it.count))
    assert kinds == {"persistent": 6, "immediate": 6, "ambush": 1, "dominance": 1}
    assert {(it.suit, it.item, it.vp) for it in cards} == {("frog", None, 0)}
    assert {it.id: " ".join(it.cost) for it in cards if it.cost} == {
        **{f"{suit}_laborers": suit for suit in ("fox", "rabbit", "mouse")},
        **dict.fromkeys(["companions", "advocates"], "frog any"),
        **dict.fromkeys(["frog_partisans", "settlers", "agitators", "militias"], "frog"),
        "stewards": "any",
        "assimilationists": "any any",
    }


def test_f23_laborers_craft_with_the_peaceful_enclaves_of_their_suit():
    hand = ["root_tea_fox", "frog_partisans", "anvil", "birdy_bindle"]
    cats = marquise(crafted=["mouse_laborers"], hand=hand)
    play = evening(cats, frogs([1, 7, 9], 11))
    assert play.legal("craft") == {f"craft {card}" for card in hand if card != "anvil"}
    assert play.refusal("craft anvil").startswith("It needs fox;")
    play("craft root_tea_fox", "craft frog_partisans")
    assert (play.marquise.score, "frog_partisans" in play.marquise.crafted) == (2, True)
    assert play.marquise.items == ("tea",)
    assert play.state.current == "diaspora"


def test_f23_an_enclave_that_crafted_in_birdsong_crafts_again():
    me = frogs(7, crafted=["mouse_laborers"], hand=["root_tea_fox", "birdy_bindle"])
    play = birdsong(me, idle_cats())("craft root_tea_fox", "done", "craft birdy_bindle")
    assert play.diaspora.items == ("tea", "bag")


def test_f63_several_laborers_make_one_step_with_the_owners_own_results():
    birds = eyrie(crafted=["fox_laborers", "mouse_laborers"], hand=["companions", "anvil", MOUSE])
    play = evening(birds, frogs([1, 7, 9]))("craft companions")
    assert play.legal() == {"activate fox/frog", "activate mouse/frog"}
    play("activate mouse/frog", "activate mouse/frog", "craft anvil")
    assert (play.eyrie.score, play.state.current) == (1, "diaspora")


def test_f63_the_riverfolk_pay_frog_this_way():
    otters = riverfolk(crafted=["fox_laborers"], hand=["frog_partisans"])
    play = evening(otters, frogs(1), marquise())("craft frog_partisans")
    assert "frog_partisans" in play.riverfolk.crafted


def test_f24_companions_lets_one_frog_card_be_another_suit_and_is_discarded():
    me = frogs([7, 9], crafted=["companions"], hand=["settlers"])
    play = evening(me, idle_cats())("integrate mouse settlers")
    assert (play.diaspora.score, play.diaspora.crafted) == (2, ())
    assert pond(play) == ["companions", "settlers"]


def test_f24_it_serves_for_the_frog_ambush_and_for_a_bird():
    me = frogs(warriors={1: 1}, crafted=["companions"], hand=["ambush_frog"])
    play = daylight(marquise(warriors={1: 2}), me)("battle 1 diaspora", "ambush ambush_frog")
    assert (warriors(play.marquise), pond(play)) == ({}, ["companions", "ambush_frog"])
    cats = marquise(warriors={1: 1}, crafted=["companions"], hand=["settlers"])
    assert daylight(cats, frogs())("hire settlers").marquise.crafted == ()


def test_f25_advocates_scores_the_peaceful_enclaves_that_its_owner_rules_in_one_suit():
    cats = marquise(crafted=["advocates"], warriors={1: 1, 2: 1, 7: 1, 9: 1})
    play = birdsong(cats, frogs([1, 7, 9, 11], 2))
    assert play.legal() == {"advocate fox", "advocate rabbit", "advocate mouse"}
    play("advocate mouse")
    assert (play.marquise.score, pond(play)) == (2, ["advocates"])


def test_f26_frog_partisans_add_a_hit_in_a_frog_clearing_and_keep_frog_cards():
    cats = marquise(crafted=["frog_partisans"], warriors={7: 1}, hand=[BIRD, FOX, "settlers"])
    play = daylight(cats, frogs((), 7, warriors={7: 3}), next_dice=[(0, 0)])
    play("battle 7 diaspora", "use frog_partisans")
    assert (warriors(play.diaspora), play.marquise.hand) == ({7: 2}, ("settlers",))


def test_f27_stewards_crafts_the_ponds_top_card_for_free():
    play = crafting("stewards", frogs(pond=["settlers", "advocates"]))
    assert (play.marquise.crafted, pond(play)) == (("advocates",), ["stewards", "settlers"])


def test_f64_a_card_that_stewards_cannot_craft_stays_in_the_hand():
    play = crafting("stewards", frogs(pond=["ambush_frog"]))
    assert (play.marquise.hand, pond(play)) == (("ambush_frog",), ["stewards"])


@pytest.mark.parametrize("card", ["stewards", "settlers", "agitators", "assimilationists"])
def test_f64_with_no_target_a_card_is_crafted_to_no_effect(card):
    play = crafting(card, frogs((), 7))
    assert (pond(play), play.marquise.hand, enclaves(play)) == ([card], (), ([], [7]))


def test_f28_f64_settlers_must_make_one_of_the_diasporas_own_moves():
    play = crafting("settlers", frogs(7, warriors={11: 2}), cats={"warriors": {11: 5}})
    assert play.legal() == {f"move {count} 11 {end}" for count in (1, 2) for end in (7, 10)}
    assert play.refusal("move 1 11 12").endswith("(F28).")
    assert warriors(play("move 1 11 10").diaspora) == {10: 1, 11: 1}


def test_f29_f65_agitators_starts_a_battle_that_is_the_diasporas_even_against_the_crafter():
    me, birds = frogs(7, warriors={7: 2, 3: 1}), eyrie(roost=3)
    play = crafting("agitators", me, birds, next_dice=[(1, 0)])
    assert play.legal() == {"battle 7 marquise", "battle 3 eyrie"}
    play("battle 7 marquise")
    assert (play.diaspora.score, play.marquise.sites["workshop"]) == (1, (9,))
    assert enclaves(play) == ([7], [])


def test_f30_militias_turns_or_places_anywhere_with_no_warrior():
    play = crafting("militias", frogs(7, 2))
    assert targets(play, "arm") == set(range(1, 13)) - {2}
    assert (enclaves(play("arm 12")), warriors(play.diaspora)) == (([7], [2, 12]), {})
    assert enclaves(crafting("militias", frogs(7))("arm 7")) == ([], [7])


def test_f66_only_the_marquise_arms_her_keep_and_nobody_a_snare():
    play = crafting("militias", frogs(7), corvids(snare=4), cats={"keep": 1})
    assert set(range(1, 13)) - targets(play, "arm") == {4}
    play = birdsong(corvids(snare=4, hand=["militias"]), frogs(4), marquise(keep=1), turn="corvids")
    assert set(range(1, 13)) - targets(play("craft militias"), "arm") == {1}
    plotters = corvids(snare=4, raid=7, hand=["militias"])
    play = birdsong(plotters, frogs(7), marquise())("craft militias")
    assert "snare" in play.refusal("arm 4")


def test_f31_f65_assimilationists_removes_an_enclave_with_no_fear():
    play = crafting("assimilationists", frogs([7, 9, 11]))
    assert play.refusal("assimilate 11") == "You do not rule 11 (F31)."
    play("assimilate 7")
    assert (enclaves(play), play.marquise.score) == (([9, 11], []), 1)
    assert (len(play.marquise.hand), len(play.diaspora.hand)) == (1, 1)


def test_f65_the_diaspora_score_nothing_by_it_and_draw_twice():
    me = frogs([7, 9], warriors={7: 1}, hand=["assimilationists"], pond=["settlers", "militias"])
    play = birdsong(me, marquise())("craft assimilationists", "pond militias", "pond settlers")
    assert (play.diaspora.score, play.diaspora.hand) == (0, ("militias", "settlers"))


def test_f31_c47_the_enclave_that_the_diaspora_give_up_is_one_that_has_crafted():
    me = frogs([7, 9, 11], warriors={7: 1}, hand=["assimilationists", "mouse_laborers"])
    play = birdsong(me, marquise(), next_cards=[FOX, MOUSE])("craft assimilationists")
    assert play.legal("craft") == {"craft mouse_laborers"}


def test_f31_ep32_informants_may_replace_its_draw_in_evening():
    cats = marquise(
        warriors={7: 1}, hand=["assimilationists"], crafted=["mouse_laborers", "informants"]
    )
    play = evening(cats, frogs([7, 9]), cards="exiles", discard=["ambush_fox"])
    assert play("craft assimilationists").legal() == {"inform ambush_fox", "skip"}


# Frog Dominance


@pytest.mark.parametrize(("held", "wins"), [((7, 11), True), ((7, 12), False), ((7, 10), False)])
def test_f34_it_wins_by_rule_of_two_enclaves_on_the_river(held, wins):
    cats = idle_cats(dominance="dominance_frog", warriors=dict.fromkeys(held, 1))
    play = birdsong(cats, frogs([7, 12], 11), eyrie())
    assert told(play, "won by frog dominance") == wins


def test_f34_it_is_activated_as_any_other():
    cats = marquise(score=10, hand=["dominance_frog"])
    play = daylight(cats, frogs(), eyrie())("dominate dominance_frog")
    assert play.marquise.dominance == "dominance_frog"


def defended(dice, own, *others, enclave=7, helping=2):
    holder = eyrie(dominance="dominance_frog", warriors={7: helping})
    me = frogs((), enclave, warriors={7: own, 1: 1})
    play = daylight(marquise(warriors={7: 5}), me, holder, *others, next_dice=[dice])
    return play("battle 7 diaspora")


def test_f35_the_holders_warriors_raise_the_cap_and_fall_second():
    play = defended((3, 3), own=1)
    assert (warriors(play.marquise), warriors(play.eyrie)) == ({7: 2}, {})
    assert (play.diaspora.warriors[7], enclaves(play)) == (0, ([], [7]))


def test_f35_they_end_defenselessness_and_the_enclave_falls_last():
    assert warriors(defended((1, 0), own=0).eyrie) == {7: 1}
    assert enclaves(defended((3, 0), own=0)) == ([], [])


def test_f35_it_takes_an_enclave_and_an_attacker_other_than_the_holder():
    assert warriors(defended((3, 0), own=1, enclave=2).eyrie) == {7: 2}
    cats = marquise(dominance="dominance_frog", warriors={7: 3})
    play = daylight(cats, frogs((), 7), eyrie(), next_dice=[(3, 3)])("battle 7 diaspora")
    assert warriors(play.marquise) == {7: 3}


# With the Council


def test_f36_the_diaspora_share_hits_between_the_holder_and_the_peacekeepers():
    play = defended((3, 0), 1, council(closed_assembly=7, warriors={7: 2}))
    assert (play.to_act, play.legal()) == ("diaspora", {"hit eyrie", "hit council"})
    play("hit council", "hit council")
    assert (warriors(play.eyrie), warriors(play.council)) == ({7: 2}, {})


def test_f49_a_governing_assembly_stops_their_crafting_turning_and_placing():
    governors = council(governing_assembly=[7, 11, 5])
    me = frogs(7, [4, 11], hand=["root_tea_fox"], warriors={5: 1})
    play = birdsong(me, governors, marquise())
    assert (play.legal("craft"), play.legal("reconcile")) == (set(), {"reconcile 4"})
    play("rally")
    assert warriors(play.diaspora) == {4: 1, 5: 1}
    play = daylight(me, governors, marquise())
    assert targets(play, "provoke") == {10}
    assert play("settle 5").legal() == {"battle 5 council"}


def test_f49_it_stops_fears_and_negotiations():
    cats = marquise(warriors={7: 3, 9: 1, 11: 1})
    governors = council(governing_assembly=[7, 11])
    play = daylight(cats, frogs([7, 9], 11, warriors={7: 1}), governors, next_dice=[(0, 0)])
    assert play.legal("negotiate") == set()
    assert enclaves(play("battle 7 diaspora")) == ([7], [9, 11])


def test_f49_militias_is_barred_there_for_all_but_the_council():
    play = crafting("militias", frogs([7, 11]), council(governing_assembly=[11, 12]))
    assert set(range(1, 13)) - targets(play, "arm") == {11, 12}
    governors = council(governing_assembly=[11, 12], hand=["militias"])
    play = evening(governors, frogs(11), marquise())("craft militias")
    assert targets(play, "arm") == set(range(1, 13))


@pytest.mark.parametrize(("held", "is_asked"), [(7, True), (1, False)])
def test_f25_the_suit_need_not_be_asked_where_none_would_score(held, is_asked):
    play = birdsong(idle_cats(warriors={held: 1}, crafted=["advocates"]), frogs(7))
    assert (ROOT.obvious(play.state) is None) == is_asked
