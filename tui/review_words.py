"""The review in a player's words, for the analysis screen and for `weald analyse`."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile
from operator import eq

from msgspec.structs import replace

from engine.effects import Effect, seen_by
from engine.game import Candidate, Event, Seat
from engine.history import History, Node
from engine.review import NOTABLE_LUCK, Turn, Verdict
from engine.words import estimated_percent
from tui.narrator import AnyNarrator

_BETWEEN_PHRASES = re.compile(r", (?!\d+(?:,| and ))")
"""A comma, unless it is within a list of numbers."""
_LONG_OPENING = 20
"""In characters. After so many, a row at 80 columns has little room to show a difference."""


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else estimated_percent(chance)


def luck_in_words(luck: float) -> str:
    """Nothing, if it is too little to be sure of."""
    words = f"{'Good' if luck > 0 else 'Bad'} luck {100 * luck:+.0f}"
    return words if abs(luck) >= NOTABLE_LUCK else ""


def told_apart(summaries: Iterable[str]) -> Iterator[str]:
    """A small screen shows only how each begins. So one that begins as an earlier one does names
    that one by its number, and goes straight to the difference."""
    earlier: list[list[str]] = []
    for summary in summaries:
        own = _BETWEEN_PHRASES.split(summary)
        shared = [_shared_opening(own, it) for it in earlier]
        most = max(shared, key=len, default=[])
        if len(", ".join(most)) < _LONG_OPENING or own in earlier:
            yield summary
        else:
            place = shared.index(most)
            other_order = f", but then {', '.join(own[len(most) :])}"
            yield f"as {place + 1}{_difference(own, earlier[place]) or other_order}"
        earlier.append(own)


def _shared_opening(one: list[str], other: list[str]) -> list[str]:
    return [it for it, _ in takewhile(lambda pair: eq(*pair), zip(one, other, strict=False))]


def _difference(own: list[str], other: list[str]) -> str:
    more = ", ".join(it for it in own if it not in other)
    less = ", ".join(it for it in other if it not in own)
    return f", but {more}" * bool(more) + f', without "{less}"' * bool(less)


class TurnWords:
    def __init__(self, history: History, narrator: AnyNarrator) -> None:
        self._history, self._narrator = history, narrator

    def played(self, turn: Turn, reader: Seat | None) -> str:
        return self._narrator.summary(_seen(turn.nodes, reader)) or "nothing"

    def candidate(self, start: Node, turn: Candidate) -> str:
        """It may name a secret of the seat that is to act."""
        words = self._narrator.summary(turn.effects) if turn.effects else ""
        return words or self._move(start, turn.moves[0])

    def better(self, verdict: Verdict) -> str:
        """The whole turn. If it reads like the one played, a move tells them apart."""
        turn, better = verdict.turn, verdict.appraisal.better
        if better is None:
            return ""
        earlier = _seen((it for it in turn.nodes if it.depth <= verdict.start.depth), turn.seat)
        words = self.candidate(verdict.start, replace(better, effects=[*earlier, *better.effects]))
        if words == self.played(turn, turn.seat):
            played = turn.decisions[verdict.appraisal.at :]
            for (before, after), move in zip(played, better.moves, strict=False):
                if move != after.event:
                    return f"{self._move(before, move)}, and otherwise alike"
        return words

    def _move(self, node: Node, move: Event) -> str:
        view = self._history.game.view(self._history.state_at(node), node.actor)
        return self._narrator.move(view, move)


def _seen(nodes: Iterable[Node], reader: Seat | None) -> list[Effect]:
    """Less the heading of this turn, and all that belongs to the next."""
    seen = seen_by(reader, (effect for node in nodes for effect in node.effects))
    return [*takewhile(lambda it: not it.heading, dropwhile(lambda it: it.heading, seen))]
