"""The twelve trees, the ring they stand in, and the rules' notation for it."""

import re
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from engine.game import Refusal
from engine.words import quoted, words

Colour: TypeAlias = Literal["red", "yellow", "green", "violet"]
Object: TypeAlias = Literal["leaf", "bird", "flame", "comb"]

COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
OBJECTS: Final[tuple[Object, ...]] = get_args(Object)
HOURS: Final = range(1, 13)

BLOOMING: Final = 2
ROTATED: Final = 1


class Tree(Struct, frozen=True):
    """A live tree."""

    colour: Colour
    object: Object
    steps: int = BLOOMING
    """Steps left until it is dormant."""

    @property
    def code(self) -> str:
        return self.colour[0].upper() + self.object[0]

    def advanced(self) -> "Tree | None":
        return Tree(self.colour, self.object, ROTATED) if self.steps == BLOOMING else None


Ring: TypeAlias = tuple[Tree | None, ...]
"""From 1 o'clock to 12. A dormant tree has no colour and no object (F13), so it is None."""

TREES: Final = tuple(
    Tree(colour, thing)
    for colour, lacking in zip(COLOURS, OBJECTS, strict=True)
    for thing in OBJECTS
    if thing != lacking
)
"""F2."""


def shared(one: Tree | None, other: Tree | None) -> Colour | Object | None:
    """What makes two trees match (F3), if anything does."""
    if one is None or other is None:
        return None
    if one.colour == other.colour:
        return one.colour
    return one.object if one.object == other.object else None


def steps_left(ring: Ring) -> int:
    return sum(tree.steps for tree in ring if tree)


def swapped(ring: Ring, hours: Sequence[int]) -> Ring:
    trees, (one, other) = list(ring), hours
    trees[one - 1], trees[other - 1] = ring[other - 1], ring[one - 1]
    return tuple(trees)


def advanced(ring: Ring, hours: Sequence[int]) -> Ring:
    return tuple(
        tree.advanced() if tree and hour in hours else tree
        for hour, tree in zip(HOURS, ring, strict=True)
    )


def write_ring(ring: Ring) -> str:
    return " ".join(tree.code + "*" * (tree.steps == ROTATED) if tree else "--" for tree in ring)


def read_ring(text: str) -> Ring:
    """A whole ring in the rules' notation. Raises `Refusal`."""
    ring = tuple(map(_read_tree, words(text)))
    if len(ring) != len(HOURS):
        raise Refusal(f"A ring has 12 trees, not {len(ring)}.")
    codes = [tree.code for tree in ring if tree]
    for code in codes:
        if codes.count(code) > 1:
            raise Refusal(f"The ring holds {code} more than once.")
    return ring


def _read_tree(word: str) -> Tree | None:
    if re.fullmatch("--|[\u2013\u2014]", word):  # word processors join two hyphens into a dash
        return None
    for tree in TREES:
        if word.removesuffix("*") == tree.code.lower():
            return tree.advanced() if word.endswith("*") else tree
    codes = " ".join(tree.code for tree in TREES)
    raise Refusal(f"{quoted(word)} is not a tree. Write {codes}, with * if rotated, or --.")
