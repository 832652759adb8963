"""The drawn map is the rules' map, at any size."""

from itertools import combinations

import pytest

from engine.root.factions import FACTIONS
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.root.rules.floods import flooded, possible_floods
from engine.words import seat_title
from tests.engine.root.test_maps import links
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    HOT_SEAT,
    SIX,
    SKIRMISH,
    crowd,
    in_crowd,
    in_position,
    lift_curtain,
)
from tui.root import places, styles
from tui.root.chart import score_chart
from tui.root.clearing import Clearing
from tui.root.faction_panel import FactionPanel
from tui.root.factions import look_of
from tui.root.floods import floods_of
from tui.root.plan import layouts, plan_for
from tui.terminal.filter import in_ascii

AREAS = [(56, 17), (57, 18), (75, 23), (158, 17), (56, 54), (153, 34), (218, 45)]
AREAS += [(86, height) for height in range(19, 42, 2)] + [
    (width, 24) for width in range(58, 160, 9)
]
LEADS = {"─": "ew", "│": "ns", "╭": "es", "╮": "sw", "╰": "en", "╯": "nw"}
STEPS = {"e": (1, 0), "w": (-1, 0), "s": (0, 1), "n": (0, -1)}


def frames(plan):
    boxes = plan.boxes.items()
    return {(x, y): number for number, it in boxes for x in it.column_range for y in it.line_range}


def drawn(player, number):
    region = next(it for it in player.app.screen.query(Clearing) if it.number == number).region
    return [
        row[region.x : region.right] for row in player.screen.splitlines()[region.y : region.bottom]
    ]


def boards(name):
    """As printed, and with each flood that it can have."""
    board = MAPS[name]
    return [board, *(flooded(board, it) for it in possible_floods(board))]


def plan_of(board, width, height, **settings):
    return plan_for(board.name, width, height, floods=floods_of(board), **settings)


CROSSINGS = {"gorge": {((6, 10), (11, 12)), ((3, 12), (7, 9)), ((7, 9), (8, 12))}}
"""MG4."""


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_the_drawn_paths_are_the_maps_and_keep_out_of_clearings_and_each_other(name, area):
    for board in boards(name):
        plan, joined, crossings = plan_of(board, *area), [], set()
        framed = frames(plan)
        assert len(framed) == len(board.clearings) * plan.boxes[1].area
        assert plan.water.isdisjoint(framed)
        for glyphs in (*plan.paths.values(), plan.washed_out):
            assert glyphs.keys().isdisjoint([*framed, *plan.water])
        for (one, ours), (other, theirs) in combinations(sorted(plan.paths.items()), 2):
            if shared := ours.keys() & theirs.keys():
                is_fork = any({*one, *other} == set(ends) for _, ends in floods_of(board))
                crossings |= set() if is_fork else {(one, other)}
                assert is_fork or [{ours[it], theirs[it]} for it in shared] == [set("─│")]
        assert crossings == CROSSINGS.get(name, set())
        for ends, glyphs in plan.paths.items():
            reached = [
                (x + STEPS[side][0], y + STEPS[side][1])
                for (x, y), glyph in glyphs.items()
                for side in LEADS[glyph]
            ]
            joined.append(tuple(sorted(framed[cell] for cell in reached if cell not in glyphs)))
            assert joined[-1] == ends
        assert sorted(joined) == sorted([*links(board.paths), *board.closed_paths])


@pytest.mark.parametrize("name", MAPS)
def test_at_every_height_paths_leave_a_clearing_by_a_side_and_no_two_clearings_overlap(name):
    for height in range(17, 45):
        plan = plan_for(name, 56 + height, height)
        framed = frames(plan)
        assert len(framed) == len(MAPS[name].clearings) * plan.boxes[1].area, height
        assert all(it.keys().isdisjoint(framed) for it in plan.paths.values()), height
        for clearing, box in plan.boxes.items():
            # A spot that is set for the arrow keys may lie just beside its clearing.
            is_aimed = clearing in layouts()[name].aims
            inside = box.grow((1, 1, 1, 1)) if is_aimed else box.shrink((1, 1, 1, 1))
            assert inside.contains(*plan.spots[clearing]), (height, clearing)


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_each_forest_lies_between_its_clearings(name, area):
    plan = plan_for(name, *area)
    framed = frames(plan)
    for forest, rules in MAPS[name].forests.items():
        beside = {(x + dx, y + dy) for x, y in plan.ground(forest) for dx, dy in STEPS.values()}
        assert {framed[cell] for cell in beside if cell in framed} == set(rules.clearings)


async def test_the_most_crowded_clearing_shows_every_piece_and_grows_with_the_terminal():
    async with in_position(SKIRMISH) as player:
        top, middle, foot = drawn(player, 12)
        assert (top[1:7], top[-3:-1]) == ("12 fox", "sn")
        assert middle[1:-1] == "M12E11A10V"
        assert (foot[1:5], foot[-3:-1]) == ("≡8 ♥", "▲M")
        await player.resize(120, 40)
        assert [row[1:-1].strip() for row in drawn(player, 12)[1:-1]] == [
            "saw roost ≡8 ♥",
            "M12 E11 A10 V",
        ]
        assert "E3●●●" in drawn(player, 7)[2] or "Eyrie 3 ● ● ●" in drawn(player, 7)[2]
        await player.resize(200, 55)
        inside = " ".join(row[1:-1] for row in drawn(player, 12)[1:-1])
        assert all(it in inside for it in ("sawmill", "roost", "≡8 wood", "♥ sympathy", "M12"))
        assert "Eyrie 3 ● ● ●" in " ".join(drawn(player, 7))


@pytest.mark.parametrize("spell", [str, in_ascii], ids=["unicode", "ascii"])
def test_no_sign_has_two_meanings(spell):
    text = crowd("lizards", second="scoundrel").replace("[eyrie]", "[riverfolk]")
    known = read_position(text.replace("roost = [2, 6]", ""))
    known.players["eyrie"] = read_position(SKIRMISH).players["eyrie"]  # all seven at once
    known.players["vagabond2"].scorched = 8
    signs = ["".join(map(spell, entry.plain.split()[0])) for entry in places.legend(known)]
    assert len(set(signs)) == len(signs)
    assert {spell("░"), "#2", "g", spell("…")} <= set(signs)
    figures = {look_of(seat).figure for seat in FACTIONS}
    assert {piece for seat in FACTIONS for piece in look_of(seat).pieces} - figures == {
        piece for it in FACTIONS.values() for piece in it.board.stocks
    }


def test_a_suit_is_never_one_letter():
    suits = ["fox", "rabbit", "rabbit", "mouse", "bird"]
    assert styles.tally(suits, 5).plain == "fox rab2 mou bird"


async def test_any_place_can_be_read_in_full_without_starting_a_move():
    async with in_position(SKIRMISH) as player:
        await player.press("e", "1", "2")
        assert "Marquise rules · 0 free slots · M 12 warriors, 1 sawmill, 8 wood" in player.words
        assert "s sawmill" in player.screen
        assert "Between 4, 7, 8 and 12" in await player.press("left")
        assert "3 actions left" in await player.press("backspace")
        assert "Clearing 7, mouse" in await player.click("7 mou")
        assert player.moves == []


async def test_tab_reaches_every_forest_while_looking():
    async with at_app("root", map="winter", size=(120, 40), players=HOT_SEAT) as player:
        await lift_curtain(player)
        assert "tab next" in await player.press("e")
        seen = set()
        for _ in range(20):
            await player.press("tab")
            seen.add(player.board.examined)
        assert seen == {*range(1, 13), *player.board.known.map.forests}
        assert "tab boards" in await player.press("enter")


async def test_clicks_pick_an_action_and_then_clearings():
    async with in_position(SKIRMISH) as player:
        for text in "March", "March ", "9 mou", "9 mou", "4 rab", "4 rab":
            rows = (await player.look()).split("\n")[:18]
            y = next(n for n, row in enumerate(rows) if text.strip() in row)
            await player.click_at(rows[y].index(text.strip()), y)
        assert player.moves[:2] == ["march", "move 1 9 4"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)], ids=str)
async def test_six_seats_have_their_scores_and_panels(size):
    async with in_crowd("vagabond2", size=size) as player:
        scores = {80: "M14 E11 A8 V10 ▸W12 L10", 120: "▸W ━", 200: "▸2nd Vag.  ━"}
        assert scores[size[0]] in player.screen
        screen = await player.press("tab") + await player.press("end")
        assert len(player.app.screen.query(FactionPanel)) == 6
        for seat in SIX:
            assert f"{seat_title(seat)} {player.board.known.players[seat].score} ─" in screen


@pytest.mark.parametrize("rounds", [1, 9, 40])
def test_the_chart_of_six_seats_fits_its_dialog(rounds):
    known = read_position(crowd("lizards"))
    known.round, known.past_scores = rounds, ((1,) * 6,) * (rounds - 1)
    rows = [line.plain for line in score_chart(known)]
    assert rows[6].endswith("MEAVWL")
    assert rows[-1] == "Vagabond 10   Second Vagabond 12   Lizards 10"
    assert max(map(len, rows)) <= 70
