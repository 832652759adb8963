"""A place in a recorded game, and the ways in which keys move it. It draws nothing."""

from typing import NamedTuple

from engine.effects import Effect
from engine.root.model.state import State
from saves.rootlog.record import Record, Step, Turn
from saves.rootlog.sheet import Slip


class Row(NamedTuple):
    """The empty table, a whole line of the record, or one action of it."""

    line: int
    """From 1, through the setups and then the turns. 0 is the empty table."""
    step: int | None = None


class RecordCursor:
    def __init__(self, record: Record, turn: int | None = None) -> None:
        """At the start of a turn, or else at the end. Raises `Refusal`."""
        self._record, self.lines = record, [*record.setups, *record.turns]
        if turn:
            record.start_of(turn)
        self.row = Row(len(record.setups) + turn - 1 if turn else len(self.lines))

    def rows(self) -> list[Row]:
        """Those of the list: every line, with the cursor's opened if it is on an action."""
        rows, at = [Row(it) for it in range(len(self.lines) + 1)], self.row.line
        if self.row.step is not None:
            rows[at : at + 1] = (Row(at, it) for it in range(len(self.lines[at - 1].steps)))
        return rows

    # What is here

    def turn_of(self, row: Row) -> Turn | None:
        return self.lines[row.line - 1] if row.line else None

    def steps_of(self, row: Row) -> list[Step]:
        steps = list(turn.steps) if (turn := self.turn_of(row)) else []
        return steps if row.step is None else [steps[row.step]]

    def effects_of(self, row: Row) -> list[Effect]:
        return [effect for step in self.steps_of(row) for effect in step.effects]

    def slips_of(self, row: Row) -> list[Slip]:
        """Those of no action go with the first row, or with the last if they come after it."""
        record, last = self._record, self.lines[-1].line
        slips = [slip for step in self.steps_of(row) for slip in step.slips]
        if not row.line:
            return [it for it in record.slips if it.line < self.lines[0].line]
        if row == Row(len(self.lines)):
            slips += (it for it in record.slips if it.line > last and it not in slips)
        return slips

    @property
    def state(self) -> State:
        """After the row. At the end of a turn, that is the start of the next."""
        line, step = self.row
        if step is not None and not self._ends_line:
            return self.lines[line - 1].steps[step].after
        return self.lines[line].before if line < len(self.lines) else self._record.end

    @property
    def turns_played(self) -> int:
        """How many are complete. It is negative during the setup."""
        return self.row.line - (not self._ends_line) - len(self._record.setups)

    @property
    def turn_to_play(self) -> int:
        """The one that begins here or is under way, as near as the record has one."""
        return max(1, min(self.turns_played + 1, self._record.starts))

    @property
    def _ends_line(self) -> bool:
        line, step = self.row
        return step is None or step == len(self.lines[line - 1].steps) - 1

    # Moving

    def walk(self, stride: int) -> None:
        rows = self.rows()
        self.row = rows[max(0, min(rows.index(self.row) + stride, len(rows) - 1))]

    def step_action(self, stride: int) -> None:
        """Into the next line or the last, if this one has no more."""
        line, step = self.row
        count = len(self.steps_of(Row(line)))
        step = (count - 1 if step is None else step) + stride
        if 0 <= step < count:
            self.row = Row(line, step)
        elif 0 <= line + stride <= len(self.lines):
            count = len(self.steps_of(Row(line + stride)))
            self.row = Row(line + stride, (0 if stride > 0 else count - 1) if count else None)

    def step_turn(self, stride: int) -> None:
        """To the end of the next line or the last."""
        line = self.row.line + (0 if stride > 0 and not self._ends_line else stride)
        self.row = Row(max(0, min(line, len(self.lines))))

    def go_to_start(self) -> None:
        self.row = Row(0)

    def go_to_end(self) -> None:
        self.row = Row(len(self.lines))

    def open_turn(self) -> None:
        """Or close it."""
        line, step = self.row
        self.row = Row(line, 0 if step is None and self.steps_of(self.row) else None)
