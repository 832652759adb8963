"""Their table in a position file. See docs/root-positions.md."""

from typing import Any

from engine.game import Refusal
from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, check_placeable, within
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    outcast: str = "fox"
    hated: bool = False

    @classmethod
    def keys_for(cls, state: State, me: Lizards) -> dict[str, Any]:
        return super().keys_for(state, me) | {"outcast": me.outcast, "hated": me.is_hated}

    def lay_out(self, state: State, me: Lizards) -> None:
        super().lay_out(state, me)
        with within("outcast:"):
            me.outcast, me.is_hated = one_of(self.outcast, GARDEN, "a clearing's suit"), self.hated
        if me.revealed and (state.current != me.seat or state.phase == "birdsong"):
            raise Refusal("revealed: It takes the Cult's own turn, in Daylight or Evening (L20).")

    def check(self, state: State, me: Lizards) -> None:
        for garden in GARDEN.values():
            check_placeable(state, me, garden)
