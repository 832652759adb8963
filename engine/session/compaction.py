"""A shorter log for the same tree, for when the jumps and edits of a long one outweigh its play.

Events, hints and changes of seat keep their order and numbers, so the records read the same.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.history import History, Node
from engine.log import (
    EXPLORING,
    Adopted,
    Deleted,
    Entry,
    Jumped,
    Named,
    Played,
    Promoted,
    Shown,
    Undeleted,
)


def undone_deletions(log: Sequence[Entry]) -> set[int]:
    """The places in the log of each deletion that was taken back, and of its taking back."""
    events = {it.node: (it.parent, it.event) for it in log if isinstance(it, Played)}
    tries, latest, undone = Counter(events.values()), dict[int, int](), set[int]()
    for place, entry in enumerate(log):
        # A move that was played afresh could not stand beside its deleted self.
        if isinstance(entry, Deleted) and entry.node in events and tries[events[entry.node]] == 1:
            latest[entry.node] = place
        elif isinstance(entry, Undeleted) and entry.node in latest:
            undone |= {latest.pop(entry.node), place}
    return undone


def compacted(log: Sequence[Entry], goal: History, twin: History) -> Iterator[Entry]:
    """The entries that make an empty `twin` like the `goal`. Replay each before taking the next."""
    undone = undone_deletions(log)
    for place, entry in enumerate(log):
        if place in undone or isinstance(entry, Jumped | Promoted | Shown | Adopted):
            continue
        if isinstance(entry, Deleted) and (doomed := twin.nodes[entry.node]).leads_to(twin.cursor):
            assert doomed.parent
            yield Jumped(doomed.parent.number)
        yield entry
    living = list(goal.nodes[0].subtree())
    yield from _reordering(living, twin)
    for node in living:
        if node.shown and not (node.parent and node.parent.shown):
            yield Shown(node.number)
        if not node.children and node.branch.name != twin.nodes[node.number].branch.name:
            yield Named(node.number, node.branch.name)
    end = goal.cursor
    while end.onward:
        end = end.onward
    # By way of the start, so that redo leads all the way there again.
    yield from map(Jumped, (0, end.number, goal.cursor.number))
    if goal.settled:
        yield EXPLORING


def _reordering(living: Sequence[Node], twin: History) -> Iterator[Promoted]:
    """A promotion also reorders the forks before it, so the last forks go first."""
    for fork in reversed(living):
        wanted = _numbers(fork.children)
        found = _numbers(twin.nodes[fork.number].children)
        # Each promotion goes to the front, so the longest tail that is in order can stay.
        for number in reversed(found):
            if wanted and wanted[-1] == number:
                wanted.pop()
        yield from map(Promoted, reversed(wanted))


def _numbers(nodes: Iterable[Node]) -> list[int]:
    return [node.number for node in nodes]
