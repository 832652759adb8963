"""Checking saves, and rescuing the damaged ones: `weald verify`."""

from pathlib import Path

from engine.game import Refusal
from engine.words import counted
from saves.file import replay, rescue, write_new
from saves.format import Damaged
from saves.library import SUFFIX
from tui.cli.output import complain, say, warn_torn


def verify_save(file: Path, *, rescues: bool) -> bool:
    """Report on a file, and return whether it replays."""
    try:
        table, torn = replay(file)
    except Refusal as refusal:
        complain(str(refusal) if rescues else with_advice(refusal))
        if rescues and isinstance(refusal, Damaged):
            _rescue(file)
        return False
    if torn:
        warn_torn(file)
    events, lines = len(table.history.nodes) - 1, table.history.lines
    say(f"{file}: ok, {counted(events, 'event')} in {counted(lines, 'line')} of play")
    return True


def with_advice(refusal: Refusal) -> str:
    advice = " To copy all that still replays, use weald verify --rescue."
    return f"{refusal}{advice * isinstance(refusal, Damaged)}"


def _rescue(file: Path) -> None:
    target = file.with_name(f"{file.stem}-rescued{SUFFIX}")
    try:
        found = rescue(file)
        write_new(target, found.table)
    except Refusal as refusal:
        complain(str(refusal))
    else:
        say(f"{target}: written, {found.extent}")
