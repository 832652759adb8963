"""A full state that agrees with all that a seat can see."""

from collections import Counter
from collections.abc import Sequence

from engine.chance import Stream
from engine.root.model.cards import HIDDEN, Card, Cards, Item
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.model.zones import Holds, contents, zones_of


def unseen_cards(known: State) -> list[Card]:
    deck = known.deck_type.cards(len(known.players))
    return sorted((Counter(deck) - Counter(known.everything(Holds.CARDS))).elements())


def sample_hidden(view: View, stream: Stream) -> State:
    """Cards once glimpsed in a hand are taken to be there still, if they have not turned up."""
    state, pool = view.known.copy(), stream.shuffled(unseen_cards(view.known))
    glimpses = dict(view.me.glimpses) if view.me else {}

    def filled(pile: Cards, likely: Cards) -> Cards:
        cards = []
        for card in likely[: len(pile)]:
            if card in pool:
                cards.append(pool.pop(pool.index(card)))
        return tuple(sorted(cards + [pool.pop() for _ in pile[len(cards) :]]))

    for player in sorted(state.players.values(), key=lambda player: player.seat not in glimpses):
        for name, zone in zones_of(type(player)).items():
            if zone.holds is Holds.CARDS and HIDDEN in contents(pile := getattr(player, name)):
                likely = glimpses.get(player.seat, ()) if name == "hand" else ()
                setattr(player, name, filled(pile, likely))
        player.guess_faces(state, stream)
    state.deck = sorted(pool)
    state.buried = sample_ruins(state, view.me.peeks if view.me else (), stream)
    return state


def sample_ruins(
    known: State, peeks: Sequence[tuple[int, Item]], stream: Stream
) -> tuple[tuple[Item, ...], ...]:
    pool = stream.shuffled((Counter(known.unfound) - Counter(it for _, it in peeks)).elements())
    ruins = []
    for clearing, pile in enumerate(known.buried):
        seen = [item for ruin, item in peeks if ruin == clearing]
        ruins.append(tuple(sorted(seen + [pool.pop() for _ in pile[len(seen) :]])))
    return tuple(ruins)
