"""Rivers on the map, and clearings as crowded as six seats can make them."""

import re
from itertools import product

import pytest

from engine.root.factions import FACTIONS
from engine.root.maps import MAPS
from engine.root.model.regions import clearings
from engine.root.model.view import view_of
from engine.root.position import read_position
from tests.sampling import sampled
from tests.tui.driving import at_app
from tests.tui.root.keyboard import HOT_SEAT, SKIRMISH, in_position, lift_curtain
from tests.tui.root.test_map import AREAS, drawn, frames
from tui.root import styles
from tui.root.clearing import Clearing, Highlight
from tui.root.factions import look_of
from tui.root.places import Contents, legend, spelt_out
from tui.root.plan import plan_for
from tui.root.report import as_text
from tui.root.woodland import MapMarks, Woodland
from tui.terminal.look import Look

SIZES = [(80, 24), (120, 40), (200, 55)]
PLAIN = Look(ascii_only=True, colours=0)
BRIDGES = {
    "autumn": {(4, 12): (4, 7)},
    "mountain": {(5, 11): (2, 10), (9, 12): (4, 10)},
    "gorge": {(5, 6): (2, 11), (6, 10): (8, 11), (7, 9): (8, 11)},
}
"""Each path that crosses a river, with that river."""


@pytest.fixture
def afloat(monkeypatch):
    monkeypatch.setattr(FACTIONS["alliance"].board, "uses_rivers", True)


def river_links(name):
    banks = enumerate(MAPS[name].rivers)
    return [(one, other) for one, others in banks for other in clearings(others) if one < other]


RIVER_MAPS = [name for name, board in MAPS.items() if board.water == "river"]
"""The lake's courses run together: see test_lake_and_mountain.py."""


def woodland(player):
    return player.app.screen.query_one(Woodland)


def cells(player):
    """The map as the terminal has it: each cell's glyph and style."""
    region = woodland(player).region
    return {
        (x - region.x, y - region.y): cell
        for y, row in enumerate(player.strips)
        for x, cell in enumerate((glyph, it.style) for it in row for glyph in it.text)
        if region.contains(x, y)
    }


def stretches(water):
    """The cells, sorted into those that touch."""
    water = set(water)
    while water:
        stretch, edge = set(), {water.pop()}
        while edge:
            stretch |= edge
            edge = {(x + dx, y + dy) for x, y in edge for dx, dy in product((-1, 0, 1), repeat=2)}
            edge &= water
            water -= edge
        yield stretch


@pytest.mark.parametrize("area", [*AREAS, *((56, it) for it in range(18, 24)), (63, 34)], ids=str)
@pytest.mark.parametrize("name", RIVER_MAPS)
def test_each_river_runs_unbroken_between_its_own_two_clearings(name, area):
    plan = plan_for(name, *area, uses_rivers=True)
    framed = frames(plan)
    mouths = {
        (plan.boxes[number].x + x, plan.boxes[number].y + y)
        for number, tees in plan.tees.items()
        for (x, y), glyph in tees.items()
        if glyph == "≈"
    }
    water = set().union(*plan.rivers.values())
    assert water.isdisjoint(framed)
    joined = [sorted(framed[cell] for cell in it & mouths) for it in stretches(water | mouths)]
    assert sorted(map(tuple, joined)) == river_links(name)
    for ends, river in plan.rivers.items():
        assert {framed.get((x + dx, y)) for x, y in river for dx in (-1, 1)} <= {None, *ends}


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_a_river_meets_a_path_only_at_a_bridge_and_keeps_off_trees_and_signs(name, area):
    plan, spans = plan_for(name, *area, uses_rivers=True), BRIDGES.get(name, {})
    water = plan.water
    assert {ends for ends, it in plan.paths.items() if plan.bridges & it.keys()} == set(spans)
    for path, river in spans.items():
        if path in plan.raised:
            for x, y in plan.bridges & set(plan.paths[path]):
                assert {(x, y - 1), (x, y + 1)} <= plan.rivers[river]
            continue
        [(x, y)] = plan.bridges & set(plan.paths[path])
        assert plan.paths[path][x, y] == "│"
        assert {(x - 1, y), (x + 1, y)} <= plan.rivers[river]
    for forest, trees in plan.trees.items():
        x, y = plan.spots[forest]
        assert water.isdisjoint([*trees, *((x + dx, y) for dx in range(-2, 2))])


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_travel_by_river_leaves_each_forest_its_ground(name, area):
    dry, wet = (plan_for(name, *area, uses_rivers=it) for it in (False, True))
    assert all(wet.ground(it) == dry.ground(it) for it in MAPS[name].forests)


@pytest.mark.parametrize(("name", "links"), [("autumn", 0), ("winter", 3), ("mountain", 0)])
async def test_where_nobody_travels_by_river_only_winters_is_drawn_and_never_lit(name, links):
    async with at_app("root", map=name, players=HOT_SEAT) as player:
        await lift_curtain(player)
        before = cells(player)
        water = {at for at, (glyph, _) in before.items() if glyph == "≈"}
        assert len(list(stretches(water))) == links
        assert water.isdisjoint(frames(woodland(player).plan))
        woodland(player).show(player.board.known, MapMarks(trail=(10, 11)))
        await player.look()
        after = cells(player)
        assert all(after[at] == before[at] for at in water)


@pytest.mark.parametrize("size", sampled(SIZES, SIZES[0]), ids=str)
@pytest.mark.parametrize("name", RIVER_MAPS)
async def test_every_link_can_be_followed_in_ascii_without_colour(afloat, name, size):
    seats = HOT_SEAT | {"lizards": "human"} if MAPS[name].flooding else HOT_SEAT
    async with at_app("root", map=name, players=seats, size=size, look=PLAIN) as player:
        await lift_curtain(player)
        plan, shown = woodland(player).plan, cells(player)
        raised = {at for ends in plan.raised for at in plan.paths[ends]}
        assert all(shown[at][0] == "|="[at in raised] for at in plan.bridges)
        water = {at for at, (glyph, _) in shown.items() if glyph == "~"} | plan.bridges
        framed = frames(plan)
        joined = [tuple(sorted(framed[at] for at in it if at in framed)) for it in stretches(water)]
        assert sorted(joined) == river_links(name)


async def test_a_trail_lights_its_river_alone_even_without_colour(afloat):
    async with in_position(SKIRMISH, look=PLAIN) as player:
        plan = woodland(player).plan
        for trail in (*river_links("autumn"), (11, 12), (5, 11)):
            woodland(player).show(player.board.known, MapMarks(trail=trail[::-1]))
            await player.look()
            lit = {at for at, (glyph, it) in cells(player).items() if glyph == "~" and it.reverse}
            assert lit == plan.rivers.get(trail, set()) - plan.bridges


async def test_a_click_on_either_bank_or_on_the_water_finds_the_same_forest(afloat):
    async with in_position(SKIRMISH) as player:
        corner = woodland(player).region.offset
        await player.press("e")
        for x in (34, 36, 38):
            await player.click("7 mou")
            await player.click_at(corner.x + x, corner.y + 13)
            assert player.board.examined == "3_7_11_12"


@pytest.mark.parametrize("matters", [False, True])
def test_rivers_are_put_in_words_only_where_somebody_travels_them(matters):
    known = read_position(SKIRMISH + "[riverfolk]\nwarriors = { 5 = 1 }" * matters)
    assert ("River to 10" in [it.plain for it in spelt_out(known, 5)]) == matters
    assert ("║ bridge" in [it.plain for it in legend(known)]) == matters
    assert ("rivers to 10," in " ".join(as_text(view_of(known, None)))) == matters


POST = look_of("riverfolk").pieces["fox_post"].sign
ARMIES, PAWNS = ("marquise", "eyrie", "alliance", "lizards", "riverfolk"), ("vagabond", "vagabond2")
TOKENS = (
    ("marquise", "keep", 1),
    ("marquise", "wood", 8),
    ("alliance", "sympathy", 1),
    ("riverfolk", "fox_post", 1),
)


def crowd(counts, pawns=2, tokens=TOKENS, ruler="marquise"):
    forces = (*zip(ARMIES, counts, strict=False), *((it, 0) for it in PAWNS[:pawns]))
    buildings = (("marquise", "recruiter"), ("eyrie", "roost"))
    looks = tuple((seat, look_of(seat).pieces[it], count) for seat, it, count in tokens)
    return Contents("rabbit", ruler, 0, 1, buildings, looks, forces)


async def shown_with(player, contents):
    widget = next(it for it in player.app.screen.query(Clearing) if it.number == 11)
    widget.show(contents, Highlight(), {})
    await player.look()
    return "\n".join(drawn(player, 11))


def forces_in(text):
    """Read as a player would: a capital is a faction, and the digits after it are its count."""
    text = re.sub(r"Second Vagabond|2nd Vag\.", "W", text)
    found = re.findall(r"(?<!▲)([A-Z])(?:[a-z]+ )?(\d*)", text)
    return sorted(letter + count for letter, count in found)


def forces_of(contents):
    return sorted(styles.initial(seat, count or "")[0] for seat, count in contents.forces)


@pytest.mark.parametrize("size", [*SIZES, (80, 40), (100, 50), (160, 24)], ids=str)
async def test_a_crowded_clearing_shows_every_count_whole(size):
    armies = [(), (12, 3), (3, 2, 1, 2, 4), (12, 3, 1, 10, 4), (25, 20, 10, 14, 13)]
    async with in_position(SKIRMISH, size=size) as player:
        for counts, pawns, kinds in product(armies, (0, 2), (0, 2, 4)):
            contents = crowd(counts, pawns, TOKENS[:kinds])
            text = await shown_with(player, contents)
            assert forces_in(text) == forces_of(contents), text
            signs = ["11 rab", "#", "▲M", *["♜", "≡8", "♥", POST][:kinds]]
            assert all(it in text for it in signs), text
            assert "…" not in text


async def test_the_frame_gives_way_only_when_it_must():
    async with in_position(SKIRMISH) as player:
        text = await shown_with(player, crowd((12, 3, 1, 10, 4), pawns=1, tokens=TOKENS[1:]))
        assert text.splitlines()[1:] == ["│M12E3A1L10│", f"╰≡8♥{POST}R4V─▲M╯"]


async def test_what_cannot_fit_is_left_out_whole_and_marked():
    contents = crowd((25, 20, 10, 14, 13), tokens=(*TOKENS[:3], ("riverfolk", "fox_post", 2)))
    async with in_position(SKIRMISH) as player:
        text = await shown_with(player, contents)
        assert forces_in(text) == forces_of(contents)
        assert "…" in text
        assert POST not in text
        assert f"{POST}×2" in await shown_with(player, contents._replace(forces=()))


async def test_a_small_army_never_has_pieces_beside_a_large_one_without():
    async with in_position(SKIRMISH, size=(200, 55)) as player:
        assert "●" not in await shown_with(player, crowd((25, 20, 1, 14, 2)))
        assert (await shown_with(player, crowd((3, 2, 1, 2, 4)))).count("●") == 12
