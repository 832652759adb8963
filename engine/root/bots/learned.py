"""The three levels of play."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import Any, Final

from engine.chance import Stream
from engine.game import Plan, Step
from engine.root.bots.encoder import observe
from engine.root.bots.forced_win import forced_win
from engine.root.bots.playouts import Ending, Playouts
from engine.root.bots.trained import Judgement, network
from engine.root.model.actions import Action
from engine.root.model.view import View

EASY_WHIM, NORMAL_WHIM = 1.3, 0.2
CANDIDATES: Final = 6
UNLIKELY: Final = -5.0
STAGES: Final = (3, 5, 8)
TRUST: Final = 0.012
NEARLY_WON = 25


def judgement_of(view: View, legal: Sequence[Action]) -> Judgement:
    assert view.me
    return network().judge([observe(view.known, view.me, legal)])[0]


def drawn(view: View, legal: Sequence[Action], stream: Stream, whim: float) -> Action:
    def noise() -> float:
        return round(-log(-log((stream.below(9999) + 1) / 10000)), 6)

    raced = [rating + whim * noise() for rating in judgement_of(view, legal).ratings]
    return legal[raced.index(max(raced))]


def easy(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    return (Step(drawn(view, legal, stream, EASY_WHIM)),)


def normal(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    return (Step(drawn(view, legal, stream, NORMAL_WHIM)),)


def hard(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    known = view.known
    if known.phase == "setup" or known.current != view.seat:
        return normal(view, legal, stream)
    ratings = dict(zip(legal, judgement_of(view, legal).ratings, strict=True))
    moves = sorted((it for it in legal if ratings[it] > UNLIKELY), key=lambda it: -ratings[it])
    moves = moves[:CANDIDATES]
    endings: dict[Action, list[Ending]] = {move: [] for move in moves}
    playouts = Playouts(view, stream)
    for guesses in STAGES:
        if len(moves) == 1 and view.me.score < 15:
            break
        for move, more in playouts.endings(moves, guesses).items():
            endings[move] += more
        moves.sort(key=lambda it: -fmean(e.worth for e in endings[it]) - TRUST * ratings[it])
        moves = moves[: max(2, (len(moves) + 1) // 2)]
    if any(it.score >= NEARLY_WON for each in endings.values() for it in each):
        if move := forced_win(view, stream):
            return (Step(move),)
    return (Step(moves[0]),)


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}
