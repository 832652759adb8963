"""The deck, the two phases, curses and the end of the game."""

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import read_deck, write_deck
from engine.sorrow.events import Deal
from engine.sorrow.game import Options
from tests.engine.sorrow.positions import GAME, Position, filled

RUN = "13 12 11 10 9 8 7 6 5 4 3 2 1"


def dealt(seed, difficulty="standard"):
    return GAME.roll(GAME.start(Options(difficulty)), Chance(seed)).deck.split()


@pytest.mark.parametrize(
    ("difficulty", "trees"), [("standard", 4), ("hard", 3), ("very-hard", 2), ("extreme", 1)]
)
def test_s1_s5_a_deal_holds_face_down_magpies_alive_trees_and_the_spectre(difficulty, trees):
    cards = [f"({number})" for number in range(1, 14)] + ["T"] * trees + ["S"]
    assert sorted(dealt(1, difficulty)) == sorted(cards)


def test_s2_face_and_use_are_independent_and_only_two_tree_states_live():
    game = Position("11 2 3u (4) (5u) T C X ...")
    magpies = [(card.up, card.used) for card in game.state.deck[1:5]]
    assert magpies == [(True, False), (True, True), (False, False), (False, True)]
    assert [game.refusal(f"use {tree} 1") is None for tree in (5, 6, 7)] == [True, True, False]


@pytest.mark.parametrize(
    ("card", "fly", "stars"),
    [
        *((f"{n}", fly, 1) for n, fly in enumerate([4, 4, 3, 2, 3, 1, 3, 3, 2, 2, 1, 4, 2], 1)),
        ("4u", 2, 0),
        ("T", 1, 1),
        ("C", 2, 0),
        ("X", 3, 0),
    ],
)
def test_s3_fly_numbers_and_stars(card, fly, stars):
    top = read_deck(filled(f"{card} ..."))[0]
    assert (HOUSE.fly_numbers(top), HOUSE.stars(top)) == ((fly,), stars)


def test_s4_the_spectre_is_last_and_the_rest_is_shuffled():
    deals = [dealt(seed) for seed in range(200)]
    assert {deal[-1] for deal in deals} == {"S"}
    assert len({deal[0] for deal in deals}) == 14


@pytest.mark.parametrize("sketch", ["S T T T T ...", "7 T T T T ...", "C T T T ...", "T T T ..."])
def test_s4_a_logged_deal_must_be_a_fresh_one(sketch):
    state = GAME.start(Options())
    assert GAME.objection(state, Deal(filled("T T T T ..."))) is None
    assert "S4" in GAME.objection(state, Deal(filled(sketch)))


def test_s6_only_a_magpie_never_face_up_is_secret():
    view = Position("7 4 (5) (6u) C ...").play("use 1").view
    assert write_deck(view.deck[:5]) == "7u (4) (?) (6u) C"


@pytest.mark.parametrize("top", ["T", "C", "X", "S"])
def test_s7_a_tree_or_the_spectre_has_no_magpie_phase(top):
    game = Position(f"{top} ...")
    assert game.phase == "fly"
    assert "no ability" in game.refusal("skip")


def test_s7_the_ability_comes_before_the_fly():
    game = Position("4 ...")
    assert "S7" in game.refusal("fly 2")
    assert game.play("skip").legal == ["fly 2"]


def test_s8_a_face_up_thirteen_on_top_loses():
    game = Position("T 13 ...").play("fly 1")
    assert (game.phase, game.legal) == ("lost-devil", [])
    assert GAME.outcome(game.state).winners == ()


def test_s9_a_face_down_thirteen_only_turns_up():
    game = Position("(13) ...")
    assert (game.top(1), game.legal) == ("13", ["fly 2"])


@pytest.mark.parametrize("top", ["4", "4u", "(4)", "(4u)"])
def test_s10_using_leaves_it_used_and_declining_leaves_it_scoring(top):
    assert Position(f"{top} ...").play("use 1 0 2 3").top(1) == "4u"
    assert Position(f"{top} ...").play("skip").top(1) == "4"


@pytest.mark.parametrize("top", ["2u", "8u", "(2u)", "(8u)"])
def test_s11_cooldown_resets_the_magpie_and_costs_its_turn(top):
    game = Position(f"{top} ...")
    assert (game.top(1), game.phase) == (top.strip("(u)"), "fly")


def test_s11_a_cooled_magpie_acts_on_its_next_visit():
    game = Position("2u T T T 8 ...").play("fly 4", "use 13")
    assert (game.top(1), game.phase) == ("2", "ability")


@pytest.mark.parametrize(
    ("top", "move"), [("2", "use 0"), ("3", "use 0 1 2"), ("4", "use 0 1 2 3"), ("6", "use 1")]
)
def test_s12_leaving_everything_in_place_is_no_use(top, move):
    game = Position(f"{top} ...")
    assert "S12" in game.refusal(move)
    assert move not in game.legal


def test_s12_no_target_is_declining():
    game = Position("7u ...")
    assert (game.top(1), game.phase) == ("7", "fly")


def test_s12_exchanging_look_alike_trees_is_the_one_use_of_the_turn():
    game = Position("3 T T ...").play("use 0 2 1")
    assert (game.top(3), game.legal) == ("3u T T", ["fly 1", "fly 3"])


@pytest.mark.parametrize(("top", "move"), [("2", "use 5"), ("3", "use 1 0 2"), ("8", "use 1")])
def test_s13_a_new_top_card_opens_a_new_turn(top, move):
    game = Position(f"{top} (4) ...").play(move)
    assert (game.top(1), game.phase, game.state.turn) == ("4", "ability", 2)
    assert Position(f"{top} 13 ...").play(move).phase == "lost-devil"
    assert "C" in Position(f"{top} 1 ...").play(move).deck


@pytest.mark.parametrize("card", ["(9)", "(9u)", "9u", "X", "S"])
def test_s14_any_card_can_be_moved_and_keeps_its_state(card):
    assert Position(f"6 T {card} ...").play("use 2").top(3) == f"6u {card} T"


def test_s15_the_top_two_cards_offer_the_numbers():
    game = Position("T 12 7 ...")
    assert game.legal == ["fly 1", "fly 4"]
    assert "S15" in game.refusal("fly 3")
    assert Position("T (12) ...").legal == ["fly 1"]


def test_s16_the_spectre_offers_every_number_and_a_destroyed_tree_its_own():
    every = ["fly 1", "fly 2", "fly 3", "fly 4"]
    assert Position("S ...").legal == Position("T S ...").legal == every
    assert Position("X (4) S ...").legal == ["fly 3"]


def test_s17_the_packet_goes_under_as_it_is():
    game = Position("X 4u (9) T ...")
    assert "S17" in game.refusal("fly 3 1 0 2")
    assert (game.play("fly 3").top(1), game.bottom(3)) == ("T", "X 4u (9)")


def test_s18_only_a_flying_spectre_curses():
    assert Position("S T ...").play("fly 2").bottom(2) == "S C"
    assert Position("8 T S ...").play("use 2").top(3) == "S 8u T"


@pytest.mark.parametrize(
    ("packet", "after"), [("S 7 T", "S 7 C"), ("T S 7", "C S 7"), ("T 7 S", "C 7 S")]
)
def test_s19_the_spectre_curses_from_anywhere_in_the_packet(packet, after):
    assert Position(f"{packet} (4) ...").play("fly 3").bottom(3) == after


def test_s19_a_spectre_left_behind_does_not_curse():
    assert Position("T S ...").play("fly 1").bottom(1) == "T"


@pytest.mark.parametrize(("before", "after"), [("T T", "C T"), ("C T", "X T"), ("X T", "X C")])
def test_s20_a_curse_hits_the_nearest_living_tree(before, after):
    assert Position(f"1 {before} ...").top(3) == f"1u {after}"


def test_s20_a_curse_with_no_living_tree_loses():
    assert Position("1 X ...").phase == "lost-forest"


def test_s21_nearness_is_measured_after_the_fly_without_wrapping():
    game = Position("S T ... T (4) (6)").play("fly 1")
    assert (game.top(1), game.bottom(4)) == ("T", "C (4) (6) S")


def test_s21_a_tie_goes_to_the_upper_tree():
    assert Position("T S T (4) ...").play("fly 3").bottom(3) == "C S T"


def test_s22_a_win_is_possible_after_the_last_tree_falls():
    game = Position("S 12 10 11 9 8 7 6 5 4 3 2 1 13 C").play("fly 1")
    assert game.bottom(2) == "X S"
    assert game.play("use 1 2").phase == "won"


@pytest.mark.parametrize("deck", [f"{RUN} T S", "3 2 T 1 13 12 S 11u 10 9 8 7 6 5 4"])
def test_s38_a_run_from_any_number_wins(deck):
    assert GAME.outcome(Position(deck).state).winners == ("player",)


@pytest.mark.parametrize(
    "run", [RUN.replace("7", "(7)"), RUN[:-1] + "(1)", " ".join(RUN.split()[::-1])]
)
def test_s38_a_face_down_or_backward_run_does_not(run):
    assert Position(f"T {run} S").phase == "fly"


def test_s39_a_winning_reveal_leaves_the_magpie_scoring():
    game = Position("T (4u) 3 2 1 13 12 11 10 9 8 7 6 5 S").play("fly 1")
    assert (game.phase, game.top(1)) == ("won", "4")


@pytest.mark.parametrize(("tree", "phase"), [("T", "won"), ("X", "lost-forest")])
def test_s39_a_fatal_curse_beats_a_win(tree, phase):
    game = Position(f"5 6 S 4 3 2 1 13 12 11 10 9 8 7 {tree}")
    assert game.play("fly 3 1 0 2").phase == phase


def test_s39_a_win_beats_the_thirteen_and_the_one():
    assert Position("2 13 12 11 10 9 8 7 6 5 4 3 1 X S").play("use 11").phase == "won"
    assert Position("1 13 12 11 10 9 8 7 6 5 4 3 2 X S").phase == "won"


@pytest.mark.parametrize(
    ("trees", "score"),
    [("T T C X", 12 + 2), ("T C X", 12 + 1 + 2), ("C X", 12 + 5), ("T", 12 + 1 + 8)],
)
def test_s40_the_score_is_the_stars_and_the_bonus(trees, score):
    assert Position(f"{RUN}u {trees} S").view.score == score


def test_s41_only_a_win_is_scored_and_the_bonus_counts_towards_the_rank():
    lost = Position("13 ...").view
    assert (lost.score, lost.rank) == (None, None)
    won = Position("13 12u 11u 10u 9u 8u 7u 6u 5u 4u 3u 2u 1u X S").view
    assert (won.stars, won.rank) == (1, "Warden of the Flock")


@pytest.mark.parametrize(
    ("least", "most", "rank"),
    [
        (1, 4, "Shadowed Protector"),
        (5, 7, "Forest Sentinel"),
        (8, 10, "Warden of the Flock"),
        (11, 12, "Defender of the Grove"),
        (13, 22, "Saviour of Sorrows"),
    ],
)
def test_s42_ranks(least, most, rank):
    assert HOUSE.rank_for(least) == HOUSE.rank_for(most) == rank


def test_s43_there_is_no_turn_limit_and_no_repetition_rule():
    game = Position("3 6 ...")
    for _ in range(500):
        game.play("use 1 0 2")
        game.state.deck[:2] = game.state.deck[1::-1]
    assert (game.state.turn, game.phase) == (501, "ability")


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("", "lacks Magpie 1, 2"),
        (filled("7 (7) ..."), "Magpie 7 more than once"),
        (filled("...").replace("(9)", ""), "lacks Magpie 9"),
        (filled("S S ..."), "one Spectre"),
        (RUN + " T", "one Spectre"),
        (RUN + " S", "Trees, not 0"),
        (filled("T T T T T ..."), "Trees, not 5"),
        (filled("T T ..."), "Extreme has 1 Tree, but the deck has 2"),
        (filled("13u ..."), "never Used"),
        *((f"{word} {RUN} T S", "is not a card") for word in ["14", "0", "(7", "7)", "(?)", "Tu"]),
    ],
)
def test_a_bad_deal_is_refused(deal, reason):
    with pytest.raises(Refusal, match=reason):
        GAME.start(Options("extreme", deal))


def test_a_deal_may_be_typed_in_any_case_and_spacing():
    deck = filled("7u (4u) C ...")
    assert write_deck(read_deck(deck.swapcase().replace(" ", ",\n "))) == deck
