"""The public Python interface: `weald new`, `show` and `move` without the process in between.

Everything else in these packages is internal. See docs/python.md.
"""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self

import msgspec

from engine.game import Refusal
from engine.registry import BUILDERS
from engine.session.public import make_move, position_of
from engine.session.table import Table
from engine.words import one_of
from saves.disk import typed_file
from saves.file import load, write_new

__all__ = ["Match", "Refusal"]


class Match:
    """A game in memory. Whatever cannot be done raises `Refusal` and changes nothing."""

    def __init__(self, table: Table) -> None:
        """Internal: use `new` or `load`."""
        self._table = table

    @classmethod
    def new(
        cls,
        game: str,
        *,
        seed: int | None = None,
        seats: Mapping[str, str] | None = None,
        **settings: str | PathLike[str] | bool | None,
    ) -> Self:
        """Settings are the command line's options, with `_` for `-`, and True for a switch."""
        builder = BUILDERS[one_of(game, BUILDERS, "a game")]
        if seed is not None and type(seed) is not int:  # a save could not hold it
            raise Refusal(f"A seed is an int, not {type(seed).__name__}.")
        players = builder.read_seats((seats or {}).items())
        table = Table(builder.setup(builder.read_keywords(settings), players, seed, typed_file))
        table.advance()
        return cls(table)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Later moves are not written to the file."""
        return cls(load(Path(path)).table)

    def position(self, seat: str | None = None) -> dict[str, Any]:
        """What `weald show --json` prints, by default for the human to act."""
        table = self._table
        seat = table.viewer if seat is None else table.seat_named(seat)
        return msgspec.json.decode(msgspec.json.encode(position_of(table, seat)), type=dict)

    def play(self, move: str) -> dict[str, Any]:
        """As `weald move`: chance and bots answer, and the new position is returned."""
        make_move(self._table, move)
        return self.position()

    def save(self, path: str | PathLike[str]) -> None:
        """To a new file."""
        write_new(Path(path), self._table)
