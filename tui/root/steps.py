"""The picks that a move is made of."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from engine.root.actions import Action

Place: TypeAlias = int | str
"""A clearing's number, or a forest's name."""


class Verb(NamedTuple):
    """A row of the menu of actions."""

    kind: type[Action]


class Row(NamedTuple):
    """A value to pick from a list, and the field of the move that it fills."""

    field: str
    value: Any


Step: TypeAlias = Verb | Row | Place
Path: TypeAlias = tuple[Step, ...]


def places(steps: Iterable[Step]) -> list[Place]:
    return [step for step in steps if isinstance(step, int | str)]
