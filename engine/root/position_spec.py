"""One seat's table in a position file: the keys that all share, and how they are laid out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from msgspec import Meta, Struct, defstruct
from msgspec.structs import fields

from engine.game import Refusal
from engine.root.maps import LAST_CLEARING
from engine.root.model.cards import (
    CARDS,
    DOMINANCE,
    ITEM_SUPPLY,
    ITEMS,
    Cards,
    Item,
    Suit,
    card_title,
    including,
    without,
)
from engine.root.model.map import Map
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.state import WINNING_SCORE, State
from engine.root.model.zones import Holds, Zone, zones_of
from engine.words import counted, one_of, quoted

K = TypeVar("K")
V = TypeVar("V")

Clearing = Annotated[int, Meta(ge=1, le=LAST_CLEARING)]
Clearings = Clearing | tuple[Clearing, ...]
Count = Annotated[int, Meta(ge=0, le=99)]

_CARD_NAMES = {card_title(card): card for card in CARDS} | {card: card for card in CARDS}
_ZONE_KEYS: dict[Holds, tuple[Any, Any]] = {
    Holds.CARDS: (tuple[str, ...], ()),
    Holds.ITEMS: (tuple[str, ...], ()),
    Holds.OWN_WARRIORS: (Count, 0),
    Holds.ANY_WARRIORS: (tuple[str, ...], ()),
}
"""The type and the default of a zone's key."""


class Stated(NamedTuple):
    """The value of a key that must be written even if empty, since its default means a guess."""

    value: Any


class Misplaced(Refusal):
    """A building or token stands where the rules never leave one."""

    def __init__(self, piece: str, clearing: int, reason: str) -> None:
        super().__init__(f"{piece}: {reason}")
        self.piece, self.clearing = piece, clearing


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


def check_clearings(board: Map, spec: Struct) -> None:
    """A key of the type `Clearing` was read before the map was known."""
    for key in fields(spec):
        if _holds_clearings(key.type):
            with within(f"{key.name}:"):
                for clearing in _numbers_in(getattr(spec, key.name)):
                    board.read_clearing(str(clearing))


def _holds_clearings(shape: Any) -> bool:
    return shape == Clearing or any(map(_holds_clearings, get_args(shape)))


def _numbers_in(value: Any) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers_in(part)


def deal(state: State, names: Iterable[str]) -> Cards:
    """Take named cards out of the deck."""
    cards = tuple(_CARD_NAMES[one_of(name, _CARD_NAMES, "a card")] for name in names)
    for card in cards:
        if card not in state.deck:
            if card in DOMINANCE and len(state.players) == 2:
                raise Refusal("Two players leave the dominance cards out (C15).")
            if card not in state.deck_type.cards(len(state.players)):
                deck = state.deck_type.name
                raise Refusal(f"{card_title(card)} is not in the {deck} deck. See 'cards'.")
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


def read_forest(state: State, name: str) -> str:
    """It is named by the clearings around it, in any order."""
    parts = sorted(re.split(r"[\s,_-]+", name.strip()), key=lambda part: (len(part), part))
    return one_of("_".join(parts), state.map.forests, "a forest of this map")


def check_spread_out(state: State, me: Player, piece: str, rule: str) -> None:
    """For a piece that goes one to a clearing, and never where placing it is barred."""
    for clearing, count in Counter(me.sites[piece]).items():
        if count > 1:
            raise Misplaced(piece, clearing, f"Clearing {clearing} can hold only one ({rule}).")
    check_placeable(state, me, piece)


def check_suit(state: State, clearing: int, suit: Suit) -> None:
    """For a piece with a printed suit. It may have come before the clearing's own was covered."""
    if suit != state.own_suits[clearing] and not state.has_suit(clearing, suit):
        raise Refusal(f"Clearing {clearing} is {state.own_suits[clearing]}, not {suit}.")


def check_placeable(state: State, me: Player, piece: str) -> None:
    """A coalition partner's pieces may have been there before any ban."""
    for rule in state.rules.bars_placing:
        for clearing in () if rule.ban_is_passing or rule.seat in me.partners else me.sites[piece]:
            if has(rule.bars_placing(state, me), clearing):
                raise Misplaced(piece, clearing, f"None can be in {clearing}. {rule.ban}")


class PositionSpec(Struct, frozen=True, forbid_unknown_fields=True):
    """A faction's `position.py` subclasses it as `Spec`, for the keys that `spec_of` cannot add."""

    score: Annotated[int, Meta(ge=0, lt=WINNING_SCORE)] = 0
    dominance: str | None = None
    keeps_score: bool = False
    exhausted_items: tuple[str, ...] = ()
    coffin: Count = 0

    @classmethod
    def keys_for(cls, state: State, me: Any) -> dict[str, Any]:
        """The table that would lay a seat out as it stands. Empty values need not be written."""
        ranks = {str(it): me.rank_and_file(it) for it in state.map.clearings}
        return {
            "score": me.score,
            "dominance": me.dominance,
            "keeps_score": me.keeps_score,
            "warriors": {clearing: count for clearing, count in ranks.items() if count},
            **me.sites,
            **{name: getattr(me, name) for name in _listed_zones(type(me))},
            "exhausted_items": me.tired_items,
            "coffin": state.coffin.count(me.seat),
        }

    def lay_out(self, state: State, me: Any) -> None:
        """Raises `Refusal` if it cannot be so."""
        me.score = self.score
        if me.warrior_count:
            with within("warriors:"):
                _place_warriors(state, me, getattr(self, "warriors"))  # noqa: B009
        for piece in me.stocks:
            with within(f"{piece}:"):
                _place(state, me, piece, getattr(self, piece))
        for name, zone in _listed_zones(type(me)).items():
            with within(f"{name}:"):
                setattr(me, name, _fill(state, me, zone, getattr(self, name)))
        with within("crafted:"):
            _check_crafted(me.crafted)
        with within("exhausted_items:"):
            _exhaust(me, self.exhausted_items)
        with within("coffin:"):
            draw_warriors(me, self.coffin)
            state.coffin = including(state.coffin, *(me.seat,) * self.coffin)
        if self.dominance is not None:
            with within("dominance:"):
                (me.dominance,) = deal(state, [self.dominance])
                if me.dominance not in DOMINANCE:
                    raise Refusal(f"{card_title(me.dominance)} is not a dominance card.")
        if self.keeps_score and not (me.dominance and me.can_dominate):
            raise Refusal("keeps_score: it is for a player who can win by their dominance card.")
        me.keeps_score = self.keeps_score

    def link(self, state: State, me: Any) -> None:
        """Called once every faction is laid out, for what concerns other seats."""

    def check(self, state: State, me: Any) -> None:
        """Called last."""


def spec_of(own: type[PositionSpec], board: type[Player]) -> type[PositionSpec]:
    """A faction's own keys, and one for its warriors, each kind of piece and each listed zone."""
    keys: list[tuple[str, Any, Any]] = [(piece, Clearings, ()) for piece in board.stocks]
    keys += [("warriors", Mapping[str, Count], {})] * bool(board.warrior_count)
    keys += [(name, *_ZONE_KEYS[zone.holds]) for name, zone in _listed_zones(board).items()]
    return defstruct(own.__name__, keys, bases=(own,), frozen=True)  # type: ignore[return-value]


def _listed_zones(board: type[Player]) -> dict[str, Zone]:
    return {name: zone for name, zone in zones_of(board).items() if zone.is_listed}


def _fill(state: State, me: Player, zone: Zone, given: Any) -> Any:
    if zone.holds is Holds.OWN_WARRIORS:
        draw_warriors(me, given)
        return given
    if zone.holds is Holds.ANY_WARRIORS:
        pile = tuple(one_of(seat, state.players, "a faction in this position") for seat in given)
        for seat, count in Counter(pile).items():
            draw_warriors(state.players[seat], count)
    else:
        pile = (deal if zone.holds is Holds.CARDS else take_items)(state, given)
    return pile if zone.keeps_order else tuple(sorted(pile))


def draw_warriors(owner: Player, count: int) -> None:
    if count > owner.supply:
        most = counted(owner.warrior_count, "warrior")
        raise Refusal(f"With the rest, that makes over the {owner.title} box's {most} (C5).")
    owner.supply -= count


def _place_warriors(state: State, me: Player, warriors: Mapping[str, int]) -> None:
    if (total := sum(warriors.values())) > me.supply:
        raise Refusal(f"That makes {total}, and there are only {me.supply} (C5).")
    for clearing, count in keyed(warriors, state.map.read_clearing).items():
        state.place_warriors(me, clearing, count)


def _place(state: State, me: Player, piece: str, given: int | tuple[int, ...]) -> None:
    stock, sites = me.stocks[piece], (given,) if isinstance(given, int) else given
    if len(sites) > stock.count:
        raise Refusal(f"That makes {len(sites)}, and the box holds only {stock.count} (C5).")
    for clearing in sites:
        if stock.is_building and not state.free_slots[clearing]:
            ruin = " Is its ruin explored? See 'ruins'." * has(state.ruins, clearing)
            raise Refusal(f"Clearing {clearing} has no free slot left (C23).{ruin}")
        if stock.suit and not state.suits:
            raise Refusal("To place one, the map's 'suits' must be given.")
        if stock.suit:
            check_suit(state, clearing, stock.suit)
        state.place(me, piece, (clearing,))


def _exhaust(me: Player, names: Iterable[str]) -> None:
    me.tired_items = tuple(one_of(name, ITEMS, "an item") for name in names)
    if missing := Counter(me.tired_items) - Counter(me.items):
        raise Refusal(f"No more of '{min(missing)}' is among this faction's crafted items (EP17).")


def _check_crafted(cards: Cards) -> None:
    for card in cards:
        if CARDS[card].kind != "persistent":
            raise Refusal(f"{card_title(card)} does not stay in play once crafted (C48).")
        if cards.count(card) > 1:
            raise Refusal(f"Nobody can have {card_title(card)} in play twice (C49).")
