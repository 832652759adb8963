"""The three Friends, with each faction that spends or reveals cards for their suit."""

import pytest

from engine.game import Refusal
from tests.engine.root.scenes import (
    alliance,
    corvids,
    council,
    duchy,
    eyrie,
    hundreds,
    keepers,
    lizards,
    marquise,
    told,
    vagabond,
    warriors,
)
from tests.engine.root.squires_scenes import FOX, FOX2, MOUSE, birdsong, daylight, evening

FRIEND = "friend_of_the_foxes"
RIVAL = vagabond(place=12)
CAMPED = ["encamp 2 figure tablet", "recruit 2", f"spend {FOX}"]


def befriended(faction, **keys):
    """With two fox cards. Clearings 2 and 7 are mouse clearings, and 5 is a rabbit one."""
    return faction(**{"crafted": [FRIEND], "hand": [FOX, FOX2]} | keys)


def uses(play):
    return told(play, "used Friend of the Foxes")


@pytest.mark.parametrize(
    ("phase", "faction", "keys", "moves"),
    [
        (daylight, marquise, {}, [f"hire {FOX}"]),
        (daylight, marquise, {"sawmill": [5]}, ["overwork 5", f"spend {FOX}"]),
        (daylight, alliance, {"base": [5]}, [f"train {FOX}"]),
        (daylight, lizards, {"warriors": {2: 1}}, [f"build 2 {FOX}"]),
        (daylight, lizards, {}, [f"recruit 5 {FOX}"]),
        (daylight, lizards, {}, [f"sacrifice {FOX}"]),
        (daylight, lizards, {"mouse_garden": [2, 7]}, [f"score {FOX} mouse"]),
        (daylight, duchy, {"warriors": {2: 1}}, [f"build market 2 {FOX}"]),
        (daylight, duchy, {"burrow": 1}, [f"dig 5 {FOX}"]),
        (birdsong, corvids, {}, [f"recruit mouse {FOX}"]),
        (daylight, hundreds, {"warlord": 2}, ["build stronghold 2", f"spend {FOX}"]),
        (evening, hundreds, {"warlord": 2}, ["incite 2", f"spend {FOX}"]),
        (birdsong, keepers, {"warriors": {2: 1}}, CAMPED),
        (birdsong, council, {}, ["recruit 2", f"reveal {FOX}"]),
    ],
)
def test_sq11_a_friend_lets_one_card_pay_as_another_suit(phase, faction, keys, moves):
    assert uses(phase(befriended(faction, **keys), RIVAL)(*moves)) == 1
    with pytest.raises(Refusal):
        phase(befriended(faction, **keys, crafted=[]), RIVAL)(*moves)


def test_sq11_it_works_once_a_turn_and_a_true_match_does_not_use_it():
    me = befriended(marquise, hand=["anvil", FOX, FOX2], sawmill=[1])
    play = daylight(me, eyrie())("overwork 1", "spend anvil")
    assert (uses(play), len(play.legal("hire"))) == (0, 2)
    assert not play(f"hire {FOX}").legal("hire")


def test_sq11_the_cult_scores_the_suit_that_it_names():
    play = daylight(befriended(lizards, mouse_garden=[2, 7]), RIVAL)(f"score {FOX} mouse")
    assert (play.lizards.score, play.lizards.scored) == (2, ("mouse",))
    assert "L18" in play.refusal(f"score {FOX2} mouse")


def test_sq11_sq27_it_turns_an_ambush_on_a_rivals_turn_and_is_ready_again_on_the_next():
    cats = befriended(marquise, hand=["ambush_fox", FOX, FOX2], warriors={7: 2})
    play = daylight(corvids(warriors={7: 2}), cats)("battle 7 marquise", "ambush ambush_fox")
    assert (warriors(play.corvids), uses(play)) == ({}, 1)
    while play.to_act != "marquise":
        play("skip" if play.legal("skip") else "done")
    assert f"hire {FOX}" in play.legal()


def test_sq11_field_hospitals_take_a_card_of_the_friends_suit():
    cats = befriended(marquise, keep=1, warriors={7: 1})
    play = daylight(cats, eyrie(warriors={7: 1}), next_dice=[(1, 1)])("battle 7 eyrie")
    assert (warriors(play(f"spend {FOX}").marquise), uses(play)) == ({1: 1}, 1)


def test_sq11_nobody_can_have_two_friends():
    me = befriended(marquise, hand=["friend_of_the_mice"], workshop=[2, 7])
    assert "SQ11" in daylight(me, eyrie()).refusal("craft friend_of_the_mice")


def test_sq32_d14_a_card_swayed_with_as_a_bird_comes_back():
    me = befriended(duchy, warriors={1: 1, 2: 1})
    play = daylight(me, marquise(hand=[MOUSE]))("done", "sway captain", f"reveal {FOX}")
    assert (play.duchy.ministers, uses(play)) == (("captain",), 1)
    while play.to_act == "duchy":
        play("done")
    assert {FOX, FOX2} <= set(play.duchy.hand)


def test_sq11_the_banker_takes_one_card_of_the_friends_suit():
    me = befriended(duchy, hand=[MOUSE, FOX, FOX2], ministers=["banker"])
    play = daylight(me, RIVAL)("done", "minister banker", f"bank {MOUSE}", f"bank {FOX}")
    assert (play.duchy.score, play.legal()) == (2, {"done"})


def test_sq32_it_does_not_help_with_a_card_that_is_given():
    assert not daylight(befriended(vagabond, place=2), marquise(warriors={2: 1})).legal("aid")
    play = daylight(befriended(marquise, warriors={1: 1}), alliance(sympathy=[5]))
    assert play("march", "move 1 1 5").marquise.hand == (FOX, FOX2)


def test_sq11_vh6_the_jailor_coerces_with_a_card_of_the_friends_suit():
    me = vagabond(character="jailor", place=8, hand=[MOUSE], crafted=["friend_of_the_mice"])
    play = daylight(me, marquise())(f"coerce {MOUSE}", "walk 4")
    assert told(play, "used Friend of the Mice") == 1


def test_sq11_sq25_shadow_council_cannot_force_the_use_of_a_friend():
    def scheming(card):
        me = marquise(
            crafted=["friend_of_the_mice", "shadow_council"], hand=[card], warriors={1: 1}
        )
        return birdsong(me, eyrie(warriors={1: 1}))

    assert "not optional" in scheming(FOX).refusal("skip")
    assert scheming(MOUSE).legal("scheme")
    assert scheming(MOUSE)("skip").marquise.hand == (MOUSE, "shadow_council")
