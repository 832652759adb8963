"""Her own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Transfer, price


class March(Action, frozen=True, tag="march"):
    wording = "March"
    opens_with_a_move = True


class Muster(Action, frozen=True, tag="muster"):
    """Her Recruit action, at every recruiter."""

    wording = "Recruit at every recruiter"


class Overwork(Action, frozen=True, tag="overwork"):
    clearing: int
    wording = "Overwork in {clearing}"


class Hire(Action, frozen=True, tag="hire"):
    """Spends a bird card for one more action."""

    card: Card
    wording = "Buy an action with {card}"


class PayWood(Action, frozen=True, tag="wood"):
    clearing: int
    wording = "Pay with wood from {clearing}"
    is_routine = True


MARCH, MUSTER = March(), Muster()


EVENTS: Final = (March, Muster, Overwork, Hire, PayWood)

HIRED: Final = Cause("bought an action with {thing}", brief="bought an action")
SPENT_WOOD: Final = price("spent {thing} in {source}")
HOSPITALIZED: Final = Cause(
    "opened Field Hospitals with {thing}", brief="opened Field Hospitals", foreseen="spend the card"
)


class Hospitalized(Transfer, frozen=True):
    """The card is spent. The warriors placed next are those that fell in this clearing."""

    clearing: int
