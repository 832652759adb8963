"""Her board: three tracks of buildings, and the wood that pays for them."""

from typing import Any, Final

from engine.root.model.map import connected_parts
from engine.root.model.player import Player, Stock
from engine.root.model.regions import NOWHERE, Region, has
from engine.root.model.state import State
from engine.root.model.zones import Public

# The tracks (M2, M3). Each is read at the number of that building already on the map.
COST: Final = (0, 1, 2, 3, 3, 4)
POINTS: Final = {
    "sawmill": (0, 1, 2, 3, 4, 5),
    "workshop": (0, 2, 2, 3, 4, 5),
    "recruiter": (0, 1, 2, 3, 3, 4),
}
DRAWS: Final = (1, 1, 1, 2, 2, 3, 3)
ACTIONS: Final = 3


class Marquise(Player):
    kind = "marquise"
    warrior_count = 25
    stocks = {
        "keep": Stock(1, wording="the keep"),
        **dict.fromkeys(POINTS, Stock(len(COST), is_building=True)),
        "wood": Stock(8, wording="{} wood", is_notable=False),
    }
    crafts_with = "workshop"

    actions_left: Public[int] = 0
    has_acted: Public[bool] = False
    has_recruited: Public[bool] = False

    def board_json(self, state: State) -> dict[str, Any]:
        return {"actions_left": self.actions_left}

    def draws(self) -> int:
        return DRAWS[len(self.sites["recruiter"])]

    def cost(self, building: str) -> int:
        return COST[len(self.sites[building])]

    def networks(self, state: State) -> tuple[Region, ...]:
        """The groups of linked clearings that she rules, within which wood can travel (M14)."""
        return connected_parts(state.paths_for(self), self.ruled)

    def network_of(self, state: State, clearing: int) -> Region:
        """Where wood may come from to pay for a building here. It can pass a ban (T42)."""
        linked = next((part for part in self.networks(state) if has(part, clearing)), NOWHERE)
        return linked & ~state.out_of_reach(self) if state.rules.bars_handling else linked

    def wood_in(self, area: Region) -> list[int]:
        """The clearing of each token."""
        return [site for site in self.sites["wood"] if area >> site & 1]

    def wood_within_reach(self, state: State, clearing: int) -> list[int]:
        """That which could pay for a building here."""
        return self.wood_in(self.network_of(state, clearing))
