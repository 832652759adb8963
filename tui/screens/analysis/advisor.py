"""What has been worked out about a game, and what is to be worked out next. It draws nothing."""

from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from engine.game import CHANCE, Evaluation, Seat
from engine.history import Node
from engine.review import Analyst, Turn, Verdict
from engine.session.table import Table
from engine.turns import redo_end, starts_turn

if TYPE_CHECKING:
    from tui.app import Think

CHANCES_AT_ONCE = 12
EVALUATIONS_KEPT = 100


@dataclass
class _Findings:
    """Chances and verdicts go by the last node of their turn."""

    evaluations: dict[Node, Evaluation] = field(default_factory=dict)
    chances: dict[Node, Mapping[Seat, float]] = field(default_factory=dict)
    verdicts: dict[Node, Verdict] = field(default_factory=dict)


_FOUND: WeakKeyDictionary[Table, dict[frozenset[Seat], _Findings]] = WeakKeyDictionary()
"""By whose secrets were used. Kept while a game is open, so that a second visit is quick."""


class Advisor:
    def __init__(self, table: Table, own: Seat | None, seats: Collection[Seat]) -> None:
        """It may use the secrets of `seats`, and reviews the turns of `own` first."""
        self._table, self._analyst, self._own = table, Analyst(table, seats), own
        self._found = _FOUND.setdefault(table, {}).setdefault(frozenset(seats), _Findings())
        self.turns: list[Turn] = []
        """Those of the line that the cursor is on."""
        self.roles = {seat: seat for seat in table.players}
        """What each seat is known as on that line."""
        self._end = self.position = table.history.nodes[0]
        """The one to be evaluated."""
        self.is_instead = False
        """Whether that is the start of the cursor's turn, as the next move may not be advised."""

    def follow(self, node: Node) -> None:
        """The cursor is now here. The line stays the same for as long as it passes through it."""
        if self._end.deleted or node is self._end or not node.leads_to(self._end):
            self._take_line(redo_end(node))
        self.position = past_chance(node)
        self.is_instead = False
        if self.position.actor not in self._analyst.seats:
            turn = next((it for it in self.turns if it.end is node), None)
            if turn and turn.decisions and self._analyst.may_judge(turn):
                self.position, self.is_instead = turn.decisions[0][0], True

    def _take_line(self, end: Node) -> None:
        if end is not self._end:
            self._end, self.turns = end, self._analyst.turns(end)
            state = self._table.history.state_at(end)
            self.roles = {it: self._table.game.role(state, it) for it in self.roles}

    # What is known

    @property
    def evaluation(self) -> Evaluation | None:
        return self._found.evaluations.get(self.position)

    def chances_after(self, node: Node) -> Mapping[Seat, float] | None:
        """If it ends a turn that has been reviewed."""
        return self._found.chances.get(node)

    def verdict(self, node: Node) -> Verdict | None:
        """On the turn that ends here. One on an unfinished turn lapses when that is played on."""
        is_end = not node.children or starts_turn(node.children[0])
        return self._found.verdicts.get(node) if is_end else None

    @property
    def mistakes(self) -> list[Verdict]:
        verdicts = (self._found.verdicts.get(turn.end) for turn in self.turns)
        return [it for it in verdicts if it and it.mark]

    @property
    def has_judged(self) -> bool:
        return any(turn.end in self._found.verdicts for turn in self.turns)

    @property
    def mistake_here(self) -> Verdict | None:
        """One that begins at the position."""
        return next((it for it in self.mistakes if it.start is self.position), None)

    @property
    def progress(self) -> float:
        """Of the line's review, from 0 to 1."""
        left = len(self._uncharted()) + len(self._unjudged())
        return 1 - left / (len(self.turns) + len(self._to_judge())) if left else 1

    # Working it out. Each follows the cursor as it moves, and yields when there is more to show.

    async def evaluate(self, think: "Think") -> AsyncIterator[None]:
        known = self._found.evaluations
        while (node := self.position) not in known:
            known[node] = await think(self._analyst.evaluation(node))
            if len(known) > EVALUATIONS_KEPT:
                del known[next(iter(known))]
            yield

    async def review(self, think: "Think") -> AsyncIterator[None]:
        """The curves come first, as they are quick."""
        found, analyst = self._found, self._analyst
        while self.progress < 1:
            if ends := self._uncharted()[:CHANCES_AT_ONCE]:
                found.chances.update(zip(ends, await think(analyst.chances(ends)), strict=True))
            else:
                turn = min(self._unjudged(), key=lambda it: it.seat != self._own)
                appraisal = await think(analyst.appraisal(turn, self._end))
                found.verdicts[turn.end] = Verdict(turn, appraisal)
            yield

    def _uncharted(self) -> list[Node]:
        return [it.end for it in self.turns if it.end not in self._found.chances]

    def _to_judge(self) -> list[Turn]:
        return [*filter(self._analyst.may_judge, self.turns)]

    def _unjudged(self) -> list[Turn]:
        return [it for it in self._to_judge() if it.end not in self._found.verdicts]


def past_chance(node: Node) -> Node:
    """Chance gives what it gave on this line, which after a what-if the seed would not."""
    while node.actor == CHANCE and node.children:
        node = node.children[0]
    return node
