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
    """A verdict goes by the last node of its turn."""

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
        self.points: list[Mapping[Seat, float] | None] = []
        """The chances after each of its turns, as far as they are known."""
        self.mistakes: list[Verdict] = []
        self.has_judged = False
        self.progress = 1.0
        """Of its review, from 0 to 1."""
        self._uncharted: list[Node] = []
        self._unjudged: list[Turn] = []
        self._end = self._node = self.position = table.history.nodes[0]
        """The one to be evaluated."""
        self.is_instead = False
        """Whether that is the start of the cursor's turn, as the next move may not be advised."""

    def follow(self, node: Node) -> None:
        """The cursor is now here. The line stays the same for as long as it passes through it."""
        if self._end.deleted or node is self._end or not node.leads_to(self._end):
            self._take_line(redo_end(node))
        self._node, self.position, self.is_instead = node, past_chance(node), False
        if not self.may_advise:
            turn = next((it for it in self.turns if it.end is node), None)
            if turn and turn.decisions and self._analyst.may_judge(turn):
                self.position, self.is_instead = turn.decisions[0][0], True

    def _take_line(self, end: Node) -> None:
        if end is not self._end:
            self._end, self.turns = end, self._analyst.turns(end)
            state = self._table.history.state_at(end)
            self.roles = {it: self._table.game.role(state, it) for it in self.roles}
            self._take_stock()

    def _take_stock(self) -> None:
        """Done when the line or the findings change, so that a key need not."""
        chances, verdicts = self._found.chances, self._found.verdicts
        to_judge = [*filter(self._analyst.may_judge, self.turns)]
        judged = [verdicts[it.end] for it in to_judge if it.end in verdicts]
        self.points = [chances.get(it.end) for it in self.turns]
        self.mistakes, self.has_judged = [it for it in judged if it.mark], bool(judged)
        self._uncharted = [it.end for it in self.turns if it.end not in chances]
        self._unjudged = [it for it in to_judge if it.end not in verdicts]
        left = len(self._uncharted) + len(self._unjudged)
        self.progress = 1 - left / (len(self.turns) + len(to_judge)) if left else 1

    # What is known

    @property
    def may_advise(self) -> bool:
        return self.position.actor in self._analyst.seats

    @property
    def evaluation(self) -> Evaluation | None:
        return self._found.evaluations.get(self.position)

    @property
    def chances(self) -> Mapping[Seat, float] | None:
        """At the cursor."""
        evaluation = None if self.is_instead else self.evaluation
        return evaluation.chances if evaluation else self._found.chances.get(self._node)

    def verdict(self, node: Node) -> Verdict | None:
        """On the turn that ends here. One on an unfinished turn lapses when that is played on."""
        is_end = not node.children or starts_turn(node.children[0])
        return self._found.verdicts.get(node) if is_end else None

    @property
    def mistake_here(self) -> Verdict | None:
        """One that begins at the position."""
        return next((it for it in self.mistakes if it.start is self.position), None)

    @property
    def has_quick_work(self) -> bool:
        return self._node not in self._found.chances or (self.may_advise and not self.evaluation)

    @property
    def has_slow_work(self) -> bool:
        return self.progress < 1 or not (self.evaluation is None or self.evaluation.is_final)

    # Working it out. Each follows the cursor as it moves, and yields when there is more to show.

    async def evaluate(self, think: "Think") -> AsyncIterator[None]:
        """The chances come first if the review has not given them, as they are quick."""
        chances, known = self._found.chances, self._found.evaluations
        while self.has_quick_work:
            if (node := self._node) not in chances:
                [chances[node]] = await think(self._analyst.chances([node]))
            else:
                node = self.position
                known[node] = await think(self._analyst.evaluation(node))
                if len(known) > EVALUATIONS_KEPT:
                    del known[next(iter(known))]
            yield

    async def review(self, think: "Think") -> AsyncIterator[None]:
        """All the slow work. The curves come first, and a deep look at the position last."""
        found, analyst = self._found, self._analyst
        while self.has_slow_work:
            if ends := self._uncharted[:CHANCES_AT_ONCE]:
                found.chances.update(zip(ends, await think(analyst.chances(ends)), strict=True))
            elif self._unjudged:
                turn = min(self._unjudged, key=lambda it: it.seat != self._own)
                appraisal = await think(analyst.appraisal(turn, self._end))
                found.verdicts[turn.end] = Verdict(turn, appraisal)
            else:
                node = self.position
                found.evaluations[node] = await think(analyst.evaluation(node, is_deep=True))
            self._take_stock()
            yield


def past_chance(node: Node) -> Node:
    """Chance gives what it gave on this line, which after a what-if the seed would not."""
    while node.actor == CHANCE and node.children:
        node = node.children[0]
    return node
