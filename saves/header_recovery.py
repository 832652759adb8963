"""Piecing a header together from what is left of one. The lines then show whether it fits."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

import msgspec
from msgspec.structs import fields, replace

from engine.bots import HUMAN, players_of
from engine.chance import MAX_SEED
from engine.corrections import FIRST_REVISION
from engine.game import AnyGame
from engine.log import Played
from engine.registry import GAMES
from saves.format import FORMAT, LONGEST_PREAMBLE, entry_decoder
from saves.limits import LONGEST_HEADER

_HEADER_KEY = re.compile(rb'"(weald|game|revision|seed|seats|options)"\s*:', re.IGNORECASE)


def likely_headers(save: bytes) -> Iterator[tuple[bytes, tuple[str, ...]]]:
    """Each that the save may have had, with the parts that had to be guessed."""
    opening = [it for it in save.lstrip()[: 2 * LONGEST_HEADER].splitlines() if it.strip()]
    opening = opening[:LONGEST_PREAMBLE]
    remains = b" ".join(filter(_HEADER_KEY.search, opening))[:LONGEST_HEADER]
    yield remains + b"\n", ()  # it may be whole, beneath a title
    broken = remains.decode(errors="replace")
    named = GAMES.get(_find(broken, "game", str) or "")
    for game in [named] if named else GAMES.values():
        header, guessed = _header(broken, game, opening)
        read = _find(broken, "revision", int) or 0
        known = range(game.revision, FIRST_REVISION - 1, -1)
        revisions = [read] if read >= FIRST_REVISION else known
        for options, revision in product(_variants(broken, game, header["options"]), revisions):
            variant = header | {"options": options, "revision": revision}
            yield msgspec.json.encode(variant) + b"\n", guessed


def _variants(broken: str, game: AnyGame, options: Any) -> Iterator[Any]:
    """Each way to fill in the options that neither the header nor the opening gives away."""
    doubts = {
        name: [read] if (read := _find(broken, name, Any)) in values else values
        for name, values in game.options_in_doubt(options).items()
    }
    for values in product(*doubts.values()):
        yield replace(options, **dict(zip(doubts, values, strict=True)))


def _header(
    broken: str, game: AnyGame, opening: list[bytes]
) -> tuple[dict[str, Any], tuple[str, ...]]:
    options, decode = game.options_type(), entry_decoder(game)
    for field in fields(options):
        if (value := _find(broken, field.encode_name, field.type)) is not None:
            options = replace(options, **{field.name: value})
    for line in opening:
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            if isinstance(entry := decode(line), Played):
                options = game.options_shown_by(options, entry.event)
    seed = _find(broken, "seed", int)
    seats = {seat: _find(broken, seat, str) for seat in game.seats(options)}
    is_read = {
        "seed": seed is not None and 0 <= seed <= MAX_SEED,
        "seats": all(who in players_of(game) for who in seats.values()),
        "options": _find(broken, "options", game.options_type) is not None,
    }
    header = {
        "weald": max(_find(broken, "weald", int) or FORMAT, FORMAT),
        "game": game.name,
        "seed": seed if is_read["seed"] else 0,
        "seats": {seat: who if who in players_of(game) else HUMAN for seat, who in seats.items()},
        "options": options,
    }
    return header, tuple(it for it in is_read if not is_read[it])


def _find(broken: str, key: str, shape: Any) -> Any:
    """A key's value, if that much of the line is whole; otherwise None."""
    if found := re.search(rf'"{key}"\s*:\s*', broken, re.IGNORECASE):
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            _, end = json.JSONDecoder().raw_decode(broken, found.end())  # msgspec cannot find it
            may_be_cut = shape is int and not broken[end:].lstrip().startswith((",", "}"))
            if not may_be_cut:
                text = broken[found.end() : end]
                return msgspec.json.decode(text if " " in text else text.lower(), type=shape)
    return None
