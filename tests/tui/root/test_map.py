"""The drawn map is the rules' map, at any size."""

from itertools import combinations

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from engine.root.maps import CLEARINGS, MAPS, clearings
from tests.tui.driving import at_app
from tests.tui.root.keyboard import HOT_SEAT, SKIRMISH, in_position, position_file
from tui.root.plan import plan_for

AREAS = [(56, 18), (57, 19), (75, 23), (76, 24), (86, 25), (118, 31), (158, 18), (56, 54)]
AREAS += [(86, height) for height in (24, 26, 27, 28, 40)] + [(218, 45)]
LEADS = {"─": "ew", "│": "ns", "╭": "es", "╮": "sw", "╰": "en", "╯": "nw"}
STEPS = {"e": (1, 0), "w": (-1, 0), "s": (0, 1), "n": (0, -1)}
TERMINALS = {
    "80x24": {"size": (80, 24)},
    "120x40": {"size": (120, 40)},
    "ascii": {"size": (80, 24), "ascii_only": True},
}
WINTER = """
map = "winter"
suits = ["fox", "mouse", "rabbit", "rabbit", "rabbit", "fox", "mouse", "fox", "mouse",
    "rabbit", "mouse", "fox"]
"""


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def frames(plan):
    return {cell: clearing for clearing in CLEARINGS for cell in plan.cells_of(clearing)}


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_the_drawn_paths_are_the_maps_and_never_cross(name, area):
    plan, board = plan_for(name, *area), MAPS[name]
    framed, joined = frames(plan), []
    assert len(framed) == 12 * plan.box[0] * plan.box[1]
    for one, other in combinations([framed, plan.rivers, *plan.paths.values()], 2):
        assert not set(one) & set(other)
    for glyphs in plan.paths.values():
        reached = [
            (x + STEPS[side][0], y + STEPS[side][1])
            for (x, y), glyph in glyphs.items()
            for side in LEADS[glyph]
        ]
        joined.append(sorted(framed[cell] for cell in reached if cell not in glyphs))
    expected = [[a, b] for a in CLEARINGS for b in clearings(board.neighbours[a]) if a < b]
    assert sorted(joined) == expected


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_each_forest_lies_between_its_clearings(name, area):
    plan = plan_for(name, *area)
    framed = frames(plan)
    for forest, rules in MAPS[name].forests.items():
        beside = {(x + dx, y + dy) for x, y in plan.ground(forest) for dx, dy in STEPS.values()}
        assert {framed[cell] for cell in beside if cell in framed} == set(rules.clearings)


def test_the_most_crowded_clearing_shows_every_piece():
    with in_position(SKIRMISH) as player:
        rows = player.screen.splitlines()
    y = next(y for y, row in enumerate(rows) if "12 fox" in row)
    x = rows[y].index("12 fox")
    top, middle, foot = (row[x : x + 10] for row in rows[y : y + 3])
    assert top.endswith("SO")
    assert middle == "M12E11A10V"
    assert foot.startswith("w8 ♥")
    assert foot.endswith("▲M")


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("name", MAPS)
async def test_board(name, terminal, snapshot):
    text = SKIRMISH if name == "autumn" else WINTER + SKIRMISH.replace("[6, 10]", "[8, 11]")
    settings = {"players": HOT_SEAT, "position": position_file(text), **TERMINALS[terminal]}
    async with at_app("root", **settings) as player:
        screen = await player.press("enter", "4", "1", "enter")
    assert screen.isascii() == (terminal == "ascii")
    assert screen + "\n" == snapshot(extension_class=TextFile)
