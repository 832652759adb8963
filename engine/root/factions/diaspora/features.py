"""What a bot sees beyond the board: what Evening would score, and what each action brings."""

from collections.abc import Iterator

from engine.root.bots.features import Bag, card_kind, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.diaspora.board import Diaspora
from engine.root.factions.diaspora.daylight import enclave_sites
from engine.root.factions.diaspora.enclaves import vacant
from engine.root.factions.diaspora.evening import retaliations
from engine.root.factions.diaspora.lasting_cards import advocated
from engine.root.factions.diaspora.moves import (
    Advocate,
    Integrate,
    Negotiate,
    Provoke,
    Reconcile,
    SettleIn,
)
from engine.root.factions.diaspora.negotiations import payee
from engine.root.model.actions import Action
from engine.root.model.cards import CLEARING_SUITS
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.disguises import can_pay
from engine.root.rules.move import routes


class DiasporaInsight(Insight[Diaspora]):
    offers = {Negotiate: "negotiate", Advocate: "advocate"}

    def __init__(self, state: State, me: Diaspora) -> None:
        super().__init__(state, me)
        self._routes: list[tuple[int, int]] | None = None

    def of_board(self) -> Bag:
        state, me = self.state, self.me
        if not me.holdings:
            return ""
        points = {suit: me.integration(state, suit) for suit in CLEARING_SUITS}
        payable = [points[suit] for suit in points if can_pay(state, me, suit)]
        return (
            counted("integrate.best", max(points.values()))
            + counted("integrate.now", max(payable, default=0))
            + counted("enclaves.draws", me.draws())
            + counted("retaliations", len({it.clearing for it in retaliations(state, me)}))
            + "".join(f"pond.top={card_kind(card)} " for card in me.pond[-1:])
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        """How many Peaceful enclaves each clearing's own suit has."""
        state, me = self.state, self.me
        if me.peaceful:
            bags = {it: counted("kin", me.integration(state, it)) for it in CLEARING_SUITS}
            yield from ((it, bags[state.own_suits[it]]) for it in state.map.clearings)
            yield from ((it, "riverside ") for it in clearings(state.map.riverside))

    def of_move(self, move: Action) -> Bag:
        state, me = self.state, self.me
        match move:
            case SettleIn(clearing):
                return self._settling(clearing)
            case Provoke(clearing):
                how = "turns" if has(me.peaceful, clearing) else "places"
                return f"provoke.{how} " + "provoke.free " * (not me.hand)
            case Reconcile(clearing):
                return "reconcile.draws " * (state.rulers[clearing] == me.seat)
            case Integrate(suit):
                return counted("integrate.points", me.integration(state, suit))
        return self.of_offer(me, move)

    def _settling(self, clearing: int) -> Bag:
        """How far ahead they would be there, if every warrior came that can."""
        state, me = self.state, self.me
        if self._routes is None:
            self._routes = routes(state, me)
        coming = sum(me.warriors[origin] for origin, ends in self._routes if has(ends, clearing))
        lead = (
            me.warriors[clearing] + coming - max(it.presence[clearing] for it in state.others(me))
        )
        return (
            signed("settle.lead", lead)
            + "settle.could_place " * (lead > 0 and has(vacant(state, me), clearing))
            + "settle.can_place " * has(enclave_sites(state, me), clearing)
        )

    def of_offer(self, customer: Player, move: Action) -> Bag:
        match move:
            case Negotiate(clearing):
                return "negotiate.free " * (not payee(self.state, customer, clearing))
            case Advocate(suit):
                return counted("advocate.points", advocated(self.state, customer, suit))
        return ""


INSIGHT = DiasporaInsight
