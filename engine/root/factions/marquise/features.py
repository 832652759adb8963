"""What a bot sees beyond the board: what she could build, now and after each move."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.marquise.board import COST, DRAWS, POINTS, Marquise
from engine.root.factions.marquise.moves import Hire, March, Muster, Overwork
from engine.root.model.actions import Action, Attack, Build, Move
from engine.root.model.map import Links, around, connected_parts
from engine.root.model.regions import Region, clearings, count_in, has, only, size
from engine.root.model.state import State

_FEW: Final = (0, 1, 2, 3, 4)


class Works(NamedTuple):
    """All that decides what she can build."""

    paths: Links
    ruled: Region
    buildable: Region
    wood: tuple[int, ...]
    built: tuple[int, ...]
    """How many of each building are on the map."""


class MarquiseInsight(Insight[Marquise]):
    def __init__(self, state: State, me: Marquise) -> None:
        super().__init__(state, me)
        built = tuple(len(me.sites[it]) for it in POINTS)
        self._works = Works(state.paths, me.ruled, state.buildable, me.sites["wood"], built)
        self._points = _best_points(self._works)
        self._acts = f"acts={min(me.actions_left, 3)}"

    def of_board(self) -> Bag:
        works = self._works
        morrow = works._replace(wood=works.wood + self.me.sites["sawmill"])
        return (
            counted("works.points", self._points, _FEW)
            + counted("works.points.next", _best_points(morrow), _FEW)
            + counted("works.wood", _usable_wood(works))
            + counted("works.wood.next", _usable_wood(morrow))
            + counted("works.room", size(works.ruled & works.buildable), _FEW)
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        works = self._works
        for part in connected_parts(works.paths, works.ruled):
            wood = counted("linked.wood", count_in(part, works.wood + self.me.sites["sawmill"]))
            for clearing in clearings(part):
                yield clearing, wood + "room " * has(works.buildable, clearing)
        yield from self.threats(self.me.holdings)

    def of_move(self, move: Action) -> Bag:
        me, works = self.me, self._works
        match move:
            case Move():
                return self._change("marched", works._replace(ruled=self.ruled_after(move)))
            case Build(building, clearing):
                return self._building(building, clearing)
            case Attack(clearing=clearing):
                won = works._replace(ruled=works.ruled | only(clearing))
                return self._stake("attack") + self._change("conquered", won)
            case Overwork(clearing):
                richer = works._replace(wood=(*works.wood, clearing))
                return self._stake("overwork") + self._change(f"overworked.{self._acts}", richer)
            case March():
                near = works._replace(ruled=works.ruled | around(works.paths, me.troops))
                return self._stake("march") + self._change(f"spread.{self._acts}", near)
            case Muster():
                recruits = min(me.supply, len(me.sites["recruiter"]))
                return self._stake("muster") + counted("muster.recruits", recruits)
            case Hire():
                return self._stake("hire")
        return ""

    def _stake(self, verb: str) -> Bag:
        """Whether it would use up the action that a building needs."""
        return f"{verb}.{self._acts}.builds={min(self._points, 3)} "

    def _change(self, name: str, after: Works) -> Bag:
        return _difference(name, self._works, after, self.me.sites["sawmill"])

    def _building(self, building: str, clearing: int) -> Bag:
        me, works = self.me, self._works
        built, cost = len(me.sites[building]), me.cost(building)
        wood = len(me.wood_within_reach(self.state, clearing)) - cost
        counts = {it: len(me.sites[it]) + (it == building) for it in POINTS}
        return (
            f"build.{building}={built} "
            + counted("build.points", POINTS[building][built], _FEW)
            + counted("build.spare", wood, _FEW)
            + counted(f"build.then.{self._acts}", _points_for(counts, wood), _FEW)
            + counted("build.room", size(works.ruled & works.buildable), _FEW)
            + "build.draws " * (DRAWS[counts["recruiter"]] > me.draws())
            + signed("build.threat", self.threat(clearing))
        )


@lru_cache(CACHED)
def _difference(name: str, before: Works, after: Works, sawmills: tuple[int, ...]) -> Bag:
    def measures(works: Works) -> tuple[int, int, int]:
        supplied = _usable_wood(works._replace(wood=works.wood + sawmills))
        return _best_points(works), supplied, size(works.ruled & works.buildable)

    changes = zip(("points", "wood", "room"), measures(before), measures(after), strict=True)
    return "".join(signed(f"{name}.{what}", new - old) for what, old, new in changes)


@lru_cache(CACHED)
def _usable_wood(works: Works) -> int:
    """The most that could reach any one free slot."""
    parts = (it for it in connected_parts(works.paths, works.ruled) if it & works.buildable)
    return max((count_in(it, works.wood) for it in parts), default=0)


def _best_points(works: Works) -> int:
    return _points_for(dict(zip(POINTS, works.built, strict=True)), _usable_wood(works))


def _points_for(built: Mapping[str, int], wood: int) -> int:
    """Of the best building that so much wood would pay for."""
    affordable = (it for it in POINTS if built[it] < len(COST) and COST[built[it]] <= wood)
    return max((POINTS[it][built[it]] for it in affordable), default=0)


INSIGHT = MarquiseInsight
