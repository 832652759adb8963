"""The Twilight Council's own turn, and its worked examples (T1 to T32, T43 to T48)."""

from functools import partial

import pytest

from engine.game import Refusal
from engine.root.factions.council.board import CLOSED, GOVERNING
from engine.root.game import Options
from engine.root.news import news
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from tests.engine.root.playing import Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    corvids,
    council,
    daylight,
    diaspora,
    evening,
    eyrie,
    idle_cats,
    marquise,
    new_game,
    prompt,
    riverfolk,
    targets,
    told,
    warriors,
)

SPARE = "ambush_rabbit"
"""A card that stays in hand, so that Birdsong waits."""
birds = partial(eyrie, leader="builder")


def sides(play):
    return play.council.sites[GOVERNING], play.council.sites[CLOSED]


def end_turn(play):
    while play.to_act == "council":
        play("done")
    return play


# Setup


def test_t1_t11_t27_they_start_in_any_free_corner_and_one_more_clearing():
    play = new_game("marquise", "council", "alliance")
    play("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 9")
    assert targets(play, "place") == {2, 3, 4}
    assert "corner that nobody else" in play.refusal("place warrior 1")
    play("place warrior 2")
    assert targets(play, "place") == set(range(3, 13))
    assert "keep" in play.refusal("place warrior 1")
    me = play("place warrior 12").council
    assert (warriors(me), me.supply, me.loyalists) == ({2: 4, 12: 2}, 14, 0)
    assert (me.holdings, me.left(CLOSED), me.score) == (0, 6, 0)


def test_t12_the_homeland_may_be_anywhere():
    play = Play(options=Options(("eyrie", "council", "marquise"), advanced=True))
    while play.to_act != "council" or not play.legal("homeland"):
        play(min(play.legal()))
    taken = play.marquise.homelands | play.eyrie.homelands
    free = {it for it in range(1, 13) if not taken >> it & 1}
    assert targets(play, "homeland") == free
    home, other = sorted(free)[:2]
    assert warriors(play(f"homeland {home}", f"place warrior {other}").council) == {
        home: 4,
        other: 2,
    }


# Birdsong


def test_t13_a_card_moves_warriors_out_of_a_clearing_that_it_matches():
    play = birdsong(council(warriors={12: 2, 7: 2}, hand=[FOX, SPARE]), idle_cats())
    assert {text.split()[2] for text in play.legal("move")} == {"12"}
    assert "matches 7" in play.refusal("move 1 7 12")
    play("move 2 12 9", f"reveal {FOX}")
    assert (warriors(play.council), play.council.revealed) == ({7: 2, 9: 2}, (FOX,))


def test_t14_t3_a_recruit_needs_nothing_there_and_everybody_sees_its_card():
    play = birdsong(council(hand=[BIRD, SPARE]), idle_cats(warriors={6: 3}))
    assert targets(play, "recruit") == set(range(1, 13))
    play("recruit 6", f"reveal {BIRD}")
    assert warriors(play.council) == {6: 1}
    seen = as_json(play.table.view("marquise"))["factions"]["council"]
    assert (seen["revealed"], seen["hand"], seen["loyalists"]) == ((BIRD,), None, 0)


@pytest.mark.parametrize(("count", "revealed", "discards"), [(4, (FOX,), ()), (3, (), (FOX,))])
def test_t15_t43_an_assembly_keeps_its_card_only_with_rule(count, revealed, discards):
    cats = idle_cats(warriors={12: 2}, sawmill=12)
    play = birdsong(council(loyalists=4, hand=[FOX, SPARE]), cats)
    play("assemble 12", f"reveal {FOX}", f"deploy {count} 12")
    me = play.council
    assert (me.revealed, play.state.discards) == (revealed, discards)
    assert (sides(play), me.warriors[12], me.loyalists) == (((), (12,)), count, 4 - count)
    assert me.score == 0


def test_t1_t15_there_are_six_assemblies_and_one_to_a_clearing():
    play = birdsong(council(governing_assembly=12, closed_assembly=6, hand=[FOX]), idle_cats())
    assert targets(play, "assemble") == {1, 8}
    assert "already" in play.refusal("assemble 12")
    full = council(governing_assembly=[2, 3, 4], closed_assembly=[5, 6, 7], hand=[FOX])
    assert "All your assemblies" in birdsong(full, idle_cats()).refusal("assemble 12")


@pytest.mark.parametrize(("assembly", "revealed"), [([], (FOX,)), ([12], ())])
def test_t16_t29_a_battle_at_an_assembly_discards_its_card(assembly, revealed):
    me = council(warriors={12: 2}, closed_assembly=assembly, hand=[FOX, SPARE])
    play = birdsong(me, marquise(warriors={12: 3}), next_dice=[(1, 0)])
    play("battle 12 marquise", f"reveal {FOX}")
    assert (play.marquise.warriors[12], play.council.revealed) == (2, revealed)


def test_t30_t6_the_card_goes_after_the_battle_even_if_the_assembly_fell():
    me = council(warriors={12: 1}, closed_assembly=12, loyalists=2, hand=[FOX, SPARE])
    play = birdsong(me, idle_cats(warriors={12: 3}), next_dice=[(2, 2)])
    play("battle 12 marquise", f"reveal {FOX}")
    assert play.council.revealed == (FOX,)
    play("skip")
    assert (play.state.discards, sides(play)) == ((FOX,), ((), ()))
    assert (play.council.loyalists, play.marquise.score, play.council.left(CLOSED)) == (1, 1, 6)


def test_t28_their_pieces_are_placed_so_bans_apply_and_outrage_does_not():
    rivals = marquise(keep=1), corvids(snare=6), alliance(sympathy=8)
    play = birdsong(council(loyalists=1, hand=[FOX, SPARE]), *rivals)
    assert targets(play, "assemble") & {1, 6, 8} == targets(play, "recruit") & {1, 6, 8} == {8}
    assert "snare" in play.refusal("assemble 6")
    play("assemble 8", f"reveal {FOX}", "deploy 1 8")
    assert not told(play, "Outrage")


def test_t2_a_loyalist_can_go_back_to_a_supply_that_is_short():
    play = birdsong(council(warriors={12: 18}, loyalists=2, hand=[FOX]), idle_cats())
    assert not play.legal("recruit")
    assert play("release").legal("recruit")
    assert (play.council.loyalists, play.council.supply) == (1, 1)
    assert "needs no" in birdsong(council(loyalists=2, hand=[FOX]), idle_cats()).refusal("release")


# Daylight


def test_t17_assemblies_sleep_only_where_an_enemy_rules():
    me = council(governing_assembly=[5, 6, 7], warriors={5: 1, 6: 1, 7: 1})
    play = daylight(me, idle_cats(warriors={5: 2, 6: 1}))
    assert sides(play) == ((6, 7), (5,))


def test_t17_a_free_action_can_win_a_clearing_back_before_sleep():
    me = council(
        governing_assembly=5, warriors={1: 2}, crafted=["league_of_adventurous_mice"], items=["bag"]
    )
    play = daylight(me, idle_cats(warriors={5: 1}), cards="exiles")
    assert "before Sleep closes 5" in prompt(play)
    play("venture bag", "move 2 1 5")
    assert not told(play, "stopped governing")


# Evening


def test_t18_a_suited_card_acts_at_its_own_assemblies_and_a_bird_only_empowers():
    me = partial(council, closed_assembly=[7, 12], warriors={7: 1, 12: 1})
    cats = idle_cats(warriors={7: 1, 12: 1})
    assert evening(me(revealed=[FOX]), cats).legal() == {"banish 12 marquise", "agitate 12", "done"}
    play = evening(me(revealed=[BIRD]), cats)
    assert play.legal() == {"empower 7", "empower 12", "done"}
    assert "bird can only Empower" in play.refusal("agitate 12")
    assert (play("done").council.hand, play.council.revealed) == ((BIRD,), ())


def test_t19_t44_banish_drives_warriors_off_and_the_assembly_then_scores():
    me = council(closed_assembly=12, warriors={12: 4}, revealed=[FOX])
    play = evening(me, marquise(warriors={12: 2}, sawmill=12), next_dice=[(3, 2)])
    play("banish 12 marquise")
    assert targets(play, "drive") == {4, 7, 9, 10, 11}
    assert "cannot move there" in play.refusal("drive 5")
    end_turn(play("drive 9"))
    assert (warriors(play.marquise), play.marquise.sites["sawmill"]) == ({9: 2}, (12,))
    me = play.council
    assert (warriors(me), sides(play), me.score) == ({12: 4}, ((12,), ()), 1)
    assert (FOX in me.hand, len(me.hand)) == (True, 2)


def test_t19_ambushes_and_extra_hits_still_hurt():
    me = council(closed_assembly=12, warriors={12: 4}, revealed=[FOX])
    cats = marquise(warriors={12: 3}, hand=["ambush_fox"], crafted=["sappers"])
    play = evening(me, cats, next_dice=[(3, 3)])
    play("banish 12 marquise", "ambush ambush_fox", "skip", "use sappers", "drive 9")
    assert (warriors(play.council), warriors(play.marquise)) == ({12: 1}, {9: 2, 12: 1})


def test_t18_the_news_names_a_card_that_comes_back_alone():
    me = council(closed_assembly=12, warriors={12: 4}, revealed=[FOX, "ambush_fox"])
    play = evening(me, marquise(warriors={12: 1}))("recall ambush_fox")
    lines = [it.text for it in news(play.table.story("marquise"), "marquise")]
    assert "Council: took back Ambush! (fox)" in lines


def test_t29_a_card_can_foil_an_ambush_only_once_it_is_back_in_hand():
    me = council(closed_assembly=12, warriors={12: 4}, revealed=[FOX, "ambush_fox"])
    scene = partial(evening, me, marquise(warriors={12: 1}, hand=["ambush_bird"]))

    def answers(*moves):
        return scene()(*moves, "ambush ambush_bird").legal("ambush")

    assert answers("banish 12 marquise", f"recall {FOX}") == set()
    assert answers("banish 12 marquise", "recall ambush_fox") == {"ambush ambush_fox"}
    assert answers("recall ambush_fox", "banish 12 marquise") == {"ambush ambush_fox"}


@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_t21_t28_agitate_spends_its_card_and_governs_without_rule(before, after):
    me = council(closed_assembly=12, loyalists=before, revealed=[FOX])
    play = evening(me, idle_cats(warriors={12: 3}, sawmill=12))("agitate 12")
    assert (play.state.discards, sides(play)) == ((FOX,), ((12,), ()))
    assert (play.council.loyalists, end_turn(play).council.score) == (after, 1)


def empowered(face, **keys):
    me = council(closed_assembly=7, warriors={7: 4}, loyalists=3, revealed=[BIRD], **keys)
    return evening(me, birds(warriors={7: 2}), next_dice=[(face, 0)])("empower 7")


def test_t22_t47_empower_gives_a_point_or_loyalists():
    assert empowered(1).legal() == {"point", "loyalists 1", "skip"}
    me = empowered(1)("point").council
    assert (me.score, me.warriors[7], me.loyalists, me.hand) == (1, 3, 3, (BIRD,))
    play = empowered(2)
    assert "do not rule 7" in play.refusal("point")
    me = play("loyalists 1").council
    assert (me.score, me.warriors[7], me.loyalists, me.supply) == (0, 2, 4, 14)


def test_t31_t22_a_roll_of_0_can_still_score():
    play = empowered(0)
    assert play.legal() == {"point", "skip"}
    assert (play("point").council.score, play.council.warriors[7]) == (1, 4)


def test_t28_only_empower_s_surplus_reaches_the_coffins():
    me = council(closed_assembly=7, warriors={7: 2}, loyalists=3, revealed=["ambush_bird"])
    cats = marquise(crafted=["coffin_makers"])
    play = evening(me, cats, cards="exiles", next_dice=[(3, 0)])("empower 7", "loyalists 1")
    assert (play.council.loyalists, play.state.coffin) == (4, ("council",))


SITES = [2, 5, 6, 7, 8, 9]


@pytest.mark.parametrize(
    ("count", "cards", "points"),
    [(0, 0, 0), (1, 0, 1), (2, 1, 2), (3, 1, 2), (4, 2, 3), (5, 2, 4), (6, 3, 4)],
)
def test_t4_t23_t25_t26_the_tables(count, cards, points):
    play = end_turn(evening(council(governing_assembly=SITES[:count]), idle_cats(wood=SITES)))
    assert (len(play.council.hand), play.council.score) == (cards + 1, points)


def test_t5_t23_either_side_crafts_and_that_gives_up_the_draw():
    me = council(governing_assembly=6, closed_assembly=12, hand=["foxfolk_steel"])
    play = end_turn(evening(me, idle_cats())("craft foxfolk_steel"))
    assert (play.council.items, play.council.score, len(play.council.hand)) == (("sword",), 2, 1)


def test_t32_crafting_with_laborers_keeps_the_draw():
    me = council(closed_assembly=[5, 7], crafted=["fox_laborers"], hand=["anvil"])
    play = evening(me, diaspora(peaceful_enclave=12), idle_cats())("craft anvil")
    assert (end_turn(play).council.items, len(play.council.hand)) == (("hammer",), 2)


def test_t24_t31_an_assembly_counts_for_inspire_and_is_then_taken_back_for_nothing():
    me = council(closed_assembly=[6, 12], warriors={6: 1, 12: 1}, loyalists=1)
    play = evening(me, idle_cats())
    assert len(play.council.hand) == 1
    me = end_turn(play("adjourn 6")).council
    assert (sides(play), me.loyalists, me.score, play.marquise.score) == (((12,), ()), 1, 0, 0)


def test_t48_t25_oversee_counts_governing_assemblies_beside_buildings_and_tokens():
    me = council(closed_assembly=[2, 5, 6, 7, 8], warriors={2: 2, 5: 2, 6: 2, 7: 2})
    cats = idle_cats(sawmill=[2, 8], workshop=5, warriors={7: 1})
    play = end_turn(evening(me, cats, alliance(sympathy=6)))
    assert sides(play) == ((2, 5, 6, 7), (8,))
    assert (play.council.score, len(play.council.hand)) == (2, 3)


def test_t26_the_hand_limit_counts_the_cards_that_came_back():
    me = council(hand=[FOX, MOUSE, RABBIT], revealed=[FOX2, BIRD])
    assert len(evening(me, idle_cats()).legal("discard")) >= 5


# Positions


def test_a_position_is_written_as_it_was_read():
    text = "[marquise]\n[council]\ngoverning_assembly = 5\nclosed_assembly = [2, 9]\nloyalists = 3"
    me = read_position(write_position(read_position(text))).players["council"]
    assert (me.sites, me.loyalists, me.supply) == ({CLOSED: (2, 9), GOVERNING: (5,)}, 3, 17)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("governing_assembly = 5\nclosed_assembly = 5", "only one assembly"),
        ("governing_assembly = [2, 3, 4, 5]\nclosed_assembly = [6, 7, 8]", "7 assemblies"),
        ("closed_assembly = 1", "keep"),
        ("loyalists = 5", "at most 4"),
        ('revealed = ["anvil"]', "own turn"),
    ],
)
def test_an_impossible_position_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_position(f"[marquise]\nkeep = 1\n[council]\n{keys}")


def test_t2_loyalists_make_up_a_price_that_the_supply_cannot():
    play = birdsong(council(warriors={4: 16}, loyalists=3), riverfolk(prices={"riverboats": 3}))
    play("riverboats")
    assert (play.council.supply, play.council.loyalists) == (0, 1)
    assert play.riverfolk.payments.count("council") == 3


def test_t2_a_loyalist_can_be_released_for_a_card_crafted_in_inspire():
    keys = {"closed_assembly": [4, 5], "hand": ["feather_rufflers"], "loyalists": 2}
    play = evening(council(warriors={4: 18}, **keys), marquise(), cards="squires")
    play("release", "release", "craft feather_rufflers", "place warrior 5")
    assert warriors(play.council) == {4: 18, 5: 2}
