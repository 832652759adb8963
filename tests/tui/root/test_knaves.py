"""The Knaves on the screen, and their Captains and Prisoners in the forests."""

from random import Random

import pytest

from engine.root.factions.knaves.moves import EVENTS
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.session.table import Table
from tests.tui.root.keyboard import in_position, play, position_file, prompt, side_panel
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import walk_every_path
from tui.registry import PRESENTERS
from tui.root import report
from tui.root.forest import laid_out, pieces_in
from tui.root.picker import RootPicker
from tui.root.plan import plan_for
from tui.scene import scene_now

HUMANS = dict.fromkeys(("marquise", "eyrie", "knaves"), "human")
AMBUSCADE = """
turn = "knaves"
phase = "{phase}"
round = 4
next_dice = [[2, 2]]

[marquise]
keep = 1
items = ["coins"]
warriors = {{ 1 = 2, 9 = 3, 12 = 1 }}

[eyrie]
roost = 3
warriors = {{ 3 = 4 }}

[knaves]
score = {score}
hand = ["armorers", "investments"]
crafted = {crafted}
captains = {{ {captain} = {post}, ranger = 9, vagrant = "3_6_11" }}
retired = {retired}
gained = ["boot", "bag", "hammer"]
warriors = {{ 7 = 1 }}
forests = {{ 3_6_11 = 2 }}
prisoners = {{ 3_6_11 = "marquise", 4_7_8_12 = "eyrie" }}
acclaim = [7, 12]
"""


def ambuscade(phase="daylight", captain="thief", post=9, score=5, crafted=(), retired=()):
    lists = {"crafted": list(crafted), "retired": list(retired)}
    return AMBUSCADE.format(phase=phase, captain=captain, post=repr(post), score=score, **lists)


def table_at(text, *moves):
    options = {"position": position_file(text)} if text else {"low-reach": "on"}
    table = Table(PRESENTERS["root"].setup(options, HUMANS, 0))
    table.advance()
    for move in moves:
        table.play(table.to_act, table.game.parse(move, table.legal(table.to_act)))
    return table


def at_each_question():
    """Every kind of move of theirs is legal at one of these."""
    table = table_at("")
    while table.to_act != "knaves":
        table.play(table.to_act, Random(0).choice(table.legal(table.to_act)))
    yield table
    yield table_at(ambuscade("birdsong"))
    yield table_at(ambuscade("birdsong", post="fallen"), "ready thief")
    yield table_at(ambuscade(captain="cheat"))
    yield table_at(ambuscade(captain="cheat"), "gift")
    yield table_at(ambuscade(post="4_9_12"))
    yield table_at(ambuscade(post=12), "serve")
    yield table_at(ambuscade(), "dash", "run 1 4")
    yield table_at(ambuscade(), "filch marquise coins")
    yield table_at(ambuscade(captain="arbiter"), "assault 9 marquise")
    yield table_at(ambuscade(captain="jailor"), "nab 9 marquise")
    yield table_at(ambuscade(captain="jailor"), "nab 9 marquise", "parry")
    yield table_at(ambuscade(), "battle 9 marquise")
    yield table_at(ambuscade(crafted=["tax_collector"]), "tax 9")
    yield table_at(ambuscade("evening", crafted=["cobbler"]))
    yield table_at(ambuscade("evening", crafted=["cobbler"]), "hide 1 9 4_9_12")
    all_three = ambuscade("evening", retired=["thief", "ranger", "vagrant"])
    yield from (table_at(all_three, *("done", "pardon eyrie")[:it]) for it in range(3))


def test_every_move_of_theirs_is_reached_by_keys_and_previewed():
    met = set()
    for previews in map(walk_every_path, at_each_question()):
        met |= set(previews)
    assert met >= set(EVENTS)


@pytest.mark.parametrize("name", MAPS)
def test_every_forest_shows_the_whole_band_and_a_prisoner_at_80_by_24(name):
    crowded = ambuscade(post="3_6_11").replace("ranger = 9", 'ranger = "3_6_11"')
    looks = tuple(look for _, look in pieces_in(read_position(crowded), "3_6_11"))
    plan = plan_for(name, 56, 17, uses_rivers=True)
    for forest in MAPS[name].forests:
        texts = [text for _, text in laid_out(plan, forest, 1, looks)]
        assert texts == ["♞1", "♞2", "♞3", "(M)", "N5"], forest


async def test_a_nab_shows_its_prisoner_and_the_captain_s_escape():
    async with in_position(ambuscade(), HUMANS) as player:
        assert "♞1 ♞2" in drawn(player, 9)[-1]
        assert all(sign in player.screen for sign in ("♞3", "(M)", "(E)", "N3", "☆"))
        await play(player, "nab 9 marquise", "forest 4_9_12")
        assert "Hold the Prisoner in which forest?" in prompt(player)
        assert "got the Thief away" in side_panel(player)
        await play(player, "imprison marquise 1_9_10_12")
        assert player.screen.count("(M)") == 2


async def test_they_win_by_mockery():
    async with in_position(ambuscade("birdsong", score=28), HUMANS) as player:
        await play(player, "ready thief", "done")
        assert "The Knaves of the Deepwood won with 30 points" in player.screen


def test_line_mode_tells_of_each_captain_and_prisoner():
    text = " ".join(report.as_text(table_at(ambuscade()).view("marquise")))
    assert "The Thief is in 9, acting, with 4 actions left." in text
    assert "The Vagrant is in forest 3 6 11 with 2 Skunks." in text
    assert "A Prisoner of the Eyrie in forest 4 7 8 12." in text
    assert "Knaves: the Thief, the Ranger." in text


@pytest.mark.parametrize("captain", ["cheat", "harrier"])
def test_every_action_that_they_can_take_has_a_digit(captain):
    table = table_at(ambuscade(captain=captain).replace('items = ["coins"]', ""))
    picker = RootPicker(scene_now(table, "knaves"))
    assert len(picker.rows) > 10
    for index, row in enumerate(picker.rows):
        if row in picker.options:
            picker.point_at_number(int(picker.shortcut(index)))
            assert picker.lit == row
