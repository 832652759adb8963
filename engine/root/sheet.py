"""One faction's table in a position file: the keys that all share, and how they are laid out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from engine.game import Refusal
from engine.root.components import (
    CARDS,
    DOMINANCE,
    ITEM_SUPPLY,
    ITEMS,
    Cards,
    Item,
    card_title,
    without,
)
from engine.root.maps import CLEARINGS, read_clearing
from engine.root.player import Player
from engine.root.state import WINNING_SCORE, State
from engine.words import counted, one_of, quoted

K = TypeVar("K")
V = TypeVar("V")

Clearing = Annotated[int, Meta(ge=CLEARINGS[0], le=CLEARINGS[-1])]
Clearings = Clearing | tuple[Clearing, ...]
Count = Annotated[int, Meta(ge=0, le=99)]

_CARD_NAMES = {card_title(card): card for card in CARDS} | {card: card for card in CARDS}


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where in the file a refusal arose: in a `[table]`, at a `key:`, or both."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place} {refusal}") from None


def keyed(table: Mapping[str, V], read: Callable[[str], K]) -> dict[K, V]:
    """A table by what its keys mean, so that a second spelling cannot override the first."""
    found: dict[K, V] = {}
    for key, value in table.items():
        if (meaning := read(key)) in found:
            raise Refusal(f"The key {quoted(str(meaning))} is given twice.")
        found[meaning] = value
    return found


def deal(state: State, names: Iterable[str]) -> Cards:
    """Take named cards out of the deck."""
    cards = tuple(_CARD_NAMES[one_of(name, _CARD_NAMES, "a card")] for name in names)
    for card in cards:
        if card not in state.deck:
            if card in DOMINANCE and len(state.players) == 2:
                raise Refusal("Two players leave the dominance cards out (C15).")
            copies = counted(CARDS[card].count, "copy", "copies")
            raise Refusal(f"{card_title(card)} is used too often: the deck has {copies}.")
        state.deck.remove(card)
    return cards


def take_items(state: State, names: Iterable[str]) -> tuple[Item, ...]:
    """Take named items out of the supply."""
    items = tuple(one_of(name, ITEMS, "an item") for name in names)
    for item in items:
        if item not in state.item_supply:
            count = ITEM_SUPPLY.count(item)
            raise Refusal(f"The item '{item}' is used too often: the supply starts with {count}.")
        state.item_supply = without(state.item_supply, item)
    return items


def listed(clearings: int | tuple[int, ...]) -> tuple[int, ...]:
    return (clearings,) if isinstance(clearings, int) else clearings


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    score: Annotated[int, Meta(ge=0, lt=WINNING_SCORE)] = 0
    hand: tuple[str, ...] = ()
    crafted: tuple[str, ...] = ()
    dominance: str | None = None

    def lay_out(self, state: State, me: Any) -> None:
        """Raises `Refusal` if it cannot be so."""
        me.score = self.score
        with within("hand:"):
            me.hand = tuple(sorted(deal(state, self.hand)))
        with within("crafted:"):
            me.crafted = tuple(sorted(deal(state, self.crafted)))
            for card in me.crafted:
                if CARDS[card].kind != "persistent":
                    raise Refusal(f"{card_title(card)} does not stay in play once crafted (C48).")
                if me.crafted.count(card) > 1:
                    raise Refusal(f"Nobody can have {card_title(card)} in play twice (C49).")
        if self.dominance is not None:
            with within("dominance:"):
                (me.dominance,) = deal(state, [self.dominance])
                if me.dominance not in DOMINANCE:
                    raise Refusal(f"{card_title(me.dominance)} is not a dominance card.")

    def check(self, state: State, me: Any) -> None:
        """Called once every faction is laid out."""


class ArmySheet(Sheet, frozen=True):
    """Subclasses add one key for each kind of building and token, named as the piece is."""

    warriors: Mapping[str, Count] = {}
    items: tuple[str, ...] = ()

    def lay_out(self, state: State, me: Any) -> None:
        super().lay_out(state, me)
        with within("items:"):
            me.items = take_items(state, self.items)
        with within("warriors:"):
            if (total := sum(self.warriors.values())) > me.supply:
                raise Refusal(f"That makes {total}, and there are only {me.supply} (C5).")
            for clearing, count in keyed(self.warriors, read_clearing).items():
                state.place_warriors(me, clearing, count)
        for piece in me.stocks:
            with within(f"{piece}:"):
                _place(state, me, piece, listed(getattr(self, piece)))


def _place(state: State, me: Player, piece: str, sites: tuple[int, ...]) -> None:
    stock = me.stocks[piece]
    if len(sites) > stock.count:
        raise Refusal(f"That makes {len(sites)}, and the box holds only {stock.count} (C5).")
    for clearing in sites:
        if stock.is_building and not state.free_slots[clearing]:
            ruin = " Is its ruin explored? See 'ruins'." * (state.ruins >> clearing & 1)
            raise Refusal(f"Clearing {clearing} has no free slot left (C23).{ruin}")
        state.place(me, piece, (clearing,))
