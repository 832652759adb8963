"""A table's log as JSON Lines: a header, then one entry a line. See docs/saves.md."""

import gc
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from engine.decoding import shape_problem
from engine.game import AnyGame, Refusal
from engine.log import Copied, Edit, Entry, Hinted, Jumped, Kept, Played, Seated, Setup, Supposed
from engine.registry import GAMES
from engine.session.table import Table
from engine.words import quoted
from saves.limits import LONGEST_HEADER, LONGEST_LINE, MEGABYTE, MOST_LINES, Effort, Overworked
from saves.migrations import FORMATS, REVISIONS, Line, Step, migrated

T = TypeVar("T")

FORMAT = 1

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


class _Garbled(Refusal):
    """A line is not of the format, whatever the rules might say to it."""


class Loaded(NamedTuple):
    table: Table
    torn: bool
    """Whether the last line was cut short, as by a power cut, and was dropped."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """A replay keeps all that it builds, so sweeping it for garbage as it grows is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def encode(table: Table) -> bytes:
    return encode_header(table.setup) + encode_entries(table.log)


def encode_header(setup: Setup) -> bytes:
    game, options = setup.game, Raw(_encoder.encode(setup.options))
    header = _Header(FORMAT, game.name, game.revision, setup.seed, dict(setup.players), options)
    return _encoder.encode_lines([header])


def encode_entries(entries: Iterable[Entry]) -> bytes:
    return _encoder.encode_lines(entries)


@collector_paused()
def decode(data: bytes) -> Loaded:
    """Replay a whole save, checking every line against the rules. Raises `Refusal`."""
    replay = Replay(data)
    for number, line in replay.lines:
        try:
            replay.read(line)
        except _Garbled as refusal:
            if number == replay.lines[-1][0] and data.endswith(line) and not _is_json(line):
                return Loaded(replay.table, torn=True)
            raise Damaged(f"Line {number} is damaged. {refusal}") from None
        except Refusal as refusal:
            raise Damaged(f"Line {number} does not replay. {refusal}") from None
    return Loaded(replay.table, torn=False)


class Replay:
    """The empty table that a save's header describes, and the lines to `read` into it."""

    def __init__(self, data: bytes) -> None:
        """Raises `Refusal`, as does `read`."""
        lines = _numbered(data)
        try:
            (_, header), *self.lines = _up_to_date(lines)
            self.table = _in_any_case(_empty_table, header)
        except _Garbled as refusal:
            if not any(_SIGN_OF_A_SAVE.search(line) for _, line in lines[:2]):
                raise Refusal("This is not a Weald save: its first line is no header.") from None
            raise Headless(f"Its header is damaged. {refusal}") from None
        self._decode = msgspec.json.Decoder(_entry_type(self.table.game.event_type)).decode
        self._effort = Effort(self.table.history)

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
        self._effort.spend_on(entry)
        self.table.restore(entry)


def _numbered(data: bytes) -> list[Line]:
    if data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") > MOST_LINES:
        raise Refusal(f"It has more than the limit of {MOST_LINES:,} lines.")
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    if not lines:
        raise Refusal("The file is empty.")
    if len(lines[0][1]) > LONGEST_HEADER:
        raise Refusal(f"Its first line is over the limit of {LONGEST_HEADER // MEGABYTE} MB.")
    return lines


def _up_to_date(lines: list[Line]) -> list[Line]:
    version = _glance(lines[0][1], _Version).weald
    clash = f"It is in save format {version}, and this Weald reads format {FORMAT}."
    if steps := _steps(version, FORMAT, FORMATS.get, clash):
        lines = migrated(lines, steps)
    rules = _glance(lines[0][1], _Rules)
    game = _game(rules.game)
    clash = (
        f"It follows revision {rules.revision} of the rules of {game.title}, "
        f"and this Weald has revision {game.revision}."
    )
    steps = _steps(rules.revision, game.revision, lambda it: REVISIONS.get((game.name, it)), clash)
    return migrated(lines, steps) if steps else lines


def _steps(old: int, new: int, step_from: Callable[[int], Step | None], clash: str) -> list[Step]:
    if old > new:
        raise Refusal(f"{clash} Install a newer Weald to open it.")
    steps = []
    for version in range(old, new):
        if not (step := step_from(version)):
            raise Refusal(clash)
        steps.append(step)
    return steps


def _glance(header: bytes, shape: type[T]) -> T:
    return _in_any_case(lambda it: msgspec.json.decode(it, type=shape), header)


def _game(name: str) -> AnyGame:
    if not (game := GAMES.get(name.strip().lower())):
        raise Refusal(f"This Weald has no game called {quoted(name)}.")
    return game


def _empty_table(line: bytes) -> Table:
    header = msgspec.json.decode(line, type=_Header)
    game = _game(header.game)
    options = msgspec.json.decode(header.options, type=game.options_type)
    try:
        table = Table(Setup(game, options, header.seats, header.seed))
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
        with suppress(Refusal, *_UNREADABLE):
            return read(_encoder.encode(_lowered(msgspec.json.decode(line))))
        if isinstance(fault, Refusal):
            raise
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
    if not isinstance(value, str):
        return value
    is_word = key not in _FREE_TEXT and len(value.split()) == 1
    return value.strip().lower() if is_word else value.replace("\N{NO-BREAK SPACE}", " ")


def _entry_type(event_type: Any) -> Any:
    """`Entry`, with one game's events."""
    played: Any = Played
    supposed: Any = Supposed
    return (
        played[event_type] | supposed[event_type] | Jumped | Seated | Hinted | Copied | Kept | Edit
    )


def _is_json(line: bytes) -> bool:
    """A whole line that says the wrong thing was not cut short, and must not be dropped."""
    try:
        msgspec.json.decode(line)
    except _UNREADABLE:
        return False
    return True
