"""Foxburrow, which is one move from every fox clearing (LM28, MS15)."""

from functools import lru_cache

from engine.root.landmarks.town import Town
from engine.root.model.map import Links, linking
from engine.root.model.player import Player
from engine.root.model.regions import Region, clearings
from engine.root.model.state import State


class Foxburrow(Town, frozen=True):
    name, title, suit = "foxburrow", "Foxburrow", "fox"
    crossings_last = True

    def crossings(self, state: State, mover: Player) -> Links | None:
        """Our ruling: both ways and any number of times, but for moves alone (LM28)."""
        return _spokes(self.site(state), self.outskirts(state), len(state.paths) - 1)

    def crossing_fault(self, state: State, origin: int, destination: int) -> str | None:
        if self.site(state) not in (origin, destination):
            return None
        joins = "Foxburrow joins only fox clearings"
        return f"No path joins {origin} and {destination}, and {joins} (LM28)."


@lru_cache(64)
def _spokes(hub: int, ends: Region, count: int) -> Links:
    return linking(((hub, end) for end in clearings(ends)), count)
