"""What a bot plays for. A win alone comes too late to learn from, so points count too."""

from typing import Final

from engine.root.model.player import Player
from engine.root.model.state import WINNING_SCORE, State

POINT: Final = 0.1
WIN: Final = 1.0
_RIVALRY: Final = 0.25
"""How much the leading rival's points count against a seat, and again the average rival's."""


def merit(state: State, me: Player) -> float:
    rivals = [min(it.score, WINNING_SCORE) for it in state.players.values() if it is not me]
    has_won = state.outcome is not None and me.seat in state.outcome.winners
    own = WINNING_SCORE if has_won else min(me.score, WINNING_SCORE)
    return POINT * (own - _RIVALRY * (max(rivals) + sum(rivals) / len(rivals))) + WIN * has_won
