"""The thirteen Magpies."""

import pytest

from tests.engine.sorrow.positions import Position


def uses(game):
    return [move.removeprefix("use ") for move in game.legal if move != "skip"]


@pytest.mark.parametrize("top", ["1", "1u"])
def test_s23_s24_a_face_up_one_curses_is_used_and_flies(top):
    game = Position(f"{top} (4) T ...")
    assert (game.top(3), game.legal) == ("1u (4) C", ["fly 4"])


@pytest.mark.parametrize("top", ["(1)", "(1u)"])
def test_s24_a_face_down_one_scores_and_does_not_curse(top):
    assert Position(f"{top} T ...").top(2) == "1 T"


def test_s25_joy_moves_itself_to_any_other_position():
    assert uses(Position("2 ...")) == [str(place) for place in range(1, 15)]
    assert Position("2 T 4 6 ...").play("use 2").top(4) == "T 4 2u 6"
    assert Position("2 T ...").play("use 14").bottom(2) == "S 2u"


def test_s26_girl_reorders_the_top_three():
    game = Position("3 (4) T 6 ...")
    assert len(uses(game)) == 5
    assert game.play("use 2 0 1").top(4) == "T 3u (4) 6"


def test_s27_boy_reorders_the_bottom_four():
    game = Position("4 ... 9 6 (7) T S")
    assert len(uses(game)) == 23
    assert game.play("use 3 0 2 1").bottom(5) == "9 S 6 T (7)"


def test_s28_silver_reorders_the_packet():
    game = Position("5 12 (7) T X ...")
    assert len(game.legal) == 6 + 24
    assert game.play("fly 4 3 0 2 1").bottom(4) == "T 5u (7) 12"
    assert game.legal == ["fly 3"]


def test_s29_silver_asks_nothing_and_scores_unless_it_reorders():
    game = Position("5u (7) T X ...")
    assert (game.top(1), game.phase) == ("5", "fly")
    assert "S12" in game.refusal("fly 3 0 1 2")
    assert game.play("fly 3").bottom(3) == "5 (7) T"


def test_s29_a_reordered_spectre_curses_from_its_new_place():
    assert Position("5 S T ... T").play("fly 3 1 0 2").bottom(4) == "C S 5u T"


def test_s30_gold_puts_any_card_second():
    game = Position("6 T (4) 12 ...")
    assert uses(game) == [str(place) for place in range(2, 15)]
    assert (game.play("use 3").top(4), game.legal) == ("6u 12 T (4)", ["fly 1", "fly 4"])


def test_s31_secret_turns_a_face_up_magpie_down():
    assert Position("7 T 4 ...").play("use 2").top(3) == "7u T (4)"


def test_s32_the_target_is_any_other_face_up_magpie_and_stays_used():
    game = Position("7 4 T (5) ... 9u")
    assert uses(game) == ["1", "14"]
    assert game.play("use 14").bottom(1) == "(9u)"


def test_s33_wish_brings_any_other_card_to_the_top():
    game = Position("8 4 (5) T ...")
    assert uses(game) == [str(place) for place in range(1, 15)]
    assert game.play("use 3").top(4) == "T 8u 4 (5)"


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("9 4 T 5 7", "use 1", "9u T 5 4 7"),
        ("9 5 T 4 7", "use 3", "9u 5 4 T 7"),
        ("9 T 4 7 8", "use 4", "9u 8 T 4 7"),
        ("9 13 T 1 7", "use 1", "9u T 1 13 7"),
    ],
)
def test_s34_kiss_puts_a_magpie_beneath_its_successor(before, move, after):
    assert Position(f"{before} ...").play(move).top(5) == after


def test_s34_both_are_face_up_and_not_yet_joined():
    assert uses(Position("9 10 4 3 (2) 1 12 13 T ...")) == ["6", "7"]


def test_s35_surprise_turns_a_magpie_up_before_the_fly_number_is_picked():
    game = Position("10 (1u) T 4 ...")
    assert uses(game) == ["1", *map(str, range(4, 14))]
    assert (game.play("use 1").top(3), game.legal) == ("10u 1u T", ["fly 2", "fly 4"])


def test_s36_health_swaps_a_living_tree_with_another_magpie_and_heals_nothing():
    game = Position("11 C X S (4) T ...")
    assert set(uses(game)) == {f"{tree} {bird}" for tree in (1, 5) for bird in (4, *range(6, 17))}
    assert game.play("use 1 4").top(6) == "11u (4) X S C T"


def test_s37_wealth_swaps_two_other_magpies():
    game = Position("12 4u T (9) ...")
    assert len(uses(game)) == 12 * 11 // 2
    assert game.play("use 1 3").top(4) == "12u (9) T 4u"


@pytest.mark.parametrize(
    ("top", "move", "reason"),
    [
        ("2", "use 15", "Places run from 0"),
        ("2", "use 1 2", "takes 1 number"),
        ("3", "use 0 1 1", "once each"),
        ("5", "fly 3 0 1", "once each"),
        ("7", "use 0", "itself"),
        ("7", "use 2", "Only a Magpie"),
        ("10", "use 1", "face up already"),
        ("11", "use 1 2", "living Tree"),
        ("12", "use 1 2", "Only Magpies"),
        ("12", "use 1 1", "two different"),
        ("12", "use 3 1", "use 1 3"),
    ],
)
def test_a_refusal_says_why(top, move, reason):
    assert reason in Position(f"{top} 4 T ...").refusal(move)


def test_s6_the_log_calls_a_magpie_by_its_number_unless_it_is_secret():
    game = Position("12 4 T (9) ...").play("use 1 3")
    told = [effect.sentence() for effect in game.effects]
    assert "12 Wealth: swap 4 and the unseen Magpie (place 3)." in told
