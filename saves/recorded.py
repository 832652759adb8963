"""Telling a recorded game from a save, without the cost of importing its reader."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.words import counted, harmless
from saves.disk import as_text
from saves.library import ROOTLOG_SUFFIX
from saves.summary import Summary

if TYPE_CHECKING:
    from saves.rootlog.record import Record

NOTE = "# Rootlog: "
"""Begins each of the comments in which a position made from a record keeps its notes."""
_GLANCE = 8192
_SAVE = re.compile(r'\s*\{\s*"weald"')
_MAP_LINE = re.compile(r"(?:^|[\r\n])[ \t]*map[ \t]*:", re.IGNORECASE)


def is_rootlog(path: Path) -> bool:
    """By its name or by how it begins."""
    is_named_so = path.suffix.lower() == ROOTLOG_SUFFIX
    return not is_save(path) and (is_named_so or bool(_MAP_LINE.search(_start(path))))


def is_save(path: Path) -> bool:
    return bool(_SAVE.match(_start(path)))


def _start(path: Path) -> str:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return as_text(file.read(_GLANCE), "replace")
    return ""


def load_record(path: Path) -> "Record":
    """Raises `Refusal`, as does `summary_of_record`."""
    from saves.rootlog.record import Record

    return Record.load(path)


def summary_of_record(path: Path) -> Summary:
    record = load_record(path)
    end, names = record.end, ", ".join(filter(None, record.names.values()))
    result = end.outcome.reason.rstrip(".") if end.outcome else "unfinished"
    facts = "Rootlog", counted(len(record.turns), "turn"), result, names
    score = max(it.score for it in end.players.values())
    return Summary("record", " · ".join(filter(None, facts)), score, f"{len(end.players)} people")


def notes_of(position: str) -> list[str]:
    """What was guessed or mended to make a position from a record. Any other has none."""
    return [harmless(it.removeprefix(NOTE)) for it in position.splitlines() if it.startswith(NOTE)]
