"""Everything that was tried in one game: a tree of events, stored flat, with a cursor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice, takewhile
from typing import Any
from zlib import crc32

from msgspec import json

from engine.effects import Effect
from engine.game import CHANCE, AnyGame, Event, Refusal, Seat
from engine.words import is_plain

SNAPSHOT_EVERY = 32
LONGEST_NAME = 24
LONGEST_NOTE = 150


class Drift(Refusal):
    """Every event is legal, but they no longer lead where they did when they were played."""


@dataclass(slots=True, eq=False)
class Branch:
    """What the nodes of one line share. A line runs from a fork through first children."""

    number: int
    name: str = ""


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
    branch: Branch
    obvious: Event | None = None
    """The one sensible move here, if there is one. The app makes it, and undo passes over it."""
    depth: int = 0
    moves: int = 0
    """How many of the events that lead here were moves and not chance."""
    what_if: bool = False
    """Whether this event, or one on the way here, is `supposed`."""
    supposed: bool = False
    """Whether the event is an outcome of chance that the player chose."""
    shown: bool = False
    """Whether it is in a hint's plan that was played out, which yields to the player's own move."""
    deleted: bool = False
    note: str = ""
    children: "list[Node]" = field(default_factory=list)
    """The first carries this node's line on; each of the others starts a side line."""
    onward: "Node | None" = None
    """The child that the cursor last passed through: where redo goes."""
    snapshot: Any = None
    check: str | None = None
    """If the event ends a turn, the checksum of the public position."""

    def __repr__(self) -> str:
        return f"<Node {self.number}: {self.event}>"

    @property
    def line(self) -> int:
        """0 on the main line; side lines count from 1 as they are started."""
        return self.branch.number

    def child(self, event: Event) -> "Node | None":
        """Where this event leads from here, if it has been tried."""
        for child in self.children:
            if child.event == event:
                return child
        return None

    def lineage(self) -> "Iterator[Node]":
        """This node and its ancestors, back to the start."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def continuation(self) -> "Iterator[Node]":
        """This node and the rest of its line."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

    def subtree(self) -> "Iterator[Node]":
        """This node and all that follows it, each line before its side lines."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def turnings(self) -> "Iterator[Node]":
        """The first node of each side line on the way here, the nearest first."""
        node = self
        while node.branch.number and (parent := node.parent):
            if parent.branch is not node.branch:
                yield node
            node = parent

    @property
    def is_game_end(self) -> bool:
        """Whether the main line stops here, but for any hint's plan that was played out."""
        return not (self.line or self.shown or (self.children and not self.children[0].shown))

    def leads_to(self, other: "Node") -> bool:
        """Whether the other node is this one or follows it."""
        return next(it for it in other.lineage() if it.depth <= self.depth) is self


class History:
    def __init__(self, game: AnyGame, options: Any, revision: int | None = None) -> None:
        self.game = game
        start = game.start(options, revision)
        self.cursor = Node(0, None, None, (), game.actor(start), False, Branch(0), snapshot=start)
        self.nodes = [self.cursor]
        """By number, so the deleted ones too."""
        self.lines = 1
        self._settled = 0
        self._numbers = count(1)
        self._places: dict[Node, int] = {}
        """For each deletion in turn, where the node stood among its siblings."""
        self._state: Any = None

    @property
    def state(self) -> Any:
        """The state at the cursor, to be read and not changed."""
        if self._state is None:
            self._state = self.state_at(self.cursor)
        return self._state

    @property
    def game_end(self) -> Node:
        """As far as the game itself has been played."""
        return next(it for it in self.nodes[0].continuation() if it.is_game_end)

    @property
    def settled(self) -> int:
        """While the player explores, how many nodes came before. No move displaces those."""
        return self._settled if self._settled and not self.cursor.is_game_end else 0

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

    def play(self, event: Event, *, supposed: bool = False, check: str | None = None) -> Node:
        """Go on from the cursor, reusing the node if this was tried before. Raises `Refusal`.

        `check` is the checksum that the event came to when it was first played.
        """
        game, state, parent = self.game, self.state, self.cursor
        if parent.actor is None:
            raise Refusal("The game is over.")
        if supposed and parent.actor != CHANCE:
            raise Refusal("Only a roll or a draw can be supposed.")
        if parent.actor == CHANCE and event.needs_supposing and not supposed:
            raise Refusal("Chance cannot give that, except in a what-if.")
        if objection := game.objection(state, event):
            raise Refusal(objection)
        self._state = None  # so that a fault inside the rules cannot leave half a move behind
        turn = game.turn(state)
        effects = game.apply(state, event)
        has_ended = game.turn(state) != turn or game.actor(state) is None
        found = checksum(game, state) if has_ended else None
        if check not in (None, found):
            raise Drift(
                "Its checksum shows that the turn no longer ends in the position that was saved: "
                "the file was edited, or this Weald has changed a rule."
            )
        self._settled = self.settled
        node = parent.child(event) or self._grow(event, effects, state, supposed)
        node.check = found
        self.cursor = parent.onward = node
        self._state = state
        return self.cursor

    def jump(self, target: Node) -> None:
        """Move the cursor anywhere, in time that grows with the distance along the tree."""
        self._settled = self.settled
        step, shared = target, _shared_depth(self.cursor, target)
        for _ in range(target.depth - shared):
            parent: Any = step.parent
            parent.onward, step = step, parent
        if target is not self.cursor:
            self.cursor, self._state = target, None

    def settle(self) -> None:
        """Keep every line in its place until the cursor is back at the end of the game."""
        self._settled = len(self.nodes)

    def promote(self, node: Node) -> None:
        """Make the line through a node the main line."""
        for step in list(node.turnings()):
            parent: Any = step.parent
            parent.children.remove(step)
            parent.children.insert(0, step)
            _hand_on(parent)
        if node.shown:
            self.set_shown([it for it in node.lineage() if it.shown][-1], shown=False)

    def set_shown(self, top: Node, *, shown: bool) -> None:
        for node in top.subtree():
            node.shown = shown

    def adopt(self, node: Node) -> None:
        """The way to a node is the player's own, even if a hint found it."""
        for step in takewhile(lambda it: it.shown, node.lineage()):
            step.shown = False

    def name(self, node: Node, text: str) -> None:
        node.branch.name = _plain(text, "A name", LONGEST_NAME)

    def annotate(self, node: Node, text: str) -> None:
        node.note = _plain(text, "A note", LONGEST_NOTE)

    def delete(self, node: Node) -> None:
        """Take out a node and all that follows it. The cursor must be elsewhere."""
        parent = node.parent
        if parent is None or node.leads_to(self.cursor):
            raise Refusal("The position in play cannot be deleted.")
        self._places[node] = place = parent.children.index(node)
        del parent.children[place]
        self.lines -= _mark(node, deleted=True) - (not parent.children)
        if parent.onward is node:
            parent.onward = next(iter(parent.children), None)
        if not parent.children:
            # The line lives on, shorter, so the part cut off needs a branch of its own.
            stump = Branch(next(self._numbers), node.branch.name)
            for step in node.continuation():
                step.branch = stump
        elif place == 0:
            _hand_on(parent)

    @property
    def last_deleted(self) -> Node | None:
        """The latest deletion that can be undone."""
        return next(filter(self._can_undelete, reversed(self._places)), None)

    def undelete(self, node: Node) -> None:
        parent = node.parent
        if parent is None or not self._can_undelete(node):
            raise Refusal("That is not a deletion that can be undone.")
        self.lines += _mark(node, deleted=False) - (not parent.children)
        parent.children.insert(self._places.pop(node), node)
        parent.onward = parent.onward or node
        if parent.children[0] is node:
            _hand_on(parent)

    def _can_undelete(self, node: Node) -> bool:
        """Not if what it followed has gone too, nor once its move has been played afresh."""
        parent, event = node.parent, node.event
        if node not in self._places or parent is None or event is None:
            return False
        return not (parent.deleted or parent.child(event))

    def _grow(self, event: Event, effects: Sequence[Effect], state: Any, supposed: bool) -> Node:
        game, parent = self.game, self.cursor
        moves = parent.moves + (parent.actor != CHANCE)
        node = Node(
            len(self.nodes),
            parent,
            event,
            effects,
            game.actor(state),
            game.mid_action(state),
            parent.branch,
            game.obvious(state) if moves else None,  # the first move is always the player's own
            parent.depth + 1,
            moves,
            supposed or parent.what_if,
            supposed,
            parent.shown,
        )
        if parent.children:
            node.branch = Branch(next(self._numbers))
            self.lines += 1
        if node.depth % SNAPSHOT_EVERY == 0:
            node.snapshot = game.copy(state)
        if parent.children and parent.children[0].shown and not (parent.shown or supposed):
            parent.children.insert(0, node)
            _hand_on(parent)
        else:
            parent.children.append(node)
        self.nodes.append(node)
        return node


def checksum(game: AnyGame, state: Any) -> str:
    """Of what everybody may see, and of who has won."""
    outcome = game.outcome(state)
    position = game.standing(game.view(state, None)), outcome and outcome.winners
    return f"{crc32(json.encode(position, order='sorted')):08x}"


def _shared_depth(one: Node, other: Node) -> int:
    """The depth at which the ways to two nodes part."""
    while one.branch is not other.branch:
        if one.depth > other.depth:
            one = one.parent or one
        else:
            other = other.parent or other
    return min(one.depth, other.depth)


def _hand_on(fork: Node) -> None:
    """A fork has a new first child, whose line now reaches back as far as the old one did.

    A name stays with a line's end, and a number with its start, so the main line is always 0.
    """
    old, new = fork.branch, fork.children[0].branch
    if ends := short_ends(fork, fork.children[0]):  # as after a correction, late in a long game
        for node in ends:
            node.branch = new if node.branch is old else old
        old.name, new.name = new.name, old.name
        return
    for node in takewhile(lambda it: it.branch is old, fork.lineage()):
        node.branch = new
    old.number, new.number = new.number, old.number


def short_ends(fork: Node, child: Node) -> list[Node]:
    """What follows a fork on its own line and on a child's, if that is less than leads to it."""
    own = [it for it in fork.children if it.branch is fork.branch]
    ends = chain.from_iterable(it.continuation() for it in (*own, child))
    nodes = list(islice(ends, fork.depth))
    return nodes if own and len(nodes) < fork.depth else []


def _mark(top: Node, *, deleted: bool) -> int:
    """Returns how many lines end in the subtree."""
    ends = 0
    for node in top.subtree():
        node.deleted = deleted
        ends += not node.children
    return ends


def _plain(text: str, what: str, longest: int) -> str:
    if len(text) > longest or not is_plain(text):
        raise Refusal(f"{what} is one line of plain text, {longest} characters at most.")
    return text
