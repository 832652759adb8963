"""Hints for people, from the same search that `hard` plays by."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, Final

from engine.chance import Stream
from engine.game import Plan, Step
from engine.root.bots.reasons import FORCED_WIN, LIKELY_WIN, ONLY_MOVE, plain_reason, plan_reason
from engine.root.bots.search import Choice, Search, is_own_turn, outside_turn
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Move
from engine.root.model.view import View

_GUESSES: Final = 8


def hint(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """An action that opens with a move comes with that move, since the two are picked as one."""
    if not is_own_turn(view):
        move = outside_turn(view, legal, stream)
        reason = plain_reason(view, move) if legal[1:] else ONLY_MOVE
        if view.known.phase != "setup":
            reason += _estimate(judgement_of(view, legal).chances[0])
        return (Step(move, reason, view),)
    search = Search(view, stream)
    choice = search.best()
    step, move = _advised(search, choice), choice.move
    if not (move.opens_with_a_move and search.follow(move)):
        return (step,)
    if not all(isinstance(it, Move) for it in search.view.known.options):
        return (step,)
    first = _advised(search, search.best())
    return Step(move, first.reason, view), first


def _advised(search: Search, choice: Choice) -> Step:
    view, move = search.view, choice.move
    if choice.is_forced_win or choice.is_likely_win:
        return Step(move, FORCED_WIN if choice.is_forced_win else LIKELY_WIN, view)
    endings = search.endings(move, _GUESSES)
    reason = plan_reason(view, move, endings) if view.known.options[1:] else ONLY_MOVE
    return Step(move, reason + _estimate(fmean(it.chance for it in endings)), view)


def _estimate(chance: float) -> str:
    return f" Estimated chance to win: {chance:.0%}."
