"""Play in a player's words: what happened, what is asked, and what a move would do.

The screens, line mode and the text export all speak through it, so it imports no Textual. It is
given views and the effects that a seat has seen, and so has no secret to give away.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from engine.effects import Effect, News
from engine.game import Seat

View = TypeVar("View")


class Narrator(ABC, Generic[View]):
    # What happened

    def news(self, story: Iterable[Effect], reader: Seat | None) -> Iterator[News]:
        """A line for each action. The story and its news both run latest first."""
        return (News.of(effect) for effect in story if effect.sentence())

    def summary(self, effects: Sequence[Effect]) -> str:
        """A turn, or a part of one, in one line. Its effects come in the order they happened."""
        lines = (it.sentence() for it in effects if not it.heading)
        return "; ".join(line.rstrip(".") for line in lines if line)

    # What is to be decided

    @abstractmethod
    def question(self, view: View) -> str:
        """What the seat to act is asked, as a sentence."""

    @abstractmethod
    def move(self, view: View, move: Any) -> str:
        """A legal move, for the seat that may make it, such as `12 Wealth: swap 5 and 6`."""

    @abstractmethod
    def warning(self, view: View, move: Any) -> str | None:
        """Why the player should be asked twice about a legal move, naming the cause."""

    def alerts(self, view: View) -> list[str]:
        """What is amiss in the position itself, such as a dead end. Each is a sentence."""
        return []


AnyNarrator: TypeAlias = Narrator[Any]
