"""What a guided game is: a start, and stages that each teach one thing."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Stage:
    teaching: str
    """Shown on a card before the stage is played. A name in braces stands for that key."""
    task: str
    """Stays in the prompt meanwhile."""
    moves: tuple[str, ...]
    """The learner's moves, in order. A bare verb accepts any move of that verb."""


@dataclass(frozen=True)
class Lesson:
    title: str
    blurb: str
    options: Any
    stages: tuple[Stage, ...]
    closing: str
    seat: str = "player"
    seed: int = 0
    opening: tuple[str, ...] = ()
    """Rivals' moves that are made before the first stage, such as an attack on the learner."""
