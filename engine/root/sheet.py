"""One faction's table in a position file: the keys that all share, and how they are laid out."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from engine.game import Refusal
from engine.root.components import CARDS, DOMINANCE, ITEMS, Cards, card_title, without
from engine.root.maps import CLEARINGS
from engine.root.player import WARRIOR, Player
from engine.root.state import WINNING_SCORE, State
from engine.words import counted, one_of

Clearing = Annotated[int, Meta(ge=CLEARINGS[0], le=CLEARINGS[-1])]
Clearings = Clearing | tuple[Clearing, ...]
Count = Annotated[int, Meta(ge=0, le=99)]


def deal(state: State, names: Iterable[str]) -> Cards:
    """Take named cards out of the deck."""
    cards = tuple(one_of(name, CARDS, "a card") for name in names)
    for card in cards:
        if card not in state.deck:
            if card in DOMINANCE and len(state.players) == 2:
                raise Refusal("Two players leave the dominance cards out (C15).")
            copies = counted(CARDS[card].count, "copy", "copies")
            raise Refusal(f"{card_title(card)} is used too often: the deck has {copies}.")
        state.deck.remove(card)
    return cards


def take_item(state: State, item: str) -> None:
    if item not in state.item_supply:
        raise Refusal(f"There are not that many of the item '{item}' to be had.")
    state.item_supply = without(state.item_supply, item)


def listed(clearings: int | tuple[int, ...]) -> tuple[int, ...]:
    return (clearings,) if isinstance(clearings, int) else clearings


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    score: Annotated[int, Meta(ge=0, lt=WINNING_SCORE)] = 0
    hand: tuple[str, ...] = ()
    crafted: tuple[str, ...] = ()
    dominance: str | None = None

    def lay_out(self, state: State, me: Any) -> None:
        """Raises `Refusal` if it cannot be so."""
        me.score, me.hand = self.score, tuple(sorted(deal(state, self.hand)))
        me.crafted = tuple(sorted(deal(state, self.crafted)))
        for card in me.crafted:
            if CARDS[card].kind != "persistent" or me.crafted.count(card) > 1:
                raise Refusal(f"Only one each of the persistent cards stays in play, not '{card}'.")
        if self.dominance is not None:
            (me.dominance,) = deal(state, [self.dominance])
            if me.dominance not in DOMINANCE:
                raise Refusal(f"{card_title(me.dominance)} is not a dominance card.")

    def check(self, state: State, me: Any) -> None:
        """Called once every faction is laid out."""


class ArmySheet(Sheet, frozen=True):
    """Subclasses add one key for each kind of building and token, named as the piece is."""

    warriors: Mapping[Clearing, Count] = {}
    items: tuple[str, ...] = ()

    def lay_out(self, state: State, me: Any) -> None:
        super().lay_out(state, me)
        me.items = tuple(one_of(item, ITEMS, "an item") for item in self.items)
        for item in me.items:
            take_item(state, item)
        if sum(self.warriors.values()) > me.supply:
            raise Refusal(f"It has only {counted(me.supply, WARRIOR)} (C5).")
        for clearing, count in self.warriors.items():
            state.place_warriors(me, clearing, count)
        for piece, stock in me.stocks.items():
            clearings = listed(getattr(self, piece))
            if len(clearings) > stock.count:
                raise Refusal(f"It has only {stock.count} of the piece '{piece}' (C5).")
            for clearing in clearings:
                if stock.is_building and not state.free_slots[clearing]:
                    ruin = " Is its ruin explored? See 'ruins'." * (state.ruins >> clearing & 1)
                    raise Refusal(
                        f"Clearing {clearing} has no free slot for a {piece} (C23).{ruin}"
                    )
                state.place(me, piece, (clearing,))

    def check_spread_out(self, state: State, me: Player, piece: str, rule: str) -> None:
        """For a piece that goes one to a clearing, and never where the keep is."""
        for clearing, count in Counter(me.sites[piece]).items():
            if count > 1:
                raise Refusal(f"Clearing {clearing} can hold only one {piece} ({rule}).")
            if state.sealed >> clearing & 1:
                raise Refusal(f"No {piece} can be in {clearing}, with the keep (M5).")
