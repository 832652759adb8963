"""What the app remembers between visits, besides settings: last choices and finished lessons."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from engine.game import Refusal
from saves.disk import json_as_utf8, read_bytes, write_whole


class Memory(Struct):
    new_games: dict[str, dict[str, str]] = {}
    """For each game, the rows of its new-game screen as they were last started."""
    lessons: list[str] = []
    """The titles of those that were finished."""


def read_memory(path: Path) -> Memory:
    """A missing or spoilt file counts as empty."""
    return _stored(path) or Memory()


def change_memory(path: Path, change: Callable[[Memory], None]) -> None:
    """The file is read afresh, as another Weald may have added to it. A spoilt one is set aside."""
    with suppress(OSError, UnicodeError):
        if (memory := _stored(path)) is None and path.exists():
            path.replace(path.with_suffix(".bad"))
        change(memory := memory or Memory())
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.encode(memory))


def _stored(path: Path) -> Memory | None:
    with suppress(OSError, Refusal, ValueError, DecodeError, RecursionError):
        return json.decode(json_as_utf8(read_bytes(path, megabytes=1)), type=Memory)
    return None
