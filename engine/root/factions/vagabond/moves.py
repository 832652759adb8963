"""His own moves, outcomes of chance and effects."""

from enum import Enum
from typing import Final, Self

from msgspec.structs import replace

from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed, Weight
from engine.words import counted, listing

BASE_CHARACTERS: Final = ("thief", "tinker", "ranger")


class Become(Action, frozen=True, tag="character"):
    character: str
    wording = "Play as the {character}"

    def is_from_expansion(self) -> bool:
        return self.character not in BASE_CHARACTERS


class Slip(Action, frozen=True, tag="slip"):
    """Also his first step onto the map."""

    place: str
    wording = "Slip to {place}"


class Walk(Action, frozen=True, tag="walk"):
    clearing: int
    wording = "Walk to {clearing}"

    def arrival(self) -> int:
        return self.clearing


class Bring(Action, frozen=True, tag="bring"):
    count: int
    seat: Seat
    wording = "Bring {count} from the {seat}"


class Enlist(Action, frozen=True, tag="enlist"):
    seat: Seat
    wording = "Enlist the warriors of the {seat}"


class Explore(Action, frozen=True, tag="explore"):
    wording = "Explore the ruin"


class Aid(Action, frozen=True, tag="aid"):
    seat: Seat
    card: Card
    wording = "Aid the {seat} with {card}"


class Quest(Action, frozen=True, tag="quest"):
    quest: str
    wording = "Complete the quest {quest}"


class Reward(Action, frozen=True, tag="reward"):
    reward: str
    wording = "Take {reward} as the reward"


class Strike(Action, frozen=True, tag="strike"):
    seat: Seat
    wording = "Strike the {seat}"


class Target(Action, frozen=True, tag="target"):
    piece: str
    wording = "Strike the {piece}"


class Steal(Action, frozen=True, tag="steal"):
    seat: Seat
    wording = "Steal from the {seat}"


class Labor(Action, frozen=True, tag="labor"):
    card: Card
    wording = "Take {card} from the discards"


class Hideout(Action, frozen=True, tag="hideout"):
    wording = "Go to the Hideout"


class Instigate(Action, frozen=True, tag="instigate"):
    attacker: Seat
    defender: Seat
    wording = "Have the {attacker} attack the {defender}"


class Protector(Action, frozen=True, tag="protector"):
    """A defender calls on the Arbiter."""

    wording = "Call on the Arbiter"


class Scorch(Action, frozen=True, tag="scorch"):
    wording = "Scorch this clearing"


class Improvise(Action, frozen=True, tag="improvise"):
    quest: str
    wording = "Improvise for the quest {quest}"


class Glide(Action, frozen=True, tag="glide"):
    clearing: int
    wording = "Glide to {clearing}"


class SwiftStrike(Action, frozen=True, tag="swift"):
    wording = "Use Swift Strike"


class Con(Action, frozen=True, tag="con"):
    quest: str
    wording = "Work a con for the quest {quest}"


class Duel(Action, frozen=True, tag="duel"):
    seat: Seat
    wording = "Duel a warrior of the {seat}"


class Coerce(Action, frozen=True, tag="coerce"):
    card: Card
    wording = "Coerce with {card}"


class Ally(Action, frozen=True, tag="coalition"):
    seat: Seat
    wording = "Join the {seat} in coalition"


class OnTile(Action, frozen=True):
    """Names an item without the flag that the move sets or clears: `repair boot-exhausted`."""

    tile: str


_SPARE_ITEM: Final = "This looks the item you can best spare."
_NEEDED_ITEM: Final = "This looks the item you will need most."


class Exhaust(OnTile, frozen=True, tag="exhaust"):
    wording = "Exhaust the {tile}"
    motive = _SPARE_ITEM
    is_routine = True


class Refresh(OnTile, frozen=True, tag="refresh"):
    wording = "Refresh the {tile}"
    motive = _NEEDED_ITEM


class Damage(OnTile, frozen=True, tag="damage"):
    wording = "Damage the {tile}"
    motive = _SPARE_ITEM


class Repair(OnTile, frozen=True, tag="repair"):
    wording = "Repair the {tile}"
    motive = _NEEDED_ITEM


class Drop(OnTile, frozen=True, tag="drop"):
    wording = "Drop the {tile}"
    motive = _SPARE_ITEM


class Posted(ChanceOutcome, frozen=True, tag="posted"):
    title = "A new quest"
    quest: str


EVENTS: Final = (
    *(Become, Slip, Walk, Bring, Enlist, Explore, Aid, Quest, Reward, Strike, Target),
    *(Steal, Labor, Hideout, Instigate, Protector, Scorch, Improvise, Glide, SwiftStrike),
    *(Con, Duel, Coerce),
    *(Ally, Exhaust, Refresh, Damage, Repair, Drop, Posted),
)

STARTED: Final = Cause("started in {target}")
SLIPPED: Final = Cause("slipped to {target}")
WALKED: Final = Cause("walked to {target}")
GLIDED: Final = Cause("glided to {target}")
AIDED: Final = Cause(
    "aided the {target} with {thing}", brief="aided the {target}", weight=Weight.SUMMARY
)
TOOK: Final = Cause("took the {thing} from the {source}", is_loss=True)
FOUND: Final = Cause(
    "explored the ruin in {source} and found a {thing}",
    brief="found a {thing} in {source}",
    weight=Weight.SUMMARY,
)
COERCED: Final = Cause("coerced with {thing}")
RETRIEVED: Final = Cause("took {thing} from the discards")


class Became(Deed, frozen=True):
    character: str

    def predicate(self) -> str:
        return f"is the {self.character.capitalize()}"


class Change(Enum):
    """What can befall an item on his board, with the log's word for it."""

    EXHAUST = "exhausted"
    REFRESH = "refreshed"
    DAMAGE = "damaged"
    REPAIR = "repaired"
    REST = "rested, and mended"
    DROP = "dropped"
    BURN = "left behind the"


class Handled(Deed, frozen=True):
    change: Change
    tiles: tuple[str, ...]
    """As they were before."""

    def predicate(self) -> str:
        return f"{self.change.value} {listing(tile.partition('-')[0] for tile in self.tiles)}"

    def foreseen(self) -> str:
        items = counted(len(self.tiles), "item")
        return (
            f"get {items} damaged"
            if self.change is Change.DAMAGE
            else f"{self.change.name.lower()} {items}"
        )

    def weight(self) -> Weight:
        return Weight.DETAIL if self.change is Change.EXHAUST else Weight.LINE

    def loser(self) -> Seat | None:
        return self.seat if self.change is Change.DAMAGE else None

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, Handled) and (later.seat, later.change) == (self.seat, self.change):
            return replace(self, tiles=self.tiles + later.tiles)
        return None
