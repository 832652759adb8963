"""Floods, the dam and the bridge, on the screen and in words."""

from itertools import product
from random import Random

import pytest

from engine.root.maps import MAPS
from engine.root.model.view import view_of
from engine.root.position import read_position
from tests.tui.root.keyboard import in_position
from tests.tui.root.test_map import boards, plan_of
from tui.picker import nearest
from tui.root.aloud import RootAloud
from tui.root.floods import merged
from tui.root.places import legend
from tui.root.report import as_text
from tui.root.terrain import Terrain
from tui.widgets.picture import Picture

HUMANS = {"marquise": "human", "eyrie": "human"}
TABLE = f"""
phase = "daylight"
suits = {["fox", "rabbit", "mouse"] * 4}
[marquise]
warriors = {{ 1 = 1, 9 = 1 }}
[eyrie]
"""
MARSH = f'map = "marsh"\nflooded = [6, 11, 13]{TABLE}'


def terrain(board, area, lit=None):
    picture = Picture(*area)
    Terrain([], {}, ()).draw(picture, plan_of(board, *area), lit)
    return "\n".join("".join(glyph for glyph, _ in row) for row in picture.rows)


@pytest.mark.parametrize("area", [(56, 17), (86, 23), (153, 34)], ids=str)
def test_every_flood_is_named_and_forks_only_where_three_ways_meet(area):
    for board in boards("marsh")[1:]:
        drawn, plan = terrain(board, area), plan_of(board, *area)
        assert drawn.count("flooded") == 3
        forks = [cell for cell, it in merged(plan.paths.values()).items() if it in "├┤┬┴┼"]
        assert [plan.floods[board.flooded[-1]].contains(*it) for it in forks] == [True]


def test_the_dam_and_the_bridge_pass_over_unless_the_path_beneath_is_taken():
    drawn = terrain(MAPS["gorge"], (56, 17))
    assert all(it in drawn for it in ("═dam═", "═bridge═", "│tunnel"))
    assert "═│" not in drawn
    assert "═┃═" in terrain(MAPS["gorge"], (56, 17), lit=(11, 12))


@pytest.mark.parametrize("area", [(56, 17), (86, 23), (153, 34)], ids=str)
def test_the_arrows_skip_no_clearing_of_the_marsh_whichever_are_on_offer(area):
    spots, random = plan_of(MAPS["marsh"], *area).spots, Random(0)
    for _ in range(60):
        offered = random.sample(MAPS["marsh"].clearings, random.randint(6, 15))
        ways = product(offered, ("up", "down", "left", "right"))
        assert {nearest(*way, offered, spots) for way in ways} >= set(offered), offered


async def test_numbers_run_to_15_and_a_flooded_one_says_so():
    async with in_position(MARSH, HUMANS) as player:
        assert "Clearing 15" in await player.press("e", "1", "5")
        await player.press("backspace")
        await player.click("March")
        await player.press("enter")
        assert "13 is flooded" in await player.press("1", "3")
        await player.press("1", "enter", "1", "4", "enter")
        assert player.table.history.state.players["marquise"].warriors[14] == 1


def test_floods_are_in_the_legend_and_in_words():
    view = view_of(read_position(MARSH), None)
    assert {"∼ flood", "··· no path"} <= {it.plain for it in legend(view.known)}
    assert "6, 11 and 13 are flooded." in as_text(view)
    named = {name for it in RootAloud().subjects(view) for name in it.names}
    assert {"floods", "clearing 11", "clearing 15", "forest 1 10 11 14"} <= named


@pytest.mark.parametrize("area", [(56, 17), (86, 23), (153, 34)], ids=str)
@pytest.mark.parametrize("offered", [(2, 3, 9, 11, 12), (5, 7, 9, 10, 12)], ids=str)
def test_the_arrows_reach_the_middle_of_the_mountain(area, offered):
    spots = plan_of(MAPS["mountain"], *area).spots
    ways = product(offered, ("up", "down", "left", "right"))
    assert {nearest(*way, offered, spots) for way in ways} >= set(offered)
