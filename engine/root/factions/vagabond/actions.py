"""The Vagabond's own moves, outcomes of chance and effects."""

from engine.game import Seat
from engine.root.actions import Action, Luck
from engine.root.components import Card, Item
from engine.root.effects import Deed
from engine.words import listing


class Become(Action, frozen=True, tag="character"):
    character: str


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


class Buried(Luck, frozen=True, tag="buried"):
    """The item under each ruin, by rising clearing."""

    items: tuple[Item, ...]


class Posted(Luck, frozen=True, tag="posted"):
    quest: str


EVENTS = (
    *(Become, Slip, Walk, Bring, Enlist, Explore, Aid, Take, Quest, Reward, Strike, Target),
    *(Steal, Labor, Hideout, Ally, Exhaust, Refresh, Damage, Repair, Drop, Buried, Posted),
)


def place_name(place: str) -> str:
    return place if place.isdigit() else f"the forest {place.replace('_', '-')}"


class Wandered(Deed, frozen=True):
    place: str
    verb: str

    def predicate(self) -> str:
        return f"{self.verb} {place_name(self.place)}"


class Became(Deed, frozen=True):
    character: str

    def predicate(self) -> str:
        return f"is the {self.character.capitalize()}"


class Took(Deed, frozen=True):
    item: Item
    owner: Seat

    def predicate(self) -> str:
        return f"took the {self.owner.capitalize()}'s {self.item}"


class Found(Deed, frozen=True):
    item: Item
    clearing: int

    def predicate(self) -> str:
        return f"explored the ruin in {self.clearing} and found a {self.item}"

    def uncovers(self, mover: str) -> bool:
        return True


class Handled(Deed, frozen=True):
    verb: str
    tiles: tuple[str, ...]
    """As they were before."""

    def predicate(self) -> str:
        return f"{self.verb} {listing(tile.partition('-')[0] for tile in self.tiles)}"
