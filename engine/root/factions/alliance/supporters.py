"""Paying for a revolt or a spread (A7)."""

from engine.root.factions.alliance.board import Alliance
from engine.root.model.actions import Action, Spend
from engine.root.model.cards import SuitSet, card_title, matching
from engine.root.model.effects import SPENT
from engine.root.model.frames import Options, Question
from engine.root.model.state import State
from engine.root.rules.piles import discard


class PaySupporters(Question, frozen=True):
    suit: SuitSet
    count: int

    def run(self, state: State, me: Alliance) -> Options:
        if len(me.supporters) > self.count:
            return [*map(Spend, matching(me.supporters, self.suit))]
        discard(state, me, me.supporters, me.stack, SPENT)
        return None

    def must_ask(self, state: State, me: Alliance) -> bool:
        return True

    def answer(self, state: State, me: Alliance, move: Spend) -> None:
        discard(state, me, (move.card,), me.stack, SPENT)
        if self.count > 1:
            state.stack.append(PaySupporters(self.seat, self.suit, self.count - 1))

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Spend which {self.suit} supporter? {self.count} to pay."

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Spend):
            return f"{card_title(move.card)} is not a supporter that matches {self.suit} (A7)."
        return None
