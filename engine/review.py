"""A line in hindsight: the chances after each turn, what its choices cost, and what luck did."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from statistics import fmean
from typing import Any, Final, NamedTuple

from engine.chance import Chance, Stream
from engine.game import CHANCE, AnyGame, Appraisal, Evaluation, PlayedTurn, Seat
from engine.history import Node
from engine.session.table import Table
from engine.turns import turns_to

MARKS: Final = {0.3: "??", 0.15: "?", 0.06: "?!"}
"""By the least that a turn must cost to earn each. Less is within the error of the estimates."""
MARK_NAMES: Final = {"??": "Blunder", "?": "Mistake", "?!": "Inaccuracy"}
NOTABLE_LUCK: Final = 0.08


def mark_of(cost: float) -> str:
    return next((mark for least, mark in MARKS.items() if round(cost, 4) >= least), "")


@dataclass(frozen=True)
class Turn:
    """One seat's turn on one line, or as much of it as has been played."""

    nodes: tuple[Node, ...]
    """The position after each of its events."""
    seat: Seat
    round: int

    @property
    def end(self) -> Node:
        return self.nodes[-1]

    @property
    def decisions(self) -> list[tuple[Node, Node]]:
        """The positions before and after each move of its own seat."""
        return [(it.parent, it) for it in self.nodes if it.parent and it.parent.actor == self.seat]


class Verdict(NamedTuple):
    turn: Turn
    appraisal: Appraisal

    @property
    def mark(self) -> str:
        return mark_of(self.appraisal.cost)

    @property
    def start(self) -> Node:
        """Where a better way begins."""
        return self.turn.decisions[self.appraisal.at][0]


class Analyst:
    """Prepares the work of analysing a game, for one who may see these seats' secrets.

    Each piece of work holds only views, and no seed. It can be pickled for another process.
    """

    def __init__(self, table: Table, seats: Collection[Seat]) -> None:
        self.seats = seats
        self._game, self._history = table.game, table.history
        self._chance = Chance(table.setup.seed)
        self._turns: dict[Node, Turn | None] = {}

    def turns(self, end: Node) -> list[Turn]:
        """Those on the way to a node. Setup is no turn, nor is one in which nobody has moved."""
        found = turns_to(end)
        for nodes in found:
            if nodes[-1] not in self._turns:
                self._turns[nodes[-1]] = self._turn(nodes)
        return [turn for nodes in found if (turn := self._turns[nodes[-1]])]

    def may_judge(self, turn: Turn) -> bool:
        """What a seat could have done instead would tell of its hand."""
        return turn.seat in self.seats

    def chances(self, nodes: Iterable[Node]) -> "partial[list[Mapping[Seat, float]]]":
        positions = [(self._views(it), self._stream(it)) for it in nodes]
        return partial(_chances_in, self._game, positions)

    def evaluation(self, node: Node, *, is_deep: bool = False) -> "partial[Evaluation]":
        """By the view of the seat to act, if that may be seen."""
        evaluate = self._game.evaluate_deeply if is_deep else self._game.evaluate
        return partial(evaluate, self._views(node)[0], self._stream(node))

    def appraisal(self, turn: Turn, line_end: Node) -> "partial[Appraisal]":
        game, history, seat = self._game, self._history, turn.seat
        positions = [before for before, _ in turn.decisions] + [turn.end]
        later = [*islice(line_end.lineage(), line_end.depth - turn.end.depth)][::-1]
        sequel = takewhile(lambda it: it.parent and it.parent.actor == seat, later)
        played = PlayedTurn(
            tuple(game.view(history.state_at(it), seat) for it in positions),
            tuple(after.event for _, after in turn.decisions if after.event is not None),
            tuple(it.event for it in sequel if it.event is not None),
        )
        return partial(game.appraise, played, self._stream(turn.nodes[0]))

    def _turn(self, nodes: tuple[Node, ...]) -> Turn | None:
        movers = (it.parent for it in nodes if it.parent and it.parent.actor != CHANCE)
        if (start := next(movers, None)) is None:
            return None
        state = self._history.state_at(start)
        seat, number = self._game.whose_turn(state), self._game.round(state)
        return Turn(nodes, seat, number) if seat and number else None

    def _views(self, node: Node) -> Sequence[Any]:
        """That of the seat to act comes first."""
        state, seats = self._history.state_at(node), self.seats
        in_order: list[Seat | None] = [*sorted(seats, key=lambda it: it != node.actor)]
        return [self._game.view(state, it) for it in in_order or [None]]

    def _stream(self, node: Node) -> Stream:
        return self._chance.stream("review", node.depth)


def _chances_in(
    game: AnyGame, positions: Iterable[tuple[Sequence[Any], Stream]]
) -> list[Mapping[Seat, float]]:
    """Where several hands are open, each seat's opinion counts alike."""
    found: list[Mapping[Seat, float]] = []
    for views, stream in positions:
        opinions = [game.chances(view, stream) for view in views]
        found.append({seat: fmean(it[seat] for it in opinions) for seat in opinions[0]})
    return found
