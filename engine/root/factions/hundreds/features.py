"""What a bot sees beyond the board: where they oppress, and where no enemy would stop them."""

from collections.abc import Iterator

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.hundreds.board import Hundreds
from engine.root.model.regions import clearings, size
from engine.root.model.state import State


class HundredsInsight(Insight[Hundreds]):
    def __init__(self, state: State, me: Hundreds) -> None:
        super().__init__(state, me)
        self._open = state.map.everywhere
        for enemy in state.enemies(me):
            self._open &= ~enemy.occupied()

    def of_board(self) -> Bag:
        me = self.me
        return (
            counted("oppressed", size(self._open & me.ruled))
            + counted("commands", me.commands_left())
            + counted("advances", me.advances_left())
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for clearing in clearings(self._open):
            yield clearing, "undefended "


INSIGHT = HundredsInsight
