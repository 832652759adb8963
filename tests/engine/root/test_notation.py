"""Moves as text, and the page that lists them."""

import re
from pathlib import Path

import pytest

from engine.game import Refusal
from engine.root.factions.vagabond.moves import Repair, Slip
from engine.root.model.actions import Attack, Craft, Move
from engine.root.notation import form, is_well_formed, move_kinds, parse, spell

PAGE = Path(__file__).parents[3] / "docs" / "root-moves.md"


def test_the_manual_lists_every_form_once_and_no_other():
    listed = re.findall(r"^\| `(.+?)` \|", PAGE.read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(map(form, move_kinds()))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Move 3, 1, 5", Move(3, 1, 5)),
        (" battle  5 Eyrie\n", Attack(5, "eyrie")),
        ("craft Root Tea (fox)", Craft("root_tea_fox")),
        ("craft Stand and Deliver!", Craft("stand_and_deliver")),
        ("repair boot exhausted", Repair("boot-exhausted")),
        ("slip 3-6-11", Slip("3_6_11")),
    ],
)
def test_a_move_may_be_typed_loosely(text, move):
    assert parse(text) == move


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a move in Root"),
        ("batle 5 eyrie", "Did you mean 'battle'"),
        ("move 1 5", "move COUNT ORIGIN DESTINATION"),
        ("done now", "written: done"),
        ("move 1 5 16", "no clearing 16"),
        ("move -1 1 5", "not a number"),
        ("craft anvill", "Did you mean 'anvil'"),
        ("dice 3 3", "not a move in Root"),
    ],
)
def test_a_mistyped_move_is_refused_with_its_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse(text)


def test_a_move_from_a_damaged_save_is_not_well_formed():
    assert is_well_formed(Move(1, 1, 5))
    assert not any(map(is_well_formed, [Move(-1, 1, 5), Move(1, 0, 5), Craft("ANVIL"), Craft("")]))


def test_a_forest_may_be_typed_with_spaces_in_the_middle_of_a_move():
    assert spell(parse("delve 2 2 7 10 tablet 3")) == "delve 2 2_7_10 tablet_3"
