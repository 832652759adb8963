"""The analysis screen's place in the tree, and the ways in which keys move it."""

from collections.abc import Callable
from itertools import islice

from engine.game import Refusal
from engine.history import History, Node
from tui.screens.analysis.outline import Outline, Row, end_of, starts_side_line


class LineCursor:
    def __init__(self, history: History, outline: Outline) -> None:
        self._history, self.outline = history, outline
        self.select(history.cursor)

    @property
    def row(self) -> Row:
        return self.outline.row(self.node)

    def select(self, node: Node, *, by_move: bool = False) -> None:
        """Go to a node, unfolding its line and opening its turn as need be."""
        turn = self.outline.turn(node)
        self.outline.reveal(node)
        self.outline.opened = turn.first if by_move or node is not turn.last else None
        self.node = node

    def walk(self, rows: int) -> None:
        """Down the rows, or with a negative count up them."""
        for row in islice(self.outline.onwards(self.row, down=rows > 0), abs(rows)):
            self.node = row.last
        if self.row.kind != "move":
            self.outline.opened = None

    def step_move(self, stride: int) -> None:
        self._step(self.outline.move, stride)

    def step_turn(self, stride: int) -> None:
        self._step(self.outline.turn, stride)

    def go_to_start(self) -> None:
        start = self._history.nodes[0]
        self.select(self.outline.turn(next(iter(start.children), start)).last)

    def go_to_end(self) -> None:
        self.select(end_of(self.node))

    def open_turn(self) -> None:
        """Or close it, or unfold a folded line."""
        if self.row.kind == "move":
            self.select(self.outline.turn(self.node).last)
        elif self.row.kind == "turn":
            self.select(self.node, by_move=True)
        else:
            self.fold()

    def fold(self) -> None:
        if not self.node.line:
            raise Refusal("The main line stays open. Only side lines fold.")
        if self.row.kind == "folded":
            self.select(self.outline.turn(self.row.first).last)
        else:
            self.outline.folded.add(self.node.branch)
            self.node = end_of(self.node)

    def fold_all(self) -> None:
        """Fold every line but those that lead to the cursor, or if any is folded unfold all."""
        sides = () if self.outline.folded else filter(starts_side_line, self._history.nodes)
        self.outline.folded = {node.branch for node in sides}
        self.select(self.node)

    def _step(self, unit: Callable[[Node], Row], stride: int) -> None:
        """Along the cursor's own line, to the end of the next move or turn or of the last."""
        here, target = unit(self.node), None
        if stride < 0:
            target = here.first.parent
        elif self.node is not here.last:
            target = here.last
        elif self.node.children:
            target = unit(self.node.children[0]).last
        if target and target.parent:
            self.select(target, by_move=here.kind == "move")
