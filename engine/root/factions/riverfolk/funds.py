"""Their money: warriors of any faction, on their way through Payments and Funds (O4, O5)."""

from collections import Counter

from engine.game import Seat
from engine.root.factions.riverfolk.board import Riverfolk
from engine.root.factions.riverfolk.moves import COMMITTED, DISRUPTED, EARNED, PAID, Fund
from engine.root.model.actions import Action
from engine.root.model.cards import including, without
from engine.root.model.effects import SPENT, Cause, Pieces, Transfer
from engine.root.model.frames import Options, Question, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.model.zones import Where, supply_of
from engine.words import seat_title


def receive(state: State, me: Riverfolk, payer: Player, count: int) -> None:
    """Into Payments, from a customer's supply or their own, as far as it goes (O39)."""
    if count := min(count, payer.supply):
        payer.supply -= count
        me.payments = including(me.payments, *[payer.seat] * count)
        route = supply_of(payer.seat), Where("payments", me.seat), EARNED if payer is me else PAID
        state.effects.append(Transfer(payer.seat, payer.some(WARRIOR, count), *route))


def pay_out(state: State, me: Riverfolk, owner: Seat, count: int, cause: Cause) -> None:
    """Out of the Funds. Those committed come back next turn; the rest go to their owner."""
    for _ in range(count):
        me.funds = without(me.funds, owner)
    if cause == COMMITTED:
        me.committed, target = (
            including(me.committed, *[owner] * count),
            Where("committed", me.seat),
        )
    else:
        state.players[owner].supply += count
        target = supply_of(owner)
    state.effects.append(
        Transfer(me.seat, _funds(owner, count), Where("funds", me.seat), target, cause)
    )


def _funds(owner: Seat, count: int) -> Pieces:
    return Pieces(owner, WARRIOR, count, title=f"{seat_title(owner)} fund")


class PayFunds(Question, frozen=True):
    """They pick whose warriors go, one at a time, unless there is no choice (O5, O42)."""

    count: int
    cause: Cause

    def run(self, state: State, me: Riverfolk) -> Options:
        owners = Counter(me.funds)
        if len(owners) > 1 and len(me.funds) > self.count > 0:
            return [Fund(owner) for owner in owners]
        for owner, held in owners.items() if self.count else ():
            pay_out(state, me, owner, min(held, self.count), self.cause)
        return None

    def answer(self, state: State, me: Riverfolk, move: Fund) -> None:
        pay_out(state, me, move.seat, 1, self.cause)
        state.then(PayFunds(self.seat, self.count - 1, self.cause))

    def prompt(self, state: State, me: Riverfolk) -> str:
        verb = {COMMITTED: "Commit", SPENT: "Spend", DISRUPTED: "Trade Disruption: give back"}
        return f"{verb[self.cause]} whose warrior from your Funds? {self.count} to go."

    def why_not(self, state: State, me: Riverfolk, move: Action) -> str | None:
        if isinstance(move, Fund):
            return f"Your Funds hold no warrior of the {seat_title(move.seat)} (O4)."
        return None


class TradeDisruption(Trigger, frozen=True):
    """Each trade post lost takes half of the funds that are left, rounded up (O9, O41)."""

    posts: int
    name, title = "disruption", "Trade Disruption"

    def run(self, state: State, me: Riverfolk) -> None:
        kept = len(me.funds) // 2**self.posts
        state.then(PayFunds(me.seat, len(me.funds) - kept, DISRUPTED))
