"""The Hundreds beside each other faction, deck and map, and in whole games."""

from collections import Counter
from itertools import permutations

import pytest

from engine.root.factions import FACTIONS
from engine.root.factions.hundreds.board import TRACK_SIZE, TRACKS
from engine.root.factions.hundreds.hoard import Overflow
from engine.root.factions.hundreds.turn import oppressed
from engine.root.game import Options
from engine.root.model.actions import PutBack, verb_of
from engine.root.model.regions import clearings
from engine.root.rules.ruins import RUIN_ITEMS
from tests.engine.root import invariants
from tests.engine.root.playing import Play
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    MOUSE,
    RABBIT,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    lizards,
    marquise,
    riverfolk,
    told,
    vagabond,
    warriors,
)
from tests.engine.root.test_hundreds import horde

# The ruins

FINDERS = ("hundreds", "vagabond", "vagabond2")


def stocked(*picks):
    """The piles under the ruins after each pick of a real draft."""
    pool = tuple(it for it in FACTIONS if it in (*picks, "marquise", "eyrie")[:4])
    for seed in range(20):
        play = Play(options=Options(pool, drafters=3), seed=seed)
        if not any(card.is_locked for card in play.state.pool.offered):
            break
    for faction in picks:
        play(f"draft {faction}")
        while not (play.legal("draft") or play.legal(verb_of(PutBack))):
            play(min(play.legal()))
        yield [pile for pile in play.state.buried if pile]


@pytest.mark.parametrize("picks", [*permutations(FINDERS[:2])], ids="-".join)
def test_h11_as26_vx29_one_vagabond_and_the_hundreds_share_four_items(picks):
    first, second = stocked(*picks)
    assert sorted(first) == [(item,) for item in sorted(RUIN_ITEMS)]
    assert second == first


@pytest.mark.parametrize("picks", [*permutations(FINDERS)], ids="-".join)
def test_as21_vx29_the_second_vagabond_to_be_picked_adds_an_item_to_each_ruin(picks):
    first, second, last = stocked(*picks)
    assert second == (last if picks[-1] == "hundreds" else first)
    assert Counter(item for pile in last for item in pile) == Counter(RUIN_ITEMS * 2)
    assert all(item in pile and len(pile) == 2 for (item,), pile in zip(first, last, strict=True))
    assert any(one != other for one, other in last), "the second set repeats the first's shuffle"


def test_h34_rowdy_adds_nothing_to_charm_offensive():
    us = horde(crafted=["charm_offensive"], warlord=2)
    play = evening(us, idle_cats(hand=["ambush_fox"]), cards="exiles")("use charm_offensive")
    assert (len(play.hundreds.hand), play.state.current) == (1, "hundreds")


def test_h9_vx20_they_may_loot_in_a_battle_that_the_vagrant_instigates():
    cats, vagrant = marquise(warriors={5: 1}, items=["tea"]), vagabond(character="vagrant", place=5)
    play = daylight(vagrant, horde(), cats, next_dice=[(0, 0)])
    assert play("instigate hundreds marquise", "loot").hundreds.hoard == ("tea",)


# The Marquise, the Alliance and the Cult


def test_h32_a_revolt_takes_two_warriors_and_leaves_the_warlord():
    rebels = alliance(sympathy=5, supporters=[RABBIT, BIRD], hand=[FOX])
    play = birdsong(rebels, horde(warriors={5: 2}, mob=5))("revolt 5")
    assert (play.hundreds.census(5), play.alliance.score) == ({"warlord": 1}, 1)


def test_h37_razing_causes_outrage_and_the_loss_of_a_base():
    rebels = alliance(sympathy=2, base=2, supporters=[MOUSE], officers=2, warriors={2: 1})
    play = birdsong(horde(mob=2, hand=["sword"], next_mob_rolls=["mouse"]), rebels)
    play("next base 2")
    assert (play.hundreds.score, play.alliance.officers) == (2, 1)
    assert (play.hundreds.hand, play.alliance.supporters) == ((), ("sword",))


def test_h6_moving_the_warlord_causes_outrage():
    play = daylight(horde(hand=[MOUSE]), alliance(sympathy=2, hand=[FOX]))("lead 1 5 2")
    assert play.alliance.supporters == (MOUSE,)


def test_h37_l8_a_razed_garden_costs_the_cult_a_card():
    play = birdsong(horde(mob=2), lizards(mouse_garden=[2, 2], hand=[FOX, MOUSE, BIRD]))
    assert (len(play.lizards.hand), play.hundreds.score) == (1, 2)


def test_h32_l26_only_his_warriors_can_be_converted():
    cult = lizards(acolytes=3, outcast="rabbit", hand=[FOX])
    play = birdsong(cult, horde(warriors={5: 1}))("convert 5 hundreds")
    assert (play.hundreds.census(5), play.legal("convert")) == ({"warlord": 1}, set())


# The Vagabond


def test_h42_a_lone_warlord_cannot_be_struck_and_guards_the_rest():
    ranger = vagabond(character="ranger", place=5)
    assert not daylight(ranger, horde(warriors={}, mob=5)).legal("strike")
    play = daylight(ranger, horde(warriors={5: 1}))("strike hundreds")
    assert play.hundreds.census(5) == {"warlord": 1}


def test_h41_aid_takes_nothing_from_the_hoard():
    play = daylight(vagabond(place=5, hand=[RABBIT], items=["boot", "boot"]), horde(hoard=["tea"]))
    play(f"aid hundreds {RABBIT}")
    assert (play.hundreds.hoard, play.vagabond.score) == (("tea",), 1)


def friend(**keys):
    return vagabond(place=5, relationships={"hundreds": "allied"}, hand=[FOX], **keys)


def test_h42_an_ally_cannot_bring_the_warlord():
    play = daylight(friend(), horde(warriors={5: 2}))("walk 2")
    assert play.legal("bring") == {"bring 1 hundreds", "bring 2 hundreds"}


@pytest.mark.parametrize(("guards", "answers"), [(0, ()), (1, ("lose warlord",))])
def test_h31_the_hundreds_say_whether_an_allys_hit_fells_the_warlord(guards, answers):
    tables = friend(), horde(warriors={5: guards}), marquise(warriors={5: 3})
    play = daylight(*tables, next_dice=[(1, 1)])
    play("battle 5 marquise", "enlist hundreds", "lose warrior")
    assert play.to_act == ("hundreds" if answers else "vagabond")
    assert (play(*answers).hundreds.warlord, play.hundreds.warriors[5]) == (0, guards)
    invariants.check(play.state)


def test_h6_a_slain_warlord_makes_them_hostile_like_any_warrior():
    tables = vagabond(place=5, items=["sword", "sword"]), horde(warriors={5: 1})
    play = daylight(*tables, next_dice=[(2, 0)])("battle 5 hundreds")
    assert (told(play, "is now hostile"), play.vagabond.score) == (1, 1)


def test_h36_the_pawn_of_a_coalition_partner_does_not_spoil_oppression():
    partner = vagabond(place=5, dominance="dominance_fox", coalition="hundreds")
    play = daylight(horde(), idle_cats(), eyrie(), partner)("done", "done")
    assert play.hundreds.score == 1


def test_h32_vx22_scorched_earth_spares_the_warlord_who_recruits_nobody_there():
    play = daylight(vagabond(character="scoundrel", place=5), horde(stronghold=5))("scorch")
    assert play.hundreds.census(5) == {"warlord": 1}
    assert play("done").legal("mood")
    assert warriors(play.hundreds) == {5: 1}


# The Riverfolk


def test_o47_the_warlord_is_never_paid_for_a_service():
    play = birdsong(hundreds(warriors={5: 19}), riverfolk(), marquise())
    assert not play.legal("mercenaries")


def test_h31_o18_mercenaries_take_every_second_hit():
    tables = horde(warriors={}), riverfolk(warriors={5: 2}), marquise(warriors={5: 4})
    play = birdsong(*tables, next_dice=[(3, 2)])
    play("mercenaries", "mood jubilant", "battle 5 marquise", "lose warlord")
    assert (play.hundreds.census(5), warriors(play.riverfolk)) == ({"warrior": 1}, {5: 1})


@pytest.mark.parametrize(
    ("ours", "theirs", "sites"),
    [
        ({"mob": 2, "next_mob_rolls": ["mouse"]}, {}, (2, 5)),
        ({}, {}, (5,)),
        ({"warriors": {2: 1}}, {"mouse_post": 2}, (5,)),
    ],
)
def test_h34_o34_a_mercenary_oppresses_only_beside_a_piece_of_theirs(ours, theirs, sites):
    play = birdsong(horde(**ours), riverfolk(warriors={2: 1}, **theirs), marquise())
    play("mercenaries", *["done"] * bool(theirs), "mood jubilant")
    assert clearings(oppressed(play.state, play.hundreds)) == sites


# Whole games


def check_hundreds(state):
    invariants.check(state)
    me = state.players["hundreds"]
    assert len(me.figures) + me.absent_warlord == 1, "there is not one warlord"
    assert len(set(me.sites["mob"])) == len(me.sites["mob"]), "two mobs share a clearing"
    room = TRACK_SIZE + any(isinstance(frame, Overflow) for frame in state.stack)
    assert state.outcome or all(len(me.on_track(it)) <= room for it in TRACKS), "a track overflows"
    assert set(me.found) <= set(me.hoard), "a ruin item is astray"
    assert state.battle or not me.is_looting, "the looting outlasts its battle"
    assert not me.items


def watching_the_warlord():
    """H6: he moves only on their turn, and leaves the map only in battle."""
    last = [0, "", None]

    def inspect(state):
        check_hundreds(state)
        (before, whose, battle), now = last, state.players["hundreds"].warlord
        if before and now != before:
            assert battle or "hundreds" in (whose, state.current), "something else shifted him"
        last[:] = now, state.current, state.battle

    return inspect


@pytest.mark.parametrize(
    "rivals",
    [("marquise",), ("eyrie", "alliance", "riverfolk"), ("vagabond", "vagabond2", "lizards")],
    ids="-".join,
)
def test_h6_random_games_keep_every_invariant(rivals):
    options = Options((*rivals, "hundreds"), low_reach=True)
    state, _ = invariants.play(options, 1, invariants.Coverage(), watching_the_warlord())
    assert state.outcome
