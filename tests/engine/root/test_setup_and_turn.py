"""Setup, the turn, the map and the end of the game."""

from collections import Counter
from itertools import combinations

import pytest

from engine.game import Refusal
from engine.root.game import Options
from engine.root.model.cards import DOMINANCE
from engine.root.model.regions import clearings
from engine.root.rules.setup import least_reach
from tests.engine.root.playing import Play, daylight

SEATS = {"M": "marquise", "E": "eyrie", "A": "alliance", "V": "vagabond"}
MIXES = ["".join(mix) for size in (1, 2, 3, 4) for mix in combinations(SEATS, size)]


def new_game(mix, seed=0, **options):
    return Play(seed=seed, options=Options(tuple(SEATS[it] for it in mix), **options))


def set_up(play):
    """Makes every setup choice, and returns who was asked."""
    asked = []
    while play.state.phase == "setup":
        asked.append(play.to_act)
        play(min(play.legal()))
    return list(dict.fromkeys(asked))


def can_start(mix, **options):
    try:
        new_game(mix, **options)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("low_reach", [False, True])
def test_c14_only_five_mixes_have_the_reach(low_reach):
    allowed = [mix for mix in MIXES if can_start(mix, low_reach=low_reach)]
    assert allowed == ["ME", "MEA", "MEV", "MAV", "MEAV"]


def test_c14_opting_in_lowers_the_limit_to_17():
    assert [least_reach(players, opted_in=False) for players in range(2, 7)] == [17, 18, 21, 25, 28]
    with pytest.raises(Refusal, match=r"Vagabond have reach 15, and 3 players need 18 \(C14\)"):
        new_game("EAV")
    with pytest.raises(Refusal, match="have reach 15, and 3 players need 17"):
        new_game("EAV", low_reach=True)


@pytest.mark.parametrize(("mix", "cards"), [("ME", 50), ("MEV", 54), ("MEAV", 54)])
def test_c15_three_cards_each_and_no_dominance_for_two(mix, cards):
    state = new_game(mix).state
    hands = [player.hand for player in state.players.values()]
    everything = [*state.deck, *(card for hand in hands for card in hand)]
    assert {len(hand) for hand in hands} == {3}
    assert len(everything) == cards
    assert len(DOMINANCE.intersection(everything)) == cards - 50
    assert clearings(state.ruins) == (6, 10, 11, 12)
    assert {player.score for player in state.players.values()} == {0}


def test_c15_winters_suits_are_dealt_at_random():
    deals = {new_game("ME", seed, map="winter").state.suits[1:] for seed in range(4)}
    assert len(deals) == 4
    assert all(Counter(deal) == {"fox": 4, "rabbit": 4, "mouse": 4} for deal in deals)


def test_c15_c16_setup_has_a_fixed_order_and_turns_a_random_one():
    first_players = set()
    for seed in range(16):
        play = new_game("VAEM", seed)
        assert set_up(play) == ["marquise", "eyrie", "vagabond"]
        first = next(line for line in play.log() if line.startswith("Round"))
        assert first == f"Round 1: {play.state.order[0].capitalize()}"
        first_players.add(first)
    assert len(first_players) == 4


def test_c16_c55_turns_go_round_even_to_those_with_no_pieces():
    play = daylight("""order = ["alliance", "marquise", "eyrie"]
        turn = "marquise"
        marquise = {hand = ["anvil"]}
        eyrie = {roost = 3}
        alliance = {}""")
    play("done")
    while play.state.current != "marquise":
        play("done" if "done" in play.legal() else min(play.legal()))
    turns = [line for line in play.log() if line.startswith("Round")]
    assert turns == ["Round 1: Eyrie", "Round 2: Alliance", "Round 2: Marquise"]
    assert (len(play.alliance.hand), len(play.marquise.hand)) == (1, 2)


def test_c17_c20_sd1_each_phase_opens_with_its_cards_and_the_draw_ends_the_turn():
    play = Play("""[marquise]
        warriors = {1 = 2}
        sawmill = 1
        crafted = ["better_burrow_bank", "command_warren", "cobbler", "tax_collector"]
        [eyrie]
        warriors = {1 = 1}
        [alliance]""")
    assert (play.legal(), play.marquise.sites["wood"]) == ({"share eyrie", "share alliance"}, ())
    play("share eyrie")
    assert (play.legal(), play.marquise.sites["wood"]) == ({"battle 1 eyrie", "skip"}, (1,))
    play("skip", "done")
    assert (play.state.phase, len(play.marquise.hand)) == ("evening", 1)
    play("move 1 1 5")
    assert (play.to_act, len(play.marquise.hand)) == ("eyrie", 2)


def test_c18_c19_a_card_fits_between_actions_but_not_inside_a_march():
    play = daylight("""marquise = {warriors = {1 = 2}, crafted = ["codebreakers"]}
        eyrie = {}""")
    assert "spy eyrie" in play.legal()
    play("march", "move 1 1 5")
    assert play.refusal("spy eyrie") == "Not now. March: a second move? (move or done)"
    assert "spy eyrie" in play("done").legal()


def test_c21_the_hand_limit_bites_only_in_its_owners_evening():
    play = daylight("""next_cards = ["sword"]
        marquise.hand = ["anvil", "cobbler", "cobbler", "sappers", "sappers", "bake_sale"]
        eyrie.hand = ["armorers", "armorers", "investments", "ambush_fox", "ambush_bird",
            "ambush_bird"]""")
    assert not play.legal("discard")
    play("done")
    assert play.refusal("done") == "Not now. Discard down to 5 cards: 2 to go. (discard)"
    assert play.refusal("discard armorers") == "You do not hold Armorers (bird)."
    play("discard sword", "discard cobbler")
    assert play.marquise.hand == ("anvil", "bake_sale", "cobbler", "sappers", "sappers")
    assert (play.to_act, len(play.eyrie.hand)) == ("eyrie", 6)


def test_c23_a_ruin_blocks_a_slot():
    position = """marquise = {warriors = {10 = 1}, sawmill = 10}
        eyrie = {}"""
    assert daylight(position).refusal("build workshop 10") == "10 has no free slot (C23)."
    explored = daylight(f"ruins = [6, 11, 12]\n{position}\nvagabond = {{}}")("build workshop 10")
    assert explored.marquise.sites["workshop"] == (10,)


def test_c1_c5_c25_warriors_and_buildings_rule_and_only_the_eyrie_win_ties():
    play = daylight("""[marquise]
        warriors = {1 = 1, 2 = 1, 5 = 3, 7 = 1, 9 = 1}
        sawmill = 2
        wood = [1, 1, 4]
        [eyrie]
        warriors = {5 = 2, 7 = 1}
        [alliance]
        warriors = {1 = 1, 2 = 1, 5 = 2}
        sympathy = 9
        [vagabond]
        place = 9""")
    ruled = {clearing: seat for clearing, seat in enumerate(play.state.rulers) if seat}
    assert ruled == {2: "marquise", 5: "marquise", 7: "eyrie", 9: "marquise"}
    play("march", "move 1 5 1")
    assert (play.state.rulers[1], play.state.rulers[5]) == ("marquise", "eyrie")


def test_c26_a_move_needs_rule_at_either_end():
    play = daylight("""marquise = {warriors = {1 = 2, 5 = 1}}
        alliance = {warriors = {1 = 2}}""")("march")
    assert play.legal() == {"move 1 1 5", "move 2 1 5", "move 1 5 1", "move 1 5 2"}
    assert play.refusal("move 1 1 9") == "You rule neither 1 nor 9 (C26)."
    assert play.refusal("move 3 1 5") == "You have 2 warriors in 1."
    assert play.refusal("move 0 1 5") == "A move takes at least one warrior (C26)."


def test_c27_a_warrior_moves_again_and_again_and_each_move_is_checked():
    play = daylight("""marquise = {warriors = {1 = 2}}
        eyrie = {warriors = {5 = 1, 2 = 9}}""")
    play("march", "move 2 1 5", "move 2 5 2")
    assert play.marquise.warriors[2] == 2
    assert play.refusal("march") == "A move needs a warrior, and rule at one end of the path (C26)."


def test_c2_c7_the_keep_bans_placing_but_not_moving():
    play = daylight("""turn = "eyrie"
        marquise = {keep = 1}
        eyrie = {warriors = {5 = 3}, roost = 5, leader = "despot"}""")("move 3 5 1")
    assert (play.eyrie.warriors[1], play.state.rulers[1]) == (3, "eyrie")
    assert "Eyrie could not build, and fell into turmoil." in play.log()


def test_c9_a_short_supply_places_what_it_can_but_a_cost_is_paid_in_full():
    play = daylight("""marquise = {warriors = {1 = 24}, recruiter = [2, 5], wood = 5}
        eyrie = {}""")("muster")
    assert play.legal() == {"place warrior 2", "place warrior 5"}
    play("place warrior 5")
    assert (play.marquise.supply, play.marquise.warriors[5], play.marquise.warriors[2]) == (0, 1, 0)
    assert "costs 2 wood, and 1 can reach 5" in play.refusal("build recruiter 5")


def test_c52_thirty_points_end_the_game_in_the_middle_of_a_turn():
    position = """marquise = {{score = {}, workshop = 1, hand = ["anvil"], warriors = {{1 = 1}}}}
        eyrie = {{}}"""
    assert daylight(position.format(27))("craft anvil").table.outcome is None
    play = daylight(position.format(28))("craft anvil")
    assert play.table.outcome.winners == ("marquise",)
    assert play.log()[-1] == "The Marquise de Cat won with 30 points."
    assert play.refusal("done") == "The game is over."


def test_c54_a_score_stops_at_zero():
    play = daylight("""turn = "eyrie"
        marquise = {}
        eyrie = {score = 1}""")
    assert play.eyrie.score == 0
    assert "Eyrie lost 1 point for turmoil." in play.log()


def test_a_wrong_answer_is_told_the_choices():
    play = Play("""marquise = {crafted = ["better_burrow_bank"]}
        eyrie = {}
        alliance = {}""")
    assert play.refusal("share marquise") == (
        "That is not one of the choices. Better Burrow Bank: who else draws a card?"
        " (share eyrie or share alliance)"
    )


@pytest.mark.parametrize(
    ("seats", "refusal"),
    [
        ("marquise eyrie alliance vagabond vagabond2 lizards riverfolk", "takes 2 to 6"),
        ("marquise eyrie vagabond2", "Second Vagabond plays only beside the Vagabond"),
        ("marquise alliance vagabond vagabond2 lizards", "reach 22, and 5 players need 25"),
        ("marquise alliance vagabond vagabond2 lizards riverfolk", "reach 27, and 6 .* 28"),
    ],
)
def test_c14_five_or_six_seats_need_their_reach(seats, refusal):
    with pytest.raises(Refusal, match=refusal):
        Play(options=Options(tuple(seats.split())))


def test_c15_the_cult_and_then_the_riverfolk_set_up_last():
    seats = ("marquise", "eyrie", "alliance", "vagabond", "lizards", "riverfolk")
    play, asked = Play(options=Options(seats)), []
    while play.state.phase == "setup":
        asked.append(play.to_act)
        play(min(play.legal()))
    assert list(dict.fromkeys(asked)) == ["marquise", "eyrie", "vagabond", "lizards", "riverfolk"]
