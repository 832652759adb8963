"""Piecing a header together from what is left of one. The lines then show whether it fits."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import fields, replace

from engine.bots import HUMAN, players_of
from engine.chance import MAX_SEED
from engine.game import AnyGame
from engine.registry import GAMES
from saves.format import FORMAT
from saves.limits import LONGEST_HEADER


def likely_headers(save: bytes) -> Iterator[tuple[bytes, tuple[str, ...]]]:
    """One for each game that the save may be of, with the parts that had to be guessed."""
    wreck = save.lstrip()[:LONGEST_HEADER].splitlines()[0].decode(errors="replace")
    named = GAMES.get(_find(wreck, "game", str) or "")
    for game in [named] if named else GAMES.values():
        yield _header(wreck, game)


def _header(wreck: str, game: AnyGame) -> tuple[bytes, tuple[str, ...]]:
    options = game.options_type()
    for field in fields(options):
        if (value := _find(wreck, field.encode_name, field.type)) is not None:
            options = replace(options, **{field.name: value})
    seed = _find(wreck, "seed", int)
    seats = {seat: _find(wreck, seat, str) for seat in game.seats(options)}
    is_read = {
        "seed": seed is not None and 0 <= seed <= MAX_SEED,
        "seats": all(who in players_of(game) for who in seats.values()),
        "options": _find(wreck, "options", game.options_type) is not None,
    }
    header = {
        "weald": _find(wreck, "weald", int) or FORMAT,
        "game": game.name,
        "revision": _find(wreck, "revision", int) or game.revision,
        "seed": seed if is_read["seed"] else 0,
        "seats": {seat: who if who in players_of(game) else HUMAN for seat, who in seats.items()},
        "options": options,
    }
    return msgspec.json.encode(header) + b"\n", tuple(it for it in is_read if not is_read[it])


def _find(wreck: str, key: str, shape: Any) -> Any:
    """A key's value, if that much of the line is whole; otherwise None."""
    if found := re.search(rf'"{key}"\s*:\s*', wreck):
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            _, end = json.JSONDecoder().raw_decode(wreck, found.end())  # msgspec cannot find it
            may_be_cut = shape is int and not wreck[end:].lstrip().startswith((",", "}"))
            if not may_be_cut:
                return msgspec.json.decode(wreck[found.end() : end], type=shape)
    return None
