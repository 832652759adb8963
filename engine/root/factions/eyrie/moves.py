"""Their own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import SUIT, Card, Suit
from engine.root.model.effects import CardPile, Cause, Deed, Transfer, Weight
from engine.root.model.zones import Where
from engine.words import listing


class Lead(Action, frozen=True, tag="leader"):
    leader: str
    wording = "Choose the {leader} as leader"


class Decree(Action, frozen=True, tag="decree"):
    column: str
    card: Card
    wording = "Add {card} to {column}"


class Resolve(Action, frozen=True, tag="resolve"):
    suit: Suit
    wording = "Count it as the {suit} card"


class Turmoil(Action, frozen=True, tag="turmoil"):
    wording = "Fall into turmoil"


EVENTS: Final = (Lead, Decree, Resolve, Turmoil)

DECREED: Final = Cause("added {thing} to the Decree")


class Decreed(Transfer, frozen=True):
    def predicate(self) -> str:
        assert isinstance(self.target, Where)
        return f"added {self.thing} to {self.target.part.capitalize()}"

    def brief(self) -> str:
        """Only a card's suit counts in the Decree."""
        assert isinstance(self.thing, CardPile)
        assert isinstance(self.target, Where)
        suits = listing(SUIT[card] for card in self.thing.cards)
        return f"added {suits} to {self.target.part.capitalize()}"


class Crowned(Deed, frozen=True):
    leader: str

    def predicate(self) -> str:
        return f"chose the {self.leader.capitalize()} as leader"

    def foreseen(self) -> str:
        return f"take the {self.leader.capitalize()} as leader"


class Failed(Deed, frozen=True):
    column: str

    def predicate(self) -> str:
        return f"could not {self.column}, and fell into turmoil"

    def brief(self) -> str:
        return f"turmoil at {self.column.capitalize()}"

    def foreseen(self) -> str:
        return f"fall into turmoil at {self.column.capitalize()}"

    def weight(self) -> Weight:
        return Weight.SUMMARY
