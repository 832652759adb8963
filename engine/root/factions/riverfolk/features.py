"""What a customer's bot sees beyond the board: what a service costs, and whom it would feed."""

from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.riverfolk.board import Riverfolk
from engine.root.factions.riverfolk.moves import BuyCard, BuyMercenaries, BuyRiverboats
from engine.root.model.actions import Action
from engine.root.model.player import Player


class RiverfolkInsight(Insight[Riverfolk]):
    offers = {BuyCard: "cards", BuyRiverboats: "riverboats", BuyMercenaries: "mercenaries"}

    def of_offer(self, customer: Player, move: Action) -> Bag:
        me = self.me
        return (
            counted("buy.price", me.price(self.offers[type(move)]))
            + counted("buy.feeds", len(me.payments + me.funds + me.committed))
            + signed("buy.from.lead", (me.score - customer.score) // 2)
        )


INSIGHT = RiverfolkInsight
