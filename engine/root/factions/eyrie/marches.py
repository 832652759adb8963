"""Whether some way to recruit and move lets the whole Decree be carried out."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeAlias

from engine.root.factions.eyrie.battles import (
    Battlefield,
    BattleSearch,
    Kit,
    Spot,
    Suits,
    fulfilled,
    results,
)
from engine.root.factions.eyrie.board import COLUMNS, Eyrie
from engine.root.model.battle import Battle
from engine.root.model.cards import BIRD, CLEARING_SUITS
from engine.root.model.map import around
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, region, size
from engine.root.model.state import State
from engine.root.rules.battle import attacks
from engine.root.rules.hits import extra_hits
from engine.root.rules.move import closed_to, routes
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
    def of(cls, me: Eyrie) -> "Demands":
        """The whole Decree, unless a column is open."""
        columns = COLUMNS[COLUMNS.index(me.column) :] if me.column else COLUMNS
        left = {it: me.unresolved if it == me.column else me.suits_in(it) for it in columns}
        return cls(**{column: tuple(sorted(suits)) for column, suits in left.items()})


class Ground:
    """The map at a gap between orders, on which the Eyrie's warriors can be stood anywhere."""

    def __init__(self, state: State, field: Battlefield) -> None:
        self.field, self.state = field, state.copy()
        self.me = me = field.me(self.state)
        self.army, self.kit, self.supply = tuple(me.warriors), Kit.of(state, me), me.supply
        self.paths, self.closed = state.paths_for(me), closed_to(self.state, me)
        self.roosts = me.holdings & open_to(self.state, me)
        self.room = me.roost_sites(self.state)
        self._spots: dict[tuple[int, int], Spot] = {}
        self._known: dict[tuple[Demands, bool], bool] = {}

        self.stand((0,) * len(self.army))
        self.hired_fronts = region(it.clearing for it in attacks(self.state, me))
        """Where a battle takes no warrior of their own."""
        self.stand((0,) + (1,) * len(state.map.clearings))
        self.attacks = attacks(self.state, me)
        self.enemies = region(it.clearing for it in self.attacks)
        self.to_rule = {it: need for it in clearings(self.room) for need in self._to_rule(it)}
        """How many warriors would rule each clearing that has room, if any number would."""

    def keeps(self, demands: Demands, *, surely: bool) -> bool:
        if (demands, surely) not in self._known:
            self._known[demands, surely] = MarchSearch(self, demands, surely=surely).run()
        return self._known[demands, surely]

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
        rivals = sum(it.presence[clearing] for it in self.state.others(self.me))
        for warriors in range(rivals + 2):
            self._stand_in(clearing, warriors)
            if has(self.me.ruled, clearing):
                yield warriors
                return


class MarchSearch:
    """Depth first, over every recruit and every move of every size, the likeliest first.

    A line is dropped once it could not meet the Decree even with the best of everything.
    """

    def __init__(self, ground: Ground, demands: Demands, *, surely: bool) -> None:
        self._ground, self._demands, self._surely = ground, demands, surely
        self._battles = BattleSearch(ground.field, demands.build, surely=surely)
        self._failed: set[Hashable] = set()
        self._fronts = ground.enemies & ground.area(demands.battle)
        plots = ground.area(demands.build)
        self._needs = {it: need for it, need in ground.to_rule.items() if has(plots, it)}
        """The fewest warriors with which each clearing might be built in."""
        for clearing in clearings(self._fronts & plots & ground.winnable(surely=surely)):
            fewest = 0 if has(ground.hired_fronts, clearing) else 1
            self._needs[clearing] = min(fewest, self._needs.get(clearing, fewest))
        self._short = len(demands.build) - ground.me.left("roost")
        """How many roosts the track lacks. Only one that is lost in battle can go back on it."""
        exposed = self._fronts & ground.me.holdings if self._short > 0 and not surely else NOWHERE
        self._forfeits = region(filter(ground.may_lose_roost, clearings(exposed)))
        self._matter = clearings(self._fronts | region(self._needs))

    def run(self) -> bool:
        ground, demands = self._ground, self._demands
        if not all(ground.roosts & ground.state.of_suit[suit] for suit in demands.recruit):
            return False
        if self._short > min(size(self._forfeits), len(demands.battle)):
            return False
        if len(demands.recruit) * ground.me.warriors_a_recruit > ground.supply + ground.kit.can_tax:
            return False
        return self._recruit(ground.army, demands.recruit, ground.supply, ground.kit)

    def _recruit(self, army: Army, cards: Suits, supply: int, kit: Kit) -> bool:
        ground, moves, each = self._ground, self._demands.move, self._ground.me.warriors_a_recruit
        if not cards:
            return self._move(army, moves, kit)
        if not self._is_new((army, cards, moves, kit)):
            return False
        hoped = list(army)
        for clearing in clearings(ground.roosts):
            hoped[clearing] += each * sum(
                it in (BIRD, ground.state.suits[clearing]) for it in cards
            )
        if not self._has_hope(tuple(hoped), moves):
            return False
        if supply < each:  # `run` has seen to it that Tax Collector makes up the difference
            taxed, spent = clearings(_troops(army)), kit._replace(can_tax=False)
            return any(self._recruit(_plus(army, it, -1), cards, each, spent) for it in taxed)
        wanted = self._wanted(army, moves)
        near = wanted | around(ground.paths, wanted)
        return any(
            self._recruit(_plus(army, clearing, each), left, supply - each, kit)
            for clearing in sorted(clearings(ground.roosts), key=lambda it: not has(near, it))
            if (left := fulfilled(cards, ground.state.suits[clearing])) is not None
        )

    def _move(self, army: Army, cards: Suits, kit: Kit) -> bool:
        ground = self._ground
        if not self._is_new((army, cards, kit)) or not self._has_hope(army, cards):
            return False
        if not cards:
            spots = (ground.spot(clearing, army[clearing]) for clearing in self._matter)
            useful = tuple([it for it in spots if it.attacks or it.can_build])
            return self._battles.keeps(useful, self._demands.battle, kit, ground.me.left("roost"))
        for origin, end, count in self._marches(army, cards):
            left = fulfilled(cards, ground.state.suits[origin])
            assert left is not None
            if self._move(_plus(_plus(army, origin, -count), end, count), left, kit):
                return True
        return False

    def _is_new(self, line: Hashable) -> bool:
        """A line that is met again has failed, or the search would have ended."""
        if line in self._failed:
            return False
        self._ground.field.budget.spend()
        self._failed.add(line)
        return True

    def _marches(self, army: Army, cards: Suits) -> list[tuple[int, int, int]]:
        """Each origin, destination and count. Those that fill a need and leave a guard lead."""
        ground, wanted = self._ground, self._wanted(army, cards)
        near = around(ground.paths, wanted)
        ground.stand(army)
        ranked = []
        for origin, ends in routes(ground.state, ground.me, ground.area(cards)):
            guard = max(
                ground.to_rule.get(origin, 0) * (origin in self._needs), has(self._fronts, origin)
            )
            spare = army[origin] - (guard if guard <= army[origin] else 0)
            is_bird = ground.state.suits[origin] not in cards
            for end in clearings(ends):
                lack = max(1, ground.to_rule.get(end, 0) * (end in self._needs) - army[end])
                for count in range(1, army[origin] + 1):
                    fills = has(wanted, end) and count >= lack
                    worth = 4 * fills + has(near, end) - 3 * (count > spare) - is_bird
                    if self._forfeits:  # a roost is lost soonest with a lone warrior
                        worth += 4 * (has(self._forfeits, origin) and count == army[origin] - 1)
                        worth += 4 * (has(self._forfeits, end) and army[end] + count == 1)
                    ranked.append((-worth, abs(count - spare), origin, end, count))
        return [march[2:] for march in sorted(ranked)]

    def _wanted(self, army: Army, moves: Suits) -> Region:
        """Where more warriors would be of use."""
        ground, troops = self._ground, _troops(army)
        unruled = region(it for it in self._needs if army[it] < ground.to_rule.get(it, 1))
        unmanned = tuple(it for it in moves if not troops & ground.state.of_suit[it])
        return self._fronts & ~troops | unruled | ground.area(unmanned)

    def _has_hope(self, army: Army, moves: Suits) -> bool:
        """Whether the clearings that the Decree needs are near enough, and few enough.

        A move brings warriors to one clearing only, so each that lacks them takes a move.
        """
        ground, demands, of_suit = self._ground, self._demands, self._ground.state.of_suit
        reach = before_last = troops = _troops(army)
        for _ in moves:
            before_last, reach = reach, reach | around(ground.paths, reach) & ~ground.closed
        if not all(before_last & of_suit[suit] for suit in moves):
            return False
        if self._short > size(self._forfeits & (reach | ground.hired_fronts)):
            return False
        fronts = self._fronts & (troops | ground.hired_fronts)
        hoped_fronts = fronts | self._fronts & reach
        sites = hoped_sites = NOWHERE
        for clearing, need in self._needs.items():
            if army[clearing] >= need:
                sites |= only(clearing)
            elif has(reach, clearing) and self._most(army, clearing, len(moves)) >= need:
                hoped_sites |= only(clearing)
        hoped_sites |= sites
        errands = 0
        for suit in CLEARING_SUITS:
            area, builds = of_suit[suit], demands.build.count(suit)
            needs_front = suit in demands.battle and not fronts & area
            if builds > size(hoped_sites & area) or (needs_front and not hoped_fronts & area):
                return False
            errands += max(needs_front, builds - size(sites & area))
        if len(demands.build) > size(hoped_sites) or (demands.battle and not hoped_fronts):
            return False
        return max(errands, len(demands.build) - size(sites)) <= len(moves)

    def _most(self, army: Army, clearing: int, moves: int) -> int:
        """No more warriors can gather here than those of one nearby clearing for each move."""
        near = only(clearing)
        for _ in range(moves):
            near |= around(self._ground.paths, near)
        stacks = sorted([army[it] for it in clearings(near & ~only(clearing))], reverse=True)
        return army[clearing] + sum(stacks[:moves])


def _troops(army: Army) -> Region:
    return region([clearing for clearing, warriors in enumerate(army) if warriors])


def _plus(army: Army, clearing: int, change: int) -> Army:
    return (*army[:clearing], army[clearing] + change, *army[clearing + 1 :])
