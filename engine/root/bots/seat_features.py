"""The features of each seat: its board, as far as the observer may see it, and its standing."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any, Final

from engine.game import Seat
from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import (
    CLEARING_FIELDS,
    Bag,
    by_suit,
    counted,
    described,
    uses_by_suit,
    words_in,
)
from engine.root.model.cards import CARDS, MAP_SUITS
from engine.root.model.player import Player
from engine.root.model.regions import size
from engine.root.model.state import State
from engine.root.model.zones import Holds, Seen, zones_of
from engine.root.rules.dominance import dominates

_SHARED_FIELDS: Final = ("hand", "crafted", "items", "supply", "dominance", "used", "activated")
"""Of those that every seat has. The rest are on the map, or follow from it."""
_SUITS_IGNORED: Final = ("crafted", "used", "activated")
"""A rival's crafted cards and used crafting pieces threaten no suit more than another."""
_SUITLESS: Final = ("",) * len(MAP_SUITS)
_SCORES: Final = (1, 3, 5, 7, 9, 12, 15, 18, 20, 22, 24, 25, 26, 27, 28)


def _board_fields(board: type[Player], readable: tuple[Seen, ...]) -> list[str]:
    """Those that it can read. It can count the other piles, but no other facts."""
    zones = zones_of(board)
    own = (it for it in zones if it not in zones_of(Player) and it not in CLEARING_FIELDS)
    fields = (*_SHARED_FIELDS, *own)
    return [it for it in fields if zones[it].seen in readable or zones[it].holds is not Holds.FACTS]


@cache
def _fields(board: type[Player], *, is_own: bool) -> dict[str, Callable[[Any], Any] | None]:
    """Each field, with what must be done to its value for a seat to be shown it."""
    readable = (Seen.BY_ALL, Seen.BY_OWNER) if is_own else (Seen.BY_ALL,)
    zones, blank = zones_of(board), board.seated("", 0)
    shown: dict[str, Callable[[Any], Any] | None] = {}
    for name in _board_fields(board, readable):
        is_dict = isinstance(getattr(blank, name), dict)
        shown[name] = len if zones[name].seen not in readable else _pairs if is_dict else None
    return shown


def _pairs(mapping: dict[str, int]) -> frozenset[tuple[str, int]]:
    return frozenset(mapping.items())


def _reader(board: type[Player], *, is_own: bool) -> Callable[[Player], tuple[Any, ...]]:
    fields = _fields(board, is_own=is_own)
    read = attrgetter(*fields)
    changes = [(place, change) for place, change in enumerate(fields.values()) if change]

    def facts(player: Player) -> tuple[Any, ...]:
        values = [*read(player)]
        for place, change in changes:
            values[place] = change(values[place])
        return tuple(values)

    return facts if changes else read


@cache
def _own_facts(board: type[Player]) -> Callable[[Player], tuple[Any, ...]]:
    return _reader(board, is_own=True)


@cache
def _rival_facts(board: type[Player]) -> Callable[[Player], tuple[Any, ...]]:
    return _reader(board, is_own=False)


def own_board(me: Player, order: tuple[Seat, ...]) -> tuple[Bag, tuple[Bag, ...], list[Bag]]:
    """What it says in general, of each suit, and of each seat."""
    board = type(me)
    parts = map(_own_field, _labels(board), _own_facts(board)(me))
    general, *suits, of_others = zip(*parts, strict=True)
    of_seats = [""] * len(order)
    for seat, bag in chain.from_iterable(of_others):
        if seat in order:
            of_seats[order.index(seat)] += bag
    return "".join(general), tuple(map("".join, suits)), of_seats


@cache
def _labels(board: type[Player]) -> list[str]:
    return [f"{board.kind}.{name}" for name in _fields(board, is_own=True)]


@lru_cache(4 * CACHED)
def _own_field(label: str, value: Any) -> tuple[Any, ...]:
    """Its general bag, one for each suit, and a list of those for seats."""
    name, suits = label.partition(".")[2], by_suit(label, value)
    general = described(f"own.{name}" if name in _SHARED_FIELDS else label, value)
    if name == "hand":
        general += counted(label, len(value))
        suits = tuple(map("".join, zip(suits, *map(uses_by_suit, value), strict=True)))
    return general, *suits, _by_seat(label, value)


def _by_seat(label: str, value: Any) -> list[tuple[Seat, Bag]]:
    if isinstance(value, frozenset):
        return [(seat, f"{label}={level} ") for seat, level in sorted(value)]
    words = words_in(value)
    seats = (it for it in dict.fromkeys(words) if it not in CARDS)
    return [(it, counted(f"{label}.theirs", words.count(it))) for it in seats]


@lru_cache(CACHED)
def _rival_board(board: type[Player], facts: tuple[Any, ...], observer: Seat) -> tuple[Bag, ...]:
    named = zip(_fields(board, is_own=False), facts, strict=True)
    parts = [_rival_field(board, name, value, observer) for name, value in named if value]
    return tuple(map("".join, zip(("", *_SUITLESS), *parts, strict=True)))


@lru_cache(CACHED)
def _rival_field(board: type[Player], name: str, value: Any, observer: Seat) -> tuple[Bag, ...]:
    label = f"rival.{name}"
    of_observer = "".join(bag for seat, bag in _by_seat(label, value) if seat == observer)
    is_suitless = name in _SUITS_IGNORED or zones_of(board)[name].holds is Holds.ITEMS
    suits = _SUITLESS if is_suitless else by_suit(label, value)
    return described(label, value) + of_observer, *suits


def standing_of(state: State, player: Player, side: str, wait: int) -> Bag:
    pieces = tuple(map(len, player.sites.values()))
    is_winning = player.dominance is not None and dominates(state, player)
    facts = player.score, size(player.ruled), is_winning, player.seat == state.current
    return _standing_bag(type(player), side, wait, pieces, *facts)


@lru_cache(CACHED)
def _standing_bag(
    board: type[Player],
    side: str,
    wait: int,
    pieces: tuple[int, ...],
    score: int,
    ruled: int,
    is_winning: bool,
    is_current: bool,
) -> Bag:
    stocks = zip(board.stocks, pieces, strict=True)
    placed = [counted(f"{side}.{piece}s", count) for piece, count in stocks if count]
    return (
        f"{side}={board.kind} {side}.wait={wait} "
        + f"{side}.dominates " * is_winning
        + f"{side}.current " * is_current
        + counted(f"{side}.score", score, _SCORES)
        + counted(f"{side}.rules", ruled)
        + "".join(placed)
    )


def rival_board(rival: Player, me: Player) -> tuple[Bag, ...]:
    """What it says in general and of the observer, and then of each suit."""
    return _rival_board(type(rival), _rival_facts(type(rival))(rival), me.seat)
