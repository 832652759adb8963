"""Their own moves and effects, and those that Negotiations and the frog cards give to anybody."""

from typing import Final, Self

from msgspec.structs import replace

from engine.root.model.actions import Action, FreeAction
from engine.root.model.cards import Card, Suit
from engine.root.model.effects import Cause, Deed, Weight, price
from engine.words import listing


class Rally(Action, frozen=True, tag="diaspora_rally"):
    verb = "rally"
    wording = "Rally"


class Reconcile(Action, frozen=True, tag="reconcile"):
    clearing: int
    wording = "Reconcile in {clearing}"


class SettleIn(Action, frozen=True, tag="settle"):
    clearing: int
    wording = "Settle in {clearing}"


class Provoke(Action, frozen=True, tag="provoke"):
    clearing: int
    wording = "Provoke in {clearing}"


class Integrate(Action, frozen=True, tag="integrate"):
    suit: Suit
    card: Card
    wording = "Integrate in the {suit} clearings with {card}"


class Negotiate(FreeAction, frozen=True, tag="negotiate"):
    clearing: int
    wording = "Negotiate in {clearing}"


class Fish(Action, frozen=True, tag="pond"):
    card: Card
    wording = "Draw {card} from the Pond"
    motive = "It looks better than a card from the deck."


class LayOnTop(Action, frozen=True, tag="top"):
    card: Card
    wording = "Lay {card} on top"
    is_routine = True


class Advocate(Action, frozen=True, tag="advocate"):
    suit: Suit
    wording = "Score the {suit} clearings with Advocates"


class Arm(Action, frozen=True, tag="arm"):
    clearing: int
    wording = "Make a Militant enclave in {clearing}"


class Assimilate(Action, frozen=True, tag="assimilate"):
    clearing: int
    wording = "Remove the enclave in {clearing}"


EVENTS: Final = (
    *(Rally, Reconcile, SettleIn, Provoke, Integrate),
    *(Negotiate, Fish, LayOnTop, Advocate, Arm, Assimilate),
)

FISHED: Final = Cause("drew {thing} from the Pond", foreseen="draw {things} from the Pond")
INTEGRATED: Final = price("spent {thing} to integrate")
BARGAINED: Final = Cause("gave {thing} to the {target}", foreseen="give the {target} a card")
LOST_TO_PROVOKING: Final = Cause("discarded {thing} at random", brief="discarded {thing}")


class Turned(Deed, frozen=True):
    """Enclaves change sides. The seat is whoever turns them."""

    side: str
    clearings: tuple[int, ...]
    reason: str = ""

    def predicate(self) -> str:
        return f"turned the enclave{'s' * (len(self.clearings) > 1)} in {self._told()}"

    def brief(self) -> str:
        return f"turned {self._told()}"

    def foreseen(self) -> str:
        return f"turn {listing(self.clearings)} {self.side}"

    def _told(self) -> str:
        return f"{listing(self.clearings)} {self.side} {self.reason}".rstrip()

    def sites(self) -> tuple[int, ...]:
        return self.clearings

    def weight(self) -> Weight:
        return Weight.SUMMARY

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, Turned) and replace(later, clearings=self.clearings) == self:
            return replace(self, clearings=tuple(sorted({*self.clearings, *later.clearings})))
        return None
