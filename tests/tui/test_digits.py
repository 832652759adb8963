"""One rule for digits in every game: a number only points, and Enter picks."""

from copy import copy

import pytest

from engine.game import Refusal
from tests.tui.root.keyboard import SKIRMISH, in_position, prompt, random_positions
from tests.tui.solo_games import WINS
from tests.tui.test_key_counts import maiden, root, sorrow
from tests.tui.typist import Typist
from tui.root.picker import RootPicker
from tui.scene import scene_now

# Both a Path and a Crossroads pass through 10, and the Crossroads through 1 as well.
TWO_THROUGH_10 = "Rb* -- -- Rc* -- -- Yc* -- -- Gc* -- --"


def pickers_of(game):
    """At many questions of a whole game."""
    if game == "root":
        for table in random_positions("autumn", seed=1, stride=24):
            yield RootPicker(scene_now(table, table.to_act))
        return
    typist = Typist(game)
    for text in WINS[game]:
        if typist.table.game.parse(text) in typist.board.scene.legal:  # unless it was obvious
            yield typist.board.picker
            typist.given(text)


@pytest.mark.parametrize("game", ["sorrow", "maiden", "root"])
def test_a_second_number_does_what_enter_and_that_number_would(game):
    compared = 0
    for start in pickers_of(game):
        for digit in 0, 3, 4, 7:
            quick = copy(start)
            is_refused = quick.press_digit(digit)
            slow = copy(quick)
            if not is_refused and slow.leads_on:
                assert slow.press_enter() is None
                compared += 1
            else:
                slow.end_number()
            assert quick.press_digit(9) == slow.press_digit(9)
            assert quick.pointed == slow.pointed
    assert compared > 5


@pytest.mark.parametrize("game", ["sorrow", "maiden", "root"])
def test_enter_never_picks_after_a_refused_number(game):
    refused = 0
    for start in pickers_of(game):
        for digit in range(10):
            picker = copy(start)
            if picker.press_digit(digit) or picker.unfinished_number:
                refused += 1
                for _ in range(2):
                    with pytest.raises(Refusal):
                        picker.press_enter()
    assert refused > 50


def test_a_row_and_enter_answer_one_question():
    typist = root("marquise")
    assert "3 actions left" in typist.press("4")[0]
    assert "March: from where?" in typist.press("Enter")[0]


def test_at_the_last_step_numbers_only_point_again():
    typist = root("marquise")
    typist.press("4 5 2 3 1 2")
    assert typist.made == []
    typist.press("Enter")
    assert typist.made == ["march", "move 2 5 2"]


def test_a_row_that_is_out_is_not_picked_by_the_next_number():
    typist = root("marquise", "daylight", "muster")
    assert "2 actions left" in typist.press("3 4")[0]
    assert "March: from where?" in typist.press("Enter")[0]


def test_digits_join_if_they_can_and_enter_keeps_them_apart():
    assert "March from 10: to where?" in root("marquise").press("4 1 0 Enter")[0]
    assert "March from 1 to 5" in root("marquise").press("4 1 5 Enter")[0]
    assert "March from 1 to 10" in root("marquise").press("4 1 Enter 1 0 Enter")[0]


def test_an_arrow_ends_a_number():
    typist = sorrow(12)
    assert "Swap which Magpie?" in typist.press("3 Down 5")[0]


@pytest.mark.parametrize(
    ("begin", "keys", "second", "pointed"),
    [
        (lambda: root("vagabond"), "1 Enter", "0", 10),
        (maiden, "Down 4", "0", 10),
        (lambda: sorrow(4), "", "7", 17),
    ],
    ids=["clearing", "hour", "place"],
)
def test_a_number_that_may_grow_is_not_refused_until_it_ends(begin, keys, second, pointed):
    typist = begin()
    assert typist.press(f"{keys} 1")[1] == "1…"
    assert typist.refusal is None
    typist.press(second)
    assert (typist.board.picker.cursor, typist.refusal) == (pointed, None)
    typist.press("1 Enter")
    assert typist.refusal
    assert typist.made == []


def test_typing_an_hour_again_reaches_each_pattern_through_it():
    typist, found = Typist("maiden", deal=TWO_THROUGH_10).given("dusk"), set()
    through_10 = {row for row in typist.board.picker.options if "10" in row.split()}
    for _ in through_10:
        typist.press("1 0")
        found.add(typist.board.picker.cursor)
    assert len(found) > 1
    assert found == through_10


def test_what_goes_without_asking_is_named_first():
    question, preview = root("marquise").press("1")
    assert question.endswith("Craft: fox Anvil")
    assert "You gain the hammer" in preview


def test_with_no_action_left_enter_does_not_spend_a_bird():
    typist = root("marquise", "daylight", "muster", *["march", "move 1 5 1", "done"] * 2)
    assert "Go on to Evening" in typist.press("")[1]


async def test_the_screen_waits_for_a_second_digit_and_enter_then_says_why():
    async with in_position(SKIRMISH.replace("{ 1 = 3, ", "{ ")) as player:
        assert "1…" in await player.press("4", "1")
        assert "no warriors" not in prompt(player)
        assert "You have no warriors in 1." in await player.press("enter")
        assert "You have no warriors in 1." in await player.press("enter")
        assert "March from 12: to where?" in await player.press("1", "2", "enter")
