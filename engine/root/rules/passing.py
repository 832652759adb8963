"""Rules that hold for a moment: for one move, or until a player's next action is over."""

from engine.root.model.frames import Frame
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State


def begin_passing(state: State, rule: Rule) -> None:
    state.passing += (rule,)
    state.gather_rules()


def end_passing(state: State) -> None:
    if state.passing:
        state.passing = ()
        state.gather_rules()


class EndPassing(Frame, frozen=True):
    """A menu puts it beneath the action that is taken while such a rule holds."""

    def run(self, state: State, me: Player) -> None:
        end_passing(state)
