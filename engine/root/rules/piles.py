"""Cards changing zone. Who is told which card follows from who sees the two zones (C12, C13)."""

from engine.effects import Announced, Secret
from engine.root.model.cards import DOMINANCE, SUIT, Card, Cards, including, without
from engine.root.model.effects import DISCARDED, SPENT, USED_UP, CardPile, Cause, Transfer
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import BOTTOM, DISCARDS, Where, hand_of, veiled, zones_of
from engine.root.rules.backs import uncover_top


def move_card(
    state: State, me: Player, card: Card, source: Where, target: Where, cause: Cause
) -> None:
    take(state, (card,), source)
    if state.is_watched:
        announce(state, me, (card,), source, target, cause)
    put(state, (card,), target)


def discard(state: State, me: Player, cards: Cards, source: Where, cause: Cause) -> None:
    take(state, cards, source)
    throw_away(state, me, cards, source, cause)


def throw_away(state: State, me: Player, cards: Cards, source: Where, cause: Cause) -> None:
    """Discards cards that have been taken from their pile already.

    It may ask about them next, so schedule any later steps before you call it.
    """
    rules = state.rules
    if not (state.is_watched or rules.pile_for_card or rules.pile_for_discards or cards[1:]):
        _put_on_discards(state, cards)  # the same as below, and a bot's usual case
        return
    piles: dict[Where, Cards] = {}
    for card in cards:
        pile = discard_pile(state, card, cause)
        piles[pile] = (*piles.get(pile, ()), card)
    for pile, some in piles.items():
        announce(state, me, some, source, pile, cause)
        put(state, some, pile)
    for rule in rules.after_discarding if cards[1:] else ():
        state.then(*rule.after_discarding(state, me, cards))


def spend(state: State, me: Player, card: Card, cause: Cause = SPENT) -> None:
    me.hand, pile = without(me.hand, card), discard_pile(state, card, cause)
    if state.is_watched:
        announce(state, me, (card,), hand_of(me.seat), pile, cause)
    put(state, (card,), pile)


def use_up(state: State, me: Player, card: Card, cause: Cause = USED_UP) -> None:
    discard(state, me, (card,), Where("crafted", me.seat), cause)
    state.gather_rules()


def cards_in(state: State, where: Where) -> Cards:
    return tuple(getattr(state.holder_of(where), where.zone))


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
    if zone.keeps_order:
        setattr(holder, target.zone, cards + pile if target.part == BOTTOM else pile + cards)
    else:
        setattr(holder, target.zone, including(pile, *cards))
    if not state.deck and state.rules.pile_to_reshuffle:
        refill_deck(state)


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
    marked = state.deck_type.marked
    backs = tuple(SUIT[card] for card in cards if card in marked) if marked else ()
    untold = Transfer(seat, CardPile(veiled(cards), backs=backs), source, target, cause)
    state.effects.append(Secret((source.seat or target.seat, target.seat), told, untold))


def discard_pile(state: State, card: Card = "", cause: Cause = DISCARDED) -> Where:
    """Where a card goes that is spent or discarded. With none named, where most cards do."""
    for rule in state.rules.pile_for_card:
        if pile := rule.pile_for_card(card, cause):
            return pile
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
    cards, others = state.discards, ""
    for rule in state.rules.pile_to_reshuffle:
        if (where := rule.pile_to_reshuffle()) and (pile := cards_in(state, where)):
            take(state, pile, where)
            cards, others = cards + pile, f"{others}, with the {where.zone.capitalize()},"
    if cards:
        state.deck, state.discards = sorted(cards), ()
        state.effects.append(
            Announced(f"The discard pile{others} was shuffled to form a new deck.")
        )
        uncover_top(state)
