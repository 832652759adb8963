"""The moves that these cards offer, and the causes of their transfers."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action, FreeAction
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Weight


class Scheme(Action, frozen=True, tag="scheme"):
    clearing: int
    attacker: Seat
    defender: Seat
    wording = "Make the {attacker} battle the {defender} in {clearing}"


class Persuade(FreeAction, frozen=True, tag="persuade"):
    clearing: int
    wording = "Count as the ruler of {clearing}"


class Infiltrate(Action, frozen=True, tag="infiltrate"):
    seat: Seat
    card: Card
    wording = "Take {card} from the {seat}"


EVENTS: Final = (Scheme, Persuade, Infiltrate)

RETURNED: Final = Cause(
    "took {thing} back into hand", brief="took back {things}", foreseen="take back {things}"
)
SHUFFLED_IN: Final = Cause("shuffled {thing} into the deck", weight=Weight.DETAIL)
HANDED_OVER: Final = Cause("gave {thing} to the {target}", foreseen="give {thing} to the {target}")
SPIED_AWAY: Final = Cause(
    "lost {thing} to the {target}", brief="lost {things}", is_loss=True, foreseen="lose {things}"
)
TURNED_UP: Final = Cause("turned up {thing} for The Faithful", brief="turned up {thing}")
PROCLAIMED: Final = Cause(
    "activated {thing} and went on scoring", weight=Weight.SUMMARY, foreseen="activate {thing}"
)
