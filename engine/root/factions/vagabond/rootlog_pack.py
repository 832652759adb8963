"""A Vagabond's items, read from a Rootlog, which says where a tile lies and seldom which."""

from typing import Final, Self

from msgspec.structs import replace

from engine.game import Refusal
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.tiles import REFRESHED, REPAIRED, item_of
from engine.root.model.cards import Item, without
from engine.root.model.effects import Deed
from engine.root.rootlog_reading.actions import (
    EVERY_ITEM,
    Area,
    Term,
    Tile,
    moves,
)
from engine.root.rootlog_reading.faction_reader import FactionReader
from engine.words import listing

_WORST: Final = Area("s", is_exhausted=True)
"""As an end, it picks a tile that is damaged and exhausted: the one that a player would drop."""


class _Changed(Deed, frozen=True):
    verbs: str
    items: tuple[Item, ...]

    def predicate(self) -> str:
        return f"{self.verbs} {listing(self.items)}"

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, _Changed) and (later.seat, later.verbs) == (self.seat, self.verbs):
            return replace(self, items=self.items + later.items)
        return None


class PackReader(FactionReader[Vagabond]):
    def begin_turn(self) -> None:
        """Records often leave Birdsong's refreshing out. What he goes on to use comes first."""
        flips = [pair for action in self.table.line for pair in moves(action, Tile)]
        if self.table.is_thorough or any(end == Area("", False) for _, end in flips):
            return
        me, used = self.me, {term.thing for term, _ in flips}
        spent = (it for it in me.pack if it in REFRESHED)
        by_need = sorted(spent, key=lambda it: (it in REPAIRED, Tile(item_of(it)) not in used))
        for tile in by_need[: me.refreshes()]:
            me.change(tile, REFRESHED)

    def board_holds(self, term: Term) -> bool:
        if isinstance(term.thing, Tile):
            return term.thing.item in (EVERY_ITEM, *map(item_of, self.me.pack))
        return super().board_holds(term)

    def put_item(self, item: Item, end: Area) -> None:
        self.me.gain_item(_changed(item, end))

    def scrap_item(self, item: Item, start: Area) -> None:
        me = self.me
        me.pack = without(me.pack, self._tile(item, start, _WORST))
        me.dropped += (item,)
        if item in me.found:
            me.found = without(me.found, item)

    def shift_item(self, item: Item, start: Area, end: Area) -> None:
        me = self.me
        if item == EVERY_ITEM:
            tiles = [it for it in me.pack if _lies_in(it, start)]
        else:
            tiles = [self._tile(item, start, end)]
        for tile in tiles:
            me.change(tile, {tile: (after := _changed(tile, end))})
            if verbs := _verbs(tile, after):
                self.table.tell(_Changed(me.seat, verbs, (item_of(tile),)))

    def _tile(self, item: Item, start: Area, end: Area) -> str:
        """Of those that could be meant, one that the action changes as a player would want."""
        tiles = [it for it in self.me.pack if item_of(it) == item]
        if not tiles:
            raise Refusal(f"The {self.me.title} had no {item}.")

        def fitness(tile: str) -> tuple[bool, ...]:
            is_damaged, is_spent = tile in REPAIRED, tile in REFRESHED
            if end.box == "t" or (end.box == "s" and start.box == "t"):
                return _lies_in(tile, start), not is_damaged, not is_spent
            if end.box:
                is_moved = is_damaged != (end.box == "d")
                face = end.box == "d" if end.is_exhausted is None else end.is_exhausted
                return _lies_in(tile, start), is_moved, is_spent == face
            return _lies_in(tile, start), is_spent != end.is_exhausted, not is_damaged

        return max(tiles, key=fitness)


def _lies_in(tile: str, area: Area) -> bool:
    is_in_box = not area.box or (area.box == "d") == (tile in REPAIRED)
    return is_in_box and area.is_exhausted in (None, tile in REFRESHED)


def _changed(tile: str, end: Area) -> str:
    is_spent = tile in REFRESHED if end.is_exhausted is None else end.is_exhausted
    is_damaged = end.box == "d" if end.box else tile in REPAIRED
    return item_of(tile) + "-exhausted" * is_spent + "-damaged" * is_damaged


def _verbs(before: str, after: str) -> str:
    """Such as `repaired and refreshed`. Sliding onto a track is no change."""
    verbs = [
        did if after in flagged else undid
        for flagged, did, undid in (
            (REPAIRED, "damaged", "repaired"),
            (REFRESHED, "exhausted", "refreshed"),
        )
        if (before in flagged) != (after in flagged)
    ]
    return " and ".join(verbs)
