"""Choosing a move by the whole turns that it leads to.

The network's likeliest moves are each played out to the end of the turn, on the same guesses at the
hidden cards and dice. The worse half is dropped after each stage. The network estimates what the
rivals' replies will do. Once a rival is near winning, the last stage plays the replies out.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from engine.chance import Stream
from engine.root.bots.forced_win import ForcedWin, LikelyWin
from engine.root.bots.playouts import Ending, Playouts
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Action, Move
from engine.root.model.frames import advance
from engine.root.model.view import View, view_of

CANDIDATES: Final = 8
UNLIKELY: Final = -7.0
"""A move that is rated further below the favourite is not tried."""
THREAT: Final = 24
"""From this score a rival may well win in their next turn."""
TRUST: Final = 0.008
"""How much merit a unit of rating is worth, beside what the playouts show."""
PROOF_EFFORT: Final = {0: 0, 24: 200, 26: 3_000}
"""How many positions a search for a win may rate, by the best score in any playout."""


class Stage(NamedTuple):
    guesses: int
    has_replies: bool = False


STAGES: Final = (Stage(4), Stage(6), Stage(10))
THREATENED_STAGES: Final = (Stage(4), Stage(6), Stage(6, has_replies=True))


class Choice(NamedTuple):
    move: Action
    is_forced_win: bool = False
    is_likely_win: bool = False


def is_own_turn(view: View) -> bool:
    return view.known.phase != "setup" and view.known.current == view.seat


def is_threatened(view: View) -> bool:
    assert view.me
    return any(it.dominance or it.score >= THREAT for it in view.known.enemies(view.me))


def proof_effort(best_score: int) -> int:
    return max(effort for score, effort in PROOF_EFFORT.items() if best_score >= score)


def candidates(view: View, legal: Sequence[Action]) -> dict[Action, float]:
    return likeliest(legal, judgement_of(view, legal).ratings)


def likeliest(legal: Sequence[Action], ratings: Sequence[float]) -> dict[Action, float]:
    """With their ratings, the best first. No path has more than two, or it would crowd out all."""
    rated = sorted(zip(legal, ratings, strict=True), key=lambda it: -it[1])
    found: dict[Action, float] = {}
    alike: Counter[object] = Counter()
    for move, rating in rated:
        kind = (move.origin, move.destination) if isinstance(move, Move) else move
        alike[kind] += 1
        if rating > UNLIKELY and alike[kind] <= 2 and len(found) < CANDIDATES:
            found[move] = rating
    return found


def best_played_out(view: View, playouts: Playouts, stages: Sequence[Stage]) -> tuple[Action, int]:
    """With the highest score that any playout reached."""
    ratings = candidates(view, view.known.options)
    moves, most = [*ratings], 0
    worths: dict[Action, list[float]] = {move: [] for move in moves}
    for guesses, has_replies in stages:
        turns = len(view.known.order) if has_replies else 1
        for move, endings in playouts.endings(view, moves, guesses, turns).items():
            worths[move] += [it.worth for it in endings]
            most = max(most, *(it.me.score for it in endings))
        if len(moves) == 1:
            break
        moves.sort(key=lambda it: -fmean(worths[it]) - TRUST * ratings[it])
        del moves[max(2, (len(moves) + 1) // 2) :]
    return moves[0], most


class Search:
    """It goes on from move to move, and keeps what it has learnt of the turn."""

    def __init__(self, view: View, stream: Stream) -> None:
        self.view, self._world = view, sample_hidden(view, stream)
        self._playouts = Playouts(stream)
        self._forced_win, self._likely_win = ForcedWin(view, stream), LikelyWin(view, stream)

    def best(self) -> Choice:
        legal = self.view.known.options
        if len(legal) == 1:
            return Choice(legal[0])
        if (move := self._forced_win.known_move()) and move in legal:
            return Choice(move, is_forced_win=True)
        stages = THREATENED_STAGES if is_threatened(self.view) else STAGES
        favourite, most = best_played_out(self.view, self._playouts, stages)
        positions = proof_effort(most)
        # Every forced win is a likely one too, and those are quicker to find.
        likely = self._likely_win.known_move() or self._likely_win.sought_move(positions)
        if not likely or likely not in legal:
            return Choice(favourite)
        if (move := self._forced_win.sought_move(positions)) and move in legal:
            return Choice(move, is_forced_win=True)
        return Choice(likely, is_likely_win=True)

    def follow(self, move: Action) -> bool:
        """Make a move. Returns whether the seat decides again at once, in the same turn."""
        world, before = self._world, self.view
        advance(world, move)
        if world.actor != before.seat or world.turns != before.known.turns:
            return False
        self.view = view_of(world, before.seat)
        self._forced_win.follow(move)
        self._likely_win.follow(move)
        return True

    def endings(self, moves: Sequence[Action], guesses: int) -> dict[Action, list[Ending]]:
        return self._playouts.endings(self.view, moves, guesses)
