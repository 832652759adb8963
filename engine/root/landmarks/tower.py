"""The tower, which pays whoever holds the pass (MM4)."""

from engine.root.landmarks.landmark import Landmark
from engine.root.model.effects import NEW_ACTION
from engine.root.model.frames import Frame, Steps
from engine.root.model.player import Player
from engine.root.model.state import State


class Tower(Landmark, frozen=True):
    name = "tower"

    def site_fault(self, state: State, clearing: int) -> str | None:
        home = self.site(state)
        return None if clearing == home else f"The tower never leaves {home} (MM5)."

    def close_phase(self, state: State, player: Player) -> Steps:
        return (HoldTower(player.seat, self.site(state)),) if state.phase == "evening" else ()


class HoldTower(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> None:
        if state.rulers[self.clearing] == me.seat:
            state.effects.append(NEW_ACTION)
            state.score(me, 1, "the tower")
