"""Coffin Makers (EP16, EP35 to EP37)."""

from collections import Counter
from typing import Final

from engine.root.model.battle import Loss
from engine.root.model.effects import NEW_ACTION, Did
from engine.root.model.frames import Frame, Steps
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.words import counted

COFFIN_MAKERS: Final = "coffin_makers"
WARRIORS_A_POINT: Final = 5


class CoffinMakers(Rule, frozen=True):
    phase = "birdsong"

    def place_for_fallen(self, state: State, loss: Loss) -> Where | None:
        return None if loss.was_replaced else Where("coffin")

    def open_phase(self, state: State, player: Player) -> Steps:
        return (ScoreCoffins(self.seat),)


class ScoreCoffins(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        points = len(state.coffin) // WARRIORS_A_POINT
        state.effects.append(NEW_ACTION)
        empty_coffins(state, me)
        state.score(me, points, "Coffin Makers")
        state.effects.append(NEW_ACTION)


class Emptied(Did, frozen=True):
    def foreseen(self) -> str:
        return "return the warriors on it"


def has_coffins(state: State) -> bool:
    return any(COFFIN_MAKERS in it.crafted for it in state.players.values())


def empty_coffins(state: State, owner: Player) -> None:
    if state.coffin:
        warriors = counted(len(state.coffin), "warrior")
        state.effects.append(Emptied(owner.seat, f"returned {warriors} from Coffin Makers"))
    for seat, count in Counter(state.coffin).items():
        state.players[seat].supply += count
    state.coffin = ()
