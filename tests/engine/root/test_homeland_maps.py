"""The Gorge and the Marsh: crossings that do not join, floods, and fifteen clearings."""

from collections import Counter
from functools import partial

import pytest

from engine.game import Refusal
from engine.root.game import Options
from engine.root.maps import MAPS
from engine.root.model.actions import Flooded, Seating
from engine.root.model.map import around
from engine.root.model.regions import clearings, region
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from engine.root.rules.floods import flooded, possible_floods
from tests.engine.root.drafting import Rigged, dealt
from tests.engine.root.invariants import Coverage, check, play
from tests.engine.root.playing import ROOT, SIX, Play
from tests.engine.root.scenes import (
    birdsong,
    daylight,
    eyrie,
    marquise,
    riverfolk,
    targets,
    vagabond,
    warriors,
)
from tests.engine.root.test_maps import SUITS, links, named

GORGE, MARSH = MAPS["gorge"], MAPS["marsh"]
FLOODS = [(a, b, c) for a in (6, 8) for b in (10, 11) for c in (12, 13)]
JOINS = {
    6: {(2, 5)},
    8: {(3, 9)},
    10: {(1, 4)},
    11: {(1, 14)},
    12: {(2, 13), (2, 15), (13, 15)},
    13: {(3, 12), (3, 14), (12, 14)},
}
TOWNS = {"foxburrow": "fox", "mousehold": "mouse", "rabbittown": "rabbit"}
FIVE = ("marquise", "eyrie", "alliance", "vagabond", "riverfolk")

in_gorge = partial(birdsong, map="gorge", suits=SUITS)
in_marsh = partial(daylight, map="marsh", flooded=[6, 11, 12], suits=SUITS)


def neighbours(board, clearing):
    return clearings(board.paths[clearing])


def slips(game):
    return {text.split()[1] for text in game.legal("slip")}


@pytest.mark.parametrize("board", [GORGE, MARSH], ids=repr)
def test_mh1_mh2_the_suits_are_dealt_and_the_corners_are_as_usual(board):
    deals = [Play(options=Options(map=board.name), seed=it).state.suits for it in range(2)]
    assert deals[0] != deals[1]
    assert Counter(filter(None, deals[0])) == {"fox": 4, "rabbit": 4, "mouse": 4}
    assert board.opposite == {1: 3, 2: 4, 3: 1, 4: 2}


@pytest.mark.parametrize("board", [GORGE, MARSH], ids=repr)
def test_mh3_forests_are_adjacent_both_ways_and_only_across_a_path(board):
    for name, forest in board.forests.items():
        assert name == "_".join(map(str, forest.clearings))
        for other in map(board.forests.get, forest.forests):
            assert name in other.forests
            assert set(forest.clearings) & set(other.clearings)


# The Gorge


def test_mg1_mg2_mg3_the_gorge_as_printed():
    assert named(links(GORGE.paths)) == (
        "1-5 1-10 1-11 2-5 2-6 3-7 3-8 3-12 4-8 4-9 5-6 5-11 6-7 6-10 7-9 8-9 8-12 9-10 11-12"
    )
    assert named(links(GORGE.rivers)) == "2-11 8-11 10-11"
    assert GORGE.slots[1:] == (1, 2, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3)
    assert clearings(GORGE.ruins) == (6, 9, 11, 12)
    assert len(GORGE.forests) == 8


def test_mg4_paths_that_cross_do_not_join():
    game = daylight(marquise(warriors={11: 1}), eyrie(), map="gorge", suits=SUITS)("march")
    assert targets(game, "move") == {1, 5, 12}
    assert neighbours(GORGE, 12) == (3, 8, 11)


def test_mg5_four_forests_form_a_ring_round_the_tunnel():
    ring = ["1_10_11", "5_6_11", "3_6_7_12", "8_9_10_12"]
    for place, name in enumerate(ring):
        beside = set(GORGE.forests[name].forests) & set(ring)
        assert beside == {ring[place - 1], ring[place - 3]}


def test_mg6_mh4_the_bridge_brings_no_forest_nearer():
    game = in_gorge(vagabond(place="8_9_10_12"), marquise())
    assert slips(game) == {"8", "9", "10", "12", "1_10_11", "3_6_7_12", "3_8_12", "4_8_9"}
    assert GORGE.forests["3_8_12"].clearings == (3, 8, 12)


def test_mh5_the_river_forks_at_11():
    otters = riverfolk(warriors={11: 1, 2: 1}, funds=["riverfolk"])
    game = daylight(otters, marquise(), map="gorge", suits=SUITS)
    routes = {tuple(map(int, it.split()[2:])) for it in game.legal("move")}
    assert {end for start, end in routes if start == 11} == {1, 5, 12} | {2, 8, 10}
    assert (2, 10) not in routes


# The Marsh


def test_the_marsh_as_printed():
    assert named(links(MARSH.paths)) == (
        "1-5 1-10 1-11 2-6 2-7 2-12 3-7 3-8 3-13 4-9 4-10 5-6 5-15 8-9 9-14 10-14 11-14 11-15 "
        "12-13 12-15 13-14"
    )
    assert named(links(MARSH.rivers)) == "4-14 6-15 8-14 14-15"
    assert MARSH.slots[1:] == (1, 2, 1, 2, 1, 2, 1, 2, 2, 1, 1, 2, 2, 3, 3)
    assert clearings(MARSH.edge) == tuple(range(1, 11))


def test_ms1_ms2_ms9_chance_floods_one_of_each_pair_before_the_suits():
    seen = set()
    for seed in range(40):
        table = Play(options=Options(map="marsh"), seed=seed).table
        flood, suits = (it.event for it in table.history.nodes[1:3])
        assert (flood.clearings, len(suits.suits)) == (table.history.state.map.flooded, 12)
        seen.add(flood.clearings)
    assert sorted(seen) == FLOODS == possible_floods(MARSH)


def test_ms2_chance_cannot_flood_both_of_a_pair():
    state = ROOT.start(Options(map="marsh"))
    assert ROOT.objection(state, Flooded((6, 8, 12)))
    assert not ROOT.objection(state, Flooded((6, 10, 12)))


@pytest.mark.parametrize("players", [4, 5, 6])
def test_ms3_ms4_nothing_floods_with_five_or_more_even_in_a_draft(players):
    named = Play(options=Options(SIX[:players], "marsh"))
    for state in (named.state, dealt(players, 0, map="marsh").state):
        each = 4 if players == 4 else 5
        assert len(state.map.clearings) == 3 * each
        assert [len(clearings(state.of_suit[it])) for it in SUITS[:3]] == [each] * 3
        assert state.of_suit["bird"] == state.map.everywhere
        assert players == 4 or clearings(state.ruins) == (12, 13, 14, 15)


def test_ms3_ms10_a_dry_marsh_deals_each_town_to_a_clearing_of_its_suit():
    games = [Play(options=Options(FIVE, "marsh"), seed=seed).state for seed in range(30)]
    for state in games:
        assert {name: state.suits[site] for name, site in state.landmarks.items()} == TOWNS
    towns = [region(state.landmarks.values()) for state in games]
    assert {it for area in towns for it in clearings(area)} == set(MARSH.clearings)
    assert any(around(MARSH.paths, area) & area for area in towns)


def test_ms3_lm4_the_towns_are_dealt_as_usual_only_where_the_marsh_floods():
    asked = partial(Options, map="marsh", landmarks=1, landmark_pool=("foxburrow",))
    assert Play(options=Options(map="marsh")).state.landmarks == {}
    assert Play(options=asked()).legal("landmark")
    with pytest.raises(Refusal, match="Foxburrow comes with this map"):
        ROOT.start(asked(FIVE))


def test_a_position_on_a_dry_marsh_has_the_towns_that_it_does_not_name_dealt():
    tables = "".join(f"[{seat}]\n" for seat in FIVE)
    state = Play(
        f'map = "marsh"\nsuits = {SUITS + SUITS[:3]}\nlandmarks.foxburrow = 13\n{tables}'
    ).state
    assert {name: state.suits[site] for name, site in state.landmarks.items()} == TOWNS
    assert state.landmarks["foxburrow"] == 13


@pytest.mark.parametrize("sunk", FLOODS, ids=str)
def test_ms4_ms5_ms6_ms8_ms11_ms12_each_flood(sunk):
    board = flooded(MARSH, sunk)
    dry = {it for it in links(MARSH.paths) if set(it).isdisjoint(sunk)}
    assert set(links(board.paths)) == dry.union(*map(JOINS.get, sunk))
    assert (len(board.clearings), len(links(board.paths)), sum(board.slots)) == (12, 18, 21)
    assert set(clearings(board.ruins)) == {6, 8, 12, 13, 14, 15} - set(sunk)
    assert links(board.rivers) == [it for it in links(MARSH.rivers) if sunk[0] not in it]
    assert set(clearings(board.edge)) == set(range(1, 11)) - set(sunk)
    for name, forest in MARSH.forests.items():
        assert board.forests[name].forests == forest.forests
        assert set(board.forests[name].clearings) == set(forest.clearings) - set(sunk)


def test_mh6_with_6_11_and_12_flooded():
    state = Rigged(Options(map="marsh"), Flooded((6, 11, 12))).state
    assert clearings(state.ruins) == (8, 13, 14, 15)
    assert (clearings(state.paths[15]), clearings(state.paths[1])) == ((2, 5, 13), (5, 10, 14))
    assert clearings(state.map.riverside) == (4, 8, 14, 15)
    assert [state.free_slots[it] for it in (6, 8, 12, 13)] == [0, 1, 0, 1]


def test_mh7_with_8_10_and_13_flooded():
    game = birdsong(vagabond(place="1_10_11_14"), marquise(), map="marsh", flooded=[8, 10, 13])
    assert clearings(game.state.ruins) == (6, 12, 14, 15)
    assert 4 in neighbours(game.state.map, 1)
    assert neighbours(game.state.map, 14) == (3, 9, 11, 12)
    assert slips(game) == {"1", "11", "14", "1_5_11_15", "4_9_10_14", "11_12_13_14_15"}


def test_ms5_a_flood_is_crossed_in_one_move_and_cannot_be_entered():
    game = in_marsh(marquise(warriors={15: 2}), eyrie())("march")
    assert targets(game, "move") == {2, 5, 13}
    assert game.refusal("move 1 15 12") == "12 is flooded, so it is not a clearing (MS5)."
    assert warriors(game("move 1 15 2").marquise) == {2: 1, 15: 1}


def test_ms13_the_marquise_garrisons_whatever_is_dry():
    for seats, garrison in ((FIVE[:4], 11), (FIVE, 14)):
        game = Play(options=Options(seats, "marsh"))("place keep 1")
        assert set(warriors(game.marquise)) == set(game.state.map.clearings) - {3}
        assert sum(game.marquise.warriors) == garrison


def test_ms13_distances_in_setup_go_across_the_floods():
    options = Options(("eyrie", "alliance", "hundreds"), "marsh", advanced=True, low_reach=True)
    game = Rigged(options, Flooded((6, 10, 12)), Seating(("alliance", "hundreds", "eyrie")))
    game.set_up("homeland 1")
    assert targets(game, "homeland") == {3, 7, 8}  # the floods bring 2 and 9 within two steps


def test_the_json_lists_the_floods_apart_from_the_clearings():
    shown = as_json(in_marsh(marquise(), eyrie()).table.view(None))
    assert shown["flooded"] == (6, 11, 12)
    assert " ".join(shown["clearings"]) == "1 2 3 4 5 7 8 9 10 13 14 15"
    assert [it["suit"] for it in shown["clearings"].values()] == SUITS
    assert "flooded" not in as_json(daylight(marquise(), eyrie()).table.view(None))


def test_a_clearing_past_the_twelfth_is_refused_on_a_smaller_map():
    game = daylight(marquise(warriors={1: 1}), vagabond())
    for move in ("battle 13 vagabond", "build sawmill 15", "move 1 14 1", "slip 13"):
        assert "they run from 1 to 12." in game.refusal(move)


# Position files


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('map = "marsh"', "flooded: Name the flooded clearings, one of each pair: 6 or 8, 10 or"),
        ('map = "marsh"\nflooded = [6, 8, 12]', "one of each pair"),
        ("flooded = [6, 10, 12]", "flooded: Nothing floods on this map."),
        ('map = "marsh"\nflooded = [6, 10, 12]\n[alliance]\n[lizards]\n[duchy]', "5 or more"),
        ('map = "marsh"\nflooded = [6, 10, 12]\n[alliance]\nsympathy = [10]', "10 is flooded"),
        ('map = "marsh"\nflooded = [6, 10, 12]\n[duchy]\nwarriors = { 6 = 1 }', "6 is flooded"),
        ("[alliance]\nsympathy = 13", r"\[alliance\] sympathy: There is no clearing 13"),
        ("[hundreds]\nwarlord = 15", "warlord: There is no clearing 15"),
        ("[vagabond]\nplace = 14", "place: There is no clearing 14"),
        ('[corvids]\nface_down = { 14 = "bomb" }', "There is no clearing 14"),
    ],
)
def test_a_position_names_only_clearings_that_its_map_has(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_position(f"{text}\n[marquise]\n[eyrie]")


@pytest.mark.parametrize(("seats", "name"), [(SIX, "marsh"), (SIX[:4], "marsh"), (SIX, "gorge")])
def test_a_game_keeps_the_invariants_and_can_be_written_down_at_any_turn(seats, name):
    written = {}

    def inspect(state):
        if state.turns and state.phase == "birdsong" and state.turns not in written:
            check(state)
            written[state.turns] = write_position(state)

    assert play(Options(seats, name), 0, Coverage(), inspect)[0].outcome
    for text in list(written.values())[::9]:
        assert write_position(read_position(text)) == text
