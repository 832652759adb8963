"""What a bot sees beyond the board: where a revolt is in reach, and what sympathy would score."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.alliance.board import COST, POINTS, REVOLT_COST, Alliance
from engine.root.factions.alliance.moves import Mobilize, Organize, Revolt, Spread, Train
from engine.root.model.actions import Action, Attack, Done, Move, Recruit, Spend
from engine.root.model.cards import SUIT, Card
from engine.root.model.regions import clearings, has, region_of, size
from engine.root.model.state import State

_FEW: Final = (0, 1, 2, 3)


class AllianceInsight(Insight[Alliance]):
    def __init__(self, state: State, me: Alliance) -> None:
        super().__init__(state, me)
        self._support, self._placed = me.support(state), len(me.sites["sympathy"])
        self._sympathy, self._bases = region_of(me.sites["sympathy"]), region_of(me.sites["base"])
        self._ripe = [it for it in clearings(self._sympathy) if me.has_base_for(state, it)]
        self._ready = sum(self._backing(it) >= REVOLT_COST for it in self._ripe)
        self._operations = f"left={min(me.officers - me.operations, 4)}"

    def of_board(self) -> Bag:
        me, placed = self.me, self._placed
        spreads = sum(it <= len(me.supporters) for it in accumulate(COST[placed:]))
        return (
            counted("revolts.ready", self._ready, _FEW)
            + counted("spreads.points", sum(POINTS[placed:][:spreads]))
            + counted("operations.points", sum(POINTS[placed:][: me.officers // 2]))
            + counted("organizers", size(me.troops & ~self._sympathy), _FEW)
            + counted("partisans", sum(me.warriors))
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for clearing in self._ripe:
            yield clearing, self._revolt("ripe", clearing, self._backing(clearing))
        yield from self.threats(self._bases)

    def of_move(self, move: Action) -> Bag:
        me = self.me
        match move:
            case Move(count, origin, destination):
                is_open = not has(self._sympathy, destination)
                return (
                    f"sortie.{self._operations}.open={is_open} "
                    + self._exposure("sortie", origin, count)
                    + signed("sortie.relief", self.threat(destination))
                    * has(self._bases, destination)
                )
            case Spread(clearing):
                cost = me.spread_cost(self.state, clearing)
                spare = self._backing(clearing) - cost
                return (
                    f"spread.{self._placed}.cost={cost} spread.ready={min(self._ready, 2)} "
                    + counted("spread.spare", spare, _FEW)
                    + self._token("spread", clearing, spare)
                )
            case Organize(clearing):
                return (
                    f"organize={self._placed} organize.{self._operations} "
                    + self._token("organize", clearing, self._backing(clearing))
                    + self._exposure("organize", clearing, 1)
                )
            case Revolt(clearing):
                rising = size(self._sympathy & self.state.suited_like(clearing))
                return (
                    self._revolt("revolt", clearing, self._backing(clearing))
                    + f"revolt.bases={len(me.sites['base'])} "
                    + counted("revolt.warriors", min(rising, me.supply), _FEW)
                    + counted("revolt.threat", self.threat(clearing) + me.warriors[clearing])
                )
            case Recruit(clearing):
                return (
                    f"enlist.{self._operations} "
                    + signed("enlist.threat", self.threat(clearing))
                    + counted("enlist.partisans", sum(me.warriors))
                )
            case Attack():
                return f"raid.{self._operations} "
            case Train():
                return f"train.officers={min(me.officers, 6)} " + counted("train.supply", me.supply)
            case Mobilize(card):
                return "mobilize.lost " * me.is_full + self._margins("mobilize", card)
            case Spend(card) if card in me.supporters:
                return self._margins("pay", card)
            case Done():
                return f"rest.{self.state.phase}.ready={min(self._ready, 2)} "
        return ""

    def _backing(self, clearing: int) -> int:
        return self._support[self.state.suits[clearing]]

    def _revolt(self, name: str, clearing: int, backing: int) -> Bag:
        enemies = self.state.enemies(self.me)
        return (
            f"{name}.backing={min(backing, REVOLT_COST + 1)} "
            + counted(f"{name}.spoils", sum(len(it.pieces_in(clearing)) for it in enemies), _FEW)
            + counted(f"{name}.slain", sum(it.warriors[clearing] for it in enemies))
        )

    def _token(self, name: str, clearing: int, backing: int) -> Bag:
        """Who could strike new sympathy down at once, and what a revolt there would do."""
        foes = sum(it.warriors[clearing] > 0 for it in self.state.enemies(self.me))
        bag = f"{name}.foes={min(foes, 2)} "
        if self.me.has_base_for(self.state, clearing):
            bag += self._revolt(f"{name}.ripe", clearing, backing)
        return bag

    def _exposure(self, name: str, clearing: int, leaving: int) -> Bag:
        if not has(self._bases, clearing):
            return ""
        guards = min(self.me.warriors[clearing] - leaving, 3)
        return f"{name}.guards={guards} " + signed(f"{name}.risk", self.threat(clearing) + leaving)

    def _margins(self, name: str, card: Card) -> Bag:
        """How many supporters there are for the revolts that a card could help to pay for."""
        suited = (it for it in self._ripe if self.state.has_suit(it, SUIT[card]))
        backings = sorted({min(self._backing(it), REVOLT_COST + 1) for it in suited})
        return "".join(f"{name}.revolt={it} " for it in backings)


INSIGHT = AllianceInsight
