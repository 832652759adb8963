"""What the app remembers between visits, besides settings: last choices and finished lessons."""

from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from saves.disk import write_whole


class Memory(Struct):
    new_games: dict[str, dict[str, str]] = {}
    """For each game, the rows of its new-game screen as they were last started."""
    lessons: list[str] = []
    """The titles of those that were finished."""


def read_memory(path: Path) -> Memory:
    """A missing or spoilt file costs only the ticks and the last choices."""
    with suppress(OSError, ValueError, DecodeError, RecursionError):
        return json.decode(path.read_bytes(), type=Memory)
    return Memory()


def write_memory(path: Path, memory: Memory) -> None:
    with suppress(OSError, UnicodeError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.encode(memory))
