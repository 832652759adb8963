"""The moves that these cards offer, and the causes of their transfers."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action, FreeAction
from engine.root.model.cards import Card, Item
from engine.root.model.effects import Cause, Weight


class Sabotage(Action, frozen=True, tag="sabotage"):
    seat: Seat
    card: Card
    wording = "Sabotage {card} of the {seat}"


class Mislead(FreeAction, frozen=True, tag="mislead"):
    seat: Seat
    wording = "Give the {seat} False Orders"


class Barter(FreeAction, frozen=True, tag="barter"):
    seat: Seat
    wording = "Swap a card with the {seat}"


class Propagandize(FreeAction, frozen=True, tag="propaganda"):
    clearing: int
    seat: Seat
    wording = "Win over a warrior of the {seat} in {clearing}"


class Venture(FreeAction, frozen=True, tag="venture"):
    item: Item
    wording = "Exhaust the {item} to move or battle"


class Charm(Action, frozen=True, tag="charm"):
    seat: Seat
    wording = "Let the {seat} score"


class Inform(Action, frozen=True, tag="inform"):
    card: Card
    wording = "Take {card} instead of drawing"


EVENTS: Final = (Sabotage, Mislead, Barter, Propagandize, Venture, Charm, Inform)

PLAYED_OUT: Final = Cause("discarded {thing}", weight=Weight.DETAIL)
"""Of a card whose use is told in other words."""
SABOTAGED: Final = Cause(
    "lost {thing} to sabotage", brief="lost {things}", is_loss=True, foreseen="lose {things}"
)
HANDED_BACK: Final = Cause("gave {thing} to the {target}", foreseen="give {thing} to the {target}")
INFORMED: Final = Cause(
    "took {thing} from the discard pile, by Informants",
    brief="took {thing} by Informants",
    foreseen="take {thing}",
)
