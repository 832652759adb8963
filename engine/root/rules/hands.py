"""The steps that draw, take, show and discard cards."""

from typing import Any, Final

from engine.chance import Chance
from engine.effects import Secret
from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome, Discard, Drawn, Spend
from engine.root.model.cards import (
    MATCHING,
    Card,
    SuitSet,
    card_title,
    including,
    without,
)
from engine.root.model.effects import DISCARDED, DREW, ROBBED, Cause, Looked
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import DECK, Where, hand_of
from engine.root.rules.backs import could_be_on_top, uncover_top
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.piles import (
    announce,
    cards_in,
    discard_pile,
    move_card,
    put,
    refill_deck,
    spend,
)
from engine.root.rules.redeal import can_give, redeal

HAND_LIMIT: Final = 5


def show_hand(state: State, owner: Player, viewer: Player) -> None:
    older = [glimpse for glimpse in viewer.glimpses if glimpse[0] != owner.seat]
    viewer.glimpses = (*older, (owner.seat, owner.hand))
    if state.is_watched:
        told = Looked(viewer.seat, owner.seat, owner.hand)
        untold = Looked(viewer.seat, owner.seat, None)
        state.effects.append(Secret((viewer.seat, owner.seat), told, untold))


def card_fault(me: Player, card: Card, suit: SuitSet | None = None) -> str | None:
    if card not in me.hand:
        return f"You do not hold {card_title(card)}."
    if suit and card not in MATCHING[suit]:
        return f"{card_title(card)} does not match {suit} (C42)."
    return None


class CardStep(ChanceStep, frozen=True):
    """Chance picks one card of a pile."""

    def source(self) -> Where:
        raise NotImplementedError

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        if not isinstance(outcome, Drawn):
            return False
        if outcome.redealt:
            return can_give(state, self.source(), outcome)
        return outcome.card in cards_in(state, self.source())


class DeckStep(CardStep, frozen=True, kw_only=True):
    is_begun: bool = False
    """Whether it is too late for `Rule.before_drawing`."""

    def source(self) -> Where:
        return DECK

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        is_on_top = isinstance(outcome, Drawn) and could_be_on_top(state, (outcome.card,))
        return bool(is_on_top) and super().allows(state, me, outcome)


class Draw(DeckStep, frozen=True):
    """With no deck and no discards it yields nothing (C44)."""

    count: int

    def run(self, state: State, me: Player) -> Options:
        if state.rules.before_drawing and not self.is_begun:
            for rule in state.rules.before_drawing:
                if steps := rule.before_drawing(state, me, self):
                    state.then(*steps)
                    return None
        return BY_CHANCE if state.deck else None

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        if state.next_cards:
            return Drawn(state.next_cards[0])
        cards = state.deck if state.top_is_marked is None else could_be_on_top(state, state.deck)
        return Drawn(chance.pick("draw", state.draws, cards))

    def answer(self, state: State, me: Player, outcome: Drawn) -> None:
        if outcome.redealt:
            redeal(state, outcome)
        state.deck.remove(outcome.card)
        state.draws += 1
        if state.next_cards:
            state.next_cards = tuple(filter(state.deck.__contains__, state.next_cards[1:]))
        if state.deck_type.marked:
            uncover_top(state)
        self.deliver(state, me, outcome.card)
        if self.count > 1:
            state.stack.append(self.rest(self.count - 1))

    def rest(self, count: int) -> "Draw":
        return type(self)(self.seat, count, is_begun=True)

    def deliver(self, state: State, me: Any, card: Card) -> None:
        if state.is_watched:
            announce(state, me, (card,), DECK, hand_of(me.seat), DREW)
        me.hand = including(me.hand, card)
        if not state.deck:
            refill_deck(state)

    def deliver_from(self, state: State, me: Any, card: Card, pile: Where, cause: Cause) -> None:
        """A card that a rule has taken for it from another pile than the deck."""
        announce(state, me, (card,), pile, hand_of(me.seat), cause)
        me.hand = including(me.hand, card)


def evening_draw(state: State, me: Player, count: int) -> Steps:
    """Any draw in a player's own Evening (EP32)."""
    for rule in state.rules.instead_of_drawing:
        if steps := rule.instead_of_drawing(state, me, count):
            return steps
    return (Draw(me.seat, count),)


def draw_a_card(state: State, player: Player) -> Steps:
    """At any time. In a player's own Evening, a card may take the place of even this draw."""
    if (state.current, state.phase) == (player.seat, "evening"):
        return evening_draw(state, player, 1)
    return (Draw(player.seat, 1),)


class PickBlind(CardStep, frozen=True):
    """A random card from a hand that has one."""

    victim: Seat

    def source(self) -> Where:
        return hand_of(self.victim)

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return Drawn(chance.pick("theft", state.thefts, state.players[self.victim].hand))

    def answer(self, state: State, me: Player, outcome: Drawn) -> None:
        if outcome.redealt:
            redeal(state, outcome)
        state.thefts += 1
        self.deliver(state, me, outcome.card)

    def deliver(self, state: State, me: Any, card: Card) -> None:
        victim = state.players[self.victim]
        move_card(state, victim, card, hand_of(victim.seat), hand_of(me.seat), ROBBED)


class Pay(Question, frozen=True):
    """Spend one matching card from hand, for an action already chosen."""

    suit: SuitSet
    purpose: str

    def run(self, state: State, me: Player) -> Options:
        return [Spend(card) for card in usable(state, me, self.suit)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Spend) -> None:
        pass_off(state, me, move.card, self.suit)
        spend(state, me, move.card)

    def prompt(self, state: State, me: Player) -> str:
        return f"{self.purpose}: spend which {self.suit} card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card, self.suit) if isinstance(move, Spend) else None


class PutAway(Frame, frozen=True):
    """Discards a card that was played, once it has resolved, unless it has gone elsewhere."""

    card: Card
    cause: Cause = DISCARDED

    def run(self, state: State, me: Player) -> None:
        if self.card in state.aside:
            state.aside = without(state.aside, self.card)
            put(state, (self.card,), discard_pile(state, self.card, self.cause))


class DrawAndDiscard(Frame, frozen=True):
    """The step that ends most Evenings."""

    def run(self, state: State, me: Player) -> None:
        state.stack.append(HandLimit(self.seat))
        state.stack.extend(evening_draw(state, me, me.draws())[::-1])


class HandLimit(Question, frozen=True):
    """Discard down to five (C21)."""

    def run(self, state: State, me: Player) -> Options:
        if len(me.hand) <= HAND_LIMIT:
            return None
        return [*map(Discard, dict.fromkeys(me.hand))]

    def answer(self, state: State, me: Player, move: Discard) -> None:
        spend(state, me, move.card, DISCARDED)
        state.stack.append(self)

    def prompt(self, state: State, me: Player) -> str:
        return f"Discard down to {HAND_LIMIT} cards: {len(me.hand) - HAND_LIMIT} to go."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Discard) else None
