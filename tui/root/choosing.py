"""How each legal move is spelt as picks: an action, then places and rows, then an amount."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from engine.game import Event
from engine.root.model.actions import Action, CardAction, Next, Place, as_plain, plain_kind
from engine.root.model.frames import Needs
from engine.root.model.view import View
from engine.root.rules.menu import Menu
from engine.root.rules.move import moves
from tui.root.labels import CLOSERS, question_words, speaker
from tui.root.steps import Path, Row, Step, Verb
from tui.root.styles import suit_order

NUMBERED: Final = 9
"""How many rows of a list have a digit, besides the last."""


def paths(view: View, legal: Sequence[Event]) -> dict[Path, Event]:
    """The picks that spell each move, in the order of the menu."""
    found = dict(_spellings(view, [move for move in legal if isinstance(move, Action)]))
    rank: dict[Step, int] = {Verb(kind): index for index, kind in enumerate(_needs(view))}
    ordered = sorted(found, key=lambda path: rank.get(path[0], len(rank)))
    return {path: found[path] for path in ordered}


def shortened(whole: Collection[Path]) -> dict[Path, Path]:
    """Each path, keyed by the part of it that has to be picked.

    Rows at its end that offer no choice are left off: a lone warrior is not asked how many. A place
    stays even if it is the only one, so that the map shows it before the move is made.
    """
    sharing = Counter(path[:depth] for path in whole for depth in range(1, len(path)))

    def picked(path: Path) -> Path:
        while isinstance(path[-1], Row) and sharing[path[:-1]] == 1:
            path = path[:-1]
        return path

    return {picked(path): path for path in whole}


def _spellings(view: View, actions: Sequence[Action]) -> Iterator[tuple[Path, Action]]:
    """The first move of a march is picked along with it, so that backing out leaves no trace."""
    named = _needs_menu(view, actions)
    for move in _in_order(view, actions):
        if move.opens_with_a_move:
            assert view.me
            for first in _in_order(view, moves(view.known, view.me)):
                yield (Verb(type(move)), *_steps(view, first)), first
        else:
            steps, kind = tuple(_steps(view, move)), plain_kind(type(move))
            has_verb = named and kind not in speaker(view, kind).words.listed_by_row
            yield (Verb(kind), *steps) if has_verb or not steps else steps, move


def _needs_menu(view: View, actions: Sequence[Action]) -> bool:
    """Whether to pick a verb first. Rows of one kind can share a list with "no"; places cannot."""
    real = [as_plain(move) for move in actions if not isinstance(move, CLOSERS)]
    if isinstance(view.question, Menu) or _needs(view) or len({type(move) for move in real}) != 1:
        return True
    return len(real) < len(actions) and not isinstance(next(_steps(view, real[0]), None), Row)


def _in_order(view: View, actions: Sequence[Action]) -> Iterator[Action]:
    """Within each kind, cards as they lie in the hand, and the most warriors first."""
    for _, alike in groupby(actions, type):
        by_card = sorted(alike, key=lambda it: suit_order(it.card) if hasattr(it, "card") else 0)
        for _, amounts in groupby(by_card, key=lambda move: tuple(_steps(view, move))[:-1]):
            yield from sorted(amounts, key=lambda move: -getattr(move, "count", 0))


def _needs(view: View) -> Needs:
    question = view.question
    return question.needs(view.known, view.me) if question else {}


def _fields_of(view: View, move: Action) -> Sequence[str]:
    """The fields that a player picks, in the order that they are asked."""
    if own := speaker(view, type(move)).words.picked_fields(move):
        return own
    names = [*(_placing_fields(view, move) if isinstance(move, Place) else move.__struct_fields__)]
    if "count" in names:
        names.append(names.pop(0))
    if "clearing" in names and question_words(view).has_site:
        names.remove("clearing")
    return names


def _placing_fields(view: View, move: Place) -> Sequence[str]:
    """The piece is picked only where a clearing of several suits could take more than one kind."""
    here = [it for it in view.known.options if type(it) is Place and it.clearing == move.clearing]
    return ("clearing", "piece") if here[1:] else ("clearing",)


def _steps(view: View, move: Action) -> Iterator[Step]:
    if isinstance(move, Next):
        yield Row("trigger", (move.trigger, move.clearing))
        return
    move = as_plain(move)
    for field in _fields_of(view, move):
        value = getattr(move, field)
        if field == "place":
            yield int(value) if value.isdigit() else value
        else:
            is_on_map = field in ("clearing", "origin", "destination", "forest")
            yield value if is_on_map else Row(field, value)


def next_field(view: View, path: Path, move: Action, depth: int) -> str:
    """Which field the step at this depth of a move's path fills."""
    names = _fields_of(view, move)
    return names[min(depth - isinstance(path[0], Verb), len(names) - 1)]


def menu(view: View, offered: Sequence[Step]) -> dict[Step, str | None]:
    """Every row of the first list, with the reason beside each action that is out of reach."""
    rows: dict[Step, str | None] = {Verb(kind): why for kind, why in _needs(view).items()}
    words, player = speaker(view)
    rows = {**rows, **words.standing_rows(view, player), **dict.fromkeys(offered)}
    return {step: rows[step] for step in _within_the_digits(list(rows), offered)}


def _within_the_digits(rows: list[Step], offered: Sequence[Step]) -> list[Step]:
    """A row that would have no number changes places with one that is out, and so needs none."""
    spare = [index for index, step in enumerate(rows[:NUMBERED]) if step not in offered]
    late = [index for index in range(NUMBERED, len(rows) - 1) if rows[index] in offered]
    for one, other in zip(spare[-len(late) :], late, strict=False):
        rows[one], rows[other] = rows[other], rows[one]
    return rows


def first_cursor(view: View, offered: Sequence[Step]) -> Step:
    words, player = speaker(view)
    is_over = isinstance(view.question, Menu) and all(map(_is_an_extra, offered[:-1]))
    closers = map(Verb, CLOSERS) if is_over or question_words(view).starts_on_closer else ()
    wanted = (words.starts_on(view, player), *closers)
    return next((it for it in wanted if it is not None and it in offered), offered[0])


def _is_an_extra(step: Step) -> bool:
    """Once only these are left, a habitual Enter should not use one."""
    return isinstance(step, Verb) and issubclass(step.kind, CardAction)


def aimed_at(example: Action, field: str, number: int) -> Action:
    """A move like this one but for one place or amount, to ask the rules what is wrong with it."""
    return replace(example, **{field: str(number) if field == "place" else number})
