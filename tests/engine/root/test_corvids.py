"""Autumn's paths from the clearings most used here: 1 to 5, 9 and 10; 5 to 1 and 2."""

from collections import Counter

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.log import Setup
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.factions.corvids.board import PLOTS
from engine.root.foresight import foresee, in_words
from engine.root.game import Options, reach_of
from engine.root.model.frames import advance
from engine.root.public import as_json
from engine.session.table import Table
from tests.engine.root import invariants
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    alliance,
    birdsong,
    corvids,
    daylight,
    evening,
    eyrie,
    idle_cats,
    in_turmoil,
    lizards,
    marquise,
    new_game,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")


def sites(play, verb):
    """The clearings that the legal moves with one verb name first."""
    return {int(text.split()[1]) for text in play.legal(verb)}


def plots(play):
    """The plot in each clearing, with a `?` after one that is face down."""
    me = play.corvids
    face_up = {site: plot for plot in PLOTS for site in me.sites[plot]}
    return face_up | {site: f"{plot}?" for site, plot in me.face_down().items()}


# Pieces and setup


def test_p1_fifteen_warriors_and_two_plots_of_each_type():
    me = daylight(corvids(), marquise()).corvids
    assert (me.supply, me.left("plot"), reach_of("corvids")) == (15, 8, 3)
    assert Counter(me.spare_plots()) == {"bomb": 2, "snare": 2, "extortion": 2, "raid": 2}
    play = daylight(corvids(warriors={1: 1}, snare=2, face_down={3: "snare"}), marquise())
    assert play.legal("plot") == {"plot 1 bomb", "plot 1 extortion", "plot 1 raid"}
    assert play.refusal("plot 1 snare") == "Both your snares are on the map (P1)."


def test_p2_a_removed_plot_can_be_placed_again():
    me = corvids(warriors={1: 1}, face_down={1: "bomb", 2: "bomb"})
    play = birdsong(me, idle_cats())("flip 1")
    assert "plot 1 bomb" in play.legal()


def test_p3_a_clearing_holds_one_plot():
    play = daylight(corvids(warriors={1: 1, 2: 1, 3: 1}, raid=1, face_down={2: "bomb"}), marquise())
    assert sites(play, "plot") == {3}
    assert play.refusal("plot 1 snare") == "1 has a plot already (P3)."


def test_p12_one_warrior_starts_in_each_suit_but_not_at_the_keep():
    play = new_game("marquise", "eyrie", "corvids")(*CATS_SET_UP, "leader despot")
    assert targets(play, "place") == set(range(2, 13))
    assert "keep" in play.refusal("place warrior 1")
    play("place warrior 3")
    assert targets(play, "place") == {6, 8, 12, 2, 7, 9, 11}
    assert play.refusal("place warrior 5").endswith("a fox or mouse clearing (P12).")
    play("place warrior 12", "place warrior 2")
    assert (warriors(play.corvids), plots(play), play.state.round) == ({2: 1, 3: 1, 12: 1}, {}, 1)


def test_as25_the_setup_card_gives_a_plot_and_four_warriors():
    state = daylight(marquise(keep=1), corvids()).state.copy()
    me, legal = state.players["corvids"], lambda: set(map(ROOT.spell, state.options))
    state.then(*state.faction(me).setup_card(state, me))
    advance(state)
    assert legal() == {f"homeland {it}" for it in range(2, 13)}
    advance(state, ROOT.parse("homeland 6"))
    assert legal() == {f"plot 6 {it}" for it in PLOTS}
    for move in ("plot 6 snare", "place warrior 6", "place warrior 2", "place warrior 3"):
        advance(state, ROOT.parse(move))
    assert (warriors(me), me.face_down(), me.plot_cost) == ({2: 1, 3: 1, 6: 2}, {6: "snare"}, 1)


# Birdsong


def test_p4_p13_p36_plots_craft_in_birdsong_either_side_up():
    me = corvids(snare=1, face_down={6: "raid"}, hand=["foxfolk_steel", "anvil"])
    play = birdsong(me, idle_cats())("craft foxfolk_steel")
    assert (play.corvids.items, play.corvids.score) == (("sword",), 2)
    assert play.legal("craft") == set()


def test_p13_p14_p15_each_step_closes_those_before_it():
    me = corvids(warriors={1: 1, 6: 1}, face_down={1: "raid", 6: "raid"}, hand=["anvil", MOUSE])
    play = birdsong(me, idle_cats())
    assert prompt(play) == "Birdsong: craft, then flip plots, then recruit."
    play("flip 1")
    assert "(P13)" in play.refusal("craft anvil")
    play(f"recruit mouse {MOUSE}")
    assert (play.state.phase, plots(play)) == ("daylight", {1: "raid", 6: "raid?"})


def test_p14_a_flip_takes_a_warrior_and_scores_every_face_up_plot():
    hidden = {1: "raid", 2: "snare", 3: "extortion"}
    play = birdsong(corvids(warriors={1: 1, 2: 1}, raid=4, face_down=hidden), idle_cats())
    assert sites(play, "flip") == {1, 2}
    assert play.refusal("flip 3") == "You have no warrior in 3 to flip it (P14)."
    assert play("flip 1").corvids.score == 2
    assert play("flip 2").corvids.score == 2 + 3


def test_p14_birdsong_names_only_the_steps_that_anybody_can_see_are_open():
    play = birdsong(corvids(warriors={1: 1}, face_down={1: "raid"}), marquise())
    assert prompt(play) == "Birdsong: flip plots."


def test_p14_the_flip_wins_before_the_plot_takes_effect():
    me = corvids(score=29, warriors={1: 1}, face_down={1: "bomb"})
    play = birdsong(me, marquise(warriors={1: 2}))("flip 1")
    assert (play.state.outcome.winners, warriors(play.marquise)) == (("corvids",), {1: 2})


def test_p15_p29_recruit_fills_a_suit_but_for_the_keep():
    play = birdsong(corvids(hand=[FOX, BIRD]), marquise(keep=1), alliance(sympathy=6))
    suits = ("fox", "rabbit", "mouse")
    assert play.legal("recruit") == {f"recruit fox {FOX}", *(f"recruit {s} {BIRD}" for s in suits)}
    assert "does not match" in play.refusal(f"recruit mouse {FOX}")
    assert "name fox, rabbit or mouse" in play.refusal(f"recruit bird {BIRD}")
    play(f"recruit fox {BIRD}")
    assert (warriors(play.corvids), play.corvids.hand) == ({6: 1, 8: 1, 12: 1}, (FOX,))
    assert (play.state.phase, told(play, "Outrage")) == ("daylight", 0)


def test_p30_with_too_few_warriors_the_corvids_pick_where_they_go():
    play = birdsong(corvids(warriors={2: 13}, hand=[FOX]), marquise(keep=1))(f"recruit fox {FOX}")
    assert targets(play, "place") == {6, 8, 12}
    assert targets(play("place warrior 8"), "place") == {6, 12}
    play("place warrior 12")
    assert (warriors(play.corvids), play.state.phase) == ({2: 13, 8: 1, 12: 1}, "daylight")


# The four plots


def test_p8_p25_p37_a_bomb_clears_enemies_and_then_goes():
    me = corvids(warriors={6: 2}, snare=3, face_down={6: "bomb", 2: "raid"})
    cats = marquise(warriors={6: 3}, sawmill=6, wood=[6, 6])
    play = birdsong(me, cats, eyrie(warriors={6: 1}))("flip 6")
    assert play.corvids.score == 2 + 3
    assert (play.marquise.occupied(), play.eyrie.occupied()) == (0, 0)
    assert (warriors(play.corvids), plots(play)) == ({6: 2}, {2: "raid?", 3: "snare"})
    assert play.table.view(None).known.ruins == birdsong(me, cats).state.ruins


def test_p25_a_bomb_is_gone_before_the_next_flip():
    me = corvids(warriors={1: 1, 2: 1}, face_down={1: "bomb", 2: "raid"})
    assert birdsong(me, idle_cats())("flip 1", "flip 2").corvids.score == 1 + 1


def test_p25_a_bomb_sets_off_outrage_hospitals_fear_and_trade_disruption():
    me = corvids(warriors={6: 1}, face_down={6: "bomb"}, hand=[FOX])
    play = birdsong(me, alliance(sympathy=6))("flip 6")
    assert play.alliance.supporters == (FOX,)
    play = birdsong(me, marquise(keep=1, warriors={6: 2}, hand=[FOX2]))("flip 6", f"spend {FOX2}")
    assert warriors(play.marquise) == {1: 2}
    play = birdsong(me, lizards(fox_garden=6, warriors={6: 1}, hand=[MOUSE]))("flip 6")
    assert (play.lizards.hand, play.lizards.acolytes) == ((), 0)
    play = birdsong(me, riverfolk(fox_post=6, funds=["riverfolk"] * 2))("done", "flip 6")
    assert play.riverfolk.funds == ("riverfolk",)


def test_p24_a_bomb_damages_three_of_a_vagabonds_items():
    him = vagabond(place=1, items=["boot", "tea", "torch"])
    play = birdsong(corvids(warriors={1: 1}, face_down={1: "bomb"}), him)("flip 1")
    assert play.vagabond.clearing == 1
    assert all("damaged" in tile for tile in play.vagabond.pack)


def test_p9_p27_a_snare_stops_moving_out_but_not_moving_in_or_battle():
    play = daylight(marquise(warriors={1: 2, 5: 2}), corvids(snare=1))
    assert play.legal("battle") == {"battle 1 corvids"}
    assert play("march").legal("move") == {f"move {n} 5 {to}" for n in (1, 2) for to in (1, 2)}
    assert "A snare stops" in play.refusal("move 1 1 5")


def test_p9_a_snare_does_not_hold_the_corvids():
    play = birdsong(corvids(warriors={1: 1}, snare=1, hand=[FOX]), marquise())(f"recruit fox {FOX}")
    assert "move 2 1 5" in play.legal()


def test_p27_a_snare_stops_wood_recruits_and_buildings_but_its_wood_can_be_spent():
    cats = marquise(warriors={8: 2, 7: 1}, sawmill=8, recruiter=7, wood=8, hand=[FOX])
    play = birdsong(cats, corvids(snare=8))
    assert (play.marquise.sites["wood"], play.legal("overwork")) == ((8,), set())
    assert targets(play, "build") == {7}
    assert play("build sawmill 7").marquise.sites["wood"] == ()
    assert not daylight(marquise(recruiter=8, hand=[FOX]), corvids(snare=8)).legal("muster")


def test_p27_a_snare_can_cause_turmoil():
    birds = eyrie(leader="despot", roost=1, warriors={1: 3})
    assert in_turmoil(daylight(birds, corvids(snare=1)))
    assert not in_turmoil(daylight(birds, corvids(face_down={1: "snare"})))


def test_p27_a_snare_stops_sympathy_rituals_conversions_and_posts():
    play = birdsong(alliance(sympathy=1, supporters=[BIRD]), corvids(snare=5))
    assert sites(play, "spread") == {9, 10}
    snared = corvids(snare=6, warriors={6: 1, 8: 1})
    play = birdsong(lizards(acolytes=2, hand=[FOX]), snared)
    assert sites(play, "convert") == {8}
    assert sites(play("done"), "recruit") == {1, 8, 12}
    otters = riverfolk(warriors={6: 3, 7: 1}, funds=["riverfolk"] * 2)
    assert sites(daylight(otters, snared), "post") == {7}


def test_p26_p27_only_a_slip_gets_a_vagabond_out_of_a_snare():
    him = vagabond(character="harrier", place=1, items=["boot", "torch"])
    assert "slip 5" in birdsong(him, corvids(snare=1)).legal()
    play = daylight(vagabond(**him[1], hand=[FOX]), corvids(snare=1))
    assert play.legal("walk") == play.legal("glide") == set()
    assert "A snare stops" in play.refusal("walk 5")


def test_p28_a_revolt_works_in_a_snared_clearing():
    play = birdsong(alliance(sympathy=1, supporters=[FOX, FOX2]), corvids(snare=1))("revolt 1")
    assert (play.alliance.sites["base"], play.alliance.score, plots(play)) == ((1,), 1, {})


def test_p38_a_face_down_snare_bans_nothing():
    play = birdsong(marquise(sawmill=1, warriors={1: 1}), corvids(face_down={1: "snare"}))
    assert play.marquise.sites["wood"] == (1,)
    assert "move 1 1 5" in play("march").legal()


def test_p10_p37_extortion_takes_a_card_from_each_enemy_there_that_has_one():
    play = birdsong(
        corvids(warriors={1: 1}, face_down={1: "extortion"}),
        marquise(wood=1, hand=[FOX]),
        eyrie(warriors={1: 1}),
        alliance(sympathy=5, hand=[RABBIT]),
        vagabond(place=1, hand=[MOUSE]),
    )("flip 1")
    assert (set(play.corvids.hand), play.alliance.hand) == ({FOX, MOUSE}, (RABBIT,))
    assert play.legal("flip") == set()


def test_p10_p21_each_face_up_extortion_draws_one_more_card():
    me = corvids(warriors={1: 1}, extortion=2, face_down={3: "extortion"})
    assert len(evening(me, idle_cats())("done").corvids.hand) == 2


@pytest.mark.parametrize("side", [{"raid": 5}, {"face_down": {5: "raid"}}])
def test_p11_p29_p34_p36_a_removed_raid_brings_a_warrior_to_each_neighbour(side):
    cats = marquise(keep=1, warriors={5: 3})
    play = daylight(cats, corvids(**side), alliance(sympathy=2), next_dice=[(0, 0)])
    play("battle 5 corvids")
    assert (warriors(play.corvids), play.marquise.score, plots(play)) == ({2: 1}, 1, {})
    assert told(play, "Corvids lost 1 raid in 5", "alliance") == 1


def test_p29_a_revolt_a_favor_a_strike_and_scorched_earth_set_off_a_raid():
    raid, near = corvids(face_down={1: "raid"}), {5: 1, 9: 1, 10: 1}
    games = [
        birdsong(alliance(sympathy=1, supporters=[FOX, FOX2]), raid)("revolt 1"),
        daylight(marquise(workshop=[6, 8, 12], hand=["favor_of_the_foxes"]), raid)(
            "craft favor_of_the_foxes"
        ),
        daylight(vagabond(place=1, items=["crossbow", "boot"]), raid)("strike corvids"),
        daylight(vagabond(character="scoundrel", place=1, items=["torch"]), raid)("scorch"),
    ]
    assert [warriors(play.corvids) for play in games] == [near] * 4


def test_p30_the_fallen_are_back_in_the_supply_for_the_raid():
    me = corvids(warriors={1: 2, 2: 13}, raid=1)
    play = daylight(marquise(warriors={1: 3}), me, next_dice=[(3, 0)])("battle 1 corvids")
    assert (play.to_act, targets(play, "place")) == ("corvids", {5, 9, 10})
    assert warriors(play("place warrior 5", "place warrior 9").corvids) == {2: 13, 5: 1, 9: 1}


# Battle


@pytest.mark.parametrize(
    ("plot", "left"), [({"face_down": {1: "bomb"}}, 2), ({"snare": 1}, 3)], ids=["down", "up"]
)
def test_p7_p31_p36_a_face_down_plot_deals_a_hit_even_as_it_is_removed(plot, left):
    play = daylight(marquise(warriors={1: 3}), corvids(**plot), next_dice=[(0, 0)])
    play("battle 1 corvids")
    assert (warriors(play.marquise), plots(play)) == ({1: left}, {})


def test_p7_p17_embedded_agents_do_not_help_an_attack():
    me = corvids(warriors={1: 2}, face_down={1: "bomb"})
    play = daylight(me, marquise(warriors={1: 3}), next_dice=[(1, 0)])("battle 1 marquise")
    assert (warriors(play.marquise), play.corvids.actions_left) == ({1: 2}, 2)


# Daylight and Evening


def test_p5_p16_they_move_without_ruling_either_end():
    play = daylight(corvids(warriors={5: 1}), marquise(warriors={1: 3, 2: 3, 5: 3}))
    assert play.legal("move") == {"move 1 5 1", "move 1 5 2"}
    play("move 1 5 1", "move 1 1 5", "move 1 5 2")
    assert (warriors(play.corvids), play.state.phase) == ({2: 1}, "evening")


def test_p18_p32_each_plot_of_a_turn_costs_one_more_warrior_even_when_exerting():
    me = corvids(warriors={1: 1, 2: 1, 3: 2, 4: 4})
    play = daylight(me, idle_cats())("plot 1 bomb")
    assert sites(play, "plot") == {3, 4}
    assert (
        play.refusal("plot 2 raid") == "This plot takes 2 warriors from 2; you have 1 there (P18)."
    )
    play("plot 3 raid", "done", "plot 4 snare")
    assert (warriors(play.corvids), play.corvids.supply) == ({2: 1, 4: 1}, 13)
    assert (plots(play), play.corvids.plot_cost) == ({1: "bomb?", 3: "raid?", 4: "snare?"}, 1)


def test_p18_no_plot_goes_in_the_keeps_clearing():
    play = daylight(corvids(warriors={1: 1}), marquise(keep=1))
    assert (play.legal("plot"), "keep" in play.refusal("plot 1 bomb")) == (set(), True)


def test_p32_a_bomb_can_craft_and_then_explode():
    me = corvids(warriors={1: 1}, face_down={1: "bomb"}, hand=["anvil"])
    assert birdsong(me, idle_cats())("craft anvil", "flip 1").corvids.score == 2 + 1


def test_p19_p33_a_trick_swaps_plots_that_are_the_same_side_up_and_sets_nothing_off():
    me = corvids(snare=1, raid=2, face_down={3: "bomb", 4: "extortion"})
    play = daylight(me, marquise(warriors={1: 1, 2: 1, 3: 1}, hand=[FOX]))
    assert play.legal("trick") == {"trick 1 2", "trick 2 1", "trick 3 4", "trick 4 3"}
    assert "same side up" in play.refusal("trick 1 3")
    assert play.refusal("trick 1 7") == "No plot is in 7 (P19)."
    play("trick 2 1", "trick 3 4")
    assert plots(play) == {1: "raid", 2: "snare", 3: "extortion?", 4: "bomb?"}
    assert (warriors(play.corvids), play.corvids.score, play.marquise.hand) == ({}, 0, (FOX,))


def test_p20_p21_exerting_gives_up_the_draw_but_not_the_hand_limit():
    hand = [FOX, FOX2, MOUSE, MOUSE2, RABBIT, BIRD]
    play = evening(corvids(warriors={5: 1}, extortion=3, hand=hand), idle_cats())
    warning = play.table.view("corvids").warning(ROOT.parse("move 1 5 1"))
    assert warning == "Exerting gives up your draw of 2 cards."
    play("move 1 5 1", f"discard {BIRD}")
    assert (len(play.corvids.hand), play.state.current) == (5, "marquise")
    assert told(play, "Corvids exerted") == 1


@pytest.mark.parametrize("move", ["move 1 5 1", "battle 5 marquise", "plot 5 raid", "trick 2 3"])
def test_p20_an_action_is_previewed_alike_whether_or_not_it_exerts(move):
    sides = corvids(warriors={5: 2}, snare=2, raid=3), marquise(warriors={5: 1})
    views = (phase(*sides).table.view("corvids") for phase in (daylight, evening))
    by_day, exerting = (in_words(foresee(view, [ROOT.parse(move)])) for view in views)
    assert exerting == by_day


# Exposure


def guessing(plot="raid", **keys):
    cats = marquise(**{"warriors": {1: 1}, "hand": [FOX, MOUSE], **keys})
    return daylight(cats, corvids(face_down={1: plot, 6: "bomb"}, snare=5))


def test_p6_p11_a_right_guess_removes_the_plot_for_a_point_and_keeps_the_card():
    play = guessing()("expose 1 raid", f"show {FOX}")
    assert (play.marquise.score, play.marquise.hand) == (1, (FOX, MOUSE))
    assert (plots(play), warriors(play.corvids)) == ({5: "snare", 6: "bomb?"}, {})
    assert play.marquise.actions_left == 3


def test_p6_a_wrong_guess_gives_the_card_and_may_be_repeated():
    play = guessing(hand=[FOX, BIRD])("expose 1 bomb", f"show {BIRD}")
    assert (play.marquise.hand, play.corvids.hand, plots(play)[1]) == ((FOX,), (BIRD,), "raid?")
    view = play.table.view("marquise")
    assert "known to be wrong" in view.warning(ROOT.parse("expose 1 bomb"))
    assert view.warning(ROOT.parse("expose 1 raid")) is None
    assert play("expose 1 raid").marquise.score == 1


def test_p6_p36_exposure_takes_a_piece_a_matching_card_and_a_face_down_plot():
    play = guessing(warriors={1: 1, 5: 1}, hand=[MOUSE, RABBIT])
    assert play.legal("expose") == set()
    assert "a fox or bird card" in play.refusal("expose 1 raid")
    assert play.refusal("expose 5 snare") == "No face-down plot is in 5 (P6)."
    assert play.refusal("expose 6 bomb") == "You have no piece of your own in 6 (P6)."


def test_p38_any_type_may_be_guessed():
    play = daylight(marquise(wood=1, hand=[FOX]), corvids(snare=[2, 3], face_down={1: "raid"}))
    assert play.legal("expose") == {f"expose 1 {plot}" for plot in PLOTS}


def test_p23_a_pawn_exposes_for_no_infamy_and_the_despot_gets_no_bonus():
    plot = corvids(face_down={1: "raid"})
    him = vagabond(place=1, hand=[BIRD], relationships={"corvids": "hostile"})
    play = birdsong(him, plot)("expose 1 raid")
    assert (play.vagabond.score, play.state.phase) == (1, "birdsong")
    birds = eyrie(leader="despot", roost=1, warriors={1: 1}, hand=[BIRD])
    assert daylight(birds, plot)("expose 1 raid").eyrie.score == 1


def test_p23_mercenaries_are_no_presence():
    otters = riverfolk(warriors={1: 2})
    play = birdsong(marquise(hand=[FOX]), otters, corvids(face_down={1: "raid"}))("mercenaries")
    play("done")
    assert (play.legal("battle"), play.legal("expose")) == ({"battle 1 corvids"}, set())


def test_p22_exposure_cannot_interrupt_a_march_and_is_open_after_the_last_action():
    play = guessing(warriors={9: 1})("march", "move 1 9 1")
    assert play.legal("expose") == set()
    play("done", "march", "move 1 1 9", "move 1 9 1", "march", "move 1 1 9", "move 1 9 1")
    assert (play.marquise.actions_left, sites(play, "expose")) == (0, {1})
    assert play("done").state.current == "corvids"


def test_p22_a_vagabond_may_expose_with_the_card_that_he_draws():
    play = evening(vagabond(place=1), corvids(face_down={1: "raid"}), next_cards=[FOX])
    assert play("expose 1 raid").vagabond.score == 1
    play = evening(vagabond(place=1), corvids(face_down={1: "raid"}), next_cards=[MOUSE])
    assert ROOT.spell(ROOT.obvious(play.state)) == "done"


def test_p22_the_riverfolk_set_their_prices_with_exposure_closed():
    play = daylight(riverfolk(warriors={1: 1}, hand=[FOX]), corvids(face_down={1: "raid"}))("done")
    assert (bool(play.legal("price")), play.legal("expose")) == (True, set())


def test_p22_exposure_is_open_after_the_cobblers_move():
    cats = marquise(warriors={5: 1}, crafted=["cobbler"], hand=[FOX])
    play = evening(cats, corvids(face_down={1: "raid"}))("move 1 5 1", "expose 1 raid")
    assert play.marquise.score == 1


def test_p22_declining_once_after_the_cobblers_move_ends_the_turn():
    cats = marquise(warriors={5: 1}, crafted=["cobbler"], hand=[FOX])
    play = evening(cats, corvids(face_down={1: "raid"}, hand=[MOUSE]))("move 1 5 1", "done")
    assert play.state.current == "corvids"


def test_p22_the_eyrie_may_stake_their_last_card_before_emergency_orders():
    birds = eyrie(leader="despot", roost=1, warriors={1: 1}, hand=[FOX])
    play = birdsong(birds, corvids(face_down={1: "raid"}), next_cards=[MOUSE])("expose 1 bomb")
    assert play.eyrie.hand == (MOUSE,)


def test_p22_the_alliance_may_expose_after_its_last_operation():
    me = alliance(officers=1, base=5, warriors={5: 1}, hand=[FOX])
    play = evening(me, corvids(face_down={1: "raid"}))("move 1 5 1", "expose 1 raid")
    assert play.alliance.score == 1


@pytest.mark.parametrize(
    "enemy",
    [
        marquise(warriors={1: 1}, crafted=["sappers"], hand=[FOX]),
        riverfolk(warriors={1: 1}, hand=[FOX]),
        lizards(warriors={1: 1}, hand=[FOX]),
        alliance(sympathy=1, hand=[FOX]),
    ],
    ids=lambda it: it[0],
)
def test_p22_a_turn_does_not_stop_for_exposure_where_daylight_serves_as_well(enemy):
    play = birdsong(enemy, corvids(face_down={1: "raid"}))
    assert (play.state.phase, sites(play, "expose")) == ("daylight", {1})


def test_p22_birdsong_stops_for_exposure_before_the_command_warrens_battle():
    cats = marquise(warriors={1: 1}, crafted=["command_warren"], hand=[FOX])
    play = birdsong(cats, corvids(face_down={1: "raid"}))
    assert (play.state.phase, sites(play, "expose")) == ("birdsong", {1})


def test_p6_p9_a_coalition_partner_is_no_enemy():
    him = vagabond(
        place=1, items=["boot"], hand=[BIRD], dominance="dominance_fox", coalition="corvids"
    )
    rest = marquise(), eyrie()
    assert targets(daylight(him, corvids(snare=1), *rest), "walk") == {5, 9, 10}
    assert not daylight(him, corvids(face_down={1: "raid"}), *rest).legal("expose")


# What can be known


def test_p39_the_json_names_a_face_down_plot_to_the_corvids_alone():
    play = guessing()("expose 1 bomb", f"show {FOX}")
    theirs, ours = (as_json(play.table.view(it)) for it in ("marquise", "corvids"))
    assert theirs["clearings"]["1"]["pieces"]["corvids"] == {"plot": 1}
    assert theirs["clearings"]["5"]["pieces"]["corvids"] == {"snare": 1}
    theirs, ours = theirs["factions"]["corvids"], ours["factions"]["corvids"]
    assert (theirs["face_down"], theirs["plot_supply"]) == ({"1": None, "6": None}, None)
    assert (theirs["plot_supply_size"], theirs["wrong_guesses"]) == (5, {"1": ["bomb"], "6": []})
    assert ours["face_down"] == {"1": "raid", "6": "bomb"}
    assert ours["plot_supply"] == ["bomb", "snare", "extortion", "extortion", "raid"]


def test_p41_a_wrong_guess_follows_its_plot_in_a_trick_and_ends_with_it():
    play = guessing()("expose 1 snare", f"show {FOX}", "done", "done", "trick 1 6")
    assert (play.corvids.ruled_out(1), play.corvids.ruled_out(6)) == ([], ["snare"])
    play = guessing(hand=[FOX, BIRD])("expose 1 snare", f"show {FOX}", "expose 1 raid")
    assert play.corvids.misses == ()


@pytest.mark.parametrize("plot", PLOTS)
def test_p39_a_revolts_preview_tells_all_but_the_type_of_the_plot_that_it_removes(plot):
    play = birdsong(alliance(sympathy=1, supporters=[FOX, FOX2]), corvids(face_down={1: plot}))
    said = in_words(foresee(play.table.view("alliance"), [ROOT.parse("revolt 1")]))
    assert "Corvids lose 1 plot." in said
    assert said.endswith("score 1.")


def test_a_bots_guess_at_the_plots_agrees_with_what_is_known():
    play = guessing(hand=[FOX, FOX2, MOUSE])("expose 1 bomb", f"show {FOX}")
    view = play("expose 1 extortion", f"show {FOX2}").table.view("marquise")
    worlds = (sample_hidden(view, Chance(seed).stream("plots")) for seed in range(60))
    guesses = {world.players["corvids"].faces for world in worlds}
    assert guesses == {(one, other) for one in ("snare", "raid") for other in PLOTS} - {
        ("snare", "snare")
    }


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("plot = 1", "Give each its type"),
        ("bomb = 1", "never stays face up"),
        ("snare = [1, 2, 3]", "the box holds only 2"),
        ("snare = [1, 2], face_down = {3 = 'snare'}", "over the box's 2 snares"),
        ("raid = 1, face_down = {1 = 'snare'}", "only one plot"),
        ("face_down = {1 = 'net'}", "not a type of plot"),
        ("face_down = {13 = 'raid'}", "face_down:"),
        ("face_down = {4 = 'raid'}", "keep"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        Play(f"marquise.keep = 4\ncorvids = {{{keys}}}")


# Whole games

TABLES = (
    Chance(0).stream("tables").shuffled([t for t in invariants.TABLES if "corvids" in t.factions])
)


def check_plots(state):
    me = state.players["corvids"]
    assert len(set(me.crafting_sites())) == len(me.crafting_sites()), "two plots share a clearing"
    assert len(me.spare_plots()) == me.left("plot"), "plots are not conserved"
    faces = me.face_down()
    assert all(faces[clearing] != plot for clearing, plot in me.misses), "a miss is stale"


@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_the_plots_in_order(seed):
    assert invariants.play(TABLES[seed], seed, invariants.Coverage(), check_plots)[0].outcome


def test_the_bots_finish_a_game_in_which_the_corvids_plot():
    seats = ("marquise", "eyrie", "corvids")
    table = Table(Setup(ROOT, Options(seats), dict.fromkeys(seats, "normal"), 1))
    table.advance()
    assert table.history.state.outcome
    assert any("placed 1 plot" in it.sentence() for it in table.story(None))
