"""Any game as a record to read: the main line, then each side line, never nested."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from msgspec.structs import fields

from engine.effects import Effect, News
from engine.game import CHANCE, Seat
from engine.history import Node
from engine.session.table import Table
from engine.words import is_plain, listing, seat_title
from saves.visibility import Visibility


class Words(Protocol):
    """A game's words, as the screens use them too."""

    def as_text(self, view: Any) -> Sequence[str]: ...

    @property
    def narrator(self) -> "Narrator": ...


class Narrator(Protocol):
    def news(self, story: Iterable[Effect], reader: Seat | None) -> Iterator[News]: ...

    def move(self, view: Any, move: Any) -> str: ...


_MARGIN = " " * 7


def record(table: Table, visibility: Visibility, words: Words) -> Iterator[str]:
    def position(title: str, node: Node) -> list[str]:
        view = table.game.view(table.history.state_at(node), visibility.seat)
        return ["", title, *(f"  {line}".rstrip() for line in words.as_text(view))]

    start = table.history.nodes[0]
    main = list(start.continuation())
    yield from _heading(table, visibility)
    yield from position("Opening position", next((it for it in main if it.actor != CHANCE), start))
    yield from _line(table, visibility, words.narrator, start)
    yield from position("Position at the end of the main line", main[-1])
    side_lines = [child for node in start.subtree() for child in node.children[1:]]
    for first in sorted(side_lines, key=lambda it: it.line):
        yield from _line(table, visibility, words.narrator, first)


def _heading(table: Table, visibility: Visibility) -> Iterator[str]:
    yield table.game.title
    end = table.history.state_at([*table.history.nodes[0].continuation()][-1])
    seats = (f"{_called(table, end, seat)} ({who})" for seat, who in table.players.items())
    yield f"Seats: {', '.join(seats)}"
    if visibility.sees_all:  # a seed foretells every draw, and an option may hold the whole deal
        yield f"Seed: {table.setup.seed}"
        if options := list(_options(table.setup.options)):
            yield f"Options: {'; '.join(options)}"
    elif seat := visibility.seat:
        yield f"As seen by: {seat_title(seat) if seat.isdigit() else f'the {seat}'}"
    else:
        yield "As seen by: an onlooker"


def _called(table: Table, state: Any, seat: Seat) -> str:
    """A seat, followed by `as the` and its side if it picked that in the game."""
    role = table.game.role(state, seat)
    return seat if role == seat else f"{seat} as the {role}"


def _options(options: Any) -> Iterator[str]:
    """Those that were changed and fit on a line. Whole files show in the opening position."""
    for field in fields(options):
        value, name = getattr(options, field.name), field.name.replace("_", " ")
        if value == field.default:
            continue
        if value is True:
            yield name
        elif type(value) is int or (isinstance(value, str) and is_plain(value)):
            yield f"{name} {value}"


def _line(table: Table, visibility: Visibility, narrator: Narrator, first: Node) -> Iterator[str]:
    yield ""
    yield _title(first).capitalize() + _name(first) + _origin(first)
    for nodes in _passages(table, first):
        yield from _marks(nodes[0])
        yield from _passage(table, visibility, narrator, nodes)
        if nodes[-1] is table.history.cursor and (nodes[-1].line or nodes[-1].children):
            yield f"{_MARGIN}[Play stands here]"
    yield f"  {_ending(table, nodes[-1])}"


def _passages(table: Table, first: Node) -> Iterator[list[Node]]:
    """A line's actions, each cut short wherever a mark or a note has to stand."""
    nodes: list[Node] = []
    for node in first.continuation():
        if nodes:
            last = nodes[-1]
            opens_action = last.actor != CHANCE and not last.mid_action
            if opens_action or last.note or last is table.history.cursor or any(_marks(node)):
                yield nodes
                nodes = []
        nodes.append(node)
    yield nodes


def _title(node: Node) -> str:
    return f"side line {node.line}" if node.line else "main line"


def _name(node: Node) -> str:
    return f' "{node.branch.name}"' if node.branch.name else ""


def _origin(first: Node) -> str:
    if (fork := first.parent) is None:
        return ""
    when = f"after move {fork.moves}" if fork.moves else "before the first move"
    return f", from {_title(fork)} {when}" + " (what if)" * first.what_if


def _marks(node: Node) -> Iterator[str]:
    if (parent := node.parent) is None:
        return
    for other in parent.children[1:] if parent.children[0] is node else ():
        yield f"{_MARGIN}[{_title(other).capitalize()}{_name(other)} branches off here]"
    if node.shown and not parent.shown:
        yield f"{_MARGIN}[From here a hint's plan was played out]"
    if node.supposed:
        yield f"{_MARGIN}[What if: the player chose this outcome of chance]"


def _passage(
    table: Table, visibility: Visibility, narrator: Narrator, nodes: Sequence[Node]
) -> Iterator[str]:
    """The log's lines with their detail. The first bears the number of the move."""
    first, effects = nodes[0], visibility.seen(it for node in nodes for it in node.effects)
    news = list(narrator.news(reversed(effects), None))[::-1]
    margin = _MARGIN
    if (parent := first.parent) and (mover := parent.actor) and mover != CHANCE:
        margin = f"{first.moves:>5}. "
        # A move's words may name a secret card, so only those who know the seat's mind read them.
        if (not news or news[0].heading) and visibility.knows(mover):
            state = table.history.state_at(parent)
            view = table.game.view(state, mover)
            who = f"{seat_title(table.game.role(state, mover))}: " * (len(table.players) > 1)
            news.insert(0, News(who + narrator.move(view, first.event)))
    # The note goes with the move, and so before the heading of the turn that follows it.
    note = [f"{_MARGIN}[Note: {nodes[-1].note}]"] * bool(nodes[-1].note)
    for each in news:
        if each.heading:
            yield from note
            yield f"  {each.text}"
            note = []
        else:
            yield margin + each.text
            yield from (f"{_MARGIN}  {it}" for it in _more_than_the_line(each))
        margin = _MARGIN
    yield from note


def _more_than_the_line(news: News) -> Sequence[str]:
    said = news.text.rpartition(": ")[2].rstrip(".")
    return news.detail if news.detail[1:] else [it for it in news.detail if said not in it]


def _ending(table: Table, end: Node) -> str:
    state = table.history.state_at(end)
    if (outcome := table.game.outcome(state)) is None:
        return "Unfinished."
    winners = [_called(table, state, seat) for seat in outcome.winners]
    return f"Winner: {listing(winners)}." if winners else "Nobody wins."
