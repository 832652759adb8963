"""The three levels of play."""

from collections.abc import Sequence
from typing import Any, Final

from engine.chance import Stream
from engine.game import Plan, Step
from engine.root.bots.policy import is_stand_in, policy_for
from engine.root.bots.search import search
from engine.root.model.actions import Action
from engine.root.model.view import View

SLIP_UP: Final = 12
"""In how many decisions of a hundred `easy` overlooks its best move."""
BLUR: Final = 1.2
"""How far `easy` misjudges a move, at most, in points."""


def easy(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """Knows its faction, but minds nobody's lead, misjudges, and overlooks things."""
    (_, best), (rating, second), *_ = ranked_moves(view, legal, stream, is_careless=True)
    overlooks = stream.below(100) < SLIP_UP and rating > -2
    return (Step(second if overlooks else best),)


def normal(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """Follows its policy."""
    return (Step(ranked_moves(view, legal, stream)[0][1]),)


def hard(view: View, legal: Sequence[Any], stream: Stream) -> Plan:
    """Tests what its policy suggests by playing it out. A stand-in is too slow for that."""
    ranked = ranked_moves(view, legal, stream)
    assert view.me
    if view.known.phase == "setup" or is_stand_in(view.known, view.me):
        return (Step(ranked[0][1]),)
    return (Step(search(view, ranked, stream)),)


def ranked_moves(
    view: View, legal: Sequence[Action], stream: Stream, *, is_careless: bool = False
) -> list[tuple[float, Action]]:
    """The best first, with a toss between moves that are as good as each other."""
    policy, blur = policy_for(view.known), BLUR if is_careless else 0.02
    policy.minds_the_leader = not is_careless
    rated = [(policy.rate(move) + blur * (stream.below(201) / 100 - 1), move) for move in legal]
    return sorted(rated, key=lambda pair: -pair[0])


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}
