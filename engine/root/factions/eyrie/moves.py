"""Their own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import Card, Suit
from engine.root.model.effects import Cause, Deed, Transfer
from engine.root.model.zones import Where


class Lead(Action, frozen=True, tag="leader"):
    leader: str


class Decree(Action, frozen=True, tag="decree"):
    column: str
    card: Card


class Resolve(Action, frozen=True, tag="resolve"):
    suit: Suit


class Turmoil(Action, frozen=True, tag="turmoil"):
    pass


EVENTS: Final = (Lead, Decree, Resolve, Turmoil)

DECREED: Final = Cause("added {thing} to the Decree")


class Decreed(Transfer, frozen=True):
    def predicate(self) -> str:
        assert isinstance(self.target, Where)
        return f"added {self.thing} to {self.target.part.capitalize()}"


class Crowned(Deed, frozen=True):
    leader: str

    def predicate(self) -> str:
        return f"chose the {self.leader.capitalize()} as leader"


class Failed(Deed, frozen=True):
    column: str

    def predicate(self) -> str:
        return f"could not {self.column}, and fell into turmoil"
