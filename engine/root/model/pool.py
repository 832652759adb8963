"""The cards on offer in a draft (AS9 to AS13)."""

from typing import TYPE_CHECKING

from msgspec import Struct

from engine.game import Seat

if TYPE_CHECKING:
    from engine.root.model.faction import Faction


class SetupCard(Struct, frozen=True):
    name: Seat
    faction: type["Faction"]
    variant: str = ""
    """What was dealt with it. Several are joined by commas."""
    is_locked: bool = False

    @property
    def reach(self) -> int:
        return self.faction.reach[self.name]

    @property
    def variant_title(self) -> str:
        return ", ".join(it.capitalize() for it in self.variant.split(","))


class Pool(Struct, frozen=True):
    undealt: tuple[SetupCard, ...]
    """In no order that matters: chance picks each card as it is dealt."""
    offered: tuple[SetupCard, ...] = ()
    dealt: tuple[SetupCard, ...] = ()
    """All that have been on offer, taken or not."""
