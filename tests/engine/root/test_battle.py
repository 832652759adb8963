"""A battle, step by step, and the cards that act in one."""

from collections import Counter

import pytest

from engine.chance import Chance
from tests.engine.root.playing import ROOT, Play, daylight


def battle(attacker, defender, dice=(0, 0), warriors=(3, 3)):
    """The Marquise attacks the Eyrie in 8, a fox clearing. Neither bends the rules there."""
    return daylight(f"""next_dice = [{list(dice)}]
        [marquise]
        warriors = {{8 = {warriors[0]}, 1 = 1}}
        {attacker}
        [eyrie]
        leader = "builder"
        warriors = {{8 = {warriors[1]}}}
        {defender}""")("battle 8 eyrie")


def left(play):
    return play.marquise.warriors[8], play.eyrie.warriors[8]


def test_c25_c26_c30_c35_c39_c51_a_worked_turn():
    play = Play("""turn = "alliance"
        phase = "evening"
        next_dice = [[3, 1]]
        marquise = {warriors = {1 = 1}, sawmill = 1, wood = 1, hand = ["ambush_fox"]}
        alliance = {warriors = {5 = 4, 1 = 1}, officers = 3}""")
    # The deck has one fox ambush, so no position file can deal the second.
    play.alliance.hand = ("ambush_fox",)
    assert (play.state.suits[5], play.state.suits[1]) == ("rabbit", "fox")
    assert play.state.rulers[5] == "alliance"
    play("move 1 5 1", "battle 1 marquise", "ambush ambush_fox", "ambush ambush_fox")
    assert (play.to_act, play.legal()) == ("marquise", {"lose sawmill", "lose wood"})
    play("lose wood")
    assert "Alliance dealt 2 hits (die 3, capped at 2)." in play.log()
    assert "Marquise dealt 1 hit (die 1)." in play.log()
    assert (play.marquise.warriors[1], play.marquise.pieces_in(1)) == (0, ["sawmill"])
    assert (play.alliance.score, play.alliance.warriors[1], play.state.rulers[1]) == (1, 1, None)
    assert play.state.discards == ("ambush_fox", "ambush_fox")


def test_c6_c28_any_enemy_piece_can_be_attacked_from_a_warrior():
    play = daylight("""marquise = {warriors = {1 = 1, 2 = 1, 5 = 1}, sawmill = 7}
        eyrie = {warriors = {1 = 9, 7 = 1}}
        alliance = {sympathy = 2}
        vagabond = {place = 1}""")
    assert play.legal("battle") == {"battle 1 eyrie", "battle 1 vagabond", "battle 2 alliance"}
    assert play.refusal("battle 7 eyrie") == "You have nothing to attack with in 7 (C28)."
    assert play.refusal("battle 5 eyrie") == "No piece of the Eyrie is in 5 (C28)."
    assert play.refusal("battle 1 marquise") == "You can battle only an enemy (C6, C64)."


def test_c28_third_parties_take_no_part():
    play = battle("", '[alliance]\nwarriors = {8 = 2}\nhand = ["ambush_fox"]', (3, 3), (3, 1))
    assert (play.to_act, left(play), play.alliance.warriors[8]) == ("marquise", (2, 0), 2)


def test_c29_sd14_an_ambush_is_optional_matches_the_clearing_and_needs_no_warrior():
    hand = 'roost = 8\nhand = ["ambush_fox", "ambush_bird", "ambush_mouse", "anvil"]'
    play = battle("", hand, warriors=(3, 0))
    assert play.to_act == "eyrie"
    assert play.legal() == {"ambush ambush_fox", "ambush ambush_bird", "skip"}
    assert play.refusal("ambush ambush_mouse") == "Ambush! (mouse) does not match fox (C42)."
    assert play.refusal("ambush anvil") == "Anvil (fox) is not an ambush card (C29)."
    assert left(play("skip")) == (3, 0)


@pytest.mark.parametrize(
    ("suit", "clearing"), [("fox", 1), ("rabbit", 5), ("mouse", 2), ("bird", 2)]
)
def test_c31_sd14_each_ambush_card_deals_two_hits(suit, clearing):
    play = daylight(f"""next_dice = [[0, 0]]
        marquise = {{warriors = {{{clearing} = 3}}}}
        eyrie = {{warriors = {{{clearing} = 1}}, hand = ["ambush_{suit}"]}}""")
    play(f"battle {clearing} eyrie", f"ambush ambush_{suit}")
    assert (play.marquise.warriors[clearing], play.state.discards) == (1, (f"ambush_{suit}",))


def test_c30_a_foil_discards_both_cards_and_cannot_be_answered():
    play = battle('hand = ["ambush_bird", "ambush_mouse"]', 'hand = ["ambush_fox", "ambush_bird"]')
    play("ambush ambush_fox")
    assert (play.to_act, play.legal()) == ("marquise", {"ambush ambush_bird", "skip"})
    play("ambush ambush_bird")
    assert (play.state.battle, left(play), play.eyrie.hand) == (None, (3, 3), ("ambush_bird",))
    assert sorted(play.state.discards) == ["ambush_bird", "ambush_fox"]


def test_c31_c32_an_ambush_scores_and_ends_a_battle_with_no_attacker_left():
    play = battle('sawmill = 8\ncrafted = ["armorers"]', 'hand = ["ambush_fox"]', (3, 3), (1, 1))
    play("ambush ambush_fox")
    assert (left(play), play.marquise.pieces_in(8), play.eyrie.score) == ((0, 1), [], 1)
    assert play.log()[-1] == "No attacker was left, so the battle ended."
    assert (play.state.rolls, play.marquise.actions_left) == (0, 2)


def test_c32_field_hospitals_at_the_keep_keep_the_battle_going():
    play = daylight("""next_dice = [[2, 0]]
        marquise = {keep = 1, warriors = {1 = 2}, hand = ["anvil"]}
        eyrie = {warriors = {1 = 3}, hand = ["ambush_fox"]}""")
    play("battle 1 eyrie", "ambush ambush_fox", "skip", "spend anvil")
    assert (play.marquise.warriors[1], play.eyrie.warriors[1]) == (2, 1)


def test_c32_the_pawn_fights_on_after_an_ambush():
    play = daylight("""turn = "vagabond"
        next_dice = [[1, 0]]
        marquise = {warriors = {1 = 2}, hand = ["ambush_fox"]}
        vagabond = {place = 1}""")
    play("battle 1 marquise", "ambush ambush_fox", "damage boot", "damage tea")
    assert play.marquise.warriors[1] == 1


@pytest.mark.parametrize("dice", [(3, 1), (1, 3)])
def test_c8_c34_the_attacker_has_the_higher_die_and_the_fallen_go_home(dice):
    play = battle("", "", dice, (4, 4))
    assert left(play) == (3, 1)
    assert (play.marquise.supply, play.eyrie.supply) == (25 - 3 - 1, 20 - 1)


def test_c34_the_dice_are_fair():
    play = daylight("""marquise = {warriors = {1 = 1}}
        eyrie = {warriors = {1 = 1}}""")
    state = ROOT.copy(play.state)
    ROOT.apply(state, ROOT.parse("battle 1 eyrie"))
    rolls = Counter(ROOT.roll(state, Chance(seed)).faces for seed in range(1600))
    assert set(rolls) == {(one, other) for one in range(4) for other in range(4)}
    assert all(60 < count < 140 for count in rolls.values())


def test_c35_c37_warriors_cap_the_dice_before_any_come_off():
    assert left(battle("", "", (3, 3), (2, 5))) == (0, 3)
    assert left(battle("", "", (3, 3), (5, 1))) == (4, 0)


def test_c35_an_ambush_lowers_the_cap():
    assert left(battle("", 'hand = ["ambush_fox"]', (3, 0))("ambush ambush_fox")) == (1, 2)


@pytest.mark.parametrize(("first", "second"), [("marquise", "eyrie"), ("eyrie", "marquise")])
def test_c36_the_attacker_orders_the_sides_with_the_dice_known(first, second):
    play = battle('crafted = ["brutal_tactics"]', 'crafted = ["sappers"]', (2, 1))
    assert play.log()[-1] == "The dice showed 2 and 1."
    assert (play.to_act, play.legal()) == ("marquise", {"first marquise", "first eyrie"})
    assert play(f"first {first}").to_act == first
    assert play("done").to_act == second
    assert left(play("done")) == (2, 1)


def test_c37_extra_hits_stack_above_the_cap():
    play = daylight("""turn = "eyrie"
        next_dice = [[3, 0]]
        marquise = {wood = [5, 5, 5, 5, 5]}
        eyrie = {leader = "commander", warriors = {1 = 1}, crafted = ["brutal_tactics"]}""")
    play("move 1 1 5", "use brutal_tactics")
    notes = "die 3, capped at 1, +1 Commander, +1 defenseless, +1 Brutal Tactics"
    assert f"Eyrie dealt 4 hits ({notes})." in play.log()
    assert (play.eyrie.score, play.marquise.sites["wood"]) == (4, (5,))


def test_c38_only_a_defender_without_warriors_is_defenseless():
    assert battle("", "roost = 8", warriors=(1, 0)).eyrie.sites["roost"] == ()
    assert left(battle("", "roost = 8", warriors=(1, 1))) == (1, 1)


def test_c38_an_attacker_is_never_defenseless():
    play = daylight("""turn = "vagabond"
        next_dice = [[0, 0]]
        marquise = {warriors = {1 = 1}}
        vagabond = {place = 1, character = "tinker", crafted = ["command_warren"]}""")
    assert "Marquise dealt 0 hits (die 0)." in play("battle 1 marquise").log()


def test_c39_c51_warriors_fall_first_and_the_owner_picks_among_the_rest():
    play = battle("sawmill = 8\nworkshop = 8\nwood = 8\nscore = 5", "", (3, 3), (1, 3))
    assert (play.to_act, left(play)) == ("marquise", (0, 2))
    assert play.legal() == {"lose sawmill", "lose workshop", "lose wood"}
    assert play.refusal("lose keep") == "You have no keep in 8 to take the hit (C39)."
    play("lose workshop", "lose wood")
    assert (play.marquise.pieces_in(8), play.eyrie.score, play.marquise.score) == (
        ["sawmill"],
        2,
        5,
    )
    assert (play.state.free_slots[8], play.marquise.left("workshop")) == (1, 6)


def test_c39_surplus_hits_vanish():
    play = battle("", "roost = 3", (3, 0), (3, 1))
    assert (left(play), play.eyrie.sites["roost"], play.marquise.score) == ((3, 0), (3,), 0)


def test_c10_c40_all_pieces_are_off_and_scored_before_the_triggers_are_ordered():
    play = daylight("""next_dice = [[3, 3]]
        marquise = {keep = 1, warriors = {8 = 3}, hand = ["anvil"]}
        alliance = {warriors = {8 = 1}, base = 8, sympathy = 8, officers = 2}""")
    play("battle 8 alliance")
    assert (play.marquise.warriors[8], play.alliance.pieces_in(8)) == (2, [])
    assert (play.marquise.score, play.alliance.officers) == (2, 2)
    assert (play.to_act, play.legal()) == ("marquise", {"first marquise", "first alliance"})
    play("first alliance")
    assert (play.to_act, play.legal()) == ("alliance", {"next base 8", "next outrage 8"})
    play("next base 8")
    assert (play.alliance.supporters, play.marquise.warriors[1]) == (("anvil",), 0)


def test_sd10_scouting_party_skips_the_ambush_only_when_attacking():
    ambush, scouts = 'hand = ["ambush_fox"]', 'crafted = ["scouting_party"]'
    assert battle(scouts, ambush).state.rolls == 1
    assert left(battle("", f"{ambush}\n{scouts}")("ambush ambush_fox")) == (1, 3)


def test_sd11_armorers_stop_rolled_hits_for_either_side_once():
    armorers = 'crafted = ["armorers"]'
    assert left(battle(armorers, "", (3, 2))("use armorers")) == (3, 0)
    play = battle("", armorers, (3, 2))("use armorers")
    assert (left(play), play.eyrie.crafted, play.state.discards) == ((1, 3), (), ("armorers",))


def test_sd11_armorers_let_extra_hits_land():
    play = battle("", 'roost = 8\ncrafted = ["armorers"]', (3, 0), (3, 0))("use armorers")
    assert play.eyrie.sites["roost"] == ()


def test_sd12_sappers_hit_for_a_defender_even_with_no_warrior():
    play = battle("", 'roost = 8\ncrafted = ["sappers", "brutal_tactics"]', warriors=(3, 0))
    assert play.legal() == {"use sappers", "done"}
    assert "is not a crafted card that you can use now (C36)" in play.refusal("use brutal_tactics")
    play("use sappers")
    assert (left(play), play.state.discards) == ((2, 0), ("sappers",))


def test_sd13_brutal_tactics_trade_a_point_for_a_hit_once_in_every_battle():
    play = battle('crafted = ["brutal_tactics", "sappers"]', "")
    assert play.legal() == {"use brutal_tactics", "done"}
    play("use brutal_tactics")
    assert (left(play), play.eyrie.score, play.state.battle) == ((3, 2), 1, None)
    assert "use brutal_tactics" in play("battle 8 eyrie").legal()


def test_c52_sd13_the_point_for_brutal_tactics_wins_before_the_hits():
    play = battle(
        'score = 29\ncrafted = ["brutal_tactics"]', "score = 29\nroost = 8", (3, 0), (3, 0)
    )
    play("use brutal_tactics")
    assert (play.table.outcome.winners, play.eyrie.sites["roost"]) == (("eyrie",), (8,))


def test_c53_both_sides_score_as_one_event_and_the_current_player_wins_a_tie():
    play = daylight("""turn = "eyrie"
        next_dice = [[1, 1]]
        marquise = {score = 29, warriors = {5 = 1}, wood = 5, crafted = ["sappers"]}
        eyrie = {score = 29, leader = "commander", warriors = {1 = 1}, roost = 5}""")
    play("move 1 1 5", "use sappers")
    assert (play.marquise.score, play.eyrie.score) == (30, 30)
    assert play.table.outcome.winners == ("eyrie",)


def test_c53_a_higher_total_does_not_win_the_tie():
    play = daylight("""order = ["eyrie", "marquise"]
        turn = "marquise"
        next_dice = [[1, 1]]
        marquise = {score = 29, warriors = {8 = 1}, wood = 8, crafted = ["brutal_tactics"]}
        [eyrie]
        score = 28
        leader = "despot"
        warriors = {8 = 1}
        roost = 8
        crafted = ["sappers"]""")
    play("battle 8 eyrie", "first marquise", "use brutal_tactics", "use sappers")
    assert (play.marquise.score, play.eyrie.score) == (30, 31)
    assert play.table.outcome.winners == ("marquise",)
