"""Each release's games replay to the positions that they reached in it. See corpus.py."""

from functools import cache
from typing import get_args

import pytest

from engine.game import Refusal
from engine.registry import GAMES
from engine.root.factions.alliance import board as alliance
from engine.root.factions.eyrie import turn as eyrie
from engine.root.factions.marquise import turn as marquise
from engine.root.factions.vagabond import relations
from engine.root.model.actions import Action
from engine.root.rules import battle, dominance, hands
from saves.format import decode
from tests.engine.root.invariants import Coverage
from tests.saves.corpus import FROZEN, milestones, read_corpus
from tui.api import Match

CORPORA = sorted(FROZEN.glob("corpus-*.json.xz"))
FIRST = FROZEN / "corpus-15dd75b.json.xz"
games_of = cache(read_corpus)


def as_known_then(found, frozen):
    """Later releases may add keys to the JSON."""
    if isinstance(frozen, dict) and isinstance(found, dict):
        # Pieces and seats are not keys that a release could add.
        added = {key: it for key, it in found.items() if key in ("wood", "warrior", "pawn")}
        return added | {key: as_known_then(found.get(key), it) for key, it in frozen.items()}
    return found


def fault_in(game, **options):
    """Why a frozen game does not replay as it did, or None."""
    try:
        table = decode(game["save"].encode()).table
    except Refusal as refusal:
        return str(refusal)
    found = milestones(table, Match(table), **options)
    for node, frozen in game["positions"].items():
        if as_known_then(found.get(node), frozen) != frozen:
            return f"At node {node}: {found.get(node)} was {frozen}"
    return None


def test_the_frozen_games_reach_their_positions_through_every_verb_question_effect_and_chance():
    """One test, because replaying them is slow."""
    coverage, events = Coverage(), set()

    def note(node, state):
        events.add(type(node.event))
        if node.children and isinstance(move := node.children[0].event, Action):
            coverage.note(state, move)

    for path in CORPORA:
        faults = [fault for game in read_corpus(path) if (fault := fault_in(game, note=note))]
        assert faults == [], path.name
    assert {kind for it in GAMES.values() for kind in get_args(it.event_type)} - events == set()
    # These offer no choice.
    unasked = {"Outrage", "LoseBase", "FearOfTheFaithful", "TradeDisruption", "Raid", "Fears"}
    missed = coverage.missed()
    assert {it.rpartition(".")[2] for it in missed.pop("questions")} == unasked
    assert missed == {"verbs": set(), "card effects": set()}


PLANTED = {
    "Allied Aid scores 3": (relations, "AID_POINTS", (1, 2, 2, 3)),
    "Allied Aid takes two": (relations, "AIDS_NEEDED", (1, 2, 3, 2)),
    "becoming Allied scores 3": (relations, "AID_POINTS", (1, 2, 3, 2)),
    "an ambush deals 3": (battle, "AMBUSH_HITS", 3),
    "dominance needs 9 points": (dominance, "LEAST_SCORE", 9),
    "dominance needs 4 clearings": (dominance, "CLEARINGS_NEEDED", 4),
    "the hand limit is 6": (hands, "HAND_LIMIT", 6),
    "martial law needs 4": (alliance, "MARTIAL_LAW", 4),
    "no base holds 6 supporters": (alliance, "BASELESS_SUPPORTERS", 6),
    "seven roosts score 6": (eyrie, "POINTS", (0, 0, 1, 2, 3, 4, 4, 6)),
    "a sixth building costs 5": (marquise, "COST", (0, 1, 2, 3, 3, 5)),
    "one more question is asked": (hands.Pay, "must_ask", lambda *_: True),
}


@pytest.mark.parametrize("change", PLANTED)
def test_the_corpus_catches_a_planted_change_of_rules(change, monkeypatch):
    monkeypatch.setattr(*PLANTED[change])
    assert any(map(fault_in, games_of(FIRST)))
