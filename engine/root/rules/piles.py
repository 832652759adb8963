"""Cards changing zone. Who is told which card follows from who sees the two zones (C12, C13)."""

from engine.effects import Announced, Secret
from engine.root.model.cards import DOMINANCE, Card, Cards, including, without
from engine.root.model.effects import SPENT, USED_UP, CardPile, Cause, Transfer
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, Where, hand_of, veiled, zones_of


def move_card(
    state: State, me: Player, card: Card, source: Where, target: Where, cause: Cause
) -> None:
    take(state, (card,), source)
    announce(state, me, (card,), source, target, cause)
    put(state, (card,), target)


def discard(state: State, me: Player, cards: Cards, source: Where, cause: Cause) -> None:
    take(state, cards, source)
    announce(state, me, cards, source, pile := discard_pile(state), cause)
    put(state, cards, pile)


def spend(state: State, me: Player, card: Card, cause: Cause = SPENT) -> None:
    me.hand, pile = without(me.hand, card), discard_pile(state)
    if state.is_watched:
        announce(state, me, (card,), hand_of(me.seat), pile, cause)
    put(state, (card,), pile)


def use_up(state: State, me: Player, card: Card, cause: Cause = USED_UP) -> None:
    discard(state, me, (card,), Where("crafted", me.seat), cause)
    state.gather_rules()


def take(state: State, cards: Cards, source: Where) -> None:
    holder = state.holder_of(source)
    pile = getattr(holder, source.zone)
    for card in cards:
        pile = without(pile, card)
    setattr(holder, source.zone, pile)


def put(state: State, cards: Cards, target: Where) -> None:
    if target.zone == DISCARDS.zone:
        _put_on_discards(state, cards)
        return
    holder = state.holder_of(target)
    zone = zones_of(holder.__class__)[target.zone]
    pile = getattr(holder, target.zone)
    setattr(holder, target.zone, pile + cards if zone.keeps_order else including(pile, *cards))


def announce(
    state: State, me: Player, cards: Cards, source: Where, target: Where, cause: Cause
) -> None:
    if not state.is_watched:
        return
    seat, secret = me.seat, state.secret_zones
    if source not in secret or target not in secret:
        shown = CardPile(cards, source in secret)
        state.effects.append(Transfer(seat, shown, source, target, cause))
        return
    told = Transfer(seat, CardPile(cards), source, target, cause)
    untold = Transfer(seat, CardPile(veiled(cards)), source, target, cause)
    state.effects.append(Secret((source.seat or target.seat, target.seat), told, untold))


def discard_pile(state: State) -> Where:
    """Where cards that are spent or discarded go."""
    for rule in state.rules.pile_for_discards:
        if pile := rule.pile_for_discards():
            return pile
    return DISCARDS


def _put_on_discards(state: State, cards: Cards) -> None:
    """A dominance card is set beside the map instead (C44, C59)."""
    for card in cards:
        if card in DOMINANCE:
            state.available = including(state.available, card)
        else:
            state.discards += (card,)
    if not state.deck:
        refill_deck(state)


def refill_deck(state: State) -> None:
    """Called the moment the deck is empty: the discards replace it (C43)."""
    if state.discards:
        state.deck, state.discards = sorted(state.discards), ()
        state.effects.append(Announced("The discard pile was shuffled to form a new deck."))
