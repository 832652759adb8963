"""The public Python interface: `weald new`, `show` and `move` without the process in between.

Everything else in these packages is internal. See docs/python.md.
"""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self

import msgspec

from engine.game import Refusal
from engine.table import Table
from engine.words import one_of
from saves.file import load, write_new
from tui.commands.move import make_move
from tui.commands.output import position_of
from tui.registry import PRESENTERS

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
        **settings: str | bool,
    ) -> Self:
        """Settings are the command line's options, with `_` for `-`, and True for a switch."""
        presenter = PRESENTERS[one_of(game, PRESENTERS, "a game")]
        known, choices = {setting.flag: setting for setting in presenter.settings}, {}
        for name, value in settings.items():
            setting = known[one_of(name, known, f"a setting of {game}")]
            if setting.choices:
                choices[setting.flag] = one_of(str(value), setting.choices, f"a {setting.flag}")
            elif value is not False:
                choices[setting.flag] = str(value)
        table = Table(presenter.setup(choices, dict(seats or {}), seed))
        table.advance()
        return cls(table)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        return cls(load(Path(path)).table)

    def position(self, seat: str | None = None) -> dict[str, Any]:
        """What `weald show --json` prints, by default for the human to act."""
        table = self._table
        seat = one_of(seat, table.players, "a seat in this game") if seat else table.viewer
        return msgspec.json.decode(msgspec.json.encode(position_of(table, seat)), type=dict)

    def play(self, move: str) -> dict[str, Any]:
        """As `weald move`: chance and bots answer, and the new position is returned."""
        make_move(self._table, move)
        return self.position()

    def save(self, path: str | PathLike[str]) -> None:
        """To a new file."""
        write_new(Path(path), self._table)
