"""Where the Duchy meets the other factions, the cards and the maps."""

from tests.engine.root.scenes import (
    BIRD,
    FOX,
    MOUSE,
    birdsong,
    corvids,
    daylight,
    duchy,
    hundreds,
    marquise,
    riverfolk,
    vagabond,
    warriors,
)


def test_d23_mobs_in_two_clearings_are_two_failures():
    me = duchy(market=[2, 9], ministers=["captain", "banker", "earl"])
    play = birdsong(hundreds(mob=[2, 9], hand=[FOX]), me)("raze 2")
    assert play.duchy.ministers == ("captain",)


def test_d22_p25_a_bomb_is_one_failure():
    me = duchy(market=8, citadel=8, ministers=["captain", "earl"])
    play = birdsong(corvids(warriors={8: 1}, face_down={8: "bomb"}), me)("flip 8")
    assert (play.duchy.holdings, play.duchy.ministers) == (0, ("captain",))


def test_d24_p9_a_snare_bars_digging_and_going_down_but_not_coming_up():
    me = duchy(burrow=2, tunnel=8, warriors={8: 1}, hand=[FOX])
    play = daylight(me, corvids(snare=[6, 8]))
    assert "snare" in play.refusal(f"dig 6 {FOX}")
    assert "snare" in play.refusal("move 1 8 burrow")
    assert warriors(play("move 2 burrow 8").duchy) == {8: 3}


def test_d24_vx9_nobody_digs_in_a_scorched_clearing():
    scoundrel = vagabond(character="scoundrel", scorched=8, items=["boot", "boot", "crossbow"])
    play = daylight(duchy(burrow=1, hand=[BIRD]), marquise(), scoundrel)
    assert f"dig 6 {BIRD}" in play.legal()
    assert "corched" in play.refusal(f"dig 8 {BIRD}")


def test_d6_o16_mercenaries_help_to_build_and_stay_out_of_the_burrow():
    me = duchy(tunnel=7, hand=[MOUSE])
    play = birdsong(me, riverfolk(warriors={7: 2}))("mercenaries")
    assert f"build market 7 {MOUSE}" in play.legal()
    assert "move 1 7 burrow" not in play.legal()


def test_d5_ep13_tunnels_the_card_links_citadels_and_markets():
    me = duchy(citadel=2, market=8, warriors={2: 1}, crafted=["tunnels"])
    assert "move 1 2 8" in daylight(me, marquise(), cards="exiles").legal()


def test_d11_ep5_soup_kitchens_let_a_lone_tunnel_rule_and_so_build():
    me = duchy(tunnel=7, hand=["sword"], crafted=["soup_kitchens"])
    play = daylight(me, marquise(warriors={7: 1}), cards="exiles")
    assert "build citadel 7 sword" in play.legal()


def test_d6_ml3_a_tunnel_leaves_the_ferry_where_it_is():
    suits = ["fox", "rabbit", "mouse"] * 4
    me = duchy(tunnel=[1, 10], warriors={1: 1})
    play = daylight(me, marquise(), map="lake", suits=suits)("move 1 1 burrow")
    assert (play.state.landmarks["ferry"], play.duchy.hand) == (1, ())
    assert warriors(play("move 1 burrow 10").duchy) == {10: 1}
    assert play.state.landmarks["ferry"] == 1
