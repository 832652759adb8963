"""How much an export may tell."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engine.effects import Effect, Secret, seen_by
from engine.game import Seat
from engine.session.table import Table


@dataclass(frozen=True)
class Visibility:
    seat: Seat | None
    """Whose secrets are told; with None, nobody's."""
    sees_all: bool = False

    @classmethod
    def of(cls, table: Table, seat: Seat | None = None) -> Self:
        """All of a finished game, unless a seat is named. Otherwise what `weald show` would see."""
        here = table.history.cursor
        is_over = table.outcome is not None and not (here.what_if or here.shown)
        return cls(seat or table.viewer, sees_all=is_over and seat is None)

    def knows(self, seat: Seat) -> bool:
        return self.sees_all or seat == self.seat

    def seen(self, effects: Iterable[Effect]) -> list[Effect]:
        if self.sees_all:
            return [it.full if isinstance(it, Secret) else it for it in effects]
        return seen_by(self.seat, effects)
