"""The names of their relics and waystations (K2, K3).

A relic that is face up is named for its type and value, as `figure_3`, and one that is face down
for its type alone. It has no value until chance gives it one, so there is no secret to leak.
"""

from collections.abc import Iterable
from itertools import permutations
from typing import Final, TypeAlias

from engine.words import listing

Relic: TypeAlias = str

TYPES: Final = ("figure", "tablet", "jewelry")
VALUES: Final = (1, 2, 3, 3)
RELICS: Final = tuple(sorted(f"{kind}_{value}" for kind in TYPES for value in VALUES))
"""All twelve."""
FACE_UP: Final = tuple(dict.fromkeys(RELICS))


def type_of(relic: Relic) -> str:
    return relic.partition("_")[0]


def value_of(relic: Relic) -> int:
    """0 while it is face down."""
    return int(relic.partition("_")[2] or 0)


def relic_title(relic: Relic) -> str:
    value = value_of(relic)
    return f"{type_of(relic)} worth {value}" if value else f"face-down {relic}"


def relic_names(relics: Iterable[Relic], joiner: str = "and") -> str:
    """Each different one, once, such as `a figure worth 1 and a face-down tablet`."""
    names = [f"a {relic_title(relic)}" for relic in dict.fromkeys(relics)]
    return listing(names, joiner) if names else "no relic"


def waystation(face: str, back: str) -> str:
    return f"{face}_{back}_waystation"


SIDES: Final = {waystation(*sides): sides for sides in permutations(TYPES, 2)}
"""Each way up of the three waystations: the type that it shows, and the type beneath."""
