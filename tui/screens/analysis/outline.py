"""The history tree as rows: one for a turn, or for each move of the turn that is open.

No list of rows is kept. Each is found from its neighbour, so a key costs the same in any tree.
At a fork the side lines come first, indented, and then the line itself goes on.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from engine.history import Branch, Node
from engine.turns import starts_turn


class Row(NamedTuple):
    first: Node
    last: Node
    kind: Literal["turn", "move", "folded"]

    def nodes(self) -> Iterator[Node]:
        return islice(self.first.continuation(), self.last.depth - self.first.depth + 1)

    def holds(self, node: Node) -> bool:
        if self.kind == "folded":
            return self.first.leads_to(node)
        return (
            node.branch is self.first.branch and self.first.depth <= node.depth <= self.last.depth
        )


def starts_side_line(node: Node) -> bool:
    return node.parent is not None and node.parent.branch is not node.branch


def end_of(node: Node) -> Node:
    while node.children:
        node = node.children[0]
    return node


class Outline:
    def __init__(self, is_told: Callable[[Node], bool]) -> None:
        self._is_told = cache(is_told)
        """Whether there is anything to say of an event. If not, it joins the next one's row."""
        self.opened: Node | None = None
        """The first node of the turn that is shown move by move."""
        self.folded: set[Branch] = set()
        self._turns: dict[Node, Row] = {}
        self._starts: dict[Branch, Node] = {}
        self._levels: dict[Branch, int] = {}

    def forget(self) -> None:
        """The tree has changed shape."""
        self.opened, self._turns, self._starts, self._levels = None, {}, {}, {}
        self._is_told.cache_clear()

    def turn(self, node: Node) -> Row:
        """As much of a node's turn as lies between forks."""
        if node not in self._turns:
            row = Row(*_stretch(node, _breaks), "turn")
            self._turns |= dict.fromkeys(row.nodes(), row)
        return self._turns[node]

    def move(self, node: Node) -> Row:
        def breaks(it: Node) -> bool:
            return _breaks(it) or (it.parent is not None and self._is_told(it.parent))

        return Row(*_stretch(node, breaks), "move")

    def row(self, node: Node) -> Row:
        """The row that a node is in, provided that no line above its own is folded."""
        if node.line and node.branch in self.folded:
            return Row(self.start(node), end_of(node), "folded")
        turn = self.turn(node)
        return self.move(node) if turn.first is self.opened else turn

    def reveal(self, node: Node) -> None:
        self.folded -= {it.branch for it in self._line_starts(node)}

    def start(self, node: Node) -> Node:
        """Where a node's line begins."""
        if node.branch not in self._starts:
            *_, self._starts[node.branch] = takewhile(
                lambda it: it.branch is node.branch, node.lineage()
            )
        return self._starts[node.branch]

    def level(self, node: Node) -> int:
        """How many forks a node lies from the main line."""
        if node.branch not in self._levels:
            self._levels[node.branch] = sum(1 for _ in self._line_starts(node))
        return self._levels[node.branch]

    def below(self, row: Row) -> Row | None:
        if row.last.children:
            return self.row(_in_order(row.last)[0])
        if not row.last.line:
            return None
        start = self.start(row.last)
        assert start.parent
        siblings = _in_order(start.parent)
        return self.row(siblings[siblings.index(start) + 1])

    def above(self, row: Row) -> Row | None:
        if (parent := row.first.parent) is None:
            return None
        siblings = _in_order(parent)
        if place := siblings.index(row.first):
            return self.row(end_of(siblings[place - 1]))
        return self.row(parent) if parent.parent else None

    def onwards(self, row: Row, *, down: bool) -> Iterator[Row]:
        step = self.below if down else self.above
        while following := step(row):
            yield (row := following)

    def around(self, row: Row, height: int) -> list[Row]:
        """So many rows, with this one as near to the middle as the ends allow."""
        above = list(islice(self.onwards(row, down=False), height - 1))
        below = list(islice(self.onwards(row, down=True), height - 1))
        above = above[: max(height // 2, height - 1 - len(below))]
        return [*reversed(above), row, *below][:height]

    def _line_starts(self, node: Node) -> Iterator[Node]:
        """The start of each side line on the way to a node, the nearest first."""
        while node.line:
            yield (start := self.start(node))
            assert start.parent
            node = start.parent


def _breaks(node: Node) -> bool:
    return starts_turn(node) or (node.parent is not None and len(node.parent.children) > 1)


def _stretch(node: Node, breaks_before: Callable[[Node], bool]) -> tuple[Node, Node]:
    first, last = next(filter(breaks_before, node.lineage())), node
    while last.children and not breaks_before(last.children[0]):
        last = last.children[0]
    return first, last


def _in_order(fork: Node) -> list[Node]:
    return fork.children[1:] + fork.children[:1]
