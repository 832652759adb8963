"""The people at a shared table and their talk. docs/shared-tables.md gives the stored form."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.game import Seat

VERSION = 2
FIRST_VERSION = 1
"""Each version only adds fields to the one before, so one reader reads them all."""

_MINUTES_A_YEAR = 365 * 24 * 60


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
    clock_minutes: Annotated[int, Meta(ge=1, le=_MINUTES_A_YEAR)] | None = None
    """How long each turn may take, if the table has a clock."""
    clock_started: Annotated[int, Meta(ge=0, le=1 << 40)] = 0
    """When the wait for the seat to act began, in seconds since 1970."""

    def seat_of(self, person: Person) -> Seat | None:
        return next((seat for seat, it in self.seats.items() if it and it.id == person.id), None)
