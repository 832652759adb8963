"""Their own moves and effects, and their customers' moves."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed, Weight, price


class SetPrice(Action, frozen=True, tag="price"):
    service: str
    price: int
    wording = "Price {service} at {price}"
    motive = "This price looks likely to earn the most."


class DrawCard(Action, frozen=True, tag="draw"):
    wording = "Draw a card"
    motive = "A card can be sold or crafted later."


class Export(Action, frozen=True, tag="export"):
    card: Card
    wording = "Export {card}"


class Post(Action, frozen=True, tag="post"):
    clearing: int
    wording = "Set up a trade post in {clearing}"


class Fund(Action, frozen=True, tag="fund"):
    """Whose warrior is the next to leave the Funds."""

    seat: Seat
    wording = "Use a warrior of the {seat} from your Funds"
    motive = "This looks the best fund to use."
    is_routine = True


class BuyCard(Action, frozen=True, tag="buy"):
    card: Card
    wording = "Buy {card}"


class BuyRiverboats(Action, frozen=True, tag="riverboats"):
    wording = "Buy riverboats"


class BuyMercenaries(Action, frozen=True, tag="mercenaries"):
    wording = "Hire mercenaries"


EVENTS: Final = (SetPrice, DrawCard, Export, Post, Fund, BuyCard, BuyRiverboats, BuyMercenaries)

PAID: Final = price("paid {thing} to the {target}")
EARNED: Final = Cause("added {thing} to Payments", foreseen="add {thing} to Payments")
COMMITTED: Final = Cause("committed {thing}", weight=Weight.DETAIL)
DISRUPTED: Final = Cause("lost {thing} to Trade Disruption", is_loss=True, foreseen="lose funds")
BOUGHT: Final = Cause("bought {thing} from the {source}", weight=Weight.SUMMARY)
EXPORTED: Final = Cause("exported {thing}", brief="exported {things}", foreseen="export {things}")


class Priced(Deed, frozen=True):
    service: str
    price: int

    def predicate(self) -> str:
        return f"priced {self.service} at {self.price}"
