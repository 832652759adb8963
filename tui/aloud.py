"""A position in sentences, for line mode. Each game fills this in, in its own `aloud.py`.

The narrator tells what happens. This tells what a player would otherwise read off the board, and
how to type a move. It is given views, so it has no secret to give away, and it imports no Textual.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

View = TypeVar("View")


class Subject(NamedTuple):
    """Something that a player can look at."""

    names: Sequence[str]
    """What it may be called. The first tells it apart from all others."""
    lines: Sequence[str]
    rule: str = ""
    """Words in lower case to find in the rules, if its text is written there and not here."""


class Aloud(ABC, Generic[View]):
    examples: ClassVar[str]
    """A few things to look at, as they are typed."""
    verbs: ClassVar[Collection[str]]
    """The first word of every move that the game has."""

    @abstractmethod
    def how_to_play(self, view: View) -> Iterable[str]:
        """Enough for a newcomer to begin."""

    @abstractmethod
    def position(self, view: View) -> list[list[str]]:
        """Passages to be said one at a time. The first begins with an overview."""

    @abstractmethod
    def result(self, view: View) -> Iterable[str]:
        """The figures of a finished game."""

    @abstractmethod
    def subjects(self, view: View) -> Iterable[Subject]: ...

    @abstractmethod
    def outline(self, view: View, moves: Sequence[Any]) -> str:
        """How these legal moves, which share a verb, are typed, and what there is to pick."""

    def respelt(self, text: str) -> str:
        """A move that was typed with names as they are said, as the game would write it."""
        return text

    def fits(self, move: Any, spelt: str, wanted: str) -> bool:
        """Whether a player who asks for these words means this move, whose text is `spelt`."""
        return Counter(terms(wanted)) <= Counter(terms(spelt))

    def outlook(self, view: View, move: Any) -> str:
        """What would follow from a legal move, as the board's preview shows it."""
        return ""

    def lack(self, view: View, verb: str) -> str | None:
        """Why no move with this verb is legal, if there is more to say than that."""
        return None

    def cue(self, view: View) -> Iterable[str]:
        """What the seat to act needs to hear along with the question."""
        return ()


AnyAloud: TypeAlias = Aloud[Any]


def terms(text: str) -> list[str]:
    """Its words and numbers in lower case, whatever joins them."""
    return re.findall(r"[^\W_]+", text.casefold().replace("'", ""))


def spans(numbers: Iterable[int]) -> list[str]:
    """In rising order, with three or more in a row said as one, such as `2 to 5`."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [
        said for run in runs for said in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))
    ]
