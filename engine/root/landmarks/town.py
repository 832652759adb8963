"""What Foxburrow, Mousehold and Rabbittown share."""

from collections.abc import Sequence

from engine.root.landmarks.landmark import Landmark
from engine.root.model.regions import Region, only
from engine.root.model.state import State
from engine.root.model.suits import SuitChange


class Town(Landmark, frozen=True):
    is_a_town = True

    def suit_changes(self, state: State) -> Sequence[SuitChange]:
        """Its suit outlasts a cover (F50). Our ruling: it is beside any other, too (LM27)."""
        return (SuitChange(only(self.site(state)), self.suit),)

    def outskirts(self, state: State) -> Region:
        """The other clearings that have its suit just now."""
        return state.of_suit[self.suit] & ~only(self.site(state))
