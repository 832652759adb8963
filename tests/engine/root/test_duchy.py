from itertools import combinations, permutations

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.log import Setup
from engine.root.factions.duchy.board import MINISTERS, RANKS
from engine.root.factions.duchy.sway import paired
from engine.root.game import Options, reach_of
from engine.root.model.cards import HIDDEN, MATCHING
from engine.root.model.frames import advance
from engine.root.model.regions import clearings, only
from engine.root.news import news
from engine.root.public import as_json
from engine.session.table import Table
from tests.engine.root import invariants
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    MOUSE2,
    RABBIT,
    RABBIT2,
    alliance,
    birdsong,
    daylight,
    duchy,
    evening,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    new_game,
    prompt,
    raiders,
    riverfolk,
    told,
    vagabond,
    warriors,
)

CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
SPREAD = {2: 1, 3: 1, 6: 1, 8: 1}
"""A mouse, a rabbit and two foxes."""
FOUR_CARDS = [FOX, FOX2, MOUSE, RABBIT]


def parliament(*ministers, rival=None, table=None, **keys):
    """Just after an Assembly in which nothing was done."""
    return daylight(duchy(ministers=ministers, **keys), rival or idle_cats(), **table or {})("done")


def swaying(**keys):
    return parliament(**{"warriors": SPREAD, "hand": FOUR_CARDS, **keys})


def sway(play, minister, *cards):
    """The last card goes without asking if it is all that is left of the hand."""
    play(f"sway {minister}")
    for card in cards:
        if play.legal("reveal"):
            play(f"reveal {card}")
    return play


def raid(**keys):
    """The Eyrie have just dealt 3 hits and 1 more in 7, where no warrior guards the Duchy."""
    attackers = raiders(warriors={7: 3})
    play = daylight(attackers, duchy(**keys), next_dice=[(3, 0)])("battle 7 duchy")
    return play("skip") if play.legal() == {"skip"} else play


def dig_sites(play):
    return {int(text.split()[1]) for text in play.legal("dig")}


def lines(play, seat=None):
    return [it.text for it in news(play.table.story(seat), seat)][::-1]


# Pieces and setup


def test_d1_they_have_20_warriors_three_of_each_piece_and_nine_ministers_and_crowns():
    me = daylight(duchy(items=["tea"]), marquise()).duchy
    assert (me.supply, me.items, reach_of("duchy")) == (20, ("tea",), 8)
    assert {it: me.left(it) for it in me.stocks} == {"citadel": 3, "market": 3, "tunnel": 3}
    assert (len(MINISTERS), [me.crowns(rank) for rank in RANKS]) == (9, [3, 3, 3])


def test_d9_they_start_across_from_the_keep_with_two_warriors_in_each_neighbour():
    me = new_game("marquise", "duchy")(*CATS_SET_UP).duchy
    assert (me.sites["tunnel"], me.ministers) == ((3,), ())
    assert warriors(me) == {3: 2, 6: 2, 7: 2, 11: 2}


def test_d9_the_third_to_take_a_corner_has_a_choice():
    play = new_game("marquise", "eyrie", "duchy")(*CATS_SET_UP, "leader despot")
    assert play.legal() == {"place tunnel 2", "place tunnel 4"}
    assert play.duchy.burrow == 0
    assert "free corner" in play.refusal("place tunnel 1")


def test_as24_their_card_gives_a_homeland_apart_and_five_warriors_around_it():
    state = daylight(duchy(), marquise()).state.copy()
    me, state.players["marquise"].homelands = state.players["duchy"], only(1)
    state.then(*state.faction(me).setup_card(state, me))
    advance(state)
    assert {it.clearing for it in state.options} == {2, 3, 4, 6, 7, 8, 11, 12}
    for move in ("homeland 3", "place warrior 6", "place warrior 11"):
        advance(state, ROOT.parse(move, state.options))
    assert (me.sites["tunnel"], warriors(me)) == ((3,), {3: 2, 6: 2, 7: 1, 11: 2})


# Birdsong and Evening


@pytest.mark.parametrize(("citadels", "gained"), [(0, 1), (1, 2), (2, 4), (3, 6)])
def test_d2_d10_citadels_bring_warriors_to_the_burrow(citadels, gained):
    me = birdsong(duchy(citadel=[7, 8, 9][:citadels], burrow=1), marquise()).duchy
    assert (me.burrow, me.supply) == (1 + gained, 19 - gained)


def test_d10_a_short_supply_gives_what_it_has():
    me = birdsong(duchy(citadel=[7, 8], warriors={7: 17}), marquise()).duchy
    assert (me.burrow, me.supply) == (3, 0)


@pytest.mark.parametrize("markets", range(4))
def test_d2_d16_each_market_draws_one_more_card(markets):
    assert len(evening(duchy(market=[7, 8, 9][:markets]), idle_cats()).duchy.hand) == 1 + markets


def test_d16_they_discard_down_to_five():
    play = evening(duchy(market=7, hand=FOUR_CARDS), idle_cats())("done")
    assert prompt(play) == "Discard down to 5 cards: 1 to go."


def test_d14_revealed_birds_are_discarded_and_the_rest_come_back():
    play = evening(duchy(revealed=[BIRD, FOX]), idle_cats(), next_cards=[MOUSE])
    assert (set(play.duchy.hand), play.duchy.revealed) == ({FOX, MOUSE}, ())
    assert play.state.discards == (BIRD,)


def test_d5_d15_citadels_and_markets_craft_together_in_evening_with_a_card_just_revealed():
    play = daylight(duchy(citadel=8, warriors={8: 1}, hand=[FOX]), idle_cats())
    assert "Evening" in play.refusal(f"craft {FOX}")
    play(f"build market 8 {FOX}", "done", f"craft {FOX}")
    assert (play.duchy.items, play.duchy.score) == (("sword",), 2)


# The Assembly


def test_d11_d11b_the_assembly_has_two_actions_which_may_be_alike():
    play = daylight(duchy(), idle_cats())("recruit", "recruit")
    assert (play.duchy.burrow, play.to_act) == (2, "marquise")


def test_d11_they_may_stop_early_after_a_warning():
    play = daylight(duchy(), idle_cats())("recruit")
    assert play.table.view("duchy").warning(ROOT.parse("done")) == "You have 1 action unused."
    assert play("done").to_act == "marquise"


def test_d11b_recruiting_takes_a_warrior_in_the_supply():
    play = daylight(duchy(burrow=20, hand=[FOX]), marquise())
    assert "No warrior is left" in play.refusal("recruit")
    assert "name no clearing" in play.refusal("recruit 5")


def test_d11a_building_reveals_a_card_that_matches_a_ruled_clearing_and_scores_nothing():
    me = duchy(warriors={7: 1, 8: 1, 9: 1}, hand=[MOUSE, BIRD])
    play = daylight(me, marquise(warriors={9: 1}))
    sites = (f"7 {MOUSE}", f"7 {BIRD}", f"8 {BIRD}")
    assert play.legal("build") == {f"build {b} {it}" for b in ("citadel", "market") for it in sites}
    assert "does not match fox" in play.refusal(f"build market 8 {MOUSE}")
    assert "do not rule 9" in play.refusal(f"build market 9 {MOUSE}")
    assert "citadels and markets" in play.refusal(f"build tunnel 7 {MOUSE}")
    me = play(f"build market 7 {MOUSE}").duchy
    assert (me.sites["market"], me.hand, me.revealed, me.score) == ((7,), (BIRD,), (MOUSE,), 0)


def test_d11a_building_takes_a_free_slot_and_a_building_left():
    play = daylight(duchy(market=[3, 7, 8], hand=[BIRD]), marquise())
    assert "All three markets" in play.refusal(f"build market 7 {BIRD}")
    assert "no free slot" in play.refusal(f"build citadel 3 {BIRD}")


def test_d11c_d11d_a_move_and_a_battle_are_an_action_each():
    play = daylight(duchy(warriors={3: 2}), marquise(warriors={7: 2}), next_dice=[(2, 0)])
    play("move 2 3 7", "battle 7 marquise")
    assert (warriors(play.marquise), play.duchy.burrow) == ({}, 1)  # their next Birdsong


def test_d11e_d31_digging_spends_a_card_and_brings_up_to_four_anywhere_that_it_matches():
    play = daylight(duchy(burrow=6, tunnel=6, hand=[FOX]), marquise(warriors={8: 5}))
    assert dig_sites(play) == {1, 8, 12}
    assert "has a tunnel already" in play.refusal(f"dig 6 {FOX}")
    assert "does not match mouse" in play.refusal(f"dig 7 {FOX}")
    assert play(f"dig 8 {FOX}").legal() == {f"move {n} burrow 8" for n in (1, 2, 3, 4)}
    assert "1 to 4" in play.refusal("move 5 burrow 8")
    me = play("move 4 burrow 8").duchy
    assert (me.sites["tunnel"], warriors(me), me.burrow) == ((6, 8), {8: 4}, 2)
    assert (play.state.discards, me.actions_left) == ((FOX,), 1)


def test_d25_there_is_no_digging_from_an_empty_burrow():
    assert "Burrow is empty" in daylight(duchy(hand=[FOX]), marquise()).refusal(f"dig 8 {FOX}")


def test_d8_d24_with_three_tunnels_out_one_is_lifted_for_no_points():
    play = daylight(duchy(burrow=1, tunnel=[2, 3, 4], hand=[FOX]), marquise())(f"dig 8 {FOX}")
    assert play.legal() == {"lift 2", "lift 3", "lift 4"}
    me = play("lift 3").duchy
    assert (me.sites["tunnel"], warriors(me)) == ((2, 4, 8), {8: 1})
    assert (me.score, play.marquise.score) == (0, 0)


def test_d29_the_last_tunnel_may_be_dug_again_where_it_was():
    me = daylight(duchy(burrow=1, tunnel=[2, 3, 8], hand=[FOX]), marquise())(f"dig 8 {FOX}").duchy
    assert (me.sites["tunnel"], warriors(me)) == ((2, 3, 8), {8: 1})


def test_d24_digging_causes_outrage_and_is_barred_at_the_keep():
    play = daylight(duchy(burrow=1, hand=[FOX, FOX2]), marquise(keep=1), alliance(sympathy=8))
    assert "keep" in play.refusal(f"dig 1 {FOX}")
    assert play(f"dig 8 {FOX}").alliance.supporters == (FOX2,)


# The Burrow


def test_d6_d26_d30_any_number_go_either_way_through_a_tunnel_whoever_rules_it():
    play = daylight(
        duchy(burrow=6, tunnel=[3, 9], warriors={9: 1}), marquise(warriors={3: 9, 9: 9})
    )
    out = {f"move {n} burrow {end}" for n in range(1, 7) for end in (3, 9)}
    assert play.legal("move") == {*out, "move 1 9 burrow"}
    assert "No tunnel joins 5" in play.refusal("move 1 burrow 5")
    assert "6 warriors in the Burrow" in play.refusal("move 7 burrow 3")
    assert "No path joins 9 and 3" in play.refusal("move 1 9 3")
    play("move 1 9 burrow", "move 7 burrow 3")
    assert (warriors(play.duchy), play.duchy.burrow) == ({3: 7}, 0)


def test_d26_with_no_tunnel_only_a_dig_leaves_the_burrow():
    play = daylight(duchy(burrow=3, hand=[FOX]), marquise())
    assert not play.legal("move")
    assert play.legal("dig")


def test_d6_nobody_else_enters_the_burrow():
    play = daylight(marquise(warriors={3: 3}), duchy(tunnel=3))("march")
    assert not [it for it in play.legal() if "burrow" in it]


def test_d30_coming_up_causes_outrage_and_going_down_does_not():
    me = duchy(burrow=1, tunnel=8, warriors={8: 1}, hand=[FOX])
    play = daylight(me, marquise(), alliance(sympathy=8))
    assert play("move 1 8 burrow").alliance.supporters == ()
    assert play("move 1 burrow 8").alliance.supporters == (FOX,)


def test_d30_cobbler_moves_through_a_tunnel():
    play = evening(duchy(burrow=2, tunnel=8, crafted=["cobbler"]), idle_cats())("move 2 burrow 8")
    assert warriors(play.duchy) == {8: 2}


def test_d27_a_forced_move_takes_half_through_a_tunnel():
    state = daylight(duchy(burrow=5, tunnel=3, warriors={3: 1}), marquise()).state
    me = state.players["duchy"]
    forced = set(map(ROOT.spell, state.faction(me).forced_moves(state, me)))
    assert forced == {"move 3 burrow 3", "move 1 3 burrow", *(f"move 1 3 {n}" for n in (6, 7, 11))}


def test_d27_the_burrow_does_not_count_for_dominance():
    me = duchy(dominance="dominance_fox", warriors={6: 1, 8: 1}, burrow=5)
    assert birdsong(me, marquise(), eyrie()).state.outcome is None


def test_d28_royal_claim_counts_the_burrow_even_when_it_is_empty():
    me = duchy(warriors={3: 19, 7: 1}, crafted=["royal_claim"])
    play = birdsong(me, idle_cats())("use royal_claim")
    assert (play.duchy.burrow, play.duchy.score) == (0, 3)


def test_sd8_tax_collector_takes_no_warrior_from_the_burrow():
    me = duchy(burrow=3, warriors={7: 1}, crafted=["tax_collector"])
    assert daylight(me, marquise()).legal("tax") == {"tax 7"}


# Parliament


def test_d12_each_minister_acts_once_in_any_order():
    play = parliament("marshal", "earl", "baron", citadel=7, market=8, warriors={7: 2})
    assert play.legal() == {"minister marshal", "minister earl", "minister baron", "done"}
    play("minister earl", "minister marshal", "move 1 7 3")
    assert play.legal() == {"minister baron", "done"}
    assert "has acted" in play.refusal("minister earl")
    assert "not swayed" in play.refusal("minister mayor")
    assert "minister NAME" in play.refusal("move 1 7 3")


def test_d4_d4a_the_foremole_builds_with_a_card_of_any_suit():
    play = parliament("foremole", warriors={7: 1}, hand=[FOX, RABBIT])("minister foremole")
    me = play(f"build citadel 7 {FOX}").duchy
    assert me.sites["citadel"] == (7,)
    assert told(play, "Duchy revealed Foxfolk Steel") == 1


def test_d4b_the_captain_battles_once():
    rival, table = marquise(warriors={7: 4}), {"next_dice": [(1, 0)]}
    play = parliament("captain", warriors={7: 1}, rival=rival, table=table)("minister captain")
    assert (warriors(play.marquise), play.to_act) == ({7: 3}, "marquise")


def test_d4c_the_marshal_moves_once():
    play = parliament("marshal", burrow=2, tunnel=3)("minister marshal", "move 1 burrow 3")
    assert (warriors(play.duchy), play.to_act) == ({3: 1}, "marquise")


def test_d4d_d32_the_brigadier_moves_twice_with_nothing_between():
    keys = {"warriors": {3: 2}, "crafted": ["tax_collector"]}
    play = parliament("brigadier", rival=marquise(warriors={7: 1}), **keys)
    play("minister brigadier", "move 2 3 7")
    assert {it.split()[0] for it in play.legal()} == {"move", "done"}
    assert "never one of each" in play.refusal("battle 7 marquise")
    assert warriors(play("move 2 7 8").duchy) == {8: 2}
    assert not play.legal("move")


def test_d4d_d32_the_brigadiers_second_battle_is_chosen_after_the_first():
    rival, table = marquise(warriors={3: 1, 7: 3}), {"next_dice": [(1, 0), (1, 0)]}
    play = parliament("brigadier", warriors={3: 1, 7: 1}, rival=rival, table=table)
    play("minister brigadier", "battle 3 marquise")
    assert play.legal() == {"battle 7 marquise", "done"}
    assert warriors(play("battle 7 marquise").marquise) == {7: 2}


def test_d4e_d31_the_banker_spends_cards_of_one_suit_and_birds_for_a_point_each():
    play = parliament("banker", hand=[FOX, FOX2, BIRD, MOUSE])("minister banker")
    assert "at least one" in play.refusal("done")
    assert len(play(f"bank {BIRD}").legal("bank")) == 3
    assert "began with fox" in play(f"bank {FOX}").refusal(f"bank {MOUSE}")
    play(f"bank {FOX2}", "done")
    assert (play.duchy.score, play.state.discards) == (3, (BIRD, FOX, FOX2))


def test_d4f_d20_the_mayor_copies_a_squire_or_noble_before_or_after_and_never_a_lord():
    ministers = ("marshal", "brigadier", "mayor", "earl")
    play = parliament(*ministers, citadel=7, warriors={7: 3})
    play("minister marshal", "move 1 7 3", "minister mayor")
    assert play.legal() == {"minister marshal", "minister brigadier"}
    assert "never a lord" in play.refusal("minister earl")
    play("minister brigadier", "move 1 7 8", "done")
    assert play.legal("minister") == {"minister brigadier", "minister earl"}


@pytest.mark.parametrize(
    ("lord", "pieces", "points"),
    [
        ("duchess", {"tunnel": [2, 3, 4]}, 2),
        ("baron", {"market": [7, 8], "citadel": 9}, 2),
        ("earl", {"citadel": [7, 8, 9], "market": 7}, 3),
    ],
)
def test_d4g_d4h_d4i_a_lord_scores(lord, pieces, points):
    assert parliament(lord, **pieces)(f"minister {lord}").duchy.score == points


def test_d4g_the_duchess_needs_every_tunnel():
    play = parliament("duchess", "baron", tunnel=[2, 3], market=7)
    assert "all three tunnels" in play.refusal("minister duchess")


def test_a_lord_is_obvious_once_the_foremole_can_add_no_building():
    play = parliament("foremole", "earl", citadel=7, hand=[FOX])
    assert ROOT.obvious(play.state) is None
    assert "lords can still score 1" in play.table.view("duchy").warning(ROOT.parse("done"))
    play("minister foremole", f"build citadel 7 {FOX}")
    assert ROOT.spell(ROOT.obvious(play.state)) == "minister earl"


# Sway


@pytest.mark.parametrize(
    ("minister", "cards", "points"), [("captain", 2, 1), ("mayor", 3, 2), ("earl", 4, 3)]
)
def test_d3_d13_d31_swaying_reveals_just_so_many_cards_and_scores_by_rank(minister, cards, points):
    play = sway(swaying(), minister, *FOUR_CARDS)
    assert told(play, "Duchy revealed") == cards
    assert (play.duchy.ministers, play.duchy.score) == ((minister,), points)
    assert play.duchy.crowns(MINISTERS[minister]) == 2
    assert set(FOUR_CARDS) <= set(play.duchy.hand)


def test_d13_only_one_minister_is_swayed_in_a_turn():
    play = sway(swaying(crafted=["tax_collector"]), "captain", FOX, FOX2)
    assert "only one minister" in play.refusal("sway marshal")


def test_d13_each_card_needs_a_clearing_of_its_own():
    play = swaying(warriors={2: 5, 6: 5, 9: 1}, hand=[FOX, FOX2, FOX3, MOUSE])
    assert play.legal("sway") == {"sway foremole", "sway captain", "sway marshal"}
    assert "You can match 2" in play.refusal("sway mayor")
    assert play("sway captain", f"reveal {FOX}").legal() == {f"reveal {MOUSE}"}
    assert "No fox clearing" in play.refusal(f"reveal {FOX2}")


def test_d13_the_rules_pages_example_reaches_a_noble_and_no_lord():
    play = swaying(warriors={6: 1, 2: 1, 7: 1}, hand=[FOX, FOX2, MOUSE, BIRD])
    assert "You can match 3" in play.refusal("sway earl")
    assert sway(play, "mayor", FOX, MOUSE, BIRD).duchy.ministers == ("mayor",)


def test_d18_any_piece_will_do_but_not_the_burrow_and_a_bird_needs_a_clearing_too():
    play = swaying(warriors={}, tunnel=3, market=8, burrow=5, hand=[RABBIT, BIRD, BIRD2])
    assert "sway captain" in play.legal()
    assert "You can match 2" in play.refusal("sway mayor")


def test_d18_mercenaries_do_not_help_to_sway():
    me = duchy(warriors={3: 1}, hand=[RABBIT, FOX])
    play = birdsong(me, riverfolk(warriors={8: 2}))("mercenaries")
    while not prompt(play).startswith("Assembly"):
        play("done")
    assert play.state.rulers[8] == "duchy"
    assert play("done").to_act == "riverfolk"


def test_d13_cards_are_paired_as_a_search_of_every_pairing_would_pair_them():
    for held in ([6], [6, 8], [2, 6, 8], [2, 3, 6], [2, 3, 7, 9]):
        state = daylight(duchy(warriors=dict.fromkeys(held, 1)), marquise()).state
        for cards in combinations([FOX, FOX2, FOX3, MOUSE, MOUSE2, RABBIT, BIRD, BIRD2], 4):
            most = max(
                sum(
                    card in MATCHING[state.suits[it]] for card, it in zip(order, held, strict=False)
                )
                for order in permutations(cards)
            )
            assert paired(state, state.players["duchy"], cards) == most


def test_only_a_card_that_the_sway_cannot_do_without_is_obvious():
    play = swaying(warriors={2: 1, 6: 1}, hand=[FOX, FOX2, MOUSE])("sway captain")
    assert ROOT.spell(ROOT.obvious(play.state)) == f"reveal {MOUSE}"
    assert ROOT.obvious(play(f"reveal {MOUSE}").state) is None


def test_d17_a_revealed_card_cannot_be_used_again_that_daylight():
    me = duchy(warriors=SPREAD, hand=[FOX, MOUSE], burrow=1, ministers=["banker"])
    play = daylight(me, idle_cats())(f"build market 8 {FOX}")
    assert "revealed already" in play.refusal(f"dig 6 {FOX}")
    assert play("done", "minister banker").legal() == {f"bank {MOUSE}"}


def test_d19_a_new_minister_first_acts_next_turn():
    play = sway(swaying(citadel=2), "earl", *FOUR_CARDS)("done")
    assert play.duchy.score == 3
    assert play("done", "done", "minister earl").duchy.score == 4


def test_d19_d17_a_minister_lost_in_their_own_daylight_cannot_act_and_revealed_cards_are_safe():
    me = duchy(warriors={7: 3, 8: 1}, citadel=[7, 8], ministers=["marshal", "earl"], hand=[MOUSE])
    play = daylight(me, marquise(warriors={8: 3}), next_dice=[(3, 3)])
    play(f"build market 7 {MOUSE}", "battle 8 marquise")
    assert play.legal("minister") == {"minister marshal"}
    assert play.duchy.revealed == (MOUSE,)


def test_d21_a_lost_minister_can_be_swayed_again_while_its_rank_has_a_crown():
    play = swaying(crowns={"squire": 1, "noble": 0})
    assert "crowns for a noble are used" in play.refusal("sway mayor")
    me = sway(play, "captain", FOX, MOUSE).duchy
    assert (me.score, me.crowns(RANKS[0])) == (1, 0)


# The Price of Failure


def test_d7_a_lost_building_costs_a_minister_of_the_highest_rank_its_crown_and_a_card():
    play = raid(market=7, ministers=["captain", "banker", "mayor"], hand=[FOX, MOUSE])
    assert (play.to_act, play.legal()) == ("duchy", {"dismiss banker", "dismiss mayor"})
    assert "highest rank" in play.refusal("dismiss captain")
    me = play("dismiss mayor").duchy
    assert (me.ministers, me.crowns(RANKS[1])) == (("captain", "banker"), 1)
    assert sorted(me.hand + play.state.discards) == sorted([FOX, MOUSE])
    assert len(me.hand) == 1


def test_d22_two_buildings_in_one_battle_are_one_failure():
    me = raid(market=7, citadel=7, ministers=["captain", "earl"], hand=[FOX, MOUSE]).duchy
    assert (me.holdings, me.ministers, len(me.hand)) == (0, ("captain",), 1)


def test_d22_the_card_is_lost_even_with_no_minister_and_a_tunnel_costs_nothing():
    assert raid(market=7, hand=[FOX]).duchy.hand == ()
    me = raid(tunnel=7, ministers=["captain"], hand=[FOX]).duchy
    assert (me.holdings, me.ministers, me.hand) == (0, ("captain",), (FOX,))


def test_d22_d27_a_favor_is_one_failure_across_clearings_and_spares_the_burrow():
    me = duchy(market=[6, 8], tunnel=8, burrow=3, ministers=["captain", "earl"])
    play = daylight(marquise(workshop=[1, 8, 12], hand=["favor_of_the_foxes"]), me)
    me = play("craft favor_of_the_foxes").duchy
    assert (me.holdings, me.ministers, me.burrow) == (0, ("captain",), 3)


def test_d22_l26_sanctify_brings_the_price_of_failure_and_the_card_is_a_lost_soul():
    cult = lizards(acolytes=3, outcast="fox", hand=[RABBIT2])
    play = birdsong(cult, duchy(market=8, ministers=["earl"], hand=[MOUSE]))("sanctify 8 market")
    assert (play.duchy.ministers, play.lizards.lost_souls) == ((), (MOUSE,))


def test_d22_a_revolt_and_a_strike_bring_it_too():
    me = duchy(market=8, ministers=["earl"])
    rebels = alliance(sympathy=8, supporters=[FOX, FOX2])
    assert birdsong(rebels, me)("revolt 8").duchy.ministers == ()
    archer = vagabond(character="ranger", place=8)
    assert daylight(archer, me)("strike duchy").duchy.ministers == ()


# What is seen and said


def test_d33_only_the_hand_is_secret():
    me = duchy(warriors={7: 1}, burrow=2, ministers=["earl"], hand=[MOUSE, FOX])
    play = daylight(me, marquise())(f"build market 7 {MOUSE}")
    view = play.table.view("marquise")
    assert view.known.players["duchy"].hand == (HIDDEN,)
    seen = as_json(view)["factions"]["duchy"]
    assert (seen["hand"], seen["revealed"], seen["burrow"]) == (None, (MOUSE,), 2)
    assert seen["ministers"] == ("earl",)
    assert seen["crowns"] == {"squire": 3, "noble": 3, "lord": 2}
    assert told(raid(market=7, hand=[FOX]), "lost Foxfolk Steel", "eyrie") == 1


def test_d33_being_asked_tells_nothing_about_the_hand():
    for hand in ([FOX, FOX2], [MOUSE, MOUSE2]):
        assert prompt(swaying(warriors={6: 1, 8: 1}, hand=hand)) == "Sway a minister?"
    for hand in ([FOX, FOX2], [FOX, MOUSE]):
        play = parliament("banker", hand=hand)("minister banker", f"bank {FOX}")
        assert prompt(play) == "Banker: 1 card spent. Spend another fox or bird?"


def test_each_action_is_a_line_of_news():
    me = duchy(burrow=1, tunnel=3, warriors={2: 1}, ministers=["marshal"], hand=[FOX, FOX2, MOUSE])
    play = birdsong(me, idle_cats())(f"dig 8 {FOX}", "move 2 burrow 8", "move 1 8 burrow")
    sway(play("minister marshal", "move 1 burrow 3"), "captain", FOX2, MOUSE)
    assert lines(play)[2:7] == [
        "Duchy: 1 warrior in the Burrow",
        "Duchy: tunnel in 8, moved 2 from the Burrow to 8",
        "Duchy: moved 1 from 8 to the Burrow",
        "Duchy: Marshal, moved 1 from the Burrow to 3",
        "Duchy: swayed the Captain, +1",
    ]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"burrow": 15, "warriors": {3: 6}}, "burrow: With the rest"),
        ({"tunnel": [3, 3]}, "tunnel: Clearing 3 can hold only one"),
        ({"ministers": ["earl", "Earl of Stone"]}, "only one Earl of Stone"),
        ({"ministers": ["king"]}, "ministers: 'king' is not a minister"),
        ({"ministers": ["earl"], "crowns": {"lord": 3}}, "At most 2 lord crowns"),
        ({"crowns": {"duke": 1}}, "crowns: 'duke' is not a rank"),
        ({"revealed": [FOX]}, "revealed: It takes the Duchy's own turn"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        birdsong(duchy(**keys), marquise())


# Whole games

TABLES = Chance(0).stream("duchy").shuffled([t for t in invariants.TABLES if "duchy" in t.factions])


def check(state):
    me = state.players["duchy"]
    assert len(me.sites["tunnel"]) == len(clearings(me.tunnels)), "two tunnels share a clearing"
    assert len(set(me.ministers)) == len(me.ministers)
    for rank in RANKS:
        swayed = sum(MINISTERS[it] == rank for it in me.ministers)
        assert 0 <= me.crowns(rank) <= 3 - swayed, "a minister has no crown"
    assert state.current == "duchy" or not (me.revealed or me.acted or me.actions_left)


@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_the_tunnels_and_crowns_in_order(seed):
    assert invariants.play(TABLES[seed], seed, invariants.Coverage(), check)[0].outcome


def test_the_bot_builds_sways_and_finishes_beside_the_other_bots():
    seats = ("marquise", "eyrie", "alliance", "duchy")
    table = Table(Setup(ROOT, Options(seats), dict.fromkeys(seats, "normal"), 1))
    table.advance()
    assert table.outcome
    assert len(table.history.state.players["duchy"].crowns_used) >= 2
