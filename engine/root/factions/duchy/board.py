"""Their board: the Burrow, two tracks of buildings, and the ministers with their crowns."""

from typing import Annotated, Any, Final, NamedTuple

from engine.root.model.cards import Cards, SuitSet
from engine.root.model.player import Player, Stock
from engine.root.model.regions import Region, clearings, region_of
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone

BUILDINGS: Final = ("citadel", "market")
RECRUITS: Final = (1, 2, 4, 6)
"""Birdsong's warriors, read at the number of citadels on the map (D2)."""
ASSEMBLY_ACTIONS: Final = 2
CROWNS: Final = 3
"""Of each rank."""


class Rank(NamedTuple):
    """What swaying a minister takes and gives (D3). A higher rank compares as greater."""

    cards: int
    points: int
    name: str


SQUIRE, NOBLE, LORD = RANKS = Rank(2, 1, "squire"), Rank(3, 2, "noble"), Rank(4, 3, "lord")

MINISTERS: Final = {
    "foremole": SQUIRE,
    "captain": SQUIRE,
    "marshal": SQUIRE,
    "brigadier": NOBLE,
    "banker": NOBLE,
    "mayor": NOBLE,
    "duchess": LORD,
    "baron": LORD,
    "earl": LORD,
}
TITLES: Final = {it: it.capitalize() for it in MINISTERS} | {
    "duchess": "Duchess of Mud",
    "baron": "Baron of Dirt",
    "earl": "Earl of Stone",
}


class Duchy(Player):
    kind = "duchy"
    warrior_count = 20
    annex = "burrow"
    stocks = {
        "citadel": Stock(3, is_building=True),
        "market": Stock(3, is_building=True),
        "tunnel": Stock(3),
    }

    burrow: Annotated[int, Zone(Holds.OWN_WARRIORS)] = 0
    revealed: Annotated[Cards, Zone(Holds.CARDS)] = ()
    """Out of the hand until Evening (D17)."""
    ministers: Public[tuple[str, ...]] = ()
    """Those that are swayed, from the lowest rank up."""
    crowns_used: Public[tuple[str, ...]] = ()
    """The rank of each crown that is on a minister or has left the game."""

    actions_left: Public[int] = 0
    """In this turn's Assembly."""
    acted: Public[tuple[str, ...]] = ()
    """The ministers who have, this turn."""
    has_swayed: Public[bool] = False

    def standing_facts(self, state: State) -> dict[str, object]:
        board = self.burrow, self.ministers, sorted(self.crowns_used), self.revealed
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "ministers": self.ministers,
            "acted": self.acted,
            "crowns": {rank.name: self.crowns(rank) for rank in RANKS},
            "actions_left": self.actions_left,
        }

    @property
    def tunnels(self) -> Region:
        """The Burrow's neighbours (D6)."""
        return region_of(self.sites["tunnel"])

    def suits_held(self, state: State) -> list[SuitSet]:
        """Of each clearing that has a piece of theirs, and so can match a card for Sway (D18)."""
        return [state.suits[it] for it in clearings(self.occupied())]

    def recruits(self) -> int:
        return RECRUITS[len(self.sites["citadel"])]

    def draws(self) -> int:
        return 1 + len(self.sites["market"])

    def crafting_sites(self) -> tuple[int, ...]:
        return self.sites["citadel"] + self.sites["market"]

    def clearings_ruled(self) -> int:
        """The Burrow is one of them (D28)."""
        return super().clearings_ruled() + 1

    def crowns(self, rank: Rank) -> int:
        """How many are unused."""
        return CROWNS - self.crowns_used.count(rank.name)

    def crown(self, minister: str) -> None:
        self.ministers = tuple(it for it in MINISTERS if it in (*self.ministers, minister))
        self.crowns_used += (MINISTERS[minister].name,)

    def waiting(self) -> list[str]:
        """The ministers who have yet to act this turn."""
        return [it for it in self.ministers if it not in self.acted]

    def highest_ministers(self) -> list[str]:
        """Those of the highest rank that is swayed."""
        return [it for it in self.ministers if MINISTERS[it] == MINISTERS[self.ministers[-1]]]

    def points_from(self, lord: str) -> int:
        """What it would score now (D4)."""
        if lord == "duchess":
            return 0 if self.left("tunnel") else 2
        return len(self.sites["market" if lord == "baron" else "citadel"])
