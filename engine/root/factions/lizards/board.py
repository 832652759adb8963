"""Their board: three tracks of gardens, the Outcast, the acolytes and the Lost Souls."""

from collections import Counter
from typing import Annotated, Any, Final

from engine.root.factions.lizards.moves import GAINED, CastOut
from engine.root.model.cards import CLEARING_SUITS, SUIT, Cards, Suit, SuitSet
from engine.root.model.effects import SPENT, Pieces, Transfer
from engine.root.model.player import WARRIOR, Player, Stock
from engine.root.model.regions import outside
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Where, Zone, supply_of

# The garden track (L3), read at the number of gardens of one suit on the map.
POINTS: Final = (0, 0, 2, 2, 3, 4)
EXTRA_DRAWS: Final = (0, 0, 1, 1, 1, 1)

GARDEN: Final = {suit: f"{suit}_garden" for suit in CLEARING_SUITS}


class Lizards(Player):
    kind = "lizards"
    warrior_count = 25
    stocks = {
        it: Stock(len(POINTS) - 1, is_building=True, suit=suit) for suit, it in GARDEN.items()
    }

    acolytes: Annotated[int, Zone(Holds.OWN_WARRIORS)] = 0
    lost_souls: Annotated[Cards, Zone(Holds.CARDS)] = ()
    revealed: Annotated[Cards, Zone(Holds.CARDS)] = ()
    """Used for a ritual this Daylight."""
    outcast: Public[Suit | None] = None
    is_hated: Public[bool] = False
    scored: Public[tuple[Suit, ...]] = ()
    """The suits scored this turn."""

    def standing_facts(self, state: State) -> dict[str, object]:
        board = self.outcast, self.is_hated, self.acolytes, self.lost_souls, self.revealed
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        return {"outcast": self.outcast, "hated": self.is_hated, "scored": self.scored}

    def gardens(self, suit: Suit) -> int:
        """How many are on the map. No garden is a frog's (F43)."""
        return len(self.sites[GARDEN[suit]]) if suit in GARDEN else 0

    def draws(self) -> int:
        return 1 + sum(EXTRA_DRAWS[self.gardens(suit)] for suit in GARDEN)

    def crafting_sites(self) -> tuple[int, ...]:
        return tuple(site for garden in GARDEN.values() for site in self.sites[garden])

    def crafting_suits(self, state: State) -> list[SuitSet]:
        """Only the Outcast's gardens craft (L4)."""
        sites = self.sites[GARDEN[self.outcast]] if self.outcast else ()
        return [state.suits[site] for site in outside(state.out_of_reach(self), sites)]

    def next_outcast(self) -> tuple[Suit | None, bool]:
        """The Outcast, and whether it is Hated, that the Lost Souls would now bring (L12)."""
        counts = Counter(SUIT[card] for card in self.lost_souls if SUIT[card] in GARDEN)
        most = [suit for suit in counts if counts[suit] == max(counts.values())]
        is_new = len(most) == 1 and most[0] != self.outcast
        return (most[0], False) if is_new else (self.outcast, True)

    def set_outcast(self, state: State, suit: Suit, *, is_hated: bool) -> None:
        self.outcast, self.is_hated = suit, is_hated
        state.effects.append(CastOut(self.seat, suit, is_hated))

    def shift_acolytes(self, state: State, change: int) -> None:
        """They come from the supply, and go back to it when spent."""
        self.acolytes += change
        self.supply -= change
        acolytes = Pieces(self.seat, WARRIOR, abs(change), title="acolyte")
        box, supply = Where("acolytes", self.seat), supply_of(self.seat)
        route = (supply, box, GAINED) if change > 0 else (box, supply, SPENT)
        state.effects.append(Transfer(self.seat, acolytes, *route))
