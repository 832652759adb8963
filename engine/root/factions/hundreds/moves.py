"""Their own moves, outcomes of chance and effects."""

from typing import Final, Self

from msgspec.structs import replace

from engine.root.model.actions import Action, ChanceOutcome, Move
from engine.root.model.cards import Item, Suit
from engine.root.model.effects import Cause, Deed, Pieces, Transfer, Weight
from engine.words import listing


class Lead(Move, frozen=True, tag="lead"):
    """A move with the warlord, who is one of those counted. A plain `Move` leaves him behind."""

    wording = "Lead {count} from {origin} to {destination}, counting the warlord"


class Raze(Action, frozen=True, tag="raze"):
    clearing: int
    wording = "Raze {clearing} next"


class Adopt(Action, frozen=True, tag="mood"):
    mood: str
    wording = "Become {mood}"


class Destroy(Action, frozen=True, tag="destroy"):
    item: Item
    wording = "Destroy the {item}"


class Loot(Action, frozen=True, tag="loot"):
    wording = "Loot in this battle"


class Incite(Action, frozen=True, tag="incite"):
    clearing: int
    wording = "Incite a mob in {clearing}"


class Rally(Action, frozen=True, tag="rally"):
    clearing: int
    wording = "Rally the mob in {clearing}"
    motive = "Here a warrior looks worth more than a mob."


class RollAgain(Action, frozen=True, tag="roll_mob_die"):
    verb = "roll"
    wording = "Roll the mob die"


class MobDie(ChanceOutcome, frozen=True, tag="mob_die"):
    title = "The mob die"
    suit: Suit
    reveals = "The mob die was rolled."


EVENTS: Final = (Lead, Raze, Adopt, Destroy, Loot, Incite, Rally, RollAgain, MobDie)

ANOINTED: Final = Cause(
    "anointed a warlord in {target}", weight=Weight.SUMMARY, foreseen="anoint a warlord"
)
PROMOTED: Final = Cause("gave up {thing} in {source} to be the warlord", weight=Weight.DETAIL)
RALLIED: Final = Cause("rallied the mob in {source}", foreseen="give up the mob in {source}")
DUG_UP: Final = Cause(
    "razed the ruin in {source} and found a {thing}",
    brief="found a {thing} in {source}",
    weight=Weight.SUMMARY,
)
LOOTED: Final = Cause(
    "looted the {thing} from the {source}",
    weight=Weight.SUMMARY,
    is_loss=True,
    foreseen="loot the {thing}",
)
HOARDED: Final = Cause("hoarded the {thing}", foreseen="hoard the {thing}")
DESTROYED: Final = Cause("destroyed the {thing}", foreseen="destroy the {thing}")


class Led(Transfer, frozen=True):
    """Warriors moved, and one of them was the warlord."""

    @property
    def escort(self) -> int:
        assert isinstance(self.thing, Pieces)
        return self.thing.count - 1

    def predicate(self) -> str:
        return f"moved {self._party()}"

    def brief(self) -> str:
        return self.predicate()

    def foreseen(self) -> str:
        return f"move {self._party()}"

    def _party(self) -> str:
        escort = f" and {self.escort}" * bool(self.escort)
        return f"the warlord{escort} from {self.source} to {self.target}"


class Adopted(Deed, frozen=True):
    mood: str

    def predicate(self) -> str:
        return f"became {self.mood.capitalize()}"

    def foreseen(self) -> str:
        return f"become {self.mood.capitalize()}"


class RolledMobDie(Deed, frozen=True):
    suits: tuple[Suit, ...]

    def predicate(self) -> str:
        return f"rolled {listing(self.suits)} on the mob die"

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, RolledMobDie):
            return replace(self, suits=self.suits + later.suits)
        return None
