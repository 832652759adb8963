"""Her table in a position file. See docs/root-positions.md."""

from engine.game import Refusal
from engine.root.factions.marquise.board import Marquise
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec


class Spec(PositionSpec, frozen=True):
    def check(self, state: State, me: Marquise) -> None:
        if not state.is_expanded and set(me.sites["keep"]) - state.map.opposite.keys():
            raise Refusal("keep: It stands in a corner, 1 to 4, unless 'setup' is advanced (M4).")
