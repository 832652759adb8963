"""The advanced setup: the deal, homelands, and the setup cards of the first six factions."""

from collections import Counter

import pytest

from engine.game import Refusal
from engine.root.factions import BASE_FACTIONS
from engine.root.game import Options
from engine.root.maps import MAPS
from engine.root.model.cards import DOMINANCE, HIDDEN, card_title
from engine.root.model.regions import clearings
from engine.root.position import read_position
from engine.root.public import as_json
from tests.engine.root.drafting import advanced
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import new_game, targets, warriors

CORNERED = ("marquise", "eyrie", "lizards", "duchy", "hundreds")


def homelands(play):
    return targets(play, "homeland")


def at_the_hands(*factions):
    play = advanced(*factions)
    for _ in factions:
        play.set_up()
    return play


# The sequence


def test_as1_even_autumn_has_its_suits_dealt():
    layouts = {Play(options=Options(advanced=True), seed=it).state.suits for it in range(3)}
    assert len(layouts) == 3
    assert all(Counter(it[1:]) == {"fox": 4, "rabbit": 4, "mouse": 4} for it in layouts)


def test_as1_as32_the_printed_suits_stay_in_the_standard_setup_or_by_choice():
    kept = advanced("eyrie", "marquise", printed_suits=True).state
    assert kept.suits == new_game("marquise", "eyrie").state.suits
    assert clearings(kept.of_suit["fox"]) == (1, 6, 8, 12)


def test_as2_either_deck_serves():
    state = advanced(*BASE_FACTIONS, deck="exiles").state
    assert state.deck_type.name == "exiles"
    assert "tunnels" in [*state.deck, *(it for me in state.players.values() for it in me.hand)]


def test_as3_anybody_may_be_first():
    plays = (Play(options=Options(advanced=True), seed=it) for it in range(16))
    assert {it.state.order[0] for it in plays} == set(BASE_FACTIONS)


def test_as4_five_cards_each_come_before_any_choice_and_two_play_without_dominance():
    play = advanced("eyrie", "marquise")
    assert (len(play.eyrie.hand), len(play.marquise.hand), len(play.state.deck)) == (5, 5, 40)
    assert not {*play.state.deck, *play.eyrie.hand, *play.marquise.hand} & set(DOMINANCE)


def test_as35_named_factions_follow_their_cards_from_the_last_player_to_the_first():
    play = advanced("lizards", "eyrie", "marquise")
    assert play.state.order == ("marquise", "eyrie", "lizards")
    assert [play.to_act, play.set_up().to_act, play.set_up().to_act] == [*play.state.order[::-1]]


def test_as7_as8_two_cards_go_back_into_the_deck_and_the_first_player_begins():
    play = at_the_hands("lizards", "eyrie", "marquise")
    hand = play.marquise.hand
    assert "do not hold" in play.refusal(f"return {min(set(play.state.deck) - set(hand))}")
    play(f"return {hand[0]}", f"return {hand[1]}")
    assert (play.marquise.hand, play.to_act) == (hand[2:], "eyrie")
    assert set(hand[:2]) <= set(play.state.deck)
    for _ in range(4):
        play(min(play.legal("return")))
    state = play.state
    assert (len(state.deck), state.discards, play.lizards.lost_souls) == (54 - 9, (), ())
    assert (state.round, state.current) == (1, "marquise")
    assert [(it.score, len(it.hand)) for it in state.players.values()] == [(0, 3)] * 3


def test_as39_nobody_else_learns_which_cards_go_back():
    seen = []
    for index in (0, -1):
        play = at_the_hands("eyrie", "marquise")
        card = play.marquise.hand[index]
        play(f"return {card}")
        assert card_title(card) in play.log("marquise")[-1]
        seen.append([(play.log(it), as_json(play.table.view(it))) for it in ("eyrie", None)])
    assert seen[0] == seen[1]


# Homelands


def test_as14_a_homeland_is_nobody_elses_but_may_hold_their_pieces():
    play = advanced("lizards", "marquise", "eyrie").set_up("homeland 1")
    assert homelands(play) == set(range(2, 13))
    assert "a homeland already (AS14)" in play.refusal("homeland 1")
    assert play.lizards.warriors[5] == 1


def test_as15_far_is_three_steps_and_apart_is_two():
    assert homelands(advanced("lizards", "eyrie", "marquise").set_up("homeland 1")) == {3, 6, 7, 8}
    play = advanced("eyrie", "lizards", "marquise").set_up("homeland 1")
    assert homelands(play) == {2, 3, 4, 6, 7, 8, 11, 12}
    assert "(AS15)" in play.refusal("homeland 5")


def test_as15_with_nothing_far_apart_will_do():
    play = advanced("hundreds", "lizards", "eyrie").set_up("homeland 1").set_up("homeland 7")
    assert homelands(play) == {2, 4, 6}


def test_as15_as31_the_edge_is_kept_even_if_only_an_inner_clearing_is_apart():
    play = advanced("hundreds", "lizards", "corvids", "duchy", "eyrie")
    for clearing in (1, 7, 2, 4):
        play.set_up(f"homeland {clearing}")
    assert homelands(play) == {3, 5, 6, 8, 9}


def test_as16_several_homelands_are_each_as_distant_as_can_be():
    play = advanced("eyrie", "lizards", "keepers").set_up("homeland 1").set_up("homeland 7")
    assert {2, 6} <= homelands(play) <= {2, 4, 6}
    assert clearings(play("homeland 2").keepers.homelands) == (2, 6)  # 5 adjoins the Eyrie's


def test_as29_rivers_and_closed_paths_bring_nothing_nearer():
    assert 7 in homelands(advanced("eyrie", "lizards", "marquise").set_up("homeland 4"))
    assert (5, 9) in MAPS["mountain"].closed_paths
    play = advanced("eyrie", "lizards", "marquise", map="mountain")
    assert 9 in homelands(play.set_up("homeland 5"))


@pytest.mark.parametrize(
    ("name", "inner"),
    [
        ("autumn", {10, 11, 12}),
        ("winter", {11, 12}),
        ("lake", {10, 11, 12}),
        ("mountain", {10, 11}),
    ],
)
def test_as19_the_eyrie_starts_on_the_edge(name, inner):
    assert homelands(advanced("eyrie", "marquise", map=name)) == set(range(1, 13)) - inner


def test_as17_the_odd_warriors_go_to_different_clearings():
    play = advanced("lizards", "eyrie", "marquise")("homeland 12", "place warrior 4")
    assert targets(play, "place") == {7, 9, 10, 11}
    assert "(AS17)" in play.refusal("place warrior 4")
    play = advanced("lizards", "eyrie", "marquise")("homeland 5", "place warrior 2")
    assert warriors(play.lizards) == {5: 4, 1: 1, 2: 2}


# The cards


def test_as18_the_marquise_has_three_linked_homelands_and_a_warrior_everywhere():
    play = advanced("marquise", "eyrie")("homeland 5")
    assert homelands(play) == {1, 2}
    assert homelands(play("homeland 1")) == {2, 9, 10}
    assert targets(play("homeland 10"), "place") == {1, 5, 10}
    play("place keep 10", "place sawmill 10")
    assert "(AS18)" in play.refusal("place workshop 10")
    me = play("place workshop 1").marquise
    assert warriors(me) == dict.fromkeys(range(1, 13), 1) | {1: 2, 5: 2, 10: 2}
    assert [me.sites[it] for it in ("keep", "sawmill", "workshop", "recruiter")] == [
        (10,),
        (10,),
        (1,),
        (5,),
    ]


def test_as18_she_cannot_begin_a_group_that_has_no_room_for_three():
    play = advanced("eyrie", "lizards", "marquise").set_up("homeland 1").set_up("homeland 2")
    assert homelands(play) == set(range(3, 13)) - {5}


def test_as18_as30_her_keep_is_apart_if_it_can_be_and_she_garrisons_enemy_homelands():
    play = advanced("eyrie", "marquise").set_up("homeland 1")
    play("homeland 5", "homeland 10")  # 2 links them
    assert (play.marquise.sites["keep"], play.marquise.warriors[1]) == ((2,), 1)


def test_as30_the_keep_may_join_earlier_pieces_and_bars_later_ones():
    play = advanced("riverfolk", "marquise", "eyrie").set_up("place warrior 5")
    play("homeland 5", "homeland 1", "homeland 2", "place keep 5")
    assert (play.marquise.sites["keep"], play.riverfolk.warriors[5]) == ((5,), 1)
    play = advanced("marquise", "riverfolk", "eyrie")
    play.set_up("homeland 5", "homeland 1", "homeland 2", "place keep 5")
    assert targets(play, "place") == {4, 7, 10, 11}


def test_as19_the_eyrie_has_a_roost_six_warriors_and_a_leader():
    me = advanced("eyrie", "marquise")("homeland 6", "leader despot").eyrie
    assert (warriors(me), me.sites["roost"], me.leader) == ({6: 6}, (6,), "despot")
    assert me.suits_in("move") == me.suits_in("build") == ("bird",)


def test_as20_as39_the_alliance_has_three_secret_supporters_beside_its_hand():
    play = advanced("alliance", "eyrie", "marquise")
    me = play.alliance
    assert (len(me.supporters), len(me.hand), me.occupied()) == (3, 5, 0)
    assert play.table.view("eyrie").known.players["alliance"].supporters == (HIDDEN,) * 3


def test_as22_the_cult_has_a_garden_seven_warriors_and_two_acolytes():
    play = advanced("lizards", "eyrie", "marquise", printed_suits=True)
    me = play("homeland 1", "outcast mouse").lizards
    assert (warriors(me), me.sites["fox_garden"]) == ({1: 4, 5: 1, 9: 1, 10: 1}, (1,))
    assert (me.acolytes, me.outcast, me.is_hated) == (2, "mouse", False)


def test_as23_the_riverfolk_start_on_the_river_with_three_payments():
    play = advanced("riverfolk", "eyrie", "marquise")
    assert targets(play, "place") == {4, 5, 7, 10, 11}
    me = play.set_up().riverfolk
    assert (sum(me.warriors), me.payments, me.homelands) == (4, ("riverfolk",) * 3, 0)


# The standard setup beside it


def test_as33_as34_the_corners_are_taken_in_letter_order_and_in_diagonal_pairs():
    play, offers = new_game("duchy", "hundreds", "keepers", "eyrie"), {}
    while not play.state.round:
        offers.setdefault(play.to_act, {it.split()[-1] for it in play.legal()})
        play(min(play.legal()))
    assert (len(play.keepers.hand), offers["eyrie"]) == (3, {*"1234"})
    assert offers["hundreds"] == {"2", "4"}
    assert [it.home for it in play.state.players.values()] == [1, 3, 2, 4]


def test_as35_five_factions_that_need_a_corner_need_the_setup_cards():
    with pytest.raises(Refusal, match="AS35"):
        ROOT.start(Options(CORNERED))
    assert all(it.homelands for it in at_the_hands(*CORNERED).state.players.values())


def test_as36_named_factions_still_need_their_reach():
    with pytest.raises(Refusal, match="reach 13, and 2 players need 17"):
        ROOT.start(Options(("marquise", "alliance"), advanced=True))


def test_a_position_from_an_advanced_setup_has_its_own_suits_and_keep():
    suits = ["fox", "mouse", "rabbit"] * 4
    text = f"suits = {suits}\n[marquise]\nkeep = 10\n[eyrie]"
    with pytest.raises(Refusal, match="'setup'"):
        read_position(text)
    play = Play(f'setup = "advanced"\n{text}')
    assert (list(play.state.suits[1:]), play.marquise.sites["keep"]) == (suits, (10,))
