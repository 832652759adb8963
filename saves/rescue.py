"""Everything in a damaged save that still replays."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.effort import Overworked
from engine.game import Refusal
from engine.log import Deleted, Entry, Jumped, Kept, Played, Seated, Undeleted
from engine.session.table import Table
from engine.words import counted, listing
from saves.format import Headless, Replay, collector_paused

MOST_UNREADABLE = 10_000
"""Past so many bad lines in a row, the rest is taken for rubble."""


class Rescued(NamedTuple):
    table: Table
    lost: int
    """How many lines were left out."""
    guessed: tuple[str, ...] = ()
    """What a damaged header no longer told."""

    @property
    def extent(self) -> str:
        extent = f"{counted(len(self.table.log), 'line')} kept, {self.lost} left out"
        return (
            f"{extent}; the {listing(self.guessed)} had to be guessed" if self.guessed else extent
        )


class _Renumbering(Replay):
    """Nodes close ranks over the lost ones, so a side line outlives damage to the main line."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._numbers = {0: 0}
        self.mended = 0
        self.strays = 0
        """Lines since the last one that could be decoded."""

    def restore(self, entry: Entry) -> None:
        self.strays = 0
        if isinstance(entry, Seated | Kept):
            super().restore(entry)
            return
        history = self.table.history
        number = self._renumbered(entry.parent if isinstance(entry, Played) else entry.node)
        node = history.nodes[number]
        if node.deleted and not isinstance(entry, Undeleted):  # its `undelete` line is lost
            self._mend(Undeleted([it for it in node.lineage() if it.deleted][-1].number))
        if isinstance(entry, Deleted) and node.parent and node.leads_to(history.cursor):
            self._mend(Jumped(node.parent.number))
        if not isinstance(entry, Played):
            super().restore(replace(entry, node=number))
        elif tried := node.child(entry.event):  # its `delete` line is lost, or this is a repeat
            self._numbers[entry.node] = tried.number
            super().restore(Jumped(tried.number))
        else:
            super().restore(replace(entry, node=len(history.nodes), parent=number))
            self._numbers[entry.node] = history.cursor.number

    def _mend(self, entry: Entry) -> None:
        """Stand in for a lost line that later ones rely on."""
        super().restore(entry)
        self.mended += 1

    def _renumbered(self, number: int) -> int:
        if number not in self._numbers:
            raise Refusal("It follows a line that is lost.")
        return self._numbers[number]


@collector_paused()
def rescued(data: bytes) -> Rescued:
    """Raises `Refusal` if this is no save, or if no header can be found to fit its lines."""
    try:
        return _replayed(data)
    except Headless:
        return _under_a_new_header(data)


def _under_a_new_header(data: bytes) -> Rescued:
    from saves.header_recovery import likely_headers  # seldom needed

    attempts = []
    for header, guessed in likely_headers(data):
        with suppress(Refusal):
            attempts.append(_replayed(header + data)._replace(guessed=guessed))
    if attempts := [it for it in attempts if it.table.history.nodes[1:]]:
        return min(attempts, key=lambda it: it.lost)
    raise Refusal("Too little is left of its header to replay any line.")


def _replayed(data: bytes, *, is_lean: bool = False) -> Rescued:
    replay = _Renumbering(data)
    if is_lean:
        replay.drop_undone_deletions()
    for _, line in replay.lines:
        replay.strays += 1
        if replay.strays > MOST_UNREADABLE:
            break
        try:
            replay.read(line)
        except Overworked:
            if not is_lean:
                return _replayed(data, is_lean=True)
            break
        except Refusal:
            continue
    return Rescued(replay.table, len(replay.lines) + replay.mended - len(replay.table.log))
