"""The Lake and the Mountain: the ferry, the tower and closed paths."""

from functools import partial
from itertools import combinations

import pytest

from engine.game import Refusal
from engine.root.factions.eyrie.forecast import Verdict, outlook
from engine.root.foresight import foresee, in_words
from engine.root.game import Options
from engine.root.landmarks.ferry import Crossing, Sail
from engine.root.maps import MAPS
from engine.root.maps.closed_paths import Open, still_closed
from engine.root.model.regions import clearings, has
from engine.root.news import news
from engine.root.public import as_json
from tests.engine.root.invariants import Coverage, check, play
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

LAKE, MOUNTAIN = MAPS["lake"], MAPS["mountain"]
SUITS = ["fox", "rabbit", "mouse"] * 4
"""Foxes are 1, 4, 7 and 10; rabbits 2, 5, 8 and 11; mice 3, 6, 9 and 12."""
CLOSED = [(2, 5), (3, 7), (5, 9), (6, 11), (8, 9), (11, 12)]

on_lake = partial(daylight, map="lake", suits=SUITS)
on_mountain = partial(daylight, map="mountain", suits=SUITS)
waiting = partial(alliance, hand=[MOUSE])
"""A rival with nothing on the map."""


def links(ways):
    return [(one, it) for one, ends in enumerate(ways) for it in clearings(ends) if one < it]


def named(pairs):
    return " ".join(f"{one}-{other}" for one, other in pairs)


def ferry(game):
    return game.state.landmarks["ferry"]


def ends_from(game, origin):
    return {int(it.split()[3]) for it in game.legal("move") if it.split()[2] == str(origin)}


def sawmill_sites(game):
    """A second sawmill costs wood, which must be carried there."""
    return {int(it.split()[2]) for it in game.legal("build") if "sawmill" in it}


def set_up_on(name, *seats):
    return Play(options=Options(seats, name, low_reach=True))


# Both maps


@pytest.mark.parametrize(
    ("name", "ruins"), [("lake", (5, 10, 11, 12)), ("mountain", (9, 10, 11, 12))]
)
def test_mx1_the_suits_are_dealt_four_of_each_and_the_ruins_are_as_usual(name, ruins):
    options = Options(("marquise", "eyrie"), name)
    games = [Play(options=options, seed=seed) for seed in range(3)]
    assert len({it.state.suits for it in games}) == 3
    assert all(sorted(it.state.suits[1:]) == sorted(SUITS) for it in games)
    assert clearings(games[0].state.ruins) == ruins


def test_mx2_the_edge_is_the_outer_ring_with_its_closed_paths():
    assert clearings(LAKE.edge) == tuple(range(1, 10))
    assert clearings(MOUNTAIN.edge) == (*range(1, 10), 12)
    assert (len(LAKE.forests), len(MOUNTAIN.forests)) == (9, 10)


def test_each_map_has_its_paths_and_slots():
    assert named(links(LAKE.paths)) == (
        "1-5 1-9 2-7 2-8 2-10 3-8 3-9 3-12 4-5 4-6 5-11 6-7 6-11 7-10 7-11 8-10 9-12"
    )
    assert named(links(MOUNTAIN.paths)) == (
        "1-8 1-9 2-6 2-11 3-6 3-11 4-8 4-12 5-10 5-11 7-12 9-10 9-12 10-11 10-12"
    )
    assert (list(MOUNTAIN.closed_paths), named(links(MOUNTAIN.rivers))) == (CLOSED, "2-10 4-10")
    assert LAKE.slots[1:] == (2, 1, 1, 1, 3, 2, 1, 1, 1, 3, 3, 3)
    assert MOUNTAIN.slots[1:] == (2, 2, 2, 2, 1, 1, 1, 1, 3, 2, 3, 3)


def across_a_path(board):
    paths = {*links(board.paths), *board.closed_paths}
    return {
        frozenset(names)
        for names in combinations(board.forests, 2)
        for one, other in [[set(board.forests[it].clearings) for it in names]]
        if paths & set(combinations(sorted(one & other), 2))
    }


def neighbouring_forests(board):
    pairs = [frozenset((name, it)) for name, each in board.forests.items() for it in each.forests]
    assert len(pairs) == 2 * len(set(pairs))
    return set(pairs)


# The lake


def test_ml1_o45_the_lake_links_every_two_coastal_clearings_for_swimmers():
    assert links(LAKE.rivers) == list(combinations((1, 10, 11, 12), 2))
    game = on_lake(riverfolk(warriors={12: 1}, funds=["riverfolk"]), marquise())
    assert ends_from(game, 12) == {3, 9, 1, 10, 11}


def test_ml2_coastal_forests_are_adjacent_along_the_shore_and_not_across():
    ring = ["7_10_11", "1_5_11", "1_9_12", "3_8_10_12"]
    shore = {frozenset((ring[at - 1], it)) for at, it in enumerate(ring)}
    assert neighbouring_forests(LAKE) == across_a_path(LAKE) | shore
    game = birdsong(vagabond(place="1_9_12"), marquise(), map="lake")
    assert {it[5:] for it in game.legal("slip")} == {
        "1",
        "9",
        "12",
        "1_5_11",
        "3_8_10_12",
        "3_9_12",
    }


def test_ml3_ml5_a_move_from_the_ferry_may_cross_and_draws_a_card():
    game = on_lake(marquise(warriors={1: 3, 11: 1}), eyrie(), next_cards=[FOX])("march")
    assert (ends_from(game, 1), ends_from(game, 11)) == ({5, 9, 10, 11, 12}, {5, 6, 7})
    assert game.refusal("move 1 11 1") == "The ferry is in 1, not 11 (ML3)."
    game("move 2 1 10")
    assert (ferry(game), game.marquise.hand) == (10, (FOX,))
    assert warriors(game.marquise) == {1: 1, 10: 2, 11: 1}


def test_ml3_ml13_it_crosses_once_a_turn_and_the_next_player_may_use_it():
    cats = marquise(warriors={1: 3})
    game = on_lake(cats, vagabond(place=10))("march", "move 2 1 10")
    assert ends_from(game, 10) == {2, 7, 8}
    assert game.refusal("move 1 10 12") == "The ferry has already crossed this turn (ML3)."
    game("done", "done")
    assert {"slip 1", "slip 11", "slip 12"} <= game.legal("slip")


def test_ml3_a_move_by_path_leaves_the_ferry_and_draws_nothing():
    game = on_lake(marquise(warriors={1: 3}), eyrie())("march", "move 1 1 5")
    assert (ferry(game), game.marquise.hand, 12 in ends_from(game, 1)) == (1, (), True)


def test_ml4_the_mover_must_rule_one_end_and_pays_as_for_any_move():
    game = on_lake(marquise(warriors={1: 1, 11: 1}), eyrie(warriors={1: 2}))("march")
    assert ends_from(game, 1) == {11}
    assert game.refusal("move 1 1 10") == "You rule neither 1 nor 10 (C26)."
    assert game("move 1 1 11").marquise.actions_left == 2


def test_ml4_o45_swimmers_who_rule_neither_end_cross_without_the_ferry():
    """Their arrival gives them rule, but too late."""
    otters = riverfolk(warriors={1: 1}, funds=["riverfolk"] * 2)
    game = on_lake(otters, marquise(warriors={1: 2}))("move 1 1 10")
    assert (ferry(game), game.riverfolk.hand, game.legal("ferry")) == (1, (), set())


@pytest.mark.parametrize(("answer", "site", "cards"), [("ferry", 10, 1), ("skip", 1, 0)])
def test_ml10_ml13_a_swimmer_chooses_whether_to_take_the_ferry(answer, site, cards):
    otters = riverfolk(warriors={1: 2}, funds=["riverfolk"] * 2)
    game = on_lake(otters, marquise())("move 1 1 10")
    assert game.legal() == {"ferry", "skip"}
    assert prompt(game) == "Take the ferry along to 10, and draw a card?"
    game(answer)
    assert (ferry(game), len(game.riverfolk.hand)) == (site, cards)


def test_ml10_the_ferry_makes_no_clearings_adjacent():
    cats = marquise(warriors={1: 1, 10: 1}, sawmill=1, wood=[1, 1], hand=[MOUSE])
    assert sawmill_sites(on_lake(cats, eyrie())) == {1}
    rebels = alliance(sympathy=1, supporters=[BIRD, BIRD2])
    assert targets(birdsong(rebels, marquise(), map="lake", suits=SUITS), "spread") == {5, 9}


def test_ml6_mm5_a_landmark_takes_no_slot_and_is_nobodys_enemy():
    lake = on_lake(marquise(warriors={1: 1}, hand=[MOUSE]), eyrie())
    mountain = on_mountain(marquise(warriors={10: 1}, hand=[MOUSE]), eyrie())
    assert (lake.state.free_slots[1], mountain.state.free_slots[10]) == (2, 1)
    assert lake.legal("battle") == mountain.legal("battle") == set()


def test_ml7_the_vagabond_and_his_ally_both_cross_and_both_draw():
    rogue = vagabond(place=1, relationships={"marquise": "allied"})
    game = on_lake(rogue, marquise(warriors={1: 3}))("walk 12", "bring 2 marquise")
    assert (ferry(game), game.vagabond.clearing, warriors(game.marquise)) == (12, 12, {1: 1, 12: 2})
    assert (len(game.vagabond.hand), len(game.marquise.hand)) == (1, 1)
    assert told(game, "took the ferry") == 1


def test_ml7_an_ally_who_is_left_behind_draws_nothing():
    rogue = vagabond(place=1, relationships={"marquise": "allied"})
    game = on_lake(rogue, marquise(warriors={1: 3}))("walk 12", "skip")
    assert (ferry(game), len(game.vagabond.hand), game.marquise.hand) == (12, 1, ())


@pytest.mark.parametrize(("first", "kept"), [("ferry", ()), ("outrage", (FOX,))])
def test_ml8_the_mover_orders_the_draw_and_the_outrage(first, kept):
    """With an empty hand, Outrage takes the top card. After the draw, it takes the card drawn."""
    tables = marquise(warriors={1: 2}), alliance(sympathy=10)
    order = [FOX, RABBIT] if first == "ferry" else [RABBIT, FOX]
    game = on_lake(*tables, next_cards=order)("march", "move 1 1 10")
    assert game.legal() == {"next ferry 10", "next outrage 10"}
    game(f"next {first} 10")
    assert (game.marquise.hand, game.alliance.supporters) == (kept, (order[0],))


def test_ml9_the_vagabond_needs_no_rule_and_may_slip_across():
    tables = vagabond(place=1), marquise(warriors={1: 3, 11: 3})
    game = birdsong(*tables, map="lake", suits=SUITS)("slip 11")
    assert (ferry(game), len(game.vagabond.hand)) == (11, 1)
    assert game.refusal("walk 1") == "The ferry has already crossed this turn (ML3)."


def test_ml9_vx24_a_glide_leaves_the_ferry():
    game = on_lake(vagabond(place=1, character="harrier"), marquise())("glide 10")
    assert (game.vagabond.clearing, ferry(game), told(game, "ferry")) == (10, 1, 0)


def test_ml11_the_lakes_opposite_corners_decide_the_setup():
    game = set_up_on("lake", "marquise", "eyrie")("place keep 1")
    assert set(warriors(game.marquise)) == set(range(1, 13)) - {2}
    while game.to_act == "marquise":
        game(min(game.legal()))
    assert game.eyrie.home == 2


@pytest.mark.parametrize(("held", "wins"), [((1, 2), True), ((3, 4), True), ((1, 3), False)])
def test_ml11_c57_bird_dominance_takes_the_lakes_opposite_corners(held, wins):
    cats = idle_cats(dominance="dominance_bird", warriors=dict.fromkeys(held, 1))
    game = birdsong(cats, eyrie(), alliance(), map="lake")
    assert (game.state.outcome is not None) == wins


# Closed paths


def test_mm1_a_closed_path_joins_nothing():
    cats = marquise(warriors={5: 2, 9: 1}, sawmill=5, wood=[5, 5])
    game = on_mountain(cats, eyrie())
    assert sawmill_sites(game) == set()
    assert ends_from(game("march"), 5) == {10, 11}
    assert game.refusal("move 1 5 9") == "The path from 5 to 9 is closed (MM1)."


def test_mm1_nor_does_it_in_the_setup():
    game = set_up_on("mountain", "marquise", "eyrie")("place keep 2")
    assert targets(game, "place") == {2, 6, 11}


def test_mm2_forests_are_adjacent_across_closed_paths_too():
    assert neighbouring_forests(MOUNTAIN) == across_a_path(MOUNTAIN)
    game = birdsong(vagabond(place="1_8_9"), marquise(), map="mountain")
    assert game.legal("slip") == {"slip 1", "slip 8", "slip 9", "slip 4_8_9_12"}


def test_mm3_any_card_opens_a_path_for_a_point_and_costs_no_action():
    game = on_mountain(marquise(warriors={5: 2}, hand=[FOX, MOUSE]), eyrie())
    assert game.legal("open") == {f"open 5 {end} {it}" for end in (2, 9) for it in (FOX, MOUSE)}
    game(f"open 5 9 {FOX}")
    cats = game.marquise
    assert (cats.score, cats.hand, cats.actions_left, game.state.discards) == (
        1,
        (MOUSE,),
        3,
        (FOX,),
    )
    assert ends_from(game("march"), 5) == {9, 10, 11}


def test_mm3_one_path_a_turn_and_it_stays_open_for_everybody():
    tables = marquise(warriors={5: 2}, hand=[FOX, MOUSE]), vagabond(place=9, hand=[RABBIT])
    game = on_mountain(*tables)(f"open 5 9 {FOX}")
    assert game.refusal(f"open 5 2 {MOUSE}") == "You can open only one path a turn (MM3)."
    game("done")
    assert "slip 5" in game.legal()
    assert "only in your own Daylight" in game.refusal(f"open 9 8 {RABBIT}")
    assert game("done").legal("open") == {f"open 9 8 {RABBIT}"}


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (f"open 5 10 {FOX}", "No closed path joins 5 and 10 (MM3)."),
        (f"open 3 7 {FOX}", "You have no piece in 3 or 7 (MM3)."),
        (f"open 9 5 {FOX}", "Start from 5, the end where you have a piece (MM3)."),
        ("open 5 9 anvil", "You do not hold Anvil (fox)."),
    ],
)
def test_mm3_an_opening_is_refused_in_a_players_words(move, why):
    assert on_mountain(marquise(warriors={5: 2}, hand=[FOX]), eyrie()).refusal(move) == why


def test_mm3_l9_the_card_is_spent_like_any_other():
    game = on_mountain(marquise(warriors={5: 2}, hand=[FOX]), lizards())(f"open 5 9 {FOX}")
    assert game.lizards.lost_souls == (FOX,)


def test_mm6_a_lone_token_will_do():
    game = on_mountain(alliance(sympathy=7, hand=[FOX]), marquise())
    assert game.legal("open") == {f"open 7 3 {FOX}"}


def test_mm6_mercenaries_will_not():
    tables = marquise(warriors={1: 1}, hand=[FOX]), riverfolk(warriors={7: 2})
    game = birdsong(*tables, map="mountain", suits=SUITS)("mercenaries")
    while game.state.phase == "birdsong":
        game(max(game.legal() & {"done", "skip"}))
    assert (game.state.rulers[7], game.legal("open")) == ("marquise", set())


def test_mm6_it_cannot_interrupt_a_march():
    game = on_mountain(marquise(warriors={10: 2}, hand=[FOX]), eyrie())("march", "move 1 10 5")
    assert game.legal("open") == set()
    assert len(game("done").legal("open")) == 2


def test_mm6_the_eyrie_may_open_one_before_turmoil_but_not_after():
    birds = eyrie(roost=7, leader="builder", hand=[FOX], decree={"recruit": [RABBIT]})
    game = on_mountain(birds, idle_cats())("recruit 7")
    assert game.legal() == {f"open 7 3 {FOX}", "turmoil"}
    game("turmoil")
    while game.to_act == "eyrie":
        assert not game.legal("open")
        game(min(game.legal()))
    assert still_closed(game.state) == CLOSED


# The tower


@pytest.mark.parametrize(("cats", "rebels", "score"), [(2, 1, 1), (1, 1, 0), (1, 2, 0)])
def test_mm4_the_ruler_of_the_pass_scores_as_their_own_evening_ends(cats, rebels, score):
    tables = marquise(warriors={10: cats}), waiting(warriors={10: rebels})
    game = evening(*tables, map="mountain", suits=SUITS)
    assert (game.to_act, game.marquise.score, game.alliance.score) == ("alliance", score, 0)


def test_mm7_the_point_comes_after_the_discard_and_can_win():
    cats = marquise(warriors={10: 1}, score=29, hand=[FOX, MOUSE, RABBIT, BIRD, BIRD2])
    game = evening(cats, eyrie(), map="mountain")
    assert game.marquise.score == 29
    assert game(f"discard {FOX}").state.outcome.winners == ("marquise",)


@pytest.mark.parametrize("holder", [eyrie(warriors={10: 2}), lizards(fox_garden=10)], ids=str)
def test_mm7_l35_rule_is_the_usual_kind(holder):
    game = evening(holder, idle_cats(warriors={10: 2}), map="mountain", suits=SUITS)
    while game.state.current == holder[0]:
        game("done")
    assert told(game, "scored 1 point for the tower") == 1


def test_mm7_o36_mercenaries_hold_the_pass():
    tables = marquise(warriors={1: 1}), riverfolk(warriors={10: 2})
    game = birdsong(*tables, map="mountain", suits=SUITS)("mercenaries")
    while game.state.current == "marquise":
        game(max(game.legal() & {"done", "skip"}))
    assert game.marquise.score == 1


# The Eyrie's forecast


def decree_outlook(game):
    known = game.table.view("eyrie").known
    return outlook(known, known.players["eyrie"])


def flock(home, **decree):
    """The Builder's viziers stand in Recruit and Move. The card stops play as Daylight opens."""
    return eyrie(leader="builder", roost=home, warriors={home: 3}, hand=["anvil"], decree=decree)


@pytest.mark.parametrize(("site", "verdict"), [(1, Verdict.KEPT), (12, Verdict.LOST)])
def test_ml3_the_forecast_knows_that_the_ferry_reaches_a_battle(site, verdict):
    tables = flock(1, battle=[FOX]), marquise(warriors={10: 1})
    assert decree_outlook(on_lake(*tables, landmarks={"ferry": site})).verdict is verdict


def test_ml3_the_forecast_knows_that_the_ferry_brings_warriors_enough_to_build():
    birds = eyrie(leader="builder", roost=1, warriors={1: 1}, decree={"build": [BIRD]})
    game = on_lake(birds, marquise(warriors={5: 3, 9: 3, 10: 2, 11: 3, 12: 3}))
    assert decree_outlook(game).verdict is Verdict.KEPT


def test_ml13_the_forecast_does_not_take_the_ferry_twice():
    """Two moves would reach both 11 and 12 only if both crossed."""
    birds = flock(1, move=[BIRD], battle=[RABBIT, MOUSE])
    game = on_lake(birds, marquise(warriors={11: 1, 12: 1}, keep=4))
    assert decree_outlook(game).verdict is Verdict.LOST


def test_mm3_the_forecast_knows_that_a_card_can_open_the_way():
    game = on_mountain(flock(3, battle=[FOX]), marquise(warriors={7: 1}))
    assert decree_outlook(game).verdict is Verdict.KEPT
    assert decree_outlook(game("recruit 3", "move 1 3 6")).verdict is Verdict.LOST


def test_mm3_the_forecast_opens_a_path_that_a_move_brings_in_reach():
    game = on_mountain(flock(1, move=[BIRD], battle=[RABBIT]), marquise(warriors={5: 1}))
    assert decree_outlook(game).verdict is Verdict.KEPT
    game("recruit 1", "move 3 1 9", "open 9 5 anvil", "move 3 9 5")
    assert told(game, "attacked the Marquise in 5") == 1


# Positions, views and words


def test_a_position_moves_the_ferry_and_opens_paths():
    assert ferry(on_lake(idle_cats(), eyrie(), landmarks={"ferry": 12})) == 12
    game = on_mountain(idle_cats(), eyrie(), opened=[[9, 5], [3, 7]])
    assert still_closed(game.state) == [(2, 5), (6, 11), (8, 9), (11, 12)]


@pytest.mark.parametrize(
    ("name", "keys", "why"),
    [
        (
            "lake",
            {"landmarks": {"ferry": 5}},
            "landmarks: The ferry can only be in 1, 10, 11 or 12",
        ),
        ("mountain", {"landmarks": {"tower": 8}}, "The tower can only be in 9, 10, 11 or 12"),
        ("mountain", {"landmarks": {"bridge": 9}}, "a landmark"),
        ("mountain", {"opened": [[5, 10]]}, "opened: 5-10 is not a closed path. This map has 2-5,"),
        ("mountain", {"opened": [[5, 9], [9, 5]]}, "5-9 is given twice"),
        ("mountain", {"opened": [5, 9]}, "opened"),
        ("lake", {"opened": [[1, 5]]}, "This map has none"),
    ],
)
def test_an_impossible_position_is_refused(name, keys, why):
    with pytest.raises(Refusal, match=why):
        daylight(marquise(), eyrie(), map=name, **keys)


def test_mx4_an_onlooker_sees_the_ferry_and_the_closed_paths():
    lake = on_lake(marquise(warriors={1: 3}), eyrie())("march", "move 2 1 10")
    seen = as_json(lake.table.view(None))
    assert (seen["landmarks"], seen["used_this_turn"]) == ({"ferry": 10}, ("ferry",))
    mountain = on_mountain(marquise(warriors={5: 2}, hand=[FOX]), eyrie())(f"open 5 9 {FOX}")
    five = as_json(mountain.table.view(None))["clearings"]["5"]
    assert (five["paths"], five["closed_paths"]) == ((9, 10, 11), [2])


@pytest.mark.parametrize(
    ("name", "keys"), [("lake", {"landmarks": {"ferry": 10}}), ("mountain", {"opened": [[2, 5]]})]
)
def test_a_turns_checksum_covers_the_ferry_and_the_paths(name, keys):
    scene = partial(daylight, idle_cats(), eyrie(), map=name, suits=SUITS)
    assert ROOT.standing(scene().table.view(None)) != ROOT.standing(scene(**keys).table.view(None))


def headlines(game):
    return [it.text for it in news(game.table.story(None), None)]


def test_the_news_tells_each_in_one_line():
    lake = on_lake(marquise(warriors={1: 3}), eyrie())("march", "move 2 1 10")
    assert headlines(lake)[0] == "Marquise: moved 2 from 1 to 10, took the ferry, drew a card"
    cats = marquise(warriors={5: 1, 10: 1}, hand=[FOX])
    mountain = on_mountain(cats, waiting())(f"open 5 9 {FOX}", "done")
    assert "Marquise: opened the path 5-9, +1" in headlines(mountain)
    assert "Marquise: +1 for the tower" in headlines(mountain)


def test_a_preview_foresees_the_ferry_and_the_point():
    def preview(game, text):
        return in_words(foresee(game.table.view(game.to_act), [ROOT.parse(text)]))

    lake = on_lake(marquise(warriors={1: 3}), eyrie())("march")
    assert preview(lake, "move 2 1 10") == "You draw a card by ferry."
    mountain = on_mountain(marquise(warriors={5: 2}, hand=[FOX]), eyrie())
    assert preview(mountain, f"open 5 9 {FOX}") == "Costs 1 card. You score 1."


# Random play


class Reached(Coverage):
    def __init__(self):
        super().__init__()
        self.kinds = set()

    def note(self, state, move):
        self.kinds |= {type(state.stack[-1]), type(move)}


def check_map(state):
    check(state)
    board, opened = state.map, set(state.map.closed_paths) - set(still_closed(state))
    assert set(links(state.paths)) == {*links(board.paths), *opened}
    assert len(state.map_rules_used) <= 1
    assert state.landmarks.keys() == board.landmarks.keys()
    assert state.landmarks.get("tower", 10) == 10
    assert has(board.riverside, state.landmarks.get("ferry", 10))


@pytest.mark.parametrize(("name", "kinds"), [("lake", {Crossing, Sail}), ("mountain", {Open})])
def test_random_play_keeps_the_map_sound_and_reaches_its_moves(name, kinds):
    reached = Reached()
    options = Options(("marquise", "alliance", "vagabond", "riverfolk"), name, low_reach=True)
    for seed in range(3):
        assert play(options, seed, reached, inspect=check_map)[0].outcome
    assert kinds <= reached.kinds
