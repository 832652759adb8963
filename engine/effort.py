"""How much work a log's replay may take. See docs/limits.md."""

from engine.game import Refusal
from engine.history import History, Node, short_ends
from engine.log import Adopted, Deleted, Entry, Jumped, Played, Promoted, Shown, Undeleted

FREE_STEPS = 5_000_000
STEPS_A_LINE = 100
STEPS_TO_MARK = 10
"""Marking a position takes about so many times as long as walking past it."""


class Overworked(Refusal):
    """No later line can be replayed either."""


class Effort:
    """Keeps a replay linear, though one line may walk the whole tree or a very wide fork."""

    def __init__(self, history: History, left: int | None = None) -> None:
        self._history = history
        self.left = FREE_STEPS if left is None else left
        self.is_spent = False
        """Whether the log has passed the limit at any point."""

    def spend_on(self, entry: Entry, *, within_limit: bool) -> None:
        """Call before trying the entry. `within_limit` makes it raise `Overworked`."""
        steps = self._steps(entry)
        if within_limit and steps > self.left + STEPS_A_LINE:
            raise Overworked("The jumps, forks and edits up to here pass the limit on replay work.")
        self.left -= steps

    def count_line(self, steps: int = 0) -> None:
        """Only an entry that reaches the log earns steps."""
        self.left += STEPS_A_LINE - steps
        self.is_spent |= self.left < 0

    def _steps(self, entry: Entry) -> int:
        nodes, cursor = self._history.nodes, self._history.cursor
        number = entry.parent if isinstance(entry, Played) else getattr(entry, "node", -1)
        if not 0 <= number < len(nodes):
            return 0
        node = nodes[number]
        match entry:
            case Played():
                return _distance(cursor, node) + len(node.children)
            case Jumped():
                return _distance(cursor, node)
            case Promoted():
                return _steps_to_promote(node)
            case Adopted():
                return sum(1 + len(it.children) for it in node.lineage())
            case Deleted() | Undeleted() | Shown():
                siblings = len(node.parent.children) if node.parent else 0
                marking = sum(STEPS_TO_MARK for _ in node.subtree())
                return max(node.depth, cursor.depth) + siblings + marking
        return 0


def _steps_to_promote(node: Node) -> int:
    """A correction costs little however long the game, or a script's tries would fill a save."""
    fork = node.parent
    if fork and node.line and not fork.line and (ends := short_ends(fork, node)):
        return len(fork.children) + len(ends)
    return sum(1 + len(it.children) for it in node.lineage())


def _distance(one: Node, other: Node) -> int:
    steps = 0
    while one.branch is not other.branch:
        if one.depth < other.depth:
            one, other = other, one
        if one.parent is None:
            break
        one, steps = one.parent, steps + 1
    return steps + abs(one.depth - other.depth)
