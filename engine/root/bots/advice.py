"""Hints for people, from the same search that `hard` plays by."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, Final

from msgspec.structs import replace

from engine.chance import Stream
from engine.game import Plan, Step
from engine.root.bots.planner import LONGEST_PLAN
from engine.root.bots.reasons import FORCED_WIN, LIKELY_WIN, ONLY_MOVE, plain_reason, plan_reason
from engine.root.bots.search import Choice, Search, is_own_turn, outside_turn
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Move
from engine.root.model.view import View
from engine.words import estimated_percent

_GUESSES: Final = 8


def hint(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """In the seat's own turn it goes as far as `hard` would, so that its steps tell one story."""
    if len(legal) == 1:
        return (Step(legal[0], ONLY_MOVE, view),)
    if is_own_turn(view):
        return _plan(Search(view, stream))
    move = outside_turn(view, legal, stream)
    reason = plain_reason(view, move)
    if view.known.phase != "setup":
        reason += _estimate(judgement_of(view, legal).chances[0])
    return (Step(move, reason, view),)


def _plan(search: Search) -> Plan:
    """An action that opens with a move is picked along with it, so they share a reason."""
    plan: list[Step] = []
    awaits_its_move = False
    while len(plan) < LONGEST_PLAN or awaits_its_move:
        plan.append(step := _advised(search, choice := search.best()))
        if awaits_its_move:
            plan[-2] = replace(plan[-2], reason=step.reason)
        if not search.follow(choice.move):
            break
        awaits_its_move = choice.move.opens_with_a_move
        if awaits_its_move and not all(isinstance(it, Move) for it in search.view.known.options):
            break
    return tuple(plan)


def _advised(search: Search, choice: Choice) -> Step:
    view, move = search.view, choice.move
    if choice.is_forced_win or choice.is_likely_win:
        return Step(move, FORCED_WIN if choice.is_forced_win else LIKELY_WIN, view)
    if len(view.known.options) == 1:
        return Step(move, ONLY_MOVE, view)
    endings = search.endings(_GUESSES)
    chance = fmean(it.chance for it in endings)
    return Step(move, plan_reason(view, move, endings) + _estimate(chance), view)


def _estimate(chance: float) -> str:
    return f" Estimated chance to win: {estimated_percent(chance)}."
