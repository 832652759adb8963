"""Looking ahead: try the likeliest moves on guesses at the hidden cards and dice.

Each try plays the turn out by policy, for every seat, and ends in an estimate of the chance of
winning. All candidates meet the same guesses, so that luck cancels out, and the worse half is
dropped after each stage.
"""

from collections.abc import Sequence
from math import log
from typing import Any, Final

from engine.chance import Chance, Stream
from engine.game import CHANCE, Seat
from engine.root.bots.policy import policy_for
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.win_chance import chances
from engine.root.model.actions import Action, Move
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View

CANDIDATES: Final = 8
TRUST: Final = 0.02
"""How much a point of policy counts against the log of the chance of winning."""
STAGES: Final = (4, 8, 12)
"""How many guesses each stage adds."""
LONGEST_TRY: Final = 400


def search(view: View, ranked: Sequence[tuple[float, Action]], stream: Stream) -> Action:
    """`ranked` holds every legal move with its rating by policy, the best first."""
    ratings = candidates(ranked)
    totals, patience = dict.fromkeys(ratings, 0.0), policy_for(view.known).patience
    for guesses in (patience * stage for stage in STAGES):
        if len(totals) == 1:
            break
        for move, chance in weigh(view, list(totals), guesses, stream).items():
            totals[move] += chance * guesses
        # Rounded, because `log` and `exp` may differ in their last bit between platforms.
        worth = {it: round(log(totals[it] + 1e-9) + TRUST * ratings[it], 6) for it in totals}
        best = sorted(worth, key=worth.__getitem__, reverse=True)
        totals = {move: totals[move] for move in best[: max(2, (len(best) + 1) // 2)]}
    return next(iter(totals))


def weigh(view: View, moves: Sequence[Action], guesses: int, stream: Stream) -> dict[Action, float]:
    """The seat's estimated chance of winning after each move, on the same guesses."""
    assert view.seat
    means = dict.fromkeys(moves, 0.0)
    for _ in range(guesses):
        world, luck = sample_hidden(view, stream), Chance(stream.below(2**64))
        world.is_watched = False
        for move in moves:
            means[move] += _try(world.copy(), move, luck, view.seat) / guesses
    return means


def candidates(ranked: Sequence[tuple[float, Action]]) -> dict[Action, float]:
    """The best of each kind of move, then of the rest; along each path, one group only."""
    plausible: dict[Any, tuple[float, Action]] = {}
    for rating, move in ranked:
        if rating > -10:
            key = (move.origin, move.destination) if isinstance(move, Move) else move
            plausible.setdefault(key, (min(rating, 6.0), move))
    kinds = {type(move): move for _, move in reversed(plausible.values())}
    picks = sorted(plausible.values(), key=lambda it: kinds[type(it[1])] != it[1])[:CANDIDATES]
    return {move: rating for rating, move in picks} or {ranked[0][1]: 0.0}


def _try(state: State, move: Action, luck: Chance, seat: Seat) -> float:
    turn = state.turns
    advance(state, move)
    for _ in range(LONGEST_TRY):
        if state.actor is None or state.turns != turn:
            break
        if state.actor == CHANCE:
            frame: Any = state.stack[-1]
            advance(state, frame.roll(state, state.players[frame.seat], luck))
        elif len(state.options) == 1:
            advance(state, state.options[0])
        else:
            advance(state, max(state.options, key=policy_for(state).rate))
    return chances(state)[state.role(seat)]
