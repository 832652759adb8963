"""The actions of a Rootlog, parsed, with seats in place of letters.

Where a seat is called for there may be a hireling, such as `h_E`, which is no player.
"""

from typing import Final, TypeAlias

from msgspec import Struct

from engine.game import Seat
from engine.root.model.cards import Item, Suit

FERRY_CODES: Final = ("f", "r")
EVERY_ITEM: Final = "every item"


class _Parsed(Struct, frozen=True):
    pass


# Places


class Forest(_Parsed, frozen=True):
    name: str


class Hand(_Parsed, frozen=True):
    seat: Seat


class Board(_Parsed, frozen=True):
    seat: Seat
    column: str = ""
    is_named: bool = True
    """False for a bare `$`."""


class Discards(_Parsed, frozen=True):
    pass


class Quests(_Parsed, frozen=True):
    pass


class Area(_Parsed, frozen=True):
    """Where an item lies on its board, and which side is up. Either may be left open."""

    box: str = ""
    """`s` for the Satchel, `d` for the Damaged box or `t` for a track."""
    is_exhausted: bool | None = None


Spot: TypeAlias = int | Forest | Hand | Board | Discards | Quests | Area | None
"""A number is a clearing, and None is whatever goes without saying, such as a supply."""


# Things


class Piece(_Parsed, frozen=True):
    owner: Seat
    code: str
    """Such as `w` or `b_s`."""
    is_named: bool = True
    """False if the owner is the current faction only by default."""


class CardName(_Parsed, frozen=True):
    suit: Suit = ""
    name: str = ""


class Tile(_Parsed, frozen=True):
    item: Item


class Term(_Parsed, frozen=True):
    count: int
    thing: Piece | CardName | Tile
    start: Spot = None


# Actions


class Move(_Parsed, frozen=True):
    terms: tuple[Term, ...]
    ends: tuple[Spot, ...]
    """Each gets all the terms. There is at least one."""


class Score(_Parsed, frozen=True):
    seat: Seat
    points: int


class Marker(_Parsed, frozen=True):
    """A score marker leaves the track for a board."""

    seat: Seat
    board: Seat


class Battle(_Parsed, frozen=True):
    attacker: Seat
    defender: Seat
    clearing: int
    ambushes: tuple[Suit, ...]
    """The defender's, then the attacker's."""
    dice: tuple[int, int] | None


class Craft(_Parsed, frozen=True):
    thing: CardName | Tile


class Reveal(_Parsed, frozen=True):
    seat: Seat
    terms: tuple[Term, ...]
    """With none, the whole hand."""
    viewers: tuple[Seat, ...]


class Flip(_Parsed, frozen=True):
    piece: Piece
    spot: Spot
    becomes: str


class Expose(_Parsed, frozen=True):
    code: str
    clearing: int


class Trick(_Parsed, frozen=True):
    clearings: tuple[int, int]


class OpenPath(_Parsed, frozen=True):
    ends: tuple[int, int]


class Setting(_Parsed, frozen=True):
    """A marker on a board, such as a price."""

    board: Board
    """Its column is the marker's letters. For a relationship it is the other faction's seat."""
    value: str


class Hire(_Parsed, frozen=True):
    hireling: str
    seat: Seat


Written: TypeAlias = (
    Move
    | Score
    | Marker
    | Battle
    | Craft
    | Reveal
    | Flip
    | Expose
    | Trick
    | OpenPath
    | Setting
    | Hire
)


def moves(action: Written | None, kind: type) -> list[tuple[Term, Spot]]:
    """Each term of one kind of thing that an action moves, with each of its ends."""
    if not isinstance(action, Move):
        return []
    return [(it, end) for it in action.terms if isinstance(it.thing, kind) for end in action.ends]
