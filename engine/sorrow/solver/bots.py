"""The three bots. The plan of `hard` is the hint."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from engine.chance import Stream
from engine.game import Plan
from engine.sorrow.events import Move
from engine.sorrow.solver.guess import Guess
from engine.sorrow.solver.model import is_won
from engine.sorrow.solver.search import Line
from engine.sorrow.view import View

HINT_WORK: Final = 90_000
WIDTHS: Final = (16, 64, 256, 1024)
STAR_WIDTHS: Final = (24, 96, 384)
SCOUTING_TURNS: Final = 6
"""While cards are secret, a longer line would be fiction."""
CARELESSNESS: Final = 60


def easy(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Looks to the end of the turn, and misjudges it by a few misplaced Magpies."""
    guess = Guess(view, stream)
    model, judge = guess.model, guess.search.judge
    if won := next(filter(is_won, guess.firsts), None):
        return guess.plan(Line([won], "won", model.stars(won)))
    safe = [deck for deck in guess.firsts if not model.is_lost(deck)]
    safe.sort(key=lambda deck: judge.cost(deck) + stream.below(CARELESSNESS))
    return guess.plan(Line(safe[:1], "open"))


def normal(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Looks two turns ahead, and takes the first win that it sees."""
    guess = Guess(view, stream)
    line = guess.search.ahead(guess.firsts, (8,), 2, HINT_WORK)
    return guess.plan(line if line.end == "won" else replace(line, decks=line.decks[:1]))


def hard(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Scouts while cards are secret. Then it finds a win, and spends what work is left on stars."""
    guess = Guess(view, stream)
    search, firsts = guess.search, guess.firsts
    if not guess.is_exact:
        return guess.plan(search.ahead(firsts, WIDTHS, SCOUTING_TURNS, HINT_WORK))
    line = search.win(firsts, WIDTHS, HINT_WORK)
    if line.end == "won":
        line = search.richer(line, firsts, STAR_WIDTHS, HINT_WORK - search.work)
    return guess.plan(line)


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}
