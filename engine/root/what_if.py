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
from engine.root.model.zones import DECK, Where, hand_of
from engine.root.rules.backs import could_be_on_top
from engine.root.rules.piles import cards_in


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
        self._known, self._source, self._pile = known, source, cards_in(known, source)
        self._loose = Counter(unseen_cards(known))
        """The cards that could be anywhere."""
        self._placed: dict[Where, list[Card]] = {}
        """For each pile that the seat cannot read, the cards that it knows are there."""
        tracked = cards_tracked(story)
        for where in known.secret_piles():
            if HIDDEN in cards_in(known, where):
                sure = self._placed.setdefault(where, [])
                # Another person's what-if may have dealt a tracked card elsewhere.
                for card in sorted((tracked.get(where, Counter()) & self._loose).elements()):
                    sure += [card] * self._has_room(where, sure, card)
                self._loose -= Counter(sure)

    def _has_room(self, where: Where, placed: list[Card], card: Card) -> bool:
        """Whether a pile shows a back like this card's, beside those of the cards placed in it."""
        marked, shown = self._known.deck_type.marked, self._known.marked_in(where)
        room = shown if card in marked else len(cards_in(self._known, where)) - shown
        return sum((it in marked) == (card in marked) for it in placed) < room

    @property
    def is_blind(self) -> bool:
        """Whether the seat cannot read the pile that the card comes from."""
        return HIDDEN in self._pile

    def cards(self) -> set[Card]:
        if self._source == DECK:
            pile = self._loose if self.is_blind else self._pile
            return set(could_be_on_top(self._known, [*pile]))
        if not self.is_blind:
            return set(self._pile)
        sure = self._placed[self._source]
        return {*sure, *(it for it in self._loose if self._has_room(self._source, sure, it))}

    def drawing(self, card: Card, stream: Stream) -> Drawn:
        if not self.is_blind:
            return Drawn(card)
        piles, loose = {where: [*sure] for where, sure in self._placed.items()}, self._loose.copy()
        if card not in piles.get(self._source, ()):
            loose[card] -= 1
            piles.get(self._source, []).append(card)  # the deck is whatever is left over
        for dealt in reversed(stream.shuffled(sorted(loose.elements()))):
            roomy = (pile for where, pile in piles.items() if self._has_room(where, pile, dealt))
            next(roomy, []).append(dealt)
        return Drawn(card, tuple((it.seat, it.zone, tuple(sorted(piles[it]))) for it in piles))
