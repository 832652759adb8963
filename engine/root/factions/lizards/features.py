"""What a bot sees beyond the board: how many gardens each suit has, and what they would score."""

from collections.abc import Iterator

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.lizards.board import GARDEN, POINTS, Lizards
from engine.root.factions.lizards.moves import BuildGarden, RecruitCultist, Score
from engine.root.model.actions import Action
from engine.root.model.cards import SUIT
from engine.root.model.regions import clearings


class LizardsInsight(Insight[Lizards]):
    def of_board(self) -> Bag:
        income = sum(POINTS[self.me.gardens(suit)] for suit in GARDEN)
        return counted("gardens.income", income) + counted("gardens.draws", self.me.draws())

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for suit in GARDEN:
            mark = f"gardens={self.me.gardens(suit)} "
            for clearing in clearings(self.state.of_suit[suit]):
                yield clearing, mark

    def of_move(self, move: Action) -> Bag:
        if not isinstance(move, Score | BuildGarden | RecruitCultist):
            return ""
        me, verb = self.me, type(move).__name__
        suit = move.scored_suit() if isinstance(move, Score) else SUIT[move.card]
        alike = sum(SUIT[card] == suit for card in me.hand)
        is_last_to_score = alike == 1 and suit not in me.scored and POINTS[me.gardens(suit)] > 0
        return (
            f"{verb}.gardens={me.gardens(suit)} "
            + counted(f"{verb}.alike", alike)
            + f"{verb}.last " * is_last_to_score
        )


INSIGHT = LizardsInsight
