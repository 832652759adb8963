"""Previews come from making the move, and tell no more than the seat can know."""

from itertools import takewhile

import pytest

from engine.chance import Chance
from engine.game import CHANCE
from engine.root.foresight import foresee, in_words
from engine.root.model.effects import LOST, NEW_ACTION, Scored, Transfer
from tests.engine.root.playing import ROOT, random_game
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    alliance,
    birdsong,
    daylight,
    eyrie,
    idle_cats,
    marquise,
    vagabond,
)


def foreseen(play, *moves):
    return foresee(play.table.view(play.to_act), [ROOT.parse(move) for move in moves])


def test_v12_a_revolt_tells_of_the_vagabonds_three_items():
    rebels = alliance(sympathy=[1], supporters=[FOX, FOX2, BIRD])
    thief = vagabond(place=1, items=["boot", "torch", "tea", "sword"])
    words = in_words(foreseen(birdsong(rebels, thief, marquise(keep=3)), "revolt 1"))
    assert words == (
        "Costs 2 supporters. Vagabond damages 3 items. "
        "You place 1 base and 1 warrior and gain 1 officer."
    )


def test_a9_the_first_move_of_a_march_tells_of_outrage():
    play = daylight(marquise(warriors={1: 2}, hand=[FOX]), alliance(sympathy=[5]))
    assert "You cause Outrage." in in_words(foreseen(play, "march", "move 1 1 5"))


def test_e12_a_move_that_forces_a_battle_foresees_the_battle():
    birds = eyrie(leader="commander", roost=3, warriors={3: 3})
    foresight = foreseen(daylight(birds, idle_cats(warriors={7: 1})), "move 2 3 7")
    assert (foresight.battle.defender, foresight.battle.clearing) == ("marquise", 7)
    assert foresight.after.players["eyrie"].warriors[7] == 2
    assert in_words(foresight) == "You must battle the Marquise in 7."


def test_it_stops_before_the_next_step_of_the_turn():
    birds = eyrie(leader="despot", roost=[3, 4], warriors={3: 2})
    assert "score" not in in_words(foreseen(daylight(birds, idle_cats()), "move 1 3 7"))


def decisions(seed):
    table = random_game(seed)
    state = ROOT.start(table.setup.options)
    for node in table.history.nodes[1:]:
        if state.actor != CHANCE:
            yield ROOT.view(state, state.actor), node
        ROOT.apply(state, node.event)


@pytest.mark.parametrize("seed", [1, 3])
def test_no_word_depends_on_the_guess_at_hidden_cards(seed):
    for view, node in decisions(seed):
        first, second = (foresee(view, [node.event], Chance(it).stream("guess")) for it in (1, 2))
        assert in_words(first) == in_words(second)
        assert "will have" not in in_words(first), "a deed lacks words of its own for a preview"


def test_every_point_and_loss_that_an_action_brought_at_once_was_foreseen():
    checked = 0
    for view, node in decisions(1):
        if view.question.opens_action and ROOT.spell(node.event) not in ("done", "explore"):
            effects = takewhile(lambda it: it != NEW_ACTION and not it.heading, node.effects[1:])
            facts = [
                it
                for it in effects
                if isinstance(it, Scored) or (isinstance(it, Transfer) and it.cause == LOST)
            ]
            deeds = foresee(view, [node.event]).deeds
            assert [it for it in facts if it not in deeds] == []
            checked += len(facts)
    assert checked > 20
