"""Dealing the unseen cards again, so that a what-if can name its card and give nothing away."""

from collections import Counter
from typing import Final

from engine.effects import Announced, Secret
from engine.root.model.actions import Drawn
from engine.root.model.cards import Cards
from engine.root.model.effects import CardPile, Cause, Transfer, Weight
from engine.root.model.state import State
from engine.root.model.zones import DECK, Where
from engine.root.rules.piles import cards_in

_RETURNED: Final = Cause("returned {thing} to the deck", weight=Weight.DETAIL)
_DEALT: Final = Cause("was dealt {thing}", weight=Weight.DETAIL)
REDEALING: Final = (_RETURNED, _DEALT)


def can_give(state: State, source: Where, outcome: Drawn) -> bool:
    """Whether its piles look as they did, no card is made up, and its card is then in `source`."""
    piles = {Where(zone, seat): cards for seat, zone, cards in outcome.redealt}
    if len(piles) < len(outcome.redealt) or not set(piles) <= set(state.secret_piles()):
        return False
    if any(
        _backs(state, it) != _backs(state, cards_in(state, where)) for where, it in piles.items()
    ):
        return False
    pool = Counter(card for where in (DECK, *piles) for card in cards_in(state, where))
    dealt = Counter(card for cards in piles.values() for card in cards)
    after = piles | {DECK: tuple(pool - dealt)}
    return dealt <= pool and outcome.card in after.get(source, cards_in(state, source))


def _backs(state: State, cards: Cards) -> list[bool]:
    return sorted(card in state.deck_type.marked for card in cards)


def redeal(state: State, outcome: Drawn) -> None:
    """Only its owner is told of a pile, for even how many of its cards changed is a secret."""
    state.effects.append(Announced("What if: the unseen cards were dealt again."))
    deck, dealing = Counter(state.deck), []
    for seat, zone, cards in outcome.redealt:
        where = Where(zone, seat)
        old, new = Counter(cards_in(state, where)), Counter(cards)
        if seat and old != new:
            gone, come = (CardPile(tuple(it.elements())) for it in (old - new, new - old))
            state.effects.append(Secret((seat,), Transfer(seat, gone, where, DECK, _RETURNED)))
            dealing.append(Secret((seat,), Transfer(seat, come, DECK, where, _DEALT)))
        deck.update(old)
        deck.subtract(new)
        setattr(state.holder_of(where), zone, tuple(sorted(cards)))
    state.effects += dealing
    state.deck, state.next_cards = sorted(deck.elements()), ()
