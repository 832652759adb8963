"""A position and its legal moves as bags of features, for one seat.

It follows the declared zones, and reads only those that the seat may see. So it gives the same for
the whole state as for the seat's view, and a search need not build views.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from msgspec.structs import asdict

from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import (
    CLEARING_FIELDS,
    SUIT_NUMBERS,
    Bag,
    counted,
    described,
)
from engine.root.bots.insight import insight_of
from engine.root.bots.map_features import places_of
from engine.root.bots.move_features import moves_of
from engine.root.bots.seat_features import own_board, rival_board, standing_of
from engine.root.model.actions import Action
from engine.root.model.cards import SuitSet
from engine.root.model.frames import Frame
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.model.suits import suits_in


class Observation(NamedTuple):
    table: Bag
    seats: list[Bag]
    """Clockwise from the observer."""
    suits: tuple[Bag, ...]
    """What the seats hold or owe in each, as far as the observer can see."""
    clearings: list[Bag]
    links: Links
    suit_of: tuple[int, ...]
    """For each clearing, a bit for each suit that it has now."""
    moves: list[Bag]
    targets: list[int]
    """Four for each move: two clearings, a suit and a seat, each by its number from 1, or 0."""
    is_futile: list[bool]
    """For each move. The network is not told."""


def from_the_left(state: State, me: Player) -> list[Player]:
    order, players = state.order, state.players
    first = order.index(me.seat)
    return [players[seat] for seat in order[first:] + order[:first]]


def observe(state: State, me: Player, legal: Sequence[Action] = ()) -> Observation:
    seated = from_the_left(state, me)
    order = tuple([it.seat for it in seated])
    board, suits, of_seats = own_board(me, order)
    insight = insight_of(type(state.faction(me)))(state, me)
    seats = [board + standing_of(state, me, "own", 0) + of_seats[0]]
    for wait, rival in enumerate(seated[1:], 1):
        seen, *of_suits = rival_board(rival, me)
        if any(of_suits):
            suits = tuple(map(add, suits, of_suits))
        is_friend = rival.seat in me.partners
        standing = standing_of(state, rival, "partner" if is_friend else "rival", wait)
        seats.append(seen + standing + of_seats[wait])
    question, spots = _question(me.kind, state.stack[-1]) if legal else (_waiting(me.kind), ())
    places = places_of(state, me, seated, (*spots, *insight.of_clearings()))
    here = state.battle.clearing if state.battle else spots[0][0] if spots else OFF_MAP
    moves, targets = moves_of(state, seated, order, legal, places, here) if legal else ([], [])
    moves = [*map(add, moves, map(insight.of_move, legal))]
    is_futile = [*map(insight.is_futile, legal)]
    for rival in seated[1:]:
        if (kind := insight_of(type(state.faction(rival)))).offers:
            for place, move in enumerate(legal):
                if type(move) in kind.offers:
                    seller = kind(state, rival)
                    moves[place] += seller.of_offer(me, move)
                    is_futile[place] = seller.is_futile(move)
    return Observation(
        question + _table(state, me) + insight.of_board(),
        seats,
        suits,
        [it.bag for it in places],
        state.paths_for(me),
        _suit_bits(state.suits),
        moves,
        targets,
        is_futile,
    )


@lru_cache(CACHED)
def _suit_bits(suits: tuple[SuitSet, ...]) -> tuple[int, ...]:
    return tuple(sum(1 << SUIT_NUMBERS[it] - 1 for it in suits_in(own)) for own in suits)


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
    bag += described("items", state.item_supply) + described("forge", state.forge)
    if battle := state.battle:
        side = "attack" if battle.attacker == me.seat else "defend"
        bag += f"{side} " + described(f"{side}.dice", battle.dice)
    return bag


@cache
def _setting(phase: str, is_my_turn: bool, round_: int, players: int) -> Bag:
    turn = "own" if is_my_turn else "rival"
    return f"{turn}.{phase} players={players} " + counted("round", round_)
