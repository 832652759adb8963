"""The moves that all factions share, and the outcomes of chance.

A move's text is its tag and then its fields, so `Move(3, 1, 5)` reads `move 3 1 5`. Several
questions share a verb: what `spend anvil` pays for is the question that it answers.
"""

from engine.game import Event, Seat
from engine.root.components import Card, Suit


class Action(Event, frozen=True, gc=False):
    """A move."""


def verb_of(kind: type[Action]) -> str:
    return str(kind.__struct_config__.tag)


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


class Ambush(Action, frozen=True, tag="ambush"):
    card: Card


class Use(Action, frozen=True, tag="use"):
    card: Card


class Rob(Action, frozen=True, tag="rob"):
    seat: Seat


class Spy(Action, frozen=True, tag="spy"):
    seat: Seat


class Tax(Action, frozen=True, tag="tax"):
    clearing: int


class Share(Action, frozen=True, tag="share"):
    seat: Seat


class Dominate(Action, frozen=True, tag="dominate"):
    card: Card


class Claim(Action, frozen=True, tag="claim"):
    card: Card


class First(Action, frozen=True, tag="first"):
    seat: Seat


class Next(Action, frozen=True, tag="next"):
    trigger: str
    clearing: int


DONE, SKIP = Done(), Skip()


class Luck(Event, frozen=True, gc=False):
    """An outcome of chance."""


class Seating(Luck, frozen=True, tag="seating"):
    order: tuple[Seat, ...]


class Suits(Luck, frozen=True, tag="suits"):
    suits: tuple[Suit, ...]


class Drawn(Luck, frozen=True, tag="drawn"):
    """A card from the deck, or taken blind from a hand."""

    card: Card


class Dice(Luck, frozen=True, tag="dice"):
    faces: tuple[int, int]
