"""What a faction may add to the features that the encoder derives from its zones and moves."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from engine.root.bots.features import Bag
from engine.root.model.actions import Action
from engine.root.model.faction import Faction
from engine.root.model.player import Player
from engine.root.model.state import State

Me = TypeVar("Me", bound=Player)


class Insight(Generic[Me]):
    """Made afresh for each position. A faction's `features.py` may subclass it, as `INSIGHT`.

    It states facts that would be slow to learn, and leaves their worth to the network. It may be
    given the whole state, and must read only what its seat can see.
    """

    offers: ClassVar[Mapping[type[Action], str]] = {}
    """The moves that its rules give to other seats, each with a name of its own choosing."""

    def __init__(self, state: State, me: Me) -> None:
        self.state, self.me = state, me

    def of_board(self) -> Bag:
        return ""

    def of_clearings(self) -> Iterable[tuple[int, Bag]]:
        return ()

    def of_move(self, move: Action) -> Bag:
        return ""

    def of_offer(self, customer: Player, move: Action) -> Bag:
        """It is the customer who is shown this, so it may tell nothing that they cannot see."""
        return ""


@cache
def insight_of(faction: type[Faction]) -> type[Insight[Any]]:
    return faction.part("features").INSIGHT if faction.has_part("features") else Insight
