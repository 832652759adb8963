"""The tower, which pays whoever rules its clearing (LM26, MM4)."""

from engine.root.landmarks.landmark import Landmark
from engine.root.model.effects import NEW_ACTION
from engine.root.model.frames import Frame, Steps
from engine.root.model.player import Player
from engine.root.model.regions import Region
from engine.root.model.state import State


class Tower(Landmark, frozen=True):
    name = title = "tower"
    needs = "a clearing with a ruin"
    keeps_its_distance = False

    def sites(self, state: State) -> Region:
        return state.map.ruins

    def close_phase(self, state: State, player: Player) -> Steps:
        return (HoldTower(player.seat, self.site(state)),) if state.phase == "evening" else ()


class HoldTower(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> None:
        if state.rulers[self.clearing] == me.seat:
            state.effects.append(NEW_ACTION)
            state.score(me, 1, "the tower")
