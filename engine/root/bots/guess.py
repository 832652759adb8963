"""A full state that agrees with all that a seat can see."""

from collections import Counter

from engine.chance import Stream
from engine.root.components import HIDDEN, Card, Cards, full_deck
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.turn import RUIN_ITEMS
from engine.root.state import State
from engine.root.view import View


def unseen_cards(known: State) -> list[Card]:
    seen = [*known.discards, *known.available, *known.aside]
    for player in known.players.values():
        seen += [*player.hand, *player.crafted, player.dominance or HIDDEN]
        if isinstance(player, Eyrie):
            seen += [card for column in player.decree for card in column]
        elif isinstance(player, Alliance):
            seen += player.supporters
    return sorted((Counter(full_deck(len(known.players))) - Counter(seen)).elements())


def guess(view: View, stream: Stream) -> State:
    """Cards once glimpsed in a hand are taken to be there still, if they have not turned up."""
    state, pool = view.known.copy(), stream.shuffled(unseen_cards(view.known))
    glimpses = dict(view.me.glimpses) if view.me else {}

    def filled(pile: Cards, likely: Cards = ()) -> Cards:
        if HIDDEN not in pile:
            return pile
        cards = []
        for card in likely[: len(pile)]:
            if card in pool:
                cards.append(pool.pop(pool.index(card)))
        return tuple(sorted(cards + [pool.pop() for _ in pile[len(cards) :]]))

    for player in sorted(state.players.values(), key=lambda player: player.seat not in glimpses):
        player.hand = filled(player.hand, glimpses.get(player.seat, ()))
        if isinstance(player, Alliance):
            player.supporters = filled(player.supporters)
        elif isinstance(player, Vagabond):
            items = sorted(stream.shuffled(RUIN_ITEMS), key=player.found.count)
            player.buried = tuple(stream.shuffled(items[: len(player.buried)]))
    state.deck = sorted(pool)
    return state
