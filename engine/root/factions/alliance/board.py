"""Their board: the sympathy track, the supporters and the officers."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Final

from engine.root.factions.alliance.moves import DISMISSED, PROMOTED, TURNED_AWAY
from engine.root.model.cards import (
    BIRD,
    CLEARING_SUITS,
    SUIT,
    Card,
    Cards,
    Suit,
    SuitSet,
    including,
)
from engine.root.model.effects import Pieces, Transfer
from engine.root.model.player import WARRIOR, Player, Stock
from engine.root.model.regions import NOWHERE, Region, region_of
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import Holds, Public, Seen, Where, Zone, supply_of, zone_of
from engine.root.rules.piles import throw_away
from engine.root.rules.place import open_to

# The sympathy track (A2), read at the number of tokens already on the map.
COST: Final = (1, 1, 1, 2, 2, 2, 3, 3, 3, 3)
POINTS: Final = (0, 1, 1, 1, 2, 2, 3, 4, 4, 4)

REVOLT_COST: Final = 2
MARTIAL_LAW: Final = 3
BASELESS_SUPPORTERS: Final = 5


class Alliance(Player):
    kind = "alliance"
    warrior_count = 10
    stocks = {
        "base": Stock(len(CLEARING_SUITS), is_building=True),
        "sympathy": Stock(len(COST), wording="{} sympathy"),
    }
    crafts_with = "sympathy"

    officers: Annotated[int, Zone(Holds.OWN_WARRIORS)] = 0
    supporters: Annotated[Cards, Zone(Holds.CARDS, Seen.BY_OWNER)] = ()
    operations: Public[int] = 0
    """Taken this Evening."""
    has_spread: Public[bool] = False
    noted_bases: Public[tuple[tuple[int, Suit], ...]] = ()
    """The clearing and printed suit of each base whose clearing's own suit does not tell it."""

    def standing_facts(self, state: State) -> dict[str, object]:
        board = self.officers, len(self.supporters), *self.noted_bases
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        if not state.rules.suit_changes:
            return {}
        return {"bases": {suit: site for site, suit in self.bases(state)}}

    def bases(self, state: State) -> list[tuple[int, Suit]]:
        """The clearing and printed suit of each one on the map."""
        sites, found = self.sites["base"], []
        for site in dict.fromkeys(sites):
            noted = [it for it in self.noted_bases if it[0] == site]
            found += noted[: sites.count(site)] or [(site, state.own_suits[site])]
        return found

    def note_bases(self, state: State, bases: Sequence[tuple[int, Suit]]) -> None:
        odd = [site for site, suit in bases if suit != state.own_suits[site]]
        self.noted_bases = tuple(sorted(it for it in bases if it[0] in odd))

    def spare_bases(self, state: State) -> list[Suit]:
        """The suits of those that are off the map."""
        placed = [suit for _, suit in self.bases(state)]
        return [suit for suit in CLEARING_SUITS if suit not in placed]

    def has_base_for(self, state: State, clearing: int) -> bool:
        """Whether one of those matches a clearing, even one that has a base (A11, F40, LM21)."""
        if state.rules.suit_changes:
            return any(map(partial(state.has_suit, clearing), self.spare_bases(state)))
        return not region_of(self.sites["base"]) & state.of_suit[state.suits[clearing]]

    def draws(self) -> int:
        return 1 + len(self.sites["base"])

    @property
    def stack(self) -> Where:
        """The zone of the supporters."""
        return zone_of(self.seat, "supporters")

    @property
    def is_full(self) -> bool:
        """With no base there is room for only five supporters (A8)."""
        return not self.sites["base"] and len(self.supporters) >= BASELESS_SUPPORTERS

    def gain_supporter(self, state: State, card: Card) -> None:
        if self.is_full:
            throw_away(state, self, (card,), self.stack, TURNED_AWAY)
        else:
            self.supporters = including(self.supporters, card)

    def support(self, state: State) -> dict[SuitSet, int]:
        """How many supporters could pay in each kind of clearing. They may mix its suits (F41)."""
        suits = [*map(SUIT.__getitem__, self.supporters)]
        birds = suits.count(BIRD)
        if state.rules.suit_changes:
            return {it: sum(map(suits.count, suits_in(it))) + birds for it in {*state.suits}}
        return {suit: suits.count(suit) + birds for suit in CLEARING_SUITS}

    def spread_cost(self, state: State, clearing: int) -> int:
        """From the track, and one more under Martial Law (A2, A13)."""
        cost = COST[len(self.sites["sympathy"])]
        for player in state.players.values():
            if player.warriors[clearing] >= MARTIAL_LAW and player is not self:
                return cost + 1
        return cost

    def unsympathetic(self, state: State) -> Region:
        """Where a token could be placed (A4, A21)."""
        if not self.left("sympathy"):
            return NOWHERE
        return open_to(state, self) & ~region_of(self.sites["sympathy"])

    def place_sympathy(self, state: State, clearing: int) -> None:
        points = POINTS[len(self.sites["sympathy"])]
        state.place(self, "sympathy", (clearing,))
        state.score(self, points, "sympathy")

    def gain_officer(self, state: State) -> None:
        """If the supply has a warrior (A22)."""
        if self.supply:
            self.supply -= 1
            self.officers += 1
            route = supply_of(self.seat), Where("officers", self.seat)
            state.effects.append(Transfer(self.seat, self._as_officers(1), *route, PROMOTED))

    def lose_officers(self, state: State, count: int) -> None:
        self.officers -= count
        self.supply += count
        route = Where("officers", self.seat), supply_of(self.seat)
        state.effects.append(Transfer(self.seat, self._as_officers(count), *route, DISMISSED))

    def _as_officers(self, count: int) -> Pieces:
        return Pieces(self.seat, WARRIOR, count, title="officer")
