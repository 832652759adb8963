import pytest

from engine.game import Refusal
from engine.root.factions.lizards.moves import BuildGarden, RecruitCultist
from engine.root.game import Options, reach_of
from engine.root.model.actions import Build, Recruit
from engine.root.model.cards import HIDDEN
from engine.root.public import as_json
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    MOUSE2,
    MOUSE3,
    RABBIT,
    RABBIT2,
    alliance,
    birdsong,
    daylight,
    evening,
    everything_but,
    eyrie,
    idle_cats,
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

MOUSE_SLOTS = [2, 2, 7, 7, 9]
FOX_SLOTS = [1, 6, 8, 8, 12]
HAND = [FOX, FOX2, MOUSE, RABBIT]
CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")


def plotters(acolytes, *, hated=False, **keys):
    """A Cult whose Birdsong makes fox the Outcast, and whose card stops play in its Daylight."""
    turning = {"outcast": "fox"} if hated else {"outcast": "mouse", "lost_souls": [FOX3]}
    return lizards(**{"acolytes": acolytes, "hand": [MOUSE3], **turning, **keys})


def sites(play, verb):
    """The clearings that the legal moves with one verb name first."""
    return {int(text.split()[1]) for text in play.legal(verb)}


def seen_by(play, seat):
    return play.table.view(seat), play.table.view(seat).prompt, play.log(seat)


# Pieces and setup


def test_l1_they_have_25_warriors_and_five_gardens_of_each_suit():
    cult = daylight(lizards(hand=[FOX], items=["tea"]), marquise()).lizards
    assert (cult.supply, cult.items, reach_of("lizards")) == (25, ("tea",), 2)
    gardens = {"fox_garden": 5, "rabbit_garden": 5, "mouse_garden": 5}
    assert {piece: cult.left(piece) for piece in cult.stocks} == gardens


def test_l10_l11_they_start_across_from_the_keep_and_choose_the_outcast():
    play = new_game("marquise", "alliance", "lizards", "riverfolk")(*CATS_SET_UP)
    assert warriors(play.lizards) == {3: 4, 6: 1, 7: 1, 11: 1}
    assert play.lizards.sites["rabbit_garden"] == (3,)
    assert play.legal() == {"outcast fox", "outcast rabbit", "outcast mouse"}
    assert "(L11)" in play.refusal("outcast bird")
    cult = play("outcast mouse").lizards
    assert (cult.outcast, cult.is_hated, cult.acolytes, cult.supply) == ("mouse", False, 0, 18)


def test_l10_with_two_opposite_corners_taken_either_other_will_do():
    play = new_game("marquise", "eyrie", "lizards")(*CATS_SET_UP, "leader despot")
    assert play.legal() == {"place mouse_garden 2", "place rabbit_garden 4"}
    assert "(L10)" in play.refusal("place rabbit_garden 3")
    assert "mouse_garden" in play.refusal("place fox_garden 2")
    assert warriors(play("place mouse_garden 2").lizards) == {2: 4, 5: 1, 6: 1, 10: 1}


def test_l10_on_winter_the_garden_takes_the_suit_that_was_dealt():
    play = Play(options=Options(("eyrie", "alliance", "lizards", "riverfolk"), "winter", True))
    play("place roost 2", "leader despot")
    assert play.lizards.sites[f"{play.state.suits[4]}_garden"] == (4,)
    assert warriors(play.lizards) == {4: 4, 9: 1, 10: 1, 11: 1}


# Abilities


def test_l4_l21_only_the_outcasts_gardens_craft_and_only_in_evening():
    hand = ["anvil", "root_tea_fox", "tax_collector"]
    cult = lizards(outcast="fox", fox_garden=8, mouse_garden=7, rabbit_garden=5, hand=hand)
    play = daylight(cult, idle_cats())
    assert "in Evening" in play.refusal("craft anvil")
    assert play("done").legal() == {"craft anvil", "done"}
    assert "the Outcast is fox (L4)" in play.refusal("craft root_tea_fox")
    assert (play("craft anvil").lizards.score, play.lizards.items) == (2, ("hammer",))


def test_l4_a_garden_crafts_once_a_turn():
    play = evening(lizards(fox_garden=[8, 8], hand=["anvil", "armorers", FOX]), idle_cats())
    assert play("craft anvil").legal("craft") == {"craft armorers"}
    assert "(C46)" in play.refusal(f"craft {FOX}")


@pytest.mark.parametrize(("mice", "can_craft"), [(3, False), (4, True)])
def test_l4_a_cost_in_any_suit_still_takes_the_outcasts_gardens(mice, can_craft):
    gardens = {"mouse_garden": MOUSE_SLOTS[:mice], "fox_garden": 8}
    play = evening(lizards(outcast="mouse", hand=["royal_claim"], **gardens), idle_cats())
    assert bool(play.legal("craft")) == can_craft


def test_l5_l19_in_a_ritual_a_bird_can_only_be_sacrificed():
    play = daylight(lizards(fox_garden=8, hand=[BIRD]), marquise())
    assert play.legal() == {f"sacrifice {BIRD}", "done"}
    for move in (f"build 8 {BIRD}", f"recruit 8 {BIRD}", f"score {BIRD}"):
        assert "(L5)" in play.refusal(move)


def test_l6_warriors_who_fall_defending_become_acolytes():
    cult = lizards(warriors={8: 3}, acolytes=1)
    play = daylight(marquise(warriors={8: 3}), cult, next_dice=[(2, 0)])("battle 8 lizards")
    assert (play.lizards.warriors[8], play.lizards.acolytes, play.lizards.supply) == (1, 3, 21)


def test_l6_a_garden_is_no_acolyte():
    cult = lizards(warriors={8: 1}, fox_garden=8)
    play = daylight(marquise(warriors={8: 3}), cult, next_dice=[(3, 0)])("battle 8 lizards")
    assert (play.lizards.acolytes, play.lizards.left("fox_garden")) == (1, 5)
    assert play.marquise.score == 1


def test_l7_one_garden_outweighs_any_army_and_the_eyries_tie():
    cult = lizards(fox_garden=[8, 12], warriors={7: 1}, hand=[FOX])
    play = daylight(cult, marquise(warriors={8: 9}), eyrie(warriors={12: 1, 7: 1}))
    assert [play.state.rulers[it] for it in (8, 12, 7)] == ["lizards", "lizards", "eyrie"]


def test_l7_rule_is_counted_as_usual_once_the_last_garden_goes():
    cats = marquise(warriors={8: 3})
    play = daylight(cats, lizards(fox_garden=[8, 8]), next_dice=[(0, 0), (0, 0)])
    assert play("battle 8 lizards").state.rulers[8] == "lizards"
    assert play("battle 8 lizards").state.rulers[8] == "marquise"


@pytest.mark.parametrize(("die", "held", "lost"), [(0, 3, 1), (1, 3, 2), (1, 1, 1)])
def test_l8_l28_each_garden_lost_costs_a_random_card(die, held, lost):
    hand = [FOX, RABBIT, MOUSE][:held]
    cult = lizards(fox_garden=[8, 8], hand=hand)
    play = daylight(marquise(warriors={8: 3}), cult, next_dice=[(die, 0)])
    cult = play("battle 8 lizards", "skip").lizards
    assert (len(cult.lost_souls), cult.left("fox_garden")) == (lost, 4 + die)
    assert sorted(cult.hand + cult.lost_souls) == sorted(hand)


def test_l8_the_card_is_picked_by_chance():
    def lost(seed):
        position = """phase = "daylight"
            next_dice = [[0, 0]]
            marquise.warriors = {8 = 1}
            lizards = {fox_garden = 8, hand = ["anvil", "sword"]}"""
        return Play(position, seed)("battle 8 lizards", "skip").lizards.lost_souls

    assert {lost(seed) for seed in range(12)} == {("anvil",), ("sword",)}


def test_l8_l27_a_favor_costs_a_card_a_garden_and_makes_no_acolyte():
    cats = marquise(workshop=[2, 2, 11], hand=["favor_of_the_mice"])
    cult = lizards(mouse_garden=[7, 9], warriors={7: 2}, hand=[FOX, FOX2, RABBIT])
    play = daylight(cats, cult)("craft favor_of_the_mice")
    assert (len(play.lizards.hand), play.lizards.acolytes, play.lizards.supply) == (1, 0, 25)


def test_l28_an_empty_hand_loses_nothing_and_nobody_is_asked_to_order_it():
    cats = marquise(keep=1, warriors={8: 3}, hand=[FOX])
    cult = lizards(warriors={8: 1}, fox_garden=8)
    play = daylight(cats, cult, next_dice=[(2, 1)])("battle 8 lizards")
    assert (play.lizards.lost_souls, prompt(play).startswith("Field Hospitals")) == ((), True)


def test_l28_revealed_cards_are_safe_from_fear():
    cult = lizards(
        warriors={8: 1}, fox_garden=8, crafted=["command_warren"], revealed=[FOX], hand=[MOUSE]
    )
    cats = marquise(warriors={8: 3}, hand=[RABBIT])
    play = daylight(cult, cats, next_dice=[(2, 2)])("battle 8 marquise", "skip")
    assert (play.lizards.lost_souls, FOX in play.lizards.hand) == ((MOUSE,), True)


# Lost Souls


def test_l9_l30_crafted_spent_and_used_up_cards_become_lost_souls():
    cats = marquise(
        workshop=8, warriors={7: 4}, crafted=["armorers"], hand=["anvil", BIRD, "ambush_bird"]
    )
    cult = lizards(warriors={7: 1}, hand=["ambush_mouse"])
    play = daylight(cats, cult, next_dice=[(0, 0)])("craft anvil", "battle 7 lizards")
    play("ambush ambush_mouse", "ambush ambush_bird", "use armorers")
    assert play.lizards.lost_souls == ("ambush_bird", "ambush_mouse", "anvil", "armorers")
    assert play.state.discards == ()


def test_l9_l30_so_do_supporters_and_discards_to_the_hand_limit():
    play = birdsong(alliance(supporters=[FOX], hand=[RABBIT]), lizards())("spread 8")
    assert play.lizards.lost_souls == (FOX,)
    full = marquise(hand=[FOX, FOX2, MOUSE, MOUSE2, RABBIT])
    play = evening(full, alliance(supporters=[BIRD]), lizards())(f"discard {MOUSE}")
    assert (play.lizards.lost_souls, play.state.discards) == ((MOUSE,), ())


def test_l30_so_does_a_sixth_supporter():
    rebels = alliance(supporters=[MOUSE, MOUSE2, MOUSE3, RABBIT, RABBIT2], hand=[FOX, FOX2])
    assert daylight(rebels, lizards())(f"mobilize {FOX}").lizards.lost_souls == (FOX,)


def test_l30_so_does_a_purged_decree_but_not_its_viziers():
    play = daylight(eyrie(decree={"recruit": [FOX], "build": [BIRD]}), lizards())
    assert (play.lizards.lost_souls, play.state.discards) == ((BIRD, FOX), ())


def test_l30_a_card_that_is_given_or_taken_is_no_lost_soul():
    cult = lizards(warriors={8: 1}, hand=[MOUSE])
    play = daylight(vagabond(place=8, hand=[FOX]), cult)
    play("steal lizards", f"aid lizards {FOX}", "exhaust tea")
    assert (play.lizards.hand, play.lizards.lost_souls) == ((FOX,), ())


def test_l9_l13_a_spent_dominance_card_waits_for_the_cults_birdsong():
    cult = lizards(fox_garden=8, hand=["dominance_fox", MOUSE])
    play = daylight(cult, marquise(), eyrie())("score dominance_fox")
    assert (play.lizards.lost_souls, play.state.available) == (("dominance_fox",), ())
    cult = lizards(lost_souls=["dominance_fox", RABBIT], hand=[MOUSE])
    play = birdsong(cult, marquise(), eyrie())
    assert (play.state.available, play.state.discards) == (("dominance_fox",), (RABBIT,))
    assert play.lizards.lost_souls == ()


def test_l31_the_tinker_cannot_reach_the_lost_souls():
    tinker = vagabond(character="tinker", place=8)
    play = daylight(tinker, lizards(lost_souls=[FOX]), discard=[FOX2])
    assert play.legal("labor") == {f"labor {FOX2}"}


def test_l31_a_reshuffle_leaves_them_alone():
    play = evening(
        marquise(), alliance(supporters=[BIRD]), lizards(lost_souls=[FOX]), deck=[RABBIT]
    )
    assert (told(play, "shuffled"), play.lizards.lost_souls) == (1, (FOX,))
    assert FOX not in play.state.deck


def test_l37_with_no_deck_and_no_discards_a_draw_yields_nothing():
    play = evening(lizards(lost_souls=[FOX]), marquise(hand=everything_but(FOX)))
    assert (play.lizards.hand, play.lizards.lost_souls) == ((), (FOX,))


# Birdsong


@pytest.mark.parametrize("was_hated", [False, True])
@pytest.mark.parametrize(
    ("souls", "outcast", "is_hated"),
    [
        ([MOUSE], "mouse", False),
        ([RABBIT, RABBIT2, FOX, MOUSE], "rabbit", False),
        ([MOUSE, BIRD, BIRD2], "mouse", False),
        ([FOX, FOX2, MOUSE], "fox", True),
        ([RABBIT, MOUSE], "fox", True),
        ([FOX, MOUSE], "fox", True),
        ([BIRD], "fox", True),
        ([], "fox", True),
    ],
    ids=["new", "most", "birds", "same", "others-tie", "own-tie", "only-birds", "empty"],
)
def test_l12_the_lost_souls_choose_the_outcast(souls, outcast, is_hated, was_hated):
    cult = lizards(outcast="fox", hated=was_hated, lost_souls=souls, hand=[MOUSE3])
    play = birdsong(cult, marquise())
    assert (play.lizards.outcast, play.lizards.is_hated) == (outcast, is_hated)
    assert sorted(play.state.discards) == sorted(souls)


def test_l33_the_first_outcast_turns_hated_if_nothing_was_discarded():
    games = (new_game("marquise", "eyrie", "lizards", seed=seed) for seed in range(30))
    play = next(it for it in games if it.state.order[0] == "lizards")
    play(*CATS_SET_UP, "leader despot", "place mouse_garden 2", "outcast rabbit")
    assert (play.lizards.outcast, play.lizards.is_hated) == ("rabbit", True)


def test_l32_what_opens_birdsong_comes_before_the_outcast():
    cult = lizards(crafted=["better_burrow_bank"], lost_souls=[MOUSE])
    play = birdsong(cult, marquise(), eyrie())
    assert (play.legal("share") != set(), play.lizards.outcast) == (True, "fox")
    assert play("share eyrie").lizards.outcast == "mouse"
    play = birdsong(lizards(lost_souls=[MOUSE], hand=[FOX]), riverfolk())
    assert (play.legal("riverboats") != set(), play.lizards.lost_souls) == (True, (MOUSE,))


@pytest.mark.parametrize(
    ("move", "hated", "cost"),
    [
        ("battle 8 marquise", False, 2),
        ("battle 8 marquise", True, 1),
        ("move 1 8 7", False, 2),
        ("move 1 8 7", True, 1),
        ("convert 8 marquise", False, 2),
        ("convert 8 marquise", True, 1),
        ("sanctify 8 sawmill", False, 3),
        ("sanctify 8 sawmill", True, 2),
    ],
)
def test_l14_l15_a_conspiracy_costs_acolytes_and_one_less_if_hated(move, hated, cost):
    def scene(acolytes):
        cult = plotters(acolytes, hated=hated, warriors={8: 3})
        return birdsong(cult, marquise(warriors={8: 1}, sawmill=8), next_dice=[(0, 0)])

    cult = scene(5)(move).lizards
    assert (cult.acolytes, cult.supply + sum(cult.warriors)) == (5 - cost, 20 + cost)
    assert move in scene(cost).legal()
    assert move not in scene(cost - 1).legal()


def test_l14_conspiracies_repeat_in_any_order_in_the_outcasts_clearings():
    cats = marquise(warriors={8: 2, 7: 1}, sawmill=[8, 7])
    play = birdsong(plotters(9, warriors={7: 2}), cats)
    for move in ("convert 7 marquise", "sanctify 7 sawmill", "battle 7 marquise", "move 1 7 8"):
        assert "not a clearing of the Outcast" in play.refusal(move)
    play("convert 8 marquise", "sanctify 8 sawmill", "convert 8 marquise")
    assert (play.lizards.warriors[8], play.lizards.acolytes) == (2, 2)
    assert "costs 3 acolytes; you have 2" in play.refusal("sanctify 8 sawmill")
    assert "Birdsong (L14)" in play("done").refusal("convert 8 marquise")


def test_l15_a_crusade_may_move_to_any_suit_and_battle_there():
    cats = marquise(warriors={7: 2, 8: 1})
    play = birdsong(plotters(2, warriors={8: 3}), cats, next_dice=[(2, 0)])("move 2 8 7")
    assert play.legal() == {"battle 7 marquise", "skip"}
    assert "only where it arrived" in play.refusal("battle 8 marquise")
    assert warriors(play("battle 7 marquise").marquise) == {8: 1}
    assert (warriors(play.lizards), play.lizards.acolytes) == ({7: 2, 8: 1}, 0)


def test_l15_a_crusades_move_needs_rule():
    play = birdsong(plotters(2, warriors={8: 1, 7: 1}), marquise(warriors={8: 2}))
    assert targets(play, "move") == {7}
    assert "rule neither" in play.refusal("move 1 8 4")


def test_l15_l29_a_crusade_pays_outrage_even_with_a_bird_before_its_battle():
    play = birdsong(plotters(2, warriors={8: 1}, hand=[BIRD]), alliance(sympathy=7))("move 1 8 7")
    assert (play.alliance.supporters, play.legal()) == ((BIRD,), {"battle 7 alliance", "skip"})


def test_l15_o15_o35_a_crusade_can_use_riverboats_but_not_mercenaries():
    cult = lizards(outcast="rabbit", acolytes=1, warriors={4: 1}, hand=[FOX])
    others = riverfolk(warriors={5: 2}), marquise(warriors={5: 1})
    assert targets(birdsong(cult, *others)("riverboats"), "move") == {7, 8, 9, 12}
    play = birdsong(cult, *others)("mercenaries")
    assert play.legal("battle") == set()
    assert play.legal("convert") == {"convert 5 marquise", "convert 5 riverfolk"}


def test_l15_l25_convert_swaps_one_warrior_with_no_need_of_presence():
    play = birdsong(plotters(2), marquise(warriors={8: 3}))("convert 8 marquise")
    assert (warriors(play.marquise), warriors(play.lizards)) == ({8: 2}, {8: 1})
    assert (play.marquise.supply, play.lizards.score) == (23, 0)


def test_l15_l25_sanctify_takes_the_slot_of_a_guarded_building_and_scores():
    play = birdsong(plotters(3), eyrie(warriors={1: 6}, roost=1))("sanctify 1 roost")
    assert (play.eyrie.sites["roost"], play.lizards.sites["fox_garden"]) == ((), (1,))
    assert (play.lizards.score, play.state.rulers[1], play.eyrie.warriors[1]) == (1, "lizards", 6)


def test_l25_tokens_and_ruins_are_not_buildings():
    cult = plotters(3, warriors={6: 1}, fox_garden=8)
    play = birdsong(cult, marquise(wood=6), alliance(sympathy=6), riverfolk(fox_post=6))("done")
    assert play.legal("sanctify") == set()
    for token in ("wood", "sympathy", "fox_post"):
        assert "(L25)" in play.refusal(f"sanctify 6 {token}")
    assert "only an enemy's" in play.refusal("sanctify 8 fox_garden")
    assert "No enemy has a roost" in play.refusal("sanctify 6 roost")
    assert "only an enemy's" in play.refusal("convert 6 lizards")


def test_l15_l23_no_conspiracy_may_do_only_its_removal():
    cats = marquise(keep=1, warriors={1: 1, 8: 1}, workshop=1, sawmill=12)
    cult = plotters(5, fox_garden=[6, 6, 8, 8, 12])
    play = birdsong(cult, cats, vagabond(), ruins=[10, 11])
    assert (play.legal("convert"), play.legal("sanctify")) == ({"convert 8 marquise"}, set())
    assert "keep" in play.refusal("convert 1 marquise")
    assert "Every fox garden is on the map" in play.refusal("sanctify 12 sawmill")
    assert birdsong(plotters(5), cats).legal("sanctify") == {"sanctify 12 sawmill"}


def test_l24_the_acolytes_paid_refill_an_empty_supply():
    play = birdsong(plotters(2, warriors={2: 23}), marquise(warriors={8: 1}))
    assert (play("convert 8 marquise").lizards.warriors[8], play.lizards.supply) == (1, 1)


def test_l26_convert_allows_field_hospitals():
    cats = marquise(keep=2, warriors={8: 1}, hand=[FOX])
    play = birdsong(plotters(2), cats)("convert 8 marquise", f"spend {FOX}")
    assert (warriors(play.marquise), warriors(play.lizards)) == ({2: 1}, {8: 1})
    assert play.lizards.lost_souls == (FOX,)


def test_l26_a_sanctified_base_is_a_lost_base():
    rebels = alliance(base=8, sympathy=8, officers=3, supporters=[FOX, BIRD, MOUSE])
    play = birdsong(plotters(3), rebels)("sanctify 8 base")
    assert (play.alliance.officers, play.alliance.supporters) == (1, (MOUSE,))
    assert (play.lizards.lost_souls, told(play, "Outrage")) == ((BIRD, FOX), 0)


def test_l26_a_pawn_cannot_be_converted():
    play = birdsong(plotters(2, warriors={8: 1}), vagabond(place=8))
    assert (play.legal("convert"), play.legal("battle")) == (set(), {"battle 8 vagabond"})
    assert "No ordinary warrior of the Vagabond" in play.refusal("convert 8 vagabond")


def test_l27_attackers_who_fall_to_an_ambush_or_the_dice_are_no_acolytes():
    cats = marquise(warriors={8: 2}, hand=["ambush_fox"])
    play = birdsong(plotters(2, warriors={8: 3}), cats, next_dice=[(1, 1)])
    play("battle 8 marquise", "ambush ambush_fox", "skip")
    assert (play.lizards.acolytes, play.lizards.supply) == (0, 25)


@pytest.mark.parametrize(
    ("character", "move"), [("ranger", "strike lizards"), ("scoundrel", "scorch")]
)
def test_l27_nor_are_those_struck_or_scorched(character, move):
    play = daylight(vagabond(character=character, place=8), lizards(warriors={8: 1}))(move)
    assert (play.lizards.acolytes, play.lizards.supply) == (0, 25)


def test_l27_nor_are_those_lost_to_a_revolt():
    rebels = alliance(sympathy=8, supporters=[FOX, FOX2], hand=[MOUSE])
    play = birdsong(rebels, lizards(warriors={8: 3}, fox_garden=8, hand=[RABBIT]))("revolt 8")
    assert (play.lizards.acolytes, play.lizards.supply, play.lizards.hand) == (0, 25, ())


def test_l27_defenders_in_an_instigated_battle_are():
    tables = vagabond(character="vagrant", place=8), marquise(warriors={8: 2})
    play = daylight(*tables, lizards(warriors={8: 2}), next_dice=[(2, 0)])
    assert play("instigate marquise lizards").lizards.acolytes == 2


def test_l29_a_bird_ambushes_and_takes_a_dominance_card():
    cult = lizards(warriors={8: 1}, hand=["ambush_bird"])
    play = daylight(marquise(warriors={8: 2}), cult)("battle 8 lizards", "ambush ambush_bird")
    assert warriors(play.marquise) == {}
    play = daylight(lizards(hand=[BIRD]), marquise(), eyrie(), available=["dominance_fox"])
    play("claim dominance_fox")
    assert (play.lizards.hand, play.lizards.lost_souls) == (("dominance_fox",), (BIRD,))


def test_l35_mercenaries_do_not_outweigh_a_garden():
    cats = marquise(warriors={8: 1, 7: 1})
    cult = lizards(fox_garden=8, warriors={7: 2})
    play = birdsong(cats, cult, riverfolk(warriors={8: 5, 7: 2}))("mercenaries")
    assert (play.state.rulers[8], play.state.rulers[7]) == ("lizards", "marquise")


def test_l35_gardens_rule_for_dominance():
    cult = lizards(dominance="dominance_fox", fox_garden=[6, 8, 12])
    play = birdsong(cult, marquise(warriors={6: 4, 8: 4, 12: 4}), eyrie())
    assert play.state.outcome.winners == ("lizards",)


def test_l39_they_have_no_move_or_battle_of_their_own_in_daylight():
    play = daylight(lizards(warriors={8: 3}, acolytes=4, hand=[FOX]), marquise(warriors={8: 1}))
    assert "(L39)" in play.refusal("move 1 8 7")
    assert "(L39)" in play.refusal("battle 8 marquise")


def test_l39_acolytes_have_no_limit_and_carry_over():
    play = daylight(lizards(acolytes=24, hand=[BIRD]), idle_cats())(f"sacrifice {BIRD}")
    assert (play.to_act, play.lizards.acolytes) == ("marquise", 25)


def test_l40_new_acolytes_still_cause_hostility_and_infamy():
    fighter = vagabond(character="arbiter", place=8)
    play = daylight(fighter, lizards(warriors={8: 2}), next_dice=[(2, 0)])("battle 8 lizards")
    assert (play.lizards.acolytes, play.vagabond.score, told(play, "now hostile")) == (2, 1, 1)


def test_l40_fallen_mercenaries_are_no_acolytes():
    cult = lizards(crafted=["command_warren"], hand=[FOX])
    play = birdsong(cult, riverfolk(warriors={8: 2}), marquise(warriors={8: 2}), next_dice=[(2, 2)])
    play("mercenaries", "battle 8 marquise")
    assert (play.lizards.acolytes, warriors(play.riverfolk), play.riverfolk.supply) == (0, {}, 15)


# Daylight


def test_l16_l38_build_takes_a_ruled_free_slot_of_the_cards_suit():
    cult = lizards(warriors={1: 1, 7: 1, 12: 1}, fox_garden=[6, 8], hand=[FOX, MOUSE])
    play = daylight(cult, marquise(warriors={12: 1}))
    assert play.legal("build") == {f"build 1 {FOX}", f"build 8 {FOX}", f"build 7 {MOUSE}"}
    assert "do not rule 12" in play.refusal(f"build 12 {FOX}")
    assert "no free slot" in play.refusal(f"build 6 {FOX}")
    assert "7 is not a fox clearing" in play.refusal(f"build 7 {FOX}")
    cult = play(f"build 8 {FOX}").lizards
    assert (cult.sites["fox_garden"], cult.score) == ((6, 8, 8), 0)
    assert (cult.hand, cult.revealed) == ((MOUSE,), (FOX,))


def test_l16_o36_mercenaries_rule_for_a_build():
    play = birdsong(lizards(hand=[FOX]), riverfolk(warriors={8: 1}))("mercenaries")
    assert play.legal("build") == {f"build 8 {FOX}"}


def test_l17_l36_recruit_needs_no_presence_and_causes_no_outrage():
    play = daylight(lizards(hand=[FOX, FOX2]), marquise(warriors={8: 5}), alliance(sympathy=8))
    assert sites(play, "recruit") == {1, 6, 8, 12}
    assert warriors(play(f"recruit 8 {FOX}").lizards) == {8: 1}
    assert (play.lizards.hand, play.alliance.supporters) == ((FOX2,), ())


def test_l17_a_revealed_card_serves_once_but_its_twin_serves_too():
    play = daylight(lizards(hand=[RABBIT2, RABBIT2, FOX]), marquise())
    play(f"recruit 5 {RABBIT2}", f"recruit 5 {RABBIT2}")
    assert "revealed already" in play.refusal(f"recruit 5 {RABBIT2}")
    assert "do not hold" in play.refusal(f"recruit 5 {RABBIT}")


def test_l36_nothing_is_placed_at_the_keep_or_in_a_scorched_clearing():
    cult = lizards(warriors={1: 3}, hand=[FOX])
    play = daylight(cult, marquise(keep=1), vagabond(character="scoundrel", scorched=8))
    assert (sites(play, "recruit"), sites(play, "build")) == ({6, 12}, set())
    assert "keep" in play.refusal(f"build 1 {FOX}")
    assert "scorched" in play.refusal(f"recruit 8 {FOX}")


@pytest.mark.parametrize(("gardens", "points"), [(1, 0), (2, 2), (3, 2), (4, 3), (5, 4)])
def test_l3_l18_l34_score_spends_the_card_and_reads_the_track(gardens, points):
    cult = lizards(mouse_garden=MOUSE_SLOTS[:gardens], fox_garden=[8, 8], hand=[MOUSE, FOX])
    cult = daylight(cult, marquise())(f"score {MOUSE}").lizards
    assert (cult.score, cult.lost_souls, cult.revealed) == (points, (MOUSE,), ())


@pytest.mark.parametrize(
    ("keys", "is_warned"),
    [
        ({"fox_garden": 8}, True),
        ({"fox_garden": [8, 8]}, False),
        ({"fox_garden": [8, 8], "dominance": "dominance_mouse"}, True),
    ],
    ids=["one-garden", "two-gardens", "dominance"],
)
def test_l34_a_score_worth_nothing_is_confirmed_first(keys, is_warned):
    view = daylight(lizards(hand=[FOX], **keys), marquise(), eyrie()).table.view("lizards")
    assert bool(view.warning(ROOT.parse(f"score {FOX}"))) == is_warned


def test_l18_a_suit_needs_a_garden_and_scores_once_a_turn():
    cult = lizards(outcast="rabbit", fox_garden=[8, 8], mouse_garden=[7, 7], hand=HAND)
    play = daylight(cult, marquise())
    assert "no rabbit garden" in play.refusal(f"score {RABBIT}")
    assert "this turn already" in play(f"score {FOX}").refusal(f"score {FOX2}")
    assert play(f"score {MOUSE}").lizards.score == 4
    while play.state.round == 1 or play.state.phase != "daylight" or play.to_act != "lizards":
        play("done")
    assert play(f"score {FOX2}").lizards.score == 6


def test_l19_a_sacrifice_turns_a_spare_warrior_into_an_acolyte():
    play = daylight(lizards(hand=[BIRD, FOX]), marquise())
    assert "Only a bird" in play.refusal(f"sacrifice {FOX}")
    cult = play(f"sacrifice {BIRD}").lizards
    assert (cult.acolytes, cult.supply, cult.revealed) == (1, 24, (BIRD,))


def test_l38_a_ritual_needs_its_piece():
    cult = lizards(mouse_garden=MOUSE_SLOTS, warriors={9: 20}, acolytes=5, hand=[MOUSE, BIRD])
    play = daylight(cult, marquise())
    assert play.legal() == {f"score {MOUSE}", "done"}
    assert "Every mouse garden" in play.refusal(f"build 9 {MOUSE}")
    assert "No warrior is left" in play.refusal(f"recruit 9 {MOUSE}")
    assert "No warrior is left" in play.refusal(f"sacrifice {BIRD}")


# Evening


def test_l20_l41_revealed_cards_come_back_to_be_crafted_and_a_scored_one_does_not():
    play = daylight(lizards(fox_garden=8, hand=["anvil", "armorers", FOX]), idle_cats())
    play("build 8 anvil", "sacrifice armorers", f"score {FOX}")
    assert (play.lizards.hand, play.lizards.revealed) == (("anvil", "armorers"), ())
    assert play("craft anvil", "craft armorers").lizards.crafted == ("armorers",)


def test_l20_cobbler_comes_first_so_a_revealed_card_pays_no_outrage():
    cult = lizards(warriors={8: 1}, crafted=["cobbler"], revealed=[MOUSE])
    play = evening(cult, alliance(sympathy=7), next_cards=[FOX])("move 1 8 7")
    assert (play.alliance.supporters, MOUSE in play.lizards.hand) == ((FOX,), True)


@pytest.mark.parametrize(
    ("foxes", "rabbits", "mice", "drawn"),
    [(0, 0, 0, 1), (1, 1, 1, 1), (2, 1, 0, 2), (0, 0, 5, 2), (3, 0, 4, 3), (5, 2, 2, 4)],
)
def test_l3_l22_each_suit_with_two_gardens_draws_a_card(foxes, rabbits, mice, drawn):
    cult = lizards(
        fox_garden=FOX_SLOTS[:foxes], rabbit_garden=[5] * rabbits, mouse_garden=MOUSE_SLOTS[:mice]
    )
    assert len(evening(cult, idle_cats()).lizards.hand) == drawn


def test_l22_returned_cards_count_toward_the_hand_limit():
    play = evening(lizards(hand=HAND, revealed=[BIRD]), idle_cats())(f"discard {BIRD}")
    assert (len(play.lizards.hand), play.lizards.lost_souls) == (5, (BIRD,))


# Secrets, JSON and typing


def test_l2_l42_the_json_shows_everybody_all_but_the_hand():
    cult = lizards(
        outcast="rabbit", hated=True, acolytes=2, fox_garden=[8, 8], hand=[FOX, BIRD, MOUSE]
    )
    play = daylight(cult, marquise())(f"score {FOX}", f"sacrifice {BIRD}")
    shown = as_json(play.table.view("marquise"))
    assert shown["factions"]["lizards"] == {
        "coffin": 0,
        "exhausted_items": (),
        "score": 2,
        "hand": None,
        "hand_size": 1,
        "crafted": (),
        "items": (),
        "supply": 22,
        "dominance": None,
        "coalition": None,
        "seen": {},
        "acolytes": 3,
        "lost_souls": (FOX,),
        "revealed": (BIRD,),
        "outcast": "rabbit",
        "hated": True,
        "scored": ("fox",),
    }
    assert shown["clearings"]["8"]["pieces"] == {"lizards": {"fox_garden": 2}}
    assert as_json(play.table.view("lizards"))["factions"]["lizards"]["hand"] == (MOUSE,)
    assert told(play, "revealed Arms Trader", "marquise") == 1


@pytest.mark.parametrize("scene", [daylight, evening], ids=["rituals", "crafting"])
def test_l42_being_asked_does_not_show_whether_the_hand_is_of_use(scene):
    keys = {"fox_garden": 8, "warriors": {2: 25}}
    useful, useless = (scene(lizards(hand=[it], **keys), marquise()) for it in ("anvil", RABBIT))
    assert (len(useful.legal()) > 1, useless.legal()) == (True, {"done"})
    assert seen_by(useful, "marquise") == seen_by(useless, "marquise")
    assert useful.table.view(None).known.players["lizards"].hand == (HIDDEN,)


def test_l42_the_card_lost_to_fear_is_named_to_all():
    cult = lizards(fox_garden=8, hand=["anvil"])
    play = daylight(marquise(warriors={8: 1}), cult, next_dice=[(0, 0)])("battle 8 lizards", "skip")
    assert told(play, "lost Anvil (fox) to Fear of the Faithful") == 1


def test_build_and_recruit_are_read_against_the_pending_question():
    rituals = daylight(lizards(warriors={8: 1}, hand=["anvil"]), marquise()).state.options
    assert ROOT.parse("build 8 anvil", rituals) == BuildGarden(8, "anvil")
    assert ROOT.parse("Recruit 8 root tea fox", rituals) == RecruitCultist(8, "root_tea_fox")
    cats = daylight(marquise(warriors={8: 1}), lizards()).state.options
    assert ROOT.parse("build sawmill 8", cats) == Build("sawmill", 8)
    rebels = evening(alliance(base=8, officers=1), lizards()).state.options
    assert ROOT.parse("recruit 8", rebels) == Recruit(8)
    with pytest.raises(Refusal, match="build PIECE CLEARING"):
        ROOT.parse("build sawmill", cats)


@pytest.mark.parametrize("card", [FOX, BIRD], ids=["on-offer", "not-on-offer"])
@pytest.mark.parametrize("move", ["recruit 8", "build 8"])
def test_a_ritual_typed_without_its_card_is_told_how_it_is_written(move, card):
    play = daylight(lizards(warriors={8: 1}, hand=[card]), marquise())
    assert f"{move.split()[0]} CLEARING CARD" in play.refusal(move)


def test_a_garden_named_as_the_marquise_would_is_told_how_it_is_built():
    play = daylight(lizards(hand=[BIRD]), marquise())
    assert "build CLEARING CARD" in play.refusal("build fox_garden 8")


# Position files


def test_a_table_with_no_keys_has_fox_as_its_outcast():
    cult = daylight(idle_cats(), lizards()).lizards
    assert (cult.outcast, cult.is_hated, cult.acolytes, cult.lost_souls) == ("fox", False, 0, ())


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"outcast": "bird"}, "outcast: 'bird' is not a clearing's suit"),
        ({"hated": "yes"}, "hated"),
        ({"acolytes": -1}, "acolytes"),
        ({"acolytes": 6, "warriors": {8: 20}}, "acolytes: .* 25 warriors"),
        ({"fox_garden": 7}, "fox_garden: Clearing 7 is mouse, not fox"),
        ({"fox_garden": [6, 6]}, "fox_garden: Clearing 6 has no free slot"),
        ({"mouse_garden": [*MOUSE_SLOTS, 9]}, "mouse_garden: .* only 5"),
        ({"fox_garden": 1}, "fox_garden: None can be in 1.*keep"),
        ({"garden": 8}, "'garden' is not a key here"),
        ({"lost_souls": ["anvil"], "hand": ["anvil"]}, "lost_souls: Anvil .* too often"),
        ({"lost_souls": ["anvl"]}, "lost_souls: .* Did you mean"),
        ({"revealed": [FOX]}, "revealed: It takes the Cult's own turn"),
    ],
    ids=lambda it: "-".join(it) if isinstance(it, dict) else "",
)
def test_an_impossible_table_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        daylight(marquise(keep=1), lizards(**keys))


def test_no_card_lies_revealed_in_birdsong():
    with pytest.raises(Refusal, match="revealed"):
        birdsong(lizards(revealed=[FOX]), marquise())


def test_a_garden_on_winter_needs_the_suits():
    with pytest.raises(Refusal, match="'suits' must be given"):
        daylight(lizards(fox_garden=8), marquise(), map="winter")


def test_a_coalition_does_not_let_a_garden_stand_at_the_keep():
    partner = vagabond(dominance="dominance_fox", coalition="lizards")
    with pytest.raises(Refusal, match="None can be in 1"):
        daylight(marquise(keep=1), eyrie(), partner, lizards(fox_garden=1))
