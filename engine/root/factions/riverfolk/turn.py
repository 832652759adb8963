"""The steps of their setup, Birdsong and Evening."""

from typing import Final

from engine.root.factions.riverfolk.board import PRICES, SERVICES, Riverfolk
from engine.root.factions.riverfolk.funds import receive
from engine.root.factions.riverfolk.moves import Priced, SetPrice
from engine.root.model.actions import DONE, Action, Place
from engine.root.model.cards import including
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.rules.place import open_to, placing_fault
from engine.words import counted

STARTING_WARRIORS: Final = 4
STARTING_PAYMENTS: Final = 3
PROTECTIONISM: Final = 2


class PlaceOnRiver(Question, frozen=True):
    """Their first warriors, split freely among the river's clearings (O19)."""

    left: int
    opens_action = True

    def run(self, state: State, me: Riverfolk) -> Options:
        return [Place(WARRIOR, it) for it in clearings(state.map.riverside & open_to(state, me))]

    def answer(self, state: State, me: Riverfolk, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        if self.left > 1:
            state.then(PlaceOnRiver(self.seat, self.left - 1))
        else:
            receive(state, me, me, STARTING_PAYMENTS)

    def prompt(self, state: State, me: Riverfolk) -> str:
        return f"Place a warrior in a clearing on the river: {self.left} to go."

    def why_not(self, state: State, me: Riverfolk, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        barred = placing_fault(state, me, move.clearing)
        return barred or "You start with warriors, in clearings on the river (O19)."


class Protectionism(Frame, frozen=True):
    """If nobody has paid, they pay themselves (O20)."""

    def run(self, state: State, me: Riverfolk) -> None:
        if not me.payments:
            receive(state, me, me, PROTECTIONISM)


class ScoreDividends(Frame, frozen=True):
    def run(self, state: State, me: Riverfolk) -> None:
        state.score(me, me.dividends(), "dividends")


class GatherFunds(Frame, frozen=True):
    """Everything on the board becomes funds (O22)."""

    def run(self, state: State, me: Riverfolk) -> None:
        if gathered := me.payments + me.committed:
            me.funds, me.payments, me.committed = including(me.funds, *gathered), (), ()
            state.effects.append(Did(me.seat, f"gathered {counted(len(gathered), 'fund')}"))


class SetPrices(Question, frozen=True):
    """Each price may be changed once, so that the step always comes to an end (O19, O29)."""

    opens_action = True

    def run(self, state: State, me: Riverfolk) -> Options:
        services = (service for service in SERVICES if service not in me.repriced)
        changes = (
            SetPrice(it, price) for it in services for price in PRICES if price != me.price(it)
        )
        return [*changes, DONE]

    def answer(self, state: State, me: Riverfolk, move: Action) -> None:
        if not isinstance(move, SetPrice):
            me.repriced = ()
            return
        me.prices = tuple(move.price if it == move.service else me.price(it) for it in SERVICES)
        me.repriced += (move.service,)
        state.effects.append(Priced(me.seat, move.service, move.price))
        state.then(self)

    def prompt(self, state: State, me: Riverfolk) -> str:
        prices = ", ".join(f"{service} {me.price(service)}" for service in SERVICES)
        return f"Change a price? Now: {prices}."

    def why_not(self, state: State, me: Riverfolk, move: Action) -> str | None:
        if not isinstance(move, SetPrice):
            return None
        if move.price not in PRICES:
            return f"A price is from {PRICES[0]} to {PRICES[-1]} (O3)."
        if move.service in me.repriced:
            return "You have just set that price: undo to set it differently."
        return "That is its price already."
