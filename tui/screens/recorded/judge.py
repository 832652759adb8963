"""The bots' view of a recorded game. It judges the start of each turn as it would be played on."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from engine.chance import Chance
from engine.game import Candidate, Seat
from engine.log import Setup
from engine.session.table import Table
from saves.rootlog.new_game import new_game
from saves.rootlog.record import Record
from tui.worker_pool import Urgent

if TYPE_CHECKING:
    from tui.app import Think

_SEED: Final = 0
"""The same deal on every visit, so that the curves stay as they were."""
_AT_ONCE: Final = 4


class Judge:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.chances: list[Mapping[Seat, float]] = []
        """After the setup, and then after each turn, as far as they are worked out."""
        self.best: dict[int, Sequence[Candidate]] = {}
        """By turn, for the seat that is to play it."""

    @property
    def progress(self) -> float:
        return len(self.chances) / (len(self._record.turns) + 1)

    async def chart(self, think: "Think") -> AsyncIterator[None]:
        """Yields whenever there is more to show."""
        record = self._record
        while turns := range(len(self.chances) + 1, record.starts + 1)[:_AT_ONCE]:
            self.chances += await think(partial(_chances, [*map(self._setup, turns)]))
            yield
        if (outcome := record.end.outcome) and self.progress < 1:
            self.chances.append({it: float(it in outcome.winners) for it in record.names})
            yield

    async def advise(self, think: "Think", wanted: Callable[[], int | None]) -> AsyncIterator[None]:
        """It follows the cursor, so that one turn is worked on at a time."""
        while (turn := wanted()) and turn not in self.best:
            self.best[turn] = await think(Urgent(partial(_best_turns, self._setup(turn))))
            yield

    def table_at(self, turn: int) -> Table:
        """The game that its best turns were found in. Nothing keeps it."""
        return _dealt(self._setup(turn))

    def _setup(self, turn: int) -> Setup:
        return new_game(self._record, turn, {}, {}, _SEED)


def _dealt(setup: Setup) -> Table:
    table = Table(setup)
    table.paced = True
    table.advance()
    return table


def _chances(setups: Sequence[Setup]) -> list[Mapping[Seat, float]]:
    stream = Chance(_SEED).stream("review")
    return [it.game.chances(_dealt(it).view(None), stream) for it in setups]


def _best_turns(setup: Setup) -> Sequence[Candidate]:
    table = _dealt(setup)
    return table.game.evaluate(table.view(table.to_act), Chance(_SEED).stream("review")).best
