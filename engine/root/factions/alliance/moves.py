"""Their own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import Card, Suit
from engine.root.model.effects import Cause, Did, Weight, price


class Revolt(Action, frozen=True, tag="revolt"):
    clearing: int
    wording = "Revolt in {clearing}"


class Base(Action, frozen=True, tag="base"):
    suit: Suit
    wording = "The {suit} base"


class Spread(Action, frozen=True, tag="spread"):
    clearing: int
    wording = "Spread sympathy to {clearing}"


class Mobilize(Action, frozen=True, tag="mobilize"):
    card: Card
    wording = "Mobilize {card}"
    motive = "Supporters pay for later sympathy and revolts."


class Train(Action, frozen=True, tag="train"):
    card: Card
    wording = "Train with {card}"
    motive = "An officer gives you one more action each turn."


class Organize(Action, frozen=True, tag="organize"):
    clearing: int
    wording = "Organize in {clearing}"


EVENTS: Final = (Revolt, Base, Spread, Mobilize, Train, Organize)

DREW_SUPPORTER: Final = Cause(
    "drew {thing} as a supporter", "drew {thing} as supporters", weight=Weight.DETAIL
)
MOBILIZED: Final = Cause("mobilized {thing}")
APPEASED: Final = Cause("gave {thing} to the supporters", foreseen="give up a card")
TURNED_AWAY: Final = Cause("had no room for, and discarded, {thing}", foreseen="lack room for it")
DESERTED: Final = Cause("lost the support of {thing}", is_loss=True, foreseen="lose supporters")
TRAINED: Final = price("trained with {thing}")
ORGANIZED: Final = price("organized with {thing} in {source}")
PROMOTED: Final = Cause("gained {thing}", foreseen="gain {thing}")
DISMISSED: Final = Cause("lost {thing}", is_loss=True, foreseen="lose {thing}")


class Outraged(Did, frozen=True):
    """Its seat is the offender."""

    def brief(self) -> str:
        return "caused Outrage"

    def foreseen(self) -> str:
        return "cause Outrage"
