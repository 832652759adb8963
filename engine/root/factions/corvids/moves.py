"""Their own moves and effects, and the moves of Exposure, which their enemies make."""

from typing import Final

from engine.root.model.actions import Action, FreeAction
from engine.root.model.cards import Card, Suit, titles
from engine.root.model.effects import Cause, Deed, Did, Weight, price
from engine.words import with_article


class Flip(Action, frozen=True, tag="corvid_flip"):
    verb = "flip"
    clearing: int
    wording = "Flip the plot in {clearing}"


class RecruitFlock(Action, frozen=True, tag="corvid_recruit"):
    verb = "recruit"
    suit: Suit
    card: Card
    wording = "Recruit in every {suit} clearing with {card}"


class Plot(Action, frozen=True, tag="plot"):
    """It names a secret, so only its effects may be shown to another seat."""

    clearing: int
    plot: str
    wording = "Place a face-down {plot} in {clearing}"


class Trick(Action, frozen=True, tag="trick"):
    origin: int
    destination: int
    wording = "Swap the plots in {origin} and {destination}"


class Expose(FreeAction, frozen=True, tag="expose"):
    clearing: int
    plot: str
    wording = "Guess {plot} for the plot in {clearing}"
    is_guess = True


class Show(Action, frozen=True, tag="corvid_show"):
    verb = "show"
    card: Card
    wording = "Show {card}"
    is_routine = True


EVENTS: Final = (Flip, RecruitFlock, Plot, Trick, Expose, Show)

PLOTTED: Final = price("removed {thing} from {source}")
EXPLODED: Final = Cause("removed the bomb from {source}", weight=Weight.DETAIL)
FORFEITED: Final = Cause("gave {thing} to the {target}")


class Flipped(Deed, frozen=True):
    plot: str
    clearing: int

    def predicate(self) -> str:
        return f"flipped {with_article(self.plot)} in {self.clearing}"

    def sites(self) -> tuple[int, ...]:
        return (self.clearing,)

    def weight(self) -> Weight:
        return Weight.SUMMARY


class TurnedUp(Did, frozen=True):
    """A face-down plot is shown to everybody as it is removed (P34)."""

    plot: str = ""
    clearing: int = 0

    def weight(self) -> Weight:
        return Weight.DETAIL

    def uncovers(self, mover: str) -> bool:
        return mover != self.seat


class Swapped(Deed, frozen=True):
    clearings: tuple[int, int]

    def predicate(self) -> str:
        return f"swapped the plots in {min(self.clearings)} and {max(self.clearings)}"

    def sites(self) -> tuple[int, ...]:
        return self.clearings

    def weight(self) -> Weight:
        return Weight.SUMMARY


class Guessed(Deed, frozen=True):
    plot: str
    clearing: int
    is_right: bool

    def predicate(self) -> str:
        if self.is_right:
            return f"exposed {with_article(self.plot)} in {self.clearing}"
        return f"wrongly guessed {self.plot} in {self.clearing}"

    def sites(self) -> tuple[int, ...]:
        return (self.clearing,)

    def weight(self) -> Weight:
        return Weight.SUMMARY

    def uncovers(self, mover: str) -> bool:
        return True


class Showed(Deed, frozen=True):
    card: Card

    def predicate(self) -> str:
        return f"showed the Corvids {titles((self.card,))}"

    def weight(self) -> Weight:
        return Weight.DETAIL
