"""Choosing, dealing and placing landmarks."""

import pytest
from msgspec import json

from engine.game import Refusal
from engine.root.game import Options
from engine.root.options import RootOptionBuilder
from engine.root.position import read_position, write_position
from tests.engine.root.playing import ROOT, SIX, Play
from tests.engine.root.scenes import daylight, eyrie, idle_cats, marquise, targets, told

THREE = ("marquise", "eyrie", "alliance")


def dealt(*pool, board="autumn", count=None, seed=0, factions=THREE, **options):
    count = len(pool) if count is None else count
    options = Options(factions, board, landmarks=count, landmark_pool=pool, **options)
    return Play(options=options, seed=seed)


def on_offer(play):
    return {text.split()[1] for text in play.legal("landmark")}


def chosen(**choices):
    choices = {name.replace("_", "-"): it for name, it in choices.items()}
    return RootOptionBuilder().options(choices, (), open_file=None)


@pytest.mark.parametrize(
    "setup", [{}, {"advanced": True}, {"drafters": 3, "factions": (*THREE, "duchy")}]
)
def test_lm2_lm3_the_last_two_players_place_them_before_any_hand_or_faction(setup):
    play = dealt("ferry", "tower", **setup)
    order = play.state.order
    assert (play.to_act, on_offer(play)) == (order[-1], {"ferry", "tower"})
    play("landmark tower 6")
    assert (play.to_act, on_offer(play)) == (order[-2], {"ferry"})
    assert not any(it.hand or it.occupied() for it in play.state.players.values())
    assert play("landmark ferry 4").state.landmarks == {"tower": 6, "ferry": 4}
    assert all(it.hand for it in play.state.players.values())


def test_lm2_they_are_dealt_at_random_from_the_pool():
    deals = [on_offer(dealt("ferry", "tower", count=1, seed=seed)) for seed in range(8)]
    assert {tuple(it) for it in deals} == {("ferry",), ("tower",)}


def test_lm1_there_are_nine():
    assert len({name for seed in range(40) for name in on_offer(dealt(count=2, seed=seed))}) == 9


def test_a_game_without_them_keeps_its_header():
    assert b"landmark" not in json.encode(chosen(map="lake", landmarks="0", map_landmark="kept"))


def test_naming_landmarks_deals_those():
    options = chosen(landmark_pool="Tower, ferry")
    assert (options.landmarks, options.landmark_pool) == (2, ("ferry", "tower"))


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"landmarks": "2", "landmark_pool": "tower"}, "name at least 2 landmarks"),
        ({"landmarks": "0", "landmark_pool": "tower"}, "No landmarks are being dealt"),
        ({"landmark_pool": "towr"}, "Did you mean 'tower'"),
        ({"landmark_pool": "ferry", "map": "lake"}, "The ferry comes with this map"),
        ({"map_landmark": "dropped"}, "no ferry or tower of its own"),
        ({"landmarks": "1", "position": "a.toml"}, "A position is set up already"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(choices, why):
    with pytest.raises(Refusal, match=why):
        ROOT.start(chosen(**choices))


def test_lm4_a_maps_own_is_kept_beside_those_dealt_and_crowds_them():
    play = dealt("ferry", board="mountain")
    assert play.state.landmarks == {"tower": 10}
    assert targets(play, "landmark") == {2, 4}
    assert "The tower is in 10 already" in play.refusal("landmark ferry 10")
    for seed in range(8):
        assert "ferry" not in on_offer(dealt(board="lake", count=1, seed=seed))


def test_lm4_mx3_a_maps_own_may_be_dropped_or_placed_by_its_card():
    assert dealt(board="lake", map_landmark="dropped").state.landmarks == {}
    play = dealt(board="mountain", map_landmark="placed")
    assert play.legal() == {f"landmark tower {it}" for it in (9, 10, 11, 12)}
    assert play("landmark tower 12").state.landmarks == {"tower": 12}


def test_lm4_ms3_ms10_the_large_marsh_brings_the_towns_beside_those_dealt():
    towns, five = {"foxburrow": "fox", "mousehold": "mouse", "rabbittown": "rabbit"}, SIX[:5]
    plays = [dealt(board="marsh", count=2, factions=five, seed=seed) for seed in range(12)]
    for play in plays:
        state = play.state
        assert {name: state.suits[site] for name, site in state.landmarks.items()} == towns
        assert on_offer(play).isdisjoint(towns)
    assert len({play.state.landmarks["foxburrow"] for play in plays}) > 1
    assert dealt(board="marsh").state.landmarks == {}
    with pytest.raises(Refusal, match="Foxburrow comes with this map"):
        dealt("foxburrow", board="marsh", factions=five)


def test_lm5_only_the_tower_may_go_next_to_another():
    play = dealt("ferry", "tower")("landmark ferry 10")
    assert targets(play, "landmark") == {6, 11, 12}
    play = dealt("ferry", "tower")("landmark tower 12")
    assert play.state.landmarks["ferry"] == 5  # 4, 7, 10 and 11 are neighbours of 12


@pytest.mark.parametrize(
    ("name", "board", "sites"),
    [
        ("black_market", "autumn", {1, 3, 4}),
        ("black_market", "winter", {1, 2, 7, 10}),
        ("black_market", "lake", {2, 3, 4, 7, 8, 9}),
        ("black_market", "mountain", {5, 6, 7, 8}),
        ("treetop", "winter", {1, 2, 3, 4}),
        ("ferry", "autumn", {4, 5, 7, 10, 11}),
        ("ferry", "winter", {7, 10, 11, 12}),
        ("ferry", "lake", {1, 10, 11, 12}),
        ("ferry", "mountain", {2, 4, 10}),
        ("tower", "autumn", {6, 10, 11, 12}),
        ("tower", "winter", {8, 9, 11, 12}),
        ("tower", "lake", {5, 10, 11, 12}),
        ("tower", "mountain", {9, 10, 11, 12}),
    ],
)
def test_lm9_where_each_may_go(name, board, sites):
    fate = {"map_landmark": "dropped"} if board in ("lake", "mountain") else {}
    play = dealt(name, board=board, **fate)
    assert targets(play, "landmark") == sites
    elsewhere = min({*range(1, 13)} - sites)
    assert " needs " in play.refusal(f"landmark {name} {elsewhere}")


def test_lm9_the_forge_may_go_anywhere():
    assert targets(dealt("forge"), "landmark") == {*range(1, 13)}


def test_lm9_two_players_are_dealt_the_treetop_only_if_they_name_it():
    two = {"factions": THREE[:2], "count": 2}
    assert not any("treetop" in on_offer(dealt(seed=seed, **two)) for seed in range(20))
    assert any("treetop" in on_offer(dealt(seed=seed, count=2)) for seed in range(20))
    assert "treetop" in on_offer(dealt("treetop", "forge", **two))


@pytest.mark.parametrize(("name", "sites"), [("black_market", {3, 4}), ("tower", {6, 11, 12})])
def test_lm33_the_city_in_10_crowds_the_market_but_not_the_tower(name, sites):
    play = dealt("lost_city", name)("landmark lost_city 10")
    assert targets(play, "landmark") == sites


def test_lm5_a_refusal_names_the_neighbour():
    play = dealt("forge", "black_market")("landmark forge 10")
    assert "next to the Legendary Forge, in 10" in play.refusal("landmark black_market 1")


def test_lm5_only_an_open_path_makes_neighbours():
    play = dealt("forge", "black_market", board="mountain", map_landmark="dropped")(
        "landmark forge 9"
    )
    assert targets(play, "landmark") == {5, 6, 7, 8}  # closed paths join 9 to 5 and to 8


@pytest.mark.parametrize(("spare", "placed"), [((), set()), (("tower",), {"tower"})])
def test_lm5_one_with_no_room_is_swapped_if_any_is_left(spare, placed):
    plays = (
        dealt(
            "forge", "ferry", *spare, board="mountain", count=2, map_landmark="dropped", seed=seed
        )
        for seed in range(20)
    )
    play = next(it for it in plays if on_offer(it) == {"forge", "ferry"})
    play.state.landmarks = {"black_market": 8}  # beside 4, which leaves the ferry 2 and 10
    play("landmark forge 11")
    assert told(play, "no room for the ferry") == 1
    assert on_offer(play) == placed


def test_lm6_a_landmark_takes_no_slot_and_outlasts_a_favor():
    cats = marquise(workshop=[1, 8, 8], hand=["favor_of_the_foxes", "ambush_mouse"])
    play = daylight(cats, eyrie(roost=6, warriors={6: 1}), landmarks={"tower": 6})
    state = play("craft favor_of_the_foxes").state
    assert (state.landmarks, state.rulers[6], state.free_slots[6]) == ({"tower": 6}, None, 1)


def test_lm7_a_faction_may_start_at_a_landmark():
    play = dealt("ferry")("landmark ferry 4")
    assert "place keep 4" in play.legal()
    assert told(play, "placed the ferry in 4") == 1


def test_a_position_keeps_its_landmarks_and_may_leave_out_the_maps_own():
    given = {"ferry": False, "tower": 5}
    state = daylight(idle_cats(), eyrie(), map="lake", landmarks=given).state
    assert state.landmarks == read_position(write_position(state)).landmarks == {"tower": 5}
