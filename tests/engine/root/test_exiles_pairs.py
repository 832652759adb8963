"""The Exiles and Partisans deck against Underworld's and Marauder's factions."""

import pytest

from tests.engine.root.exiles_scenes import (
    BIRD,
    BUREAU,
    COFFINS,
    EMIGRE,
    FOX,
    LEAGUE,
    MOUSE,
    RABBIT,
    birdsong,
    daylight,
    evening,
)
from tests.engine.root.invariants import check
from tests.engine.root.scenes import (
    corvids,
    duchy,
    hundreds,
    idle_cats,
    keepers,
    marquise,
    targets,
    warriors,
)


def plotter(*cards, **keys):
    return marquise(**{"crafted": cards, "hand": [BIRD], **keys})


# The Hundreds


def test_ep28_h6_the_bureau_cannot_remove_the_warlord():
    play = daylight(plotter(BUREAU), hundreds(warlord=8, warriors={5: 1}))
    assert play.legal("propaganda") == {"propaganda 5 hundreds"}


@pytest.mark.parametrize(("others", "go"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_ep30_the_warlord_counts_toward_the_half_and_stays(others, go):
    play = birdsong(plotter("false_orders"), hundreds(warlord=8, warriors={8: others}))
    assert play("mislead hundreds").legal() == {f"move {go} 8 4", f"move {go} 8 7"}
    assert play(f"move {go} 8 4").hundreds.warlord == 8


def test_ep30_alone_he_gives_false_orders_nothing_to_move():
    assert birdsong(plotter("false_orders"), hundreds(warlord=8)).state.phase == "daylight"


def test_ep37_h45_a_slain_warlord_goes_to_the_supply():
    me, horde = plotter(COFFINS, warriors={8: 4}), hundreds(warlord=8, warriors={8: 1})
    play = daylight(me, horde, next_dice=[(3, 0)])("battle 8 hundreds")
    assert (warriors(play.hundreds), play.state.coffin) == ({}, ("hundreds",))
    check(play.state)


def test_ep36_an_anointed_warrior_is_replaced_and_so_is_missed():
    play = birdsong(hundreds(warriors={8: 2}), plotter(COFFINS))
    assert (play.hundreds.warlord, play.state.coffin) == (8, ())


@pytest.mark.parametrize(("choice", "points"), [(0, 1), (-1, 3)])
def test_ep39_ep40_engravers_and_broker_pay_whichever_the_hundreds_choose(choice, points):
    me = hundreds(crafted=["master_engravers"], hand=["anvil", MOUSE], stronghold=[8], warlord=8)
    play = daylight(me, plotter("murine_broker"))("craft anvil")
    play.table.play("hundreds", play.state.options[choice])
    assert (play.hundreds.score, len(play.marquise.hand)) == (points, 2)


def test_ep38_the_hoard_is_no_box_and_an_exhausted_item_can_be_looted():
    me = hundreds(crafted=[LEAGUE], hoard=["sword"], warlord=8, warriors={8: 3}, hand=[MOUSE])
    victim = marquise(items=["boot"], exhausted_items=["boot"], warriors={8: 1})
    play = daylight(me, victim, next_dice=[(0, 0)])
    assert play.legal("venture") == set()
    play("battle 8 marquise", "loot")
    assert "boot" in play.hundreds.hoard
    assert (play.marquise.items, play.marquise.tired_items) == ((), ())


def test_ep8_the_warlord_may_lead_the_emigres_move():
    me = hundreds(crafted=[EMIGRE], warlord=8, warriors={8: 1})
    play = birdsong(me, marquise(warriors={7: 1}))("mood grandiose")
    play(min(it for it in play.legal("lead") if it.endswith("8 7")))
    assert (play.hundreds.warlord, play.legal()) == (7, {"battle 7 marquise", "skip"})


def test_ep22_a_mob_spreads_along_the_river():
    me = hundreds(crafted=["boat_builders"], warlord=1, mob=[4, 9], next_mob_rolls=["mouse"])
    assert 7 in birdsong(me, idle_cats()).hundreds.sites["mob"]


# The Corvids


def test_ep22_ep29_a_snare_stops_the_planners_and_false_orders():
    me = plotter("corvid_planners", warriors={8: 1, 1: 1})
    play = daylight(me, corvids(snare=[8]))("march")
    assert {int(it.split()[2]) for it in play.legal("move")} == {1}
    play = birdsong(plotter("false_orders"), corvids(snare=[8]), duchy(warriors={8: 2}))
    assert play.state.phase == "daylight"


def test_ep28_the_bureau_removes_but_cannot_place_at_a_snare():
    play = daylight(plotter(BUREAU), corvids(snare=[8], warriors={8: 2}))("propaganda 8 corvids")
    assert (warriors(play.corvids), warriors(play.marquise)) == ({8: 1}, {})


def test_ep13_ep21_plots_face_up_or_down_are_linked_and_rule():
    cards = ["tunnels", "soup_kitchens"]
    me = corvids(crafted=cards, face_down={1: "bomb"}, extortion=[8], warriors={1: 1})
    play = daylight(me, marquise(warriors={1: 2, 8: 1}))
    assert play.state.rulers[1] == play.state.rulers[8] == "corvids"
    assert 8 in targets(play, "move")


def test_ep24_a_raid_does_not_spread_through_tunnels():
    crows = corvids(crafted=["tunnels"], raid=[8], extortion=[1])
    play = daylight(plotter(warriors={8: 1}), crows, next_dice=[(1, 0)])("battle 8 corvids")
    assert warriors(play.corvids) == {4: 1, 7: 1}


def test_ep36_a_plots_price_is_caught():
    play = daylight(corvids(warriors={8: 2}), plotter(COFFINS))("plot 8 bomb")
    assert play.state.coffin == ("corvids",)


def test_ep3_a_card_crafted_in_birdsong_is_in_time_for_its_end():
    me = corvids(hand=[EMIGRE], extortion=[1, 8], warriors={1: 1})
    play = birdsong(me, marquise(warriors={5: 1}))(f"craft {EMIGRE}")
    assert play("move 1 1 5").legal() == {"battle 5 marquise", "skip"}


# The Duchy


def test_ep29_false_orders_reach_into_the_burrow():
    play = birdsong(plotter("false_orders"), duchy(burrow=5, tunnel=[8], warriors={8: 1}))
    assert {"move 3 burrow 8", "move 1 8 burrow"} <= play("mislead duchy").legal()


def test_ep8_the_emigre_is_lost_by_a_move_into_the_burrow():
    me = duchy(crafted=[EMIGRE], tunnel=[8], warriors={8: 1})
    play = birdsong(me, marquise(warriors={8: 1}))("move 1 8 burrow")
    assert play.duchy.crafted == ()


def test_ep33_the_duchy_crafts_too_late_for_charm_offensive_but_not_for_informants():
    me = duchy(hand=["charm_offensive", "informants"], market=[5, 8], citadel=[1])
    play = evening(me, idle_cats(), discard=["ambush_fox"])
    play("craft charm_offensive", "craft informants")
    assert play.legal() == {"inform ambush_fox", "skip"}


# The Keepers


def test_ep36_k39_living_off_the_land_is_caught_and_encamping_is_not():
    play = evening(keepers(warriors={8: 4}, hand=[FOX]), plotter(COFFINS))
    assert play.state.coffin == ("keepers",)
    play = birdsong(keepers(warriors={8: 2}, hand=[RABBIT]), plotter(COFFINS))
    assert play(min(play.legal("encamp"))).state.coffin == ()
