"""How much a save may hold, and how much work its replay may take. See docs/limits.md."""

from engine.game import Refusal
from engine.history import History, Node
from engine.log import Deleted, Entry, Jumped, Played, Promoted, Shown, Undeleted

MEGABYTE = 1 << 20
LARGEST_MEGABYTES = 64
MOST_LINES = 1_000_000
LONGEST_HEADER = 4 * MEGABYTE
LONGEST_LINE = 10_000
FREE_STEPS = 5_000_000
STEPS_A_LINE = 100
STEPS_TO_MARK = 10
"""Marking a position takes about so many times as long as walking past it."""


class Overworked(Refusal):
    """No later line can be replayed either."""


class Effort:
    """Keeps a replay linear, though one line may walk the whole tree or a very wide fork."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._left = FREE_STEPS

    def spend_on(self, entry: Entry) -> None:
        """Call before replaying the entry. Raises `Overworked`."""
        self._left += STEPS_A_LINE - self._steps(entry)
        if self._left < 0:
            raise Overworked("The jumps, forks and edits up to here pass the limit on replay work.")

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
                return sum(1 + len(it.children) for it in node.lineage())
            case Deleted() | Undeleted() | Shown():
                siblings = len(node.parent.children) if node.parent else 0
                marking = sum(STEPS_TO_MARK for _ in node.subtree())
                return max(node.depth, cursor.depth) + siblings + marking
        return 0


def _distance(one: Node, other: Node) -> int:
    steps = 0
    while one.branch is not other.branch:
        if one.depth < other.depth:
            one, other = other, one
        if one.parent is None:
            break
        one, steps = one.parent, steps + 1
    return steps + abs(one.depth - other.depth)
