"""Whether some way to recruit and move lets the whole Decree be carried out."""

from collections.abc import Hashable

from engine.root.factions.eyrie.search.battles import (
    BattleSearch,
    Kit,
    Suits,
    fulfilled,
)
from engine.root.factions.eyrie.search.ground import Army, Demands, Ground
from engine.root.factions.eyrie.search.rehearsal import surprises
from engine.root.model.cards import MAP_SUITS
from engine.root.model.map import Link, around, link_of
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, region, size
from engine.root.model.suits import suits_in
from engine.root.rules.move import routes


def can_keep(ground: Ground, demands: Demands, *, surely: bool) -> bool:
    """If `surely`, whatever the dice and the rivals do in battle. If not, with their help."""
    if (demands, surely) not in ground.searched:
        ground.searched[demands, surely] = _MarchSearch(ground, demands, surely=surely).run()
    return ground.searched[demands, surely]


class _MarchSearch:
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
        is_kept = self._recruit(ground.army, demands.recruit, ground.supply, ground.kit)
        ground.is_doubtful |= not is_kept and self._may_be_surprised()
        return is_kept

    def _may_be_surprised(self) -> bool:
        """Whether a battle with surprises is in reach, and could bear on a later order."""
        ground, demands = self._ground, self._demands
        reach = _troops(ground.army) | (ground.roosts if demands.recruit else NOWHERE)
        for _ in demands.move:
            reach |= around(ground.paths, reach)
        fronts = self._fronts & (reach | ground.hired_fronts) & surprises(ground.state)
        return bool(fronts and (demands.battle[1:] or demands.build))

    def _recruit(self, army: Army, cards: Suits, supply: int, kit: Kit) -> bool:
        ground, moves, each = self._ground, self._demands.move, self._ground.me.warriors_a_recruit
        if not cards:
            return self._move(army, moves, kit)
        if not self._is_new((army, cards, moves, kit)):
            return False
        hoped = list(army)
        for clearing in clearings(ground.roosts):
            fitting = sum(ground.state.has_suit(clearing, suit) for suit in cards)
            hoped[clearing] += each * fitting
        if not self._has_hope(tuple(hoped), moves):
            return False
        if supply < each:  # `run` has seen to it that Tax Collector makes up the difference
            taxed = clearings(_troops(army) & ~ground.state.out_of_reach(ground.me))
            spent = kit._replace(can_tax=False)
            return any(self._recruit(_plus(army, it, -1), cards, each, spent) for it in taxed)
        wanted = self._wanted(army, moves)
        near = wanted | around(ground.approaches, wanted)
        return any(
            self._recruit(_plus(army, clearing, each), left, supply - each, kit)
            for clearing in sorted(clearings(ground.roosts), key=lambda it: not has(near, it))
            for left in fulfilled(cards, ground.state.suits[clearing])
        )

    def _move(self, army: Army, cards: Suits, kit: Kit, spent: Link | None = None) -> bool:
        """`spent` is the one link beyond the lasting paths that the turn has used."""
        ground = self._ground
        if not self._is_new((army, cards, kit, spent)) or not self._has_hope(army, cards):
            return False
        if not cards:
            spots = (ground.spot(clearing, army[clearing]) for clearing in self._matter)
            useful = tuple([it for it in spots if it.attacks or it.can_build])
            return self._battles.keeps(useful, self._demands.battle, kit, ground.me.left("roost"))
        for origin, end, count in self._marches(army, cards):
            link = None if has(ground.lasting_paths[origin], end) else link_of(origin, end)
            if link and spent and not (link == spent and link in ground.openable):
                continue
            after = _plus(_plus(army, origin, -count), end, count)
            for left in fulfilled(cards, ground.state.suits[origin]):
                if self._move(after, left, kit, spent or link):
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
        near = around(ground.approaches, wanted)
        ground.stand(army)
        ranked = []
        for origin, ends in routes(ground.state, ground.me, ground.area(cards)):
            guard = self._garrison(origin)
            spare = army[origin] - (guard if guard <= army[origin] else 0)
            is_bird = {*cards}.isdisjoint(suits_in(ground.state.suits[origin]))
            for end in clearings(ends):
                lack = max(1, self._garrison(end) - army[end])
                for count in range(1, army[origin] + 1):
                    fills = has(wanted, end) and count >= lack
                    worth = 4 * fills + has(near, end) - 3 * (count > spare) - is_bird
                    if self._forfeits:  # a roost is lost soonest with a lone warrior
                        worth += 4 * (has(self._forfeits, origin) and count == army[origin] - 1)
                        worth += 4 * (has(self._forfeits, end) and army[end] + count == 1)
                    ranked.append((-worth, abs(count - spare), origin, end, count))
        return [march[2:] for march in sorted(ranked)]

    def _garrison(self, clearing: int) -> int:
        """How many warriors the Decree has a use for in a clearing."""
        to_build = self._ground.to_rule.get(clearing, 0) if clearing in self._needs else 0
        return max(to_build, has(self._fronts, clearing))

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
        errands = []
        for suit in MAP_SUITS:
            area, builds = of_suit[suit], demands.build.count(suit)
            needs_front = suit in demands.battle and not fronts & area
            if builds > size(hoped_sites & area) or (needs_front and not hoped_fronts & area):
                return False
            errands.append(max(needs_front, builds - size(sites & area)))
        if len(demands.build) > size(hoped_sites) or (demands.battle and not hoped_fronts):
            return False
        # One move to a clearing of several suits may run an errand for each.
        fewest = max(errands) if ground.state.rules.suit_changes else sum(errands)
        return max(fewest, len(demands.build) - size(sites)) <= len(moves)

    def _most(self, army: Army, clearing: int, moves: int) -> int:
        """No more warriors can gather here than those of one nearby clearing for each move."""
        near = only(clearing)
        for _ in range(moves):
            near |= around(self._ground.approaches, near)
        stacks = sorted([army[it] for it in clearings(near & ~only(clearing))], reverse=True)
        return army[clearing] + sum(stacks[:moves])


def _troops(army: Army) -> Region:
    return region([clearing for clearing, warriors in enumerate(army) if warriors])


def _plus(army: Army, clearing: int, change: int) -> Army:
    return (*army[:clearing], army[clearing] + change, *army[clearing + 1 :])
