"""How each legal move is spelt as picks: an action, then places and rows, then an amount."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.game import Event
from engine.root import actions as shared
from engine.root.actions import Action, Build, Done, Next, Place, Skip, verb_of
from engine.root.battle import FoilAmbush, LayAmbush
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.marquise import March
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond.daylight import Daylight as VagabondDaylight
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.turn import SlipAway
from engine.root.menu import Menu, Needs
from engine.root.movement import moves
from engine.root.view import View
from tui.root import inks
from tui.text import Line


class Verb(NamedTuple):
    """A row of the menu of actions."""

    kind: type[Action]


class Row(NamedTuple):
    """A value to pick from a list, and the field of the move that it fills."""

    field: str
    value: Any


Step: TypeAlias = Verb | Row | int | str
"""An int is a clearing, and a str a forest."""
Path: TypeAlias = tuple[Step, ...]

_CLOSERS = (Done, Skip)

_LABELS: dict[type[Action], str] = {
    marquise.Muster: "Recruit",
    marquise.Hire: "Bird: +1 action",
    eyrie.Decree: "Add to Decree",
    eyrie.Turmoil: "Fall into turmoil",
    alliance.Spread: "Spread sympathy",
    vagabond.Walk: "Move",
    vagabond.Labor: "Day Labor",
    shared.Use: "Royal Claim",
    shared.Rob: "Stand and Deliver",
    shared.Spy: "Codebreakers",
    shared.Tax: "Tax Collector",
    shared.Dominate: "Play dominance",
    shared.Claim: "Take dominance",
}
_CLOSER_LABELS: dict[type, str] = {
    LayAmbush: "No ambush",
    FoilAmbush: "Take the hits",
    marquise.MarchMove: "End the march",
    marquise.FieldHospitals: "Let them go",
    eyrie.AddSecond: "Add no more",
    SlipAway: "Stay",
    alliance.Birdsong: "End Birdsong",
    alliance.Operations: "End the turn",
    **dict.fromkeys((marquise.Daylight, eyrie.Daylight, VagabondDaylight), "End Daylight"),
    alliance.Daylight: "End Daylight",
}
_QUESTIONS = {
    "origin": "from where?",
    "destination": "to where?",
    "clearing": "where?",
    "place": "where?",
    "count": "how many warriors?",
    "card": "which card?",
    "column": "into which column?",
    "piece": "which building?",
    "seat": "which faction?",
    "quest": "which quest?",
    "tile": "which item?",
}


def paths(view: View, legal: Sequence[Event]) -> dict[Path, Event]:
    """The first move of a march is picked along with it, so that backing out leaves no trace."""
    actions = [move for move in legal if isinstance(move, Action)]
    found: dict[Path, Event] = {}
    named = _needs_menu(view, actions)
    for move in _most_warriors_first(actions):
        if isinstance(move, March):
            assert view.me
            first_moves = _most_warriors_first(moves(view.known, view.me))
            found |= {(Verb(March), *_steps(first)): first for first in first_moves}
        else:
            steps = tuple(_steps(move))
            found[(Verb(type(move)), *steps) if named or not steps else steps] = move
    order = [Verb(kind) for kind in _needs(view)]
    rank: dict[Step, int] = {verb: index for index, verb in enumerate(order)}
    return dict(sorted(found.items(), key=lambda item: rank.get(item[0][0], len(rank))))


def _needs_menu(view: View, actions: Sequence[Action]) -> bool:
    """Whether to pick a verb first. Rows of one kind can share a list with "no"; places cannot."""
    real = [move for move in actions if not isinstance(move, _CLOSERS)]
    if isinstance(view.question, Menu) or len({type(move) for move in real}) != 1:
        return True
    return len(real) < len(actions) and not isinstance(next(_steps(real[0])), Row)


def _most_warriors_first(actions: Sequence[Action]) -> Iterator[Action]:
    for _, alike in groupby(actions, key=lambda move: tuple(_steps(move))[:-1]):
        yield from sorted(alike, key=lambda move: -getattr(move, "count", 0))


def _needs(view: View) -> Needs:
    question = view.question
    return question.needs(view.known, view.me) if isinstance(question, Menu) else {}


def fields_of(move: Action) -> list[str]:
    """The fields that a player picks, in the order that they are asked."""
    kind = type(move)
    names = list(kind.__struct_fields__)
    if kind is Place or (isinstance(move, Build) and move.piece == "roost"):
        names.remove("piece")
    if "count" in names or kind is eyrie.Decree:
        names.append(names.pop(0))
    return names


def _steps(move: Action) -> Iterator[Step]:
    if isinstance(move, Next):
        yield Row("trigger", (move.trigger, move.clearing))
        return
    for field in fields_of(move):
        value = getattr(move, field)
        if field == "place":
            yield int(value) if value.isdigit() else value
        else:
            yield value if field in ("clearing", "origin", "destination") else Row(field, value)


def next_field(path: Path, move: Action, depth: int) -> str:
    """Which field the step at this depth of a move's path fills."""
    names = fields_of(move)
    return names[min(depth - isinstance(path[0], Verb), len(names) - 1)]


def question(view: View, verb: Verb, field: str) -> str:
    return f"{verb_label(view, verb.kind)}: {_QUESTIONS.get(field, 'which?')}"


def verb_label(view: View, kind: type[Action]) -> str:
    if kind in _CLOSERS:
        return _CLOSER_LABELS.get(type(view.question), "Go on" if kind is Done else "No")
    return _LABELS.get(kind) or verb_of(kind).capitalize()


def label(view: View, step: Verb | Row, width: int) -> Line:
    match step:
        case Verb(kind):
            return [verb_label(view, kind)]
        case Row("card", card):
            return inks.card_line(card, width)
        case Row("seat", seat):
            return [inks.name(seat)]
        case Row("suit", suit):
            return [inks.suit_name(suit)]
        case Row("quest", quest):
            return [QUESTS[quest].name]
        case Row("count", count):
            return [f"{count} warrior{'s' * (count > 1)}"]
        case Row("trigger", (name, clearing)):
            return [f"{name.capitalize()} in {clearing}"]
    item, *flags = str(step.value).split("-")
    return [item.capitalize(), ("".join(f" {flag[:3]}." for flag in flags), "muted")]


def menu(view: View, offered: Sequence[Step]) -> dict[Step, str | None]:
    """Every row of the first list, with the reason beside each action that is out of reach."""
    rows: dict[Step, str | None] = {Verb(kind): why for kind, why in _needs(view).items()}
    return rows | dict.fromkeys(offered)


def aimed_at(example: Action, field: str, clearing: int) -> Action:
    """A move like this one but for one place, to ask the rules what is wrong with it."""
    return replace(example, **{field: str(clearing) if field == "place" else clearing})
