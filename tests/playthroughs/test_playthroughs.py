"""A change of rules shows up here as a diff. transcript.py says how to accept one."""

import pytest

from engine.registry import GAMES
from tests.playthroughs.transcript import recording, replayed


@pytest.mark.parametrize("game", GAMES)
def test_the_recorded_moves_give_the_recorded_game(game):
    recorded = recording(game)
    assert replayed(game, recorded).splitlines() == recorded.splitlines()
    assert "Winner: not decided" not in recorded
