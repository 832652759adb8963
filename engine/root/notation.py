"""A move's text: its verb, then its fields. See docs/root-moves.md."""

from functools import reduce
from operator import or_
from typing import Any, Final

from msgspec.structs import astuple

from engine.game import Event, Refusal
from engine.root import actions
from engine.root.actions import Action, verb_of
from engine.root.components import BIRD, CARDS, CLEARING_SUITS
from engine.root.factions import FACTIONS, STOCKS
from engine.root.maps import read_clearing
from engine.root.player import WARRIOR
from engine.words import number, one_of, words

_SHARED = [
    kind
    for kind in vars(actions).values()
    if isinstance(kind, type) and issubclass(kind, Event) and kind.__struct_config__.tag
]
_EVENTS = [*_SHARED, *(kind for faction in FACTIONS.values() for kind in faction.actions)]

EVENT_TYPE: Final[Any] = reduce(or_, _EVENTS)
VERBS: Final = {verb_of(kind): kind for kind in _EVENTS if issubclass(kind, Action)}

_CLEARING_FIELDS = ("clearing", "origin", "destination")
_VOCABULARY: dict[str, list[str]] = {
    "card": list(CARDS),
    "seat": list(FACTIONS),
    "suit": [*CLEARING_SUITS, BIRD],
    "piece": [WARRIOR, *STOCKS],
}
for _faction in FACTIONS.values():
    for _field, _words in _faction.vocabulary.items():
        _VOCABULARY.setdefault(_field, []).extend(_words)


def spell(move: Action) -> str:
    return " ".join(map(str, (verb_of(type(move)), *astuple(move))))


def form(kind: type[Action]) -> str:
    return " ".join((verb_of(kind), *(name.upper() for name in kind.__struct_fields__)))


def parse(text: str) -> Action:
    """A name at the end may be typed with spaces, as in `craft root tea fox`."""
    verb, *given = words(text) or [""]
    kind = VERBS[one_of(verb, VERBS, "a move in Root")]
    names = kind.__struct_fields__
    if names and names[-1] in _VOCABULARY and len(given) > len(names):
        given[len(names) - 1 :] = [" ".join(given[len(names) - 1 :])]
    if len(given) != len(names):
        raise Refusal(f"That move is written: {form(kind)}.")
    return kind(*map(_read, names, given))


def _read(field: str, word: str) -> str | int:
    if field in _VOCABULARY:
        return one_of(word, _VOCABULARY[field], f"a known {field}")
    return read_clearing(word) if field in _CLEARING_FIELDS else number(word)


def is_well_formed(move: Action) -> bool:
    """Whether every field holds a real name or clearing, as a damaged save's might not."""
    try:
        return parse(spell(move)) == move
    except Refusal:
        return False
