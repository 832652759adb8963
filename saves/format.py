"""A table's log as JSON Lines: a header, then one entry a line. See docs/saves.md."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from engine.game import Refusal
from engine.log import Copied, Edit, Entry, Hinted, Jumped, Played, Seated, Setup, Supposed
from engine.registry import GAMES
from engine.table import Table
from engine.words import quoted, shape_problem

FORMAT = 1

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_UPGRADE = " Install a newer Weald to open it."
_encoder = msgspec.json.Encoder()


class _Version(Struct):
    """The one key that every format's header will have."""

    weald: int


class _Header(_Version, forbid_unknown_fields=True):
    game: str
    revision: int
    seed: int
    seats: dict[str, str]
    options: Raw


class Loaded(NamedTuple):
    table: Table
    torn: bool
    """Whether the last line was cut short, as by a power cut, and was dropped."""


@contextmanager
def _collector_paused() -> Iterator[None]:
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


def decode_header(line: bytes) -> Setup:
    """Raises `Refusal`."""
    try:
        version = msgspec.json.decode(line, type=_Version).weald
    except _UNREADABLE:
        raise Refusal("This is not a Weald save.") from None
    if version != FORMAT:
        raise Refusal(
            f"It is in save format {version}, and this Weald reads format {FORMAT}."
            + (_UPGRADE if version > FORMAT else "")
        )
    try:
        header = msgspec.json.decode(line, type=_Header)
        if not (game := GAMES.get(header.game)):
            raise Refusal(f"This Weald has no game called {quoted(header.game)}.")
        if header.revision != game.revision:
            raise Refusal(
                f"It follows revision {header.revision} of the rules of {game.title}, "
                f"and this Weald has revision {game.revision}."
                + (_UPGRADE if header.revision > game.revision else "")
            )
        options = msgspec.json.decode(header.options, type=game.options_type)
    except _UNREADABLE as error:
        raise Refusal(f"Its header is damaged. {shape_problem(error)}") from None
    return Setup(game, options, header.seats, header.seed)


@_collector_paused()
def decode(data: bytes) -> Loaded:
    """Replay a whole save, checking every line against the rules. Raises `Refusal`."""
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    if not lines:
        raise Refusal("The file is empty.")
    table = Table(decode_header(lines[0][1]))
    decoder = msgspec.json.Decoder(_entry_type(table.game.event_type))
    for number, line in lines[1:]:
        try:
            table.restore(decoder.decode(line))
        except _UNREADABLE as error:
            if number == lines[-1][0] and data.endswith(line) and not _is_json(line):
                return Loaded(table, torn=True)
            raise Refusal(f"Line {number} is damaged. {shape_problem(error)}") from None
        except Refusal as refusal:
            raise Refusal(f"Line {number} does not replay. {refusal}") from None
    return Loaded(table, torn=False)


def _entry_type(event_type: Any) -> Any:
    """`Entry`, with one game's events."""
    played: Any = Played
    supposed: Any = Supposed
    return played[event_type] | supposed[event_type] | Jumped | Seated | Hinted | Copied | Edit


def _is_json(line: bytes) -> bool:
    """A whole line that says the wrong thing was not cut short, and must not be dropped."""
    try:
        msgspec.json.decode(line)
    except _UNREADABLE:
        return False
    return True
