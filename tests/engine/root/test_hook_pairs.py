"""Pairs of factions, cards and maps that bend the same shared rule, grouped by that rule.

Pairs that one faction's tests cover are in its `_pairs` or `_meeting` file. The map is Autumn
unless a test says otherwise: foxes 1, 6, 8, 12; rabbits 3, 4, 5, 10; mice 2, 7, 9, 11.
"""

from functools import partial

import pytest

from engine.root.model.regions import clearings
from engine.root.news import news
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
    alliance,
    corvids,
    duchy,
    eyrie,
    hundreds,
    idle_cats,
    keepers,
    lizards,
    marquise,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

SUITS = ["fox", "rabbit", "mouse"] * 4
"""Foxes 1, 4, 7, 10; rabbits 2, 5, 8, 11; mice 3, 6, 9, 12."""
LAKE, MOUNTAIN = {"map": "lake", "suits": SUITS}, {"map": "mountain", "suits": SUITS}
SOUP = "soup_kitchens"

cats = partial(marquise, hand=[BIRD])
"""A Marquise whose card keeps her Daylight open."""


def until(play, verb):
    """Declines everything, until a move with this verb is on offer."""
    while not play.legal(verb):
        play(*play.legal() & {"done", "skip"} or [min(play.legal())])
        assert play.state.round == 1
    return play


def ferry(play):
    return play.state.landmarks["ferry"]


# Who rules


@pytest.mark.parametrize("first", [5, 1])
def test_m14_ep5_wood_that_rules_the_way_is_all_spent_at_once(first):
    """Her wood alone rules 5, which is the site, and 1, so paying must not cut the route."""
    me = cats(crafted=[SOUP], sawmill=[3, 7], wood=[5, 1, 1])
    play = daylight(me, eyrie(warriors={5: 1}))("build sawmill 5", f"wood {first}")
    if play.legal("wood"):
        play("wood 1")
    assert (len(play.marquise.sites["wood"]), play.marquise.sites["sawmill"]) == (1, (3, 5, 7))


def test_e6_ep5_the_eyrie_win_a_tie_with_a_token():
    play = daylight(cats(), eyrie(warriors={5: 2, 6: 1}), alliance(sympathy=[5, 6], crafted=[SOUP]))
    assert (play.state.rulers[5], play.state.rulers[6]) == ("eyrie", "alliance")


def test_h21_ep5_a_lone_mob_oppresses_under_soup_kitchens():
    scores = [
        evening(hundreds(mob=5, crafted=it), idle_cats()).hundreds.score for it in ([], [SOUP])
    ]
    assert scores == [0, 1]


def test_mm4_ep5_a_face_down_plot_holds_the_pass():
    me = corvids(face_down={10: "bomb"}, crafted=[SOUP])
    play = evening(me, cats(warriors={10: 1}), **MOUNTAIN)
    assert until(play, "hire").corvids.score == 1


def test_h9_o16_mercenaries_give_looters_the_rule_that_they_need():
    me, victim = hundreds(warlord=3), marquise(warriors={5: 1}, items=["tea"])
    play = birdsong(me, riverfolk(warriors={5: 2}), victim, next_dice=[(3, 0)])
    play("mercenaries", "mood rowdy", "battle 5 marquise", "loot")
    assert (play.hundreds.hoard, warriors(play.marquise)) == (("tea",), {5: 1})


def test_h9_l7_a_garden_denies_looters_whatever_their_number():
    me = hundreds(warlord=5, warriors={5: 6})
    cult = lizards(rabbit_garden=5, warriors={5: 1}, items=["tea"])
    play = daylight(me, cult, next_dice=[(3, 0)])("battle 5 lizards", "loot")
    assert (play.hundreds.hoard, play.lizards.items) == ((), ("tea",))


# Adjacency


def test_ep13_d6_the_card_links_no_tunnels_and_not_the_burrow():
    me = duchy(crafted=["tunnels"], tunnel=[1, 3], market=[8, 2], warriors={1: 1, 8: 1}, burrow=1)
    legal = daylight(me, marquise()).legal("move")
    assert {"move 1 8 2", "move 1 1 burrow", "move 1 burrow 3"} <= legal
    assert not {"move 1 1 3", "move 1 8 burrow", "move 1 burrow 8"} & legal


def test_ep22_p11_a_raid_spreads_along_its_owners_river():
    crows = corvids(crafted=["boat_builders"], raid=4)
    play = daylight(cats(warriors={4: 1}), crows, next_dice=[(1, 0)])("battle 4 corvids")
    assert set(warriors(play.corvids)) == {7, 8, 9, 12}


@pytest.mark.parametrize(("opened", "reached"), [([], {12}), ([[3, 7]], {3, 12})])
def test_mm1_p11_a_raid_stops_at_a_closed_path(opened, reached):
    tables = cats(warriors={7: 1}), corvids(raid=7)
    play = daylight(*tables, next_dice=[(1, 0)], opened=opened, **MOUNTAIN)("battle 7 corvids")
    assert set(warriors(play.corvids)) == reached


def test_mm1_h13_a_mob_stops_at_a_closed_path():
    me = hundreds(warlord=1, mob=7, next_mob_rolls=["mouse"])
    assert birdsong(me, idle_cats(), **MOUNTAIN).hundreds.sites["mob"] == (7, 12)


def test_ml10_p11_a_raid_does_not_take_the_ferry():
    play = daylight(cats(warriors={1: 1}), corvids(raid=1), next_dice=[(1, 0)], **LAKE)
    assert set(warriors(play("battle 1 corvids").corvids)) == {5, 9}


def test_ep13_mm1_tunnels_pass_under_a_closed_path_which_can_still_be_opened():
    me = cats(crafted=["tunnels"], workshop=[3, 7], warriors={3: 1})
    play = daylight(me, eyrie(), **MOUNTAIN)
    assert f"open 3 7 {BIRD}" in play.legal()
    assert 7 in targets(play("march"), "move")


def test_ep22_h23_bitter_rallies_a_mob_through_tunnels():
    me = hundreds(warlord=1, stronghold=[1, 3], mob=3, mood="bitter", crafted=["tunnels"])
    assert daylight(me, marquise(warriors={1: 1}))("battle 1 marquise").legal("rally") == {
        "rally 3"
    }


# Whether a move is allowed, and what it is


def test_ml9_p27_a_snare_holds_the_ferrys_passengers_but_not_the_corvids():
    tables = cats(warriors={1: 2, 4: 1}), corvids(snare=1, warriors={1: 1})
    assert "snare" in daylight(*tables, **LAKE)("march").refusal("move 1 1 10")
    assert ferry(daylight(*tables[::-1], **LAKE)("move 1 1 10")) == 10


def test_ml9_p26_a_slip_takes_the_ferry_out_of_a_snare():
    play = birdsong(vagabond(place=1), corvids(snare=1), **LAKE)("slip 11")
    assert (ferry(play), len(play.vagabond.hand)) == (11, 1)


def test_ep22_p27_a_snare_shuts_tunnels_and_rivers():
    me = cats(crafted=["tunnels", "boat_builders"], workshop=[4, 2], warriors={4: 1, 2: 1})
    play = daylight(me, corvids(snare=4))("march")
    assert {it.split()[2] for it in play.legal("move")} == {"2"}
    assert 4 in targets(play, "move")


def test_ml9_ep7_the_planners_need_no_rule_on_the_ferry():
    me = cats(crafted=["corvid_planners"], warriors={1: 1})
    assert ferry(daylight(me, eyrie(warriors={1: 3}), **LAKE)("march", "move 1 1 10")) == 10


@pytest.mark.parametrize("victim", [eyrie, duchy, keepers, hundreds, corvids, lizards, alliance])
def test_ml9_ep29_false_orders_send_anybody_by_ferry_with_no_rule(victim):
    seat, _ = other = victim(warriors={1: 2})
    play = birdsong(cats(crafted=["false_orders"], warriors={1: 5}), other, **LAKE)
    play(f"mislead {seat}", "move 1 1 10")
    assert (ferry(play), len(play.state.players[seat].hand)) == (10, 1)
    assert "already crossed" in play("march").refusal("move 1 1 11")


def test_ml13_ep29_the_giver_of_false_orders_says_whether_swimmers_take_the_ferry():
    tables = cats(crafted=["false_orders"], warriors={1: 5}), riverfolk(warriors={1: 2})
    play = birdsong(*tables, **LAKE)("done", "mislead riverfolk", "move 1 1 10")
    assert (play.to_act, play.legal()) == ("marquise", {"ferry", "skip"})
    assert len(play("ferry").riverfolk.hand) == 1


def test_ml3_h19_the_warlord_advances_by_ferry_and_battles_on_landing():
    play = daylight(hundreds(warlord=1), marquise(warriors={10: 1}), **LAKE)("done", "lead 1 1 10")
    assert (ferry(play), len(play.hundreds.hand)) == (10, 1)
    assert play.legal() == {"battle 10 marquise", "skip"}


def test_ml10_ep13_a_move_through_tunnels_may_leave_the_ferry():
    me = cats(crafted=["tunnels"], workshop=[1, 10], warriors={1: 1})
    assert ferry(daylight(me, eyrie(), **LAKE)("march", "move 1 1 10", "skip")) == 1


def test_ep17_k9_the_leagues_move_carries_a_relic():
    me = keepers(crafted=[LEAGUE], items=["tea"], warriors={1: 1}, figure_3=1)
    play = daylight(me, marquise())("venture tea", "move 1 1 5", "carry figure_3")
    assert play.keepers.sites["figure_3"] == (5,)


def test_ep17_d30_the_leagues_move_may_leave_the_burrow_and_is_no_action():
    me = duchy(crafted=[LEAGUE], items=["tea"], burrow=5, tunnel=8)
    play = daylight(me, marquise())("venture tea", "move 5 burrow 8")
    assert (warriors(play.duchy), play.duchy.actions_left) == ({8: 5}, 2)


# After a move, and who acts


def test_ep8_ml5_the_emigre_sails_draws_and_battles():
    play = birdsong(cats(crafted=[EMIGRE], warriors={1: 2}), eyrie(warriors={12: 1}), **LAKE)
    play("move 2 1 12")
    assert (len(play.marquise.hand), play.legal()) == (2, {"battle 12 eyrie", "skip"})


def test_ep29_d27_false_orders_out_of_the_burrow_cost_the_duchy_the_outrage():
    tables = alliance(crafted=["false_orders"], sympathy=8), duchy(burrow=2, tunnel=8, hand=[FOX])
    play = birdsong(*tables)("mislead duchy")
    assert (play.duchy.hand, play.alliance.supporters) == ((), (FOX,))


def test_a9_the_news_names_the_card_paid_for_outrage_to_those_who_may_see_it():
    play = daylight(marquise(warriors={1: 1}, hand=[RABBIT]), alliance(sympathy=5), eyrie())
    play("march", "move 1 1 5")

    def line(seat):
        return " ".join(it.text for it in news(play.table.story(seat), seat))

    assert "gave Bake Sale (rabbit) to the supporters" in line("marquise")
    assert "gave a card to the supporters" in line("eyrie")


# Placing


def test_ep28_k33_the_bureaus_victim_leaves_its_relic():
    play = daylight(cats(crafted=[BUREAU]), keepers(warriors={8: 1}, figure_3=8))
    play("propaganda 8 keepers")
    assert (warriors(play.keepers), play.keepers.sites["figure_3"]) == ({}, (8,))


def test_o43_p27_a_snare_bars_the_riverfolks_recruits():
    play = daylight(riverfolk(funds=["riverfolk"]), corvids(snare=4))
    assert targets(play, "recruit") == {5, 7, 10, 11}


# Counting and taking hits


@pytest.mark.parametrize(
    "defender",
    [keepers(warriors={8: 2}, figure_3=8), hundreds(warlord=8, warriors={8: 1})],
    ids=["devout", "stubborn"],
)
def test_ep9_k42_h29_the_first_hit_is_cancelled_even_if_it_is_the_partisans(defender):
    seat, me = defender[0], marquise(crafted=["fox_partisans"], warriors={8: 1})
    play = daylight(me, defender, next_dice=[(0, 0)])(f"battle 8 {seat}", "use fox_partisans")
    assert play.state.players[seat].warriors[8] == 2


def test_h35_ep9_a_looter_still_deals_the_partisans_hit():
    me = hundreds(warlord=8, warriors={8: 2}, crafted=["fox_partisans"])
    play = daylight(me, marquise(warriors={8: 3}, items=["tea"]), next_dice=[(3, 0)])
    play("battle 8 marquise", "loot", "use fox_partisans")
    assert (warriors(play.marquise), play.hundreds.hoard) == ({8: 2}, ("tea",))


def test_p7_ep9_embedded_agents_and_partisans_add_up():
    crows = corvids(face_down={8: "bomb"}, warriors={8: 1}, crafted=["fox_partisans"])
    play = daylight(cats(warriors={8: 3}), crows, next_dice=[(0, 0)])
    assert warriors(play("battle 8 corvids", "use fox_partisans").marquise) == {8: 1}


def test_p7_k8_devout_knights_ignore_embedded_agents():
    me, crows = (
        keepers(warriors={8: 1}, figure_3=8),
        corvids(face_down={8: "bomb"}, warriors={8: 1}),
    )
    play = until(daylight(me, crows, next_dice=[(0, 0)]), "battle")("battle 8 corvids")
    assert (warriors(play.keepers), told(play, "-1 Devout Knights")) == ({8: 1}, 1)


def test_ep9_d17_l28_partisans_spare_revealed_cards():
    me = duchy(warriors={8: 2}, hand=[MOUSE], revealed=[RABBIT], crafted=["fox_partisans"])
    play = daylight(me, marquise(warriors={8: 1}), next_dice=[(0, 0)])
    play("battle 8 marquise", "use fox_partisans")
    assert (play.duchy.hand, play.duchy.revealed) == ((), (RABBIT,))


# Where a removed thing goes, and what it sets off


def test_ep36_o50_dead_mercenaries_lie_in_the_coffins_as_riverfolk():
    tables = cats(crafted=[COFFINS]), riverfolk(warriors={8: 2}), eyrie(warriors={8: 3})
    play = birdsong(*tables, next_dice=[(1, 1)])("mercenaries", "battle 8 eyrie")
    assert play.state.coffin == ("eyrie", "riverfolk")
    check(play.state)


def test_ep36_p24_a_bombs_victims_are_caught_and_the_warlord_stays():
    me = corvids(crafted=[COFFINS], face_down={8: "bomb"}, warriors={8: 1})
    play = birdsong(me, hundreds(warlord=8, warriors={8: 2}))("flip 8")
    assert (play.state.coffin, play.hundreds.warlord) == (("hundreds",) * 2, 8)


def test_ep36_p30_a_raid_cannot_use_warriors_who_went_to_the_coffins():
    crows = corvids(raid=8, warriors={8: 1, 1: 14})
    play = daylight(cats(crafted=[COFFINS], warriors={8: 3}), crows, next_dice=[(2, 0)])
    assert warriors(play("battle 8 corvids").corvids) == {1: 14}


def test_ep36_d10_the_burrow_gets_only_what_the_coffins_leave():
    play = birdsong(duchy(coffin=15, warriors={8: 4}, citadel=[8]), cats(crafted=[COFFINS]))
    assert play.duchy.burrow == 1


def test_l27_ep42_the_bureaus_victim_is_no_acolyte():
    play = daylight(cats(crafted=[BUREAU, COFFINS]), lizards(warriors={8: 1}))
    assert (play("propaganda 8 lizards").lizards.acolytes, play.state.coffin) == (0, ("lizards",))


def test_k10_e22_the_despot_scores_three_for_a_relic():
    me = eyrie(leader="despot", warriors={8: 2}, crafted=[LEAGUE], items=["tea"])
    play = daylight(me, keepers(figure_3=8), next_dice=[(0, 0)])("venture tea", "battle 8 keepers")
    assert play.eyrie.score == 3


def test_h37_p11_a_razed_face_down_raid_goes_off():
    play = birdsong(hundreds(mob=8, next_mob_rolls=["fox"]), corvids(face_down={8: "raid"}))
    assert (play.hundreds.score, warriors(play.corvids)) == (1, {4: 1, 7: 1})


# Crafting, drawing and discarding


def test_ep11_p4_the_corvids_can_play_both_false_orders_in_one_birdsong():
    me = corvids(crafted=["false_orders"], hand=["false_orders"], extortion=8)
    play = birdsong(me, marquise(warriors={1: 4}))("mislead marquise", "move 2 1 5")
    play("craft false_orders", "mislead marquise", "move 1 1 9")
    assert warriors(play.marquise) == {1: 1, 5: 2, 9: 1}


def test_o46_ep18_ep19_an_export_pays_neither_broker_nor_engravers():
    me = riverfolk(crafted=["master_engravers"], hand=["anvil"], fox_post=8, funds=["riverfolk"])
    play = daylight(me, idle_cats(crafted=["murine_broker"]))("export anvil")
    assert (play.riverfolk.score, len(play.marquise.hand)) == (0, 1)


def test_p35_ep32_exerting_by_ferry_keeps_its_card_which_informants_may_replace():
    me = corvids(warriors={1: 1}, crafted=["informants"])
    play = evening(me, idle_cats(), discard=["ambush_fox"], **LAKE)("move 1 1 10")
    assert play("inform ambush_fox").corvids.hand == ("ambush_fox",)


def test_h34_ep14_rowdy_adds_nothing_to_charm_offensive():
    me = hundreds(mood="rowdy", crafted=["charm_offensive"])
    assert len(evening(me, idle_cats())("use charm_offensive").hundreds.hand) == 1 + 2


def test_l32_ep4_sabotaged_cards_count_toward_the_outcast():
    me = lizards(crafted=["saboteurs"], outcast="fox", hand=[FOX])
    play = birdsong(me, cats(crafted=["tunnels"]))("sabotage marquise tunnels")
    assert play.lizards.outcast == "rabbit"


# Turn windows and free actions


@pytest.mark.parametrize(
    "faction", [marquise, eyrie, alliance, lizards, riverfolk, duchy, corvids, hundreds, keepers]
)
def test_ep3_mm3_every_army_meets_every_window(faction):
    cards = ["saboteurs", "false_orders", "swap_meet", EMIGRE, BUREAU, "charm_offensive"]
    seat, _ = me = faction(crafted=cards, warriors={9: 2}, hand=[FOX, RABBIT, MOUSE])
    rival = (eyrie if seat == "marquise" else marquise)(
        warriors={1: 2}, hand=[BIRD], crafted=["tunnels"]
    )
    play, met = birdsong(me, rival, **MOUNTAIN), {}
    while play.state.current == seat:
        met.setdefault(play.state.phase, set()).update(it.split()[0] for it in play.legal())
        plain = [it for it in play.state.options if not it.is_free]
        play.table.play(play.to_act, plain[-1])
    assert met["birdsong"] >= {"sabotage", "mislead", "barter", "move"}
    assert met["daylight"] >= {"propaganda", "open"}
    assert "use" in met["evening"]


def test_mm3_p27_a_snare_does_not_stop_a_path_being_opened():
    play = daylight(cats(warriors={7: 1}), corvids(snare=7), **MOUNTAIN)(f"open 7 3 {BIRD}")
    assert (play.marquise.score, clearings(play.state.paths[7])) == (1, (3, 12))
