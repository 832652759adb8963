"""A turn in hindsight, with its luck kept apart from its choices.

A turn is cut into stretches wherever the seat learnt something: a roll, a draw, a rival's reply.
Each stretch is compared, as a whole, with the best that was found from its start. Both are played
out on the same guesses, so neither the order of its moves nor the real dice can count against it.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, Final, NamedTuple

from engine.chance import Stream
from engine.game import Appraisal, Candidate, PlayedTurn
from engine.root.bots.evaluation import (
    GUESSES,
    candidate_of,
    chances,
    mean_worth,
    promising_scripts,
    proof_effort,
    proved_win,
)
from engine.root.bots.forced_win import LikelyWin
from engine.root.bots.merit import has_won
from engine.root.bots.playouts import Ending, Playouts, Script
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.model.frames import advance
from engine.root.model.view import View, view_of

SURE: Final = 2.5
"""A difference counts only if it is so many times its standard error."""
QUIRK: Final = 0.1
"""In merit, a point. The network's opinions of two equally good positions differ by this much."""
_TRIES: Final = 4
"""A move showed nothing new if so many guesses all foresee the view that followed it."""


class _Stretch(NamedTuple):
    at: int
    best: float
    made: float
    better: Candidate | None = None
    has_win: bool = False
    """Whether a win within the turn was proved at its start."""


def appraise(played: PlayedTurn, stream: Stream) -> Appraisal:
    before, after = played.views[0], played.views[-1]
    if has_won(after.known, after.seat):
        return Appraisal()  # nothing does better than to win
    stretches: list[_Stretch] = []
    for start, stop in reversed([*_cuts(played, stream)]):
        if any(view.known.options[1:] for view in played.views[start:stop]):
            is_win_left = bool(stretches) and stretches[0].has_win
            stretches.insert(0, _weighed(played, start, stop, stream, is_win_left=is_win_left))
    if not stretches:
        return Appraisal()
    outcomes = [it.best for it in stretches[1:]]
    if after.known.outcome or after.known.turns != before.known.turns:
        outcomes.append(chances(after, stream)[after.known.numbers.get(after.seat, after.seat)])
    luck = sum(outcome - it.made for it, outcome in zip(stretches, outcomes, strict=False))
    cost = min(1.0, sum(it.best - it.made for it in stretches))
    worst = max(stretches, key=lambda it: it.best - it.made)
    remark = "There was a win in this turn." * (worst.has_win and worst.better is not None)
    return Appraisal(cost, luck, worst.better, worst.at, remark)


def _cuts(played: PlayedTurn, stream: Stream) -> Iterator[tuple[int, int]]:
    start = 0
    for stop, move in enumerate(played.moves, 1):
        before, after = played.views[stop - 1 : stop + 1]
        if stop == len(played.moves) or not _is_foreseen(before, move, after, stream):
            yield start, stop
            start = stop


def _is_foreseen(before: View, move: Any, after: View, stream: Stream) -> bool:
    for _ in range(_TRIES):
        advance(world := sample_hidden(before, stream), move)
        if view_of(world, before.seat) != after:
            return False
    return True


def _weighed(
    played: PlayedTurn, start: int, stop: int, stream: Stream, *, is_win_left: bool
) -> _Stretch:
    """The player may see further than the network, so their own later moves are tried too."""
    moves: Any = played.moves
    view, playouts = played.views[start], Playouts(stream)
    (rival, *_), best_score = promising_scripts(view, playouts, stream, 1)
    scripts: list[Script] = [rival, *{moves[start:stop]: None, moves[start:]: None}]
    other, *own = playouts.scripted(view, scripts, GUESSES, is_watched=True)
    made = max(fmean(it.chance for it in endings) for endings in own)
    effort = proof_effort(max(best_score, *(it.me.score for it in own[-1])))
    if (win := proved_win(view, stream, effort)) and win.chance > made:
        if is_win_left or LikelyWin(view, stream).survives(moves[start:stop], effort):
            return _Stretch(start, win.chance, win.chance, has_win=True)
        return _Stretch(start, win.chance, made, win, has_win=True)
    if not all(_is_surely_better(other, endings) for endings in own):
        return _Stretch(start, made, made, has_win=win is not None)
    better = candidate_of(view, rival, other)
    return _Stretch(start, better.chance, made, better)


def _is_surely_better(these: Sequence[Ending], those: Sequence[Ending]) -> bool:
    """Guess by guess, and by both of the network's measures."""
    gains = [one.chance - other.chance for one, other in zip(these, those, strict=True)]
    is_sure = fmean(gains) > SURE * stdev(gains) / sqrt(len(gains))
    return is_sure and mean_worth(these) - mean_worth(those) > QUIRK
