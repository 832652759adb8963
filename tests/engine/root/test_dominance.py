"""Dominance cards, coalitions, and warriors under another's lead."""

import pytest

from tests.engine.root.playing import Play, daylight

OTHERS = "\n[eyrie]\n[alliance]"


def vagabond(rest, score=10):
    return daylight(f"""turn = "vagabond"
        vagabond.score = {score}
        vagabond.place = 1
        vagabond.character = "ranger"
        vagabond.hand = ["dominance_fox"]
        {rest}""")


@pytest.mark.parametrize("suit", ["fox", "rabbit", "mouse", "bird"])
def test_c45_c56_sd17_activating_is_free_takes_ten_points_and_ends_scoring(suit):
    card = f"dominance_{suit}"
    position = f'[marquise]\nworkshop = 1\nhand = ["{card}", "anvil"]\nscore = {{}}{OTHERS}'
    refusal = daylight(position.format(9)).refusal(f"dominate {card}")
    assert refusal == "Activating a dominance card takes 10 points (C56)."
    assert f"dominate {card}" in daylight(position.format(10)).legal()
    play = daylight(position.format(29))(f"dominate {card}")
    assert (play.marquise.dominance, play.marquise.hand) == (card, ("anvil",))
    assert play.marquise.actions_left == 3
    assert play("craft anvil").table.outcome is None
    assert not any("scored" in line for line in play.log())


def test_c56_c60_only_daylight_will_do():
    play = Play(f"""available = ["dominance_mouse"]
        marquise = {{score = 10, hand = ["dominance_bird"], crafted = ["royal_claim"]}}{OTHERS}""")
    assert play.legal() == {"use royal_claim", "done"}
    assert play.refusal("dominate dominance_bird").endswith("in your own Daylight (C56, C60).")


@pytest.mark.parametrize(
    ("suit", "ruled", "wins"),
    [
        ("fox", [1, 6, 8], True),
        ("fox", [1, 6, 2, 3], False),
        ("rabbit", [3, 4, 5, 10], True),
        ("mouse", [2, 7, 9], True),
        ("mouse", [1, 6, 8], False),
        ("bird", [1, 3], True),
        ("bird", [2, 4], True),
        ("bird", [1, 2, 6, 8, 12], False),
    ],
)
def test_c57_each_card_has_its_condition(suit, ruled, wins):
    play = Play(f'[marquise]\ndominance = "dominance_{suit}"\nsawmill = {ruled}{OTHERS}')
    assert (play.log()[-1] == f"The Marquise de Cat won by {suit} dominance.") == wins
    assert (play.to_act is None) == wins


def test_c57_the_condition_waits_for_the_holders_own_birdsong():
    play = daylight("""marquise = {dominance = "dominance_bird", warriors = {1 = 1, 3 = 1}}
        alliance = {hand = ["anvil"]}
        vagabond = {}""")("done")
    assert play.to_act == "alliance"
    assert play("done", "done", "done").table.outcome.winners == ("marquise",)


def test_c58_one_card_a_player_whatever_the_others_hold():
    play = daylight("""marquise = {score = 10, hand = ["dominance_fox", "dominance_bird"]}
        eyrie = {dominance = "dominance_mouse"}
        alliance = {}""")("dominate dominance_fox")
    refusal = play.refusal("dominate dominance_bird")
    assert refusal == "You have activated a dominance card already (C58)."


def test_c7_c59_a_spent_or_discarded_dominance_card_becomes_available():
    play = daylight(f"""[marquise]
        hand = ["dominance_bird", "dominance_fox", "anvil", "sword", "cobbler", "cobbler"]
        {OTHERS}""")
    play("hire dominance_bird", "done", "discard dominance_fox")
    assert (play.state.available, play.state.discards) == (("dominance_bird", "dominance_fox"), ())


def test_c60_an_available_card_costs_a_matching_card_and_nothing_else():
    position = 'available = ["dominance_fox", "dominance_bird"]\nmarquise.hand = {}' + OTHERS
    assert len(daylight(position.format(["sappers"])).legal("claim")) == 2
    play = daylight(position.format(["anvil", "sword"]))
    assert play.refusal("claim dominance_bird") == "Taking it costs a card that matches bird (C60)."
    assert "is not available beside the map (C60)" in play.refusal("claim dominance_mouse")
    assert play("claim dominance_fox").legal() == {"spend anvil"}
    play("spend anvil")
    assert (play.marquise.hand, play.marquise.actions_left) == (("dominance_fox", "sword"), 3)
    assert (play.state.available, play.state.discards) == (("dominance_bird",), ("anvil",))


def test_c61_a_coalition_takes_four_players_and_ten_points():
    assert "only with four or more players (C61)" in vagabond(OTHERS).refusal(
        "dominate dominance_fox"
    )
    assert "10 points" in vagabond(f"[marquise]{OTHERS}", 9).refusal("dominate dominance_fox")


def test_c61_c62_the_partner_is_a_lowest_scorer_without_dominance():
    play = vagabond("""marquise = {score = 12, dominance = "dominance_bird"}
        eyrie.score = 15
        alliance.score = 15""")("dominate dominance_fox")
    assert play.legal() == {"coalition eyrie", "coalition alliance"}
    assert play.refusal("coalition marquise") == "Your partner must have the lowest score (C62)."
    play = vagabond("""marquise.score = 3
        eyrie.score = 2
        alliance.score = 4""")("dominate dominance_fox")
    assert (play.vagabond.partner, play.to_act) == ("eyrie", "vagabond")


def test_c62_with_nobody_eligible_there_is_no_coalition():
    play = vagabond("""marquise.dominance = "dominance_bird"
        eyrie.dominance = "dominance_mouse"
        alliance.dominance = "dominance_rabbit" """)
    assert play.refusal("dominate dominance_fox") == "Nobody can be your coalition partner (C62)."


COALITION = """
    vagabond = {place = 1, dominance = "dominance_fox", coalition = "marquise"}
    eyrie = {warriors = {6 = 1}}
    alliance = {}"""


def test_c63_the_vagabond_shares_his_partners_win():
    by_points = daylight('marquise = {score = 28, workshop = 1, hand = ["anvil"]}' + COALITION)
    by_dominance = Play('marquise = {dominance = "dominance_bird", sawmill = [1, 3]}' + COALITION)
    for play in (by_points("craft anvil"), by_dominance):
        assert play.table.outcome.winners == ("marquise", "vagabond")


def test_c6_c64_the_partner_neither_battles_the_vagabond_nor_harms_him_by_a_favor():
    play = daylight(
        'marquise = {warriors = {1 = 1}, workshop = [1, 8, 8], hand = ["favor_of_the_foxes"]}'
        + COALITION
    )
    assert play.refusal("battle 1 vagabond") == "You can battle only an enemy (C6, C64)."
    play("craft favor_of_the_foxes")
    assert (play.to_act, play.eyrie.warriors[6]) == ("marquise", 0)
    assert play.vagabond.pack == ("boot", "sword", "tea", "torch")


def test_c64_the_vagabond_makes_peace_and_cannot_battle_or_strike_his_partner():
    play = vagabond("""vagabond.relationships = {marquise = "hostile"}
        marquise = {warriors = {1 = 1}}
        eyrie = {warriors = {1 = 1}}
        alliance = {}""")
    assert "strike marquise" in play.legal()
    play("dominate dominance_fox", "coalition marquise")
    assert "Vagabond is now indifferent with the Marquise." in play.log()
    assert play.legal("battle") | play.legal("strike") == {"battle 1 eyrie", "strike eyrie"}


def test_c11_c66_led_warriors_stay_their_owners_and_so_does_their_outrage():
    play = vagabond("""next_dice = [[1, 1]]
        vagabond.relationships = {marquise = "allied"}
        marquise = {warriors = {1 = 3}, hand = ["bake_sale"]}
        alliance = {sympathy = 5, warriors = {5 = 1}}""")("walk 5", "bring 3 marquise")
    assert (play.state.rulers[5], play.marquise.warriors[5]) == ("marquise", 3)
    assert (play.alliance.supporters, play.marquise.hand) == (("bake_sale",), ())
    play("battle 5 alliance", "enlist marquise", "lose warrior")
    assert (play.marquise.warriors[5], play.marquise.supply) == (2, 23)
