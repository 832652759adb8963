"""How much one player's folder on a server may hold."""

import os
from contextlib import suppress
from math import ceil
from pathlib import Path

from engine.game import Refusal
from engine.words import counted, quoted
from saves.library import Library
from saves.limits import MEGABYTE

SPARE = 1.1
"""A game under way may pass the quota by a tenth, so that it can be finished."""


class Quota:
    """It refuses a thing before it is done, and never a write: no shown move is lost to it."""

    def __init__(self, library: Library, most_games: int, megabytes: float) -> None:
        self._library, self._most_games, self._most = library, most_games, megabytes * MEGABYTE

    def describe(self) -> str:
        """Without the bin, which gives way whenever its room is wanted."""
        used = sum(_sizes(self._library.folder).values())
        return f"{spelt_size(used)} of {spelt_size(self._most)}"

    def check_count(self) -> None:
        """Raises `Refusal`, as do the other checks."""
        if len(self._library.games()) >= self._most_games:
            keeps = f"This server keeps {counted(self._most_games, 'game')} for you."
            raise Refusal(f"{keeps} Delete one under Saved games.")

    def check_new_save(self, size: int = 0) -> None:
        self.check_count()
        self._make_room(self._most - size)

    def check_growth(self) -> None:
        self._make_room(self._most * SPARE)

    def _make_room(self, allowed: float) -> None:
        """The bin is emptied, oldest first, but only as far as that helps."""
        sizes = _sizes(self._library.folder.parent)
        binned = sorted(it for it in sizes if it.parent == self._library.bin)
        excess = sum(sizes.values()) - allowed
        if (lacking := excess - sum(sizes[it] for it in binned)) >= 0:
            raise Refusal(self._advice(sizes, lacking))
        for path in binned:
            if excess >= 0:
                with suppress(OSError):
                    path.unlink()
                    excess -= sizes[path]

    def _advice(self, sizes: dict[Path, int], lacking: float) -> str:
        keeps = f"This server keeps {spelt_size(self._most)} for you."
        games = (it for it in sizes if it.parent == self._library.folder)
        if (largest := max(games, key=sizes.__getitem__, default=None)) is None:
            return f"{keeps} This game needs more."
        return (
            f"{keeps} Delete {spelt_size(lacking)} under Saved games: "
            f"the largest is {quoted(largest.stem)}, at {spelt_size(sizes[largest])}."
        )


def size_of(path: Path) -> int:
    """0 for a file that cannot be seen, as opening it will say what is wrong."""
    with suppress(OSError, ValueError):
        return path.stat().st_size
    return 0


def spelt_size(size: float) -> str:
    """Rounded up, so that deleting this much is enough."""
    if size < MEGABYTE:
        return f"{ceil(size / 1024)} KB"
    return f"{ceil(size * 10 / MEGABYTE) / 10:g} MB"


def _sizes(folder: Path) -> dict[Path, int]:
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {path: size_of(path) for path in paths}
