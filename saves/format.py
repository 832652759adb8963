"""A table's log as JSON Lines: a header, then one entry a line. See docs/saves.md."""

import gc
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Raw, Struct

from engine.corrections import FIRST_REVISION
from engine.decoding import shape_problem
from engine.effort import Overworked
from engine.game import AnyGame, Refusal
from engine.log import Copied, Edit, Entry, Hinted, Jumped, Kept, Played, Seated, Setup, Supposed
from engine.registry import GAMES
from engine.session.compaction import undone_deletions
from engine.session.table import Table
from engine.words import quoted
from saves.limits import LARGEST_MEGABYTES, LONGEST_HEADER, LONGEST_LINE, MEGABYTE, MOST_LINES

T = TypeVar("T")
Line: TypeAlias = tuple[int, bytes]
"""A line of a file, with its number."""

FORMAT = 2
FIRST_FORMAT = 1
"""Each format only adds to the one before, so one reader reads them all."""
LONGEST_PREAMBLE = 100
"""In how many lines a header is looked for, as when a save was pasted into a message."""

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_FREE_TEXT = ("text", "name")
_SIGN_OF_A_SAVE = re.compile(rb'"(weald|node)"\s*:', re.IGNORECASE)
_encoder = msgspec.json.Encoder()


class _Version(Struct):
    """The one key that every format's header will have."""

    weald: int


class _Rules(_Version):
    game: str
    revision: int


class _Header(_Rules, forbid_unknown_fields=True):
    seed: int
    seats: dict[str, str]
    options: Raw


class Damaged(Refusal):
    """A line is at fault, and a rescue may keep the rest of the save."""


class Headless(Damaged):
    """That line is the header."""


class _TooCostly(Damaged):
    """That line passes the limit on replay work."""


class _Garbled(Refusal):
    """A line is not of the format, whatever the rules might say to it."""


class Loaded(NamedTuple):
    table: Table
    torn: bool
    """Whether the last line was cut short, as by a power cut, and was dropped."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """A replay keeps all that it builds, so sweeping it for garbage as it grows is wasted time.

    The switch is the whole process's, so a replay in another thread leaves it alone. The work that
    goes on beside it makes garbage, and one long sweep at the end would hold that work up.
    """
    is_paused = gc.isenabled() and threading.current_thread() is threading.main_thread()
    if is_paused:
        gc.disable()
    try:
        yield
    finally:
        if is_paused:
            gc.enable()


def encode(table: Table) -> bytes:
    """Raises `Refusal`."""
    data = encode_header(table.setup) + encode_entries(table.log)
    check_readable(table, len(data))
    return data


def check_readable(table: Table, size: int) -> None:
    """Nothing is written that could not be opened again. Raises `Refusal`."""
    is_large = size > LARGEST_MEGABYTES * MEGABYTE or len(table.log) >= MOST_LINES
    if is_large or table.effort.is_spent:
        raise Refusal("The game has outgrown the limit on a save.")


def encode_header(setup: Setup) -> bytes:
    game, options = setup.game, Raw(_encoder.encode(setup.options))
    header = _Header(FORMAT, game.name, setup.revision, setup.seed, dict(setup.players), options)
    return _encoder.encode_lines([header])


def encode_entries(entries: Iterable[Entry]) -> bytes:
    return _encoder.encode_lines(entries)


@collector_paused()
def decode(data: bytes) -> Loaded:
    """Replay a whole save, checking every line against the rules. Raises `Refusal`."""
    try:
        return _replayed(Replay(data), data)
    except _TooCostly:  # format 1 was never compacted
        if not (replay := Replay(data)).drop_undone_deletions():
            raise
        return _replayed(replay, data)


def _replayed(replay: "Replay", data: bytes) -> Loaded:
    for number, line in replay.lines:
        try:
            replay.read(line)
        except _Garbled as refusal:
            if number == replay.lines[-1][0] and data.endswith(line) and not _is_json(line):
                return Loaded(replay.table, torn=True)
            raise Damaged(f"Line {number} is damaged. {refusal}") from None
        except Refusal as refusal:
            kind = _TooCostly if isinstance(refusal, Overworked) else Damaged
            raise kind(f"Line {number} does not replay. {refusal}") from None
    return Loaded(replay.table, torn=False)


class Replay:
    """The empty table that a save's header describes, and the lines to `read` into it."""

    def __init__(self, data: bytes) -> None:
        """Raises `Refusal`, as does `read`."""
        lines = _numbered(data)
        try:
            (_, header), *self.lines = lines
            _check_versions(header)
            self.table = _in_any_case(_empty_table, header)
        except _Garbled as refusal:
            signed = (it for it in lines[:LONGEST_PREAMBLE] if _SIGN_OF_A_SAVE.search(it[1]))
            if (first := next(signed, None)) is None:
                raise Refusal("This is not a Weald save: its first line is no header.") from None
            if first != lines[0] and b'"weald"' in first[1].lower():
                raise Headless(f"Other text stands above its header, in line {first[0]}.") from None
            raise Headless(f"Its header is damaged. {refusal}") from None
        self._decode = entry_decoder(self.table.game)

    def drop_undone_deletions(self) -> bool:
        """They cost the most, and change nothing. Returns whether there were any."""
        entries: dict[Line, Entry] = {}
        for line in self.lines:
            with suppress(*_UNREADABLE):
                entries[line] = self._decode(line[1])
        places = undone_deletions(list(entries.values()))
        undone = {line for place, line in enumerate(entries) if place in places}
        self.lines = [line for line in self.lines if line not in undone]
        return bool(undone)

    def read(self, line: bytes) -> None:
        if len(line) > LONGEST_LINE:
            raise _Garbled(f"It is longer than the limit of {LONGEST_LINE:,} bytes.")
        _in_any_case(self._read_as_written, line)

    def _read_as_written(self, line: bytes) -> None:
        entry = self._decode(line)
        if _encoder.encode(entry) != line:
            _check_keys(line)
        self.restore(entry)

    def restore(self, entry: Entry) -> None:
        self.table.restore(entry, within_limit=True)


def _numbered(data: bytes) -> list[Line]:
    if data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") > MOST_LINES:
        raise Refusal(f"It has more than the limit of {MOST_LINES:,} lines.")
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    if not lines:
        raise Refusal("The file is empty.")
    if len(lines[0][1]) > LONGEST_HEADER:
        raise Refusal(f"Its first line is over the limit of {LONGEST_HEADER // MEGABYTE} MB.")
    return lines


def _check_versions(header: bytes) -> None:
    version = _glance(header, _Version).weald
    clash = f"It is in save format {version}, and this Weald reads up to format {FORMAT}."
    _check_version(version, FIRST_FORMAT, FORMAT, clash)
    rules = _glance(header, _Rules)
    game = _game(rules.game)
    clash = (
        f"It follows revision {rules.revision} of the rules of {game.title}, "
        f"and this Weald has revision {game.revision}."
    )
    _check_version(rules.revision, FIRST_REVISION, game.revision, clash)


def _check_version(version: int, first: int, latest: int, clash: str) -> None:
    if version > latest:
        raise Refusal(f"{clash} Install a newer Weald to open it.")
    if version < first:
        raise _Garbled(clash)


def _glance(header: bytes, shape: type[T]) -> T:
    return _in_any_case(lambda it: msgspec.json.decode(it, type=shape), header)


def _game(name: str) -> AnyGame:
    if not (game := GAMES.get(name.strip().lower())):
        raise _Garbled(f"This Weald has no game called {quoted(name)}.")
    return game


def _empty_table(line: bytes) -> Table:
    header = msgspec.json.decode(line, type=_Header)
    game = _game(header.game)
    options = msgspec.json.decode(header.options, type=game.options_type)
    try:
        table = Table(Setup(game, options, header.seats, header.seed, header.revision))
    except Refusal as refusal:
        raise _Garbled(refusal) from None
    if encode_header(table.setup) != line + b"\n":
        _check_keys(line)
    return table


def _in_any_case(read: Callable[[bytes], T], line: bytes) -> T:
    """A line that fails as written is tried again in lower case. Raises the first fault."""
    try:
        return read(line)
    except Overworked:
        raise
    except (Refusal, *_UNREADABLE) as fault:
        _check_keys(line)
        try:
            return read(_encoder.encode(_lowered(msgspec.json.decode(line))))
        except Overworked:
            raise
        except (Refusal, *_UNREADABLE):
            if isinstance(fault, Refusal):
                raise fault from None
        if rb"\x" in line.replace(rb"\\", b""):
            raise _Garbled("It is not UTF-8 text. Save the file as UTF-8.") from None
        raise _Garbled(shape_problem(fault)) from None


def _check_keys(line: bytes) -> None:
    """Our decoder takes the last of a repeated key. This one is slow, so is for edited lines."""
    import json

    def check(pairs: list[tuple[str, Any]]) -> None:
        for key, times in Counter(key.strip().lower() for key, _ in pairs).items():
            if times > 1:
                raise _Garbled(f"The key {quoted(key)} is given twice.")

    with suppress(ValueError, RecursionError):
        json.loads(line, object_pairs_hook=check)


def _lowered(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {_lowered(name): _lowered(it, _lowered(name)) for name, it in value.items()}
    if isinstance(value, list):
        return [_lowered(it) for it in value]
    if not isinstance(value, str) or key in _FREE_TEXT:
        return value
    is_word = len(value.split()) == 1
    return value.strip().lower() if is_word else value.replace("\N{NO-BREAK SPACE}", " ")


def entry_decoder(game: AnyGame) -> Callable[[bytes], Entry]:
    played: Any = Played
    supposed: Any = Supposed
    events = played[game.event_type] | supposed[game.event_type]
    return msgspec.json.Decoder(events | Jumped | Seated | Hinted | Copied | Kept | Edit).decode


def _is_json(line: bytes) -> bool:
    """A whole line that says the wrong thing was not cut short, and must not be dropped."""
    try:
        msgspec.json.decode(line)
    except _UNREADABLE:
        return False
    return True
