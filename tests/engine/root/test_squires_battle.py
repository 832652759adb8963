"""The cards of the Squires and Disciples deck that act in battle, or just after one."""

import pytest

from engine.root.model.battle import Battle
from engine.root.rules.forecast import battle_outcomes
from tests.engine.root.scenes import (
    alliance,
    corvids,
    eyrie,
    hundreds,
    keepers,
    lizards,
    marquise,
    riverfolk,
    told,
    vagabond,
    warriors,
)
from tests.engine.root.squires_scenes import BIRD, FOX, MOUSE, asked, daylight


def attack(defender, *others, dice=(0, 0), **keys):
    """The Marquise attacks in 8, a fox clearing next to 4 and 7."""
    me = marquise(**{"warriors": {8: 2}} | keys)
    play = daylight(me, defender, *others, next_dice=[dice, dice])
    return play(f"battle 8 {defender[0]}")


# The ambush


def test_sq22_sq30_the_mice_deal_one_hit_and_an_ambush_card_can_follow():
    birds = eyrie(warriors={8: 1}, crafted=["mice_in_a_bush"], hand=[FOX, MOUSE, "ambush_bird"])
    play = attack(birds, warriors={8: 4})
    assert play.legal() == {f"spend {FOX}", "spend ambush_bird", "spend mice_in_a_bush", "skip"}
    play(f"spend {FOX}")
    assert (warriors(play.marquise), play.legal()) == ({8: 3}, {"ambush ambush_bird", "skip"})
    play("ambush ambush_bird")
    assert (warriors(play.marquise), play.eyrie.crafted) == ({8: 1}, ("mice_in_a_bush",))


def test_sq22_sq30_the_card_itself_works_in_any_suit_and_can_end_the_battle():
    birds = eyrie(warriors={8: 1}, crafted=["mice_in_a_bush"], hand=["ambush_fox"])
    play = attack(birds, warriors={8: 1})("spend mice_in_a_bush")
    assert (play.state.battle, told(play, "dice"), play.eyrie.crafted) == (None, 0, ())


def test_sq29_an_ambush_card_foils_the_mice():
    play = attack(eyrie(warriors={8: 1}, crafted=["mice_in_a_bush"]), hand=["ambush_fox"])
    play("spend mice_in_a_bush")
    assert "take 1 hit." in play.table.view(None).prompt
    assert warriors(play("ambush ambush_fox").marquise) == {8: 2}


def test_sq22_devout_knights_cancel_the_mice_and_then_no_later_hit():
    me = keepers(warriors={8: 3}, figure_3=8, crafted=["fox_squires"])
    cats = marquise(warriors={8: 3}, crafted=["mice_in_a_bush"])
    play = daylight(me, cats, next_dice=[(1, 1)])("use fox_squires")
    assert warriors(play("spend mice_in_a_bush").keepers) == {8: 2}


# Before the roll


def test_sq17_sq42_lookouts_end_defenselessness():
    birds = eyrie(leader="builder", roost=3, warriors={8: 2}, crafted=["fox_squires"])
    cats = marquise(sawmill=[8], crafted=["lookouts"], hand=[FOX])
    play = daylight(birds, cats, next_dice=[(1, 1)])("use fox_squires", "battle 8 marquise", "skip")
    assert (warriors(play.marquise), play.legal()) == ({8: 1}, {f"spend {FOX}", "skip"})
    play(f"spend {FOX}")
    assert (warriors(play.marquise), play.eyrie.warriors[8]) == ({}, 1)
    assert (play.marquise.sites["sawmill"], play.marquise.crafted) == ((8,), ("lookouts",))


def test_sq35_with_no_matching_card_lookouts_comes_back_and_nobody_learns_why():
    play = attack(eyrie(roost=8, crafted=["lookouts"], hand=[MOUSE]))("skip")
    assert (asked(play), play.legal()) == (("eyrie", "PayOrTakeBack"), {"skip"})
    assert (play("skip").eyrie.hand, play.eyrie.crafted) == ((MOUSE, "lookouts"), ())


@pytest.mark.parametrize(
    ("defender", "others"),
    [
        (vagabond(place=8), ()),
        (eyrie(warriors={8: 20}), ()),
        (eyrie(warriors={8: 1}), (corvids(snare=[8]),)),
    ],
)
def test_sq37_lookouts_that_can_place_nobody_stay_in_play(defender, others):
    seat, own = defender
    play = attack((seat, own | {"crafted": ["lookouts"]}), *others)
    assert (play.state.players[seat].crafted, told(play, "Lookouts")) == (("lookouts",), 0)


def test_sq15_sq36_tactician_raises_the_cap_needs_rule_and_causes_outrage():
    birds = eyrie(warriors={8: 1, 7: 2, 4: 1}, crafted=["tactician", "raiding_party"])
    cats = {8: 3, 4: 2}
    play = attack(birds, alliance(sympathy=[8]), dice=(3, 3), warriors=cats)
    assert play.legal() == {"move 1 7 8", "move 2 7 8", "skip"}
    assert "SQ15" in play.refusal("move 1 7 3")
    play("move 2 7 8")
    assert (warriors(play.marquise), told(play, "Eyrie caused Outrage")) == ({4: 2}, 1)
    assert play.eyrie.crafted == ("raiding_party",)


def test_sq39_tacticians_move_sets_off_no_other_card():
    crafted = ["tactician", "supply_train"]
    play = attack(eyrie(warriors={8: 1}), crafted=crafted, warriors={8: 1, 7: 1})("move 1 7 8")
    assert asked(play) == ("marquise", "Daylight")


def test_sq27_sq36_an_ambush_that_ends_the_battle_leaves_the_attackers_cards_alone():
    crafted = ["bold_leadership", "tactician"]
    birds = eyrie(warriors={8: 1}, hand=["ambush_fox"])
    play = attack(birds, crafted=crafted, warriors={8: 2, 7: 1})("ambush ambush_fox")
    assert (asked(play), play.marquise.crafted) == (("marquise", "Daylight"), tuple(crafted))


def test_c33_the_attacker_orders_tactician_and_lookouts():
    birds = eyrie(warriors={8: 1}, crafted=["lookouts"])
    play = attack(birds, crafted=["tactician"], warriors={8: 2, 7: 1})
    assert (play.to_act, play.legal()) == ("marquise", {"next lookouts 8", "next tactician 8"})
    assert warriors(play("next tactician 8").eyrie) == {8: 1}
    assert warriors(play("skip").eyrie) == {8: 2}


def test_sq15_h6_the_warlord_cannot_come_on_anothers_turn():
    rats = hundreds(warlord=7, warriors={7: 1, 8: 1}, crafted=["tactician"])
    assert attack(rats).legal() == {"move 1 7 8", "skip"}


# After the roll


@pytest.mark.parametrize(
    ("answer", "hand", "crafted"),
    [(f"spend {BIRD}", (), ("bold_leadership",)), ("skip", (BIRD, "bold_leadership"), ())],
)
def test_sq13_sq35_bold_leadership_hits_once_whether_kept_or_not(answer, hand, crafted):
    play = attack(eyrie(warriors={8: 3}), crafted=["bold_leadership"], hand=[BIRD])(answer)
    assert warriors(play.eyrie) == {8: 2}
    assert (play.marquise.hand, play.marquise.crafted) == (hand, crafted)


def test_sq13_the_odds_count_bold_leadership_for_the_attacker_only():
    me = marquise(warriors={8: 1}, crafted=["bold_leadership"])
    state = daylight(me, eyrie(warriors={8: 1})).state
    assert battle_outcomes(state, Battle("marquise", "eyrie", 8))[0][0].hits == 1
    assert battle_outcomes(state, Battle("eyrie", "marquise", 8))[1][0].hits == 0


@pytest.mark.parametrize(("top", "is_kept"), [(FOX, False), (MOUSE, True), (BIRD, True)])
def test_sq20_sq30_sq43_the_faithful_stay_if_the_top_card_matches(top, is_kept):
    birds = eyrie(warriors={7: 1}, crafted=["the_faithful"])
    play = daylight(marquise(warriors={7: 2}), birds, next_dice=[(0, 0)], deck=[top])
    play("battle 7 eyrie", "use the_faithful")
    assert (warriors(play.marquise), play.state.battle) == ({7: 1}, None)
    assert play.state.discards == ((top,) if is_kept else (top, "the_faithful"))
    assert told(play, "turned up") == 1


# After the battle


def test_sq19_sq39_standard_bearer_battles_again_against_any_enemy_there():
    play = attack(eyrie(warriors={8: 1}), lizards(warriors={8: 1}), crafted=["standard_bearer"])
    assert play.legal() == {"battle 8 eyrie", "battle 8 lizards", "skip"}
    assert "SQ19" in play.refusal("battle 7 eyrie")
    play("battle 8 lizards")
    assert (play.marquise.actions_left, play.marquise.hand) == (2, ("standard_bearer",))
    assert told(play, "attacked") == 2


def test_sq19_a_defender_has_no_use_for_standard_bearer():
    play = attack(eyrie(warriors={8: 1}, crafted=["standard_bearer"]))
    assert asked(play) == ("marquise", "Daylight")


def test_sq15_lm24_whoever_comes_to_a_battle_decides_about_the_ferry():
    otters = riverfolk(crafted=["tactician"], warriors={7: 1, 11: 1})
    play = daylight(marquise(warriors={7: 1}), otters, landmarks={"ferry": 11})
    assert asked(play("battle 7 riverfolk", "move 1 11 7")) == ("riverfolk", "Crossing")
