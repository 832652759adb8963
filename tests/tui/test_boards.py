"""What the two solo boards offer, preview and refuse."""

from random import Random

import pytest

from tests.tui.driving import at_shell, typed
from tests.tui.solo_games import FLY_2_LOSES, PATH_STRANDS, WINS, deck_with_on_top
from tui.keys import DIRECTIONS, Key


def moves_within_reach(player):
    """Every move that some run of arrows and Enter asks for. None of them is played."""
    board = player.shell.page.board
    picker, found = board.picker, []

    def explore():
        stops = [picker.cursor]
        for stop in stops:
            for arrow in DIRECTIONS:
                picker.cursor = stop
                board.press(Key(arrow))
                if picker.cursor not in stops:
                    stops.append(picker.cursor)
        for stop in stops:
            picker.cursor = stop
            if (move := board.press(Key("enter"))) is not None:
                found.append(move)
            else:
                explore()
                board.press(Key("backspace"))

    explore()
    return set(found)


def after_column(player):
    return [row[37:51].strip() for row in player.screen.splitlines()[2:20]]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
@pytest.mark.parametrize("magpie", range(2, 13))
def test_arrows_reach_every_use_of_each_ability(magpie, size):
    with at_shell("sorrow", deal=deck_with_on_top(magpie), size=size) as player:
        assert moves_within_reach(player) == set(player.table.legal("player"))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
@pytest.mark.parametrize("game", WINS)
def test_arrows_reach_every_legal_move_along_a_game(game, size):
    random = Random(1)
    with at_shell(game, size=size) as player:
        for move in WINS[game]:
            if random.random() < 0.4:
                assert moves_within_reach(player) == set(player.table.legal("player"))
            player.table.play("player", player.table.game.parse(move))
            player.press("u", "r")


@pytest.mark.parametrize(
    ("magpie", "keys", "move"),
    [
        (2, "1 2 enter", "use 12"),
        (12, "1 5 enter 3 enter", "use 3 15"),
        (3, "2 enter 0 enter", "use 2 0 1"),
        (5, "3 enter 1 2 enter 0 enter", "fly 3 2 0 1"),
        (5, "3 1 enter", "fly 1"),
    ],
)
def test_sorrow_takes_typed_numbers(magpie, keys, move):
    with at_shell("sorrow", deal=deck_with_on_top(magpie)) as player:
        player.press(*keys.split())
        assert player.moves == [move]


@pytest.mark.parametrize(
    ("magpie", "keys", "reason"),
    [
        (12, "2", "Only Magpies can be swapped"),
        (12, "3 enter 3", "picked already"),
        (11, "3", "must be a living Tree"),
        (3, "5", "not among those to reorder"),
        (5, "4", "let you fly 1 or 3"),
    ],
)
def test_sorrow_says_why_a_place_is_out(magpie, keys, reason):
    with at_shell("sorrow", deal=deck_with_on_top(magpie)) as player:
        assert reason in player.press(*keys.split())
        assert player.moves == []


def test_a_reorder_is_previewed_from_its_first_pick():
    with at_shell("sorrow", deal=deck_with_on_top(3)) as player:
        player.press("2")
        assert after_column(player)[:3] == ["Alive Tree", "3 Girl used", "6 Gold"]
        player.press("enter", "1")
        assert after_column(player)[:3] == ["Alive Tree", "6 Gold", "3 Girl used"]


def test_a_magpie_has_one_name_in_the_prompt_and_the_log():
    with at_shell("sorrow", deal=deck_with_on_top(12)) as player:
        assert "It swaps 6 Gold with 9 Kiss." in player.press("1", "enter", "3")
        assert "Then fly 2 or 4." in player.screen
        assert "12 Wealth swaps 6 Gold with 9 Kiss." in player.press("enter", "g")


def test_a_long_prompt_wraps_and_is_not_cut():
    with at_shell("sorrow", deal=deck_with_on_top(9)) as player:
        assert " ".join(player.screen.splitlines()[-3:-1]).endswith("if that is face up too.")


@pytest.mark.parametrize("keys", [["2"], typed(":fly 2")], ids=["pointed", "typed"])
def test_a_losing_move_is_flagged_first(keys):
    with at_shell("sorrow", deal=FLY_2_LOSES) as player:
        assert "This move loses the game." in player.press(*keys, "enter")
        assert player.moves == []
        assert "You lose" in player.press("enter")


def test_backing_out_of_a_flagged_move_flags_it_again():
    with at_shell("sorrow", deal=FLY_2_LOSES) as player:
        assert "This move loses the game." in player.press("2", "enter", "backspace", "enter")
        assert player.moves == []


def test_a_refused_typed_move_stays_to_be_corrected():
    with at_shell("sorrow", deal=FLY_2_LOSES) as player:
        assert "Move: fly 9" in player.press(*typed(":fly 9"), "enter")
        assert "The top two cards let you fly" in player.screen
        player.press("backspace", "1", "enter")
        assert player.moves == ["fly 1"]


def test_an_object_lights_the_trees_it_can_swap_even_those_just_moved():
    with at_shell("maiden") as player:
        player.play("comb 4 5")
        thing = player.shell.page.board.picker.cursor
        swaps = [it for it in player.table.legal("player") if getattr(it, "object", "") == thing]
        hours = {hour for swap in swaps for hour in swap.hours}
        assert hours & {4, 5}
        assert "".join(player.screen.splitlines()[:20]).count("○") == len(hours)


def test_ending_a_day_or_a_night_early_is_flagged():
    with at_shell("maiden") as player:
        player.play("comb 4 5")
        assert "will lapse" in player.press("up")
        assert "A pattern can still be played" in player.press("enter", "up", "enter")
        assert player.moves == ["comb 4 5", "dusk"]


def test_an_hour_typed_with_no_object_says_what_to_do():
    with at_shell("maiden") as player:
        assert "Point at an object first" in player.press("up", "4")


def test_a_dead_end_is_flagged_and_can_be_given_up_and_undone():
    with at_shell("maiden", deal=PATH_STRANDS) as player:
        player.play("dusk")
        assert "This leads to a dead end" in player.press("7", "enter")
        assert "can no longer be won" in player.press("enter")
        assert "You gave up" in player.press("up", "enter")
        assert "No dead end" in player.press("u")
        assert player.moves == ["dusk"]
