"""Which line is the game that was played, and so the main line. See docs/lines.md.

These rules run only as a move is made. What they decide is logged as plain promotions, so a replay
never applies them, and an old save opens as it was left.
"""

from collections.abc import Iterator
from itertools import takewhile

from engine.effects import Secret
from engine.game import CHANCE, Seat
from engine.history import History, Node
from engine.log import Edit, Named, Promoted


def corrections(history: History) -> list[Edit]:
    """The edits that put the cursor's line in the place of each slip that it has replaced."""
    here = history.cursor
    rivals = [it.parent.children[0] for it in here.turnings() if it.parent]
    slips = list(takewhile(lambda it: _is_slip(history, it), rivals))
    standing = rivals[len(slips) :]
    if not slips or any(it.shown for it in standing):  # to promote a hint's line is to adopt it
        return []
    # A promotion reaches back to the start, so the lines that must stay ahead are promoted again.
    edits: list[Edit] = [Promoted(it.number) for it in (here, *standing)]
    if (name := slips[-1].branch.name) and not here.branch.name:
        edits += Named(slips[-1].number, ""), Named(here.number, name)
    return edits


def finishes_the_game(history: History) -> bool:
    """Whether the cursor is at an ending, played in earnest, and the main line has none."""
    end = history.cursor
    if end.actor is not None or not end.line or end.shown or history.settled:
        return False
    if any(it.supposed for it in takewhile(lambda it: it.line, end.lineage())):
        return False
    return history.game_end.actor is not None


def is_private(node: Node, seat: Seat, role: Seat) -> bool:
    """Whether the seat made this move, and no secret came out by it."""
    if node.parent is None or node.parent.actor != seat:
        return False
    return not any(
        effect.uncovers(role) or (isinstance(effect, Secret) and set(effect.seats) != {seat})
        for effect in node.effects
    )


def _is_slip(history: History, first: Node) -> bool:
    """Whether a line, from this node on, is one seat's moves in one turn, with nothing revealed."""
    assert first.parent
    seat = first.parent.actor
    if seat in (None, CHANCE) or first.number < history.settled:
        return False
    assert seat
    role, has_turn_ended = history.game.role(history.state, seat), False
    for node in _own(first):
        assert node.parent
        is_choice = node.event != node.parent.obvious
        if not is_private(node, seat, role) or node.actor is None or (has_turn_ended and is_choice):
            return False
        has_turn_ended |= node.check is not None
    return True


def _own(first: Node) -> Iterator[Node]:
    """A hint's plan that was played out at the end of a line is no part of it."""
    return takewhile(lambda it: not it.shown, first.continuation())
