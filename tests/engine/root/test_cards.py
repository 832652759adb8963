"""The deck, crafting, and the cards that act in their owner's turn."""

import pytest

from engine.root.decks.standard import STANDARD
from engine.root.model.cards import AMBUSHES, DOMINANCE
from tests.engine.root.playing import Play, daylight

SITES = {"fox": [1, 8, 8], "rabbit": [3, 5, 5], "mouse": [2, 2, 7]}

ITEM_CARDS = {
    ("bag", "mouse", 1): "birdy_bindle gently_used_knapsack smugglers_trail mouse_in_a_sack",
    ("boot", "rabbit", 1): "woodland_runners travel_gear_fox a_visit_to_friends travel_gear_mouse",
    ("crossbow", "fox", 1): "crossbow_bird crossbow_mouse",
    ("tea", "mouse", 2): "root_tea_fox root_tea_rabbit root_tea_mouse",
    ("hammer", "fox", 2): "anvil",
    ("sword", "fox fox", 2): "arms_trader foxfolk_steel sword",
    ("coins", "rabbit rabbit", 3): "protection_racket bake_sale investments",
}
ITEMS = {card: facts for facts, cards in ITEM_CARDS.items() for card in cards.split()}
PERSISTENT = {
    "armorers": "fox",
    "sappers": "mouse",
    "brutal_tactics": "fox fox",
    "royal_claim": "fox rabbit mouse mouse",
    "stand_and_deliver": "mouse mouse mouse",
    "tax_collector": "fox rabbit mouse",
    "better_burrow_bank": "rabbit rabbit",
    "cobbler": "rabbit rabbit",
    "command_warren": "rabbit rabbit",
    "codebreakers": "mouse",
    "scouting_party": "mouse mouse",
}
FAVORS = {
    "favor_of_the_foxes": "fox",
    "favor_of_the_rabbits": "rabbit",
    "favor_of_the_mice": "mouse",
}


def workshops(suits, hand, rest="[eyrie]"):
    """The Marquise is about to craft, with a workshop in each of these suits."""
    sites = [site for suit, free in SITES.items() for site in free[: suits.count(suit)]]
    return daylight(f"[marquise]\nwarriors = {{4 = 1}}\nworkshop = {sites}\nhand = {hand}\n{rest}")


def crafted_at_exact_cost(card, cost):
    suits = cost.split()
    for missing in range(len(suits)):
        short = workshops(suits[:missing] + suits[missing + 1 :], [card])
        assert short.refusal(f"craft {card}").endswith("(C46).")
    return workshops(suits, [card])(f"craft {card}")


UNCRAFTABLE = sorted((AMBUSHES | DOMINANCE) - {"ambush_frog", "dominance_frog"})


def test_the_tables_above_cover_the_deck():
    assert {*ITEMS, *PERSISTENT, *FAVORS, *UNCRAFTABLE} == set(STANDARD.cards(4))


@pytest.mark.parametrize("card", ITEMS)
def test_c46_c48_sd16_each_item_card(card):
    item, cost, points = ITEMS[card]
    play = crafted_at_exact_cost(card, cost)
    assert (play.marquise.items, play.marquise.score, play.marquise.hand) == ((item,), points, ())
    assert (play.state.discards, len(play.state.item_supply)) == ((card,), 11)


@pytest.mark.parametrize("card", PERSISTENT)
def test_c45_c46_c49_each_persistent_card(card):
    play = crafted_at_exact_cost(card, PERSISTENT[card])
    assert (play.marquise.crafted, play.marquise.hand, play.state.discards) == ((card,), (), ())
    assert play.marquise.score == 0


@pytest.mark.parametrize("card", UNCRAFTABLE)
def test_c50_ambush_and_dominance_cannot_be_crafted(card):
    play = workshops(["fox", "rabbit", "mouse"] * 2, [card], "[eyrie]\n[alliance]")
    kind = card.split("_")[0].capitalize()
    assert play.refusal(f"craft {card}") == f"{kind} cards cannot be crafted (C50)."


def test_c41_c42_any_card_pays_its_suit_a_bird_pays_any_and_only_a_bird_pays_bird():
    play = daylight("""[marquise]
        sawmill = 1
        hand = ["ambush_fox", "dominance_fox", "sappers", "sword"]
        [eyrie]
        [alliance]""")
    assert play.legal("hire") == {"hire sappers"}
    play("overwork 1")
    assert play.legal() == {"spend ambush_fox", "spend dominance_fox", "spend sappers"}
    assert play.refusal("spend sword") == "Sword (mouse) does not match fox (C42)."


def test_c4_c42_a_bird_is_given_up_whether_its_holder_likes_it_or_not():
    play = daylight("""marquise = {warriors = {1 = 1}, hand = ["sappers", "sword"]}
        alliance = {sympathy = 5}""")("march", "move 1 1 5")
    assert play.legal() == {"give sappers"}


def test_c43_c65_the_discards_become_the_deck_in_the_middle_of_a_draw():
    play = daylight("""deck = ["anvil"]
        marquise = {recruiter = [2, 2, 5]}
        eyrie = {hand = ["sword"]}""")
    assert len(play.state.discards) == 48
    play("done")
    assert play.log("marquise")[1:3] == [
        "Marquise drew Anvil (fox).",
        "The discard pile was shuffled to form a new deck.",
    ]
    assert (len(play.marquise.hand), len(play.state.deck), play.state.discards) == (2, 47, ())


def test_c44_nothing_is_drawn_from_nothing_and_the_next_discard_is_the_deck():
    play = daylight("""marquise.warriors = {1 = 2}
        marquise.hand = ["sappers"]
        marquise.crafted = ["tax_collector"]
        eyrie = {}""")
    play.state.deck.clear()  # A position file would have to name all the other cards.
    assert play("tax 1").marquise.hand == ("sappers",)
    play("hire sappers")
    assert (play.state.deck, play.state.discards) == (["sappers"], ())


def test_c45_a_crafted_card_cannot_be_spent_or_stolen():
    play = Play("""marquise = {warriors = {1 = 1}, crafted = ["stand_and_deliver", "sappers"]}
        eyrie = {crafted = ["armorers"]}""")
    assert play.state.phase == "daylight"
    assert play.refusal("hire sappers") == "You do not hold Sappers (bird)."


def test_c46_c47_a_piece_crafts_once_a_turn_wherever_it_is_ruled():
    play = daylight("""marquise.workshop = [1, 8]
        marquise.hand = ["anvil", "crossbow_mouse", "armorers"]
        alliance = {warriors = {1 = 4}}""")("craft anvil", "craft crossbow_mouse")
    assert play.refusal("craft armorers") == "It needs fox; your unused crafting: none (C46)."
    play("done")
    assert (play.state.round, play.marquise.sites["workshop"]) == (2, (1, 8))
    assert "craft armorers" in play.legal()


@pytest.mark.parametrize(
    ("seat", "pieces"),
    [
        ("eyrie", 'roost = 1, warriors = {1 = 1}, leader = "builder"'),
        ("alliance", "sympathy = 1"),
        ("vagabond", 'place = 1, character = "tinker"'),
    ],
)
def test_c46_c47_each_faction_has_its_crafting_piece(seat, pieces):
    play = daylight(f"""turn = "{seat}"
        marquise = {{}}
        {seat} = {{{pieces}, hand = ["crossbow_mouse", "armorers", "sappers"]}}""")
    assert play.legal("craft") == {"craft crossbow_mouse", "craft armorers"}
    assert not play("craft armorers").legal("craft")


def test_c46_the_crafter_picks_which_pieces_pay_for_any_suit():
    play = workshops(
        ["fox", "fox", "rabbit", "rabbit", "mouse"], ["royal_claim", "anvil", "sappers"]
    )
    play("craft royal_claim")
    assert play.legal() == {"activate fox", "activate rabbit", "activate mouse"}
    play("activate rabbit", "activate rabbit", "activate fox", "activate mouse")
    assert play.legal("craft") == {"craft anvil"}


def test_c48_an_item_must_be_in_the_supply():
    play = workshops(["fox", "fox"], ["crossbow_bird", "crossbow_mouse"])("craft crossbow_bird")
    assert play.refusal("craft crossbow_mouse") == "The supply has no crossbow left (C48)."


def test_c49_a_second_copy_waits_until_the_first_is_used_up():
    position = """marquise.crafted = ["armorers", "command_warren"]
        marquise.hand = ["armorers"]
        marquise.workshop = 1
        marquise.warriors = {1 = 5}
        eyrie.warriors = {1 = 1}"""
    refusal = daylight(position)("skip").refusal("craft armorers")
    assert refusal == "You have Armorers in play already (C49)."
    assert "craft armorers" in daylight(position)("battle 1 eyrie", "use armorers").legal()


def test_sd2_a_card_works_from_the_moment_it_is_crafted():
    assert "spy eyrie" in workshops(["mouse"], ["codebreakers"])("craft codebreakers").legal()
    play = workshops(["rabbit", "rabbit"], ["cobbler"])("craft cobbler", "done")
    assert play.table.view(None).prompt == "Cobbler: take a free move?"
    play = workshops(["rabbit", "rabbit"], ["command_warren"], "[eyrie]\nwarriors = {4 = 1}")
    assert "skip" not in play("craft command_warren").legal()


def test_c4_sd3_better_burrow_bank_draws_for_its_owner_then_for_one_other():
    play = Play("""next_cards = ["anvil", "sword"]
        marquise = {crafted = ["better_burrow_bank"]}
        eyrie = {}
        alliance = {}""")
    assert (play.marquise.hand, play.legal()) == (("anvil",), {"share eyrie", "share alliance"})
    play("share alliance")
    assert (play.to_act, play.alliance.hand, play.eyrie.hand) == ("marquise", ("sword",), ())


def test_c19_sd4_royal_claim_counts_what_is_ruled_at_that_moment():
    position = """turn = "alliance"
        marquise = {warriors = {1 = 2}}
        [alliance]
        warriors = {5 = 1}
        sympathy = 1
        supporters = ["anvil", "ambush_fox"]
        crafted = ["royal_claim"]"""
    assert Play(position)("use royal_claim").alliance.score == 1
    play = Play(position)("revolt 1", "use royal_claim")
    assert (play.alliance.score, play.alliance.crafted) == (2, ())
    assert "royal_claim" in play.state.discards


ROBBERY = """marquise = {{warriors = {{1 = 1}}, crafted = ["stand_and_deliver", "royal_claim"]}}
    eyrie = {{hand = ["anvil", "sword"], {}}}
    alliance = {{supporters = ["cobbler"]}}"""


def test_c65_sd5_stand_and_deliver_takes_a_random_card_once_for_a_point():
    taken = set()
    for seed in range(8):
        play = Play(ROBBERY.format("score = 3"), seed)
        assert play.legal() == {"rob eyrie", "use royal_claim", "done"}
        play("rob eyrie")
        assert sorted(play.marquise.hand + play.eyrie.hand) == ["anvil", "sword"]
        assert play.eyrie.score == 4
        assert play.refusal("rob eyrie").endswith("once a Birdsong (SD5).")
        taken.add(play.marquise.hand)
    assert taken == {("anvil",), ("sword",)}


def test_sd5_the_point_can_win_and_is_void_after_dominance():
    assert Play(ROBBERY.format("score = 29"))("rob eyrie").table.outcome.winners == ("eyrie",)
    play = Play(ROBBERY.format('score = 29, dominance = "dominance_fox"'))("rob eyrie")
    assert play.table.outcome is None


def test_sd1_sd6_command_warren_is_one_free_battle_before_crafting():
    play = daylight("""[marquise]
        warriors = {1 = 5}
        workshop = 1
        hand = ["anvil"]
        crafted = ["command_warren"]
        [eyrie]
        warriors = {1 = 5}""")
    assert play.legal() == {"battle 1 eyrie", "skip"}
    assert play.refusal("battle 2 eyrie") == "You have nothing to attack with in 2 (C28)."
    play("battle 1 eyrie")
    assert (play.state.rolls, play.marquise.actions_left) == (1, 3)
    assert "craft anvil" in play.legal()


def test_c51_sd1_sd8_tax_collector_trades_a_warrior_for_a_card_once_a_turn():
    play = daylight("""next_cards = ["anvil"]
        marquise = {warriors = {1 = 2, 5 = 1}, sawmill = 2, crafted = ["tax_collector"]}
        alliance = {}""")
    assert play.legal("tax") == {"tax 1", "tax 5"}
    me = play("tax 5").marquise
    assert (me.warriors[5], me.supply, me.hand, me.score, me.actions_left) == (
        0,
        23,
        ("anvil",),
        0,
        3,
    )
    assert play.refusal("tax 1").endswith("once a Daylight (SD8).")
    assert play("done").legal("tax") == {"tax 1"}


def test_sd8_officers_cannot_be_taxed_and_field_hospitals_apply():
    play = daylight("""turn = "alliance"
        marquise = {}
        alliance = {officers = 2, hand = ["anvil"], crafted = ["tax_collector"]}""")
    assert play.legal() == {"mobilize anvil", "done"}
    play = daylight("""marquise.keep = 2
        marquise.warriors = {1 = 1}
        marquise.hand = ["anvil"]
        marquise.crafted = ["tax_collector"]
        eyrie = {}""")("tax 1")
    assert play.marquise.hand == ("anvil",)  # The card comes too late to pay for this.
    play("spend anvil")
    assert (play.marquise.warriors[2], len(play.marquise.hand)) == (1, 1)


def test_sd9_cobbler_is_one_move_after_turmoil_and_can_cause_outrage():
    play = daylight("""eyrie = {warriors = {1 = 2}, leader = "builder", crafted = ["cobbler"]}
        alliance = {sympathy = 5}""")("leader despot")
    assert play.refusal("move 1 1 2") == "No path joins 1 and 2 (C22)."
    play("move 2 1 5")
    assert (play.eyrie.warriors[5], play.state.current) == (2, "alliance")
    assert "Eyrie caused Outrage in 5." in play.log()


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("sappers", "You have not crafted Sappers (bird)."),
        ("armorers", "Armorers (bird) has its own moment, and comes up by itself then (C18)."),
        ("royal_claim", "Royal Claim is used in your Birdsong, once crafted (SD4)."),
        ("codebreakers", "once a Daylight (SD7). Its move is: spy."),
    ],
)
def test_c19_using_a_card_at_the_wrong_moment_is_refused_for_that_card(card, reason):
    play = daylight("""marquise = {crafted = ["armorers", "royal_claim", "codebreakers"]}
        eyrie = {}""")
    assert play.refusal(f"use {card}").endswith(reason)


@pytest.mark.parametrize(("card", "suit"), FAVORS.items())
def test_sd15_each_favor_clears_its_own_suit(card, suit):
    assert crafted_at_exact_cost(card, f"{suit} " * 3).state.discards == (card,)
    rest = "[eyrie]\nwarriors = {12 = 2, 10 = 2, 11 = 2}\nroost = [12, 10, 11]"
    play = workshops([suit] * 3, [card], rest)(f"craft {card}")
    spared = tuple(it for it in (10, 11, 12) if play.state.suits[it] != suit)
    assert (play.eyrie.sites["roost"], sum(play.eyrie.warriors)) == (spared, 4)
    assert (play.marquise.score, len(play.marquise.sites["workshop"])) == (1, 3)
    assert play.state.ruins == play.state.map.ruins


def test_c51_sd15_every_token_in_a_pile_scores():
    play = daylight("""turn = "alliance"
        marquise = {wood = [1, 1, 1]}
        alliance = {sympathy = [6, 8, 12], hand = ["favor_of_the_foxes"]}""")
    assert play("craft favor_of_the_foxes").alliance.score == 3


def test_c3_c10_sd15_a_favor_is_one_batch_whose_triggers_the_current_player_orders():
    play = daylight("""turn = "eyrie"
        marquise = {keep = 2, warriors = {1 = 2, 12 = 1}, wood = 1, hand = ["anvil", "ambush_fox"]}
        eyrie = {roost = [1, 6, 8], warriors = {1 = 1}, hand = ["favor_of_the_foxes"]}
        alliance = {sympathy = [6, 12], base = 12, officers = 2}
        vagabond = {place = 8}""")("craft favor_of_the_foxes")
    assert play.to_act == "vagabond"
    play("damage boot", "damage tea", "damage torch")
    assert (play.to_act, play.eyrie.score, play.vagabond.clearing) == ("eyrie", 4, 8)
    triggers = ["base 12", "outrage 6", "outrage 12", "hospitals 1", "hospitals 12"]
    assert play.legal() == {f"next {trigger}" for trigger in triggers}
    play(*(f"next {trigger}" for trigger in triggers[:4]), "spend anvil", "spend ambush_fox")
    assert (play.marquise.warriors[2], play.alliance.officers) == (3, 1)
    assert play.log().count("Alliance saw the Eyrie's hand.") == 2
    assert play.state.discards[-1] == "favor_of_the_foxes"


def test_c8_c10_sd15_a_keep_lost_in_the_batch_saves_nobody_and_seals_nothing():
    play = daylight("""turn = "eyrie"
        marquise = {keep = 1, warriors = {6 = 2}, hand = ["anvil"]}
        eyrie = {roost = [6, 8, 12], warriors = {9 = 1}, hand = ["favor_of_the_foxes"]}""")
    play("craft favor_of_the_foxes")
    assert (play.to_act, play.marquise.supply, play.eyrie.score) == ("eyrie", 25, 1)
    assert play("move 1 9 1").eyrie.sites["roost"] == (1, 6, 8, 12)
