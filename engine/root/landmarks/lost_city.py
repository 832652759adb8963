"""The Lost City, whose clearing is fox, rabbit and mouse at once (LM19 to LM23)."""

from collections.abc import Sequence

from engine.root.landmarks.landmark import Landmark
from engine.root.model.cards import CLEARING_SUITS
from engine.root.model.regions import Region, only
from engine.root.model.state import State
from engine.root.model.suits import SuitChange


class LostCity(Landmark, frozen=True):
    name, title = "lost_city", "Lost City"
    needs = "a river clearing"

    def sites(self, state: State) -> Region:
        return state.map.riverside

    def suit_changes(self, state: State) -> Sequence[SuitChange]:
        """Our ruling: all three count as added, so nothing covers them (LM23)."""
        return [SuitChange(only(self.site(state)), suit) for suit in CLEARING_SUITS]
