"""A move's text: its verb, then its fields. See docs/root-moves.md."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import takewhile
from typing import Any

from msgspec.structs import asdict, astuple

from engine.game import Event, Refusal, Seat
from engine.root.decks import DECKS
from engine.root.factions import FACTIONS
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.setup import LANDMARK_EVENTS
from engine.root.maps import MAP_EVENTS, read_clearing
from engine.root.model import actions
from engine.root.model.actions import Action, plain_kind, verb_of
from engine.root.model.cards import BIRD, CARDS, ITEMS, MAP_SUITS, card_title
from engine.root.model.player import WARRIOR
from engine.root.model.suits import suit_set
from engine.words import listing, number, one_of, seat_title, with_article, words

_CLEARING_FIELDS = ("clearing", "origin", "destination", "site")
_SEAT_FIELDS = ("seat", "attacker", "defender")
_FACTION_FIELDS = (*_SEAT_FIELDS, "faction")
"""A `faction` need not be in the game."""
_NAME_FIELDS = ("leader", "column", "trigger")


# The next four load every faction and deck, so they wait until a move or a save is to be read.


@cache
def event_kinds() -> list[Any]:
    shared = [
        kind
        for kind in vars(actions).values()
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__struct_config__.tag
    ]
    bringers: list[Any] = [*dict.fromkeys(FACTIONS.values()), *DECKS.values(), *LANDMARKS.values()]
    return [
        *shared,
        *MAP_EVENTS,
        *LANDMARK_EVENTS,
        *(kind for it in bringers for kind in it.events),
    ]


def move_kinds() -> list[type[Action]]:
    return [kind for kind in event_kinds() if issubclass(kind, Action)]


@cache
def verbs() -> dict[str, list[type[Action]]]:
    """Factions may use one verb for different kinds of move."""
    found: dict[str, list[type[Action]]] = {}
    for kind in move_kinds():
        found.setdefault(verb_of(kind), []).append(kind)
    return found


@cache
def _vocabulary() -> dict[str, list[str]]:
    """The words that a field of a move may hold, by the field's name."""
    factions = dict.fromkeys(FACTIONS.values())
    known: dict[str, list[str]] = {
        "card": list(CARDS),
        "item": list(ITEMS),
        "landmark": list(LANDMARKS),
        "trigger": list(LANDMARKS),
        "suit": [*MAP_SUITS, BIRD],
        "piece": [WARRIOR, *(piece for faction in factions for piece in faction.board.stocks)],
    } | {field: list(FACTIONS) for field in _FACTION_FIELDS}
    bringers: list[Any] = [*factions, *DECKS.values(), *LANDMARKS.values()]
    for more in (it.vocabulary for it in bringers):
        for field, allowed in more.items():
            known.setdefault(field, []).extend(allowed)
    return known


def spell(move: Action) -> str:
    return " ".join(map(str, (verb_of(type(move)), *astuple(move))))


def in_words(move: Action) -> str:
    """Such as `Build a sawmill in 9`."""
    fields = {name: _titled(name, it) for name, it in asdict(move).items()}
    if piece := getattr(move, "piece", None):
        fields["one_piece"] = one_piece(piece)
    return move.wording.format(**fields)


def one_piece(piece: str) -> str:
    """Such as `a roost`, `an extortion` or `the keep`."""
    title = str(_titled("piece", piece))
    stocks = (it.board.stocks.get(piece) for it in [*FACTIONS.loaded.values()])
    return f"the {title}" if any(it and it.count == 1 for it in stocks) else with_article(title)


def _titled(field: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    if field.endswith("card") and value in CARDS:
        return card_title(value)
    if field in _FACTION_FIELDS:
        return seat_title(value)
    if field == "landmark":
        return str(LANDMARKS[value])
    for faction in [*FACTIONS.loaded.values()]:  # a move holds no word of any other
        if value in faction.titles:
            return faction.titles[value]
    plain = value.replace("_", " ")
    return plain.title() if field in _NAME_FIELDS else plain


def form(kind: type[Action]) -> str:
    return " ".join((verb_of(kind), *(name.upper() for name in kind.__struct_fields__)))


def parse(text: str, legal: Sequence[Event] = ()) -> Action:
    """A verb is read as the pending question uses it, if it does, and else in any way that fits."""
    verb, *given = words(text) or [""]
    kinds = verbs()[one_of(verb, verbs(), "a move in Root")]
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
    if names and names[-1] in _vocabulary() and len(given) > len(names):
        given = [*given[: len(names) - 1], " ".join(given[len(names) - 1 :])]
    if len(given) != len(names):
        raise Refusal(f"That move is written: {form(kind)}.")
    if kind is actions.Activate and "/" in given[0]:
        suits = (one_of(it, MAP_SUITS, "a clearing's suit") for it in given[0].split("/"))
        return actions.Activate(suit_set(suits))
    return kind(*map(_read_field, names, given))


def _read_field(field: str, word: str) -> str | int:
    if field in _vocabulary():
        return one_of(word, _vocabulary()[field], f"a known {field}")
    return read_clearing(word) if field in _CLEARING_FIELDS else number(word)


def seats_in(move: Action) -> list[Seat]:
    return [getattr(move, field) for field in move.__struct_fields__ if field in _SEAT_FIELDS]


def clearings_in(move: Action) -> list[int]:
    """A `place` may be a forest instead."""
    named = (str(it) for field, it in asdict(move).items() if field in (*_CLEARING_FIELDS, "place"))
    return [int(it) for it in named if it.isdigit()]


def is_well_formed(move: Action) -> bool:
    """Whether every field holds a real name or clearing, as a damaged save's might not."""
    try:
        return parse(spell(move), (move,)) == move
    except Refusal:
        return False
