"""What the others buy from the Riverfolk. Autumn's river runs 5, 10, 11, 7, 4."""

from itertools import product

import pytest

from engine.chance import Chance
from engine.game import CHANCE
from engine.root.factions.riverfolk.moves import EVENTS
from engine.root.factions.vagabond.board import ALLIED, HOSTILE, INDIFFERENT
from engine.root.game import Options
from engine.root.model.actions import DONE, Attack, Craft, Move, Place, Recruit
from engine.root.model.cards import CARDS
from tests.engine.root.invariants import ROOT, check
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    vagabond2,
    warriors,
)

OWN, CAT = ("riverfolk",), ("marquise",)
"""One warrior in a box of their board."""

CHEAP = {"cards": 1, "riverboats": 1, "mercenaries": 1}


def is_buying(play):
    return prompt(play).startswith("Buy from the Riverfolk?")


def hired(buyer, mercenaries, *others, **table):
    """The buyer's turn, just after hiring the Riverfolk's warriors."""
    return birdsong(buyer, riverfolk(warriors=mercenaries), *others, **table)("mercenaries")


def until(play, seat):
    """Everybody does nothing until a seat's turn has begun."""
    while play.state.current != seat and not play.state.outcome:
        play("done")
    return play


# Buying


@pytest.mark.parametrize(
    "buyer",
    [marquise(), eyrie(), alliance(), vagabond(), lizards()],
    ids=lambda table: table[0],
)
def test_o10_every_other_birdsong_opens_with_an_offer_that_can_be_declined(buyer):
    play = birdsong(buyer, riverfolk(hand=["anvil"]))
    assert (play.to_act, play.state.phase, is_buying(play)) == (buyer[0], "birdsong", True)
    assert {"buy anvil", "riverboats", "done"} <= play.legal()
    assert play("done").riverfolk.sold == ()


def test_o10_the_riverfolk_have_no_say_and_the_offer_does_not_come_back():
    play = birdsong(idle_cats(sawmill=1), riverfolk(hand=["anvil"]))
    assert play.marquise.sites["wood"] == ()
    assert (play("riverboats").to_act, play.marquise.sites["wood"]) == ("marquise", (1,))
    assert "Not now" in play.refusal("buy anvil")


def test_o10_better_burrow_bank_comes_first_so_the_card_that_it_gives_them_is_for_sale():
    cats = marquise(crafted=["better_burrow_bank"])
    play = birdsong(cats, riverfolk(), next_cards=[FOX, "anvil"])
    assert (play.marquise.hand, play.legal("buy")) == ((FOX,), {"buy anvil"})


def test_o10_a_card_bought_is_in_time_for_the_decree_and_stops_emergency_orders():
    play = birdsong(eyrie(roost=3), riverfolk(hand=["anvil"]))("buy anvil")
    assert (play.eyrie.hand, "decree move anvil" in play.legal()) == (("anvil",), True)


@pytest.mark.parametrize(
    ("buyer", "purchases"),
    [
        (marquise(warriors={1: 1}), 1),
        (marquise(warriors={6: 3}, sawmill=6), 2),
        (marquise(warriors={6: 1}, sawmill=8, wood=2), 4),
        (alliance(sympathy=[6, 8]), 3),
        (vagabond(place=8), 2),
        (vagabond(place="4_7_8_12"), 1),
    ],
    ids=["no-post", "one-clearing", "each-kind", "tokens", "pawn", "forest"],
)
def test_o11_o14_each_post_beside_a_piece_of_the_buyers_allows_one_more(buyer, purchases):
    cards = [FOX, FOX2, MOUSE, RABBIT, BIRD]
    play = birdsong(buyer, riverfolk(fox_post=[6, 8], mouse_post=2, hand=cards, prices=CHEAP))
    while is_buying(play) or play.legal("exhaust"):
        play(min(play.legal("buy") or play.legal("exhaust")))
    assert told(play, "bought") == purchases


def test_o11_each_buyer_starts_the_count_afresh():
    play = birdsong(marquise(), alliance(), riverfolk())("riverboats")
    assert until(play, "alliance").legal() == {"riverboats", "mercenaries", "done"}


@pytest.mark.parametrize(
    ("move", "price"), [("buy anvil", 1), ("riverboats", 3), ("mercenaries", 4)]
)
def test_o12_each_service_costs_its_own_price_in_warriors(move, price):
    otters = riverfolk(hand=["anvil"], prices={"cards": 1, "riverboats": 3, "mercenaries": 4})
    play = birdsong(idle_cats(), otters)(move)
    assert (play.riverfolk.payments, play.marquise.supply) == (CAT * price, 25 - price)
    assert (play.riverfolk.funds, play.riverfolk.supply) == ((), 15)


def test_o12_only_warriors_in_the_supply_can_pay():
    otters = riverfolk(prices={"riverboats": 2, "mercenaries": 3})
    for buyer in (alliance(warriors={1: 4}, officers=4), lizards(acolytes=23)):
        play = birdsong(buyer, otters)
        assert play.legal() == {"riverboats", "done"}
        assert "3 warriors, and you have 2" in play.refusal("mercenaries")


def test_o12_a_buyer_who_can_afford_nothing_is_not_asked():
    assert not is_buying(birdsong(idle_cats(warriors={1: 24}), riverfolk(hand=["anvil"])))


def test_o13_a_vagabond_exhausts_items_of_his_choice_for_riverfolk_warriors():
    play = birdsong(vagabond(character="thief"), riverfolk())("riverboats")
    assert play.legal() == {f"exhaust {it}" for it in ("boot", "sword", "tea", "torch")}
    play("exhaust boot", "exhaust sword")
    assert (play.riverfolk.payments, play.riverfolk.supply) == (OWN * 2, 13)


def test_o13_either_vagabond_pays_with_his_own_items():
    second = vagabond2(character="tinker")
    play = birdsong(second, vagabond(), riverfolk(prices={"riverboats": 4}))("riverboats")
    assert told(play, "Second Vagabond exhausted bag, boot, hammer and torch") == 1
    assert (play.riverfolk.payments, play.vagabond.ready_items()) == (OWN * 4, 4)


def test_o38_he_pays_with_ready_undamaged_items_before_he_refreshes():
    items = ["boot-exhausted", "sword-damaged", "tea", "torch"]
    otters = riverfolk(hand=["anvil"], prices={"cards": 3, "riverboats": 2})
    play = birdsong(vagabond(items=items), otters)
    assert "3 ready items, and you have 2" in play.refusal("buy anvil")
    assert play("riverboats").vagabond.pack == ("boot", "sword-damaged", "tea", "torch")


def test_o38_tea_that_he_pays_with_refreshes_nothing_more():
    play = birdsong(vagabond(character="thief"), riverfolk(prices={"riverboats": 4}))
    play("riverboats", "refresh boot", "refresh sword", "refresh torch")
    assert play.vagabond.pack == ("boot", "sword", "tea-exhausted", "torch")


@pytest.mark.parametrize("spare", [0, 1])
def test_o38_o39_he_pays_in_full_and_buys_even_if_their_supply_is_short(spare):
    otters = riverfolk(warriors={5: 15 - spare}, hand=["anvil"], prices={"cards": 4})
    play = birdsong(vagabond(character="thief"), otters)("buy anvil")
    assert (play.vagabond.hand, play.vagabond.ready_items()) == (("anvil",), 0)
    assert play.riverfolk.payments == OWN * spare


def test_o53_what_a_vagabond_pays_becomes_their_own_funds():
    play = birdsong(vagabond(items=["boot", "torch"]), riverfolk(warriors={5: 1}))("riverboats")
    assert until(play, "riverfolk").riverfolk.funds == OWN * 2
    assert play.legal("post") == {"post 5"}


def test_o14_the_buyer_picks_a_card_and_keeps_it():
    play = birdsong(marquise(), riverfolk(hand=["anvil", FOX]))
    assert "do not hold Sword" in play.refusal("buy sword")
    play("buy anvil")
    assert (play.marquise.hand, play.riverfolk.hand) == (("anvil",), (FOX,))


def test_o52_an_empty_hand_sells_nothing_and_the_other_services_sell_once():
    otters = riverfolk(fox_post=[6, 8, 12], hand=["anvil"])
    play = birdsong(marquise(warriors={6: 1, 8: 1, 12: 1}), otters)("buy anvil", "riverboats")
    assert play.legal() == {"mercenaries", "done"}
    assert "no card to sell" in play.refusal("buy anvil")
    assert "already" in play.refusal("riverboats")


def test_o52_the_riverfolk_are_offered_nothing():
    assert birdsong(riverfolk(hand=["anvil"]), marquise()).state.phase == "daylight"


# Riverboats


def test_o15_riverboats_make_rivers_paths_that_still_need_rule():
    cats = marquise(warriors={10: 1, 7: 1})
    play = birdsong(cats, riverfolk(warriors={7: 2}))("riverboats", "march")
    assert play.legal() == {f"move 1 10 {it}" for it in (1, 2, 12, 5, 11)}
    assert "rule neither" in play.refusal("move 1 7 4")


def test_o15_riverboats_end_with_the_turn():
    cats = marquise(warriors={10: 1})
    play = birdsong(cats, vagabond(place=10), riverfolk())("riverboats")
    assert "slip 11" not in until(play, "vagabond")("done").legal()
    assert targets(until(play, "marquise")("done", "march"), "move") == {1, 2, 12}


def test_o15_they_serve_from_birdsong_to_evening():
    cult = lizards(warriors={10: 1}, acolytes=2, outcast="rabbit", crafted=["cobbler"])
    play = birdsong(cult, riverfolk())("riverboats", "move 1 10 11")
    assert (play.state.phase, warriors(play("move 1 11 7").lizards)) == ("evening", {7: 1})


@pytest.mark.parametrize(("choice", "sites"), [("done", {5}), ("riverboats", {5, 10})])
def test_o37_wood_travels_by_riverboat(choice, sites):
    cats = marquise(warriors={5: 1, 10: 1}, sawmill=5)
    play = birdsong(cats, riverfolk())(choice)
    assert {it for it in range(1, 13) if f"build sawmill {it}" in play.legal()} == sites


@pytest.mark.parametrize(("choice", "more"), [("done", set()), ("riverboats", {5, 11})])
def test_o37_sympathy_spreads_by_riverboat(choice, more):
    play = birdsong(alliance(sympathy=10, supporters=[BIRD]), riverfolk())(choice)
    assert targets(play, "spread") == {1, 2, 12} | more


def test_o37_a_vagabond_slips_and_walks_by_riverboat_but_gains_no_forest():
    play = birdsong(vagabond(place=5, items=["boot", "torch"]), riverfolk())("riverboats")
    assert play.legal("slip") == {"slip 1", "slip 2", "slip 10", "slip 1_2_5_10"}
    assert play("slip 10", "walk 11").vagabond.place == 11


def test_o15_an_ally_has_no_share_in_a_vagabonds_riverboats():
    friend = vagabond(place=10, items=["boot", "torch"], relationships={"marquise": "allied"})
    play = birdsong(friend, marquise(warriors={10: 2}), riverfolk())("riverboats", "slip 11")
    assert (play.vagabond.standing("marquise"), play.legal("bring")) == (ALLIED, set())


# Mercenaries: rule


def test_o16_no_vagabond_can_hire():
    play = birdsong(vagabond(), riverfolk(warriors={5: 2}))
    assert "(O16)" in play.refusal("mercenaries")


def test_o16_o35_o49_they_rule_for_the_buyer_alone_in_daylight_and_evening():
    rebels = alliance(supporters=[FOX], hand=[FOX2], officers=1, warriors={1: 1})
    play = hired(rebels, {5: 2}, marquise(warriors={5: 1}))
    rulers = []
    while play.state.current == "alliance":
        rulers.append((play.state.phase, play.state.rulers[5]))
        play("done")
    assert rulers == [("birdsong", "riverfolk"), ("daylight", "alliance"), ("evening", "alliance")]
    assert play.state.rulers[5] == "riverfolk"


def test_o36_their_rule_lets_the_buyer_move():
    play = hired(marquise(warriors={8: 1}), {8: 2}, eyrie(warriors={8: 2}))("march")
    assert targets(play, "move") == {4, 7}


def test_o36_their_rule_carries_wood_and_lets_the_buyer_build():
    play = hired(marquise(sawmill=1), {5: 1, 2: 1})("build sawmill 2")
    assert (play.marquise.sites["sawmill"], play.marquise.sites["wood"]) == ((1, 2), ())


@pytest.mark.parametrize(("own", "ruler"), [(0, None), (1, "eyrie")])
def test_o36_the_eyrie_win_a_tie_only_with_a_piece_of_their_own(own, ruler):
    birds = eyrie(roost=3, warriors={8: own}, hand=[BIRD])
    play = hired(birds, {8: 2 - own}, marquise(warriors={8: 2}))(f"decree recruit {BIRD}")
    assert (play.state.current, play.state.phase) == ("eyrie", "daylight")
    assert play.state.rulers[8] == ruler


def test_o36_the_cult_builds_where_they_rule_for_it():
    play = hired(lizards(hand=[FOX]), {8: 1})
    assert play(f"build 8 {FOX}").lizards.sites["fox_garden"] == (8,)


def test_o16_they_never_outweigh_a_garden():
    play = hired(idle_cats(warriors={8: 1}), {8: 5}, lizards(fox_garden=8))
    assert play.state.rulers[8] == "lizards"


def test_o17_the_buyer_cannot_move_tax_or_organize_them():
    play = hired(marquise(warriors={8: 1}, crafted=["tax_collector"]), {8: 2, 5: 2})
    assert play.legal("tax") == {"tax 8"}
    assert play("march").legal() == {"move 1 8 4", "move 1 8 7"}
    play = hired(alliance(warriors={8: 1}, officers=1), {5: 2})
    assert (play.state.phase, play.legal("organize")) == ("evening", {"organize 8"})


def test_o17_they_count_for_nothing_toward_the_buyers_dominance():
    play = hired(idle_cats(dominance="dominance_fox"), {6: 1, 8: 1, 12: 1}, alliance())
    assert [play.state.rulers[it] for it in (6, 8, 12)] == ["marquise"] * 3
    until(until(play, "riverfolk"), "marquise")("mercenaries")
    assert play.state.outcome is None


def test_o16_hiring_them_does_not_stop_the_riverfolks_own_dominance():
    otters = riverfolk(dominance="dominance_fox", warriors={6: 1, 8: 1, 12: 1})
    play = until(birdsong(idle_cats(), otters, alliance())("mercenaries"), "riverfolk")
    assert play.state.outcome.winners == ("riverfolk",)


def test_o35_royal_claim_comes_too_early_for_them():
    play = hired(marquise(warriors={1: 1}, crafted=["royal_claim"]), {5: 1, 7: 1})
    assert play("use royal_claim").marquise.score == 1


# Mercenaries: battle


def test_o16_o30_they_can_fight_with_no_piece_of_the_buyers():
    play = hired(marquise(), {8: 2}, eyrie(warriors={8: 2}), next_dice=[(3, 1)])("battle 8 eyrie")
    assert (warriors(play.eyrie), warriors(play.riverfolk)) == ({}, {8: 1})


def test_o16_o47_they_join_every_battle_unasked_and_raise_the_cap():
    cats, birds = marquise(warriors={8: 1, 9: 1}), eyrie(warriors={8: 4, 9: 4})
    play = hired(cats, {8: 2, 9: 1}, birds, next_dice=[(3, 0), (3, 0)])
    assert warriors(play("battle 8 eyrie", "battle 9 eyrie").eyrie) == {8: 1, 9: 2}


@pytest.mark.parametrize(
    ("own", "theirs", "hits", "left"),
    [
        (3, 3, 1, (2, 3, 1)),
        (3, 3, 2, (2, 2, 1)),
        (3, 3, 3, (1, 2, 1)),
        (1, 3, 3, (0, 1, 1)),
        (0, 2, 2, (0, 0, 1)),
        (1, 2, 3, (0, 0, 1)),
        (1, 1, 3, (0, 0, 0)),
    ],
)
def test_o18_hits_alternate_from_the_buyer_and_reach_buildings_last(own, theirs, hits, left):
    cats = marquise(warriors={8: own}, workshop=8)
    play = hired(cats, {8: theirs}, eyrie(warriors={8: 9}), next_dice=[(3, hits)])
    cats = play("battle 8 eyrie").marquise
    assert (cats.warriors[8], play.riverfolk.warriors[8], len(cats.sites["workshop"])) == left


def test_o18_the_buyer_takes_the_rest_once_they_are_gone():
    birds = eyrie(warriors={8: 9}, crafted=["sappers"])
    play = hired(marquise(warriors={8: 4}), {8: 1}, birds, next_dice=[(3, 3)])
    play("battle 8 eyrie", "use sappers")
    assert (warriors(play.marquise), warriors(play.riverfolk)) == ({8: 1}, {})


def test_o18_their_post_takes_none_of_the_buyers_hits():
    otters = riverfolk(warriors={8: 1}, fox_post=8)
    play = birdsong(marquise(), otters, eyrie(warriors={8: 3}), next_dice=[(3, 3)])
    assert play("mercenaries", "battle 8 eyrie").riverfolk.census(8) == {"fox_post": 1}


def test_o51_the_count_runs_on_from_an_ambush_and_starts_again_with_each_battle():
    birds = eyrie(warriors={8: 9}, hand=["ambush_fox"])
    play = hired(marquise(warriors={8: 4}), {8: 4}, birds, next_dice=[(1, 1), (1, 1)])
    play("battle 8 eyrie", "ambush ambush_fox")
    assert (play.marquise.warriors[8], play.riverfolk.warriors[8]) == (2, 3)
    play("battle 8 eyrie")
    assert (play.marquise.warriors[8], play.riverfolk.warriors[8]) == (1, 3)


def test_o50_o51_a_hit_that_the_buyers_armorers_stop_is_not_counted():
    cats = marquise(warriors={8: 2}, crafted=["armorers"])
    play = hired(cats, {8: 2}, eyrie(warriors={8: 9}, crafted=["sappers"]), next_dice=[(1, 1)])
    play("battle 8 eyrie", "first eyrie", "use sappers", "use armorers")
    assert (play.marquise.warriors[8], play.riverfolk.warriors[8]) == (1, 2)


@pytest.mark.parametrize(("theirs", "birds_left"), [(1, 3), (2, 2)])
def test_o30_the_battle_outlasts_an_ambush_if_one_of_them_does(theirs, birds_left):
    birds = eyrie(warriors={8: 3}, hand=["ambush_fox"])
    play = hired(marquise(warriors={8: 1}), {8: theirs}, birds, next_dice=[(3, 0)])
    assert play("battle 8 eyrie", "ambush ambush_fox").eyrie.warriors[8] == birds_left


def test_o17_o50_field_hospitals_saves_none_of_them_and_they_go_to_their_own_supply():
    cats = marquise(keep=1, warriors={8: 1}, hand=[FOX])
    play = hired(cats, {8: 2}, eyrie(warriors={8: 9}), next_dice=[(3, 3)])
    play("battle 8 eyrie", f"spend {FOX}")
    assert (warriors(play.marquise), play.riverfolk.supply) == ({1: 1}, 15)


def test_o50_the_buyer_scores_and_owes_the_outrage():
    play = hired(marquise(hand=[FOX]), {8: 1}, alliance(sympathy=8), next_dice=[(0, 0)])
    play("battle 8 alliance")
    assert (play.marquise.score, play.riverfolk.score, play.alliance.supporters) == (1, 0, (FOX,))


def test_o50_the_buyer_foils_the_ambush_and_the_riverfolks_cards_do_nothing():
    otters = riverfolk(warriors={8: 2}, crafted=["scouting_party", "brutal_tactics", "armorers"])
    birds = eyrie(warriors={8: 2}, hand=["ambush_fox"])
    play = birdsong(marquise(hand=["ambush_bird"]), otters, birds, next_dice=[(1, 1)])
    play("mercenaries", "battle 8 eyrie", "ambush ambush_fox", "ambush ambush_bird")
    assert (warriors(play.eyrie), warriors(play.riverfolk)) == ({8: 1}, {8: 1})


def test_o30_o50_they_fulfil_a_decree_and_the_commander_leads_them():
    birds = eyrie(leader="commander", roost=3, warriors={3: 1}, hand=[BIRD])
    play = hired(birds, {8: 1}, marquise(warriors={8: 3}), next_dice=[(3, 0)])
    play(f"decree build {BIRD}", "move 1 3 6")
    assert (warriors(play.marquise), told(play, "turmoil")) == ({8: 1}, 0)


def test_o16_they_serve_for_command_warren_as_daylight_opens():
    cats = marquise(crafted=["command_warren"])
    assert hired(cats, {8: 1}, eyrie(warriors={8: 1})).legal() == {"battle 8 eyrie", "skip"}


def test_o16_o49_against_the_riverfolk_they_defend_as_usual():
    play = hired(marquise(warriors={8: 1}), {8: 3, 5: 1}, next_dice=[(3, 1)])
    assert "nothing to attack with" in play.refusal("battle 5 riverfolk")
    play("battle 8 riverfolk")
    assert (warriors(play.marquise), warriors(play.riverfolk)) == ({}, {8: 2, 5: 1})


def test_o35_they_do_not_help_a_crusade():
    cult = lizards(warriors={8: 1}, acolytes=4, outcast="fox")
    play = hired(cult, {8: 3, 6: 1}, marquise(warriors={8: 3, 6: 1}), next_dice=[(3, 0)])
    assert play.legal("move") == set()
    assert "nothing to attack with" in play.refusal("battle 6 marquise")
    assert "convert 6 riverfolk" in play.legal()
    assert play("battle 8 marquise").marquise.warriors[8] == 2


def test_o35_the_buyers_revolt_kills_them():
    play = hired(alliance(sympathy=8, supporters=[FOX, FOX2]), {8: 2})("revolt 8")
    assert warriors(play.riverfolk) == {}


def test_o35_o49_the_buyers_favor_spares_them_but_not_their_posts():
    cats = marquise(workshop=[1, 8, 8], hand=["favor_of_the_foxes"])
    otters = riverfolk(warriors={6: 2}, fox_post=6, funds=OWN * 2)
    play = birdsong(cats, otters)("mercenaries", "craft favor_of_the_foxes")
    assert (play.riverfolk.census(6), play.riverfolk.funds) == ({"warrior": 2}, OWN)
    assert play.marquise.score == 1


def test_o32_o33_a_vagabond_who_kills_only_them_angers_nobody():
    play = hired(marquise(), {8: 2}, vagabond(character="thief", place=8), next_dice=[(1, 1)])
    play("battle 8 vagabond", "damage boot")
    assert warriors(play.riverfolk) == {8: 1}
    assert [play.vagabond.standing(it) for it in ("marquise", "riverfolk")] == [INDIFFERENT] * 2


def test_o32_the_buyers_own_warrior_angers_only_the_buyer():
    arbiter = vagabond(character="arbiter", place=8)
    play = hired(marquise(warriors={8: 1}), {8: 1}, arbiter, next_dice=[(2, 2)])
    play("battle 8 vagabond", "damage boot", "damage torch")
    assert (warriors(play.marquise), warriors(play.riverfolk)) == ({}, {})
    assert [play.vagabond.standing(it) for it in ("marquise", "riverfolk")] == [
        HOSTILE,
        INDIFFERENT,
    ]


# Refusals


def well_formed_moves(state):
    places, cards = state.map.clearings, list(CARDS)
    fields = {
        **dict.fromkeys(("clearing", "origin", "destination"), places),
        "card": cards,
        "seat": list(state.players),
        "count": range(3),
        "price": range(6),
        "service": ("cards", "riverboats", "mercenaries"),
        "piece": ("warrior", "fox_post", "keep"),
    }
    kinds = (*EVENTS, Move, Attack, Recruit, Craft, Place)
    return [
        kind(*values)
        for kind in kinds
        for values in product(*(fields[name] for name in kind.__struct_fields__))
    ]


@pytest.mark.parametrize(
    "rivals", [("marquise", "eyrie", "vagabond"), ("marquise", "alliance", "lizards")], ids="-".join
)
def test_every_illegal_move_at_their_questions_gets_a_reason(rivals):
    state, chance = ROOT.start(Options((*rivals, "riverfolk"), low_reach=True)), Chance(1)
    picks, moves = chance.stream("test"), well_formed_moves(state)
    while state.actor and state.round < 8:
        if state.actor == CHANCE:
            ROOT.apply(state, ROOT.roll(state, chance))
            continue
        if ".riverfolk." in type(state.stack[-1]).__module__:
            check(state)
            for move in picks.shuffled(moves)[:100]:
                assert bool(ROOT.objection(state, move)) == (move not in state.options)
        ROOT.apply(state, picks.shuffled([it for it in state.options if it != DONE] or [DONE])[0])
