"""The picks that a move is made of."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from engine.root.model.actions import Action
from engine.root.model.effects import Place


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
