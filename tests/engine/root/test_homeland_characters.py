"""The Cheat, the Gladiator and the Jailor."""

from functools import partial

import pytest

from engine.chance import Chance
from engine.game import CHANCE
from engine.root.factions.vagabond.quests import QUESTS, quest_deck
from engine.root.game import Options
from engine.root.model.actions import Pooled
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    MOUSE,
    RABBIT,
    birdsong,
    daylight,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    marquise,
    riverfolk,
    targets,
    vagabond,
    vagabond2,
    warriors,
)
from tests.engine.root.test_characters import choosing

HOMELAND = {"cheat", "gladiator", "jailor"}
FEUD = {"marquise": "hostile"}
FOXES = [name for name, it in QUESTS.items() if it.suit == "fox"]
OTHERS = [name for name in QUESTS if name not in FOXES]

cheat = partial(vagabond, character="cheat", place=8, quests=[FOXES[0], *OTHERS[:2]])
gladiator = partial(vagabond, character="gladiator", place=8)
jailor = partial(vagabond, character="jailor", place=8, score=5, hand=[FOX])
"""8 is a fox clearing, with paths to 4 and 7."""


@pytest.mark.parametrize(
    ("character", "items"),
    [
        ("cheat", "boot crossbow tea torch"),
        ("gladiator", "boot hammer torch"),
        ("jailor", "boot crossbow torch"),
    ],
)
def test_vh1_vh2_vh3_starting_items_leave_the_supply_whole(character, items):
    play = choosing(more_characters=True)(f"character {character}")
    assert (sorted(play.vagabond.pack), len(play.state.item_supply)) == (items.split(), 12)


@pytest.mark.parametrize(("revision", "added"), [(1, set()), (2, HOMELAND)])
def test_a_game_begun_before_they_were_added_neither_offers_nor_deals_them(revision, added):
    state = ROOT.start(Options(("marquise", "vagabond", "riverfolk"), low_reach=True), revision)
    while state.actor != "vagabond":
        ROOT.apply(
            state, ROOT.roll(state, Chance(0)) if state.actor == CHANCE else state.options[0]
        )
    assert {it.character for it in state.options} & HOMELAND == added

    state = ROOT.start(Options(drafters=3), revision)
    while not state.pool.dealt:
        ROOT.apply(state, ROOT.roll(state, Chance(0)))
    assert not ROOT.objection(state, Pooled("vagabond", "ronin"))
    assert {it for it in HOMELAND if not ROOT.objection(state, Pooled("vagabond", it))} == added


# The Cheat


def con(play, quest=FOXES[0]):
    return play(f"con {quest}", "exhaust boot", "exhaust torch", "reward points")


def test_vh4_vh13_a_con_scores_as_a_quest_and_is_not_kept():
    play = con(daylight(cheat(completed=FOXES[1:3]), idle_cats()))
    assert (play.vagabond.score, play.vagabond.completed) == (3, tuple(FOXES[1:3]))
    assert play.vagabond.pack == ("boot-exhausted", "crossbow", "tea", "torch-exhausted")
    assert len(play.state.quests) == 3
    assert FOXES[0] in quest_deck(play.state)


def test_vh4_one_con_a_turn():
    play = con(daylight(cheat(quests=FOXES[:3], hand=[FOX]), idle_cats()))
    assert "this turn already (VH4)" in play.refusal(f"con {FOXES[1]}")
    assert play.vagabond.has_used_ability
    assert not play("done").vagabond.has_used_ability


def test_vh4_a_con_takes_two_items():
    assert not daylight(cheat(items=["boot", "tea-exhausted"]), idle_cats()).legal("con")


def test_vh7_it_needs_the_suit_and_never_replaces_itself():
    left = [*FOXES[1:], *OTHERS[3:]]
    play = daylight(cheat(completed=left), idle_cats())
    assert play.legal("con") == {f"con {FOXES[0]}"}
    assert "clearing (VH7)" in play.refusal(f"con {OTHERS[0]}")
    assert con(play).state.quests == tuple(OTHERS[:3])


def test_vh8_with_no_quests_left_the_row_waits_for_the_next():
    conned = next(it for it in FOXES if it != "errand_fox")
    done = [it for it in QUESTS if it not in (conned, "errand_fox")]
    me = cheat(
        quests=[conned, "errand_fox"], completed=done, items=["boot", "torch", "tea", "boot"]
    )
    play = con(daylight(me, idle_cats()), conned)
    assert play.state.quests == ("errand_fox",)
    assert play("quest errand_fox", "reward points").state.quests == (conned,)


def test_the_draw_after_a_con_is_not_the_draw_that_came_with_it():
    state = daylight(cheat(), idle_cats())(f"con {FOXES[0]}", "exhaust boot", "exhaust torch").state
    ROOT.apply(state := state.copy(), ROOT.parse("reward points"))
    after = state.copy()
    after.players["vagabond"].cons += 1
    rolls = [[ROOT.roll(it, Chance(seed)) for seed in range(9)] for it in (state, after)]
    assert rolls[0] != rolls[1]


# The Gladiator


def test_vh5_vh14_two_duels_draw_two_and_anger_nobody():
    play = daylight(gladiator(), eyrie(warriors={8: 2}))
    me = play("duel eyrie", "damage torch", "duel eyrie", "damage boot").vagabond
    assert (warriors(play.eyrie), len(me.hand), me.standing("eyrie"), me.score) == ({}, 2, 0, 0)
    assert me.pack == ("boot-exhausted-damaged", "hammer", "torch-exhausted-damaged")


def test_vh5_a_strike_after_a_duel_still_angers():
    play = daylight(gladiator(items=["boot", "torch", "crossbow"]), eyrie(warriors={8: 2}))
    assert play("duel eyrie", "damage torch", "strike eyrie").vagabond.standing("eyrie") == -1


@pytest.mark.parametrize(("standing", "level"), [("hostile", -1), ("allied", 3)])
def test_vh9_no_infamy_no_lost_ally_and_field_hospitals_apply(standing, level):
    cats = marquise(keep=1, warriors={8: 1}, hand=[FOX])
    play = daylight(gladiator(relationships={"marquise": standing}), cats)
    play("duel marquise", "damage torch", f"spend {FOX}")
    assert warriors(play.marquise) == {1: 1}
    assert (play.vagabond.score, play.vagabond.standing("marquise")) == (0, level)


def test_vh9_vh10_only_an_ordinary_enemy_warrior_can_be_duelled():
    me = gladiator(dominance="dominance_fox", coalition="eyrie")
    rivals = eyrie(warriors={8: 1}), hundreds(warlord=8), vagabond2(place=8), marquise(sawmill=8)
    play = daylight(me, *rivals)
    assert not play.legal("duel")
    assert "coalition partner (VH9)" in play.refusal("duel eyrie")
    assert "No ordinary warrior" in play.refusal("duel hundreds")


# The Jailor


def test_vh6_vh15_a_card_as_a_hammer():
    me = jailor(place=7, hand=[BIRD, "root_tea_mouse"])
    play = daylight(me, idle_cats())(f"coerce {BIRD}", "craft root_tea_mouse")
    assert (play.vagabond.score, play.vagabond.pack) == (6, ("boot", "crossbow", "tea", "torch"))
    assert play.state.discards == (BIRD, "root_tea_mouse")


def test_vh6_once_a_turn_with_a_matching_card_and_even_with_no_item_ready():
    play = daylight(jailor(items=["boot-exhausted"], hand=[FOX, BIRD, MOUSE]), idle_cats())
    assert play.legal("coerce") == {f"coerce {FOX}", f"coerce {BIRD}"}
    assert "First take the action" in play(f"coerce {FOX}").refusal("done")
    assert play("walk 7").vagabond.score == 4
    assert not play.legal("coerce")


def test_vh6_the_card_pays_and_the_item_that_he_has_stays_ready():
    play = daylight(jailor(), idle_cats())(f"coerce {FOX}", "walk 4")
    assert "boot" in play.vagabond.pack
    assert "boot" not in play("walk 9").vagabond.pack


def test_vh6_it_can_be_part_of_a_cost():
    me = jailor(relationships={"marquise": "hostile"})
    play = daylight(me, idle_cats(warriors={7: 1}))
    assert targets(play, "walk") == {4}
    assert "boot-exhausted" in play(f"coerce {FOX}", "walk 7").vagabond.pack


def test_vh6_for_a_quest_he_exhausts_either_of_its_items():
    play = daylight(jailor(items=["boot", "tea"], quests=["errand_fox"]), idle_cats())
    play(f"coerce {FOX}", "quest errand_fox")
    assert play.legal() == {"exhaust boot", "exhaust tea"}
    play("exhaust tea", "reward points")
    assert (play.vagabond.pack, play.vagabond.score) == (("boot", "tea-exhausted"), 5)


def test_vh6_a_card_is_not_spent_with_nothing_to_pay_for():
    me = jailor(items=["boot-exhausted"], relationships={"marquise": "hostile"})
    assert daylight(me, idle_cats(warriors={4: 1, 7: 1})).legal() == {"done"}


def otters(price, **keys):
    return riverfolk(prices=dict.fromkeys(("cards", "riverboats", "mercenaries"), price), **keys)


def test_vh6_it_makes_up_a_price_but_a_card_cannot_pay_for_itself():
    play = birdsong(jailor(), otters(4, hand=[BIRD]), idle_cats())(f"buy {BIRD}")
    assert play.legal() == {f"coerce {FOX}"}
    me = play(f"coerce {FOX}").vagabond
    assert (me.hand, me.score, play.riverfolk.payments) == ((BIRD,), 4, ("riverfolk",) * 4)


def test_vh6_whether_he_could_make_up_a_price_is_his_secret():
    for card, offers in ((FOX, 2), (RABBIT, 1)):
        play = birdsong(jailor(hand=[card]), otters(4), idle_cats())
        assert "Buy from the Riverfolk?" in play.table.view(None).prompt
        assert len(play.legal()) == offers


def test_vh6_vh12_it_pays_the_boot_on_a_free_move_from_the_clearing_left():
    me = jailor(items=["torch"], hand=[FOX, MOUSE], crafted=["cobbler"], relationships=FEUD)
    play = evening(me, idle_cats(warriors={7: 1}))("walk 7")
    assert play.legal() == {f"coerce {FOX}"}
    assert (play(f"coerce {FOX}").vagabond.score, play.vagabond.clearing) == (4, 7)


@pytest.mark.parametrize(
    ("scene", "deck", "card", "moves"),
    [
        (evening, "standard", "cobbler", []),
        (birdsong, "exiles", "eyrie_emigre", ["done"]),
        (birdsong, "squires", "hidden_warrens", []),
        (birdsong, "squires", "supply_train", ["slip 8"]),
    ],
)
def test_vh6_whether_he_could_pay_for_a_free_move_is_his_secret(scene, deck, card, moves):
    cats = idle_cats(warriors=dict.fromkeys((1, 4, 6, 7, 12), 1))
    keys = {"items": ["torch"], "crafted": [card], "relationships": FEUD}
    keys["place"] = 4 if card == "supply_train" else 8
    able, unable = (
        scene(jailor(hand=[it], **keys), cats, cards=deck)(*moves) for it in (FOX, MOUSE)
    )
    assert (len(able.legal()) > 1, len(unable.legal())) == (True, 1)
    assert able.state.stack == unable.state.stack
    assert able.table.view(None).prompt == unable.table.view(None).prompt


def test_vh11_a_coerced_sword_deals_no_rolled_hit():
    play = daylight(jailor(), marquise(warriors={8: 2}), next_dice=[(3, 0)])
    assert warriors(play(f"coerce {FOX}", "battle 8 marquise").marquise) == {8: 2}


def test_vh11_aid_needs_a_second_card_and_a_forest_allows_nothing():
    cats = idle_cats(warriors={8: 1})
    assert not daylight(jailor(), cats)(f"coerce {FOX}").legal("aid")
    play = daylight(jailor(hand=[FOX, BIRD2]), cats)(f"coerce {FOX}", f"aid marquise {BIRD2}")
    assert (play.vagabond.ready_items(), play.vagabond.score) == (3, 5)
    assert "in a forest" in daylight(jailor(place="4_9_12"), cats).refusal(f"coerce {FOX}")


def test_vh12_nothing_is_lost_at_0_and_30_wins_first():
    assert daylight(jailor(score=0), idle_cats())(f"coerce {FOX}", "walk 4").vagabond.score == 0
    play = daylight(jailor(score=29, place=12), idle_cats())(f"coerce {FOX}", "explore")
    assert (play.table.outcome.winners, play.vagabond.score) == (("vagabond",), 30)
