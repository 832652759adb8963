"""A full state that agrees with all that a seat can see."""

from collections import Counter
from collections.abc import Sequence

from engine.chance import Stream
from engine.root.model.cards import HIDDEN, Card, Cards, Item
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.model.zones import STALLS, Holds, Where, contents, zones_of


def unseen_cards(known: State) -> list[Card]:
    deck = known.deck_type.cards(len(known.players))
    return sorted((Counter(deck) - Counter(known.everything(Holds.CARDS))).elements())


def sample_hidden(view: View, stream: Stream) -> State:
    """Cards once glimpsed in a hand are taken to be there still, if they have not turned up.

    Each pile keeps the backs that it shows.
    """
    state, pool = view.known.copy(), stream.shuffled(unseen_cards(view.known))
    glimpses = dict(view.me.glimpses) if view.me else {}
    marked = [card for card in pool if card in state.deck_type.marked]
    plain = [card for card in pool if card not in marked] if marked else pool
    for player in sorted(state.players.values(), key=lambda player: player.seat not in glimpses):
        for name, zone in zones_of(type(player)).items():
            if zone.holds is Holds.CARDS and HIDDEN in contents(pile := getattr(player, name)):
                likely = glimpses.get(player.seat, ()) if name == "hand" else ()
                count = state.marked_in(Where(name, player.seat))
                cards = _dealt(plain, len(pile) - count, likely) + _dealt(marked, count, likely)
                setattr(player, name, tuple(sorted(cards)))
        player.guess_faces(state, stream)
    for stall in STALLS[: len(state.traders)]:
        if getattr(state, stall.zone) == (HIDDEN,):
            setattr(state, stall.zone, ((marked if state.marked_in(stall) else plain).pop(),))
    state.deck, state.marked_counts = sorted(plain + marked), {}
    state.buried = sample_ruins(state, view.me.peeks if view.me else (), stream)
    return state


def _dealt(pool: list[Card], count: int, likely: Cards) -> list[Card]:
    cards: list[Card] = []
    for card in likely:
        if len(cards) < count and card in pool:
            cards.append(pool.pop(pool.index(card)))
    return cards + [pool.pop() for _ in range(count - len(cards))]


def sample_ruins(
    known: State, peeks: Sequence[tuple[int, Item]], stream: Stream
) -> tuple[tuple[Item, ...], ...]:
    pool = stream.shuffled((Counter(known.unfound) - Counter(it for _, it in peeks)).elements())
    ruins = []
    for clearing, pile in enumerate(known.buried):
        seen = [item for ruin, item in peeks if ruin == clearing]
        ruins.append(tuple(sorted(seen + [pool.pop() for _ in pile[len(seen) :]])))
    return tuple(ruins)
