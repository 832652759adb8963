"""Cards on the move: drawing, spending, discarding, and passing between seats (C13)."""

from typing import Any, ClassVar, Final

from engine.chance import Chance
from engine.effects import Secret
from engine.game import Seat
from engine.root.actions import Action, Discard, Drawn, Luck, Spend
from engine.root.components import (
    HIDDEN,
    MATCHING,
    Card,
    Suit,
    card_title,
    including,
    matching,
    without,
)
from engine.root.effects import HAND, Discarded, Drew, Looked, Passed
from engine.root.frames import BY_CHANCE, Frame, Gamble, Options, Question
from engine.root.player import Player
from engine.root.state import State

HAND_LIMIT: Final = 5


def spend(state: State, me: Player, card: Card, verb: str = "spent") -> None:
    me.hand = without(me.hand, card)
    state.effects.append(Discarded(me.seat, (card,), verb))
    state.discard(card)


def use_up(state: State, me: Player, card: Card) -> None:
    me.crafted = without(me.crafted, card)
    state.effects.append(Discarded(me.seat, (card,), "used up", "crafted"))
    state.discard(card)


def hand_over(
    state: State, giver: Player, card: Card, receiver: Seat, wording: str, pile: str = HAND
) -> None:
    """Take a card from a hand, telling only the two seats which. The caller puts it somewhere."""
    giver.hand = without(giver.hand, card)
    told = Passed(giver.seat, card, receiver, wording, pile)
    untold = Passed(giver.seat, HIDDEN, receiver, wording, pile)
    state.effects.append(Secret((giver.seat, receiver), told, untold))


def show_hand(state: State, owner: Player, viewer: Player) -> None:
    older = tuple(glimpse for glimpse in viewer.glimpses if glimpse[0] != owner.seat)
    viewer.glimpses = (*older, (owner.seat, owner.hand))
    told, untold = (
        Looked(viewer.seat, owner.seat, owner.hand),
        Looked(viewer.seat, owner.seat, None),
    )
    state.effects.append(Secret((viewer.seat, owner.seat), told, untold))


def card_fault(me: Player, card: Card, suit: Suit | None = None) -> str | None:
    if card not in me.hand:
        return f"You do not hold {card_title(card)}."
    if suit and card not in MATCHING[suit]:
        return f"{card_title(card)} does not match {suit} (C42)."
    return None


class Draw(Gamble, frozen=True):
    count: int
    onto: ClassVar[str] = ""

    def run(self, state: State, me: Player) -> Options:
        return BY_CHANCE if state.deck else None  # C44

    def roll(self, state: State, me: Player, chance: Chance) -> Luck:
        if state.next_cards:
            return Drawn(state.next_cards[0])
        return Drawn(chance.pick("draw", state.draws, state.deck))

    def allows(self, state: State, me: Player, luck: Luck) -> bool:
        return isinstance(luck, Drawn) and luck.card in state.deck

    def answer(self, state: State, me: Player, luck: Drawn) -> None:
        seat, card = self.seat, luck.card
        state.deck.remove(card)
        state.draws += 1
        if state.next_cards:
            state.next_cards = tuple(it for it in state.next_cards[1:] if it in state.deck)
        told, untold = Drew(seat, card, self.onto), Drew(seat, HIDDEN, self.onto)
        state.effects.append(Secret((seat,), told, untold))
        if not state.deck:
            state.reshuffle()
        if self.count > 1:
            state.stack.append(type(self)(seat, self.count - 1))
        self.deliver(state, me, card)

    def deliver(self, state: State, me: Any, card: Card) -> None:
        me.hand = including(me.hand, card)


class TakeBlind(Gamble, frozen=True):
    victim: Seat

    def roll(self, state: State, me: Player, chance: Chance) -> Luck:
        return Drawn(chance.pick("theft", state.thefts, state.players[self.victim].hand))

    def allows(self, state: State, me: Player, luck: Luck) -> bool:
        return isinstance(luck, Drawn) and luck.card in state.players[self.victim].hand

    def answer(self, state: State, me: Player, luck: Drawn) -> None:
        state.thefts += 1
        victim = state.players[self.victim]
        hand_over(state, victim, luck.card, me.seat, "lost {card} to the {receiver}")
        me.hand = including(me.hand, luck.card)


class Pay(Question, frozen=True):
    """Spend one matching card from hand, for an action already chosen."""

    suit: Suit
    purpose: str

    def run(self, state: State, me: Player) -> Options:
        return [Spend(card) for card in matching(me.hand, self.suit)]

    def is_telling(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1

    def answer(self, state: State, me: Player, move: Spend) -> None:
        spend(state, me, move.card)

    def prompt(self, state: State, me: Player) -> str:
        return f"{self.purpose}: spend which {self.suit} card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card, self.suit) if isinstance(move, Spend) else None


class PutAway(Frame, frozen=True):
    """Discards a card once it has finished resolving."""

    card: Card

    def run(self, state: State, me: Player) -> None:
        state.aside = without(state.aside, self.card)
        state.discard(self.card)


class DrawAndDiscard(Frame, frozen=True):
    """The step that ends most Evenings."""

    def run(self, state: State, me: Player) -> None:
        state.stack += (HandLimit(self.seat), Draw(self.seat, me.draws()))


class HandLimit(Question, frozen=True):
    """C21."""

    def run(self, state: State, me: Player) -> Options:
        if len(me.hand) <= HAND_LIMIT:
            return None
        return [Discard(card) for card in dict.fromkeys(me.hand)]

    def answer(self, state: State, me: Player, move: Discard) -> None:
        spend(state, me, move.card, "discarded")
        state.stack.append(self)

    def prompt(self, state: State, me: Player) -> str:
        return f"Discard down to {HAND_LIMIT} cards: {len(me.hand) - HAND_LIMIT} to go."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Discard) else None
