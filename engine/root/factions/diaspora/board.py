"""Their board: twelve enclaves, each Peaceful or Militant side up, and the Pond."""

from typing import Annotated, Any, Final

from engine.root.model.cards import Cards, Suit
from engine.root.model.player import Player, Stock
from engine.root.model.regions import NOWHERE, Region, clearings, region_of, size
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Where, Zone, zone_of

PEACEFUL: Final = "peaceful_enclave"
MILITANT: Final = "militant_enclave"
ENCLAVES: Final = 12
ACTIONS: Final = 3
EXTRA_DRAWS: Final = (2, 4, 8)
"""Each of these numbers of Peaceful enclaves brings one more card (F22)."""


class Diaspora(Player):
    kind = "diaspora"
    warrior_count = 20
    stocks = {PEACEFUL: Stock(ENCLAVES), MILITANT: Stock(ENCLAVES)}
    uses_rivers = True

    pond: Annotated[Cards, Zone(Holds.CARDS, keeps_order=True)] = ()
    """Everybody's discarded frog cards, the top one last (F4)."""
    may_craft: Public[bool] = False
    has_rallied: Public[bool] = False
    actions_left: Public[int] = 0
    retaliated: Public[Region] = NOWHERE
    """Where this Evening's battles have been fought."""
    has_negotiated: Public[bool] = False
    """Whether the enemy whose turn it is has done so."""

    def standing_facts(self, state: State) -> dict[str, object]:
        return super().standing_facts(state) | {"pond": self.pond}

    def board_json(self, state: State) -> dict[str, Any]:
        held: dict[str, dict[str, int]] = {}
        for where in state.secret_piles():
            held.setdefault(where.seat or "table", {})[where.zone] = state.marked_in(where)
        return {
            "enclave_supply": self.left(PEACEFUL),
            "actions_left": self.actions_left,
            "retaliated": clearings(self.retaliated),
            "negotiated": self.has_negotiated,
            "frog_on_deck": state.top_is_marked,
            "frog_backs": held,
        }

    def draws(self) -> int:
        return 1 + sum(len(self.sites[PEACEFUL]) >= least for least in EXTRA_DRAWS)

    def crafting_sites(self) -> tuple[int, ...]:
        """Every enclave, either side up (F5)."""
        return self.sites[PEACEFUL] + self.sites[MILITANT]

    def left(self, piece: str) -> int:
        """The two sides share one supply."""
        return ENCLAVES - len(self.crafting_sites())

    @property
    def peaceful(self) -> Region:
        return region_of(self.sites[PEACEFUL])

    @property
    def militant(self) -> Region:
        return region_of(self.sites[MILITANT])

    @property
    def pond_zone(self) -> Where:
        return zone_of(self.seat, "pond")

    def integration(self, state: State, suit: Suit) -> int:
        """The points for a card of one suit (F21)."""
        return size(self.peaceful & state.of_suit[suit])


def diaspora_of(state: State) -> Diaspora:
    """For the frog cards, which anybody may hold."""
    diaspora = state.players[Diaspora.kind]
    assert isinstance(diaspora, Diaspora)
    return diaspora
