"""What a bot sees beyond the board: what Oversee would score, and what an action leads to."""

from collections.abc import Iterator

from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.council.banish import banishable
from engine.root.factions.council.board import POINTS, Council
from engine.root.factions.council.convene import convened
from engine.root.factions.council.empower import chances_of_ruling
from engine.root.factions.council.moves import (
    Adjourn,
    Agitate,
    Assemble,
    Banish,
    Deploy,
    Empower,
    Entreat,
)
from engine.root.model.actions import Action, Attack, Recruit
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has, size


class CouncilInsight(Insight[Council]):
    offers = {Entreat: "entreat"}

    def of_board(self) -> Bag:
        state, me = self.state, self.me
        return (
            counted("oversee.points", me.oversight(state))
            + counted("oversee.counts", size(me.overseen(state)))
            + counted("inspire.draws", me.inspiration())
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        state, me = self.state, self.me
        marks = {
            "watched ": me.watched(state),
            "overseen ": me.overseen(state),
            "convened ": convened(state, me),
        }
        return ((clearing, mark) for mark, area in marks.items() for clearing in clearings(area))

    def of_move(self, move: Action) -> Bag:
        state, me = self.state, self.me
        match move:
            case Assemble(clearing):
                return self._stand("assemble", clearing, me.loyalists)
            case Deploy(count, clearing):
                return self._stand("deploy", clearing, count)
            case Recruit(clearing):
                return self._stand(f"recruit.{has(me.holdings, clearing)}", clearing, 1)
            case Banish(clearing):
                return self._stand("banish", clearing, 0)
            case Attack(clearing):
                return "battle.discards " * has(me.holdings, clearing)
            case Agitate(clearing):
                is_new = has(me.watched(state) & ~me.overseen(state), clearing)
                return self._points("agitate", is_new)
            case Adjourn(clearing):
                return self._points("adjourn", -has(me.overseen(state), clearing))
            case Empower(clearing):
                return counted("empower.faces", chances_of_ruling(state, me, clearing))
        return ""

    def of_offer(self, customer: Player, move: Action) -> Bag:
        assert isinstance(move, Entreat)
        me, clearing = self.me, move.clearing
        return (
            counted("entreat.loyalists", me.loyalists)
            + counted(f"entreat.{customer.kind}.pieces", len(customer.pieces_in(clearing)))
            + "entreat.present " * has(customer.occupied(), clearing)
            + "entreat.unruled " * (self.state.rulers[clearing] is None)
        )

    def is_futile(self, move: Action) -> bool:
        return isinstance(move, Banish) and not banishable(self.state, self.me, move)

    def _stand(self, name: str, clearing: int, more: int) -> Bag:
        """Their lead in a clearing with so many more warriors, and whether it could score."""
        state, me = self.state, self.me
        lead = me.presence[clearing] + more - max(it.presence[clearing] for it in state.others(me))
        scores = f"{name}.watched.{lead > 0} " * has(me.watched(state), clearing)
        return signed(f"{name}.lead", lead) + scores

    def _points(self, name: str, change: int) -> Bag:
        count = size(self.me.overseen(self.state))
        return signed(f"{name}.points", POINTS[count + change] - POINTS[count]) + (
            f"{name}.counts " * bool(change)
        )


INSIGHT = CouncilInsight
