"""Moves in a player's words, as hints, the review and line mode give them."""

import pytest

from engine.log import Setup
from engine.root import notation
from engine.root.game import Options
from engine.root.model.actions import DONE, Build, Lose, Place
from engine.root.model.frames import advance
from engine.root.rules.menu import Menu
from tests.bench.matches import positions
from tests.engine.root.playing import ROOT


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Place("keep", 3), "Place the keep in 3"),
        (Build("sawmill", 9), "Build a sawmill in 9"),
        (Lose("extortion"), "Lose an extortion"),
        (Lose("acclaim"), "Lose an acclaim"),
    ],
)
def test_a_piece_is_named_with_its_own_article(move, words):
    notation.verbs()  # which loads every faction
    assert notation.in_words(move) == words


def test_done_claims_to_end_a_phase_only_if_no_other_menu_of_it_follows():
    mix = ("eyrie", "lizards", "hundreds", "diaspora")
    setup = Setup(ROOT, Options(mix, low_reach=True), dict.fromkeys(mix, "random"), 3)
    claims = 0
    for state in positions(setup):
        if DONE in state.options and isinstance(menu := state.stack[-1], Menu):
            phase = state.turns, state.phase
            if menu.ending(state, state.players[menu.seat]) == f"End {state.phase.capitalize()}":
                claims += 1
                advance(after := state.copy(), DONE)
                is_in_menu = after.options and isinstance(after.stack[-1], Menu)
                assert not (is_in_menu and (after.turns, after.phase) == phase), menu
    assert claims
