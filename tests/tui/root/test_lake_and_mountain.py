"""The lake, the ferry, the tower and closed paths, as a player sees and picks them."""

from itertools import combinations

import pytest

from engine.root.game import Root
from engine.root.maps import MAPS
from engine.root.position import read_position
from tests.engine.root.playing import Play
from tests.tui.root.keyboard import in_position, prompt
from tests.tui.root.test_map import AREAS, drawn, frames
from tests.tui.root.test_rivers import PLAIN, cells, stretches, woodland
from tui.root import places, report
from tui.root.aloud import RootAloud
from tui.root.plan import plan_for
from tui.terminal.filter import in_ascii

COAST = (1, 10, 11, 12)
SEATS = {"marquise": "human", "eyrie": "human"}
TABLE = """
phase = "daylight"
[marquise]
warriors = { 1 = 3, 9 = 1 }
hand = ["anvil", "sappers"]
[eyrie]
warriors = { 2 = 3 }
"""
LAKE, MOUNTAIN = (f'map = "{name}"{TABLE}' for name in ("lake", "mountain"))


def beside(area):
    return {(x + dx, y + dy) for x, y in area for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_the_lake_is_one_water_that_touches_its_own_clearings_and_forests(area):
    plan = plan_for("lake", *area)
    framed, shore = frames(plan), beside(plan.water)
    assert len(list(stretches(plan.water))) == 1
    assert {framed[cell] for cell in shore if cell in framed} == set(COAST)
    coastal = {it for it in MAPS["lake"].forests if shore & plan.ground(it)}
    assert coastal == {"7_10_11", "1_5_11", "1_9_12", "3_8_10_12"}
    assert sorted(plan.rivers) == list(combinations(COAST, 2))


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_the_ferry_lies_on_the_water_against_one_clearing_only(area):
    plan = plan_for("lake", *area)
    framed, width = frames(plan), len(" ◡ ferry " if plan.is_wide else " ◡ ")
    for clearing in COAST:
        assert list(plan.tees[clearing].values()).count("≈") == 1
        x, y = plan.mooring(clearing, width)
        hull = {(x + dx, y) for dx in range(width)}
        assert hull.isdisjoint([*framed, *(cell for it in plan.paths.values() for cell in it)])
        assert {framed[cell] for cell in beside(hull) if cell in framed} == {clearing}


def glyph_at(player, wanted):
    return [at for at, (glyph, _) in cells(player).items() if glyph == wanted]


async def test_a_crossing_is_picked_like_any_move_and_the_ferry_follows():
    async with in_position(LAKE, SEATS, look=PLAIN) as player:
        plan, before = woodland(player).plan, glyph_at(player, in_ascii("◡"))
        await player.click("March")
        await player.press("enter")
        assert "can go to 5 or 9, or by ferry to 10, 11 or 12" in prompt(player)
        await player.press("enter", "1", "2")
        assert "You draw a card by ferry." in prompt(player)
        lit = {at for at, (glyph, it) in cells(player).items() if glyph == "~" and it.reverse}
        assert lit
        assert lit <= plan.rivers[1, 12]
        await player.press("enter", "enter")
        assert player.moves == ["march", "move 3 1 12"]
        (x, y), (old_x, old_y) = plan.mooring(12, 3), plan.mooring(1, 3)
        assert (old_x + 1, old_y) in before
        assert set(glyph_at(player, in_ascii("◡"))) - set(before) == {(x + 1, y)}
        assert cells(player)[old_x + 1, old_y][0] == "~"


async def test_a_path_is_opened_by_its_ends_and_a_card_and_is_then_drawn_whole():
    async with in_position(MOUNTAIN, SEATS) as player:
        plan = woodland(player).plan
        assert "Ψ" in drawn(player, 10)[-1]
        blocked = [ends for ends, it in plan.paths.items() if set(glyph_at(player, "╳")) & set(it)]
        assert sorted(blocked) == list(MAPS["mountain"].closed_paths)
        await player.click("Open a path")
        await player.press("enter", "8", "enter")
        assert "Open a path from 9 to 8: which card?" in player.screen
        await player.press("enter")
        assert player.moves == ["open 9 8 anvil"]
        shown = cells(player)
        assert {at: shown[at][0] for at in plan.paths[8, 9]} == plan.paths[8, 9]


@pytest.mark.parametrize(
    ("text", "entries"), [(LAKE, {"◡ ferry", "≈ lake"}), (MOUNTAIN, {"Ψ tower", "╳ closed"})]
)
def test_the_legend_has_each_maps_signs_and_they_stay_apart_in_ascii(text, entries):
    known = read_position(text)
    legend = [it.plain for it in places.legend(known)]
    assert entries <= set(legend)
    signs = ["".join(map(in_ascii, it.split()[0])) for it in legend]
    assert len(set(signs)) == len(signs)


def test_a_clearing_in_words_has_its_landmark_and_closed_paths():
    lake, mountain = Play(LAKE)("march", "move 1 1 10").state, Play(MOUNTAIN).state
    assert report.clearing(lake, 10).endswith("The ferry is here, used this turn.")
    assert report.clearing(mountain, 5).endswith("paths to 10 and 11. Closed paths to 2 and 9.")
    assert places.spelt_out(lake, 10)[-1].plain == "Ferry: used this turn"
    assert places.spelt_out(mountain, 7)[-1].plain == "Closed path to 3"


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        (LAKE, "ferry", "The ferry is in 1."),
        (LAKE, "corners", "Of the corners, 1 is opposite 2 and 3 is opposite 4."),
        (MOUNTAIN, "tower", "The tower is in 10."),
        (
            MOUNTAIN,
            "closed paths",
            "Closed paths: 2 to 5, 3 to 7, 5 to 9, 6 to 11, 8 to 9 and 11 to 12.",
        ),
    ],
    ids=["ferry", "corners", "tower", "closed paths"],
)
def test_line_mode_can_look_at_what_the_map_adds(text, name, said):
    subjects = RootAloud().subjects(Root().view(Play(text).state, "marquise"))
    assert next(it[1] for it in subjects if name in it[0])[0] == said
