"""Where turns begin and end in the tree of events."""

from engine.game import CHANCE
from engine.history import Node


def opens_turn(node: Node) -> bool:
    """Whether the event is a draw that does nothing but begin a turn, and so belongs to it."""
    is_drawn = node.depth > 1 and node.parent is not None and node.parent.actor == CHANCE
    return is_drawn and len(node.effects) == 1 and node.effects[0].heading


def starts_turn(node: Node) -> bool:
    """Any other event with a heading is the last of the turn before."""
    parent = node.parent
    if parent is None or parent.parent is None or opens_turn(node):
        return True
    return not opens_turn(parent) and any(effect.heading for effect in parent.effects)


def turns_to(end: Node) -> list[tuple[Node, ...]]:
    """The events that lead to a node, turn by turn. Setup counts as a turn."""
    turns: list[list[Node]] = []
    for node in [*end.lineage()][-2::-1]:
        if starts_turn(node):
            turns.append([])
        turns[-1].append(node)
    return [*map(tuple, turns)]


def redo_end(node: Node) -> Node:
    """As far as redo would go."""
    while node.onward:
        node = node.onward
    return node
