"""The steps that exhaust, refresh, damage, repair and drop his items."""

from collections.abc import Mapping
from typing import ClassVar

from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.moves import (
    Change,
    Damage,
    Drop,
    Exhaust,
    Handled,
    OnTile,
    Refresh,
    Repair,
)
from engine.root.factions.vagabond.tiles import (
    DAMAGED,
    EXHAUSTED,
    READY,
    REFRESHED,
    REPAIRED,
    item_limit,
    off_track,
)
from engine.root.model.actions import Action
from engine.root.model.cards import ITEMS
from engine.root.model.frames import Options, Question
from engine.root.model.state import State
from engine.words import counted


class ChangeTiles(Question, frozen=True):
    """Changes so many tiles, one question each, or all at once if that leaves no choice."""

    count: int
    becomes: ClassVar[Mapping[str, str]]
    change: ClassVar[Change]

    def move_for(self, tile: str) -> OnTile:
        raise NotImplementedError

    def run(self, state: State, me: Vagabond) -> Options:
        becomes = self.becomes
        tiles = [*filter(becomes.__contains__, me.pack)]
        if len(tiles) > self.count:
            return [*map(self.move_for, dict.fromkeys(tiles))]
        if tiles:
            me.pack = tuple(sorted(map(becomes.get, me.pack, me.pack)))  # the rest stay as they are
            if state.is_watched:
                state.effects.append(Handled(me.seat, self.change, tuple(tiles)))
        return None

    def answer(self, state: State, me: Vagabond, move: OnTile) -> None:
        becomes = self.becomes
        tile = next(it for it in me.pack if it in becomes and self.move_for(it) == move)
        me.change(tile, becomes)
        if state.is_watched:
            state.effects.append(Handled(me.seat, self.change, (tile,)))
        if self.count > 1:
            state.then(type(self)(self.seat, self.count - 1))

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"{self.change.name.capitalize()} which item? {self.count} to go."

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if type(move) is type(self.move_for(next(iter(self.becomes)))):
            return f"You have no such item to {self.change.name.lower()} (V3)."
        return None


class ExhaustTiles(ChangeTiles, frozen=True):
    """Pay with any ready, undamaged items (V3)."""

    becomes, change = {item: EXHAUSTED[item] for item in ITEMS}, Change.EXHAUST

    def move_for(self, tile: str) -> OnTile:
        return Exhaust(tile)

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        return "Paying takes a ready, undamaged item (V3)." if isinstance(move, Exhaust) else None


class RefreshTiles(ChangeTiles, frozen=True):
    """A damaged item can be refreshed too (V13, V37)."""

    becomes, change = REFRESHED, Change.REFRESH

    def move_for(self, tile: str) -> OnTile:
        return Refresh(REFRESHED[tile])


class RepairTiles(ChangeTiles, frozen=True):
    becomes, change = REPAIRED, Change.REPAIR

    def move_for(self, tile: str) -> OnTile:
        return Repair(REPAIRED[tile])


class DamageTiles(ChangeTiles, frozen=True):
    """He takes hits on his items (V11, V12)."""

    becomes, change = DAMAGED, Change.DAMAGE

    def move_for(self, tile: str) -> OnTile:
        return Damage(tile)


class SpoilTile(Question, frozen=True):
    """One ready item is both exhausted and damaged (VX10, VH5)."""

    def run(self, state: State, me: Vagabond) -> Options:
        return [Damage(tile) for tile in dict.fromkeys(me.pack) if tile in READY]

    def answer(self, state: State, me: Vagabond, move: Damage) -> None:
        spent = EXHAUSTED[move.tile]
        me.exhaust(move.tile)
        me.change(spent, DAMAGED)
        state.effects.append(Handled(me.seat, Change.EXHAUST, (move.tile,)))
        state.effects.append(Handled(me.seat, Change.DAMAGE, (spent,)))

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Damage):
            return "It must be an item of yours that is ready and undamaged (V3)."
        return None


class ItemLimit(Question, frozen=True):
    """What he cannot carry leaves the game (V25, V44)."""

    def run(self, state: State, me: Vagabond) -> Options:
        if len(me.pack) <= 6 or len(carried := off_track(me.pack)) <= item_limit(me.pack):
            return None
        return [Drop(tile) for tile in dict.fromkeys(carried)]

    def answer(self, state: State, me: Vagabond, move: Drop) -> None:
        me.part_with(state, move.tile, Change.DROP)
        state.then(self)

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"You can carry {counted(item_limit(me.pack), 'item')}: drop which for good?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Drop):
            return "Drop an item that is in your Satchel or Damaged box (V25)."
        return None
