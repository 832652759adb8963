"""Her table in a position file. See docs/root-positions.md."""

from engine.game import Refusal
from engine.root.factions.marquise.board import Marquise
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec


class Spec(PositionSpec, frozen=True):
    def check(self, state: State, me: Marquise) -> None:
        if any(clearing not in state.map.opposite for clearing in me.sites["keep"]):
            raise Refusal("keep: It stands in a corner, 1 to 4 (M4).")
