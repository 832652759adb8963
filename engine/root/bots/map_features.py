"""The features of each clearing: whose pieces are there, and who leads."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import (
    Bag,
    counted,
    signed,
)
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.state import State


class Place(NamedTuple):
    bag: Bag
    warriors: int
    lead: int
    """In presence, over the strongest rival."""


def places_of(
    state: State, me: Player, seated: list[Player], spots: Iterable[tuple[int, Bag]]
) -> list[Place]:
    """By clearing. The first stands for anywhere off the map."""
    marks = [""] * len(state.rulers)
    for clearing, mark in spots:
        marks[clearing] += mark
    for clearing in clearings(state.ruins):
        marks[clearing] += "ruin "
    for name, clearing in state.landmarks.items():
        marks[clearing] += f"{name} "
    if state.battle:
        marks[state.battle.clearing] += "battle "
    count = len(marks)
    pieces = [
        _pieces(type(it), tuple(it.sites.values()), it.figures, it.fighters() & ~it.troops, count)
        for it in seated
    ]
    rulers = [None if it is None else it == me.seat for it in state.rulers]
    armies = zip(*[it.warriors for it in seated], strict=True)
    boards = [tuple(map(type, seated))] * count
    holdings = zip(*pieces, strict=True)
    return [*map(_place, boards, armies, holdings, rulers, state.free_slots, marks)]


@lru_cache(CACHED)
def _pieces(
    board: type[Player],
    sites: tuple[tuple[int, ...], ...],
    figures: tuple[int, ...],
    pawn: int,
    count: int,
) -> list[tuple[str, ...]]:
    """By clearing, all but the plain warriors."""
    found: list[tuple[str, ...]] = [()] * count
    kinds = (*zip(board.stocks, sites, strict=True), ("figure", figures), ("pawn", clearings(pawn)))
    for piece, where in kinds:
        for clearing in where:
            found[clearing] += (piece,)
    return found


@lru_cache(CACHED)
def _place(
    boards: tuple[type[Player], ...],
    armies: tuple[int, ...],
    holdings: tuple[tuple[str, ...], ...],
    is_mine: bool | None,
    free_slots: int,
    marks: Bag,
) -> Place:
    kind, bags, presence = boards[0].kind, [marks], []
    for place, (board, army, pieces) in enumerate(zip(boards, armies, holdings, strict=True)):
        bag, weight = _force(board, army, pieces, place == 0)
        bags.append(bag)
        presence.append(weight)
    lead, enemies = presence[0] - max(presence[1:]), sum(armies[1:])
    ruler = {True: "me", False: "rival", None: "nobody"}[is_mine]
    bags += f"ruler={ruler} {kind}.ruler={ruler} ", counted("slots", free_slots)
    bags += signed("lead", lead), counted("enemies", enemies)
    return Place("".join(bags), armies[0], lead)


@lru_cache(CACHED)
def _force(
    board: type[Player], army: int, pieces: tuple[str, ...], is_own: bool
) -> tuple[Bag, int]:
    """One seat's pieces in one clearing, and their presence."""
    side, stocks = "own" if is_own else "enemy", board.stocks
    bag = "".join(f"{side}.{piece} " for piece in pieces)
    bag += counted(f"{side}.{board.kind}", army, (0, 1, 3))
    if is_own:
        bag += counted("own.warriors", army)
    if targets := sum(it in stocks for it in pieces):
        bag += f"{side}.guards={min(army, 3)} " * min(targets, 3)
    return bag, army + sum(it in stocks and stocks[it].is_building for it in pieces)
