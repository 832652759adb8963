"""Empower: a die says how many warriors leave an assembly, for Loyalists or a point (T22)."""

from typing import Final

from engine.chance import Chance
from engine.root.factions.council.board import MOST_LOYALISTS, Council
from engine.root.factions.council.moves import (
    EMPOWERED,
    EmpowerDie,
    GainLoyalists,
    RolledToEmpower,
    TakePoint,
)
from engine.root.model.actions import SKIP, Action, ChanceOutcome
from engine.root.model.frames import ChanceStep, Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.rules.hits import FACES
from engine.root.rules.remove import give_up, reclaim
from engine.words import counted

_ROLLS: Final = tuple(map(EmpowerDie, FACES))


def chances_of_ruling(known: State, me: Council, clearing: int) -> int:
    """On how many faces of the die the Council would still rule."""
    after, faces = known.copy(), 0
    left = after.players[me.seat]
    for _ in FACES:
        faces += has(left.ruled, clearing)
        if left.warriors[clearing]:
            after.shift_warriors(left, clearing, -1)
    return faces


class RollToEmpower(ChanceStep, frozen=True):
    """It is a battle die, so a position file fixes it as the first of a pair in `next_dice`."""

    clearing: int

    def roll(self, state: State, me: Council, chance: Chance) -> ChanceOutcome:
        if state.next_dice:
            return EmpowerDie(state.next_dice[0][0])
        return chance.pick("empower", state.rolls, _ROLLS)

    def alternatives(self, state: State, me: Council) -> tuple[EmpowerDie, ...]:
        return _ROLLS

    def allows(self, state: State, me: Council, outcome: ChanceOutcome) -> bool:
        return outcome in _ROLLS

    def answer(self, state: State, me: Council, outcome: EmpowerDie) -> None:
        state.rolls += 1
        state.next_dice = state.next_dice[1:]
        state.effects.append(RolledToEmpower(me.seat, self.clearing, outcome.face))
        if leaving := min(outcome.face, me.warriors[self.clearing]):
            give_up(state, me, WARRIOR, self.clearing, leaving, EMPOWERED)
        state.then(ChooseReward(me.seat, self.clearing, leaving))


class ChooseReward(Question, frozen=True):
    clearing: int
    withdrawn: int

    def _rewards(self, me: Council) -> list[Action]:
        found: list[Action] = [TakePoint()] if has(me.ruled, self.clearing) else []
        count = min(self.withdrawn, MOST_LOYALISTS - me.loyalists)
        return [*found, GainLoyalists(count)] if count else found

    def run(self, state: State, me: Council) -> Options:
        return [*self._rewards(me), SKIP]

    def obvious(self, state: State, me: Council) -> Action | None:
        rewards = self._rewards(me)
        return rewards[0] if len(rewards) == 1 else None

    def answer(self, state: State, me: Council, move: Action) -> None:
        if isinstance(move, GainLoyalists):
            reclaim(state, me, move.count)
            me.gain_loyalists(state, move.count)
        elif move != SKIP:
            state.score(me, 1, "Empower")

    def prompt(self, state: State, me: Council) -> str:
        gone = counted(self.withdrawn, "warrior") if self.withdrawn else "nobody"
        return f"Empower withdrew {gone} from {self.clearing}. Take which reward?"

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, TakePoint):
            return f"You do not rule {self.clearing} now, so there is no point to score (T22)."
        if isinstance(move, GainLoyalists):
            count = min(self.withdrawn, MOST_LOYALISTS - me.loyalists)
            return f"Of the warriors who left, {count or 'none'} can become Loyalists (T22, T28)."
        return None
