"""A recorded game in words: for a row of the list, for the side panel, and as a whole page."""

from collections.abc import Iterable, Iterator, Mapping

from textual.content import Content

from engine.effects import Effect
from engine.root import news
from engine.root.model.effects import Deed, Scored
from engine.words import counted, seat_title
from saves.rootlog.record import Record, Turn
from tui.screens.recorded.cursor import RecordCursor, Row
from tui.widgets.text import BLANK, Part, joined, line

_TITLE_WIDTH = 13
_NOTATION_WIDTH = 20


class Teller:
    def __init__(self, record: Record, cursor: RecordCursor, colours: Mapping[str, str]) -> None:
        self._record, self._cursor, self._colours = record, cursor, colours

    def row(self, row: Row, width: int) -> Content:
        turn, cursor = self._cursor.turn_of(row), self._cursor
        if turn is None:
            body = line((" Start".ljust(_TITLE_WIDTH + 1), "bold $green"), self._players())
        elif row.step is None:
            body = line(" ", self._title(turn), _summary(turn))
        else:
            step = turn.steps[row.step]
            title = self._title(turn) if row.step == 0 else ("· ".rjust(_TITLE_WIDTH), "$faint")
            words = " ".join(_sentences(step.effects))
            body = line(" ", title, (step.text.ljust(_NOTATION_WIDTH), "$teal"), " ", words)
        tags: list[Part] = [("!", "bold $orange")] * bool(cursor.slips_of(row))
        if comments := self.comments(row) * (not row.step):
            quote = line((f'"{comments[0]}"', "$gold"))
            tags.append(quote.truncate(width // 4, ellipsis=True))
        points = _points(turn, cursor.effects_of(row)) if turn else 0
        aside = joined(" ", ["", *tags, (f"{points:+3}" if points else "   ", "$green")])
        room = max(1, width - aside.cell_length)
        return line(body.truncate(room, ellipsis=True, pad=True), aside)

    def comments(self, row: Row) -> list[str]:
        turn = self._cursor.turn_of(row)
        return self._record.preface if turn is None else [turn.comment] * bool(turn.comment)

    def remarks(self, row: Row) -> list[Part]:
        """The result, what the players said, and what is wrong."""
        cursor, outcome = self._cursor, self._record.end.outcome
        result = [outcome.reason] if outcome and cursor.state is self._record.end else []
        return [
            *((it, "bold $green") for it in result),
            *((f'"{it}"', "$gold") for it in self.comments(row)),
            *((str(it), "$orange") for it in cursor.slips_of(row)),
        ]

    def in_full(self, row: Row) -> list[Part]:
        """A title, and then all that was done."""
        if (turn := self._cursor.turn_of(row)) is None:
            return [("The players", "bold"), *map(self._player, self._record.names)]
        return [self._heading(turn), *_sentences(self._cursor.effects_of(row))]

    def page(self) -> Iterator[Part]:
        """Every comment and warning, whole."""
        record, said = self._record, {it.line: it for it in self._cursor.lines if it.comment}
        yield ("The players", "bold $green")
        yield from map(self._player, record.names)
        yield from (BLANK, line(("Comments", "bold $green")))
        yield from ((it, "$gold") for it in record.preface)
        for turn in said.values():
            yield line(self._heading(turn), "  ", (turn.comment, "$gold"))
        if not (said or record.preface):
            yield "None.", "$muted"
        yield from (BLANK, line((counted(len(record.slips), "warning"), "bold $green")))
        yield from ((str(it), "$orange") for it in record.slips)

    def _colour(self, seat: str) -> str:
        return self._colours.get(seat_title(seat), "$green")

    def _title(self, turn: Turn) -> Part:
        name = seat_title(turn.seat).replace("Second Vagabond", "2nd Vag.")
        title = f"{turn.before.round if turn.number else '-'} {name}"
        return title.ljust(_TITLE_WIDTH), f"bold {self._colour(turn.seat)}"

    def _heading(self, turn: Turn) -> Part:
        what = f"Turn {turn.number}" if turn.number else "Setup"
        return f"{what}: {seat_title(turn.seat)}", f"bold {self._colour(turn.seat)}"

    def _player(self, seat: str) -> Content:
        return line((seat_title(seat), self._colour(seat)), f" {self._record.names[seat]}")

    def _players(self) -> Content:
        return joined(", ", map(self._player, self._record.names))


def _summary(turn: Turn) -> str:
    """The news takes the first deed for the mover's, and here it may be a rival's."""
    own_first = sorted(turn.effects, key=lambda it: isinstance(it, Deed) and it.seat != turn.seat)
    return news.summary(own_first) or "nothing"


def _points(turn: Turn, effects: list[Effect]) -> int:
    return sum(it.points for it in effects if isinstance(it, Scored) and it.seat == turn.seat)


def _sentences(effects: Iterable[Effect]) -> list[str]:
    """Like deeds in a row, such as warriors placed in several clearings, are told as one."""
    told: list[Effect] = []
    for effect in effects:
        last = told[-1] if told else None
        both = last.joined(effect) if isinstance(last, Deed) and isinstance(effect, Deed) else None
        told[len(told) - bool(both) :] = [both or effect]
    return [it.sentence() for it in told]
