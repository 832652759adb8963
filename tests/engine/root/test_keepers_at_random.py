"""Whole games with the Keepers, checked after every event."""

from collections import Counter

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.factions.keepers.board import DUTIES, RETINUE_LIMIT
from engine.root.factions.keepers.moves import EVENTS
from engine.root.factions.keepers.pieces import FACE_UP, RELICS, TYPES, type_of
from engine.root.factions.keepers.relics import ReburyRelic
from engine.root.game import Options
from engine.root.model.actions import Action
from engine.root.notation import form
from engine.session.table import Table
from tests.engine.root.invariants import ROOT, TABLES, Coverage, check, play

WITH_KEEPERS = Chance(0).stream("tables").shuffled(it for it in TABLES if "keepers" in it.factions)


def check_keepers(state):
    check(state)
    if not (me := state.players.get("keepers")) or not state.round or state.outcome:
        return
    relics = [relic for _, relic in me.forests] + [*me.recovered]
    relics += [relic for relic in FACE_UP for _ in me.sites[relic]]
    relics += [it.piece for it in state.losses if it.piece in FACE_UP for _ in range(it.count)]
    relics += [it.relic for it in state.stack if isinstance(it, ReburyRelic)]
    assert sorted([*(it for it in relics if it not in TYPES), *me.unseen]) == list(RELICS)
    assert Counter(it for it in relics if it in TYPES) == Counter(map(type_of, me.unseen))
    assert len(me.crafting_sites()) + len(me.spare_sides()) / 2 == 3
    assert me.retinue_size() <= RETINUE_LIMIT
    assert len(me.retainers) <= len(DUTIES)
    assert Counter(me.unused) <= Counter(me.column(me.duty) if me.duty else ())


def test_relics_are_conserved_and_every_move_and_question_of_theirs_is_reached():
    coverage = Coverage()
    for seed, options in enumerate(WITH_KEEPERS[:12]):
        assert play(options, seed, coverage, inspect=check_keepers)[0].outcome
    missed = coverage.missed()
    assert missed["verbs"].isdisjoint(form(it) for it in EVENTS if issubclass(it, Action))
    rare = {"FirstHomeland", "SecondHomeland", "RecoverMore"}  # test_keepers.py plays them
    rare |= {"BeforeHunger"}  # and test_council.py this
    assert {it.split(".")[-1] for it in missed["questions"] if "keepers" in it} <= rare


@pytest.mark.parametrize("rivals", [("marquise",), ("eyrie", "alliance", "vagabond")])
def test_the_normal_bots_finish_a_game_with_them(rivals):
    seats = (*rivals, "keepers")
    table = Table(Setup(ROOT, Options(seats, low_reach=True), dict.fromkeys(seats, "normal"), 1))
    table.advance()
    assert table.history.state.outcome
