"""What a bot sees beyond the board: what its funds could do, and what a service is good for."""

from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.riverfolk.board import POST_COST, Riverfolk
from engine.root.factions.riverfolk.moves import (
    BuyCard,
    BuyMercenaries,
    BuyRiverboats,
    DrawCard,
    Fund,
    Post,
)
from engine.root.model.actions import Action, Craft, Done, Recruit
from engine.root.model.cards import CARDS
from engine.root.model.map import around
from engine.root.model.player import Player
from engine.root.model.regions import size


class RiverfolkInsight(Insight[Riverfolk]):
    offers = {BuyCard: "cards", BuyRiverboats: "riverboats", BuyMercenaries: "mercenaries"}

    def of_board(self) -> Bag:
        me = self.me
        wealth = me.payments + me.funds + me.committed
        return (
            counted("wealth", len(wealth))
            + counted("posts.left", sum(map(me.left, me.stocks)))
            + counted("posts.funded", sum(wealth.count(it) // POST_COST for it in {*wealth}))
        )

    def of_move(self, move: Action) -> Bag:
        me, verb = self.me, type(move).__name__
        match move:
            case DrawCard():
                return counted("draw.hand", len(me.hand)) + counted("draw.funds", len(me.funds))
            case Post() | Recruit() | Craft():
                wealth = len(me.funds + me.committed)
                return counted(f"{verb}.wealth", wealth) + counted(f"{verb}.score", me.score)
            case Fund(seat):
                return f"fund.alike={min(me.funds.count(seat), 5)} "
            case Done() if self.state.phase == "daylight":
                return counted("idle.funds", len(me.funds)) + counted("dividends", me.dividends())
        return ""

    def of_offer(self, customer: Player, move: Action) -> Bag:
        me = self.me
        return (
            counted("buy.price", me.price(self.offers[type(move)]))
            + counted("buy.feeds", len(me.payments + me.funds + me.committed))
            + signed("buy.from.lead", (me.score - customer.score) // 2)
            + self._use(customer, move)
        )

    def _use(self, customer: Player, move: Action) -> Bag:
        state = self.state
        if isinstance(move, BuyCard):
            card, crafters = CARDS[move.card], customer.crafting_suits(state)
            is_craftable = all(crafters.count(it) >= card.cost.count(it) for it in card.cost)
            return counted("buy.crafts", card.vp * is_craftable)
        if isinstance(move, BuyMercenaries):
            return f"buy.comrades={min(size(self.me.troops & customer.occupied()), 3)} "
        banks = around(state.map.rivers, customer.fighters())
        return f"buy.banks={min(size(banks), 3)} "


INSIGHT = RiverfolkInsight
