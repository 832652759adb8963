"""Looking ahead: try the likeliest moves on guesses at the hidden cards and dice.

Each try plays on by instinct, for every seat, and ends in an estimate of the chance of winning.
All candidates meet the same guesses, so that luck cancels out, and the worse half is dropped after
each stage.
"""

from collections.abc import Sequence
from math import log
from typing import Any, Final

from engine.chance import Chance, Stream
from engine.game import CHANCE, Seat
from engine.root.actions import Action, Move
from engine.root.bots.guess import guess
from engine.root.bots.instincts import instinct_for
from engine.root.bots.outlook import chances
from engine.root.frames import advance
from engine.root.state import State
from engine.root.view import View

CANDIDATES: Final = 8
TRUST: Final = 0.02
"""How much a point of instinct counts against the log of the chance of winning."""
STAGES: Final = ((4, 1), (8, 1), (12, 1))
"""For each stage, how many guesses, and how many turns each is played through."""
LONGEST_TRY: Final = 400


def search(view: View, ranked: Sequence[tuple[float, Action]], stream: Stream) -> Action:
    """`ranked` holds every legal move with its rating by instinct, the best first."""
    assert view.seat
    ratings = _candidates(ranked)
    totals, tries = dict.fromkeys(ratings, 0.0), 0
    for guesses, turns in STAGES:
        if len(totals) == 1:
            break
        for _ in range(guesses):
            world, luck = guess(view, stream), Chance(stream.below(2**64))
            for move in totals:
                totals[move] += _try(world.copy(), move, luck, turns, view.seat)
        tries += guesses
        worth = {
            it: round(log(total / tries + 1e-9) + TRUST * ratings[it], 6)
            for it, total in totals.items()
        }
        best = sorted(worth, key=worth.__getitem__, reverse=True)
        totals = {move: totals[move] for move in best[: (len(best) + 1) // 2 + (len(best) == 2)]}
    return next(iter(totals))


def _candidates(ranked: Sequence[tuple[float, Action]]) -> dict[Action, float]:
    """The best of each kind of move, then of the rest; along each path, one group only."""
    plausible: dict[Any, tuple[float, Action]] = {}
    for rating, move in ranked:
        if rating > -10:
            key = (move.origin, move.destination) if isinstance(move, Move) else move
            plausible.setdefault(key, (min(rating, 6.0), move))
    kinds = {type(move): move for _, move in reversed(plausible.values())}
    picks = sorted(plausible.values(), key=lambda it: kinds[type(it[1])] != it[1])[:CANDIDATES]
    return {move: rating for rating, move in picks} or {ranked[0][1]: 0.0}


def _try(state: State, move: Action, luck: Chance, turns: int, seat: Seat) -> float:
    last_turn = state.turns + turns
    advance(state, move)
    for _ in range(LONGEST_TRY):
        if state.actor is None or state.turns >= last_turn:
            break
        if state.actor == CHANCE:
            frame: Any = state.stack[-1]
            advance(state, frame.roll(state, state.players[frame.seat], luck))
        elif len(state.options) == 1:
            advance(state, state.options[0])
        else:
            advance(state, max(state.options, key=instinct_for(state).rate))
    return chances(state)[seat]
