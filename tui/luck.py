"""A roll, a draw or a deal in words, with the other ways in which it could have gone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.effects import Effect
from engine.game import CHANCE, Event, Seat
from engine.history import Node
from engine.session.table import Table

DEALT_AGAIN = "What you had not seen is dealt again, so this gives nothing away."


class Possibility(NamedTuple):
    name: str
    brief: str
    """What it would do, in a few letters."""
    effect: str
    """The same in full."""
    events: tuple[Event, ...]
    """The outcome of chance, and then any moves that are to be made again after it."""
    tried: Node | None = None
    """Where it has led already."""
    view: Any = None
    """The position that it would lead to, if that is no secret."""


class Luck(NamedTuple):
    title: str
    fork: Node
    """Where chance acts."""
    shown: Node
    """The position for the board."""
    possibilities: Sequence[Possibility] = ()
    """With none, the outcome is a secret or one of very many, and is left to chance again."""
    legend: str = ""
    """What the brief words stand for."""
    remark: str = ""
    news: Sequence[Effect] = ()
    """What the board should mark."""


class LuckReader:
    """Each game has a subclass. All that it says is what one seat could know at the time."""

    def __init__(self, table: Table, seat: Seat | None, *, open_hands: bool) -> None:
        self.table, self.seat, self.has_open_hands = table, seat, open_hands

    def count(self, node: Node) -> int:
        """How many strokes of luck came with this event."""
        return node.parent is not None and node.parent.actor == CHANCE

    def read(self, node: Node, nth: int) -> Luck:
        assert node.parent
        return Luck("The deal", node.parent, node)
