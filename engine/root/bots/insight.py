"""What a faction may add to the features that the encoder derives from its zones and moves."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, ClassVar, Final, Generic, TypeVar

from engine.root.bots.features import Bag, signed
from engine.root.model.actions import Action, Move
from engine.root.model.faction import Faction
from engine.root.model.player import Player
from engine.root.model.regions import Region, clearings, only
from engine.root.model.state import State

Me = TypeVar("Me", bound=Player)

_BEYOND_REACH: Final = 99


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

    def is_futile(self, move: Action) -> bool:
        """Whether a move, its own or one that it offers, is sure to achieve nothing.

        This is the one hand-written prior. Such moves cost so little that training keeps them.
        """
        return False

    # Facts that several factions go by

    def shortfall(self, clearing: int) -> int:
        """The presence that the seat lacks to rule a clearing. Below 0, it has some to spare."""
        return self._to_rule[clearing] - self.me.presence[clearing]

    def ruled_after(self, move: Move) -> Region:
        ruled = self.me.ruled
        if self.shortfall(move.origin) + move.count > 0:
            ruled &= ~only(move.origin)
        if self.shortfall(move.destination) <= move.count:
            ruled |= only(move.destination)
        return ruled

    def threat(self, clearing: int) -> int:
        """By how many the largest enemy army in or beside a clearing outnumbers the seat's."""
        near = clearings(self.state.paths[clearing] | only(clearing))
        return max(map(self._armies.__getitem__, near)) - self.me.warriors[clearing]

    def threats(self, area: Region) -> Iterator[tuple[int, Bag]]:
        return ((it, signed("threat", self.threat(it))) for it in clearings(area))

    @cached_property
    def _armies(self) -> list[int]:
        """By clearing, the largest of any rival's."""
        return [*map(max, zip(*[it.warriors for it in self.state.others(self.me)], strict=True))]

    @cached_property
    def _to_rule(self) -> list[int]:
        state, me = self.state, self.me
        margin = not any(it.wins_ties(me) for it in state.rules.wins_ties)
        rivals = zip(*[it.presence for it in state.others(me)], strict=True)
        needed = [max(1, max(each) + margin) for each in rivals]
        for rule in state.rules.overrule:
            for clearing in state.map.clearings:
                if ruler := rule.overrule(state, clearing):
                    needed[clearing] = 0 if ruler == me.seat else _BEYOND_REACH
        return needed


@cache
def insight_of(faction: type[Faction]) -> type[Insight[Any]]:
    return faction.part("features").INSIGHT if faction.has_part("features") else Insight
