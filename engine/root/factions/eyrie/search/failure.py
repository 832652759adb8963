"""Which card of a Decree fails, and for want of what."""

from enum import Enum
from typing import NamedTuple

from engine.root.factions.eyrie.board import COLUMNS
from engine.root.factions.eyrie.search.battles import Suits
from engine.root.factions.eyrie.search.ground import Demands, Ground
from engine.root.factions.eyrie.search.marches import can_keep
from engine.root.model.cards import BIRD, Suit, without
from engine.root.model.regions import size


class Lack(Enum):
    """What a card finds, in a player's words."""

    SUPPLY = "no warrior in supply"
    ROOST = "no roost to recruit at"
    MOVER = "no warrior free to move"
    ENEMY = "no enemy in reach"
    FIGHT = "nobody left to fight"
    TRACK = "no roost to place"
    ROOM = "no room for a roost"
    RULE = "no free site you rule"


class Failure(NamedTuple):
    column: str
    suit: Suit
    lack: Lack

    @property
    def card(self) -> str:
        return f"{self.column.capitalize()} for {self.suit}"


def failure_of(ground: Ground, demands: Demands, *, surely: bool) -> Failure:
    """Of demands that cannot be kept: the first column that no order of play gets through."""

    def keeps(index: int, cards: Suits) -> bool:
        columns = [*demands[:index], cards]
        return can_keep(ground, Demands(*columns), surely=surely)

    index = next(index for index, cards in enumerate(demands) if cards and not keeps(index, cards))
    column, cards = COLUMNS[index], demands[index]

    def alone(suit: Suit) -> Suits:
        """Other moves may bring warriors to this suit, so they stay, as birds."""
        own = (suit,) * cards.count(suit)
        return (BIRD,) * (len(cards) - len(own)) * (column == "move") + own

    suits = sorted(set(cards), key=lambda suit: (suit == BIRD, suit))
    # A suit that fails by itself; or else one card too many, a bird for choice.
    suit = next((it for it in suits if it != BIRD and not keeps(index, alone(it))), None)
    fails_alone = suit is not None
    suit = suit or next((it for it in suits[::-1] if keeps(index, without(cards, it))), suits[-1])
    area = ground.state.of_suit[suit]
    match column:
        case "recruit":
            lack = Lack.SUPPLY if ground.roosts & area else Lack.ROOST
        case "move":
            lack = Lack.MOVER
        case "battle":
            once = (suit,) if fails_alone else tuple(it for it in suits if it != BIRD) or (BIRD,)
            lack = Lack.FIGHT if keeps(index, once) else Lack.ENEMY
        case _ if len(cards) > ground.me.left("roost"):
            lack = Lack.TRACK
        case _:
            needed = len(cards) if suit == BIRD else cards.count(suit)
            lack = Lack.ROOM if size(ground.room & area) < needed else Lack.RULE
    return Failure(column, suit, lack)
