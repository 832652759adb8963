"""What all landmarks share."""

from typing import ClassVar

from engine.root.model.rule import Rule
from engine.root.model.state import State


class Landmark(Rule, frozen=True):
    """It takes no slot, and cannot be battled or removed (ML6, MM5)."""

    name: ClassVar[str]

    def site(self, state: State) -> int:
        return state.landmarks[self.name]

    def site_fault(self, state: State, clearing: int) -> str | None:
        """Why no game could have brought it to a clearing."""
        raise NotImplementedError
