"""Their own moves and effects, and their customers' moves."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed


class SetPrice(Action, frozen=True, tag="price"):
    service: str
    price: int


class DrawCard(Action, frozen=True, tag="draw"):
    pass


class Export(Action, frozen=True, tag="export"):
    card: Card


class Post(Action, frozen=True, tag="post"):
    clearing: int


class Fund(Action, frozen=True, tag="fund"):
    """Whose warrior is the next to leave the Funds."""

    seat: Seat


class BuyCard(Action, frozen=True, tag="buy"):
    card: Card


class BuyRiverboats(Action, frozen=True, tag="riverboats"):
    pass


class BuyMercenaries(Action, frozen=True, tag="mercenaries"):
    pass


EVENTS: Final = (SetPrice, DrawCard, Export, Post, Fund, BuyCard, BuyRiverboats, BuyMercenaries)

PAID: Final = Cause("paid {thing} to the {target}")
EARNED: Final = Cause("added {thing} to Payments")
COMMITTED: Final = Cause("committed {thing}")
DISRUPTED: Final = Cause("lost {thing} to Trade Disruption")
BOUGHT: Final = Cause("bought {thing} from the {source}")
EXPORTED: Final = Cause("exported {thing}")


class Priced(Deed, frozen=True):
    service: str
    price: int

    def predicate(self) -> str:
        return f"priced {self.service} at {self.price}"
