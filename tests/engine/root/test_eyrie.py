import pytest

from engine.root.decks.standard import STANDARD
from engine.root.factions import seated
from engine.root.factions.eyrie.board import COLUMNS
from engine.root.maps import MAPS
from engine.root.model.frames import advance
from engine.root.model.state import State
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    alliance,
    birdsong,
    daylight,
    evening,
    everything_but,
    eyrie,
    in_turmoil,
    marquise,
    new_game,
    prompt,
    targets,
    told,
    warriors,
)

SEVEN_ROOSTS = [1, 2, 3, 4, 5, 7, 8]
LEADERS = {"builder", "charismatic", "commander", "despot"}


def leaders(play):
    return {text.split()[1] for text in play.legal("leader")}


def test_e1_e5_they_start_opposite_the_keep_and_pick_any_leader():
    play = new_game("marquise", "eyrie")
    play("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
    assert (warriors(play.eyrie), play.eyrie.sites["roost"]) == ({3: 6}, (3,))
    assert (play.eyrie.supply, play.eyrie.left("roost")) == (14, 6)
    assert leaders(play) == LEADERS


def test_e5_with_no_keep_any_corner_will_do():
    autumn = MAPS["autumn"]
    state = State.empty(autumn, STANDARD, seated(["eyrie"]), autumn.ruins)
    state.then(*state.rules.factions["eyrie"].setup(state, state.players["eyrie"]))
    advance(state)
    assert {move.clearing for move in state.options} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("roosts", "points", "cards"),
    [(0, 0, 1), (1, 0, 1), (2, 1, 1), (3, 2, 2), (4, 3, 2), (5, 4, 2), (6, 4, 3), (7, 5, 3)],
)
def test_e2_e15_e16_roosts_score_and_draw(roosts, points, cards):
    play = evening(eyrie(roost=SEVEN_ROOSTS[:roosts]), marquise(hand=[FOX]))
    assert (play.eyrie.score, len(play.eyrie.hand)) == (points, cards)


def test_e16_they_discard_down_to_five():
    birds = eyrie(roost=[1, 2, 3], hand=[FOX, FOX2, RABBIT, MOUSE, BIRD])
    play = evening(birds, marquise(hand=[MOUSE2]))(f"discard {FOX}", f"discard {BIRD}")
    assert (len(play.eyrie.hand), play.to_act) == (5, "marquise")


@pytest.mark.parametrize(
    ("leader", "columns"),
    [
        ("builder", ["recruit", "move"]),
        ("charismatic", ["recruit", "battle"]),
        ("commander", ["move", "battle"]),
        ("despot", ["move", "build"]),
    ],
)
def test_e3_each_leader_places_two_viziers(leader, columns):
    birds = birdsong(eyrie(leader=leader), marquise()).eyrie
    assert [column for column in COLUMNS if birds.suits_in(column) == ("bird",)] == columns


@pytest.mark.parametrize(("leader", "count"), [("charismatic", 2), ("builder", 1)])
def test_e3_e12_the_charismatic_recruits_two(leader, count):
    play = daylight(eyrie(leader=leader, roost=[1, 2]), marquise())
    assert targets(play, "recruit") == {1, 2}
    play("recruit 2")
    assert warriors(play.eyrie) == {2: count}


def test_e3_the_commander_hits_once_more_only_in_attack():
    birds = eyrie(leader="commander", warriors={8: 3}, crafted=["command_warren"])
    cats = marquise(warriors={8: 3})
    assert daylight(birds, cats, next_dice=[(1, 0)])("battle 8 marquise").marquise.warriors[8] == 1
    assert daylight(cats, birds, next_dice=[(1, 0)])("battle 8 eyrie").marquise.warriors[8] == 3


@pytest.mark.parametrize(("leader", "points"), [("builder", 3), ("charismatic", 1)])
def test_e3_e7_an_item_scores_one_except_under_the_builder(leader, points):
    play = daylight(eyrie(leader=leader, roost=[3, 4], hand=["bake_sale"]), marquise())
    assert play("craft bake_sale").eyrie.score == points


def test_e4_e12_the_columns_go_in_order_and_keep_their_cards():
    decree = {"recruit": [FOX], "battle": [RABBIT]}
    birds = eyrie(roost=[1, 8], warriors={1: 2, 2: 1}, decree=decree)
    play = daylight(birds, marquise(warriors={5: 1, 2: 1}, hand=[MOUSE]), next_dice=[(0, 0)])
    assert play.legal() == {"recruit 1", "recruit 8"}
    assert "in order" in play.refusal("move 1 1 5")
    play("recruit 1", "move 2 1 5")
    assert told(play, "attacked the Marquise in 5")
    play("skip")
    assert play.legal() == {"build roost 2", "build roost 5"}
    play("build roost 5")
    assert play.eyrie.decree == ((FOX,), (), (RABBIT,), ())
    assert (play.to_act, play.eyrie.sites["roost"]) == ("marquise", (1, 5, 8))


def test_e12_a_move_card_binds_the_origin_and_they_say_which_card_it_fulfils():
    birds = eyrie(warriors={1: 2, 2: 1}, decree={"move": [FOX]})
    play = daylight(birds, marquise())("move 1 1 5")
    assert play.legal() == {"resolve fox", "resolve bird"}
    play("resolve bird")
    assert play.legal() == {"move 1 1 5", "move 1 1 9", "move 1 1 10"}
    assert "a fox clearing" in play.refusal("move 1 2 5")


def test_e12_a_roost_needs_rule_a_slot_and_no_roost():
    birds = eyrie(roost=2, warriors={1: 2, 2: 1, 4: 1, 7: 1, 8: 1})
    play = daylight(birds, marquise(warriors={7: 2}, sawmill=4))("move 2 1 5")
    assert targets(play, "build") == {5, 8}


def test_e6_they_rule_on_a_tie_and_dominate_by_it():
    birds = eyrie(warriors={1: 1, 6: 1, 8: 1}, dominance="dominance_fox")
    play = birdsong(birds, marquise(warriors={1: 1, 6: 1, 8: 1, 5: 1}), alliance(warriors={5: 1}))
    assert [play.state.rulers[it] for it in (1, 5, 7)] == ["eyrie", None, None]
    assert play.table.outcome.winners == ("eyrie",)


@pytest.mark.parametrize(("hand", "after"), [([], "anvil"), ([MOUSE], MOUSE)])
def test_e8_only_an_empty_hand_draws(hand, after):
    assert birdsong(eyrie(hand=hand), marquise(), next_cards=["anvil"]).eyrie.hand == (after,)


def test_e9_one_or_two_cards_and_at_most_one_bird():
    birds = eyrie(roost=3, warriors={3: 2}, hand=[BIRD, BIRD2, FOX, MOUSE])
    play = birdsong(birds, marquise())
    assert len(play.legal()) == len(play.legal("decree")) == 4 * 4
    assert "(E9)" in play.refusal("done")
    play(f"decree build {BIRD}")
    assert "done" in play.legal()
    assert "(E9)" in play.refusal(f"decree move {BIRD2}")
    play(f"decree build {FOX}")
    assert (play.eyrie.decree[3], play.state.phase) == ((BIRD, FOX), "daylight")


def test_e9_c12_they_are_asked_for_a_second_card_while_holding_only_birds():
    play = birdsong(eyrie(roost=3, hand=[BIRD, BIRD2]), marquise())(f"decree move {BIRD}")
    assert (play.legal(), play.state.phase) == ({"done"}, "birdsong")


def test_e10_a_new_roost_goes_where_all_warriors_are_fewest():
    crowd = dict.fromkeys(range(1, 13), 2) | {3: 0, 5: 1, 7: 1, 8: 1}
    play = birdsong(eyrie(hand=[FOX], warriors={8: 1}), marquise(warriors=crowd, sawmill=3))
    play(f"decree build {FOX}")
    assert play.legal() == {"place roost 5", "place roost 7"}
    play("place roost 5")
    assert (play.eyrie.sites["roost"], play.eyrie.warriors[5]) == ((5,), 3)


def test_e11_they_craft_with_roosts_until_the_decree_begins():
    play = daylight(
        eyrie(leader="builder", roost=[1, 2], hand=["anvil", "travel_gear_fox"]), marquise()
    )
    assert play.legal("craft") == {"craft anvil"}
    play("recruit 1")
    assert "(E11)" in play.refusal("craft anvil")


def test_e1_e13_e17_turmoil_costs_birds_the_decree_the_leader_and_the_day():
    decree = {"recruit": [BIRD, MOUSE], "build": [BIRD2, FOX]}
    birds = eyrie(leader="commander", score=9, roost=[1, 3], decree=decree)
    play = daylight(birds, marquise(hand=[FOX2]))("recruit 3")
    assert (play.eyrie.score, warriors(play.eyrie)) == (9 - 4, {3: 1})
    assert sorted(play.state.discards) == sorted([BIRD, MOUSE, BIRD2, FOX])
    assert leaders(play) == LEADERS - {"commander"}
    assert "(E14)" in play.refusal("leader commander")
    play("leader builder")
    assert [play.eyrie.suits_in(it) for it in COLUMNS] == [("bird",), ("bird",), (), ()]
    assert (play.eyrie.score, len(play.eyrie.hand), play.to_act) == (6, 1, "marquise")


def test_e13_an_empty_supply_is_turmoil():
    assert in_turmoil(daylight(eyrie(leader="builder", roost=1, warriors={1: 20}), marquise()))


def test_e14_the_last_leader_deposed_turns_all_four_face_up():
    play = daylight(eyrie(deposed=["builder", "charismatic", "commander"]), marquise())
    assert leaders(play) == LEADERS


def test_e17_empty_columns_are_skipped():
    play = daylight(eyrie(warriors={1: 1}), marquise(hand=[FOX]))("move 1 1 5")
    assert (play.eyrie.sites["roost"], play.eyrie.leader) == ((5,), "despot")


def test_e18_one_card_may_unblock_another_and_none_may_be_declined():
    play = daylight(eyrie(warriors={5: 1}, decree={"move": [FOX]}), marquise())
    assert "(E18)" in play.refusal("turmoil")
    play("move 1 5 1", "move 1 1 9")
    assert not in_turmoil(play)
    play = daylight(eyrie(warriors={5: 1}, decree={"move": [FOX]}), marquise())("move 1 5 2")
    assert in_turmoil(play)


@pytest.mark.parametrize(("roost", "placed"), [([3], 1), ([], 0)])
def test_e19_the_charismatics_last_warrior_is_placed_before_turmoil(roost, placed):
    birds = eyrie(leader="charismatic", roost=roost, warriors={8: 19})
    play = daylight(birds, marquise(warriors={8: 1}))
    assert play.eyrie.warriors[3] == placed
    assert told(play, "could not recruit")


def test_e20_one_warrior_can_serve_several_move_cards():
    birds = eyrie(warriors={1: 1}, decree={"move": [FOX, FOX2, RABBIT]})
    play = daylight(birds, marquise(hand=[MOUSE]))
    play("move 1 1 5", "resolve fox", "move 1 5 1", "resolve rabbit")
    play("move 1 1 5", "resolve fox", "move 1 5 2")
    assert (play.eyrie.sites["roost"], in_turmoil(play)) == ((2,), False)


def test_e21_an_ambushed_battle_fulfils_its_card():
    birds = eyrie(leader="charismatic", roost=8)
    play = daylight(birds, marquise(warriors={8: 1}, hand=["ambush_fox"]))("ambush ambush_fox")
    assert (play.state.rolls, play.eyrie.leader, in_turmoil(play)) == (0, "charismatic", False)


def test_e22_the_despot_scores_once_in_each_battle_that_takes_more_than_warriors():
    birds = eyrie(warriors={8: 3, 7: 1}, crafted=["command_warren"])
    for cats, points in [(marquise(wood=[8, 8]), 3), (marquise(warriors={8: 2}), 0)]:
        assert daylight(birds, cats, next_dice=[(2, 0)])("battle 8 marquise").eyrie.score == points


def test_e22_the_despot_scores_in_defence_and_afresh_in_the_next_battle():
    cats = marquise(warriors={8: 1, 7: 1}, wood=[8, 7], hand=[MOUSE])
    play = daylight(cats, eyrie(warriors={8: 3, 7: 3}), next_dice=[(2, 2)] * 2)
    assert play("battle 8 eyrie").eyrie.score == 2
    assert play("battle 7 eyrie").eyrie.score == 4


def test_e22_an_ambush_and_a_roll_share_one_bonus():
    cats = marquise(keep=1, warriors={1: 1}, wood=[1, 1], hand=[FOX])
    play = daylight(cats, eyrie(warriors={1: 3}, hand=["ambush_fox"]), next_dice=[(2, 2)])
    play("battle 1 eyrie", "ambush ambush_fox", "skip", "lose wood", f"spend {FOX}", "lose wood")
    assert play.eyrie.score == 2 + 1


def test_e22_a_favor_brings_no_bonus():
    birds = eyrie(roost=[1, 6, 8], warriors={1: 1}, hand=["favor_of_the_foxes"])
    assert daylight(birds, marquise(wood=12))("craft favor_of_the_foxes").eyrie.score == 1


def test_e23_card_actions_stand_apart_from_the_decree():
    birds = eyrie(leader="commander", warriors={8: 3}, crafted=["command_warren", "cobbler"])
    play = daylight(birds, marquise(warriors={8: 3}), next_dice=[(0, 0)] * 2)
    play("battle 8 marquise", "move 1 8 7")
    assert play.state.rolls == 2
    play("skip")
    assert not in_turmoil(play)


def test_e24_daylight_cards_come_before_turmoil_and_may_avert_it():
    birds = eyrie(leader="builder", roost=1, warriors={1: 20}, crafted=["tax_collector"])
    play = daylight(birds, marquise())
    assert play.legal() == {"tax 1", "turmoil"}
    assert "before turmoil" in prompt(play)
    assert "turmoil follows" in play.refusal("move 1 1 5")
    assert play("tax 1").legal("recruit") == {"recruit 1"}
    play = daylight(birds, marquise(hand=[FOX]))("turmoil", "leader despot")
    assert play.to_act == "marquise"


def test_e24_daylight_cards_may_follow_the_decree():
    play = daylight(eyrie(warriors={1: 1}, crafted=["codebreakers"]), marquise())
    play("move 1 1 5", "build roost 5")
    assert play.legal() == {"spy marquise", "done"}


def test_e25_the_bank_draws_before_emergency_orders_look():
    play = birdsong(eyrie(crafted=["better_burrow_bank"]), marquise())
    assert (len(play.eyrie.hand), len(play.marquise.hand)) == (1, 1)


def test_e26_with_no_card_to_add_there_is_no_penalty():
    birds = eyrie(score=5, roost=1, warriors={1: 1})
    play = birdsong(birds, marquise(hand=everything_but()))
    assert (play.state.phase, play.eyrie.score, play.eyrie.decree) == ("daylight", 5, ((),) * 4)


def test_e27_a_new_roost_takes_the_warriors_that_remain():
    play = birdsong(eyrie(hand=[FOX], warriors={1: 18}), marquise())
    play(f"decree build {FOX}", "place roost 5")
    assert warriors(play.eyrie) == {1: 18, 5: 2}


def test_e27_with_no_free_slot_there_is_no_new_roost():
    cats = marquise(
        keep=2, sawmill=[1, 3, 4, 5, 5, 6], workshop=[7, 7, 8, 8, 9, 9], recruiter=[10, 11, 11, 12]
    )
    play = birdsong(eyrie(hand=[FOX], warriors={1: 2}), cats)(f"decree build {FOX}")
    assert (play.state.phase, play.eyrie.holdings, play.eyrie.supply) == ("daylight", 0, 18)


def test_e28_turmoil_frees_a_dominance_card_and_spares_a_dominant_score():
    birds = eyrie(score=12, dominance="dominance_fox", decree={"recruit": ["dominance_bird"]})
    play = daylight(birds, marquise(), alliance())
    assert (play.eyrie.score, play.state.available) == (12, ("dominance_bird",))
    assert leaders(play) == LEADERS - {"despot"}


def test_e11_c12_a_forced_order_waits_while_the_hand_might_be_crafted():
    play = daylight(eyrie(leader="builder", roost=1, hand=[MOUSE]), marquise())
    assert play.legal() == {"recruit 1"}
