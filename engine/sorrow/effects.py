"""What happens in a game. All of it is public: a secret card is never named."""

from engine.effects import Effect
from engine.sorrow.deck import DESTROYED, Tree
from engine.words import counted


class TurnOpened(Effect, frozen=True):
    turn: int
    heading = True

    def sentence(self) -> str:
        return f"Turn {self.turn}"


class Revealed(Effect, frozen=True):
    magpie: str

    def sentence(self) -> str:
        return f"{self.magpie} turns up."


class Acted(Effect, frozen=True):
    magpie: str
    deed: str

    def sentence(self) -> str:
        return f"{self.magpie} {self.deed}."


class Rearranged(Effect, frozen=True):
    """Follows an ability or a Fly, for the board to mark the places that it touched."""

    places: tuple[int, ...]

    def sentence(self) -> str:
        return ""


class Flew(Effect, frozen=True):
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

    def sentence(self) -> str:
        return f"{self.by} {'destroys' if self.becomes == DESTROYED else 'curses'} a Tree."
