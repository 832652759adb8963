"""Cards changing zone. Who is told which card follows from who sees the two zones (C12, C13)."""

from engine.effects import Announced, Secret
from engine.root.model.cards import DOMINANCE, HIDDEN, Card, Cards, including, without
from engine.root.model.effects import SPENT, USED_UP, CardPile, Cause, Transfer
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, Seen, Where, hand_of


def move_card(
    state: State, me: Player, card: Card, source: Where, target: Where, cause: Cause
) -> None:
    take(state, (card,), source)
    announce(state, me, (card,), source, target, cause)
    put(state, (card,), target)


def discard(state: State, me: Player, cards: Cards, source: Where, cause: Cause) -> None:
    take(state, cards, source)
    announce(state, me, cards, source, discard_pile(state), cause)
    put_away(state, cards)


def spend(state: State, me: Player, card: Card, cause: Cause = SPENT) -> None:
    discard(state, me, (card,), hand_of(me.seat), cause)


def use_up(state: State, me: Player, card: Card) -> None:
    discard(state, me, (card,), Where("crafted", me.seat), USED_UP)
    state.gather_rules()


def take(state: State, cards: Cards, source: Where) -> None:
    holder, _ = state.locate(source)
    pile = getattr(holder, source.zone)
    for card in cards:
        pile = without(pile, card)
    setattr(holder, source.zone, pile)


def put(state: State, cards: Cards, target: Where) -> None:
    holder, zone = state.locate(target)
    pile = getattr(holder, target.zone) + cards
    setattr(holder, target.zone, pile if zone.keeps_order else tuple(sorted(pile)))


def announce(
    state: State, me: Player, cards: Cards, source: Where, target: Where, cause: Cause
) -> None:
    were_hidden = state.locate(source)[1].seen is not Seen.BY_ALL
    if were_hidden and state.locate(target)[1].seen is not Seen.BY_ALL:
        told = Transfer(me.seat, CardPile(cards), source, target, cause)
        untold = Transfer(me.seat, CardPile((HIDDEN,) * len(cards)), source, target, cause)
        state.effects.append(Secret((source.seat or target.seat, target.seat), told, untold))
    else:
        state.effects.append(Transfer(me.seat, CardPile(cards, were_hidden), source, target, cause))


def discard_pile(state: State) -> Where:
    """Where cards that are spent or discarded go."""
    for rule in state.rules.pile_for_discards:
        if pile := rule.pile_for_discards():
            return pile
    return DISCARDS


def put_away(state: State, cards: Cards) -> None:
    """Every discard ends here."""
    if (pile := discard_pile(state)) is DISCARDS:
        put_on_discards(state, cards)
    else:
        put(state, cards, pile)


def put_on_discards(state: State, cards: Cards) -> None:
    """A dominance card is set beside the map instead (C44, C59)."""
    for card in cards:
        if card in DOMINANCE:
            state.available = including(state.available, card)
        else:
            state.discards += (card,)
    refill_deck(state)


def refill_deck(state: State) -> None:
    """An empty deck is replaced at once by the discards (C43)."""
    if not state.deck and state.discards:
        state.deck, state.discards = sorted(state.discards), ()
        state.effects.append(Announced("The discard pile was shuffled to form a new deck."))
