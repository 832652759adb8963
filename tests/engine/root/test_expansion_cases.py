"""Situations in the expansions that other Root programs got wrong or had to ask about."""

from tests.engine.root import exiles_scenes as exiles
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    RABBIT,
    alliance,
    birdsong,
    corvids,
    daylight,
    eyrie,
    hundreds,
    idle_cats,
    in_turmoil,
    keepers,
    lizards,
    marquise,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)


def test_o16_o30_a_buyer_battles_with_mercenaries_alone():
    tables = idle_cats(), riverfolk(warriors={8: 2}), eyrie(warriors={8: 2})
    play = birdsong(*tables, next_dice=[(3, 1)])("mercenaries", "battle 8 eyrie")
    assert (warriors(play.eyrie), warriors(play.riverfolk)) == ({}, {8: 1})


def test_o25_o31_a_card_that_cannot_be_crafted_cannot_be_exported():
    def exports(crafted, gone):
        keys = {"hand": ["anvil", "armorers"], "fox_post": 8, "funds": ["riverfolk"]}
        play = daylight(riverfolk(crafted=crafted, **keys), marquise(), items_gone=gone)
        return play.legal("export")

    assert exports([], []) == {"export anvil", "export armorers"}
    assert exports(["armorers"], ["hammer"]) == set()


def test_l15_l23_a_conspiracy_may_not_do_only_its_removal():
    cult = lizards(outcast="fox", acolytes=5, fox_garden=[6, 8, 8, 12, 12], hand=[FOX])
    cats = marquise(keep=1, warriors={1: 1, 8: 1}, sawmill=6)
    play = birdsong(cult, cats, vagabond(), ruins=[10, 11])
    assert (play.legal("convert"), play.legal("sanctify")) == ({"convert 8 marquise"}, set())


def test_p15_p29_p30_corvids_who_run_short_pick_where_to_recruit():
    crows = corvids(warriors={3: 13}, hand=[FOX])
    play = birdsong(crows, marquise(keep=1))(f"recruit fox {FOX}")
    assert targets(play, "place") == {6, 8, 12}
    play("place warrior 6", "place warrior 12")
    assert (warriors(play.corvids), play.state.phase) == ({3: 13, 6: 1, 12: 1}, "daylight")


def test_h6_h32_ep28_only_a_battle_removes_the_warlord():
    rebels = alliance(sympathy=5, supporters=[RABBIT, BIRD], hand=[FOX])
    play = birdsong(rebels, hundreds(warlord=5, warriors={5: 2}))("revolt 5")
    assert play.hundreds.census(5) == {"warlord": 1}
    cats = marquise(crafted=[exiles.BUREAU], hand=[BIRD])
    assert exiles.daylight(cats, hundreds(warlord=5)).legal("propaganda") == set()


def test_h6_h18_h42_the_hundreds_say_whether_the_warlord_moves():
    def warlord_after(move):
        horde = hundreds(warlord=5, warriors={5: 3})
        after = daylight(horde, marquise())(move).hundreds
        assert warriors(after) == {2: 2, 5: 2}
        return after.warlord

    assert (warlord_after("move 2 5 2"), warlord_after("lead 2 5 2")) == (5, 2)


def test_k21_k28_the_keepers_need_rule_to_delve_but_not_to_battle():
    knights = keepers(warriors={5: 1}, retinue={"delve": ["retainer"]})
    play = daylight(knights, marquise(warriors={5: 3}), next_dice=[(0, 0)])
    assert play.legal() == {"battle 5 marquise", "done"}
    assert play("battle 5 marquise").state.phase == "evening"


def test_ml3_ml5_ml7_the_vagabond_and_his_ally_each_draw_by_ferry():
    pawn = vagabond(place=1, relationships={"marquise": "allied"}, items=["boot", "boot"])
    play = daylight(pawn, marquise(warriors={1: 2}), map="lake")("walk 10", "bring 2 marquise")
    assert (warriors(play.marquise), play.state.landmarks["ferry"]) == ({10: 2}, 10)
    assert (len(play.vagabond.hand), len(play.marquise.hand)) == (1, 1)


def test_ep14_charm_offensive_comes_once_after_turmoil_and_before_the_roosts_score():
    birds = eyrie(leader="despot", roost=[3, 7], crafted=["charm_offensive"])
    play = exiles.daylight(birds, idle_cats())("leader builder")
    assert (in_turmoil(play), play.state.phase, play.eyrie.score) == (True, "evening", 0)
    play("use charm_offensive")
    assert (play.eyrie.score, play.to_act, told(play, "used Charm")) == (1, "marquise", 1)
