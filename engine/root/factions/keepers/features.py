"""What a bot sees beyond the board: which relics lie near, and the waystations for them."""

from collections.abc import Iterator
from typing import Any

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.keepers.board import DUTIES, Keepers
from engine.root.factions.keepers.moves import Carry, Decamp, Delve, Encamp, Gather, Recover
from engine.root.factions.keepers.pieces import FACE_UP, SIDES, TYPES, type_of
from engine.root.factions.keepers.relics import risk
from engine.root.model.actions import Action, Move
from engine.root.model.map import around
from engine.root.model.regions import NOWHERE, clearings, has, region_of, size
from engine.root.model.state import State


class KeepersInsight(Insight[Keepers]):
    def __init__(self, state: State, me: Keepers) -> None:
        super().__init__(state, me)
        self._camps, self._relics, self._shores = (dict.fromkeys(TYPES, NOWHERE) for _ in range(3))
        """For each type: its waystations, its relics in clearings, and where it can be delved."""
        for piece, (face, _) in SIDES.items():
            self._camps[face] |= region_of(me.sites[piece])
        for relic in FACE_UP:
            self._relics[type_of(relic)] |= region_of(me.sites[relic])
        for forest, relic in me.forests:
            self._shores[type_of(relic)] |= region_of(state.map.forests[forest].clearings)

    def of_board(self) -> Bag:
        home = sum(size(self._relics[it] & self._camps[it]) for it in TYPES)
        stray = sum(size(self._relics[it] & ~self._camps[it]) for it in TYPES)
        bag = counted("relics.home", home) + counted("relics.stray", stray)
        return bag + "".join(counted(f"retinue.{it}", len(self.me.column(it))) for it in DUTIES)

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for kind in TYPES:
            camps, relics, shores = self._camps[kind], self._relics[kind], self._shores[kind]
            for area, mark in (
                (camps, "camp "),
                (shores, "shore.wanted " if camps else "shore "),
                (shores & camps, "shore.camp "),
                (relics & camps, "relic.home "),
                (relics & ~camps, "relic.stray "),
                (camps if relics & ~camps else NOWHERE, "camp.awaits "),
            ):
                for clearing in clearings(area):
                    yield clearing, mark

    def of_move(self, move: Action) -> Bag:
        me = self.me
        match move:
            case Encamp(clearing, face, _) | Decamp(clearing, face, _):
                verb, relics = type(move).__name__, self._relics[face]
                return (
                    f"{verb}.relic " * has(relics, clearing)
                    + f"{verb}.shore " * has(self._shores[face], clearing)
                    + f"{verb}.near " * bool(self.state.paths[clearing] & relics)
                    + f"{verb}.twin " * (size(self._camps[face]) > isinstance(move, Decamp))
                )
            case Delve() | Recover():
                verb, kind = type(move).__name__, type_of(move.relic)
                lost, cases = risk(self.state, me, move)
                cards = min(len(me.column(me.duty or "move")), 3)
                return (
                    f"{verb}.risk={2 * lost // cases}.of={cards} "
                    + f"{verb}.camp={self._distance(kind, move.clearing)} "
                    + f"{verb}.set " * (len(me.recovered_of(kind)) == me.sets())
                )
            case Move(_, origin, destination):
                held = (it for it in TYPES if has(self._relics[it], origin))
                return "".join(self._haul("haul", it, origin, destination) for it in held)
            case Carry(relic):
                asked: Any = self.state.stack[-1]
                return self._haul("carry", type_of(relic), asked.origin, asked.destination)
            case Gather(duty, _):
                return f"gather.{duty}.has={min(len(me.column(duty)), 4)} "
        return ""

    def _distance(self, kind: str, clearing: int) -> int:
        """To a waystation of the type: 0, 1, 2 for any further, or 3 if there is none."""
        camps = self._camps[kind]
        if has(camps, clearing):
            return 0
        return 1 if has(around(self.state.paths, camps), clearing) else 2 if camps else 3

    def _haul(self, name: str, kind: str, origin: int, destination: int) -> Bag:
        return f"{name}={self._distance(kind, origin)}to{self._distance(kind, destination)} "


INSIGHT = KeepersInsight
