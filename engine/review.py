"""A line in hindsight: how one seat stood after each of its moves, and which cost most."""

from bisect import bisect_left
from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.chance import Chance, Stream
from engine.game import AnyGame, Appraisal, Event, Seat
from engine.history import Node
from engine.session.table import Table

BATCH = 4
NOTICEABLE = 0.02
"""A smaller loss of standing is within the noise of an estimate."""


class Decision(NamedTuple):
    """All that an appraisal may know: the seat's view, and no seed."""

    view: Any
    legal: Sequence[Event]
    move: Event
    stream: Stream


@dataclass(frozen=True)
class Batch:
    """A few moves still to be appraised. It can be pickled."""

    game: AnyGame
    decisions: Sequence[Decision]

    def __call__(self) -> list[Appraisal]:
        return [self.game.appraise(*decision) for decision in self.decisions]


@dataclass(frozen=True)
class Moment:
    """One move, appraised."""

    before: Node
    move: Event
    round: int
    appraisal: Appraisal
    is_fatal: bool
    """Whether it is known, and not estimated, that no win was left after it."""

    @property
    def standing(self) -> float:
        return 0.0 if self.is_fatal else self.appraisal.made

    @property
    def cost(self) -> float:
        return max(0.0, self.appraisal.best - self.standing)

    @property
    def better(self) -> Event | None:
        better = self.appraisal.better
        return better if better != self.move and self.is_costly else None

    @property
    def is_costly(self) -> bool:
        return self.is_fatal or self.cost >= NOTICEABLE


class Review:
    """Of the line through a node, as far as redo would go. Feed it `next_batch` to `take`."""

    def __init__(
        self,
        table: Table,
        seat: Seat,
        is_hopeless: Callable[[Any], bool],
        known: MutableMapping[Node, Appraisal],
        through: Node,
    ) -> None:
        """`known` holds appraisals by the node that the move led to, and gains the new ones."""
        self.seat = seat
        self._table, self._known = table, known
        self._steps = [
            (node.parent, node)
            for node in _line_through(through)
            if node.parent and node.parent.actor == seat and node.parent.obvious != node.event
        ]
        self._fatal = self._first_hopeless(is_hopeless)
        self.moments: list[Moment] = []

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def is_done(self) -> bool:
        return len(self.moments) == self.length

    def next_batch(self) -> Batch:
        """The next few moves, less those that are known already."""
        fresh = (step for step in self._next_steps() if step[1] not in self._known)
        return Batch(self._table.game, [self._decision(*step) for step in fresh])

    def take(self, appraisals: Sequence[Appraisal]) -> None:
        """Add what `next_batch` came to."""
        game, history, fresh = self._table.game, self._table.history, iter(appraisals)
        for before, after in self._next_steps():
            if after not in self._known:
                self._known[after] = next(fresh)
            assert after.event is not None
            when = game.round(history.state_at(before))
            self.moments.append(
                Moment(before, after.event, when, self._known[after], after is self._fatal)
            )

    def costliest(self, count: int) -> list[Moment]:
        """Worst first. The move into a dead end leads, however little was left to lose."""
        costly = (moment for moment in self.moments if moment.is_costly)
        return sorted(costly, key=lambda it: (not it.is_fatal, -it.cost))[:count]

    def _next_steps(self) -> list[tuple[Node, Node]]:
        return self._steps[len(self.moments) :][:BATCH]

    def _decision(self, before: Node, after: Node) -> Decision:
        game, state = self._table.game, self._table.history.state_at(before)
        stream = Chance(self._table.setup.seed).stream("review", before.depth)
        assert after.event is not None
        return Decision(game.view(state, self.seat), tuple(game.legal(state)), after.event, stream)

    def _first_hopeless(self, is_hopeless: Callable[[Any], bool]) -> Node | None:
        """Hope never comes back, so halving finds the move that ended it."""

        def is_lost_at(node: Node) -> bool:
            state = self._table.history.state_at(node)
            return is_hopeless(self._table.game.view(state, self.seat))

        index = bisect_left(self._steps, True, key=lambda step: is_lost_at(step[1]))
        if index == self.length or is_lost_at(self._steps[index][0]):
            return None
        return self._steps[index][1]


def _line_through(node: Node) -> list[Node]:
    while node.onward:
        node = node.onward
    return list(node.lineage())[::-1]
