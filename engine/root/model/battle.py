"""The record of a battle under way, and of pieces coming off the map."""

from typing import TYPE_CHECKING

from msgspec import Struct

from engine.game import Seat

if TYPE_CHECKING:
    from engine.root.model.rule import Rule


class Battle(Struct):
    attacker: Seat
    defender: Seat
    clearing: int
    instigator: Seat | None = None
    """Who made the two fight, and counts as removing every building and token lost."""
    dice: tuple[int, int] | None = None
    """As assigned: the attacker's, then the defender's."""
    extras: tuple[tuple[Seat, str], ...] = ()
    """The extra hits bought after the roll: who deals each, and its name."""
    used: tuple["Rule", ...] = ()
    """The rules that have acted in this battle, for those that may do so once."""
    armored: tuple[Seat, ...] = ()
    """Who ignores rolled hits."""
    unshielded: tuple[Seat, ...] = ()
    """Who has taken their first hit, or had it cancelled."""
    hits_shared: int = 0
    """How many hits the attacker has split with hired warriors."""

    def buy_hit(self, rule: "Rule", name: str) -> None:
        self.extras += ((rule.seat, name),)
        self.used += (rule,)


class Loss(Struct, frozen=True, gc=False):
    owner: Seat
    piece: str
    clearing: int
    count: int
    remover: Seat
    was_hired: bool = False
    """Whether these were warriors fighting for another player."""
    was_replaced: bool = False
