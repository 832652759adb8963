"""The people at a shared table and their talk. docs/shared-tables.md gives the stored form."""

from typing import NamedTuple

from msgspec import Struct

from engine.game import Seat

VERSION = 1


class Person(NamedTuple):
    id: str
    """From their key. It names their folder and holds their seats."""
    name: str
    """What they typed, with enough of the id to tell two of a name apart."""


class Remark(Struct, forbid_unknown_fields=True):
    """Chat, or something done at the table, and the depth in the game at which the log shows it."""

    depth: int
    text: str
    lasts: bool = False
    """Whether it is kept in preference to the others, so that talk cannot push it out."""


class Versioned(Struct):
    version: int


class Register(Versioned, forbid_unknown_fields=True):
    """All that is kept of a table beside its save."""

    title: str
    code: str
    is_private: bool
    seats: dict[Seat, Person | None]
    """The seats for people. None is a seat still to be taken."""
    remarks: list[Remark] = []

    def seat_of(self, person: Person) -> Seat | None:
        return next((seat for seat, it in self.seats.items() if it and it.id == person.id), None)
