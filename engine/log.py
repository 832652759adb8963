"""The log of a table: how it was set up, then one entry for each thing done at it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.game import AnyGame, Seat

E = TypeVar("E")


@dataclass(frozen=True)
class Setup:
    game: AnyGame
    options: Any
    players: Mapping[Seat, str]
    """Who sits where: `human`, or the name of a bot."""
    seed: int


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, tag_field="line"):
    pass


class Played(_Entry, Generic[E], frozen=True, tag="event"):
    """An event added to the tree as `node`, where the cursor now is."""

    node: int
    parent: int
    event: E


class Jumped(_Entry, frozen=True, tag="cursor"):
    """The cursor went to a node already in the tree: an undo, a redo or a repeated move."""

    node: int


class Seated(_Entry, frozen=True, tag="seat"):
    """A seat changed hands."""

    seat: Seat
    who: str


class Hinted(_Entry, frozen=True, tag="hint"):
    """A hint was shown at a node, so the game is no longer a clean one."""

    node: int


Entry: TypeAlias = Played[Any] | Jumped | Seated | Hinted
