"""Their own moves and effects. A ritual names its card, so `build` and `recruit` are their own."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.cards import Card, Suit
from engine.root.model.effects import Cause, Deed


class Outcast(Action, frozen=True, tag="outcast"):
    suit: Suit


class Convert(Action, frozen=True, tag="convert"):
    clearing: int
    seat: Seat


class Sanctify(Action, frozen=True, tag="sanctify"):
    clearing: int
    piece: str


class BuildGarden(Action, frozen=True, tag="build_garden"):
    verb = "build"
    clearing: int
    card: Card


class RecruitCultist(Action, frozen=True, tag="recruit_cultist"):
    verb = "recruit"
    clearing: int
    card: Card


class Score(Action, frozen=True, tag="score"):
    card: Card


class Sacrifice(Action, frozen=True, tag="sacrifice"):
    card: Card


EVENTS: Final = (Outcast, Convert, Sanctify, BuildGarden, RecruitCultist, Score, Sacrifice)

GAINED: Final = Cause("gained {thing}")
REVEALED: Final = Cause("revealed {thing}")
RETURNED: Final = Cause("took back {thing}")
RELEASED: Final = Cause("discarded the Lost Souls")
FEARED: Final = Cause("lost {thing} to Fear of the Faithful")


class CastOut(Deed, frozen=True):
    suit: Suit
    is_hated: bool

    def predicate(self) -> str:
        return f"made {self.suit} the {'Hated ' * self.is_hated}Outcast"
