"""What `weald move` says of a table: the news, the question, the moves and the position."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from engine.effects import Effect, News, seen_by
from engine.game import Event, Refusal, Seat
from engine.history import Node
from engine.session.table import Table
from engine.words import counted, listing, the
from tui.aloud import terms
from tui.cli.plain import sentence
from tui.registry import ALOUD, PRESENTERS

FEW_MOVES = 5
"""So many are quicker to name than to sum up."""


class Teller:
    """Speaks to one seat, of the position that the table is at when it is made."""

    def __init__(self, table: Table, seat: Seat | None) -> None:
        self.table, self.seat = table, seat
        self.role = seat and table.role(seat)
        self.presenter, self.aloud = PRESENTERS[table.game.name], ALOUD[table.game.name]
        self.narrator = self.presenter.narrator
        self.view: Any = table.view(seat)
        self.legal = table.legal(seat)

    # What happened

    def news(
        self, since: Node, most: int | None = None, *, is_overheard: bool = False
    ) -> list[str]:
        """The seat's losses, then the rest in order. What is overheard holds nobody's secrets."""
        story = _story(self.table, since, None if is_overheard else self.seat)
        ending = self.table.outcome and self.table.outcome.reason  # `question` tells that
        news = [it for it in self.narrator.news(story, self.role) if it.text != ending][::-1]
        has_rivals = len(self.table.players) > 1  # alone, a loss is best told where it happened
        losses = [it for it in news if it.is_loss and has_rivals]
        rest = [it for it in news if it not in losses]
        if most and len(rest) > most:
            cut = News(f"Leaving out {counted(len(rest) - most, 'line')}, which log all tells.")
            rest = [cut, *rest[-most:]]
        return [sentence(it.text) for it in losses + rest]

    def log(self) -> Iterator[News]:
        """Latest first."""
        return self.narrator.news(self.table.story(self.seat), self.role)

    # Where the game stands

    def caption(self) -> str:
        return f"{self.table.game.title}, {self.where()}"

    def where(self) -> str:
        return sentence(self.presenter.caption(self.view))

    def question(self) -> list[str]:
        """With the position's warnings, or else why nothing is asked."""
        if outcome := self.table.outcome:
            return [f"Game over. {outcome.reason} {self._winners(outcome.winners)}"]
        to_act = self.table.title(self.table.to_act or "")
        if not self.legal:
            return [f"Waiting for {the(to_act)}."]
        whose = f"{to_act} to decide. " * (len(self.table.humans) > 1)
        alerts = (f"Warning: {it}" for it in self.narrator.alerts(self.view))
        return [*alerts, whose + sentence(self.narrator.question(self.view))]

    def _winners(self, seats: Sequence[Seat]) -> str:
        if len(self.table.players) == 1:
            return "You win." if seats else "You lose."
        return f"Winner: {listing(map(self.table.title, seats))}." if seats else "Nobody wins."

    def prompt(self) -> list[str]:
        """The question, what bears on it, and a brief word on how to answer."""
        if not self.legal:
            return [*self.question(), *(self.aloud.result(self.view) if self.table.outcome else ())]
        return [*self.question(), *self.aloud.cue(self.view), self.in_brief()]

    # What can be done

    def typed(self, move: Event) -> str:
        """With spaces in its names, wherever it would still be read as the same move."""
        spelt = self.table.game.spell(move)
        with suppress(Refusal):
            if self.read(spaced := " ".join(terms(spelt))) == move:
                return spaced
        return spelt

    def read(self, text: str) -> Event:
        """A legal move, typed as the game writes it or as it is said. Raises `Refusal`."""
        game = self.table.game
        try:
            move = game.parse(text, self.legal)
        except Refusal:
            move = game.parse(self.aloud.respelt(text), self.legal)
        if objection := self.table.objection(self.seat, move):
            raise Refusal(objection)
        return move

    def in_words(self, move: Event) -> str:
        """What a move does, and what would follow."""
        said = sentence(self.narrator.move(self.view, move)), self.aloud.outlook(self.view, move)
        return " ".join(filter(None, said))

    def warning(self, move: Event) -> list[str]:
        return [f"Warning: {it}"] if (it := self.narrator.warning(self.view, move)) else []

    def in_full(self, move: Event) -> str:
        return " ".join((f"{self.typed(move)}: {self.in_words(move)}", *self.warning(move)))

    def kinds(self) -> dict[str, list[Event]]:
        """The legal moves, by verb."""
        kinds: dict[str, list[Event]] = {}
        for move in self.legal:
            kinds.setdefault(self.table.game.spell(move).split()[0], []).append(move)
        return kinds

    def verbs(self) -> str:
        return f"Kinds of move: {listing(self.kinds())}."

    def moves(self) -> Iterator[str]:
        """Each move if they are few, or else a line for each kind."""
        summed_up = []
        for verb, moves in self.kinds().items():
            if len(moves) == 1 or len(self.legal) <= FEW_MOVES:
                yield from map(self.in_full, moves)
            else:
                summed_up.append(verb)
                yield f"{verb}: {len(moves)} ways. {self.aloud.outline(self.view, moves)}"
        if summed_up:
            yield f"To hear each way, add the verb, as in moves {summed_up[0]}."

    def moves_with(self, text: str) -> list[Event]:
        """Those whose text has all these words, in any order."""
        wanted, spell = terms(text), self.table.game.spell
        ways = text, self.aloud.respelt(text)
        found = [it for it in self.legal if any(self.aloud.fits(it, spell(it), w) for w in ways)]
        # `build` is a verb and also a word inside other moves: the verb is what was meant.
        return [move for move in found if spell(move).split()[0] in wanted] or found

    def in_brief(self) -> str:
        """How to answer, in one line."""
        if len(self.legal) <= FEW_MOVES:
            return f"Type {listing(map(self.typed, self.legal), 'or')}."
        kinds = self.kinds()
        several = [moves for moves in kinds.values() if moves[1:]]
        if len(several) == 1 and len(kinds) <= 2:
            others = (f" Or type {self.typed(it[0])}." for it in kinds.values() if not it[1:])
            return self.aloud.outline(self.view, several[0]) + "".join(others)
        return f"{self.verbs()} Type moves to hear more."


def _story(table: Table, since: Node, seat: Seat | None) -> Iterator[Effect]:
    """What a seat has seen after an earlier position, latest first."""
    for node in takewhile(lambda it: it.depth > since.depth, table.history.cursor.lineage()):
        yield from reversed(seen_by(seat, node.effects))
