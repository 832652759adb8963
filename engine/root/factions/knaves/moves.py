"""Their own moves and effects."""

from typing import Final, Self, TypeAlias

from msgspec.structs import replace

from engine.game import Seat
from engine.root.factions.knaves.captains import Captain, the_captain
from engine.root.model.actions import Action, Attack
from engine.root.model.cards import Item
from engine.root.model.effects import Cause, Deed, Place, Transfer, Weight
from engine.root.model.regions import OFF_MAP
from engine.words import listing


def place_of(word: str) -> Place:
    """A move's `place`, which is a clearing's number or a forest's name."""
    return int(word) if word.isdigit() else word


# Captains


class Appoint(Action, frozen=True, tag="captain"):
    captain: Captain
    wording = "Take the {captain} as a Captain"


class Ready(Action, frozen=True, tag="ready"):
    captain: Captain
    wording = "Act with the {captain}"


class Yield(Action, frozen=True, tag="yield"):
    captain: Captain
    wording = "Put forward the {captain}"


class PickForest(Action, frozen=True, tag="forest"):
    forest: str
    wording = "Choose {forest}"


# Moving


class Run(Action, frozen=True, tag="run"):
    """A move of the acting Captain, who is one of those counted."""

    count: int
    place: str
    wording = "Run to {place} with {count}, counting the Captain"

    def arrival(self) -> int:
        return int(self.place) if self.place.isdigit() else OFF_MAP


class Sally(Action, frozen=True, tag="sally"):
    """A card's move out of a forest."""

    count: int
    forest: str
    place: str
    wording = "Move {count} from {forest} to {place}"

    def arrival(self) -> int:
        return int(self.place) if self.place.isdigit() else OFF_MAP


class Hide(Action, frozen=True, tag="hide"):
    """A card's move from a clearing into a forest."""

    count: int
    origin: int
    forest: str
    wording = "Move {count} from {origin} to {forest}"


class Along(Action, frozen=True, tag="along"):
    captain: Captain
    wording = "Take the {captain} along"


# Daylight


class Filch(Action, frozen=True, tag="filch"):
    seat: Seat
    item: Item
    wording = "Filch the {item} from the {seat}"


class Dash(Action, frozen=True, tag="dash"):
    wording = "Dash"


class Assault(Attack, frozen=True, tag="assault"):
    wording = "Assault the {seat} in {clearing}"


class Skirmish(Attack, frozen=True, tag="skirmish"):
    wording = "Skirmish with the {seat} in {clearing}"


class Nab(Attack, frozen=True, tag="nab"):
    wording = "Nab the {seat} in {clearing}"


class Revel(Action, frozen=True, tag="revel"):
    wording = "Revel"


class Gift(Action, frozen=True, tag="gift"):
    wording = "Give a gift"


class Serve(Action, frozen=True, tag="serve"):
    wording = "Serve"


class PayItem(Action, frozen=True, tag="knaves_pay"):
    verb = "pay"
    item: Item
    wording = "Pay with the {item}"
    is_routine = True


Kind: TypeAlias = type[Action]

PRICES: Final[dict[Kind, Item]] = {
    Dash: "boot",
    Assault: "sword",
    Skirmish: "crossbow",
    Nab: "bag",
    Revel: "tea",
    Gift: "coins",
    Serve: "hammer",
}
"""The item actions (N17 to N24)."""

# Battle and Evening


class Imprison(Action, frozen=True, tag="imprison"):
    seat: Seat
    forest: str
    wording = "Hold a warrior of the {seat} in {forest}"


class Escalate(Action, frozen=True, tag="escalate"):
    wording = "Give each side an extra hit"


class Parry(Action, frozen=True, tag="parry"):
    wording = "Deal a hit fewer, and ignore a rolled hit"


class Protect(Action, frozen=True, tag="protect"):
    clearing: int
    wording = "Protect the weak in {clearing}"


class Pardon(Action, frozen=True, tag="pardon"):
    seat: Seat
    wording = "Let the {seat} free Prisoners"


class Rescue(Action, frozen=True, tag="rescue"):
    clearing: int
    wording = "Free your Prisoners into {clearing}"


EVENTS: Final = (
    *(Appoint, Ready, Yield, PickForest, Run, Sally, Hide, Along, Filch),
    *(Dash, Assault, Skirmish, Nab, Revel, Gift, Serve, PayItem),
    *(Imprison, Escalate, Parry, Protect, Pardon, Rescue),
)

ARRIVED: Final = Cause("placed {thing} in {target}", foreseen="place {thing}")
FILCHED: Final = Cause(
    "filched the {thing} from the {source}",
    weight=Weight.SUMMARY,
    is_loss=True,
    foreseen="take the {thing}",
)
ESCAPED: Final = Cause(
    "got {thing} away to {target}", is_loss=True, foreseen="get {thing} away to {target}"
)
CAPTURED: Final = Cause(
    "lost {thing} from {source} to {target}",
    brief="lost {thing} to {target}",
    is_loss=True,
    foreseen="give up {thing}",
)
SENT_HOME: Final = Cause(
    "had {thing} sent home from {source}", brief="had {thing} sent home", foreseen="regain {thing}"
)
FREED: Final = Cause("freed {thing} into {target}", foreseen="free {thing} into {target}")


class Ran(Transfer, frozen=True):
    """Warriors moved, and are told of by name."""

    def brief(self) -> str:
        return self.predicate()

    def foreseen(self) -> str:
        return f"move {self.thing} to {self.destination()}"

    def joined(self, later: Deed) -> None:
        return None


class Appointed(Deed, frozen=True):
    captain: Captain

    def predicate(self) -> str:
        return f"took {the_captain(self.captain)} as a Captain"


class Readied(Deed, frozen=True):
    captain: Captain

    def predicate(self) -> str:
        return f"readied {the_captain(self.captain)}"

    def foreseen(self) -> str:
        return f"ready {the_captain(self.captain)}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


class Began(Deed, frozen=True):
    """An item action."""

    action: str

    def predicate(self) -> str:
        return f"used {self.action}"


class Paid(Deed, frozen=True):
    items: tuple[Item, ...]

    def predicate(self) -> str:
        return f"turned the {listing(self.items)} face down"

    def weight(self) -> Weight:
        return Weight.DETAIL

    def joined(self, later: Deed) -> Self | None:
        return replace(self, items=self.items + later.items) if isinstance(later, Paid) else None
