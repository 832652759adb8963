"""What one seat's undo at a shared table would take back, and whether it needs agreement."""

from itertools import islice
from typing import NamedTuple

from engine.game import Refusal, Seat
from engine.history import Node
from engine.session.main_line import is_private
from engine.session.table import Table


class Undoing(NamedTuple):
    target: Node
    undone: tuple[Node, ...]
    """Latest first."""
    is_free: bool
    """Whether nothing has come of it yet."""


def undoing(table: Table, seat: Seat, *, whole_action: bool) -> Undoing:
    """Raises `Refusal`."""
    cursor = table.history.cursor
    earlier = (it for it in islice(cursor.lineage(), 1, None) if it.actor == seat)
    target = next((it for it in earlier if not (whole_action and _is_inside(it))), None)
    if target is None:
        raise Refusal("There is nothing to undo.")
    undone = tuple(islice(cursor.lineage(), cursor.depth - target.depth))
    own_turn = table.game.whose_turn(table.history.state) == seat
    own_turn &= not any(effect.heading for it in undone for effect in it.effects)
    return Undoing(
        target, undone, own_turn and all(is_private(it, seat, table.role(seat)) for it in undone)
    )


def _is_inside(node: Node) -> bool:
    """Whether it is a later question of an action that the same seat began.

    `Node.obvious` must play no part: how far an undo went would tell who had no ambush.
    """
    start = next((it for it in node.lineage() if not it.mid_action), node)
    return node is not start and start.actor == node.actor
