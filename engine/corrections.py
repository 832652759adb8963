"""Every correction to a game's rules since its first release. See docs/saves.md.

A game keeps the rules that it was begun under. So a correction is a named flag here, and the rule
keeps its old way for the games in which the flag does not hold:

    ALLIED_AID = Correction("root", 3, "Aid to an Allied faction scores 3 points.")
    CORRECTIONS = (..., ALLIED_AID)

    points = 3 if ALLIED_AID.holds(state) else 2

Asking a question that used to answer itself is a correction too, as it adds a line to the save.
"""

from typing import NamedTuple, Protocol

FIRST_REVISION = 1


class Revised(Protocol):
    """A state or a view of any game."""

    @property
    def revision(self) -> int: ...


class Correction(NamedTuple):
    game: str
    revision: int
    """The first that has it. A released revision never gains another."""
    change: str

    def holds(self, state: Revised) -> bool:
        return state.revision >= self.revision


HOMELAND_CHARACTERS = Correction(
    "root", 2, "The Cheat, the Gladiator and the Jailor join the expansions' characters."
)
CORRECTIONS: tuple[Correction, ...] = (HOMELAND_CHARACTERS,)


def latest_revision(game: str) -> int:
    return max((it.revision for it in CORRECTIONS if it.game == game), default=FIRST_REVISION)
