"""What one save adds to the records: how its lines ended, and with what help."""

from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import blake2b
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct, json

from engine.bots import HUMAN
from engine.game import CHANCE, Seat
from engine.history import Node
from engine.log import Copied, Hinted, Played, Seated, Setup
from engine.session.table import Table

Aid: TypeAlias = Literal["hint", "seat", "what-if", "undo", "replay"]


class Judge(Protocol):
    """What the records need to be told about one game."""

    @property
    def lower_is_better(self) -> bool: ...

    def variant(self, setup: Setup, seat: Seat) -> str: ...

    def is_custom(self, options: Any) -> bool: ...

    def figure(self, view: Any) -> int: ...

    def caption(self, view: Any) -> str: ...

    def score(self, view: Any, seat: Seat | None) -> int | None: ...

    def is_hopeless(self, view: Any) -> bool: ...

    def uncovers(self, before: Any, after: Any) -> bool: ...


class Ending(Struct, frozen=True):
    node: int
    figure: int | None
    """The score, or whatever a win is measured by. None for a loss."""
    aids: frozenset[Aid]
    """The help had by the time that it was reached. Exploring afterwards does not spoil it."""


class Result(Struct, frozen=True):
    """How one person's seat fared."""

    game: str
    deal: str
    """The same for every save of one game from this seat, whatever the file is called."""
    seed: int
    variant: str
    is_custom: bool
    endings: tuple[Ending, ...]
    """Empty while the game is still in play."""


def results_of(table: Table, judge: Judge) -> tuple[Result, ...]:
    """One for each seat that a person played, so none for a game of bots."""
    setup = table.setup
    return tuple(
        Result(
            setup.game.name,
            _fingerprint(setup, seat),
            setup.seed,
            judge.variant(setup, seat),
            judge.is_custom(setup.options),
            tuple(_endings(table, seat, judge)),
        )
        for seat in played_by_people(table)
    )


def played_by_people(table: Table) -> list[Seat]:
    if table.kept:
        return [table.kept.seat] if table.kept.seat else []
    players, seats = dict(table.setup.players), set(table.humans)
    for entry in table.log:
        if isinstance(entry, Seated):
            players[entry.seat] = entry.who
        elif isinstance(entry, Played):
            mover = table.history.nodes[entry.parent].actor
            if mover and players.get(mover) == HUMAN:
                seats.add(mover)
    return sorted(seats)


def _fingerprint(setup: Setup, seat: Seat) -> str:
    parts = (setup.game.name, setup.options, sorted(setup.players.items()), setup.seed, seat)
    return blake2b(json.encode(parts), digest_size=8).hexdigest()


def _endings(table: Table, seat: Seat, judge: Judge) -> Iterator[Ending]:
    game, history = table.game, table.history

    def view(node: Node) -> Any:
        return game.view(history.state_at(node), seat)

    @cache
    def is_reveal(node: Node) -> bool:
        assert node.parent
        return node.parent.actor == CHANCE or judge.uncovers(view(node.parent), view(node))

    def has_peeked(end: Node) -> bool:
        """Whether a line left behind showed something. Undoing and redoing shows nothing new."""
        line = set(end.lineage())
        return any(is_reveal(it) for it in history.nodes[: end.number] if it not in line)

    for node, aids in _ends_reached(table):
        outcome = game.outcome(history.state_at(node))
        if outcome or judge.is_hopeless(view(node)):
            figure = judge.figure(view(node)) if outcome and seat in outcome.winners else None
            peeked: set[Aid] = {"undo"} if has_peeked(node) else set()
            yield Ending(node.number, figure, aids | peeked)


_AIDS: Mapping[type, Aid] = {Hinted: "hint", Seated: "seat"}


def _ends_reached(table: Table) -> Iterator[tuple[Node, frozenset[Aid]]]:
    """The last node of each line, deleted or not, with the help logged before it."""
    nodes = table.history.nodes
    passed = {node.parent for node in nodes}
    aids: set[Aid] = {"replay"} if any(isinstance(it, Copied) for it in table.log) else set()
    for entry in table.log:
        if aid := _AIDS.get(type(entry)):
            aids.add(aid)
        elif isinstance(entry, Played):
            if (node := nodes[entry.node]).what_if:
                aids.add("what-if")
            if node not in passed:
                yield node, frozenset(aids)
