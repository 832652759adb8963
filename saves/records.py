"""The records, worked out from the library's saves. A cache spares reading each more than once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.game import Refusal
from engine.registry import GAMES
from saves.disk import write_whole
from saves.file import replay
from saves.library import Library
from saves.recorded import is_rootlog, summary_of_record
from saves.results import Aid, Ending, Judge, Result, results_of
from saves.summary import Summary, summary_of, summary_of_bad_file

BATCH_BYTES = 400_000

_JUDGING = 3
"""Raised whenever a save would give a different `Result`, so that old caches are dropped."""
_EDITION = " ".join([str(_JUDGING), *(f"{it.name}{it.revision}" for it in GAMES.values())])


class _Stamp(NamedTuple):
    changed: int
    size: int
    touched: int
    """A synced folder may replace a file with one of the same size and date."""


class _Reading(Struct, frozen=True):
    stamp: _Stamp
    results: tuple[Result, ...] | None
    """None if the file is not a save that replays."""
    summary: Summary


class Survey(Struct, frozen=True):
    """The saves read so far, by file name and oldest first."""

    edition: str = _EDITION
    readings: dict[str, _Reading] = {}
    unread: int = 0

    @property
    def skipped(self) -> int:
        return sum(reading.results is None for reading in self.readings.values())

    def summary(self, path: Path) -> Summary | None:
        reading = self.readings.get(_name_of(path))
        return reading.summary if reading else None

    def results(self) -> list[Result]:
        """One for each deal, however many files hold it."""
        deals: dict[str, Result] = {}
        for reading in self.readings.values():
            for result in reading.results or ():
                first = deals.get(result.deal)
                deals[result.deal] = _merged(first, result) if first else result
        return list(deals.values())

    def in_play(self, game: str) -> int:
        """A game has a result for each person in it, and counts once."""
        deals = {it.deal for it in self.results() if it.game == game and not it.endings}
        saves = (reading.results or () for reading in self.readings.values())
        return len({frozenset(it.deal for it in save) & deals for save in saves} - {frozenset()})


def _merged(first: Result, later: Result) -> Result:
    """Once a deal has been played to an end, any other ending had the benefit of that."""
    if not first.endings:
        return later
    fresh = (it for it in later.endings if it not in first.endings)
    replayed = (replace(it, aids=it.aids | {"replay"}) for it in fresh)
    return replace(first, endings=(*first.endings, *replayed))


def survey(
    library: Library,
    judges: Mapping[str, Judge],
    so_far: Survey | None = None,
    budget: int = BATCH_BYTES,
) -> Survey:
    """Read about `budget` bytes of new or changed saves. Call again while any are `unread`."""
    cache = library.folder.with_name("records-cache.json")
    known = (so_far or _cached(cache)).readings
    readings, unread = {}, 0
    for stamp, path in sorted(_stamped(library), reverse=True):  # a list shows the latest first
        name = _name_of(path)
        if name in known and known[name].stamp == stamp:
            readings[name] = known[name]
        elif budget > 0:
            readings[name] = _read(path, stamp, judges)
            budget -= stamp.size
        else:
            unread += 1
    found = Survey(_EDITION, dict(reversed(readings.items())), unread)
    if readings != known:
        with suppress(OSError):  # the records are then only slower
            write_whole(cache, msgspec.json.encode(found))
    return found


def _name_of(path: Path) -> str:
    return ascii(path.name)  # a file's name need not be valid Unicode


def _cached(path: Path) -> Survey:
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        if (kept := msgspec.json.decode(path.read_bytes(), type=Survey)).edition == _EDITION:
            return kept
    return Survey()


def _stamped(library: Library) -> Iterator[tuple[_Stamp, Path]]:
    for path, _ in library.games():
        with suppress(OSError):
            status = path.stat()
            yield _Stamp(status.st_mtime_ns, status.st_size, status.st_ctime_ns), path


def _read(path: Path, stamp: _Stamp, judges: Mapping[str, Judge]) -> _Reading:
    try:
        if is_rootlog(path):
            return _Reading(stamp, (), summary_of_record(path))
        table = replay(path).table
    except Refusal as refusal:
        return _Reading(stamp, None, summary_of_bad_file(path, refusal))
    judge = judges[table.game.name]
    results = results_of(table, judge)
    table.paced = True
    table.advance()  # a save may stop before chance has answered
    return _Reading(stamp, results, summary_of(table, judge))


class Tally(NamedTuple):
    """Of finished games. A game is won if any of its lines is."""

    games: int
    wins: int
    clean_wins: int
    best: int | None
    clean_best: int | None
    aids: Counter[Aid]
    """How many of the games that are not clean had each kind of help."""


def tally(results: Iterable[Result], judge: Judge) -> Tally:
    games = [result.endings for result in results if result.endings]
    wins = [figures for endings in games if (figures := _figures(endings))]
    cleanly = ([it for it in endings if not it.aids] for endings in games)
    clean_wins = [figures for endings in cleanly if (figures := _figures(endings))]
    pick = min if judge.lower_is_better else max
    return Tally(
        len(games),
        len(wins),
        len(clean_wins),
        pick(map(pick, wins), default=None),
        pick(map(pick, clean_wins), default=None),
        Counter(aid for endings in games for aid in _counted_ending(endings).aids),
    )


def by_variant(results: Iterable[Result]) -> dict[str, list[Result]]:
    """Finished games only, the variant most played first."""
    groups = defaultdict(list)
    for result in results:
        if result.endings:
            groups[result.variant].append(result)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def _figures(endings: Sequence[Ending]) -> list[int]:
    return [ending.figure for ending in endings if ending.figure is not None]


def _counted_ending(endings: Sequence[Ending]) -> Ending:
    """The one that a game stands by: a win before a loss, and then the least helped."""
    return min(endings, key=lambda ending: (ending.figure is None, len(ending.aids)))
