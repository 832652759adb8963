"""A game's log and the history that it describes, kept in step. A `Table` plays on top of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import structs

from engine.bots import players_of
from engine.chance import MAX_SEED
from engine.effort import Effort, Overworked
from engine.game import AnyGame, Refusal, Seat
from engine.history import History, Node
from engine.log import (
    Adopted,
    Copied,
    Deleted,
    Edit,
    Entry,
    Hinted,
    Jumped,
    Kept,
    Named,
    Noted,
    Played,
    Promoted,
    Seated,
    Setup,
    Shown,
    Supposed,
    Undeleted,
)
from engine.session.compaction import compacted
from engine.words import listing, one_of, quoted

Sink = Callable[[Sequence[Entry]], None]
"""Is handed the whole log after each change, and stores what it does not have yet."""


def _check_setup(setup: Setup) -> None:
    """Raise `Refusal` unless the seed is in range and each seat has one known player."""
    seats = setup.game.seats(setup.options)
    if set(setup.players) != set(seats):
        raise Refusal(f"This game's seats are {listing(seats)}.")
    for who in setup.players.values():
        _check_player(setup.game, who)
    if not 0 <= setup.seed <= MAX_SEED:
        raise Refusal(f"A seed is a whole number from 0 to {MAX_SEED}.")


def _check_player(game: AnyGame, who: str) -> None:
    if who not in players_of(game):
        known = listing(players_of(game), "or")
        raise Refusal(f"A seat in {game.title} is played by {known}, not {quoted(who)}.")


class Ledger:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = setup.game
        self.history = History(setup.game, setup.options, setup.revision)
        _check_setup(setup)
        self.players = {seat: setup.players[seat] for seat in setup.game.seats(setup.options)}
        """Who sits where now; the setup says who began."""
        self.kept: Kept | None = None
        self.log: list[Entry] = []
        """It only grows, until compaction puts another list in its place."""
        self.effort = Effort(self.history)
        self.sink: Sink | None = None
        self._deleted_when_compacted: set[int] = set()

    def seat_named(self, name: str) -> Seat:
        """However it is spelt, or by its role. Raises `Refusal`."""
        names = {self.role(seat): seat for seat in self.players} | {it: it for it in self.players}
        return names[one_of(name, names, "a seat in this game")]

    def role(self, seat: Seat) -> Seat:
        return self.game.role(self.history.state, seat)

    def restore(self, entry: Entry, *, within_limit: bool = False) -> None:
        """Replay one entry of a stored log, checking it against the rules. Raises `Refusal`."""
        history = self.history
        self.effort.spend_on(entry, within_limit=within_limit)
        match entry:
            case Played():
                entry = self._regrow(self._node(entry.parent), entry)
            case Jumped(number):
                history.jump(self._node(number))
            case Seated(seat, who):
                _check_player(self.game, who)
                entry = Seated(self.seat_named(seat), who)  # a role holds only on some lines
                self.players[entry.seat] = who
            case Kept(seat):
                self.kept = Kept(seat and self.seat_named(seat))
            case Hinted(number) | Copied(number):
                self._node(number)
            case Promoted(0):
                history.settle()
            case Promoted(number):
                history.promote(self._node(number))
            case Shown(number):
                history.set_shown(self._node(number), shown=True)
            case Adopted(number):
                history.adopt(self._node(number))
            case Named(number, text):
                history.name(self._node(number), text)
            case Noted(number, text):
                history.annotate(self._node(number), text)
            case Deleted(number):
                history.delete(self._node(number))
            case Undeleted(number):
                history.undelete(self._node(number, even_deleted=True))
        self.log.append(entry)
        self.effort.count_line()

    def _node(self, number: int, *, even_deleted: bool = False) -> Node:
        nodes = self.history.nodes
        if not 0 <= number < len(nodes):
            raise Refusal(
                f"It refers to position {number}, which the lines before it do not reach."
            )
        if nodes[number].deleted and not even_deleted:
            raise Refusal(f"It refers to position {number}, which has been deleted.")
        return nodes[number]

    def _regrow(self, parent: Node, entry: Played[Any]) -> Played[Any]:
        """A refused entry leaves the game as it was, so that play can go on from the good part."""
        history, cursor = self.history, self.history.cursor
        if entry.node != len(history.nodes) or parent.child(entry.event):
            raise Refusal("It is out of sequence: a line before it is missing or repeated.")
        history.jump(parent)
        try:
            node = history.play(
                entry.event, supposed=isinstance(entry, Supposed), check=entry.check
            )
        except Refusal:
            history.jump(cursor)
            raise
        return entry if entry.check == node.check else structs.replace(entry, check=node.check)

    def _restore_edit(self, edit: Edit) -> None:
        self.restore(edit)
        if isinstance(edit, Undeleted) and edit.node in self._deleted_when_compacted:
            self._compact()  # which keeps the order and names of living lines alone

    def _store(self) -> None:
        if self.effort.is_spent:
            self._compact()
        if self.sink:
            self.sink(self.log)

    def _compact(self) -> None:
        """Replaying the shorter log, as a reader would, shows that it will do."""
        twin = Ledger(self.setup)
        with suppress(Overworked):
            for entry in compacted(self.log, self.history, twin.history):
                twin.restore(entry, within_limit=True)
            self.log, self.effort = twin.log, Effort(self.history, twin.effort.left)
            self._deleted_when_compacted = {it.number for it in self.history.nodes if it.deleted}
