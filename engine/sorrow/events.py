"""The moves and the deal, and the text form of a move."""

from typing import TypeAlias

from engine.game import Event, Refusal
from engine.words import number, quoted, words


class Deal(Event, frozen=True, tag="deal"):
    deck: str


class Use(Event, frozen=True, tag="use"):
    places: tuple[int, ...]


class Skip(Event, frozen=True, tag="skip"):
    pass


class Fly(Event, frozen=True, tag="fly", omit_defaults=True):
    count: int
    order: tuple[int, ...] = ()


Move: TypeAlias = Use | Skip | Fly


def parse(text: str) -> Move:
    match words(text):
        case ["skip"]:
            return Skip()
        case ["use", *places] if places:
            return Use(tuple(map(number, places)))
        case ["fly", count, *order]:
            return Fly(number(count), tuple(map(number, order)))
    raise Refusal(f"{quoted(text.strip())} is not a move. Moves look like: use 1 3, skip, fly 3.")


def spell(move: Move) -> str:
    match move:
        case Use(places):
            return " ".join(map(str, ("use", *places)))
        case Fly(count, order):
            return " ".join(map(str, ("fly", count, *order)))
    return "skip"
