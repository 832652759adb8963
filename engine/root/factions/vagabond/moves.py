"""His own moves, outcomes of chance and effects."""

from enum import Enum
from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome
from engine.root.model.cards import Card, Item
from engine.root.model.effects import Cause, Deed, Transfer
from engine.words import listing

BASE_CHARACTERS: Final = ("thief", "tinker", "ranger")


class Become(Action, frozen=True, tag="character"):
    character: str

    def is_from_expansion(self) -> bool:
        return self.character not in BASE_CHARACTERS


class Slip(Action, frozen=True, tag="slip"):
    """Also his first step onto the map."""

    place: str


class Walk(Action, frozen=True, tag="walk"):
    clearing: int


class Bring(Action, frozen=True, tag="bring"):
    count: int
    seat: Seat


class Enlist(Action, frozen=True, tag="enlist"):
    seat: Seat


class Explore(Action, frozen=True, tag="explore"):
    pass


class Aid(Action, frozen=True, tag="aid"):
    seat: Seat
    card: Card


class Take(Action, frozen=True, tag="take"):
    item: Item


class Quest(Action, frozen=True, tag="quest"):
    quest: str


class Reward(Action, frozen=True, tag="reward"):
    reward: str


class Strike(Action, frozen=True, tag="strike"):
    seat: Seat


class Target(Action, frozen=True, tag="target"):
    piece: str


class Steal(Action, frozen=True, tag="steal"):
    seat: Seat


class Labor(Action, frozen=True, tag="labor"):
    card: Card


class Hideout(Action, frozen=True, tag="hideout"):
    pass


class Instigate(Action, frozen=True, tag="instigate"):
    attacker: Seat
    defender: Seat


class Protector(Action, frozen=True, tag="protector"):
    """A defender calls on the Arbiter."""


class Scorch(Action, frozen=True, tag="scorch"):
    pass


class Improvise(Action, frozen=True, tag="improvise"):
    quest: str


class Glide(Action, frozen=True, tag="glide"):
    clearing: int


class SwiftStrike(Action, frozen=True, tag="swift"):
    pass


class Ally(Action, frozen=True, tag="coalition"):
    seat: Seat


class OnTile(Action, frozen=True):
    """Names an item without the flag that the move sets or clears: `repair boot-exhausted`."""

    tile: str


class Exhaust(OnTile, frozen=True, tag="exhaust"):
    pass


class Refresh(OnTile, frozen=True, tag="refresh"):
    pass


class Damage(OnTile, frozen=True, tag="damage"):
    pass


class Repair(OnTile, frozen=True, tag="repair"):
    pass


class Drop(OnTile, frozen=True, tag="drop"):
    pass


class Buried(ChanceOutcome, frozen=True, tag="buried"):
    """The items under each ruin, by rising clearing."""

    items: tuple[Item, ...]


class Posted(ChanceOutcome, frozen=True, tag="posted"):
    quest: str


EVENTS: Final = (
    *(Become, Slip, Walk, Bring, Enlist, Explore, Aid, Take, Quest, Reward, Strike, Target),
    *(Steal, Labor, Hideout, Instigate, Protector, Scorch, Improvise, Glide, SwiftStrike),
    *(Ally, Exhaust, Refresh, Damage, Repair, Drop, Buried, Posted),
)

STARTED: Final = Cause("started in {target}")
SLIPPED: Final = Cause("slipped to {target}")
WALKED: Final = Cause("walked to {target}")
GLIDED: Final = Cause("glided to {target}")
AIDED: Final = Cause("aided the {target} with {thing}")
TOOK: Final = Cause("took the {thing} from the {source}")
FOUND: Final = Cause("explored the ruin in {source} and found a {thing}")
RETRIEVED: Final = Cause("took {thing} from the discards")


class Found(Transfer, frozen=True):
    def uncovers(self, mover: Seat) -> bool:
        return True


class Peeked(Deed, frozen=True):
    """He looked under a ruin, and has yet to take anything."""

    clearing: int
    items: tuple[Item, ...]
    """None, for those who did not see."""

    def predicate(self) -> str:
        seen = f": {listing(self.items)}" if self.items else ""
        return f"looked under the ruin in {self.clearing}{seen}"

    def uncovers(self, mover: Seat) -> bool:
        return True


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
