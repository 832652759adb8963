"""The moves and the outcomes of chance, and the text form of a move."""

from typing import TypeAlias

from engine.game import Event, Refusal
from engine.maiden.patterns import SIZES, Hours, Pattern
from engine.maiden.ring import OBJECTS, Object
from engine.words import number, quoted, words


class Deal(Event, frozen=True, tag="deal"):
    ring: str


class Dawn(Event, frozen=True, tag="dawn"):
    blocked: Object


class Swap(Event, frozen=True, tag="swap"):
    object: Object
    hours: Hours


class Dusk(Event, frozen=True, tag="dusk"):
    pass


class Advance(Event, frozen=True, tag="advance"):
    pattern: Pattern
    hours: Hours


class Sleep(Event, frozen=True, tag="sleep"):
    pass


Move: TypeAlias = Swap | Dusk | Advance | Sleep


def parse(text: str) -> Move:
    """Hours may be typed in any order."""
    match words(text):
        case ["dusk"]:
            return Dusk()
        case ["sleep"]:
            return Sleep()
        case [thing, *hours] if thing in OBJECTS:
            return Swap(thing, tuple(sorted(map(number, hours))))
        case [pattern, *hours] if pattern in SIZES:
            return Advance(pattern, tuple(sorted(map(number, hours))))
    raise Refusal(
        f"{quoted(text.strip())} is not a move. Moves look like: flame 4 6, dusk, path 3 9, sleep."
    )


def spell(move: Move) -> str:
    match move:
        case Swap(name, hours) | Advance(name, hours):
            return " ".join(map(str, (name, *hours)))
    return "dusk" if isinstance(move, Dusk) else "sleep"
