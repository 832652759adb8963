"""Situations that other Root programs have got wrong, one test each."""

import pytest

from engine.root.model.zones import contents
from engine.session.table import Table
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    alliance,
    birdsong,
    daylight,
    evening,
    everything_but,
    eyrie,
    in_turmoil,
    marquise,
    raiders,
    targets,
    told,
    vagabond,
    warriors,
)


@pytest.mark.parametrize(
    ("answer", "saved", "hand"), [(f"spend {FOX}", 2, ()), ("skip", 0, (FOX,))]
)
def test_field_hospitals_is_her_choice_on_anothers_turn(answer, saved, hand):
    cats = marquise(keep=1, warriors={8: 2}, hand=[FOX])
    play = daylight(raiders(warriors={8: 2}), cats, next_dice=[(2, 0)])
    play("battle 8 marquise", "skip", answer)
    assert (play.marquise.warriors[1], play.marquise.hand, play.to_act) == (saved, hand, "eyrie")


def test_field_hospitals_is_not_offered_for_wood():
    cats = marquise(keep=1, wood=8, hand=[FOX])
    play = daylight(raiders(warriors={8: 2}), cats, next_dice=[(0, 0)])("battle 8 marquise", "skip")
    assert (play.marquise.sites["wood"], play.to_act) == ((), "eyrie")


def test_a_short_supply_recruits_where_she_picks():
    play = daylight(marquise(recruiter=[5, 7, 9], warriors={1: 23}), eyrie())
    play("muster", "place warrior 9")
    assert targets(play, "place") == {5, 7}
    assert warriors(play("place warrior 7").marquise) == {1: 23, 7: 1, 9: 1}


def test_there_is_no_seventh_sawmill():
    play = daylight(marquise(sawmill=[2, 2, 7, 7, 8, 8], warriors={5: 1}, wood=[5] * 8), eyrie())
    assert play.legal("build") == {"build workshop 5", "build recruiter 5"}
    assert "All six" in play.refusal("build sawmill 5")


def test_a_lost_building_costs_her_no_points():
    rebels = alliance(sympathy=8, supporters=[FOX, FOX2], hand=[MOUSE])
    play = birdsong(rebels, marquise(score=8, workshop=8))("revolt 8")
    assert (play.marquise.score, play.alliance.score) == (8, 1)


def test_sawmills_on_the_track_make_no_wood():
    play = birdsong(marquise(sawmill=5), eyrie())
    assert (play.marquise.sites["wood"], play.state.phase) == ((5,), "daylight")


def test_ruling_a_clearing_is_not_enough_to_move_from_it():
    birds = eyrie(roost=8, warriors={2: 1}, decree={"move": [FOX]})
    play = daylight(birds, marquise())("move 1 2 5")
    assert (play.state.rulers[8], told(play, "could not move")) == ("eyrie", 1)


def test_an_ambush_that_leaves_no_attacker_ends_the_battle():
    play = daylight(raiders(warriors={8: 2}), marquise(warriors={8: 1}, hand=["ambush_fox"]))
    play("battle 8 marquise", "ambush ambush_fox")
    assert (play.eyrie.warriors[8], play.marquise.warriors[8], play.state.rolls) == (0, 1, 0)


def test_a_crafted_card_stays_in_play_and_a_crafted_item_leaves_the_supply():
    cats = marquise(workshop=[8, 8], hand=["armorers", "anvil"])
    play = daylight(cats, eyrie())("craft armorers", "craft anvil")
    assert (play.marquise.crafted, play.state.discards) == (("armorers",), ("anvil",))
    assert (play.marquise.items, "hammer" in play.state.item_supply) == (("hammer",), False)
    play = daylight(cats, eyrie(items=["hammer"]))
    assert "The supply has no hammer left" in play.refusal("craft anvil")


def test_turmoil_takes_points_away():
    assert daylight(eyrie(score=10, decree={"build": [BIRD]}), marquise()).eyrie.score == 7


@pytest.mark.parametrize(
    ("roosts", "points", "cards"), [([1], 0, 1), ([1, 2, 3, 4, 5, 7, 8], 5, 3)]
)
def test_both_ends_of_the_roost_track(roosts, points, cards):
    birds = evening(eyrie(roost=roosts), marquise(hand=[FOX])).eyrie
    assert (birds.score, len(birds.hand)) == (points, cards)


def test_there_is_no_eighth_roost():
    play = daylight(eyrie(roost=[1, 2, 3, 4, 5, 7, 8], warriors={1: 1}), marquise())("move 1 1 9")
    assert (play.state.rulers[9], told(play, "could not build")) == ("eyrie", 1)


def test_a_vizier_recruits_at_any_roost():
    play = daylight(eyrie(leader="builder", roost=7), marquise())
    assert (warriors(play.eyrie), in_turmoil(play)) == ({7: 1}, False)


def test_a_vizier_cannot_recruit_once_the_last_roost_is_gone():
    play = daylight(raiders(warriors={3: 1}), marquise(warriors={3: 3}), next_dice=[(2, 2)])
    play("battle 3 marquise")
    assert (play.eyrie.holdings, told(play, "could not recruit")) == (0, 1)


def test_the_first_sympathy_goes_in_any_clearing_that_can_be_paid_for():
    play = birdsong(alliance(supporters=[FOX]), marquise(keep=1, warriors={6: 3, 8: 2}))
    assert targets(play, "spread") == {8, 12}
    assert "Martial Law" in play.refusal("spread 6")


def test_v36_the_vagabond_outrages_by_removing_and_not_by_entering():
    play = daylight(vagabond(character="ranger", place=7, hand=[FOX]), alliance(sympathy=8))
    assert play("walk 8").alliance.supporters == ()
    assert play("strike alliance").alliance.supporters == (FOX,)


def test_an_indifferent_faction_may_battle_the_vagabond():
    assert "battle 8 vagabond" in daylight(marquise(warriors={8: 1}), vagabond(place=8)).legal()


def test_defending_makes_an_enemy_and_no_infamy():
    him = vagabond(place=8, items=["sword", "sword"])
    play = daylight(raiders(warriors={8: 3}), him, next_dice=[(2, 2)])("battle 8 vagabond")
    assert (play.eyrie.warriors[8], play.vagabond.score) == (1, 0)
    assert told(play, "hostile with the Eyrie")


def test_crafted_coins_go_on_their_track():
    him = vagabond(place=5, items=["hammer", "hammer"], hand=["bake_sale"])
    play = daylight(him, marquise(hand=[FOX]), ruins=[])("craft bake_sale")
    assert (len(play.vagabond.hand), play.to_act) == (2, "marquise")


def test_with_no_deck_and_no_discards_nothing_is_drawn():
    play = evening(marquise(), eyrie(hand=everything_but()))
    assert (play.marquise.hand, play.to_act) == ((), "eyrie")


def test_explore_is_offered_unseen_and_replays_alike():
    play = daylight(vagabond(place=12), marquise())
    seen = play.table.view("vagabond").known
    assert ROOT.parse("explore") in seen.options
    assert tuple(contents(seen.buried)) == ("?",) * 4
    play("explore")
    replay = Table(play.table.setup)
    for entry in play.table.log:
        replay.restore(entry)
    assert replay.history.state == play.state
    assert len(play.vagabond.pack) == 5


def test_a_vagabond_with_nothing_to_damage_can_still_be_battled():
    birds = eyrie(leader="charismatic", roost=8)
    play = daylight(birds, vagabond(place=8, items=["boot-damaged"]))
    assert (play.state.rolls, in_turmoil(play), play.to_act) == (1, False, "vagabond")
