"""A move's text: its verb, then its fields. See docs/root-moves.md."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from operator import or_
from typing import Any, Final

from msgspec.structs import asdict, astuple

from engine.game import Event, Refusal, Seat
from engine.root.decks import DECKS
from engine.root.factions import FACTIONS
from engine.root.maps import MAP_EVENTS, MAP_VOCABULARY, read_clearing
from engine.root.model import actions
from engine.root.model.actions import Action, plain_kind, verb_of
from engine.root.model.cards import BIRD, CARDS, CLEARING_SUITS, ITEMS, card_title
from engine.root.model.player import WARRIOR
from engine.words import listing, number, one_of, seat_title, words

_SHARED = [
    kind
    for kind in vars(actions).values()
    if isinstance(kind, type) and issubclass(kind, Event) and kind.__struct_config__.tag
]
_FACTIONS = list(dict.fromkeys(FACTIONS.values()))
_BRINGERS: list[Any] = [*_FACTIONS, *DECKS.values()]
_EVENTS: list[Any] = [*_SHARED, *MAP_EVENTS, *(kind for it in _BRINGERS for kind in it.events)]

EVENT_TYPE: Final[Any] = reduce(or_, _EVENTS)
MOVES: Final = [kind for kind in _EVENTS if issubclass(kind, Action)]
VERBS: Final = {
    verb: [kind for kind in MOVES if verb_of(kind) == verb] for verb in map(verb_of, MOVES)
}
"""Factions may use one verb for different kinds of move."""

_CLEARING_FIELDS = ("clearing", "origin", "destination")
_SEAT_FIELDS = ("seat", "attacker", "defender")
_FACTION_FIELDS = (*_SEAT_FIELDS, "faction")
"""A `faction` need not be in the game."""
_NAME_FIELDS = ("leader", "column", "trigger")
_TITLES = {word: title for faction in _FACTIONS for word, title in faction.titles.items()}
_VOCABULARY: dict[str, list[str]] = {
    "card": list(CARDS),
    "item": list(ITEMS),
    "suit": [*CLEARING_SUITS, BIRD],
    "piece": [WARRIOR, *(piece for faction in _FACTIONS for piece in faction.board.stocks)],
} | {field: list(FACTIONS) for field in _FACTION_FIELDS}
for _vocabulary in (*(it.vocabulary for it in _FACTIONS), MAP_VOCABULARY):
    for _field, _words in _vocabulary.items():
        _VOCABULARY.setdefault(_field, []).extend(_words)


def spell(move: Action) -> str:
    return " ".join(map(str, (verb_of(type(move)), *astuple(move))))


def in_words(move: Action) -> str:
    """Such as `Build a sawmill in 9`."""
    return move.wording.format(**{name: _titled(name, it) for name, it in asdict(move).items()})


def _titled(field: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    if field.endswith("card") and value in CARDS:
        return card_title(value)
    if field in _FACTION_FIELDS:
        return seat_title(value)
    plain = value.replace("_", " ")
    return _TITLES.get(value) or (plain.title() if field in _NAME_FIELDS else plain)


def form(kind: type[Action]) -> str:
    return " ".join((verb_of(kind), *(name.upper() for name in kind.__struct_fields__)))


def parse(text: str, legal: Sequence[Event] = ()) -> Action:
    """A verb is read as the pending question uses it, if it does, and else in any way that fits."""
    verb, *given = words(text) or [""]
    kinds = VERBS[one_of(verb, VERBS, "a move in Root")]
    offered = {plain_kind(type(it)) for it in legal if isinstance(it, Action)}
    first, *others = [kind for kind in kinds if plain_kind(kind) in offered] or kinds
    try:
        return _read(first, given)
    except Refusal:
        for kind in others:
            with suppress(Refusal):
                return _read(kind, given)
        others = [kind for kind in others if plain_kind(kind) is kind]
        if others and len(given) < len(first.__struct_fields__):
            forms = listing(map(form, (first, *others)), "or")
            raise Refusal(f"That move is written: {forms}.") from None
        raise


def _read(kind: type[Action], given: list[str]) -> Action:
    """A name at the end may be typed with spaces, as in `craft root tea fox`.

    So may a forest, wherever it stands.
    """
    names = kind.__struct_fields__
    if "forest" in names:
        at = names.index("forest")
        if numbers := list(takewhile(str.isdigit, given[at:])):
            given = [*given[:at], " ".join(numbers), *given[at + len(numbers) :]]
    if names and names[-1] in _VOCABULARY and len(given) > len(names):
        given = [*given[: len(names) - 1], " ".join(given[len(names) - 1 :])]
    if len(given) != len(names):
        raise Refusal(f"That move is written: {form(kind)}.")
    return kind(*map(_read_field, names, given))


def _read_field(field: str, word: str) -> str | int:
    if field in _VOCABULARY:
        return one_of(word, _VOCABULARY[field], f"a known {field}")
    return read_clearing(word) if field in _CLEARING_FIELDS else number(word)


def seats_in(move: Action) -> list[Seat]:
    return [getattr(move, field) for field in move.__struct_fields__ if field in _SEAT_FIELDS]


def is_well_formed(move: Action) -> bool:
    """Whether every field holds a real name or clearing, as a damaged save's might not."""
    try:
        return parse(spell(move), (move,)) == move
    except Refusal:
        return False
