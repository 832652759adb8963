"""What happens in a game. All of it is public: a secret card is never named."""

from engine.effects import Effect
from engine.sorrow.deck import DESTROYED, Tree
from engine.words import counted, possessive


class TurnOpened(Effect, frozen=True):
    turn: int
    heading = True

    def sentence(self) -> str:
        return f"Turn {self.turn}"


class Revealed(Effect, frozen=True):
    magpie: str
    was_secret: bool = True

    def sentence(self) -> str:
        return f"{self.magpie} turns up."

    def uncovers(self, mover: str) -> bool:
        return self.was_secret


class CooledDown(Effect, frozen=True):
    magpie: str

    def sentence(self) -> str:
        return f"{self.magpie} cools down and scores again."


class Acted(Effect, frozen=True):
    """The player used an ability, or skipped it."""

    words: str
    """The move, as `turn.in_words` gave it."""

    def sentence(self) -> str:
        return f"{self.words}."


class Rearranged(Effect, frozen=True):
    """Follows an ability or a Fly, for the board to mark the places that it touched."""

    places: tuple[int, ...]

    def sentence(self) -> str:
        return ""


class Flew(Effect, frozen=True):
    words: str
    """The move, as `turn.in_words` gave it."""
    count: int
    reordered: bool

    def sentence(self) -> str:
        verb = "flies" if self.count == 1 else "fly"
        order = ", in a new order" if self.reordered else ""
        return f"{counted(self.count, 'card')} {verb} under{order}."


class Cursed(Effect, frozen=True):
    by: str
    place: int
    becomes: Tree

    @property
    def deed(self) -> str:
        return f"{'destroys' if self.becomes == DESTROYED else 'curses'} a Tree"

    def sentence(self) -> str:
        return f"{_opening(self.by)} {self.deed}."


class Defeat(Effect, frozen=True):
    """How a game is lost: to a card's curse, or to a card that comes to the top."""

    by: str
    is_curse: bool

    def threat(self) -> str:
        """As a clause, for a defeat that is still to come."""
        return self._told("finds", "comes")

    def sentence(self) -> str:
        return f"{_opening(self._told('found', 'came'))}."

    def _told(self, finds: str, comes: str) -> str:
        if self.is_curse:
            return f"{possessive(self.by)} curse {finds} no living Tree"
        return f"{self.by} {comes} to the top face up"


def _opening(words: str) -> str:
    """With a capital first, and any names in it left as they are."""
    return words[0].upper() + words[1:]
