"""Everything that was tried in one game: a tree of events, stored flat, with a cursor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.effects import Effect
from engine.game import CHANCE, AnyGame, Event, Refusal, Seat

SNAPSHOT_EVERY = 32


@dataclass(slots=True, eq=False)
class Node:
    """The position after one event. Nodes are numbered in the order they were first reached."""

    number: int
    parent: "Node | None"
    event: Event | None
    effects: Sequence[Effect]
    actor: Seat | None
    """Who acts next, here."""
    mid_action: bool
    forced: bool = False
    """Whether it is a later part of an action, asked only so that not asking tells nothing."""
    depth: int = 0
    moves: int = 0
    """How many of the events that lead here were moves and not chance."""
    line: int = 0
    """0 on the main line; side lines count from 1 as they are started."""
    children: "list[Node]" = field(default_factory=list)
    onward: "Node | None" = None
    """The child that the cursor last passed through: where redo goes."""
    snapshot: Any = None

    def __repr__(self) -> str:
        return f"<Node {self.number}: {self.event}>"

    def child(self, event: Event) -> "Node | None":
        """Where this event leads from here, if it has been tried."""
        return next((child for child in self.children if child.event == event), None)

    def lineage(self) -> "Iterator[Node]":
        """This node and its ancestors, back to the start."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent


class History:
    def __init__(self, game: AnyGame, options: Any) -> None:
        self.game = game
        start = game.start(options)
        self.cursor = Node(0, None, None, (), game.actor(start), False, snapshot=start)
        self.nodes = [self.cursor]
        self.lines = 1
        self._state: Any = None

    @property
    def state(self) -> Any:
        """The state at the cursor, to be read and not changed."""
        if self._state is None:
            self._state = self.state_at(self.cursor)
        return self._state

    def state_at(self, node: Node) -> Any:
        """A fresh state, from one copy and fewer than `SNAPSHOT_EVERY` events."""
        events = []
        for ancestor in node.lineage():
            if ancestor.snapshot is not None:
                break
            events.append(ancestor.event)
        state = self.game.copy(ancestor.snapshot)
        for event in reversed(events):
            self.game.apply(state, event)
        return state

    def play(self, event: Event) -> Node:
        """Go on from the cursor, reusing the node if this was tried before. Raises `Refusal`."""
        game, state, parent = self.game, self.state, self.cursor
        if parent.actor is None:
            raise Refusal("The game is over.")
        if objection := game.objection(state, event):
            raise Refusal(objection)
        self._state = None  # so that a fault inside the rules cannot leave half a move behind
        effects = game.apply(state, event)
        self.cursor = parent.onward = parent.child(event) or self._grow(event, effects, state)
        self._state = state
        return self.cursor

    def jump(self, target: Node) -> None:
        """Move the cursor anywhere, in time that grows with the distance along the tree."""
        leaving, entering = self.cursor, target
        while leaving is not entering:
            if leaving.depth > entering.depth and leaving.parent:
                leaving = leaving.parent
            elif entering.parent:
                entering.parent.onward = entering
                entering = entering.parent
        if target is not self.cursor:
            self.cursor, self._state = target, None

    def _grow(self, event: Event, effects: Sequence[Effect], state: Any) -> Node:
        game, parent = self.game, self.cursor
        node = Node(
            len(self.nodes),
            parent,
            event,
            effects,
            game.actor(state),
            mid_action := game.mid_action(state),
            mid_action and len(game.legal(state)) == 1,
            parent.depth + 1,
            parent.moves + (parent.actor != CHANCE),
            parent.line,
        )
        if parent.children:
            node.line = self.lines
            self.lines += 1
        if node.depth % SNAPSHOT_EVERY == 0:
            node.snapshot = game.copy(state)
        parent.children.append(node)
        self.nodes.append(node)
        return node
