"""The three levels of play."""

from collections.abc import Sequence
from math import log
from typing import Any, Final

from engine.chance import Stream
from engine.game import Plan, Step
from engine.root.bots.planner import LONGEST_PLAN
from engine.root.bots.playouts import Playouts
from engine.root.bots.race import winner_of_heat
from engine.root.bots.search import Search, is_own_turn, openings, outside_turn
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Action
from engine.root.model.view import View
from engine.root.rules.dominance import dominates

EASY_WHIM: Final = 18.0
NORMAL_WHIM: Final = 0.15
"""How loosely each follows the network. At 1, a move is as likely as it was in training."""
ABSURD: Final = -16.0
"""A move that is rated so far below the best is left out."""
EASY_WORST: Final = -24.0
"""The same for `easy`, which has to go lower to find real mistakes."""
MOST_MERCY: Final = 18
"""How much lower `easy` goes when it is well ahead."""


def easy(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """The further it leads the last seat, the worse the moves that it will consider."""
    assert view.me
    lead = view.me.score - min(it.score for it in view.known.players.values())
    return (Step(_drawn(view, legal, stream, EASY_WHIM, EASY_WORST - min(lead, MOST_MERCY))),)


def normal(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """It looks ahead only if one careless move could hand a rival the game."""
    if is_own_turn(view) and _is_rival_about_to_win(view):
        lines = openings(view, legal)
        best = winner_of_heat(view, Playouts(stream), lines, guesses=2, turns=1)
        return (Step(best.script[0]),)
    return (Step(_drawn(view, legal, stream, NORMAL_WHIM)),)


def hard(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """Plans its own turn as far as the next roll, draw or rival's choice."""
    if not is_own_turn(view):
        return (Step(outside_turn(view, legal, stream)),)
    search, plan = Search(view, stream), []
    for _ in range(LONGEST_PLAN):
        move = search.best().move
        plan.append(Step(move, view=search.view))
        if not search.follow(move):
            break
    return tuple(plan)


def _is_rival_about_to_win(view: View) -> bool:
    assert view.me
    state = view.known
    return any(
        (it.dominance and dominates(state, it)) or state.is_one_short(it)
        for it in state.enemies(view.me)
    )


def _drawn(
    view: View, legal: Sequence[Action], stream: Stream, whim: float, worst: float = ABSURD
) -> Action:
    def noise() -> float:
        """Gumbel's. It is rounded, because `log` may differ in its last bit between platforms."""
        return round(-log(-log((stream.below(9999) + 1) / 10000)), 6)

    rated = zip(legal, judgement_of(view, legal).ratings, strict=True)
    raced = {move: rating + whim * noise() for move, rating in rated if rating > worst}
    return max(raced, key=raced.__getitem__)


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}
