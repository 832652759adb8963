"""Their board: the Retinue, the waystations, and the relics in forests or recovered."""

from collections import Counter
from typing import Annotated, Any, Final

from engine.root.factions.keepers.pieces import (
    FACE_UP,
    RELICS,
    SIDES,
    TYPES,
    Relic,
    type_of,
    value_of,
    waystation,
)
from engine.root.model.cards import BIRD, SUIT, Card, Cards, Suit, card_title
from engine.root.model.effects import Pieces
from engine.root.model.player import Player, Stock
from engine.root.model.regions import NOWHERE, Region, region
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone
from engine.words import counted

DUTIES: Final = {"move": "Move", "delve": "Battle then Delve", "recover": "Move or Recover"}
"""The Retinue's columns from the left, with their titles (K4)."""
RETINUE_LIMIT: Final = 10
RETAINER: Final = "retainer"
"""A Faithful Retainer, which is a bird card from outside the deck (K5)."""
SET_BONUS: Final = 2


def suit_of(card: Card) -> Suit:
    """Of a card in the Retinue."""
    return BIRD if card == RETAINER else SUIT[card]


def retinue_title(card: Card) -> str:
    return "Faithful Retainer (bird)" if card == RETAINER else card_title(card)


class Relics(Pieces, frozen=True):
    """Alike and face up. The news adds them together, so the plural is found last."""

    def __str__(self) -> str:
        kind = type_of(self.piece)
        several = counted(self.count, kind, kind if kind == "jewelry" else "")
        return f"{several} worth {value_of(self.piece)}"


class Keepers(Player):
    kind = "keepers"
    warrior_count = 15
    stocks = {
        piece: Stock(1, is_building=True, wording=f"{{}} {face} waystation")
        for piece, (face, _) in SIDES.items()
    } | {it: Stock(RELICS.count(it), bounty=2) for it in FACE_UP}

    retinue: Annotated[tuple[Cards, ...], Zone(Holds.CARDS, is_listed=False)] = ((),) * len(DUTIES)
    """The cards in each column, Faithful Retainers aside."""
    retainers: Public[tuple[str, ...]] = ()
    """The column of each."""
    duty: Public[str | None] = None
    """The column being worked through."""
    unused: Public[Cards] = ()
    """Its cards that have yet to act."""

    forests: Public[tuple[tuple[str, Relic], ...]] = ()
    """Each relic in a forest, after that forest's name. Those in clearings are in `sites`."""
    recovered: Public[tuple[Relic, ...]] = ()
    unseen: Public[tuple[Relic, ...]] = RELICS
    """Those that have never been turned up."""
    next_relics: tuple[Relic, ...] = ()
    """What a position file says that face-down relics turn out to be."""

    def standing_facts(self, state: State) -> dict[str, object]:
        retinue = [sorted(self.column(duty)) for duty in DUTIES]
        return super().standing_facts(state) | {"board": (retinue, self.forests, self.recovered)}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "retinue": {duty: self.column(duty) for duty in DUTIES},
            "duty": self.duty,
            "unused": self.unused,
            "forests": {it: here for it in state.map.forests if (here := self.in_forest(it))},
            "recovered": self.recovered,
            "unseen": self.unseen,
        }

    def draws(self) -> int:
        return 1 + len(self.crafting_sites())

    def some(self, piece: str, count: int = 1) -> Pieces:
        if piece in FACE_UP:
            return Relics(self.seat, piece, count, is_notable=self.stocks[piece].is_notable)
        return super().some(piece, count)

    # Waystations

    def crafting_sites(self) -> tuple[int, ...]:
        return tuple(site for piece in SIDES for site in self.sites[piece])

    def camps(self) -> Region:
        """Where there is a waystation."""
        return region(self.crafting_sites())

    def left(self, piece: str) -> int:
        """A waystation that is on the map is not to be had the other way up."""
        if piece in SIDES and self.sites[waystation(*SIDES[piece][::-1])]:
            return 0
        return super().left(piece)

    def spare_sides(self) -> list[tuple[str, ...]]:
        """Each way up of the waystations that are off the map."""
        return [sides for piece, sides in SIDES.items() if self.left(piece)]

    def sides_in(self, clearing: int) -> list[tuple[str, ...]]:
        return [sides for piece, sides in SIDES.items() if clearing in self.sites[piece]]

    # Relics

    def relics_in(self, clearing: int) -> list[Relic]:
        """Each different one, once."""
        return [relic for relic in FACE_UP if clearing in self.sites[relic]]

    def recoverable(self, clearing: int) -> list[Relic]:
        shown = [face for face, _ in self.sides_in(clearing)]
        return [relic for relic in self.relics_in(clearing) if type_of(relic) in shown]

    def in_forest(self, forest: str) -> list[Relic]:
        return [relic for where, relic in self.forests if where == forest]

    def could_be(self, relic: Relic) -> list[Relic]:
        """What a relic may turn out to be. Each entry is as likely as any other."""
        return [it for it in self.unseen if type_of(it) == relic] if relic in TYPES else [relic]

    def undealt(self) -> list[Relic]:
        """The face-down relics that are in no forest."""
        dealt = Counter(relic for _, relic in self.forests)
        return list((Counter(map(type_of, self.unseen)) - dealt).elements())

    def recovered_of(self, kind: str) -> list[Relic]:
        return [relic for relic in self.recovered if type_of(relic) == kind]

    def sets(self) -> int:
        """The full columns of the grid (K6)."""
        return min(len(self.recovered_of(kind)) for kind in TYPES)

    # The Retinue

    def column(self, duty: str) -> Cards:
        """Its Faithful Retainers first."""
        return (RETAINER,) * self.retainers.count(duty) + self.retinue[list(DUTIES).index(duty)]

    def set_column(self, duty: str, cards: Cards) -> None:
        others = [it for it in self.retainers if it != duty]
        self.retainers = tuple(sorted(others + [duty] * cards.count(RETAINER)))
        columns = dict(zip(DUTIES, self.retinue, strict=True))
        columns[duty] = tuple(sorted(card for card in cards if card != RETAINER))
        self.retinue = tuple(columns.values())

    def retinue_size(self) -> int:
        return len(self.retainers) + sum(map(len, self.retinue))

    def may_craft(self) -> bool:
        """Until the first card acts (K19)."""
        return self.duty == "move" and self.unused == self.column("move")

    def area_served(self, state: State) -> Region:
        """The clearings that the unused cards match."""
        area = NOWHERE
        for card in self.unused:
            area |= state.of_suit[suit_of(card)]
        return area
