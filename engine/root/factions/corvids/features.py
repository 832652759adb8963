"""What a bot sees beyond the board: which of its own plots lies where, and what a flip scores."""

from collections.abc import Iterator

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.corvids.board import Corvids
from engine.root.factions.corvids.moves import Expose, Flip
from engine.root.model.actions import Action
from engine.root.model.regions import size


class CorvidsInsight(Insight[Corvids]):
    offers = {Expose: "expose"}

    def of_board(self) -> Bag:
        me = self.me
        return counted("plots.up", size(me.open_plots())) + counted(
            "plots.ready", size(me.ready_plots())
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        for clearing, face in self.me.face_down().items():
            yield clearing, f"face={face} "

    def of_move(self, move: Action) -> Bag:
        return f"flip={self.me.face_down()[move.clearing]} " if isinstance(move, Flip) else ""

    def is_futile(self, move: Action) -> bool:
        return isinstance(move, Expose) and move.plot not in self.me.suspects(move.clearing)


INSIGHT = CorvidsInsight
