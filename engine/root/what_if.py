"""The cards that a seat may suppose were drawn, and an event for each.

It all comes from the seat's view and from what it has seen happen. The event deals every card that
the seat cannot place afresh, so nothing in the line that follows depends on where they really are.
To swap just the chosen card out of a rival's hand would not do: that rival would then play
otherwise than in the real game, which tells who held it.
"""

from collections import Counter
from collections.abc import Iterable

from engine.chance import Stream
from engine.effects import Effect
from engine.root.bots.sample_hidden import unseen_cards
from engine.root.model.actions import Drawn
from engine.root.model.cards import HIDDEN, Card
from engine.root.model.effects import CardPile, Looked, Transfer
from engine.root.model.state import State
from engine.root.model.zones import Where, hand_of
from engine.root.rules.redeal import cards_in, secret_piles


def cards_tracked(story: Iterable[Effect]) -> dict[Where, Counter[Card]]:
    """What is sure to lie in each zone, for one who saw these effects in this order."""
    tracked: dict[Where, Counter[Card]] = {}
    for effect in story:
        match effect:
            case Looked(owner=owner, cards=tuple(cards)):
                tracked[hand_of(owner)] = Counter(cards)
            case Transfer(thing=CardPile(cards), source=Where() as source, target=Where() as to):
                source, to = Where(source.zone, source.seat), Where(to.zone, to.seat)
                if HIDDEN in cards:
                    tracked.pop(source, None)
                else:
                    tracked[source] = tracked.get(source, Counter()) - Counter(cards)
                    tracked[to] = tracked.get(to, Counter()) + Counter(cards)
    return tracked


class PossibleDraws:
    def __init__(self, known: State, source: Where, story: Iterable[Effect]) -> None:
        """`known` is a seat's view as a card is about to come from `source`."""
        self._source, self._pile = source, cards_in(known, source)
        self._loose = Counter(unseen_cards(known))
        """The cards that could be anywhere."""
        self._placed: dict[Where, list[Card]] = {}
        """For each pile that the seat cannot read, the cards that it knows are there."""
        self._sizes: dict[Where, int] = {}
        tracked = cards_tracked(story)
        for where in secret_piles(known):
            if size := cards_in(known, where).count(HIDDEN):
                # Another person's what-if may have dealt a tracked card elsewhere.
                sure = sorted((tracked.get(where, Counter()) & self._loose).elements())[:size]
                self._placed[where], self._sizes[where] = sure, size
                self._loose -= Counter(sure)

    @property
    def is_blind(self) -> bool:
        """Whether the seat cannot read the pile that the card comes from."""
        return HIDDEN in self._pile

    def cards(self) -> set[Card]:
        if not self.is_blind:
            return set(self._pile)
        sure = self._placed.get(self._source, [])
        return {*sure, *(self._loose if len(sure) < len(self._pile) else ())}

    def drawing(self, card: Card, stream: Stream) -> Drawn:
        if not self.is_blind:
            return Drawn(card)
        piles, loose = {where: [*sure] for where, sure in self._placed.items()}, self._loose.copy()
        if card not in piles.get(self._source, ()):
            loose[card] -= 1
            piles.get(self._source, []).append(card)  # the deck is whatever is left over
        pool = stream.shuffled(sorted(loose.elements()))
        for where, pile in piles.items():
            pile += [pool.pop() for _ in range(self._sizes[where] - len(pile))]
        return Drawn(card, tuple((it.seat, it.zone, tuple(sorted(piles[it]))) for it in piles))
