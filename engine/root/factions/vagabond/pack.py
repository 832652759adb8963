"""His items (V3 to V5).

A *tile* is an item with its two flags written out: `boot`, `boot-exhausted`, `boot-damaged` or
`boot-exhausted-damaged`. Where it lies follows from the flags, so the pack is one sorted tuple.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from engine.root.actions import Action
from engine.root.components import ITEM_DATA, ITEMS, without
from engine.root.factions.vagabond.actions import Damage, Drop, Handled, OnTile, Refresh, Repair
from engine.root.frames import Options, Question
from engine.root.state import State
from engine.words import counted

if TYPE_CHECKING:
    from engine.root.factions.vagabond.board import Vagabond

TRACKS: Final[list[str]] = ITEM_DATA["track_kinds"]
TRACK_SIZE: Final[int] = ITEM_DATA["track_capacity"]

# What each tile becomes. A tile that is missing from a table cannot undergo that change.
EXHAUSTED: Final = {
    item + damage: f"{item}-exhausted{damage}" for item in ITEMS for damage in ("", "-damaged")
}
DAMAGED: Final = {
    item + spent: f"{item}{spent}-damaged" for item in ITEMS for spent in ("", "-exhausted")
}
REFRESHED: Final = {after: before for before, after in EXHAUSTED.items()}
REPAIRED: Final = {after: before for before, after in DAMAGED.items()}

TILES: Final = (*DAMAGED, *REPAIRED)


def kind(tile: str) -> str:
    return tile.partition("-")[0]


def on_track(pack: Sequence[str], item: str) -> int:
    return min(pack.count(item), TRACK_SIZE)


def off_track(pack: tuple[str, ...]) -> list[str]:
    """The Satchel and the Damaged box."""
    rest = list(pack)
    for item in TRACKS:
        for _ in range(on_track(pack, item)):
            rest.remove(item)
    return rest


def item_limit(pack: Sequence[str]) -> int:
    return 6 + 2 * on_track(pack, "bag")


class ChangeTiles(Question, frozen=True):
    """Changes so many tiles, one question each, or all at once if that leaves no choice."""

    count: int
    becomes: ClassVar[Mapping[str, str]]
    verb: ClassVar[str]
    past: ClassVar[str]

    def move_for(self, tile: str) -> OnTile:
        raise NotImplementedError

    def run(self, state: State, me: "Vagabond") -> Options:
        becomes = self.becomes
        tiles = [tile for tile in me.pack if tile in becomes]
        if len(tiles) > self.count:
            return [self.move_for(tile) for tile in dict.fromkeys(tiles)]
        if tiles:
            me.pack = tuple(sorted([becomes.get(tile, tile) for tile in me.pack]))
            state.effects.append(Handled(me.seat, self.past, tuple(tiles)))
        return None

    def answer(self, state: State, me: "Vagabond", move: OnTile) -> None:
        tile = next(it for it in me.pack if it in self.becomes and self.move_for(it) == move)
        me.change(tile, self.becomes)
        state.effects.append(Handled(me.seat, self.past, (tile,)))
        if self.count > 1:
            state.stack.append(type(self)(self.seat, self.count - 1))

    def prompt(self, state: State, me: "Vagabond") -> str:
        return f"{self.verb.capitalize()} which item? {self.count} to go."

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        return f"You have no such item to {self.verb} (V3)." if isinstance(move, OnTile) else None


class RefreshTiles(ChangeTiles, frozen=True):
    """V13, V37."""

    becomes, verb, past = REFRESHED, "refresh", "refreshed"

    def move_for(self, tile: str) -> OnTile:
        return Refresh(REFRESHED[tile])


class RepairTiles(ChangeTiles, frozen=True):
    """V21."""

    becomes, verb, past = REPAIRED, "repair", "repaired"

    def move_for(self, tile: str) -> OnTile:
        return Repair(REPAIRED[tile])


class DamageTiles(ChangeTiles, frozen=True):
    """V11, V12."""

    becomes, verb, past = DAMAGED, "damage", "damaged"

    def move_for(self, tile: str) -> OnTile:
        return Damage(tile)


class ItemLimit(Question, frozen=True):
    """V25, V44."""

    def run(self, state: State, me: "Vagabond") -> Options:
        if len(me.pack) <= 6 or len(carried := off_track(me.pack)) <= item_limit(me.pack):
            return None
        return [Drop(tile) for tile in dict.fromkeys(carried)]

    def answer(self, state: State, me: "Vagabond", move: Drop) -> None:
        me.pack = without(me.pack, move.tile)
        me.dropped += (kind(move.tile),)
        state.effects.append(Handled(me.seat, "dropped", (move.tile,)))
        state.stack.append(self)

    def prompt(self, state: State, me: "Vagabond") -> str:
        return f"You can carry {counted(item_limit(me.pack), 'item')}: drop which for good?"

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        if isinstance(move, Drop):
            return "Drop an item that is in your Satchel or Damaged box (V25)."
        return None
