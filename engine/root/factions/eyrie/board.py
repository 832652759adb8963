"""Their board: the roost track, the leaders and the Decree."""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from engine.root.model.actions import Action, Build, Recruit
from engine.root.model.cards import BIRD, SUIT, Cards, Suit
from engine.root.model.player import Player, Stock
from engine.root.model.regions import NOWHERE, Region, clearings
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone
from engine.root.rules.battle import attacks
from engine.root.rules.move import moves
from engine.root.rules.place import building_sites, open_to

# The roost track (E2), read at the number of roosts on the map.
POINTS: Final = (0, 0, 1, 2, 3, 4, 4, 5)
DRAWS: Final = (1, 1, 1, 2, 2, 2, 3, 3)

COLUMNS: Final = ("recruit", "move", "battle", "build")
LEADERS: Final = {
    "builder": ("recruit", "move"),
    "charismatic": ("recruit", "battle"),
    "commander": ("move", "battle"),
    "despot": ("move", "build"),
}
"""The columns of each leader's two viziers (E3)."""
NO_DECREE: Final = ((),) * len(COLUMNS)


class Eyrie(Player):
    kind = "eyrie"
    warrior_count = 20
    stocks = {"roost": Stock(len(POINTS) - 1, is_building=True)}
    crafts_with = "roost"

    leader: Public[str | None] = None
    deposed: Public[tuple[str, ...]] = ()
    decree: Annotated[tuple[Cards, ...], Zone(Holds.CARDS, is_listed=False)] = NO_DECREE
    """The cards in each column, viziers aside."""
    column: Public[str | None] = None
    """The column being resolved."""
    unresolved: Public[tuple[Suit, ...]] = ()
    may_craft: Public[bool] = False

    def standing_facts(self, state: State) -> dict[str, object]:
        board = self.leader, sorted(self.deposed), list(map(sorted, self.decree))
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "leader": self.leader,
            "deposed": self.deposed,
            "decree": {column: self.suits_in(column) for column in COLUMNS},
            "decree_cards": dict(zip(COLUMNS, self.decree, strict=True)),
        }

    def draws(self) -> int:
        return DRAWS[len(self.sites["roost"])]

    def points_for_item(self, printed: int) -> int:
        """Disdain for Trade (E7)."""
        return printed if self.leader == "builder" else 1

    @property
    def warriors_a_recruit(self) -> int:
        return 2 if self.leader == "charismatic" else 1

    def suits_in(self, column: str) -> tuple[Suit, ...]:
        """What a column demands, its vizier first."""
        vizier = (BIRD,) if self.leader and column in LEADERS[self.leader] else ()
        cards = self.decree[COLUMNS.index(column)]
        return vizier + tuple([SUIT[card] for card in cards]) if cards else vizier

    def birds(self) -> int:
        viziers = len(LEADERS[self.leader]) if self.leader else 0
        return viziers + [SUIT[card] for cards in self.decree for card in cards].count(BIRD)

    def open_column(self, first: int) -> None:
        """Go on to the first column from this one that holds a card (E17)."""
        self.column, self.unresolved = None, ()
        for column in COLUMNS[first:]:
            if suits := self.suits_in(column):
                self.column, self.unresolved = column, suits
                return

    def roost_sites(self, state: State) -> Region:
        """Where a roost could go, were the clearing ruled."""
        return building_sites(state, self) & ~self.holdings

    def orders(self, state: State) -> Sequence[Action]:
        """The ways to carry out any unresolved card of the open column (E12)."""
        area = NOWHERE
        for suit in self.unresolved:
            area |= state.of_suit[suit]
        if self.column == "move":
            return moves(state, self, area)
        if self.column == "battle":
            return attacks(state, self, area)
        if self.column == "recruit":
            roosts = area & self.holdings & open_to(state, self)
            return [*map(Recruit, clearings(roosts))] if self.supply else ()
        room = area & self.ruled & self.roost_sites(state)
        return [Build("roost", it) for it in clearings(room)] if self.left("roost") else ()
