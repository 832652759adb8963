"""A position and its legal moves as bags of features, for one seat.

It follows the declared zones, and reads only those that the seat may see. So it gives the same for
the whole state as for the seat's view, and a search need not build views.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from operator import add, attrgetter
from typing import Any, Final, NamedTuple

from msgspec.structs import asdict

from engine.game import Seat
from engine.root.bots.features import (
    CACHED,
    CLEARING_FIELDS,
    SEAT_FIELDS,
    Bag,
    by_suit,
    card_kind,
    counted,
    described,
    signed,
    uses_by_suit,
    words_in,
)
from engine.root.bots.insight import insight_of
from engine.root.model.actions import Action
from engine.root.model.cards import BIRD, CARDS, CLEARING_SUITS, SUIT
from engine.root.model.frames import Frame
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP, clearings, size
from engine.root.model.state import State
from engine.root.model.zones import Holds, Seen, zones_of
from engine.root.rules.dominance import dominates

_SHARED_FIELDS: Final = ("hand", "crafted", "items", "supply", "dominance", "used", "activated")
"""Of those that every seat has. The rest are on the map, or follow from it."""
_SCORES: Final = (1, 3, 5, 7, 9, 12, 15, 18, 20, 22, 24, 25, 26, 27, 28)
_SUIT_NUMBERS: Final = {suit: number for number, suit in enumerate(CLEARING_SUITS, 1)}


class Observation(NamedTuple):
    table: Bag
    seats: list[Bag]
    """Clockwise from the observer."""
    suits: tuple[Bag, ...]
    """What the observer holds or owes in each."""
    clearings: list[Bag]
    links: Links
    suit_of: tuple[int, ...]
    """For each clearing, its suit's number from 1."""
    moves: list[Bag]
    targets: list[int]
    """Four for each move: two clearings, a suit and a seat, each by its number from 1, or 0."""


def from_the_left(state: State, me: Player) -> list[Player]:
    order, players = state.order, state.players
    first = order.index(me.seat)
    return [players[seat] for seat in order[first:] + order[:first]]


def observe(state: State, me: Player, legal: Sequence[Action] = ()) -> Observation:
    seated = from_the_left(state, me)
    order = tuple([it.seat for it in seated])
    board, suits, of_seats = _own_board(me, order)
    insight = insight_of(type(state.faction(me)))(state, me)
    seats = [board + _standing(state, me, "own", 0) + of_seats[0]]
    for wait, rival in enumerate(seated[1:], 1):
        seen = _rival_board(type(rival), _rival_facts(type(rival))(rival))
        is_friend = rival.seat in me.partners
        standing = _standing(state, rival, "partner" if is_friend else "rival", wait)
        seats.append(seen + standing + of_seats[wait])
    question, spots = _question(me.kind, state.stack[-1]) if legal else (_waiting(me.kind), ())
    places = _places(state, me, seated, (*spots, *insight.of_clearings()))
    here = state.battle.clearing if state.battle else spots[0][0] if spots else OFF_MAP
    moves, targets = _moves(state, seated, order, legal, places, here) if legal else ([], [])
    moves = [*map(add, moves, map(insight.of_move, legal))]
    for rival in seated[1:]:
        if (seller := insight_of(type(state.faction(rival)))).offers:
            for place, move in enumerate(legal):
                if type(move) in seller.offers:
                    moves[place] += seller(state, rival).of_offer(me, move)
    return Observation(
        question + _table(state, me) + insight.of_board(),
        seats,
        suits,
        [it.bag for it in places],
        state.paths_for(me),
        _suit_numbers(state.suits),
        moves,
        targets,
    )


@cache
def _suit_numbers(suits: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(_SUIT_NUMBERS.get(suit, 0) for suit in suits)


# The table


@cache
def _waiting(kind: str) -> Bag:
    return f"{kind} {kind}.waits "


@lru_cache(CACHED)
def _question(kind: str, frame: Frame) -> tuple[Bag, tuple[tuple[int, Bag], ...]]:
    """What is asked, and the clearings that it is about."""
    name, fields = type(frame).__name__, asdict(frame)
    spots = tuple((fields[it], f"asked.{it} ") for it in CLEARING_FIELDS if fields.get(it))
    details = (
        described(f"{name}.{field}", value)
        for field, value in fields.items()
        if field not in (*CLEARING_FIELDS, "seat", "area", "sites")
    )
    return f"{kind} {name} {kind}.{name} " + "".join(details), spots


def _table(state: State, me: Player) -> Bag:
    bag = _setting(state.phase, state.current == me.seat, state.round, len(state.order))
    bag += described("items", state.item_supply)
    if battle := state.battle:
        side = "attack" if battle.attacker == me.seat else "defend"
        bag += f"{side} " + described(f"{side}.dice", battle.dice)
    return bag


@cache
def _setting(phase: str, is_my_turn: bool, round_: int, players: int) -> Bag:
    turn = "own" if is_my_turn else "rival"
    return f"{turn}.{phase} players={players} " + counted("round", round_)


# Seats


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


def _own_board(me: Player, order: tuple[Seat, ...]) -> tuple[Bag, tuple[Bag, ...], list[Bag]]:
    """What it says in general, of each suit, and of each seat."""
    board = type(me)
    parts = map(_own_field, _labels(board), _own_facts(board)(me))
    general, fox, rabbit, mouse, of_others = zip(*parts, strict=True)
    of_seats = [""] * len(order)
    for seat, bag in chain.from_iterable(of_others):
        if seat in order:
            of_seats[order.index(seat)] += bag
    return "".join(general), ("".join(fox), "".join(rabbit), "".join(mouse)), of_seats


@cache
def _labels(board: type[Player]) -> list[str]:
    return [f"{board.kind}.{name}" for name in _fields(board, is_own=True)]


@lru_cache(4 * CACHED)
def _own_field(label: str, value: Any) -> tuple[Bag, Bag, Bag, Bag, list[tuple[Seat, Bag]]]:
    name, suits = label.partition(".")[2], by_suit(label, value)
    general = described(f"own.{name}" if name in _SHARED_FIELDS else label, value)
    if name == "hand":
        general += counted(label, len(value))
        suits = tuple(map("".join, zip(suits, *map(uses_by_suit, value), strict=True)))
    if isinstance(value, frozenset):
        of_seats = [(seat, f"{label}={level} ") for seat, level in sorted(value)]
    else:
        words = words_in(value)
        seats = (it for it in dict.fromkeys(words) if it not in CARDS)
        of_seats = [(it, counted(f"{label}.theirs", words.count(it))) for it in seats]
    return general, *suits, of_seats  # type: ignore[return-value]


@lru_cache(CACHED)
def _rival_board(board: type[Player], facts: tuple[Any, ...]) -> Bag:
    named = zip(_fields(board, is_own=False), facts, strict=True)
    return "".join([described(f"rival.{name}", value) for name, value in named if value])


def _standing(state: State, player: Player, side: str, wait: int) -> Bag:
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


# Clearings


class _Place(NamedTuple):
    bag: Bag
    warriors: int
    lead: int
    """In presence, over the strongest rival."""


def _places(
    state: State, me: Player, seated: list[Player], spots: Iterable[tuple[int, Bag]]
) -> list[_Place]:
    """By clearing. The first stands for anywhere off the map."""
    marks = [""] * len(state.rulers)
    for clearing, mark in spots:
        marks[clearing] += mark
    for clearing in clearings(state.ruins):
        marks[clearing] += "ruin "
    for name, clearing in state.landmarks.items():
        marks[clearing] += f"{name} "
    if state.battle:
        marks[state.battle.clearing] += "battle "
    count = len(marks)
    pieces = [
        _pieces(type(it), tuple(it.sites.values()), it.figures, it.fighters() & ~it.troops, count)
        for it in seated
    ]
    rulers = [None if it is None else it == me.seat for it in state.rulers]
    armies = zip(*[it.warriors for it in seated], strict=True)
    boards = [tuple(map(type, seated))] * count
    holdings = zip(*pieces, strict=True)
    return [*map(_place, boards, armies, holdings, rulers, state.free_slots, marks)]


@lru_cache(CACHED)
def _pieces(
    board: type[Player],
    sites: tuple[tuple[int, ...], ...],
    figures: tuple[int, ...],
    pawn: int,
    count: int,
) -> list[tuple[str, ...]]:
    """By clearing, all but the plain warriors."""
    found: list[tuple[str, ...]] = [()] * count
    kinds = (*zip(board.stocks, sites, strict=True), ("figure", figures), ("pawn", clearings(pawn)))
    for piece, where in kinds:
        for clearing in where:
            found[clearing] += (piece,)
    return found


@lru_cache(CACHED)
def _place(
    boards: tuple[type[Player], ...],
    armies: tuple[int, ...],
    holdings: tuple[tuple[str, ...], ...],
    is_mine: bool | None,
    free_slots: int,
    marks: Bag,
) -> _Place:
    kind, bags, presence = boards[0].kind, [marks], []
    for place, (board, army, pieces) in enumerate(zip(boards, armies, holdings, strict=True)):
        bag, weight = _force(board, army, pieces, place == 0)
        bags.append(bag)
        presence.append(weight)
    lead, enemies = presence[0] - max(presence[1:]), sum(armies[1:])
    ruler = {True: "me", False: "rival", None: "nobody"}[is_mine]
    bags += f"ruler={ruler} {kind}.ruler={ruler} ", counted("slots", free_slots)
    bags += signed("lead", lead), counted("enemies", enemies)
    return _Place("".join(bags), armies[0], lead)


@lru_cache(CACHED)
def _force(
    board: type[Player], army: int, pieces: tuple[str, ...], is_own: bool
) -> tuple[Bag, int]:
    """One seat's pieces in one clearing, and their presence."""
    side, stocks = "own" if is_own else "enemy", board.stocks
    bag = "".join(f"{side}.{piece} " for piece in pieces)
    bag += counted(f"{side}.{board.kind}", army, (0, 1, 3))
    if is_own:
        bag += counted("own.warriors", army)
    if targets := sum(it in stocks for it in pieces):
        bag += f"{side}.guards={min(army, 3)} " * min(targets, 3)
    return bag, army + sum(it in stocks and stocks[it].is_building for it in pieces)


# Moves


class _Shape(NamedTuple):
    bag: Bag
    one: int
    other: int
    suit: int
    seat: Seat
    warriors: int


def _moves(
    state: State,
    seated: list[Player],
    order: tuple[Seat, ...],
    legal: Sequence[Action],
    places: list[_Place],
    here: int,
) -> tuple[list[Bag], list[int]]:
    me, bags = seated[0], []
    targets: list[int] = []
    kind, question = me.kind, type(state.stack[-1]).__name__
    for move in legal:
        bag, one, other, suit, seat, count = _shape(kind, question, move)
        number = order.index(seat) + 1 if seat in order else 0
        if count and other:
            start, end = places[one], places[other]
            bag = _march(bag, start.warriors - count, start.lead - count, end.lead + count)
        elif number > 1 and (where := one or getattr(me, "clearing", OFF_MAP)):
            rival = seated[number - 1]
            pieces = len(rival.pieces_in(where))
            bag = _meeting(bag, me.strength(where), rival.strength(where), pieces)
        bags.append(bag)
        targets += one or here, other, suit, number
    return bags, targets


@lru_cache(CACHED)
def _shape(kind: str, question: str, move: Action) -> _Shape:
    tag, fields = move.__struct_config__.tag, asdict(move)
    if str(fields.get("place")).isdigit():
        fields["clearing"] = int(fields.pop("place"))
    one, other, *_ = *(fields.pop(it) for it in CLEARING_FIELDS if it in fields), OFF_MAP, OFF_MAP
    seat, *_ = *(fields.pop(it) for it in SEAT_FIELDS if it in fields), ""
    bag, suit = f"{tag} {kind}:{tag} {kind}.{question}:{tag} ", 0
    for field, value in fields.items():
        bag += described(f"{tag}.{field}", value)
        if value in CARDS:
            bag += f"card={card_kind(value)} " + f"{kind}:{tag}.bird " * (SUIT[value] == BIRD)
        else:
            bag += described(f"{kind}.{question}:{field}", value)
        suit = _SUIT_NUMBERS.get(SUIT.get(value, value), suit)
    return _Shape(bag, one, other, suit, seat, fields.get("count", 0))


@lru_cache(CACHED)
def _march(bag: Bag, left: int, lead_behind: int, lead_ahead: int) -> Bag:
    return bag + counted("left", left) + signed("behind", lead_behind) + signed("ahead", lead_ahead)


@lru_cache(CACHED)
def _meeting(bag: Bag, mine: int, theirs: int, pieces: int) -> Bag:
    odds = f"meet={min(mine, 3)}v{min(theirs, 3)} " + signed("meet", mine - theirs)
    return (
        bag
        + odds
        + counted("meet.pieces", pieces)
        + f"meet.guards={min(theirs, 3)} " * bool(pieces)
    )
