"""The Diaspora's pieces, turn and abilities. The Pond and the frog cards are tested apart."""

import pytest

from engine.game import Refusal
from engine.root.factions import FACTIONS
from engine.root.game import Options, reach_of
from engine.root.model.cards import SUIT
from engine.root.model.regions import clearings
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from engine.root.rules.homeland import settle
from tests.engine.root import invariants
from tests.engine.root.diaspora_scenes import enclaves, frogs
from tests.engine.root.playing import Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    MOUSE,
    MOUSE2,
    RABBIT,
    alliance,
    birdsong,
    corvids,
    daylight,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    in_turmoil,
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

CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
RIVER = {4, 5, 7, 10, 11}


def frog_cards(cards):
    return [card for card in cards if SUIT[card] == "frog"]


# Pieces and setup


def test_f1_twenty_warriors_and_twelve_enclaves_which_score_nothing_when_placed():
    play = daylight(frogs(warriors={1: 1}), marquise())
    assert (play.diaspora.supply, play.diaspora.left("peaceful_enclave")) == (19, 12)
    assert (reach_of("diaspora"), FACTIONS["diaspora"].is_militant) == (7, True)
    play("settle 1", "place peaceful_enclave 1", "provoke 5")
    assert (play.diaspora.left("militant_enclave"), play.diaspora.score) == (10, 0)


def test_f2_a_clearing_holds_one_enclave():
    play = daylight(frogs(7, 11, warriors={7: 2, 12: 1}), marquise())
    assert play.refusal("provoke 11") == "11 has an enclave already (F2)."
    assert play("settle 7").refusal("place peaceful_enclave 7") == "7 has an enclave already (F2)."


def test_f3_an_enclave_adds_frog_and_a_militant_one_covers_the_own_suit():
    play = daylight(frogs(7, warriors={1: 1}), marquise())
    assert (play.state.suits[7], play.state.suits[11]) == ("mouse/frog", "mouse")
    play("provoke 7")
    assert play.state.suits[7] == "frog"
    assert clearings(play.state.of_suit["mouse"]) == (2, 9, 11)


def test_f13_f15_five_warriors_and_an_enclave_start_on_the_river():
    play = new_game("marquise", "eyrie", "diaspora")(*CATS_SET_UP, "leader despot")
    assert targets(play, "place") == RIVER
    assert play.refusal("place peaceful_enclave 12").endswith("on the river (F13).")
    assert frog_cards(play.state.deck) == []
    play("place peaceful_enclave 7")
    assert (warriors(play.diaspora), enclaves(play)) == ({7: 5}, ([7], []))
    assert (len(frog_cards(play.state.deck)), play.diaspora.pond) == (14, ())


def test_f15_two_players_leave_frog_dominance_out():
    cards = frog_cards(daylight(frogs(warriors={1: 1}), marquise()).state.deck)
    assert (len(cards), "dominance_frog" in cards) == (13, False)


def test_f14_the_homeland_is_on_the_river_or_else_beside_it():
    options = Options(("marquise", "diaspora"), advanced=True)
    games = (Play(options=options, seed=seed) for seed in range(9))
    play = next(game for game in games if game.to_act == "diaspora")
    assert targets(play, "homeland") == RIVER
    state = play.state.copy()
    for clearing in RIVER:
        settle(state, state.players["marquise"], clearing)
    beside = state.stack[-1].run(state, state.players["diaspora"])
    assert {move.clearing for move in beside} == {1, 2, 3, 6, 8, 9, 12}
    play("homeland 11")
    assert (warriors(play.diaspora), enclaves(play)) == ({11: 5}, ([11], []))
    assert len(frog_cards(play.state.deck)) == 13


# Birdsong


def test_f5_f16_enclaves_of_either_side_craft_first():
    hand = ["root_tea_fox", "frog_partisans", "anvil"]
    play = birdsong(frogs(7, 1, hand=hand), marquise())
    assert play.legal("craft") == {"craft root_tea_fox", "craft frog_partisans"}
    play("craft frog_partisans", "craft root_tea_fox")
    assert (play.diaspora.score, play.diaspora.items) == (2, ("tea",))
    late = birdsong(frogs(7, [1, 2], hand=hand), marquise())("reconcile 1")
    assert late.refusal("craft root_tea_fox").endswith("(F16).")


def test_f17_a_rally_brings_a_warrior_to_each_militant_enclave():
    play = birdsong(frogs(7, [1, 2]), marquise())("rally")
    assert (warriors(play.diaspora), play.state.phase) == ({1: 1, 2: 1}, "daylight")


def test_f17_reconciling_lets_each_ruler_draw_and_rules_out_a_rally():
    play = birdsong(frogs((), [1, 2, 3, 4], warriors={1: 1}), marquise(warriors={2: 1}))
    play("reconcile 1", "reconcile 2", "reconcile 3")
    assert (len(play.diaspora.hand), len(play.marquise.hand)) == (1, 1)
    assert enclaves(play) == ([1, 2, 3], [4])
    assert play.legal() == {"reconcile 4", "done"}


def test_f17_the_pond_is_on_offer_at_each_reconciling():
    play = birdsong(
        frogs((), [1, 2], warriors={1: 1, 2: 1}, pond=["militias", "settlers"]), eyrie()
    )
    play("reconcile 1", "pond settlers", "reconcile 2", "pond militias")
    assert play.diaspora.hand == ("militias", "settlers")


# Daylight


def test_f18_settling_moves_in_once_from_each_neighbour_and_then_places_an_enclave():
    play = daylight(frogs(warriors={7: 3, 11: 2}), marquise(warriors={12: 2}))("settle 12")
    assert play.refusal("move 1 7 8") == "You are settling in 12, not in 8 (F18)."
    play("move 2 7 12")
    assert play.refusal("move 1 7 12") == "Warriors have come from 7 already (F18)."
    assert play.refusal("place peaceful_enclave 12") == "An enclave needs your rule in 12 (F18)."
    play("move 1 11 12", "place peaceful_enclave 12")
    assert (enclaves(play), prompt(play)) == (([12], []), "Daylight: 2 actions left.")


def test_f18_a_battle_takes_the_place_of_the_enclave():
    play = daylight(frogs(warriors={12: 3}), marquise(warriors={12: 1}), next_dice=[(1, 0)])
    play("settle 12", "battle 12 marquise")
    assert (warriors(play.marquise), enclaves(play), play.diaspora.actions_left) == (
        {},
        ([], []),
        2,
    )


def test_f18_there_are_three_actions():
    play = daylight(frogs(), idle_cats())("provoke 4", "provoke 5", "provoke 7")
    assert play.state.current == "marquise"


def test_f12_f55_rivers_need_no_rule_and_an_arrival_can_make_the_next_move_legal():
    cats = marquise(warriors={7: 3, 11: 1, 12: 3})
    play = daylight(frogs(warriors={7: 2, 11: 1, 12: 1}), cats)("settle 11")
    assert play.legal("move") == {"move 1 7 11", "move 2 7 11"}
    assert "move 1 12 11" in play("move 2 7 11").legal()


def test_f55_each_move_causes_its_own_outrage():
    me = frogs(warriors={7: 1, 11: 1})
    play = daylight(me, alliance(sympathy=12), marquise())
    assert told(play("settle 12", "move 1 7 12", "move 1 11 12"), "caused Outrage") == 2


def test_f55_the_ferry_may_carry_one_of_the_moves():
    play = daylight(frogs(warriors={10: 1}), marquise(), map="lake", landmarks={"ferry": 10})
    play("settle 11", "move 1 10 11", "ferry")
    assert (play.state.landmarks["ferry"], len(play.diaspora.hand)) == (11, 1)


def test_f19_provoking_turns_or_places_on_the_river_or_by_a_warrior():
    play = daylight(frogs(2, 7, warriors={9: 1}), marquise(warriors={9: 5}))
    assert targets(play, "provoke") == RIVER - {7} | {2, 9}
    assert play.refusal("provoke 3") == "3 has neither river nor warrior of yours (F19)."
    assert warriors(play("provoke 2").diaspora) == {2: 1, 7: 1, 9: 1}


def test_f56_provoking_needs_an_enclave_to_turn_or_to_place():
    assert daylight(frogs((), sorted(RIVER), warriors={7: 1}), marquise()).legal("provoke") == set()


def test_f53_with_too_few_warriors_they_choose_where():
    play = birdsong(frogs((), [1, 2, 3], warriors={5: 18}), marquise())("rally")
    assert targets(play, "place") == {1, 2, 3}
    assert warriors(play("place warrior 3", "place warrior 1").diaspora) == {1: 1, 3: 1, 5: 18}


def test_f53_those_who_fell_can_return_in_fear():
    me = frogs(7, warriors={7: 2, 1: 18})
    play = daylight(marquise(warriors={7: 3}), me, next_dice=[(1, 0)])("battle 7 diaspora")
    assert warriors(play.diaspora) == {1: 18, 7: 2}


def test_f54_placing_is_barred_at_the_keep_and_a_snare_but_turning_is_not():
    rivals = marquise(keep=1), corvids(snare=[7, 11]), alliance(sympathy=5)
    play = daylight(frogs(7, warriors={1: 3}), *rivals)
    assert targets(play, "provoke") == {4, 5, 7, 10}
    play("provoke 7", "provoke 5")
    assert (enclaves(play), warriors(play.diaspora)) == (([], [5, 7]), {1: 3, 5: 1})
    assert not told(play, "Outrage")


def test_f70_two_provocations():
    play = daylight(frogs((), 7, hand=[FOX]), eyrie(roost=5, warriors={5: 2}), next_dice=[(0, 0)])
    play("provoke 5")
    assert (warriors(play.diaspora), play.state.discards) == ({5: 1, 7: 1}, (FOX,))
    play("provoke 4")
    assert (warriors(play.diaspora), play.state.discards) == ({4: 1, 5: 2, 7: 2}, (FOX,))
    assert told(play("done"), "Diaspora attacked the Eyrie in 5") == 1


# Evening


def test_f20_one_battle_is_owed_at_each_militant_enclave_where_they_can_attack():
    me = frogs(4, [1, 2, 3], warriors={1: 3, 2: 3, 4: 1})
    cats = idle_cats(warriors={1: 2, 2: 2, 3: 1, 4: 1})
    play = evening(me, cats, eyrie(warriors={1: 1}), next_dice=[(0, 0)] * 2)
    assert play.legal() == {"battle 1 marquise", "battle 1 eyrie", "battle 2 marquise"}
    assert play.refusal("done").endswith("(F20).")
    play("battle 1 eyrie", "skip")
    assert (told(play, "attacked"), play.state.current) == (2, "marquise")


def test_f20_a_raid_can_bring_a_new_battle():
    me = frogs((), [7, 12], warriors={7: 2, 12: 2})
    play = evening(me, idle_cats(), corvids(raid=7), next_dice=[(1, 0), (0, 0)])
    assert told(play, "attacked the Corvids in 12") == 1


@pytest.mark.parametrize(
    ("mine", "cats", "foe"), [({7: 1}, {}, "Riverfolk"), ({}, {7: 1}, "Marquise")]
)
def test_f45_f46_mercenaries_excuse_no_battle_and_can_be_owed_one(mine, cats, foe):
    rivals = idle_cats(warriors=cats), riverfolk(warriors={7: 2})
    play = birdsong(frogs((), 7, warriors=mine | {1: 1}), *rivals, next_dice=[(0, 0)])
    play("mercenaries", "done", "done")
    assert told(play, f"Diaspora attacked the {foe} in 7") == 1


@pytest.mark.parametrize(("suit", "points"), [("mouse", 3), ("rabbit", 1)])
def test_f21_f67_a_bird_integrates_one_suit_and_a_frog_card_none(suit, points):
    play = evening(frogs([7, 9, 10, 11], 2, hand=[BIRD, "settlers"]), idle_cats())
    assert play.legal() == {f"integrate mouse {BIRD}", f"integrate rabbit {BIRD}", "done"}
    assert play.refusal("integrate mouse settlers") == "A frog card cannot integrate (F21)."
    assert play.refusal("integrate frog settlers").endswith("fox, rabbit or mouse (F21).")
    play(f"integrate {suit} {BIRD}")
    assert (play.diaspora.score, len(play.diaspora.hand)) == (points, 1 + 3)
    assert (play.state.current, told(play, "attacked")) == ("marquise", 0)


@pytest.mark.parametrize(
    ("count", "cards"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3), (7, 3), (8, 4)]
)
def test_f22_peaceful_enclaves_set_the_draw(count, cards):
    play = evening(frogs(list(range(1, count + 1)), [11, 12]), idle_cats())
    assert len(play.diaspora.hand) == cards


def test_f22_the_hand_limit_is_five():
    play = evening(frogs(hand=[FOX, RABBIT, MOUSE, MOUSE2, BIRD]), idle_cats())
    assert prompt(play) == "Discard down to 5 cards: 1 to go."


# Fears Come to Pass


def attacked_in_11(dice, **keys):
    me, cats = frogs([7, 10, 11], warriors={11: 2}, **keys), marquise(warriors={11: 3}, wood=10)
    return daylight(cats, me, next_dice=[dice])("battle 11 diaspora")


def test_f9_f10_f68_an_attack_turns_each_enclave_beside_the_attacker():
    play = attacked_in_11((1, 0))
    assert (enclaves(play), warriors(play.diaspora)) == (([7], [10, 11]), {10: 1, 11: 2})


def test_f51_f69_they_turn_even_if_the_enclave_falls():
    play = attacked_in_11((3, 0))
    assert (enclaves(play), warriors(play.diaspora)) == (([7], [10]), {10: 1})
    assert (play.marquise.score, play.state.suits[11]) == (1, "mouse")


def test_f51_an_ambush_that_ends_the_battle_does_not_calm_them():
    me, cats = frogs([10, 11], hand=["ambush_frog"]), marquise(warriors={11: 2}, wood=10)
    play = daylight(cats, me)("battle 11 diaspora", "ambush ambush_frog")
    assert enclaves(play) == ([11], [10])


def test_f51_neither_their_own_attack_nor_one_at_a_militant_enclave_counts():
    cats = marquise(warriors={10: 1, 11: 9})
    play = daylight(frogs([10, 11], warriors={11: 1}), cats, next_dice=[(3, 3)])
    play("settle 11", "battle 11 marquise")
    assert enclaves(play) == ([10], [])
    play = daylight(cats, frogs(10, 11), next_dice=[(0, 0)])("battle 11 diaspora")
    assert enclaves(play) == ([10], [])


def test_f52_a_favor_sets_them_off_once():
    cats = marquise(workshop=[2, 9, 7], wood=10, hand=["favor_of_the_mice"])
    play = daylight(cats, frogs([2, 9, 10, 5]))("craft favor_of_the_mice")
    assert (enclaves(play), warriors(play.diaspora)) == (([5], [10]), {10: 1})


def test_f52_a_bomb_and_a_mob_set_them_off():
    plotters = corvids(warriors={7: 1}, face_down={7: "bomb", 2: "raid"})
    assert enclaves(birdsong(plotters, frogs([2, 7]), marquise())("flip 7")) == ([], [2])
    play = birdsong(hundreds(mob=7, warriors={2: 1}), frogs([2, 7]))
    assert enclaves(play) == ([], [2])


def test_f52_a_pawn_is_enough_of_a_piece():
    him = vagabond(place=7, items=["sword", "boot"])
    play = daylight(him, frogs([7, 11], warriors={7: 2}), marquise(), next_dice=[(0, 0)])
    assert enclaves(play("battle 7 diaspora")) == ([11], [7])


# Negotiations


def test_f11_an_enemy_negotiates_once_a_turn_and_pays_another_ruler():
    cats = marquise(warriors={7: 1, 11: 1}, hand=[FOX, MOUSE])
    play = daylight(cats, frogs((), [4, 7, 11]), eyrie(warriors={7: 2}))
    assert play.legal("negotiate") == {"negotiate 7", "negotiate 11"}
    assert play.refusal("negotiate 4") == "You have no piece of your own in 4 (F11)."
    play("negotiate 7", f"give {MOUSE}")
    assert (enclaves(play), play.eyrie.hand) == (([7], [4, 11]), (MOUSE,))
    assert play.refusal("negotiate 11") == "You can negotiate only once a turn (F11)."
    assert not play("done", "done").diaspora.has_negotiated


def test_f11_f57_it_is_free_unless_another_rules_and_then_it_takes_a_card():
    cats = marquise(warriors={4: 1, 7: 1, 11: 1})
    play = daylight(cats, frogs((), [4, 7, 11], warriors={7: 1, 11: 2}))
    assert play.legal("negotiate") == {"negotiate 4", "negotiate 7"}
    assert play.refusal("negotiate 11").endswith("you have none (F57).")


def test_f37_only_giver_and_receiver_see_the_price():
    cats = marquise(warriors={7: 1}, hand=["anvil"])
    play = daylight(cats, frogs((), 7, warriors={7: 2}), eyrie())("negotiate 7")
    seen = [bool(told(play, "Anvil", it)) for it in ("marquise", "diaspora", "eyrie", None)]
    assert seen == [True, True, False, False]


def test_f71_negotiating_can_save_the_decree():
    def begun():
        birds = eyrie(
            leader="despot", roost=12, warriors={12: 1}, hand=[MOUSE], decree={"recruit": [FOX]}
        )
        return daylight(birds, frogs((), 12, warriors={12: 3}))

    assert begun().legal() == {"negotiate 12", "turmoil"}
    assert prompt(begun()).endswith("Craft or negotiate before turmoil?")
    assert in_turmoil(begun()("turmoil"))
    play = begun()("negotiate 12")
    assert (play.state.suits[12], play.diaspora.hand) == ("fox/frog", (MOUSE,))
    assert (play.eyrie.warriors[12], in_turmoil(play)) == (2, False)


def test_f57_the_corvids_can_negotiate_where_exerting_has_brought_them():
    play = evening(corvids(warriors={12: 2}), frogs((), 7, warriors={7: 1}))("move 2 12 7")
    assert prompt(play) == "Negotiate before Evening goes on?"
    assert enclaves(play("negotiate 7")) == ([7], [])


# Files and random play


def test_a_position_is_written_as_it_was_read():
    state = birdsong(frogs([7, 9], 2, pond=["settlers", "militias"]), raiders()).state
    again = read_position(write_position(state)).players["diaspora"]
    assert (again.sites, again.pond) == (state.players["diaspora"].sites, ("settlers", "militias"))


@pytest.mark.parametrize(
    ("keys", "table", "complaint"),
    [
        ({"peaceful": 7, "militant": 7}, {}, "only one enclave"),
        ({"peaceful": list(range(1, 13)), "militant": 1}, {}, "12 enclaves"),
        ({"pond": ["anvil"]}, {}, "never goes into the Pond"),
        ({}, {"discard": ["settlers"]}, "goes to 'pond'"),
    ],
)
def test_an_impossible_position_is_refused(keys, table, complaint):
    with pytest.raises(Refusal, match=complaint):
        birdsong(frogs(**keys), marquise(), **table)


def test_f6_a_position_cannot_put_a_frog_card_among_the_lost_souls():
    with pytest.raises(Refusal, match="cannot be in 'lost_souls'"):
        birdsong(frogs(), marquise(), lizards(lost_souls=["settlers"]))


def test_the_json_has_their_board():
    play = daylight(frogs(7, 2, pond=["settlers"]), marquise(hand=["militias"]), next_cards=[FOX])
    view = as_json(play.table.view(None))
    own = view["factions"]["diaspora"]
    assert view["clearings"]["2"]["pieces"] == {"diaspora": {"militant_enclave": 1}}
    assert (own["pond"], own["enclave_supply"], own["frog_on_deck"]) == (("settlers",), 10, False)
    assert own["frog_backs"] == {"marquise": {"hand": 1}, "diaspora": {"hand": 0}}


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_one_enclave_to_a_clearing_and_frog_cards_to_the_pond(seed):
    def check(state):
        me = state.players["diaspora"]
        assert len(set(me.crafting_sites())) == len(me.crafting_sites())
        assert not frog_cards(state.discards + state.players["lizards"].lost_souls)
        assert frog_cards(me.pond) == list(me.pond)

    options = Options(("eyrie", "alliance", "lizards", "diaspora"), low_reach=True)
    state, _ = invariants.play(options, seed, invariants.Coverage(), check)
    invariants.check(state)
    assert state.outcome
