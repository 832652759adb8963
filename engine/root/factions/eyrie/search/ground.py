"""Where a search over the orders starts: the map, and the cards still to be carried out."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engine.root.factions.eyrie.board import COLUMNS, Eyrie
from engine.root.factions.eyrie.search.battles import (
    Battlefield,
    Kit,
    Spot,
    Suits,
    results,
)
from engine.root.maps.closed_paths import is_opening_left, open_paths, still_closed
from engine.root.model.battle import Battle
from engine.root.model.map import backwards, combined
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, region
from engine.root.model.state import State
from engine.root.rules.battle import attacks
from engine.root.rules.hits import extra_hits
from engine.root.rules.move import closed_to, ways_for
from engine.root.rules.place import open_to

Army: TypeAlias = tuple[int, ...]
"""The Eyrie's warriors, by clearing."""


class Demands(NamedTuple):
    """The cards of each column that are still to be carried out."""

    recruit: Suits = ()
    move: Suits = ()
    battle: Suits = ()
    build: Suits = ()

    @classmethod
    def of(cls, state: State, me: Eyrie) -> "Demands":
        """The whole Decree, until Daylight opens it."""
        columns = COLUMNS[COLUMNS.index(me.column) :] if me.column else COLUMNS
        if not me.column and (state.current, state.phase) == (me.seat, "daylight"):
            return cls()
        left = {it: me.unresolved if it == me.column else me.suits_in(it) for it in columns}
        return cls(**{column: tuple(sorted(suits)) for column, suits in left.items()})


class Ground:
    """The map at a gap between orders, on which the Eyrie's warriors can be stood anywhere."""

    def __init__(self, state: State, field: Battlefield) -> None:
        self.field, self.state = field, state.copy()
        self.me = me = field.me(self.state)
        self.army, self.kit, self.supply = tuple(me.warriors), Kit.of(state, me), me.supply
        self.lasting_paths = state.paths_for(me)
        for rule in state.rules.crossings:
            if rule.crossings_last and (more := rule.crossings(state, me)):
                self.lasting_paths = combined(self.lasting_paths, more)
        self.openable = still_closed(state) if me.hand and is_opening_left(state) else []
        open_paths(self.state, self.openable)
        self.paths, self.closed = ways_for(self.state, me), closed_to(self.state, me)
        """Of those beyond `lasting_paths` a turn can use one: a crossing, or a path it opens."""
        self.approaches = backwards(self.paths)
        """Where each clearing can be entered from, since a crossing may run one way."""
        self.roosts = me.holdings & open_to(self.state, me)
        self.room = me.roost_sites(self.state)
        self._spots: dict[tuple[int, int], Spot] = {}
        self.is_doubtful = False
        """Whether a search has failed that a battle with surprises might have saved."""
        self.searched: dict[tuple[Demands, bool], bool] = {}

        self.stand((0,) * len(self.army))
        self.hired_fronts = region(it.clearing for it in attacks(self.state, me))
        """Where a battle takes no warrior of their own."""
        self.stand(tuple(int(has(state.map.everywhere, it)) for it in range(len(self.army))))
        self.attacks = attacks(self.state, me)
        self.enemies = region(it.clearing for it in self.attacks)
        self.to_rule = {it: need for it in clearings(self.room) for need in self._to_rule(it)}
        """How many warriors would rule each clearing that has room, if any number would."""

    def area(self, suits: Suits) -> Region:
        found = NOWHERE
        for suit in suits:
            found |= self.state.of_suit[suit]
        return found

    def stand(self, army: Army) -> None:
        for clearing, warriors in enumerate(army):
            if warriors != self.me.warriors[clearing]:
                self._stand_in(clearing, warriors)

    def spot(self, clearing: int, warriors: int) -> Spot:
        if (clearing, warriors) not in self._spots:
            self.field.budget.spend()
            self._stand_in(clearing, warriors)
            self._spots[clearing, warriors] = self.field.spot(self.state, clearing)
        return self._spots[clearing, warriors]

    def winnable(self, *, surely: bool) -> Region:
        """Where a battle might gain rule or room. Surely so, only by a hit that needs no die."""
        state, me, found = self.state, self.me, NOWHERE
        can_buy_hits = any(rule.seat == me.seat for rule in state.rules.after_roll)
        for attack in self.attacks:
            foe, here = state.players[attack.seat], only(attack.clearing)
            battle = Battle(me.seat, foe.seat, attack.clearing)
            if not surely or can_buy_hits or extra_hits(state, battle, me, foe):
                found |= here & (self.room | foe.holdings)
        return found & ~me.holdings

    def may_lose_roost(self, clearing: int) -> bool:
        """In a battle of their own there. It is likeliest with a lone warrior."""
        spot = self.spot(clearing, 1)
        outcomes = (self.field.outcome(spot, self.kit, attack) for attack in spot.attacks)
        ends = (result.spot for outcome in outcomes for result in results(outcome))
        return has(self.hired_fronts, clearing) or not all(end.has_roost for end in ends)

    def _stand_in(self, clearing: int, warriors: int) -> None:
        if change := warriors - self.me.warriors[clearing]:
            self.state.shift_warriors(self.me, clearing, change)

    def _to_rule(self, clearing: int) -> Iterator[int]:
        others = self.state.others(self.me)  # a card may count each token twice (EP5)
        rivals = sum(it.presence[clearing] + 2 * len(it.pieces_in(clearing)) for it in others)
        for warriors in range(rivals + 2):
            self._stand_in(clearing, warriors)
            if has(self.me.ruled, clearing):
                yield warriors
                return
