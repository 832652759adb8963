"""Peacekeepers, and Banish against each kind of defender (T9, T10, T20, T37 to T41, T46)."""

from functools import partial

import pytest

from engine.root.factions.council.board import CLOSED
from engine.root.factions.vagabond.board import HOSTILE
from tests.engine.root.invariants import check
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    FOX,
    FOX2,
    MOUSE,
    alliance,
    corvids,
    council,
    daylight,
    diaspora,
    duchy,
    evening,
    eyrie,
    hundreds,
    keepers,
    knaves,
    lizards,
    marquise,
    raiders,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

peacekeepers = partial(council, closed_assembly=11, warriors={11: 2})

# Peacekeepers


def raided(defender, dice, bats=None):
    play = daylight(raiders(warriors={11: 4}), defender, bats or peacekeepers(), next_dice=[dice])
    return play(f"battle 11 {defender[0]}")


def test_t9_t46_they_raise_the_cap_and_fall_before_the_buildings():
    play = raided(marquise(warriors={11: 1}, workshop=11), (3, 3))
    assert [it.warriors[11] for it in (play.eyrie, play.marquise, play.council)] == [1, 0, 0]
    assert (play.marquise.sites["workshop"], play.council.sites[CLOSED]) == ((11,), (11,))
    assert told(play, "(helped by the Council)")


def test_t9_the_defender_s_warriors_fall_first():
    play = raided(marquise(warriors={11: 2}), (2, 0))
    assert (play.marquise.warriors[11], play.council.warriors[11]) == (0, 2)


@pytest.mark.parametrize(("face", "left", "workshops"), [(0, 2, 1), (2, 0, 1), (3, 0, 0)])
def test_t9_t37_they_prevent_defenselessness_and_the_assembly_is_never_hit(face, left, workshops):
    play = raided(marquise(workshop=11), (face, 0))
    assert (play.council.warriors[11], len(play.marquise.sites["workshop"])) == (left, workshops)
    assert play.council.sites[CLOSED] == (11,)


def test_t9_it_takes_an_assembly_and_they_are_asked_nothing():
    play = raided(marquise(workshop=11), (0, 0), peacekeepers(closed_assembly=5))
    assert play.marquise.sites["workshop"] == ()
    armed = peacekeepers(hand=["ambush_bird"], crafted=["sappers"])
    assert raided(marquise(workshop=11), (0, 0), armed).to_act == "eyrie"


def test_t37_their_fallen_bring_no_hospitals_and_no_acolytes():
    assert raided(marquise(keep=1, workshop=11, hand=[MOUSE]), (2, 0))("skip").to_act == "eyrie"
    play = raided(lizards(warriors={11: 1}), (3, 0))
    assert (play.lizards.acolytes, play.council.supply) == (1, 20)


def test_t37_the_defender_scores_for_what_the_defence_removes():
    cats = marquise(warriors={11: 1}, workshop=11)
    play = daylight(cats, alliance(sympathy=11), peacekeepers(), next_dice=[(2, 0)])
    play("battle 11 alliance")
    assert (play.alliance.score, play.council.score, play.marquise.sites["workshop"]) == (1, 0, ())


def wanderer(**keys):
    return vagabond(place=11, character="thief", items=["sword", "boot"], **keys)


def test_t10_a_defending_vagabond_gets_no_help():
    play = raided(wanderer(), (3, 3))
    assert (play.eyrie.warriors[11], play.council.warriors[11]) == (3, 2)


def test_t37_a_vagabond_who_removes_one_turns_hostile_to_the_council():
    play = daylight(wanderer(), marquise(workshop=11), peacekeepers(), next_dice=[(1, 0)])
    play("battle 11 marquise")
    assert (play.council.warriors[11], play.vagabond.standing("council")) == (1, HOSTILE)


def test_t10_t38_they_join_an_allied_vagabond_unasked():
    friend = wanderer(relationships={"council": "allied", "eyrie": "allied"})
    rivals = marquise(warriors={11: 4}), peacekeepers(), raiders(warriors={11: 1})
    play = daylight(friend, *rivals, next_dice=[(3, 1)])("battle 11 marquise")
    assert (told(play, "enlisted the Council's"), play.marquise.warriors[11]) == (1, 1)
    assert play("lose warrior").council.warriors[11] == 1


def test_t37_they_ignore_a_coalition_partner_s_battle():
    friend = wanderer(dominance="dominance_fox", coalition="council")
    rivals = marquise(workshop=11), peacekeepers(), raiders()
    play = daylight(friend, *rivals, next_dice=[(0, 0)])("battle 11 marquise")
    assert (play.marquise.sites["workshop"], play.council.warriors[11]) == ((), 2)


# Banish


def banished(defender, *others, dice=(3, 0), site=12, card=FOX, **table):
    me = council(closed_assembly=site, warriors={site: 3}, revealed=[card])
    play = evening(me, defender, *others, next_dice=[dice], **table)
    return play(f"banish {site} {defender[0]}")


def test_t20_the_warlord_and_a_vagabond_are_passed_by():
    play = banished(hundreds(warlord=12, warriors={12: 1}, mood="rowdy"))("drive 9")
    assert (warriors(play.hundreds), play.hundreds.warlord) == ({9: 1, 12: 1}, 12)
    play = banished(vagabond(place=12, character="thief"))
    assert (play.vagabond.clearing, told(play, "damaged")) == (12, 0)


def test_t39_it_takes_a_warrior_of_theirs():
    me = council(closed_assembly=12, revealed=[FOX])
    play = evening(me, marquise(warriors={12: 1}))
    assert "nothing to attack with" in play.refusal("banish 12 marquise")


def test_t39_nobody_is_removed():
    play = banished(marquise(keep=1, warriors={12: 2}, hand=[FOX2]))("skip", "drive 9")
    assert (play.to_act, warriors(play.marquise)) == ("council", {9: 2})
    assert banished(lizards(warriors={12: 2}))("drive 9").lizards.acolytes == 0


def test_t39_t41_an_ignored_hit_comes_off_first_and_relics_stay():
    play = banished(keepers(warriors={12: 3}, figure_1=12))("drive 9")
    assert (warriors(play.keepers), play.keepers.sites["figure_1"]) == ({9: 2, 12: 1}, (12,))


def test_t39_t41_against_buildings_alone_it_is_legal_and_does_nothing():
    play = banished(marquise(sawmill=12, wood=12))
    assert (play.marquise.pieces_in(12), play.council.score) == (["sawmill", "wood"], 0)


def test_t40_they_go_where_their_owner_can():
    otters = banished(riverfolk(warriors={7: 1}), site=7, card=MOUSE)
    cats = banished(marquise(warriors={7: 1}), site=7, card=MOUSE)
    assert targets(otters, "drive") - targets(cats, "drive") == {4, 11}
    play = banished(duchy(warriors={12: 2}, tunnel=12))("drive burrow")
    assert (play.duchy.burrow, warriors(play.duchy)) == (2, {})


def test_t40_their_owner_causes_outrage_once():
    play = banished(marquise(warriors={12: 2}), alliance(sympathy=9))("drive 9")
    assert (told(play, "Marquise caused Outrage"), told(play, "caused Outrage")) == (1, 1)


def test_t41_a_snare_holds_them():
    play = banished(marquise(warriors={12: 2}), corvids(snare=12))
    assert (warriors(play.marquise), play.legal("drive")) == ({12: 2}, set())


def test_t39_t40_knaves_give_up_skunks_first_and_may_be_driven_into_a_forest():
    outlaws = knaves(captains={"thief": 12, "tinker": 5, "ranger": 5}, warriors={12: 1})
    play = banished(outlaws, dice=(1, 0))("drive 4 9 12")
    assert (play.knaves.posts["thief"], play.knaves.lurking) == (12, {"4_9_12": 1})
    play = banished(outlaws)("drive 4 9 12")
    assert (play.knaves.posts["thief"], play.knaves.warriors[12]) == ("4_9_12", 0)
    check(play.state)


@pytest.mark.parametrize(("end", "helpers"), [(8, {7: 1, 8: 1}), (11, {7: 2})])
def test_t41_helpers_follow_the_defender_if_they_can_move_there(end, helpers):
    frogs = diaspora(peaceful_enclave=7, warriors={7: 1})
    holder = eyrie(dominance="dominance_frog", warriors={7: 2})
    play = banished(frogs, holder, dice=(2, 0), site=7, card=MOUSE)(f"drive {end}")
    assert (play.diaspora.warriors[end], warriors(play.eyrie)) == (1, helpers)


@pytest.mark.parametrize(
    "defenders",
    [
        (hundreds(warlord=12),),
        (marquise(warriors={12: 2}), corvids(snare=12)),
    ],
)
def test_t20_t41_they_are_warned_of_a_banish_that_can_move_nobody(defenders):
    play = evening(council(closed_assembly=12, warriors={12: 2}, revealed=[FOX]), *defenders)
    move = ROOT.parse(f"banish 12 {defenders[0][0]}")
    assert "no warrior there" in play.state.stack[-1].warning(play.state, play.council, move)
