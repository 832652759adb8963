"""The log of a table: how it was set up, then one entry for each thing done at it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeAlias, TypeVar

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
    revision: int = 0
    """Of the rules that the game keeps for good. Left out, it becomes the latest."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "revision", self.revision or self.game.revision)


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="line"):
    pass


class Played(_Entry, Generic[E], frozen=True, tag="event"):
    """An event added to the tree as `node`, where the cursor now is."""

    node: int
    parent: int
    event: E
    check: str | None = None
    """If the event ends a turn, the checksum of the public position after it."""


class Supposed(Played[E], Generic[E], frozen=True, tag="what-if"):
    """As `Played`, for an outcome of chance that the player chose and the seed did not give."""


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


class Copied(_Entry, frozen=True, tag="copy"):
    """The way to a node was taken from another game, so this one is not a clean one."""

    node: int


class Kept(_Entry, frozen=True, tag="kept"):
    """This is one person's copy of a game played with others, so every hand is open."""

    seat: Seat | None
    """None for a watcher."""


class Promoted(_Entry, frozen=True, tag="main"):
    """The line through a node became the main line."""

    node: int


EXPLORING: Final = Promoted(0)
"""Every line runs through the start, so this moves none. It says that they are as the player wants
them, and that what is played next is an exploration."""


class Named(_Entry, frozen=True, tag="name"):
    """The line that a node is on was given a name, or with no text lost it."""

    node: int
    text: str


class Noted(_Entry, frozen=True, tag="note"):
    """A note was written on a node, or with no text rubbed out."""

    node: int
    text: str


class Deleted(_Entry, frozen=True, tag="delete"):
    """A node left the tree, with all that follows it."""

    node: int


class Undeleted(_Entry, frozen=True, tag="undelete"):
    node: int


class Shown(_Entry, frozen=True, tag="shown"):
    """From a node on, a hint's plan was played out: a side line, even with no other beside it."""

    node: int


class Adopted(_Entry, frozen=True, tag="adopted"):
    """The player has played on from a hint's line, so the way to this node is their own."""

    node: int


Edit: TypeAlias = Shown | Adopted | Promoted | Named | Noted | Deleted | Undeleted
Entry: TypeAlias = Played[Any] | Jumped | Seated | Hinted | Copied | Kept | Edit
