"""What a bot sees beyond the board: how near the Decree is to failing, after each move."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Final

from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.eyrie.board import COLUMNS, Eyrie
from engine.root.factions.eyrie.moves import Decree
from engine.root.model.actions import Action, Attack, Build, Move, Recruit
from engine.root.model.cards import BIRD, SUIT, Suit, without
from engine.root.model.map import around
from engine.root.model.regions import NOWHERE, Region, clearings, only, size
from engine.root.model.state import State
from engine.root.model.suits import most_pairs, suits_in

Suits = tuple[Suit, ...]
_FEW: Final = (0, 1, 2, 3)


class EyrieInsight(Insight[Eyrie]):
    def __init__(self, state: State, me: Eyrie) -> None:
        super().__init__(state, me)
        self._sites, self._enemies = me.roost_sites(state) * bool(me.left("roost")), NOWHERE
        for enemy in state.enemies(me):
            self._enemies |= enemy.occupied()
        self._owed = {column: me.suits_in(column) for column in COLUMNS}
        if me.column:
            self._owed |= dict.fromkeys(COLUMNS[: COLUMNS.index(me.column)], ())
            self._owed[me.column] = me.unresolved
        self._ready = self._serving(me.troops, me.ruled)

    def of_board(self) -> Bag:
        me = self.me
        bag = counted("decree.birds", me.birds()) + signed("decree.supply", self._spare_warriors())
        for column in COLUMNS:
            suits = me.suits_in(column)
            bag += counted(f"decree.{column}", len(suits))
            bag += self._lack(f"decree.{column}.unready", column, suits, self._ready[column])
            bag += self._lack(f"decree.{column}.far", column, suits, self._reachable[column])
        return bag

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for clearing in clearings(self._sites):
            yield clearing, "roost.site "

    def of_move(self, move: Action) -> Bag:
        match move:
            case Decree(column, card):
                return self._addition(column, SUIT[card])
            case Move():
                return self._march(move)
            case Attack(clearing=clearing):
                rest = self._ready["build"] & ~only(clearing)
                stake = self._lack("battle.stakes", "build", self._owed["build"], rest)
                return stake + self._fit(clearing)
            case Recruit(clearing=clearing) | Build(clearing=clearing):
                return self._fit(clearing)
        return ""

    def is_futile(self, move: Action) -> bool:
        """Adding a bird, when Recruit is sure to fail. It would only cost another point."""
        is_bird = isinstance(move, Decree) and SUIT[move.card] == BIRD
        return is_bird and bool(self.me.holdings) and self._failing == "recruit"

    def _spare_warriors(self) -> int:
        """What a whole Recruit column would leave in the supply."""
        return self.me.supply - len(self.me.suits_in("recruit")) * self.me.warriors_a_recruit

    def _serving(self, troops: Region, ruled: Region) -> dict[str, Region]:
        """For each column, the clearings where one of its cards could be carried out."""
        areas = self.me.holdings, troops, troops & self._enemies, ruled & self._sites
        return dict(zip(COLUMNS, areas, strict=True))

    @cached_property
    def _reachable(self) -> dict[str, Region]:
        me = self.me
        near = around(self.state.paths, me.troops & me.ruled)
        return self._serving(me.troops | near, me.ruled | near) | {"move": me.troops}

    @cached_property
    def _failing(self) -> str | None:
        """The first column that looks set to fail with no card added, allowing for one march."""
        me, suit_of = self.me, self.state.suits
        if self._spare_warriors() < 0:
            return "recruit"
        for column, area in self._reachable.items():
            if _unserved(suit_of, me.suits_in(column), area, column == "build"):
                return column
        return None

    def _lack(self, name: str, column: str, suits: Suits, area: Region) -> Bag:
        return counted(name, _unserved(self.state.suits, suits, area, column == "build"), _FEW)

    def _fit(self, clearing: int) -> Bag:
        return "order.suited " * any(
            it in self.me.unresolved for it in suits_in(self.state.suits[clearing])
        )

    def _addition(self, column: str, suit: Suit) -> Bag:
        me, name = self.me, f"add.{column}" + ".bird" * (suit == BIRD)
        suits, area = (*me.suits_in(column), suit), self.state.of_suit[suit]
        bag = counted(f"{name}.cards", len(suits)) + counted(f"{name}.alike", suits.count(suit))
        for label, areas in (("ready", self._ready), ("reachable", self._reachable)):
            bag += f"{name}.{label}={min(size(areas[column] & area), 3)} "
            bag += self._lack(f"add.{column}.not.{label}", column, suits, areas[column])
        if failing := self._failing:
            bag += f"add.{'bird' if suit == BIRD else 'suited'}.to.failing={failing} "
        if column == "recruit":
            bag += (
                f"add.turns.of.supply={min(me.supply // (len(suits) * me.warriors_a_recruit), 4)} "
            )
        return bag

    def _march(self, move: Move) -> Bag:
        """What the cards still owed would lack afterwards."""
        me, origin, destination = self.me, move.origin, move.destination
        troops, ruled = me.troops | only(destination), self.ruled_after(move)
        if move.count == me.warriors[origin]:
            troops &= ~only(origin)
        moves = self._owed["move"]
        if me.column == "move":
            fitting = (it for it in (*suits_in(self.state.suits[origin]), BIRD) if it in moves)
            moves = without(moves, suit) if (suit := next(fitting, None)) else moves
        name = "march.lacks" if moves else "last.march.lacks"
        return (
            self._fit(origin)
            + self._lack(f"{name}.move", "move", moves, troops)
            + self._lack(f"{name}.battle", "battle", self._owed["battle"], troops & self._enemies)
            + self._lack(f"{name}.build", "build", self._owed["build"], ruled & self._sites)
        )


@lru_cache(CACHED)
def _unserved(suit_of: Suits, cards: Suits, area: Region, is_one_each: bool) -> int:
    """How many cards have no clearing in the area. A clearing takes one roost, but many battles."""
    room = [suit_of[it] for it in clearings(area)] * (1 if is_one_each else len(cards))
    return len(cards) - most_pairs(cards, room)


INSIGHT = EyrieInsight
