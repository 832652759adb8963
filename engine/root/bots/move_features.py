"""The features of each legal move: its fields, and the forces that it moves or meets."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import asdict

from engine.game import Seat
from engine.root.bots.cache_size import CACHED
from engine.root.bots.features import (
    CLEARING_FIELDS,
    SEAT_FIELDS,
    SUIT_NUMBERS,
    Bag,
    card_kind,
    counted,
    described,
    signed,
)
from engine.root.bots.map_features import Place
from engine.root.model.actions import Action
from engine.root.model.cards import BIRD, CARDS, SUIT
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State

_FOREST_FIELDS: Final = ("forest", "place")
"""Forests have too many names to learn each one for every faction and question."""


class _Shape(NamedTuple):
    bag: Bag
    one: int
    other: int
    suit: int
    seat: Seat
    warriors: int


def moves_of(
    state: State,
    seated: list[Player],
    order: tuple[Seat, ...],
    legal: Sequence[Action],
    places: list[Place],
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
        elif field not in _FOREST_FIELDS:
            bag += described(f"{kind}.{question}:{field}", value)
        suit = SUIT_NUMBERS.get(SUIT.get(value, value), suit)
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
