"""What a bot sees beyond the board: how many cards could sway, and where one more would."""

from collections import Counter
from collections.abc import Iterator

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.duchy.board import MINISTERS, Duchy
from engine.root.factions.duchy.moves import Sway
from engine.root.model.actions import Action
from engine.root.model.cards import SUIT
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.suits import most_pairs, suits_in


class DuchyInsight(Insight[Duchy]):
    def __init__(self, state: State, me: Duchy) -> None:
        super().__init__(state, me)
        held, cards = me.suits_held(state), [SUIT[it] for it in me.hand]
        self._sway = most_pairs(cards, held)
        room = Counter(suit for it in held for suit in suits_in(it))
        self._unmatched = sorted(Counter(cards) - room) if self._sway < len(cards) else []

    def of_board(self) -> Bag:
        return counted("sway", self._sway) + counted(
            "sway.unmatched", len(self.me.hand) - self._sway
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for suit in self._unmatched:
            for clearing in clearings(self.state.of_suit[suit] & ~self.me.occupied()):
                yield clearing, "sway.more "

    def of_move(self, move: Action) -> Bag:
        return f"sway={MINISTERS[move.minister].name} " if isinstance(move, Sway) else ""


INSIGHT = DuchyInsight
