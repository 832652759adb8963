"""The words for lines, turns and moves, holding only what one seat may know."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.effects import Effect, seen_by
from engine.game import CHANCE, Event, Seat
from engine.history import Node
from engine.session.table import Table
from engine.turns import opens_turn, starts_turn
from engine.words import counted, listing, seat_title
from tui.presenter import AnyPresenter
from tui.screens.analysis.outline import Row
from tui.widgets.text import Part

UNFINISHED = ("unfinished", "$muted")
_SETUP = "Setup"
_ROWS_KEPT = 64


def line_name(node: Node) -> str:
    if node.shown and not node.branch.name:
        return "a hint's side line"
    if node.line and not node.branch.name:
        return f"{'what-if' if node.what_if else 'side'} line {node.line}"
    return (node.branch.name or "main line") + ", what if" * node.what_if


class Teller:
    def __init__(self, table: Table, presenter: AnyPresenter, seat: Seat | None) -> None:
        self._table, self._presenter, self._seat = table, presenter, seat
        self.is_solo, self.round_name = len(table.players) == 1, presenter.round_name
        self._narrator = presenter.narrator
        self._moves: dict[tuple[Node, Event], str] = {}
        self._deeds = lru_cache(_ROWS_KEPT)(self._deeds_of)
        self._endings: dict[Node, tuple[str, str]] = {}
        self._scores: dict[Node, dict[Seat, int]] = {}

    def said(self, effects: Iterable[Effect]) -> list[str]:
        return list(filter(None, (it.sentence() for it in seen_by(self._seat, effects))))

    def sentences(self, node: Node) -> list[str]:
        """What an event did, as far as the end of its turn."""
        return self.said(_within_turn(node))

    def is_told(self, node: Node) -> bool:
        return bool(
            node.note or self.sentences(node) or (self._is_own(node) and not node.mid_action)
        )

    def title(self, node: Node) -> str:
        """The heading of the turn that an event is part of."""
        first = next(filter(starts_turn, node.lineage()))
        opener = first if opens_turn(first) else first.parent or first
        headings = self.said(effect for effect in opener.effects if effect.heading)
        title = headings[-1] if headings else _SETUP
        return title.partition(":")[0] if self.is_solo else title

    def summary(self, row: Row) -> str:
        if row.kind == "folded":
            return f"… {counted(row.last.moves - (row.first.parent or row.first).moves, 'move')}"
        is_one_turn = row.kind == "turn" and self.title(row.first) != _SETUP
        summary = self._narrator.summary(self._seen(row)) if is_one_turn else ""
        return summary or "; ".join(it.rstrip(".") for it in self._deeds(row))

    def move(self, node: Node, move: Event) -> str:
        """For whoever was to act there, since a move's words may name a secret card."""
        if (node, move) not in self._moves:
            view = self._table.game.view(self._table.history.state_at(node), node.actor)
            self._moves[node, move] = self._narrator.move(view, move)
        return self._moves[node, move]

    def in_full(self, row: Row) -> Iterator[Part]:
        row = Row(row.last, row.last, "move") if row.kind == "folded" else row
        yield self.title(row.first), "bold $muted"
        yield from ((f'"{node.note}"', "$gold") for node in row.nodes() if node.note)
        yield from (f"{it[0].upper()}{it[1:].rstrip('.')}." for it in self._deeds(row))

    def points(self, row: Row) -> int:
        """What the first seat to move in a row scored in it. A solo game is scored at its end."""
        movers = (it.parent.actor for it in row.nodes() if it.parent)
        mover = next((it for it in movers if it != CHANCE), None)
        if self.is_solo or mover is None or row.first.parent is None or row.kind == "folded":
            return 0
        return self._scores_at(row.last)[mover] - self._scores_at(row.first.parent)[mover]

    def _scores_at(self, node: Node) -> dict[Seat, int]:
        if node not in self._scores:
            view = self._table.game.view(self._table.history.state_at(node), None)
            seats = self._table.players
            self._scores[node] = {it: self._presenter.score(view, it) or 0 for it in seats}
        return self._scores[node]

    def _seen(self, row: Row) -> list[Effect]:
        return seen_by(self._seat, (it for node in row.nodes() for it in _within_turn(node)))

    def _deeds_of(self, row: Row) -> list[str]:
        """The log's lines for a row, less what its title says."""
        news = self._narrator.news(reversed(self._seen(row)), None)
        told = [_under(self.title(row.first), it.text) for it in news][::-1]
        own = filter(None, map(self._own, row.nodes()))
        return list(filter(None, told)) or list(own) or ["the deal"] * (row.first.depth <= 1)

    def ending(self, end: Node) -> tuple[str, str]:
        """How the last position of a line stands."""
        if end not in self._endings:
            self._endings[end] = self._ending(end)
        return self._endings[end]

    def _ending(self, end: Node) -> tuple[str, str]:
        game, state = self._table.game, self._table.history.state_at(end)
        view = game.view(state, None)
        if (outcome := game.outcome(state)) is None:
            return ("dead end", "$red") if self._presenter.is_hopeless(view) else UNFINISHED
        if not self.is_solo:
            style = "bold $green" if self._seat in outcome.winners else "$red"
            winners = (seat_title(game.role(state, it)) for it in outcome.winners)
            return f"{listing(winners)} won", style
        if not outcome.winners:
            return "lost", "$red"
        presenter = self._presenter
        unit = presenter.round_name if presenter.lower_is_better else "score"
        return f"won, {unit} {presenter.figure(view)}", "bold $green"

    def _is_own(self, node: Node) -> bool:
        return bool(self._seat and node.parent and node.parent.actor == self._seat)

    def _own(self, node: Node) -> str:
        parent, move = node.parent, node.event
        return self.move(parent, move) if self._is_own(node) and parent and move else ""


def _within_turn(node: Node) -> Iterator[Effect]:
    return (effect for effect in node.effects if opens_turn(node) or not effect.heading)


def _under(title: str, sentence: str) -> str:
    """A turn's row need not keep saying which turn it is, or whose."""
    if sentence == title:
        return ""
    return sentence.removeprefix(f"{title.partition(': ')[2]}: ").removeprefix(f"{title}: ")
