"""His items (V3 to V5).

A *tile* is an item with its two flags written out: `boot`, `boot-exhausted`, `boot-damaged` or
`boot-exhausted-damaged`. Where it lies follows from the flags, so the pack is one sorted tuple.
"""

from collections.abc import Sequence
from typing import Final

from engine.root.model.cards import ITEM_DATA, ITEMS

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
READY: Final = frozenset(ITEMS)
"""The tiles that can pay for something."""


def item_of(tile: str) -> str:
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
