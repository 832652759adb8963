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
    cuts: tuple["Cut", ...] = ()
    unshielded: tuple[Seat, ...] = ()
    """Who has taken their first hit, or had it cancelled."""
    hits_shared: int = 0
    """How many hits the attacker has split with hired warriors."""
    captor: "Rule | None" = None
    """A rule that says, in `Rule.take_captives`, what becomes of the defending warriors hit."""
    captives: tuple["Loss", ...] = ()
    """Those warriors. They stand in the clearing until all hits are assigned."""
    only_drives_off: bool = False
    """Whether the attacker's hits can fall only on warriors that an enemy may move."""

    def spares(self, side: Seat) -> bool:
        """Whether hits pass by a side's buildings, tokens, pawn and fixed figures."""
        return self.only_drives_off and side != self.attacker

    def held(self, owner: Seat) -> int:
        """How many of one side's warriors are captives, and so can take no further hit."""
        return sum(it.count for it in self.captives if it.owner == owner)

    def buy_hit(self, rule: "Rule", name: str) -> None:
        self.extras += ((rule.seat, name),)
        self.used += (rule,)


class Cut(Struct, frozen=True, gc=False):
    """One hit fewer for a side, chosen after the roll."""

    dealer: Seat
    name: str
    is_of_rolled: bool = False
    """Whether it leaves extra hits alone."""


class Loss(Struct, frozen=True, gc=False):
    owner: Seat
    piece: str
    clearing: int
    count: int
    remover: Seat
    was_hired: bool = False
    """Whether these were warriors fighting for another player."""
    was_replaced: bool = False
    was_aloft: bool = False
    """Whether one of them stood in the Elder Treetop's slot (LM13)."""
    was_figure: bool = False
    """Whether it was one of `Player.figures`, whom no rule may save."""
