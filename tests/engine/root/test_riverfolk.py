"""The Riverfolk's own turn. Autumn's river runs 5, 10, 11, 7, 4."""

import json

import pytest

from engine.game import Refusal
from engine.root.game import Options, reach_of
from engine.root.model.battle import Battle
from engine.root.model.cards import HIDDEN
from engine.root.public import as_json
from engine.root.rules.battle import can_be_ambushed
from tests.engine.root.playing import Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    RABBIT2,
    alliance,
    birdsong,
    daylight,
    evening,
    everything_but,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    new_game,
    prompt,
    raiders,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

OWN, CAT, EAGLE = ("riverfolk",), ("marquise",), ("eyrie",)
"""One warrior in a box of their board."""

RIVER = {4, 5, 7, 10, 11}
FOX_POSTS = [6, 8, 12]


def at_their_setup(keep=1, map="autumn"):
    play = Play(options=Options(("marquise", "eyrie", "riverfolk"), map))
    play(f"place keep {keep}")
    while play.to_act != "riverfolk":
        play(min(play.legal()))
    return play


def public_json(play, seat=None):
    return json.loads(json.dumps(as_json(play.table.view(seat))))


# Pieces and setup


def test_o1_the_box_holds_fifteen_warriors_and_three_posts_of_each_suit():
    otters = at_their_setup().riverfolk
    assert (otters.supply, reach_of("riverfolk")) == (15, 5)
    assert {piece: otters.left(piece) for piece in otters.stocks} == {
        "fox_post": 3,
        "rabbit_post": 3,
        "mouse_post": 3,
    }


def test_o1_a_post_is_a_token_that_takes_no_slot_and_gives_no_rule():
    state = daylight(riverfolk(fox_post=8), marquise()).state
    assert (state.free_slots[8], state.rulers[8]) == (2, None)


def test_o19_four_warriors_go_on_the_river_and_three_into_payments():
    play = at_their_setup()("place warrior 5", "place warrior 5", "place warrior 7")
    assert "(O19)" in play.refusal("place warrior 12")
    assert "(O19)" in play.refusal("place rabbit_post 5")
    otters = play("place warrior 11").riverfolk
    assert warriors(otters) == {5: 2, 7: 1, 11: 1}
    assert (otters.payments, otters.funds, otters.supply, len(otters.hand)) == (OWN * 3, (), 8, 3)


def test_o19_prices_stand_at_two_until_the_setup_sets_them():
    play = at_their_setup()(*["place warrior 5"] * 4)
    assert play.riverfolk.prices == (2, 2, 2)
    play("price mercenaries 4", "price cards 1", "done")
    assert (play.riverfolk.prices, play.state.round) == ((1, 2, 4), 1)


def test_o19_they_set_up_after_the_cult():
    play = new_game("marquise", "lizards", "riverfolk")
    asked = []
    while play.state.phase == "setup":
        asked.append(play.to_act)
        play(min(play.legal()))
    assert list(dict.fromkeys(asked)) == ["marquise", "lizards", "riverfolk"]


@pytest.mark.parametrize(("map", "river"), [("autumn", RIVER), ("winter", {7, 10, 11, 12})])
def test_o48_the_river_clearings(map, river):
    assert targets(at_their_setup(map=map), "place") == river


def test_o43_nobody_starts_at_the_keep():
    play = at_their_setup(keep=4)
    assert targets(play, "place") == RIVER - {4}
    assert "(M5)" in play.refusal("place warrior 4")


# Birdsong


@pytest.mark.parametrize(
    ("payments", "funds", "supply"), [((), OWN * 2, 13), (CAT, CAT, 15), (OWN, OWN, 14)]
)
def test_o20_protectionism_fills_only_an_empty_payments_box(payments, funds, supply):
    otters = birdsong(riverfolk(payments=payments), marquise()).riverfolk
    assert (otters.funds, otters.supply) == (funds, supply)


@pytest.mark.parametrize("spare", [0, 1])
def test_o20_o39_protectionism_gives_what_the_supply_has(spare):
    otters = birdsong(riverfolk(warriors={5: 15 - spare}), marquise()).riverfolk
    assert (otters.funds, otters.supply) == (OWN * spare, 0)


@pytest.mark.parametrize(("funds", "points"), [(0, 0), (1, 0), (2, 1), (5, 2), (6, 3)])
def test_o21_dividends_are_half_of_the_funds_alone(funds, points):
    otters = riverfolk(fox_post=6, funds=CAT * funds, payments=CAT * 4, committed=CAT * 4)
    assert birdsong(otters, marquise()).riverfolk.score == points


def test_o21_dividends_need_a_post_that_still_stands():
    otters = riverfolk(posts_lost=["fox"], warriors={5: 1}, funds=CAT * 6)
    assert birdsong(otters, marquise()).riverfolk.score == 0


def test_o21_dividends_can_win_the_game():
    play = birdsong(riverfolk(score=29, fox_post=6, funds=CAT * 2), marquise())
    assert play.state.outcome.winners == ("riverfolk",)


def test_o4_o22_every_box_is_gathered_into_the_funds_and_none_is_in_a_supply():
    otters = riverfolk(payments=CAT * 2, funds=EAGLE, committed=OWN + CAT)
    play = birdsong(otters, marquise(), eyrie())
    assert play.riverfolk.funds == EAGLE + CAT * 3 + OWN
    assert (play.riverfolk.payments, play.riverfolk.committed) == ((), ())
    assert (play.marquise.supply, play.eyrie.supply, play.riverfolk.supply) == (22, 19, 14)


def test_o22_o24_funds_and_spaces_used_for_crafting_are_free_next_turn():
    otters = riverfolk(fox_post=6, funds=CAT, hand=["anvil", "armorers"], prices={"cards": 4})
    play = daylight(otters, marquise())("craft anvil", "done")
    while play.to_act == "marquise":
        play("done")
    assert play.riverfolk.funds == CAT + OWN * 2
    assert play.legal("craft") == {"craft armorers"}


# Funds


def test_o5_a_committed_fund_stays_and_a_spent_one_goes_home():
    play = daylight(riverfolk(funds=CAT * 3), marquise())("draw", "recruit 5")
    assert (play.riverfolk.funds, play.riverfolk.committed, play.marquise.supply) == (CAT, CAT, 23)


def test_o5_they_pick_whose_warrior_goes():
    play = daylight(riverfolk(funds=CAT * 2 + OWN * 2), marquise(), eyrie())("draw")
    assert play.legal() == {"fund marquise", "fund riverfolk"}
    assert "no warrior of the Eyrie" in play.refusal("fund eyrie")
    play("fund riverfolk", "recruit 5", "fund marquise")
    assert (play.riverfolk.funds, play.riverfolk.committed) == (CAT + OWN, OWN)


def test_o4_only_the_funds_pay_for_actions():
    keys = {"payments": OWN * 2, "committed": OWN * 2, "warriors": {5: 1}}
    play = daylight(riverfolk(crafted=["codebreakers"], **keys), marquise())
    assert play.legal() == {"spy marquise", "done"}
    for move in ("draw", "move 1 5 10", "recruit 5", "post 5", "battle 5 marquise"):
        assert "Funds are empty" in play.refusal(move)


# Daylight


def test_o23_a_move_a_battle_and_a_draw_each_commit_one_fund():
    otters = riverfolk(warriors={5: 3}, funds=CAT * 4)
    play = daylight(otters, marquise(warriors={1: 3}), next_dice=[(2, 1)], next_cards=[FOX])
    play("move 3 5 1", "battle 1 marquise", "draw")
    assert (play.riverfolk.funds, play.riverfolk.committed) == (CAT, CAT * 3)
    assert (warriors(play.riverfolk), warriors(play.marquise)) == ({1: 2}, {1: 1})
    assert play.riverfolk.hand == (FOX,)


def test_o23_no_fund_is_taken_for_a_draw_from_nothing():
    play = daylight(riverfolk(funds=OWN), marquise(hand=everything_but()))
    assert "No card is left" in play.refusal("draw")


def test_o7_o48_they_swim_one_link_without_rule_but_walk_only_with_it():
    play = daylight(riverfolk(warriors={10: 1}, funds=OWN), marquise(warriors={10: 2}))
    assert targets(play, "move") == {5, 11}
    assert "rule neither" in play.refusal("move 1 10 12")
    assert "No path or river joins 10 and 7" in play.refusal("move 1 10 7")
    assert "1 warrior in 10" in play.refusal("move 2 10 11")
    assert warriors(play("move 1 10 11").riverfolk) == {11: 1}


def test_o7_with_rule_they_use_paths_and_rivers_alike():
    play = daylight(riverfolk(warriors={10: 1}, funds=OWN), marquise())
    assert targets(play, "move") == {1, 2, 12, 5, 11}


def test_o7_the_river_is_no_path_for_anybody_else():
    play = daylight(marquise(warriors={10: 1}), riverfolk())("march")
    assert targets(play, "move") == {1, 2, 12}


def test_o7_a_swim_causes_outrage_like_any_move():
    otters = riverfolk(warriors={10: 1}, funds=OWN * 2, hand=[MOUSE])
    play = daylight(otters, alliance(sympathy=11))("move 1 10 11")
    assert play.alliance.supporters == (MOUSE,)


def test_o7_they_cannot_swim_into_a_scorched_clearing():
    scoundrel = vagabond(character="scoundrel", scorched=11)
    play = daylight(riverfolk(warriors={10: 1}, funds=OWN), scoundrel)
    assert "scorched" in play.refusal("move 1 10 11")


def test_o7_cobbler_swims_and_takes_no_fund():
    otters = riverfolk(warriors={10: 1}, funds=OWN, crafted=["cobbler"])
    play = evening(otters, marquise(warriors={10: 2}))("move 1 10 11")
    assert (warriors(play.riverfolk), play.riverfolk.funds) == ({11: 1}, OWN)


def test_o7_as_allies_they_swim_beside_a_vagabond_who_has_riverboats():
    friend = vagabond(place=10, relationships={"riverfolk": "allied"})
    otters = riverfolk(warriors={10: 1}, prices={"riverboats": 1})
    play = birdsong(friend, otters, marquise(warriors={10: 2}))
    play("riverboats", "exhaust sword", "slip 11", "bring 1 riverfolk")
    assert warriors(play.riverfolk) == {11: 1}


def test_o6_o24_crafting_commits_a_fund_for_each_cost():
    otters = riverfolk(fox_post=[6, 8], funds=CAT * 3, hand=[FOX])
    otters = daylight(otters, marquise())(f"craft {FOX}").riverfolk
    assert (otters.funds, otters.committed) == (CAT, CAT * 2)
    assert (otters.items, otters.score) == (("sword",), 2)


def test_o6_o24_crafting_needs_a_vacant_space_of_the_suit():
    otters = riverfolk(mouse_post=2, warriors={6: 3}, funds=OWN * 3, hand=["anvil"])
    refusal = daylight(otters, marquise()).refusal("craft anvil")
    assert refusal == "It needs fox; vacant spaces on your trade post tracks: mouse (O24)."


def test_o24_crafting_needs_the_funds():
    play = daylight(riverfolk(fox_post=[6, 8], funds=OWN, hand=[FOX]), marquise())
    assert "2 funds; you have 1" in play.refusal(f"craft {FOX}")


def test_o24_a_space_serves_once_a_turn_and_a_new_post_opens_another_at_once():
    keys = {"fox_post": 6, "warriors": {8: 1}, "funds": OWN * 5}
    play = daylight(riverfolk(hand=["anvil", "armorers"], **keys), marquise())("craft anvil")
    assert "tracks: none" in play.refusal("craft armorers")
    assert play("post 8", "craft armorers").riverfolk.crafted == ("armorers",)


def test_o24_a_lost_post_leaves_its_space_vacant():
    otters = riverfolk(posts_lost=["fox", "fox"], funds=OWN * 2, hand=[FOX])
    assert daylight(otters, marquise())(f"craft {FOX}").riverfolk.score == 2


def test_o24_a_cost_in_any_suit_takes_the_tracks_that_they_choose():
    keys = {"fox_post": FOX_POSTS, "mouse_post": [2, 7], "funds": OWN * 6}
    play = daylight(riverfolk(hand=["royal_claim", "anvil", "sappers"], **keys), marquise())
    play("craft royal_claim", "activate mouse", "activate mouse")
    assert (play.riverfolk.funds, play.legal("craft")) == (OWN * 2, {"craft anvil"})


def test_o24_their_favor_spares_their_own_pieces():
    keys = {"fox_post": FOX_POSTS, "warriors": {6: 1}, "funds": OWN * 4}
    cats = marquise(warriors={6: 2}, sawmill=8)
    play = daylight(riverfolk(hand=["favor_of_the_foxes"], **keys), cats)
    otters = play("craft favor_of_the_foxes").riverfolk
    assert (warriors(play.marquise), warriors(otters)) == ({}, {6: 1})
    assert (otters.score, otters.funds, otters.sites["fox_post"]) == (1, OWN, (6, 8, 12))


def test_o25_an_export_pays_like_a_craft_and_earns_only_a_payment():
    otters = riverfolk(fox_post=[6, 8], funds=CAT * 3, hand=[FOX, "anvil"])
    play = daylight(otters, marquise())(f"export {FOX}")
    otters = play.riverfolk
    assert (otters.funds, otters.committed, otters.payments) == (CAT, CAT * 2, OWN)
    assert (otters.supply, otters.score, otters.items) == (14, 0, ())
    assert (play.state.discards, play.state.item_supply.count("sword")) == ((FOX,), 2)
    assert "tracks: none" in play.refusal("craft anvil")


@pytest.mark.parametrize("card", ["armorers", "favor_of_the_foxes"])
def test_o25_an_exported_card_has_no_effect(card):
    otters = riverfolk(fox_post=FOX_POSTS, funds=OWN * 4, hand=[card])
    play = daylight(otters, marquise(warriors={6: 1}))(f"export {card}")
    assert (play.riverfolk.crafted, warriors(play.marquise)) == ((), {6: 1})
    assert play.state.discards == (card,)


def test_o25_an_export_joins_the_lost_souls():
    play = daylight(riverfolk(fox_post=6, funds=OWN, hand=["anvil"]), lizards())("export anvil")
    assert (play.lizards.lost_souls, play.state.discards) == (("anvil",), ())


def test_o25_o39_an_export_earns_nothing_from_an_empty_supply():
    otters = riverfolk(fox_post=6, warriors={5: 15}, funds=CAT, hand=["anvil"])
    otters = daylight(otters, marquise())("export anvil").riverfolk
    assert (otters.hand, otters.payments) == ((), ())


def test_o25_o31_only_a_card_that_could_be_crafted_can_be_exported():
    keys = {"fox_post": [6, 8], "funds": OWN * 2, "crafted": ["armorers"]}
    otters = riverfolk(hand=["anvil", "armorers", "ambush_fox"], **keys)
    play = daylight(otters, marquise(), items_gone=["hammer"])
    assert play.legal("export") == set()
    for card, rule in (("anvil", "C48"), ("armorers", "C49"), ("ambush_fox", "C50")):
        assert f"({rule}). You can export only" in play.refusal(f"export {card}")


def test_o40_an_export_cancels_the_next_protectionism():
    play = daylight(riverfolk(fox_post=6, funds=CAT, hand=["anvil"]), marquise())
    play("export anvil", "done")
    while play.to_act == "marquise":
        play("done")
    assert play.riverfolk.funds == CAT + OWN


def test_o26_a_recruit_spends_a_fund_anywhere_on_the_river():
    play = daylight(riverfolk(funds=CAT * 2), marquise(warriors={7: 3}))
    assert targets(play, "recruit") == RIVER
    assert "not on the river" in play.refusal("recruit 12")
    otters = play("recruit 7").riverfolk
    assert (warriors(otters), otters.funds, otters.committed) == ({7: 1}, CAT, ())
    assert (otters.supply, play.marquise.supply) == (14, 21)


def test_o26_o39_with_an_empty_supply_only_their_own_fund_can_recruit():
    play = daylight(riverfolk(warriors={5: 14}, funds=CAT + OWN), marquise())("recruit 7")
    assert (warriors(play.riverfolk), play.riverfolk.funds) == ({5: 14, 7: 1}, CAT)
    assert "supply is empty" in play.refusal("recruit 7")


@pytest.mark.parametrize(("clearing", "post"), [(8, "fox"), (3, "rabbit"), (9, "mouse")])
def test_o2_o27_a_post_spends_two_of_the_rulers_warriors(clearing, post):
    play = daylight(riverfolk(funds=CAT * 2 + OWN), marquise(warriors={clearing: 1}))
    otters = play(f"post {clearing}").riverfolk
    assert otters.census(clearing) == {"warrior": 1, f"{post}_post": 1}
    assert (otters.score, otters.funds, otters.committed) == (2, OWN, ())
    assert play.marquise.supply == 24


def test_o2_o27_every_post_scores_two_and_a_suit_has_three():
    otters = riverfolk(warriors={1: 1, 6: 1, 8: 1, 12: 1}, funds=OWN * 8)
    play = daylight(otters, marquise())
    assert [play(f"post {it}").riverfolk.score for it in FOX_POSTS] == [2, 4, 6]
    assert "no fox trade post left" in play.refusal("post 1")


def test_o27_a_post_needs_a_ruler_their_funds_and_no_post_there():
    otters = riverfolk(fox_post=6, warriors={2: 1, 9: 1}, funds=CAT * 2 + EAGLE + OWN * 2)
    cats = marquise(warriors={6: 1, 8: 1, 9: 1})
    play = daylight(otters, cats, eyrie(warriors={3: 1}))
    assert targets(play, "post") == {2, 8}
    assert "has a trade post already" in play.refusal("post 6")
    assert "Nobody rules 9" in play.refusal("post 9")
    assert "2 Eyrie funds there; you have 1" in play.refusal("post 3")


def test_o27_the_ruler_may_rule_by_a_tie_or_by_a_garden():
    otters = riverfolk(funds=EAGLE * 2 + ("lizards",) * 2)
    cats = marquise(warriors={3: 1, 8: 3})
    play = daylight(otters, cats, eyrie(warriors={3: 1}), lizards(fox_garden=8))
    assert targets(play, "post") == {3, 8}


def test_o27_o39_a_post_is_legal_with_no_warrior_to_go_with_it():
    otters = riverfolk(warriors={5: 15}, funds=CAT * 2)
    otters = daylight(otters, marquise(warriors={8: 1}))("post 8").riverfolk
    assert (otters.census(8), otters.score) == ({"fox_post": 1}, 2)


def test_o27_o39_their_own_spent_funds_refill_the_supply_first():
    otters = daylight(riverfolk(warriors={5: 13}, funds=OWN * 2), marquise())("post 5").riverfolk
    assert (otters.warriors[5], otters.supply) == (14, 1)


def test_o43_the_keep_and_scorched_earth_bar_recruits_and_posts():
    cats = marquise(keep=4, warriors={4: 1})
    scoundrel = vagabond(character="scoundrel", scorched=7)
    play = daylight(riverfolk(funds=CAT * 2), cats, scoundrel)
    assert (targets(play, "recruit"), play.legal("post")) == ({5, 10, 11}, set())
    for verb in ("recruit", "post"):
        assert "(M5)" in play.refusal(f"{verb} 4")
        assert "(VX9)" in play.refusal(f"{verb} 7")


def test_o43_placing_causes_no_outrage():
    play = daylight(riverfolk(funds=OWN * 4, hand=[BIRD]), alliance(sympathy=5))
    assert play("recruit 5", "post 5").alliance.supporters == ()


def test_o29_o52_in_daylight_they_neither_set_prices_nor_buy():
    play = daylight(riverfolk(funds=OWN, hand=["anvil"]), marquise())
    assert "in Evening" in play.refusal("price cards 3")
    for move in ("buy anvil", "riverboats", "mercenaries"):
        assert "(O52)" in play.refusal(move)


def test_c56_c57_they_win_by_dominance_like_anybody_and_need_no_fund_for_it():
    otters = riverfolk(score=10, warriors={6: 1, 8: 1, 12: 1}, hand=["dominance_fox"])
    play = daylight(otters, marquise(), alliance())("dominate dominance_fox")
    while not play.state.outcome:
        play("done")
    assert (play.state.outcome.winners, play.state.round) == (("riverfolk",), 2)


# Evening


def test_o28_they_draw_nothing():
    assert evening(riverfolk(hand=[FOX]), idle_cats())("done").riverfolk.hand == (FOX,)


def test_o28_o55_a_sixth_card_is_kept_until_evening_and_goes_before_prices_are_set():
    otters = riverfolk(hand=[FOX, FOX2, MOUSE, MOUSE2, RABBIT], funds=OWN * 2)
    play = daylight(otters, marquise(), next_cards=[RABBIT2])("draw")
    assert len(play.riverfolk.hand) == 6
    play("done", f"discard {FOX}")
    assert (len(play.riverfolk.hand), len(play.legal("price"))) == (5, 9)


def test_o3_a_price_runs_from_one_to_four():
    play = evening(riverfolk(prices={"cards": 1, "riverboats": 4}), marquise())
    others = {"cards": (2, 3, 4), "riverboats": (1, 2, 3), "mercenaries": (1, 3, 4)}
    assert play.legal("price") == {f"price {it} {n}" for it in others for n in others[it]}
    assert "from 1 to 4" in play.refusal("price cards 0")
    assert "from 1 to 4" in play.refusal("price cards 5")
    assert "already" in play.refusal("price cards 1")


def test_o29_each_price_may_be_changed_once_an_evening_and_holds_until_the_next():
    play = evening(riverfolk(), idle_cats())("price riverboats 4")
    assert "just set" in play.refusal("price riverboats 3")
    assert play("done", "riverboats").riverfolk.payments == CAT * 4
    while not play.legal("price"):
        play("done")
    assert play.riverfolk.prices == (2, 4, 2)
    assert play("price riverboats 3").riverfolk.prices == (2, 3, 2)


def test_o29_the_turn_ends_once_all_three_are_changed():
    play = evening(riverfolk(), idle_cats())
    play("price cards 1", "price riverboats 3", "price mercenaries 4")
    assert (play.to_act, play.riverfolk.prices) == ("marquise", (1, 3, 4))


# Trade Disruption


def raid(otters, *others):
    """The Eyrie destroy a lone post in 6."""
    play = daylight(raiders(warriors={6: 1, 3: 1}), otters, *others, next_dice=[(0, 0)])
    return play("battle 6 riverfolk")


@pytest.mark.parametrize(("funds", "kept"), [(0, 0), (1, 0), (2, 1), (5, 2), (6, 3)])
def test_o9_a_lost_post_takes_half_of_the_funds_rounded_up(funds, kept):
    play = raid(riverfolk(fox_post=6, funds=CAT * funds), marquise())
    assert (play.riverfolk.funds, play.marquise.supply) == (CAT * kept, 25 - kept)
    assert play.eyrie.score == 1


def test_o9_a_lost_post_never_returns():
    assert raid(riverfolk(fox_post=6)).riverfolk.left("fox_post") == 2
    otters = riverfolk(posts_lost=["fox"] * 3, warriors={6: 1}, funds=OWN * 2)
    assert "no fox trade post left" in daylight(otters, marquise()).refusal("post 6")


def test_o9_losing_a_warrior_disrupts_nothing():
    otters = riverfolk(fox_post=6, warriors={6: 1}, funds=OWN * 4)
    play = daylight(raiders(warriors={6: 1, 3: 1}), otters, next_dice=[(1, 0)])
    otters = play("battle 6 riverfolk").riverfolk
    assert (otters.census(6), otters.funds) == ({"fox_post": 1}, OWN * 4)


def test_o9_a_post_lost_in_their_own_attack_halves_what_the_battle_left():
    otters = riverfolk(fox_post=6, warriors={6: 1}, funds=OWN * 6)
    play = daylight(otters, marquise(warriors={6: 3}), next_dice=[(2, 2)])("battle 6 marquise")
    assert (play.riverfolk.funds, play.riverfolk.committed) == (OWN * 2, OWN)


def test_o9_a_strike_and_a_revolt_disrupt_trade_too():
    otters = riverfolk(fox_post=8, funds=OWN * 4)
    play = daylight(vagabond(character="ranger", place=8), otters)("strike riverfolk")
    assert play.riverfolk.funds == OWN * 2
    play = birdsong(alliance(sympathy=8, supporters=[FOX, FOX2]), otters)("done", "revolt 8")
    assert play.riverfolk.funds == OWN * 2


@pytest.mark.parametrize(("posts", "kept"), [(1, 3), (2, 1), (3, 0)])
def test_o41_each_post_lost_at_once_halves_the_funds_again(posts, kept):
    boxes = {"funds": OWN * 7, "payments": OWN * 2, "committed": OWN * 3}
    cats = marquise(workshop=[1, 8, 8], hand=["favor_of_the_foxes", MOUSE])
    play = daylight(cats, riverfolk(fox_post=FOX_POSTS[:posts], **boxes))
    otters = play("craft favor_of_the_foxes").riverfolk
    assert (otters.funds, otters.payments, otters.committed) == (OWN * kept, OWN * 2, OWN * 3)


def test_o42_they_choose_the_funds_that_go_even_on_anothers_turn():
    play = raid(riverfolk(fox_post=6, funds=EAGLE * 2 + OWN * 2))
    assert (play.to_act, play.legal()) == ("riverfolk", {"fund eyrie", "fund riverfolk"})
    assert "Trade Disruption" in prompt(play)
    play("fund riverfolk", "fund eyrie")
    assert (play.riverfolk.funds, play.to_act) == (EAGLE + OWN, "eyrie")


def test_o44_lost_funds_go_to_the_supply_and_not_to_a_hospital_or_the_acolytes():
    play = raid(riverfolk(fox_post=6, funds=CAT), marquise(keep=1, hand=[BIRD]))
    assert (play.marquise.supply, play.to_act) == (25, "eyrie")
    cult = raid(riverfolk(fox_post=6, funds=["lizards"]), lizards()).lizards
    assert (cult.supply, cult.acolytes) == (25, 0)


# The open hand


@pytest.mark.parametrize("seat", ["marquise", "riverfolk", None])
def test_o8_o56_every_seat_sees_their_whole_board_and_nobody_elses_hand(seat):
    boxes = {"payments": OWN, "funds": CAT + OWN, "committed": CAT}
    otters = riverfolk(hand=["anvil"], prices={"cards": 3}, posts_lost=["fox"], **boxes)
    play = daylight(otters, marquise(), eyrie(hand=[FOX]))
    known = play.table.view(seat).known
    assert known.players["riverfolk"] == play.riverfolk
    assert (known.players["riverfolk"].hand, known.players["eyrie"].hand) == (("anvil",), (HIDDEN,))


def test_o8_a_card_is_still_taken_from_them_at_random():
    position = """phase = "daylight"
        vagabond = {character = "thief", place = 5}
        riverfolk = {warriors = {5 = 1}, hand = ["anvil", "cobbler", "sword"]}"""
    stolen = {Play(position, seed)("steal riverfolk").vagabond.hand for seed in range(20)}
    assert stolen == {("anvil",), ("cobbler",), ("sword",)}


ROUTES = {
    "draw": lambda: daylight(riverfolk(funds=OWN), marquise(), next_cards=["anvil"])("draw"),
    "sale": lambda: birdsong(marquise(), riverfolk(hand=["anvil"]))("buy anvil"),
    "aid": lambda: daylight(vagabond(place=6, hand=["anvil"]), riverfolk(fox_post=6))(
        "aid riverfolk anvil"
    ),
    "steal": lambda: daylight(vagabond(place=6), riverfolk(fox_post=6, hand=["anvil"]))(
        "steal riverfolk"
    ),
    "robbery": lambda: birdsong(riverfolk(crafted=["stand_and_deliver"]), marquise(hand=["anvil"]))(
        "rob marquise"
    ),
    "outrage": lambda: daylight(
        riverfolk(warriors={5: 1}, funds=OWN, hand=["anvil"]), alliance(sympathy=1)
    )("move 1 5 1"),
    "bank": lambda: birdsong(
        marquise(crafted=["better_burrow_bank"]), riverfolk(), next_cards=[FOX, "anvil"]
    ),
}


@pytest.mark.parametrize("route", ROUTES)
def test_o56_everybody_is_told_each_card_that_enters_or_leaves_their_hand(route):
    assert told(ROUTES[route](), "Anvil") == 1


def test_o56_the_other_players_draw_from_the_bank_stays_secret():
    play = ROUTES["bank"]()
    assert [told(play, "Foxfolk Steel", seat) for seat in ("marquise", "riverfolk")] == [1, 0]


def test_o55_an_ambush_works_from_the_open_hand():
    otters = riverfolk(warriors={6: 1}, hand=["ambush_fox"])
    play = daylight(marquise(warriors={6: 2}), otters)("battle 6 riverfolk", "ambush ambush_fox")
    assert (warriors(play.marquise), warriors(play.riverfolk)) == ({}, {6: 1})


def test_o8_daylight_does_not_wait_to_hide_that_they_hold_no_dominance_card():
    play = daylight(riverfolk(score=10, hand=[FOX]), marquise(), eyrie())
    assert play.state.phase == "evening"


def test_o8_nobody_waits_for_an_ambush_that_is_plainly_not_in_their_hand():
    otters = riverfolk(warriors={6: 2}, hand=[FOX, "ambush_mouse"])
    play = daylight(marquise(warriors={6: 2}), otters, next_dice=[(0, 0)])
    known = play.table.view("marquise").known
    assert not can_be_ambushed(known, Battle("marquise", "riverfolk", 6))
    assert play("battle 6 riverfolk").to_act == "marquise"


def test_o8_they_are_not_asked_to_foil_with_a_card_that_they_plainly_lack():
    otters = riverfolk(warriors={6: 2}, funds=OWN * 2, hand=[FOX])
    play = daylight(otters, marquise(warriors={6: 1}, hand=["ambush_fox"]))
    assert warriors(play("battle 6 marquise", "ambush ambush_fox").riverfolk) == {}


# The JSON, and position files


def test_o56_the_json_has_their_whole_board():
    boxes = {"funds": OWN + CAT, "committed": OWN, "prices": {"cards": 1, "mercenaries": 4}}
    keys = {"fox_post": 6, "posts_lost": ["mouse"], "warriors": {6: 2}, "score": 4}
    play = birdsong(marquise(warriors={6: 1}), riverfolk(hand=["anvil"], **boxes, **keys))
    shown = public_json(play("riverboats"))
    assert shown["factions"]["riverfolk"] == {
        "coffin": 0,
        "exhausted_items": [],
        "score": 4,
        "hand": ["anvil"],
        "hand_size": 1,
        "crafted": [],
        "items": [],
        "payments": ["marquise", "marquise"],
        "funds": ["marquise", "riverfolk"],
        "committed": ["riverfolk"],
        "supply": 11,
        "dominance": None,
        "coalition": None,
        "seen": {},
        "prices": {"cards": 1, "riverboats": 2, "mercenaries": 4},
        "posts_lost": ["mouse"],
        "sold": ["riverboats"],
    }
    assert shown["clearings"]["6"]["pieces"]["riverfolk"] == {"warrior": 2, "fox_post": 1}
    assert shown["clearings"]["10"]["rivers"] == [5, 11]


def test_a_position_may_spell_their_names_loosely():
    keys = {"funds": ["Riverfolk", "MARQUISE"], "posts_lost": ["Mouse", "fox"]}
    otters = daylight(riverfolk(prices={"Riverboats": 4}, **keys), marquise()).riverfolk
    assert (otters.funds, otters.posts_lost) == (CAT + OWN, ("fox", "mouse"))
    assert otters.prices == (2, 4, 2)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"prices": {"cards": 0}}, "prices: expected a whole number >= 1"),
        ({"prices": {"cards": 5}}, "prices: expected a whole number <= 4"),
        ({"prices": {"card": 3}}, "prices: 'card' is not a service. Did you mean 'cards'?"),
        ({"prices": [1, 2, 3]}, "prices: expected a table"),
        ({"funds": 3}, "funds: expected a list"),
        ({"funds": ["eyrie"]}, "funds: 'eyrie' is not a faction in this position"),
        ({"funds": ["vagabond"]}, "funds: The Vagabond has no warriors"),
        ({"payments": ["Vagabond"]}, "payments: The Vagabond has no warriors"),
        ({"committed": ["vagabond"]}, "committed: The Vagabond has no warriors"),
        ({"payments": CAT, "funds": CAT}, "over the Marquise box's 25 warriors"),
        ({"warriors": {5: 15}, "committed": OWN}, "over the Riverfolk box's 15 warriors"),
        ({"posts_lost": ["bird"]}, "posts_lost: 'bird' is not a clearing's suit"),
        ({"posts_lost": ["fox"] * 2, "fox_post": [6, 8]}, "a suit has over 3 (O1)"),
        ({"fox_post": [1, 6, 8, 12]}, "the box holds only 3"),
        ({"fox_post": [6, 6]}, "fox_post: Clearing 6 can hold only one (O27)"),
        ({"fox_post": 2}, "fox_post: Clearing 2 is mouse, not fox"),
        ({"fox_post": 1}, "fox_post: None can be in 1"),
    ],
    ids=lambda it: "-".join(it) if isinstance(it, dict) else it,
)
def test_an_impossible_position_is_refused_with_the_reason(keys, complaint):
    with pytest.raises(Refusal) as caught:
        daylight(riverfolk(**keys), marquise(keep=1, warriors={2: 24}), vagabond())
    assert complaint in str(caught.value)


def test_a_post_on_winter_needs_the_suits():
    with pytest.raises(Refusal, match="'suits' must be given"):
        daylight(riverfolk(fox_post=6), marquise(), map="winter")
