"""Paying with a card in place of an item, as the Jailor may once a turn (VH6, VH11, VH12)."""

from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.moves import COERCED, Coerce
from engine.root.factions.vagabond.pack import ExhaustTiles
from engine.root.model.actions import SKIP, Action
from engine.root.model.cards import Card, Cards
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.state import State
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import spend
from engine.words import counted


def coerce(state: State, me: Vagabond, card: Card, clearing: int) -> None:
    """Whatever is scheduled after this call happens before the point is lost."""
    pass_off(state, me, card, state.suits[clearing])
    spend(state, me, card, COERCED)
    me.has_used_ability = True
    state.then(LosePoint(me.seat))


class LosePoint(Frame, frozen=True):
    """Our ruling: he need not have one to lose, and 30 reached first has won already (VH12)."""

    def run(self, state: State, me: Vagabond) -> None:
        state.score(me, -1, "coercing")


class PayOrCoerce(Question, frozen=True):
    """For a price that is not an action of his Daylight."""

    count: int
    clearing: int
    """Our ruling: for a move, the card matches the clearing that he left (VH12)."""
    gained: Cards = ()
    """What he is paying for, which cannot pay for itself."""

    def ready(self, me: Vagabond) -> int:
        return me.ready_items()

    def exhaust(self, state: State, me: Vagabond, count: int) -> None:
        state.then(ExhaustTiles(me.seat, count))

    def run(self, state: State, me: Vagabond) -> Options:
        options: list[Action] = [
            Coerce(card)
            for card in usable(state, me, state.suits[self.clearing])
            if me.hand.count(card) > self.gained.count(card)
        ]
        return [*options, SKIP] if self.ready(me) >= self.count else options

    def must_ask(self, state: State, me: Vagabond) -> bool:
        return len(me.hand) > len(self.gained)

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if isinstance(move, Coerce):
            coerce(state, me, move.card, self.clearing)
        if rest := self.count - isinstance(move, Coerce):
            self.exhaust(state, me, rest)

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"{counted(self.count, 'item')} to exhaust. Coerce: a card and a point for one?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Coerce):
            fault = card_fault(me, move.card, state.suits[self.clearing])
            return fault or "A card cannot pay for its own purchase (VH6)."
        return "You cannot pay without coercing (VH6)." if move == SKIP else None


class PayBootOrCoerce(PayOrCoerce, frozen=True):
    """For the boot that Hostile warriors add to a free move (V8, V40)."""

    def ready(self, me: Vagabond) -> int:
        return me.pack.count("boot")

    def exhaust(self, state: State, me: Vagabond, count: int) -> None:
        me.exhaust("boot")

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Hostile warriors cost a boot. Coerce: a card and a point in its place?"
