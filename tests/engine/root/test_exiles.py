"""The Exiles and Partisans deck. Autumn's rivers run 4-7-11-10-5."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.game import Refusal
from engine.root.decks.exiles import EXILES
from engine.root.decks.standard import STANDARD
from engine.root.factions.eyrie.forecast import Verdict, outlook
from engine.root.game import Options
from engine.root.model.actions import Craft, Drawn
from engine.root.model.cards import CARDS, PRINTINGS, SUIT, card_title
from engine.root.public import as_json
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
from tests.engine.root.invariants import MIXES, Coverage, check, play
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    alliance,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)
from tests.sampling import sampled

PERSISTENT = {
    "saboteurs": ("bird", 3, "any"),
    "soup_kitchens": ("bird", 1, "fox rabbit mouse"),
    "boat_builders": ("bird", 1, "any any"),
    "corvid_planners": ("bird", 1, "any any"),
    EMIGRE: ("bird", 1, "fox fox"),
    "fox_partisans": ("fox", 1, "fox"),
    "rabbit_partisans": ("rabbit", 1, "rabbit"),
    "mouse_partisans": ("mouse", 1, "mouse"),
    BUREAU: ("fox", 1, "any any any"),
    "false_orders": ("fox", 2, "fox"),
    "informants": ("fox", 2, "fox fox"),
    "tunnels": ("rabbit", 2, "rabbit"),
    "charm_offensive": ("rabbit", 1, "rabbit"),
    "swap_meet": ("rabbit", 2, "rabbit"),
    COFFINS: ("rabbit", 1, "rabbit rabbit"),
    LEAGUE: ("mouse", 2, "mouse"),
    "murine_broker": ("mouse", 1, "mouse mouse"),
    "master_engravers": ("mouse", 1, "mouse mouse"),
}


def warning(play, text):
    return play.table.view(play.to_act).warning(ROOT.parse(text, play.state.options))


def cats(**keys):
    """A Marquise whose hand keeps her Daylight open."""
    return marquise(**{"hand": [MOUSE], **keys})


# The deck


def test_ep1_the_deck_has_its_own_54_cards():
    suits = Counter(SUIT[card] for card in EXILES.cards(4))
    assert suits == {"bird": 14, "fox": 14, "rabbit": 13, "mouse": 13}
    assert len(EXILES.cards(2)) == 50


def test_ep2_only_items_ambushes_and_dominance_are_shared():
    shared = Counter(EXILES.cards(4)) & Counter(STANDARD.cards(4))
    kinds = Counter(CARDS[card].kind for card in shared.elements())
    assert kinds == {"item": 20, "ambush": 5, "dominance": 4}
    own = Counter(EXILES.cards(4)) - shared
    assert {it: (SUIT[it], n, " ".join(CARDS[it].cost)) for it, n in own.items()} == PERSISTENT


def test_ep3_a_card_scores_nothing_works_at_once_and_is_held_only_once():
    hand = ["tunnels", "tunnels", "fox_partisans"]
    me = marquise(hand=hand, crafted=["mouse_partisans"], workshop=[3, 5, 8], warriors={3: 1})
    play = daylight(me, eyrie())("craft tunnels", "craft fox_partisans")
    assert (play.marquise.score, len(play.marquise.crafted)) == (0, 3)
    assert "C49" in play.refusal("craft tunnels")
    assert {5, 8} <= targets(play("march"), "move")


@pytest.mark.parametrize("card", sorted({it.id for deck in PRINTINGS.values() for it in deck}))
def test_every_card_of_any_deck_is_still_named_by_its_id_or_title(card):
    assert ROOT.parse(f"craft {card.replace('_', ' ').upper()}") == Craft(card)
    deck = next(name for name, deck in PRINTINGS.items() if CARDS[card] in deck)
    play = daylight(marquise(hand=[card_title(card)]), eyrie(), alliance(), cards=deck)
    assert play.marquise.hand == (card,)


def test_an_accent_may_be_typed_or_left_out():
    assert ROOT.parse("craft Eyrie Émigré") == ROOT.parse("craft eyrie emigre") == Craft(EMIGRE)


def test_a_rescued_header_learns_its_deck_from_the_cards_drawn():
    assert ROOT.options_shown_by(Options(), Drawn("anvil")) == Options()
    assert ROOT.options_shown_by(Options(), Drawn("tunnels")).deck == "exiles"


# Saboteurs


def test_ep4_saboteurs_and_an_enemys_card_are_both_discarded():
    play = birdsong(cats(crafted=["saboteurs", "tunnels"]), eyrie(crafted=["swap_meet"]))
    assert play.legal() == {"sabotage eyrie swap_meet", "skip"}
    assert "only an enemy" in play.refusal("sabotage marquise tunnels")
    assert "not among the Eyrie's" in play.refusal("sabotage eyrie tunnels")
    play("sabotage eyrie swap_meet")
    assert (play.marquise.crafted, play.eyrie.crafted) == (("tunnels",), ())
    assert play.state.discards == ("saboteurs", "swap_meet")


def test_ep4_declined_it_stays_and_is_not_offered_again_that_turn():
    play = birdsong(cats(crafted=["saboteurs"]), eyrie(crafted=["swap_meet"]))("skip")
    assert (play.marquise.crafted, play.state.phase) == (("saboteurs",), "daylight")


def test_ep20_items_and_dominance_are_no_targets():
    rival = eyrie(items=["boot"], dominance="dominance_fox")
    assert birdsong(cats(crafted=["saboteurs"]), rival, alliance()).state.phase == "daylight"


def test_ep20_dominance_is_checked_again_after_a_sabotage():
    me = cats(crafted=["saboteurs"], dominance="dominance_fox", warriors={1: 1, 6: 1, 8: 1})
    play = birdsong(me, eyrie(), alliance(crafted=["soup_kitchens"], sympathy=[8]))
    assert play("sabotage alliance soup_kitchens").state.outcome.winners == ("marquise",)


def test_ep20_the_coffins_are_emptied_unasked_in_time_to_pay_for_a_service():
    me = cats(crafted=[COFFINS], coffin=5, warriors={1: 20})
    play = birdsong(me, riverfolk(coffin=15))
    assert (play.marquise.score, play.marquise.supply) == (4, 5)
    assert "riverboats" in play.legal()


@pytest.mark.parametrize(("first", "payments"), [("vagabond", 2), ("riverfolk", 0)])
def test_ep20_a_vagabond_orders_them_while_the_sellers_supply_is_short(first, payments):
    play = birdsong(vagabond(crafted=[COFFINS]), riverfolk(coffin=15))
    assert play.legal() == {"first vagabond", "first riverfolk"}
    play(f"first {first}", "riverboats", "exhaust boot", "exhaust torch")
    assert (len(play.riverfolk.payments), play.vagabond.score) == (payments, 3)


def test_ep20_he_is_not_asked_while_they_have_warriors_enough():
    assert "riverboats" in birdsong(vagabond(crafted=[COFFINS]), riverfolk(coffin=5)).legal()


# Rule and paths


def test_ep5_ep21_each_token_counts_two_and_can_rule_alone():
    rebels = alliance(crafted=["soup_kitchens"], sympathy=[5, 9, 10])
    rulers = daylight(cats(warriors={5: 1, 9: 2, 10: 3}), rebels).state.rulers
    assert [rulers[it] for it in (5, 9, 10)] == ["alliance", None, "marquise"]


def test_ep5_rule_follows_the_card_into_play_and_the_wood_as_it_is_spent():
    me = cats(hand=["soup_kitchens", MOUSE], workshop=[8, 5, 2], wood=[9], sawmill=[1])
    play = daylight(me, eyrie(warriors={9: 1}))
    assert play.state.rulers[9] == "eyrie"
    assert play("craft soup_kitchens").state.rulers[9] == "marquise"
    assert play("build sawmill 9").state.rulers[9] == "eyrie"


def test_ep21_tokens_lose_to_a_garden_and_do_not_defend():
    rebels = alliance(crafted=["soup_kitchens"], sympathy=[5, 9])
    play = daylight(cats(warriors={9: 1}), rebels, lizards(rabbit_garden=[5]), next_dice=[(3, 0)])
    assert play.state.rulers[5] == "lizards"
    play("battle 9 alliance")
    assert (play.alliance.sites["sympathy"], warriors(play.marquise)) == ((5,), {9: 1})


def test_ep21_o49_mercenaries_lend_their_warriors_but_not_their_posts():
    company = riverfolk(crafted=["soup_kitchens"], warriors={5: 1}, rabbit_post=[5])
    play = birdsong(cats(), company)("mercenaries")
    assert (play.state.phase, play.state.rulers[5]) == ("daylight", "riverfolk")


def test_ep6_ep22_rivers_are_paths_for_the_owner_and_still_need_rule():
    me = cats(crafted=["boat_builders"], warriors={4: 2, 10: 1})
    play = daylight(me, eyrie(warriors={10: 2}))("march")
    assert "move 1 4 7" in play.legal()
    assert "C26" in play.refusal("move 1 10 5")
    rival = daylight(cats(warriors={4: 2}), eyrie(crafted=["boat_builders"]))("march")
    assert 7 not in targets(rival, "move")


def test_ep6_a_vagabond_walks_the_river():
    assert 7 in targets(daylight(vagabond(crafted=["boat_builders"], place=4), cats()), "walk")


def test_ep7_moves_need_no_rule():
    me, rival = cats(crafted=["corvid_planners"], warriors={8: 1}), eyrie(warriors={8: 3})
    assert targets(daylight(me, rival)("march"), "move") == {4, 7}


def test_ep13_clearings_with_crafting_pieces_are_all_neighbours():
    me = cats(crafted=["tunnels"], workshop=[1, 3, 8], sawmill=[2], warriors={1: 1})
    assert targets(daylight(me, eyrie())("march"), "move") == {3, 8, 5, 9, 10}


def test_ep22_wood_and_sympathy_follow_the_new_paths():
    me = cats(crafted=["tunnels"], workshop=[1, 8], wood=[1], sawmill=[2])
    assert "build sawmill 8" in daylight(me, eyrie()).legal()
    rebels = alliance(crafted=["boat_builders"], sympathy=[4], supporters=["sword"])
    assert targets(birdsong(rebels, cats()), "spread") == {7, 9}


def test_ep22_no_card_changes_which_forests_are_adjacent():
    slips = [
        {it for it in birdsong(vagabond(crafted=cards, place=4), cats()).legal() if "_" in it}
        for cards in ([], ["boat_builders", "tunnels"])
    ]
    assert slips[0] == slips[1] != set()


def test_ep23_tunnels_does_nothing_for_the_riverfolk_or_a_vagabond():
    company = riverfolk(crafted=["tunnels"], fox_post=[1, 8])
    state = daylight(cats(), company, vagabond(crafted=["tunnels"], place=3)).state
    assert state.paths_for(state.players["vagabond"]) == state.paths
    assert not state.paths_for(state.players["riverfolk"])[1] >> 8 & 1


def test_ep24_every_garden_counts_whatever_the_outcast():
    cult = lizards(
        crafted=["tunnels"], fox_garden=[1], mouse_garden=[7], acolytes=2, warriors={1: 1}
    )
    assert 7 in targets(birdsong(cult, cats()), "move")


# Eyrie Émigré


def emigre(**rival):
    me = cats(crafted=[EMIGRE], warriors={1: 3, 9: 1})
    return birdsong(me, eyrie(warriors={5: 1, 9: 1}, **rival), next_dice=[(1, 0)])


def test_ep8_a_move_and_a_battle_at_its_end_keep_the_card():
    play = emigre()("move 2 1 5")
    assert play.legal() == {"battle 5 eyrie", "skip"}
    assert "where you moved" in play.refusal("battle 9 eyrie")
    play("battle 5 eyrie")
    assert (play.marquise.crafted, warriors(play.eyrie)) == ((EMIGRE,), {9: 1})
    assert (play.state.phase, play.marquise.actions_left) == ("daylight", 3)


@pytest.mark.parametrize("moves", [["skip"], ["move 2 1 10"], ["move 2 1 5", "skip"]])
def test_ep8_ep26_anything_less_loses_it_after_a_warning(moves):
    play = emigre()(*moves[:-1])
    assert "lose Eyrie Émigré" in warning(play, moves[-1])
    assert (play(moves[-1]).marquise.crafted, play.state.discards) == ((), (EMIGRE,))


def test_ep8_it_comes_after_the_rest_of_birdsong_and_only_the_owners():
    play = birdsong(cats(crafted=[EMIGRE], sawmill=[1], warriors={1: 1}), eyrie())
    assert (play.marquise.sites["wood"], play.state.phase) == ((1,), "birdsong")
    assert birdsong(cats(warriors={1: 1}), eyrie(crafted=[EMIGRE])).eyrie.crafted == (EMIGRE,)


def test_ep25_the_emigre_does_not_fulfil_the_decree():
    me = eyrie(crafted=[EMIGRE], leader="commander", roost=[3], warriors={3: 4}, hand=[RABBIT])
    play = birdsong(me, marquise(warriors={7: 3}), next_dice=[(0, 0)])
    play("decree move bake_sale", "move 2 3 7", "battle 7 marquise")
    assert (play.eyrie.column, sorted(play.eyrie.unresolved)) == ("move", ["bird", "rabbit"])


def test_ep25_a_vagabond_pays_only_the_boot_for_hostile_warriors():
    me = vagabond(crafted=[EMIGRE], place=1, relationships={"marquise": "hostile"})
    play = birdsong(me, marquise(warriors={5: 2}), next_dice=[(0, 0)])
    play("done", "walk 5", "battle 5 marquise")
    assert play.vagabond.pack == ("boot-exhausted", "sword", "tea", "torch")
    assert play.vagabond.crafted == (EMIGRE,)


def test_ep8_o35_mercenaries_do_not_fight_for_the_emigre():
    me, company = cats(crafted=[EMIGRE], warriors={1: 1}), riverfolk(warriors={5: 3})
    play = birdsong(me, eyrie(warriors={5: 3}), company, next_dice=[(3, 0)])
    assert warriors(play("mercenaries", "move 1 1 5", "battle 5 eyrie").eyrie) == {5: 2}


# Partisans


def skirmish(clearing, me, rival):
    sides = marquise(warriors={clearing: 3}, **me), eyrie(warriors={clearing: 3}, **rival)
    return daylight(*sides, next_dice=[(1, 1)])(f"battle {clearing} eyrie")


def test_ep9_ep27_ep44_one_more_hit_for_every_card_of_another_suit():
    play = skirmish(1, {"crafted": ["fox_partisans"], "hand": [FOX, MOUSE, BIRD]}, {})
    play("use fox_partisans")
    assert (warriors(play.eyrie), play.marquise.hand) == ({1: 1}, (FOX,))
    assert (play.marquise.crafted, play.state.battle) == (("fox_partisans",), None)
    assert told(play, "discarded Arms Trader (bird) and Investments (mouse)", "eyrie") == 1


def test_ep9_ep27_a_defender_may_use_it_once_with_nothing_to_discard():
    play = skirmish(5, {}, {"crafted": ["rabbit_partisans", "fox_partisans"]})
    assert play.legal() == {"use rabbit_partisans", "done"}
    assert warriors(play("use rabbit_partisans").marquise) == {5: 1}


# Propaganda Bureau


def test_ep10_a_matching_card_swaps_one_warrior_once_a_turn():
    me = marquise(crafted=[BUREAU], hand=[FOX, "anvil"], warriors={8: 1})
    play = daylight(me, eyrie(warriors={8: 2, 5: 1}))
    assert play.legal("propaganda") == {"propaganda 8 eyrie"}
    play("propaganda 8 eyrie", f"spend {FOX}")
    assert (warriors(play.marquise), warriors(play.eyrie)) == ({8: 2}, {5: 1, 8: 1})
    assert (play.marquise.hand, play.marquise.actions_left) == (("anvil",), 3)
    assert "EP10" in play.refusal("propaganda 8 eyrie")


def test_ep28_it_removes_at_the_keep_and_allows_field_hospitals():
    me = eyrie(crafted=[BUREAU], hand=[FOX], roost=[3], warriors={3: 1})
    play = daylight(me, marquise(keep=1, warriors={1: 2}, hand=["anvil"]))("propaganda 1 marquise")
    assert "Field Hospitals" in prompt(play)
    assert (warriors(play("skip").marquise), warriors(play.eyrie)) == ({1: 1}, {3: 1})


def test_ep28_a_vagabond_places_nothing_and_turns_hostile():
    play = daylight(vagabond(crafted=[BUREAU], hand=[FOX], place=3), marquise(warriors={8: 1}))
    play("propaganda 8 marquise")
    assert (warriors(play.marquise), play.vagabond.score) == ({}, 0)
    assert told(play, "is now hostile with the Marquise") == 1


def test_ep10_o17_hired_warriors_are_no_target():
    play = birdsong(marquise(crafted=[BUREAU], hand=[BIRD]), riverfolk(warriors={5: 1}))
    assert play("mercenaries").legal("propaganda") == set()


@pytest.mark.parametrize("card", [FOX, MOUSE])
def test_ep10_being_asked_does_not_show_whether_a_card_matches(card):
    me = eyrie(crafted=[BUREAU], hand=[card], roost=[3], warriors={3: 1}, leader="builder")
    play = daylight(me, marquise(warriors={8: 1}))("recruit 3", "move 1 3 6")
    assert (play.to_act, play.state.phase) == ("eyrie", "daylight")


# False Orders


@pytest.mark.parametrize(("there", "go"), [(1, 1), (4, 2), (5, 3)])
def test_ep11_half_go_rounded_up_with_no_rule(there, go):
    me = cats(crafted=["false_orders"], warriors={8: 6, 7: 6})
    play = birdsong(me, eyrie(warriors={8: there}))("mislead eyrie")
    assert (play.to_act, play.legal()) == ("marquise", {f"move {go} 8 4", f"move {go} 8 7"})
    assert "rounded up" in play.refusal("move 9 8 7")
    assert "No warrior of the Eyrie" in play.refusal("move 1 7 8")
    assert play(f"move {go} 8 7").eyrie.warriors[7] == go
    assert (play.marquise.crafted, play.state.discards) == ((), ("false_orders",))


def test_ep29_the_enemys_paths_apply_and_the_enemy_pays_for_outrage():
    me = cats(crafted=["false_orders", "tunnels"], workshop=[1, 4])
    others = riverfolk(warriors={4: 2}, hand=["sword"]), alliance(sympathy=[7]), vagabond(place=4)
    play = birdsong(me, *others)("done")
    assert play.legal("mislead") == {"mislead riverfolk"}
    assert targets(play("mislead riverfolk"), "move") == {7, 8, 9, 12}
    play("move 1 4 7")
    assert (play.alliance.supporters, play.marquise.hand) == (("sword",), (MOUSE,))


# Swap Meet


def test_ep15_ep44_a_blind_card_for_a_chosen_one_seen_by_those_two_alone():
    me = marquise(crafted=["swap_meet"], hand=[FOX])
    play = birdsong(me, eyrie(hand=[RABBIT]), alliance())
    assert play.legal("barter") == {"barter eyrie"}
    assert play("barter eyrie").legal() == {f"give {FOX}", f"give {RABBIT}"}
    play(f"give {FOX}")
    assert (play.marquise.hand, play.eyrie.hand) == ((RABBIT,), (FOX,))
    assert play.state.phase == "daylight"
    seen = [told(play, "Bake Sale", it) + told(play, "Foxfolk", it) for it in play.state.order]
    assert seen == [2, 2, 0]


# Evening


def test_ep12_ep44_one_discarded_ambush_replaces_the_whole_draw():
    me = marquise(crafted=["informants"], recruiter=[2, 2, 5])
    play = evening(me, eyrie(), discard=["ambush_fox", "ambush_bird", "anvil"])
    assert play.legal() == {"inform ambush_bird", "inform ambush_fox", "skip"}
    assert "EP12" in play.refusal("inform anvil")
    assert play("inform ambush_fox").marquise.hand == ("ambush_fox",)
    assert told(play, "took Ambush! (fox)", "eyrie") == 1


def test_ep12_declined_the_draw_is_whole():
    me = marquise(crafted=["informants"], recruiter=[2, 2, 5])
    assert len(evening(me, eyrie(), discard=["ambush_fox"])("skip").marquise.hand) == 2


def test_ep31_lost_souls_are_out_of_reach_and_the_riverfolk_have_no_draw():
    cult = lizards(lost_souls=["ambush_fox"], acolytes=3, warriors={1: 1})
    play = evening(marquise(crafted=["informants"]), cult)
    assert (play.state.current, len(play.marquise.hand)) == ("lizards", 1)
    play = evening(riverfolk(crafted=["informants"]), cats(), discard=["ambush_fox"])
    assert (play.legal("inform"), play.riverfolk.hand) == (set(), ())


def test_ep32_it_may_replace_the_draw_of_charm_offensive_and_then_the_usual_one():
    me = marquise(crafted=["informants", "charm_offensive"])
    play = evening(me, eyrie(), discard=["ambush_fox", "ambush_bird"])("use charm_offensive")
    play("inform ambush_fox", "inform ambush_bird")
    assert (play.marquise.hand, play.eyrie.score) == (("ambush_bird", "ambush_fox"), 1)


def test_ep14_ep34_a_card_for_a_point_to_any_other_player():
    others = eyrie(), alliance(dominance="dominance_fox")
    play = evening(marquise(crafted=["charm_offensive"]), *others)("use charm_offensive")
    assert (len(play.marquise.hand), play.legal()) == (1, {"charm eyrie", "charm alliance"})
    play("charm alliance")
    assert (len(play.marquise.hand), play.alliance.score, play.eyrie.score) == (2, 0, 0)


def test_ep14_it_is_offered_once_after_turmoil_and_before_the_roosts_score():
    me = eyrie(crafted=["charm_offensive"], roost=[3, 7], score=5)
    play = daylight(me, idle_cats())("leader builder")
    assert (play.legal(), play.eyrie.score) == ({"use charm_offensive", "skip"}, 3)
    assert (play("skip").eyrie.score, play.state.current) == (4, "marquise")


def test_ep33_its_point_can_win_another_player_the_game():
    play = evening(marquise(crafted=["charm_offensive"]), eyrie(score=29))
    assert "wins the game" in warning(play, "use charm_offensive")
    assert play("use charm_offensive").state.outcome.winners == ("eyrie",)


def test_ep33_crafted_in_evening_it_has_missed_its_moment():
    cult = lizards(hand=["charm_offensive"], outcast="rabbit", rabbit_garden=[3])
    play = evening(cult, idle_cats())("craft charm_offensive")
    assert (play.state.current, play.marquise.score) == ("marquise", 0)


# Coffin Makers


def test_ep16_the_fallen_of_every_faction_collect_on_the_card():
    sides = cats(warriors={1: 3}), eyrie(warriors={1: 3}), alliance(crafted=[COFFINS])
    play = daylight(*sides, next_dice=[(2, 1)])("battle 1 eyrie")
    assert play.state.coffin == ("eyrie", "eyrie", "marquise")
    assert (play.marquise.supply, play.eyrie.supply) == (22, 17)


@pytest.mark.parametrize(("fallen", "points"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_ep16_birdsong_scores_one_for_every_five_and_sends_all_home(fallen, points):
    play = birdsong(cats(crafted=[COFFINS], coffin=1), eyrie(coffin=fallen - 1))
    assert (play.marquise.score, play.state.coffin) == (points, ())
    assert (play.marquise.supply, play.eyrie.supply) == (25, 20)


@pytest.mark.parametrize(("answer", "held", "saved"), [(f"spend {RABBIT}", 1, 2), ("skip", 3, 0)])
def test_ep35_field_hospitals_keeps_warriors_off_it(answer, held, saved):
    victim = marquise(keep=1, warriors={3: 2, 2: 22}, coffin=1, hand=[RABBIT])
    me = eyrie(crafted=[COFFINS, LEAGUE], items=["boot"], warriors={3: 3})
    play = daylight(me, victim, next_dice=[(2, 0)])
    play("venture boot", "battle 3 marquise", "skip", answer)
    assert (play.state.coffin, play.marquise.warriors[1]) == (("marquise",) * held, saved)
    check(play.state)


def test_ep35_ep36_a_converted_warrior_is_missed_and_is_saved_from_the_supply():
    cult = lizards(crafted=[COFFINS], acolytes=2)
    play = birdsong(cult, marquise(keep=2, warriors={1: 1}, hand=[FOX]))
    play.state.coffin, play.marquise.supply = ("marquise",), play.marquise.supply - 1
    play("convert 1 marquise", f"spend {FOX}")
    assert (play.state.coffin, warriors(play.marquise)) == (("marquise",), {2: 1})


def test_ep36_it_catches_a_cost_and_its_warriors_cannot_be_recruited():
    rebels = alliance(base=[8], warriors={4: 1}, officers=2, coffin=7)
    play = evening(rebels, cats(crafted=[COFFINS]))("organize 4")
    assert told(play, "returned 8 warriors") == 1
    assert told(play, "Alliance placed 1 warrior") == 0


def test_ep36_it_misses_new_acolytes_and_spent_funds():
    me = cats(crafted=[COFFINS], warriors={1: 2})
    play = daylight(me, lizards(warriors={1: 2}), next_dice=[(2, 0)])("battle 1 lizards")
    assert (play.state.coffin, play.lizards.acolytes) == ((), 2)
    play = daylight(riverfolk(funds=["marquise"] * 2), me)("recruit 5")
    assert (play.state.coffin, play.marquise.supply) == ((), 22)


def test_ep37_discarded_it_sends_them_home_for_nothing():
    play = birdsong(cats(crafted=["saboteurs"], coffin=10), eyrie(crafted=[COFFINS]))
    play(f"sabotage eyrie {COFFINS}")
    assert (play.state.coffin, play.marquise.supply, play.eyrie.score) == ((), 25, 0)


def test_ep42_it_catches_the_bureaus_victim():
    play = daylight(marquise(crafted=[BUREAU, COFFINS], hand=[FOX]), eyrie(warriors={8: 1}))
    assert play("propaganda 8 eyrie").state.coffin == ("eyrie",)


# Items


def test_ep17_ep25_an_item_buys_one_move_or_battle_once_a_turn():
    me = cats(crafted=[LEAGUE], items=["boot", "tea"], warriors={8: 2})
    play = daylight(me, eyrie(warriors={8: 1}))("venture tea")
    assert {"move 2 8 4", "battle 8 eyrie"} <= play.legal()
    assert "C22" in play.refusal("move 1 8 1")
    play("move 2 8 4")
    assert (play.marquise.tired_items, play.marquise.actions_left) == (("tea",), 3)
    assert "EP17" in play.refusal("venture boot")


def test_ep38_an_exhausted_item_never_refreshes():
    me = cats(crafted=[LEAGUE], items=["boot", "tea"], exhausted_items=["tea"], warriors={8: 2})
    assert birdsong(me, eyrie()).legal("venture") == {"venture boot"}


def test_ep38_aid_takes_it_ready_and_a_vagabond_has_no_box():
    me = vagabond(crafted=[LEAGUE], place=8, hand=[FOX], items=["torch"])
    play = daylight(me, cats(items=["hammer"], exhausted_items=["hammer"], warriors={8: 1}))
    assert play.legal("venture") == set()
    play(f"aid marquise {FOX}", "take hammer")
    assert "hammer" in play.vagabond.pack
    assert (play.marquise.items, play.marquise.tired_items) == ((), ())


def test_ep18_ep40_the_broker_draws_for_anothers_item_even_past_five():
    hand = [FOX, RABBIT, BIRD, "sword", "ambush_fox"]
    me = marquise(hand=["anvil", "tunnels", MOUSE], workshop=[8, 5])
    play = daylight(me, eyrie(crafted=["murine_broker"], hand=hand))
    assert len(play("craft tunnels").eyrie.hand) == 5
    assert len(play("craft anvil").eyrie.hand) == 6


def test_ep18_ep19_the_owners_item_scores_one_more_and_draws_nothing():
    me = marquise(crafted=["murine_broker", "master_engravers"], hand=["anvil"], workshop=[8])
    play = daylight(me, eyrie())("craft anvil")
    assert (play.marquise.score, told(play, "drew")) == (3, 0)


def test_ep39_the_engravers_add_to_the_eyries_one_point():
    me = eyrie(crafted=["master_engravers"], hand=["anvil"], roost=[8], warriors={8: 2})
    assert daylight(me, cats())("craft anvil").eyrie.score == 2


# What is shown and stored


def test_ep44_coffins_and_exhausted_items_are_public_and_in_the_checksum():
    def view(**keys):
        me = cats(crafted=[COFFINS], items=["boot"], **keys)
        return daylight(me, eyrie()).table.view(None)

    shown = as_json(view(coffin=3, exhausted_items=["boot"]))["factions"]["marquise"]
    assert (shown["coffin"], shown["exhausted_items"]) == (3, ("boot",))
    views = view(), view(coffin=1), view(exhausted_items=["boot"])
    assert len({repr(ROOT.standing(it)) for it in views}) == 3


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"coffin": 1}, "coffin: No crafted card"),
        ({"coffin": 26, "crafted": [COFFINS]}, "coffin: With the rest"),
        ({"exhausted_items": ["boot"]}, "exhausted_items: No more of 'boot'"),
        ({"hand": ["cobbler"]}, "not in the exiles deck"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        daylight(marquise(**keys), eyrie())


def stuck_eyrie(**keys):
    """Their one warrior rules nothing, so the vizier's move must fail."""
    me = eyrie(leader="commander", roost=[8], warriors={1: 1}, **keys)
    play = daylight(me, marquise(warriors={1: 3, 5: 1}))
    return outlook(play.table.view("eyrie").known, play.eyrie)


def test_the_decrees_forecast_knows_what_a_card_could_still_do():
    assert stuck_eyrie(hand=[FOX]).is_certain
    assert stuck_eyrie(crafted=["corvid_planners"]).verdict is Verdict.KEPT
    assert not stuck_eyrie(crafted=[BUREAU], hand=[FOX]).is_certain


def check_with_the_deck(state):
    check(state)
    players = state.players.values()
    assert not state.coffin or any(COFFINS in it.crafted for it in players)
    assert all(Counter(it.tired_items) <= Counter(it.items) for it in players)


@pytest.mark.parametrize("seed", sampled(range(6), 0))
def test_the_invariants_hold_in_random_play(seed):
    options = replace(Options(MIXES[-1 - 7 * seed], low_reach=True), deck="exiles")
    assert play(options, seed, Coverage(), inspect=check_with_the_deck)[0].outcome
