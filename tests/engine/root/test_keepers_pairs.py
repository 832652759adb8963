"""The Keepers beside the other expansions' factions, cards and maps."""

import pytest

from engine.root.factions.keepers.moves import Recover
from engine.root.factions.keepers.relics import risk
from engine.root.game import Options
from engine.root.maps import MAPS
from engine.root.model.regions import clearings
from tests.engine.root.playing import Play
from tests.engine.root.scenes import (
    birdsong,
    corvids,
    daylight,
    duchy,
    evening,
    hundreds,
    idle_cats,
    lizards,
    marquise,
    warriors,
)
from tests.engine.root.test_keepers import FIGURES, NORTH, WEST, knights, relics, sites

EXILES = {"cards": "exiles"}


def until(play, verb):
    """Declines everything, until a move with this verb is on offer."""
    while not play.legal(verb):
        play(*play.legal() & {"done", "skip"} or [min(play.legal())])
        assert play.state.round == 1
    return play


# Maps


@pytest.mark.parametrize(
    ("name", "spare", "inland"),
    [
        ("autumn", 5, {10, 11, 12}),
        ("winter", 4, {11, 12}),
        ("lake", 3, {10, 11, 12}),
        ("mountain", 2, {10, 11}),
        ("gorge", 4, {11, 12}),
        ("marsh", 5, {11, 12, 13, 14, 15}),
    ],
)
def test_k11_k41_each_map_has_its_spare_relics_and_its_edge(name, spare, inland):
    play = Play(options=Options(("marquise", "keepers"), name))
    while not play.state.round:
        play(min(play.legal()))
    assert sum(len(play.keepers.in_forest(it)) - 1 for it in MAPS[name].forests) == spare
    assert set(clearings(MAPS[name].everywhere & ~MAPS[name].edge)) == inland


def test_k9_ml3_relics_ride_the_ferry():
    play = daylight(knights("move", warriors={1: 1}, figure_3=1), marquise(), map="lake")
    play("move 1 1 10", "carry figure_3")
    assert (relics(play.keepers), len(play.keepers.hand)) == ({"figure_3": (10,)}, 1)
    assert play.state.landmarks["ferry"] == 10


def test_k33_a_lone_relic_is_a_piece_for_opening_a_closed_path():
    me = knights("recover", figure_3=2, hand=["anvil"])
    assert daylight(me, marquise(), map="mountain").legal("open") == {"open 2 5 anvil"}


# Cards


def test_k39_coffin_makers_catches_a_warrior_who_starves_but_not_one_who_encamps():
    play = birdsong(knights(warriors={5: 5}), marquise(crafted=["coffin_makers"]), **EXILES)
    assert play("encamp 5 figure tablet").state.coffin == ()
    assert until(play, "shift").state.coffin == ("keepers",)


def test_k33_k24_under_soup_kitchens_a_relic_rules_until_it_is_recovered():
    me = knights("recover", **{FIGURES: 8}, figure_1=8, crafted=["soup_kitchens"])
    play = daylight(me, marquise(warriors={8: 2}), **EXILES)
    assert play.state.rulers[8] == "keepers"
    assert risk(play.state, play.keepers, Recover(8, "figure_1")) == (1, 1)
    assert play("recover 8 figure_1").keepers.retinue_size() == 0


def test_k40_false_orders_leaves_the_relics_behind():
    cats = marquise(crafted=["false_orders"], hand=["ambush_mouse"])
    play = birdsong(cats, knights(warriors={1: 1}, figure_3=1), **EXILES)
    play("mislead keepers", "move 1 1 5")
    assert (warriors(play.keepers), relics(play.keepers)) == ({5: 1}, {"figure_3": (1,)})
    assert play.to_act == "marquise"


def test_k8_k9_the_emigres_move_carries_a_relic_into_its_battle():
    me = knights(warriors={1: 1}, figure_3=1, crafted=["eyrie_emigre"])
    play = birdsong(me, marquise(warriors={5: 1}), next_dice=[(1, 1)], **EXILES)
    until(play, "move")("move 1 1 5", "carry figure_3", "battle 5 marquise")
    assert (warriors(play.keepers), warriors(play.marquise)) == ({5: 1}, {})


def test_k7_k9_tunnels_join_the_waystations():
    camps = {FIGURES: 1, "tablet_jewelry_waystation": 3}
    me = knights("move", warriors={1: 1}, figure_3=1, crafted=["tunnels"], **camps)
    play = daylight(me, marquise(), **EXILES)("move 1 1 3", "carry figure_3")
    assert relics(play.keepers) == {"figure_3": (3,)}


def test_k27_informants_may_replace_their_draw():
    me = knights(crafted=["informants"])
    play = evening(me, idle_cats(), discard=["ambush_fox"], **EXILES)("done", "inform ambush_fox")
    assert play.keepers.hand == ("ambush_fox",)


# Factions


def test_k36_a_snare_bars_the_steps_of_birdsong_and_moving_but_not_delving():
    forests = {NORTH: ["figure_1"]}
    me = knights(warriors={5: 2, 9: 1}, **{FIGURES: 5}, hand=["ambush_rabbit"], forests=forests)
    play = birdsong(me, corvids(snare=5, warriors={5: 1}), next_dice=[(0, 0)])
    assert (sites(play, "encamp"), play.legal("decamp"), play.legal("recruit")) == (
        {9},
        set(),
        set(),
    )
    assert {it.split()[2] for it in play("done").legal("move")} == {"9"}
    play("done", "battle 5 corvids", f"delve 5 {NORTH} figure_1")
    assert relics(play.keepers) == {"figure_1": (5,)}


def test_k10_k33_p25_a_bomb_scores_two_for_a_relic():
    plotters = corvids(warriors={5: 1}, face_down={5: "bomb"})
    play = birdsong(plotters, knights(warriors={5: 2}, figure_3=5, **{FIGURES: 5}))
    until(play, "flip")("flip 5", f"rebury {WEST}")
    assert (play.corvids.score, play.keepers.forests) == (1 + 2 + 1, ((WEST, "figure_3"),))


def test_k33_a_lone_relic_lets_them_expose_a_plot():
    me = knights("recover", figure_3=5, hand=["ambush_rabbit"])
    assert sites(daylight(me, corvids(face_down={5: "raid"})), "expose") == {5}


def test_k10_k33_h37_a_mob_razes_a_guarded_relic_for_two_points():
    me = knights(warriors={5: 3}, figure_3=5)
    play = until(birdsong(hundreds(mob=5, warlord=3), me), "rebury")(f"rebury {WEST}")
    assert (play.hundreds.score, warriors(play.keepers), relics(play.keepers)) == (2, {5: 3}, {})


def test_k33_h36_a_lone_relic_spoils_oppress():
    def points(**keys):
        rats = hundreds(warlord=3, hand=["ambush_fox"])
        return until(evening(rats, knights(**keys)), "encamp").hundreds.score

    assert (points(), points(figure_3=3)) == (1, 0)


def test_k10_the_duchy_defending_takes_a_trophy_out_of_turn():
    me = knights("delve", warriors={5: 1}, figure_3=5)
    play = daylight(me, duchy(warriors={5: 3}), next_dice=[(3, 3)])("battle 5 duchy")
    assert (play.to_act, play.duchy.score) == ("duchy", 2)
    assert play(f"rebury {WEST}").keepers.forests == ((WEST, "figure_3"),)


def test_k42_a_sanctified_waystation_comes_back_and_a_relic_cannot_be_sanctified():
    cult = lizards(acolytes=3, outcast="fox", hand=["sword"])
    play = birdsong(cult, knights(**{FIGURES: 8}, figure_3=8))
    assert play.legal("sanctify") == {f"sanctify 8 {FIGURES}"}
    assert len(play(f"sanctify 8 {FIGURES}").keepers.spare_sides()) == 6
