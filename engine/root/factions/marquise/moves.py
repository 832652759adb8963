"""Her own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Transfer


class March(Action, frozen=True, tag="march"):
    pass


class Muster(Action, frozen=True, tag="muster"):
    """Her Recruit action, at every recruiter."""


class Overwork(Action, frozen=True, tag="overwork"):
    clearing: int


class Hire(Action, frozen=True, tag="hire"):
    """Spends a bird card for one more action."""

    card: Card


class PayWood(Action, frozen=True, tag="wood"):
    clearing: int


MARCH, MUSTER = March(), Muster()


EVENTS: Final = (March, Muster, Overwork, Hire, PayWood)

HIRED: Final = Cause("bought an action with {thing}")
SPENT_WOOD: Final = Cause("spent {thing} in {source}")
HOSPITALIZED: Final = Cause("opened Field Hospitals with {thing}")


class Hospitalized(Transfer, frozen=True):
    """The card is spent. The warriors placed next are those that fell in this clearing."""

    clearing: int
