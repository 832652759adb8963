"""The moves that all factions share, and the outcomes of chance.

A move's text is its verb and then its fields, so `Move(3, 1, 5)` reads `move 3 1 5`. Several
questions share a verb: what `spend anvil` pays for is the question that it answers.
"""

from typing import ClassVar

from engine.game import Event, Seat
from engine.root.model.cards import Card, Suit


class Action(Event, frozen=True, gc=False):
    """A move. Its tag names it in saves, and so is its own."""

    verb: ClassVar[str] = ""
    """What a player types, if not the tag. Two kinds of move may share one."""

    is_free: ClassVar[bool] = False

    def is_from_expansion(self) -> bool:
        """Whether a plain base game could not hold it, though it seats only base factions."""
        return False


class FreeAction(Action, frozen=True):
    """A move that a card or another rule adds to any faction's menu (C19)."""

    is_free = True


def verb_of(kind: type[Action]) -> str:
    return kind.verb or str(kind.__struct_config__.tag)


class Done(Action, frozen=True, tag="done"):
    """Ends a phase, or a run of optional steps."""


class Skip(Action, frozen=True, tag="skip"):
    """Declines something optional."""


class Move(Action, frozen=True, tag="move"):
    count: int
    origin: int
    destination: int


class Attack(Action, frozen=True, tag="battle"):
    clearing: int
    seat: Seat


class Place(Action, frozen=True, tag="place"):
    piece: str
    clearing: int


class Build(Action, frozen=True, tag="build"):
    piece: str
    clearing: int


class Recruit(Action, frozen=True, tag="recruit"):
    clearing: int


class Lose(Action, frozen=True, tag="lose"):
    piece: str


class Craft(Action, frozen=True, tag="craft"):
    card: Card


class Activate(Action, frozen=True, tag="activate"):
    suit: Suit


class Spend(Action, frozen=True, tag="spend"):
    card: Card


class Discard(Action, frozen=True, tag="discard"):
    card: Card


class Give(Action, frozen=True, tag="give"):
    card: Card


class Ambush(Action, frozen=True, tag="ambush"):
    card: Card


class Use(FreeAction, frozen=True, tag="use"):
    card: Card


class Rob(FreeAction, frozen=True, tag="rob"):
    seat: Seat


class Spy(FreeAction, frozen=True, tag="spy"):
    seat: Seat


class Tax(FreeAction, frozen=True, tag="tax"):
    clearing: int


class Share(Action, frozen=True, tag="share"):
    seat: Seat


class Dominate(FreeAction, frozen=True, tag="dominate"):
    card: Card


class Claim(FreeAction, frozen=True, tag="claim"):
    card: Card


class First(Action, frozen=True, tag="first"):
    seat: Seat


class Next(Action, frozen=True, tag="next"):
    trigger: str
    clearing: int


DONE, SKIP = Done(), Skip()


class ChanceOutcome(Event, frozen=True, gc=False):
    """A deal, a draw or a roll, as it fell."""


class Seating(ChanceOutcome, frozen=True, tag="seating"):
    order: tuple[Seat, ...]


class SetupOrder(ChanceOutcome, frozen=True, tag="setup_order"):
    """Among seats that hold the same faction."""

    order: tuple[Seat, ...]


class Suits(ChanceOutcome, frozen=True, tag="suits"):
    suits: tuple[Suit, ...]


class Drawn(ChanceOutcome, frozen=True, tag="drawn"):
    """A card from the deck, or taken blind from a hand."""

    card: Card


class Dice(ChanceOutcome, frozen=True, tag="dice"):
    faces: tuple[int, int]
