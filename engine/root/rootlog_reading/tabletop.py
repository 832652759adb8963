"""The table as a record has left it so far. Nothing here asks whether an action was legal."""

from collections.abc import Iterable, Sequence
from typing import Final

from engine.effects import Effect
from engine.game import Refusal, Seat
from engine.root.model.cards import DOMINANCE, HIDDEN, SUIT, Card, Cards, Item, Suit, without
from engine.root.model.effects import Did
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has, only
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, Where
from engine.root.rootlog_reading.actions import Battle, Board, CardName, Piece, Written, moves
from engine.root.rootlog_reading.clues import Clues
from engine.root.rules.piles import discard_pile
from engine.root.rules.ruins import ruin_items, ruin_sets
from engine.words import seat_title

Wanted = frozenset[Card]
"""The cards that a mention could mean."""

_PILE_NAMES: Final = {"discards": "discard pile"}


class Tabletop:
    """Its piles hold blanks (see `Clues`) and are in the order of arrival, oldest first.

    An action that cannot be done at all raises `Refusal`. One that can be made to fit `warn`s.
    """

    def __init__(self, state: State) -> None:
        self.state, self.clues = state, Clues()
        self.any_card: Wanted = frozenset(state.deck)
        state.deck = [HIDDEN] * len(state.deck)
        state.is_watched = False  # the readers tell of each action themselves
        self.any_quest: frozenset[str] = frozenset()
        """Set by a faction that has quests."""
        self.is_thorough = False
        """Whether the record deals the starting hands, and so leaves little unsaid."""
        self.is_position = False
        """Whether its setup lines lay out a game in progress."""
        self.line: Sequence[Written | None] = ()
        """The actions of this turn, with None for one that could not be parsed."""
        self.index = 0
        self.battle: Battle | None = None
        """The latest in this turn."""
        self.warnings: list[str] = []
        if sets := ruin_sets(state):
            state.unfound = ruin_items(state)
            piles = {it: self._ruin_pile(sets) for it in clearings(state.ruins)}
            state.buried = tuple(piles.get(it, ()) for it in range(len(state.rulers)))

    def _ruin_pile(self, size: int) -> tuple[Item, ...]:
        return tuple(self.clues.blank(self.state.unfound) for _ in range(size))

    # The turn

    @property
    def current(self) -> Player:
        return self.state.players[self.state.current]

    @property
    def is_setup(self) -> bool:
        return self.state.phase == "setup"

    @property
    def previous(self) -> Written | None:
        return self.line[self.index - 1] if self.index else None

    @property
    def following(self) -> Written | None:
        return next(iter(self.line[self.index + 1 : self.index + 2]), None)

    def defender(self) -> Seat | None:
        """In the battle whose losses are being written: nothing has been placed or moved since."""
        for action in reversed(self.line[: self.index]):
            if isinstance(action, Battle):
                return action.defender
            if any(isinstance(end, int) for _, end in moves(action, Piece)):
                break
        return None

    def warn(self, trouble: str) -> None:
        self.warnings.append(trouble)

    def tell(self, effect: Effect) -> None:
        self.state.effects.append(effect)

    def did(self, seat: Seat, what: str, *, is_notable: bool = False) -> None:
        self.tell(Did(seat, what, is_notable))

    # Cards

    def of_suit(self, suit: Suit) -> Wanted:
        return frozenset(it for it in self.any_card if SUIT[it] == suit) if suit else self.any_card

    def draw(self, wanted: Wanted) -> Card:
        self._refill_deck()
        if not self.state.deck:
            raise Refusal("No card is left to draw.")
        self.state.deck.pop()
        self._refill_deck()
        return self.clues.blank(wanted)

    def pick(self, pile: Cards, wanted: Wanted) -> tuple[Card, Cards] | None:
        """The card that is meant and the rest of the pile, if any could be."""
        clues, rest = self.clues, list(pile)
        if not (fits := clues.fitting(pile, wanted)):
            return None
        names = set(map(clues.named, fits))
        if len(names) > 1 and None not in names:
            blanks = dict(zip(fits, clues.shuffle(fits), strict=True))
            rest, fits = [blanks.get(it, it) for it in pile], list(blanks.values())
        clues.narrow(fits[0], wanted)
        rest.remove(fits[0])
        return fits[0], tuple(rest)

    def pick_anyway(self, pile: Cards, wanted: Wanted) -> tuple[Card, Cards] | None:
        """If none fits, an earlier guess at which card left the pile was wrong."""
        if (picked := self.pick(pile, wanted)) or not pile:
            return picked
        vaguest = max(pile, key=lambda it: len(self.clues.could_be(it)))
        return self.clues.blank(wanted), without(pile, vaguest)

    def find(self, where: Where, wanted: Wanted) -> Card | None:
        """Takes a card out of a zone, if one there could be meant."""
        holder = self.state.holder_of(where)
        if not (picked := self.pick(getattr(holder, where.zone), wanted)):
            return None
        setattr(holder, where.zone, picked[1])
        return picked[0]

    def take(self, where: Where, wanted: Wanted) -> Card:
        """If the zone is empty, a draw has gone unwritten."""
        holder = self.state.holder_of(where)
        if picked := self.pick_anyway(getattr(holder, where.zone), wanted):
            setattr(holder, where.zone, picked[1])
            return picked[0]
        card, name = self.draw(wanted), _PILE_NAMES.get(where.zone, where.zone)
        owner = f" of the {seat_title(where.seat)}" * bool(where.seat)
        self.warn(f"No card is left in the {name}{owner}, so it comes from the deck.")
        return card

    def put(self, cards: Iterable[Card], where: Where) -> None:
        holder = self.state.holder_of(where)
        setattr(holder, where.zone, (*getattr(holder, where.zone), *cards))
        if where == DISCARDS and not any(
            map(self._is_loss, self.line[self.index : self.index + 1])
        ):
            self._refill_deck()

    def end_action(self) -> None:
        """Cards that a board loses to a rival are discarded together, before any reshuffle."""
        if not self._is_loss(self.following):
            self._refill_deck()

    def _is_loss(self, action: Written | None) -> bool:
        starts = (it.start for it, _ in moves(action, CardName))
        return any(isinstance(it, Board) and it.seat != self.state.current for it in starts)

    def put_back(self) -> None:
        """A card returns to the deck, where it is only counted."""
        self.state.deck.append(HIDDEN)

    def discard(self, cards: Iterable[Card]) -> None:
        self.put(cards, discard_pile(self.state))

    def is_dominance(self, card: Card) -> bool:
        return self.clues.could_be(card) <= DOMINANCE

    def _refill_deck(self) -> None:
        """The available dominance cards lie among the discards, as a record writes them."""
        state = self.state
        if not state.deck:
            state.deck = [HIDDEN for it in state.discards if not self.is_dominance(it)]
            state.discards = tuple(filter(self.is_dominance, state.discards))

    # Items

    def take_from_supply(self, item: Item) -> None:
        if item not in self.state.item_supply:
            raise Refusal(f"The supply has no {item} left.")
        self.state.item_supply = without(self.state.item_supply, item)

    def unearth(self, me: Player, item: Item, clearing: int) -> None:
        state = self.state
        if not (me.clears_ruins and has(state.ruins, clearing)):
            raise Refusal(f"The {me.title} had no ruin to search in {clearing}.")
        if item not in state.unfound:
            raise Refusal(f"No {item} is left under the ruins.")
        first, *rest = state.buried[clearing]
        self.clues.narrow(first, frozenset((item,)))
        state.unfound, me.found = without(state.unfound, item), tuple(sorted({*me.found, item}))
        self.set_ruin(clearing, tuple(rest))

    def set_ruin(self, clearing: int, pile: tuple[Item, ...]) -> None:
        """With nothing under it, the ruin goes."""
        state = self.state
        state.buried = (*state.buried[:clearing], pile, *state.buried[clearing + 1 :])
        if not pile:
            state.ruins &= ~only(clearing)
            state.shift_slots(clearing, 1)
