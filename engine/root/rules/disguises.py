"""Spending or revealing a card of the hand as another suit than its own (SQ11, SQ32, F24).

Nobody declares it. The card is simply on offer wherever it could pay, and paying with it where its
own suit would not do uses up the rule that allowed it. Cards that are given keep to `matching`.
"""

from engine.root.model.cards import MATCHING, SUIT, Card, Suit, SuitSet, matching
from engine.root.model.player import Player
from engine.root.model.state import State


def disguised_suits(state: State, me: Player) -> list[Suit]:
    """Those of which one card could count as any suit just now."""
    return [suit for rule in state.rules.disguises if (suit := rule.disguises(state, me))]


def disguisable(state: State, me: Player) -> list[Card]:
    """The different cards in hand that could count as any suit just now."""
    if not state.rules.disguises:
        return []
    suits = disguised_suits(state, me)
    return [card for card in dict.fromkeys(me.hand) if SUIT.get(card) in suits]


def usable(state: State, me: Player, suit: SuitSet) -> list[Card]:
    """The different cards in hand that can be spent or revealed for a suit, true matches first."""
    cards = matching(me.hand, suit)
    if state.rules.disguises:
        cards += [card for card in disguisable(state, me) if card not in cards]
    return cards


def can_pay(state: State, me: Player, suit: SuitSet) -> bool:
    """Whether any card is `usable`."""
    if not MATCHING[suit].isdisjoint(me.hand):
        return True
    return bool(state.rules.disguises and disguisable(state, me))


def pass_off(state: State, me: Player, card: Card, suit: SuitSet) -> None:
    """Call it as one of the `usable` cards is spent or revealed."""
    if card not in MATCHING[suit]:
        disguise(state, me, card)


def disguise(state: State, me: Player, card: Card) -> None:
    rule = next(it for it in state.rules.disguises if it.disguises(state, me) == SUIT[card])
    rule.use_disguise(state, card)
