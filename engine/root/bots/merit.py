"""What a bot plays for. A win alone comes too late to learn from, so points count too."""

from typing import Final

from engine.game import Seat
from engine.root.model.player import Player
from engine.root.model.state import WINNING_SCORE, State

POINT: Final = 0.1
WIN: Final = 1.5
_RIVALRY: Final = 0.45
"""How much the leading rival's points count against a seat, and again the average rival's.

Much less, and bots gladly feed a leader for a point of their own.
"""


def has_won(state: State, seat: Seat | None) -> bool:
    return state.outcome is not None and seat in state.outcome.winners


def merit(state: State, me: Player) -> float:
    points = {
        seat: WINNING_SCORE if has_won(state, seat) else min(it.score, WINNING_SCORE)
        for seat, it in state.players.items()
    }
    own, rivals = points.pop(me.seat), points.values()
    lead = own - _RIVALRY * (max(rivals) + sum(rivals) / len(rivals))
    return POINT * lead + WIN * has_won(state, me.seat)
