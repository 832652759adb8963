"""The Squires and Disciples deck with the Diaspora, the Council and the Knaves."""

from tests.engine.root.knaves_scenes import NORTH, WEST, band
from tests.engine.root.scenes import council, diaspora, eyrie, marquise, told, warriors
from tests.engine.root.squires_scenes import FOX, FOX2, MOUSE, RABBIT, birdsong, daylight, evening

# The Knaves


def test_sq34_a_knaves_craft_through_apprentice_scores_in_full():
    play = birdsong(band(crafted=["apprentice"], hand=[RABBIT]), marquise())
    assert play.knaves.score == 3


def test_sq38_n47_a_granted_battle_costs_no_action_and_still_takes_a_prisoner():
    me = band(skunks=1, crafted=["mouse_squires"])
    play = daylight(me, marquise(warriors={9: 3}), next_dice=[(1, 0)])
    play("use mouse_squires", "battle 9 marquise")
    assert (play.knaves.actions_left, told(play, "attacked")) == (4, 1)
    assert any(NORTH in move for move in play.legal())


def test_sq39_standard_bearers_battle_after_an_assault_is_a_plain_one():
    me = band("ranger", skunks=2, crafted=["standard_bearer"])
    play = daylight(me, marquise(warriors={9: 5}), next_dice=[(0, 0), (2, 0)])
    play("assault 9 marquise", "pay sword", "battle 9 marquise")
    assert play.knaves.doing == ""
    play(min(play.legal()))
    assert (len(play.knaves.prisoners), warriors(play.marquise)) == (1, {9: 3})


def test_sq19_standard_bearer_works_once_though_a_battle_cuts_in_before_it():
    me = band(skunks=1, crafted=["raiding_party", "standard_bearer"])
    frogs = diaspora(peaceful_enclave=[9], warriors={9: 2})
    play = daylight(me, frogs, marquise(warriors={12: 1}), next_dice=[(1, 0), (0, 0), (0, 0)])
    play("nab 9 diaspora", f"imprison diaspora {WEST}", "run 1 12")
    play("battle 12 marquise", "battle 12 marquise")
    assert play.knaves.hand == ("raiding_party", "standard_bearer")
    assert play.legal("nab")


def test_sq15_n48_tactician_brings_knaves_out_of_a_forest():
    outlaws = band(at=NORTH, warriors={9: 1}, crafted=["tactician"])
    play = daylight(marquise(warriors={9: 2}), outlaws, next_dice=[(0, 0)])("battle 9 knaves")
    (move,) = play.legal() - {"skip"}
    assert play(move).knaves.posts["thief"] == 9


# The Council


def test_sq39_standard_bearers_battle_after_a_banish_removes_warriors():
    me = council(warriors={1: 2}, closed_assembly=[1], revealed=[FOX], crafted=["standard_bearer"])
    play = evening(me, marquise(warriors={1: 2}), next_dice=[(0, 0), (2, 0)])
    assert not warriors(play("banish 1 marquise", "battle 1 marquise").marquise)


def test_sq17_t34_lookouts_are_placed_under_a_governing_assembly_but_rufflers_are_not():
    bats = council(governing_assembly=[8])
    birds = eyrie(warriors={8: 1}, crafted=["lookouts"])
    play = daylight(marquise(warriors={8: 1}), birds, bats, next_dice=[(0, 0)])("battle 8 eyrie")
    assert warriors(play.eyrie) == {8: 2}
    cats = marquise(hand=["feather_rufflers"], workshop=[1, 5], warriors={8: 1})
    play = daylight(cats, bats)("craft feather_rufflers")
    assert play.legal() == {"place warrior 1", "place warrior 5"}


# The Diaspora


def test_sq32_a_friend_lets_a_card_pay_for_frog():
    cats = marquise(crafted=["friend_of_the_foxes"], hand=[FOX, MOUSE], sawmill=[7])
    play = daylight(cats, diaspora(militant_enclave=[7]))("overwork 7")
    assert play.legal() == {f"spend {FOX}"}


def test_sq11_the_diaspora_integrate_with_a_friend():
    me = diaspora(peaceful_enclave=[7, 11], crafted=["friend_of_the_foxes"], hand=[FOX, FOX2])
    assert evening(me, marquise())(f"integrate mouse {FOX}").diaspora.score == 2


def test_sq16_f39_hidden_warrens_joins_two_frog_clearings():
    cats = marquise(crafted=["hidden_warrens"], warriors={7: 1, 1: 1})
    play = birdsong(cats, diaspora(militant_enclave=[7], peaceful_enclave=[5]))
    assert {it for it in play("use hidden_warrens").legal() if " 7 " in it} == {"move 1 7 5"}


def test_sq20_f58_the_faithful_turn_up_the_deck_and_a_frog_card_goes_to_the_pond():
    cats = marquise(warriors={7: 2}, crafted=["the_faithful"])
    frogs = diaspora(warriors={7: 2}, peaceful_enclave=[7], pond=["stewards"])
    play = daylight(cats, frogs, next_dice=[(0, 0)], deck=["companions", FOX])
    play("battle 7 diaspora", "use the_faithful")
    assert (play.diaspora.pond[-1], play.marquise.hand) == ("companions", ())
    assert play.marquise.crafted == ("the_faithful",)
