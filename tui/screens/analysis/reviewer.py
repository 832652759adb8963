"""Whose moves may be reviewed, and weighing them a few at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any
from weakref import WeakKeyDictionary

from engine.game import Appraisal, Refusal, Seat
from engine.history import Node
from engine.review import Batch, Review
from engine.session.table import Table

_APPRAISED: WeakKeyDictionary[Table, dict[Node, Appraisal]] = WeakKeyDictionary()
"""Kept while a game is open, so that a second review costs only the new moves."""


class Reviewer:
    def __init__(
        self, table: Table, own: Seat | None, is_hopeless: Callable[[Any], bool], through: Node
    ) -> None:
        """A review tells of a seat's secrets, so before the end only `own` may have one.

        Raises `Refusal`.
        """
        if table.outcome:
            self.seats = sorted(table.humans or table.players, key=lambda seat: seat != own)
        elif own:
            self.seats = [own]
        else:
            raise Refusal("Until the game is over, only the seat on the screen can be reviewed.")
        self._table, self._is_hopeless, self._through = table, is_hopeless, through
        self._has_advised = False
        self.review = self._review_of(self.seats[0])

    def next_seat(self) -> None:
        following = (self.seats.index(self.review.seat) + 1) % len(self.seats)
        self.review = self._review_of(self.seats[following])

    async def weigh(
        self, think: Callable[[Batch], Awaitable[list[Appraisal]]]
    ) -> AsyncIterator[Review]:
        """Yields whenever there is more to show."""
        review = self.review
        while not review.is_done:
            if (batch := review.next_batch()).decisions:
                yield review
                review.take(await think(batch))
                if review.costliest(1) and not self._has_advised:
                    self._has_advised = True
                    self._table.note_hint()  # an ending reached from now on had advice
            else:
                review.take([])  # these were weighed on an earlier visit
        yield review

    def _review_of(self, seat: Seat) -> Review:
        known = _APPRAISED.setdefault(self._table, {})
        return Review(self._table, seat, self._is_hopeless, known, self._through)
