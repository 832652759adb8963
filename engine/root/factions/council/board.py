"""Their board: the assemblies, the Loyalists and the cards revealed this turn (T1 to T4)."""

from typing import Annotated, Any, Final

from engine.root.factions.council.moves import ASSEMBLED, DEPLOYED, GAINED, RELEASED, Turned
from engine.root.model.cards import SUIT, Cards
from engine.root.model.effects import Cause, Pieces, Transfer
from engine.root.model.player import WARRIOR, Player, Stock
from engine.root.model.regions import NOWHERE, OFF_MAP, Region, clearings, region_of, size
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone, supply_of, zone_of

CLOSED: Final = "closed_assembly"
GOVERNING: Final = "governing_assembly"
"""The two sides of one token."""
ASSEMBLIES: Final = 6
MOST_LOYALISTS: Final = 4

INSPIRATION: Final = (0, 0, 1, 1, 2, 2, 3)
"""The cards that Inspire draws, read at the number of assemblies on the map."""
POINTS: Final = (0, 1, 2, 2, 3, 4, 4)
"""Read at the number of assemblies that `Council.overseen` counts."""


class Council(Player):
    kind = "council"
    warrior_count = 20
    stocks = dict.fromkeys((CLOSED, GOVERNING), Stock(ASSEMBLIES))

    loyalists: Annotated[int, Zone(Holds.OWN_WARRIORS)] = 0
    revealed: Annotated[Cards, Zone(Holds.CARDS)] = ()
    """Used in Birdsong, and not yet taken back in Evening."""
    has_crafted: Public[bool] = False
    """In this Evening's Inspire step."""

    def standing_facts(self, state: State) -> dict[str, object]:
        return super().standing_facts(state) | {"board": (self.loyalists, self.revealed)}

    def board_json(self, state: State) -> dict[str, Any]:
        return {"assemblies_left": self.left(CLOSED)}

    def draws(self) -> int:
        return 1

    # Assemblies

    def left(self, piece: str) -> int:
        return ASSEMBLIES - size(self.holdings)

    def crafting_sites(self) -> tuple[int, ...]:
        return clearings(self.holdings)

    def governed(self) -> Region:
        return region_of(self.sites[GOVERNING])

    def assemble(self, state: State, clearing: int) -> None:
        """It has news of its own, since `closed assembly in 6` would read as a closing."""
        state.relocate(self, CLOSED, OFF_MAP, clearing)
        route = supply_of(self.seat), (clearing,)
        state.effects.append(Transfer(self.seat, self.some(CLOSED), *route, ASSEMBLED))

    def set_governed(self, area: Region) -> None:
        """The assemblies there are Governing, and the rest are Closed."""
        self.sites[GOVERNING] = clearings(self.holdings & area)
        self.sites[CLOSED] = clearings(self.holdings & ~area)

    def govern(self, state: State, area: Region) -> None:
        if turned := area & self.holdings & ~self.governed():
            self.set_governed(self.governed() | turned)
            state.effects.append(Turned(self.seat, clearings(turned), is_governing=True))

    def close(self, state: State, area: Region) -> None:
        if turned := area & self.governed():
            self.set_governed(self.governed() & ~turned)
            state.effects.append(Turned(self.seat, clearings(turned), is_governing=False))

    def sleepy(self, state: State) -> Region:
        """The Governing assemblies in clearings that an enemy rules (T17)."""
        area = NOWHERE
        for enemy in state.enemies(self):
            area |= enemy.ruled
        return area & self.governed()

    def watched(self, state: State) -> Region:
        """Where an enemy has a building or token, and so an assembly could score (T25)."""
        area = NOWHERE
        for enemy in state.enemies(self):
            area |= enemy.holdings
        return area

    def overseen(self, state: State) -> Region:
        """The assemblies that would score, were the Council to adjourn now (T24, T25)."""
        return (self.governed() | self.holdings & self.ruled) & self.watched(state)

    def oversight(self, state: State) -> int:
        return POINTS[size(self.overseen(state))]

    def inspiration(self) -> int:
        return INSPIRATION[size(self.holdings)]

    # Loyalists

    def room_for_loyalists(self) -> int:
        """How many more could be gained (T2, T28)."""
        return min(MOST_LOYALISTS - self.loyalists, self.supply)

    def gain_loyalists(self, state: State, count: int) -> None:
        if count := min(count, self.room_for_loyalists()):
            self.loyalists, self.supply = self.loyalists + count, self.supply - count
            route = supply_of(self.seat), zone_of(self.seat, "loyalists")
            state.effects.append(Transfer(self.seat, self._some_loyalists(count), *route, GAINED))

    def lose_loyalists(self, state: State, count: int, cause: Cause) -> None:
        if count := min(count, self.loyalists):
            self.loyalists, self.supply = self.loyalists - count, self.supply + count
            route = zone_of(self.seat, "loyalists"), supply_of(self.seat)
            state.effects.append(Transfer(self.seat, self._some_loyalists(count), *route, cause))

    def reserves(self) -> int:
        return self.loyalists

    def top_up(self, state: State, needed: int) -> None:
        """They may be released at any time, so they can make up a price (T2)."""
        self.lose_loyalists(state, max(0, needed - self.supply), RELEASED)

    def deploy(self, state: State, clearing: int, count: int) -> None:
        if count:
            self.loyalists -= count
            state.shift_warriors(self, clearing, count)
            route = zone_of(self.seat, "loyalists"), (clearing,) * count
            state.effects.append(Transfer(self.seat, self._some_loyalists(count), *route, DEPLOYED))

    def _some_loyalists(self, count: int) -> Pieces:
        return Pieces(self.seat, WARRIOR, count, title="Loyalist")


def matched_by(state: State, cards: Cards) -> Region:
    """The clearings that any of these cards matches."""
    area = NOWHERE
    for card in cards:
        area |= state.of_suit[SUIT[card]]
    return area
