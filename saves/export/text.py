"""Any game as a record to read: the main line, then each side line, never nested."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from msgspec.structs import fields

from engine.game import CHANCE
from engine.history import Node
from engine.session.table import Table
from engine.words import is_plain, listing, seat_title
from saves.visibility import Visibility

Describe: TypeAlias = Callable[[Any], Sequence[str]]
"""Puts a view into words."""

_MARGIN = " " * 7


def record(table: Table, visibility: Visibility, describe: Describe) -> Iterator[str]:
    def position(title: str, node: Node) -> list[str]:
        view = table.game.view(table.history.state_at(node), visibility.seat)
        return ["", title, *(f"  {line}".rstrip() for line in describe(view))]

    start = table.history.nodes[0]
    main = list(start.continuation())
    yield from _heading(table, visibility)
    yield from position("Opening position", next((it for it in main if it.actor != CHANCE), start))
    yield from _line(table, visibility, start)
    yield from position("Position at the end of the main line", main[-1])
    side_lines = [child for node in start.subtree() for child in node.children[1:]]
    for first in sorted(side_lines, key=lambda it: it.line):
        yield from _line(table, visibility, first)


def _heading(table: Table, visibility: Visibility) -> Iterator[str]:
    yield table.game.title
    yield "Seats: " + ", ".join(f"{seat} ({who})" for seat, who in table.players.items())
    if visibility.sees_all:  # a seed foretells every draw, and an option may hold the whole deal
        yield f"Seed: {table.setup.seed}"
        if options := list(_options(table.setup.options)):
            yield f"Options: {'; '.join(options)}"
    else:
        yield f"As seen by: {f'the {visibility.seat}' if visibility.seat else 'an onlooker'}"


def _options(options: Any) -> Iterator[str]:
    """Those that were changed and fit on a line. Whole files show in the opening position."""
    for field in fields(options):
        value, name = getattr(options, field.name), field.name.replace("_", " ")
        if value == field.default:
            continue
        if value is True:
            yield name
        elif isinstance(value, str) and is_plain(value):
            yield f"{name} {value}"


def _line(table: Table, visibility: Visibility, first: Node) -> Iterator[str]:
    yield ""
    yield _title(first).capitalize() + _name(first) + _origin(first)
    for node in first.continuation():
        yield from _event(table, visibility, node)
    yield f"  {_ending(table, node)}"


def _title(node: Node) -> str:
    return f"side line {node.line}" if node.line else "main line"


def _name(node: Node) -> str:
    return f' "{node.branch.name}"' if node.branch.name else ""


def _origin(first: Node) -> str:
    if (fork := first.parent) is None:
        return ""
    when = f"after move {fork.moves}" if fork.moves else "before the first move"
    return f", from {_title(fork)} {when}" + " (what if)" * first.what_if


def _event(table: Table, visibility: Visibility, node: Node) -> Iterator[str]:
    effects = [it for it in visibility.seen(node.effects) if it.sentence()]
    if parent := node.parent:
        if parent.children[0] is node:
            for other in parent.children[1:]:
                yield f"{_MARGIN}[{_title(other).capitalize()}{_name(other)} branches off here]"
        if node.shown and not parent.shown:
            yield f"{_MARGIN}[From here a hint's plan was played out]"
        if node.supposed:
            yield f"{_MARGIN}[What if: the player chose this outcome of chance]"
        if (mover := parent.actor) and mover != CHANCE:
            # A move's text may name a secret card, so only those who know the seat's mind read it.
            words = [seat_title(mover)] * (len(table.players) > 1)
            words += [table.game.spell(node.event)] * visibility.knows(mover)
            if visibility.knows(mover) or effects or node.note:
                yield f"{node.moves:>5}. {': '.join(words)}".rstrip()
    # The note goes with the move, and so before the heading of the turn that follows it.
    note = [f"{_MARGIN}[Note: {node.note}]"] * bool(node.note)
    for effect in effects:
        if effect.heading:
            yield from note
            note = []
        yield ("  " if effect.heading else _MARGIN) + effect.sentence()
    yield from note
    if node is table.history.cursor and (node.line or node.children):
        yield f"{_MARGIN}[Play stands here]"


def _ending(table: Table, end: Node) -> str:
    outcome = table.game.outcome(table.history.state_at(end))
    if outcome is None:
        return "Unfinished."
    return f"Winner: {listing(outcome.winners)}." if outcome.winners else "Nobody wins."
