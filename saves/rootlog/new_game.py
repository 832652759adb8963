"""A game under the rules that begins where a recorded turn did."""

import secrets
from collections.abc import Mapping
from contextlib import nullcontext

from engine.bots import HUMAN, usual_opponent
from engine.game import Refusal, Seat
from engine.log import Setup
from engine.root.options import RootOptionBuilder
from engine.session.options import Choices
from engine.words import listing
from saves.recorded import NOTE
from saves.rootlog.play_on import play_on
from saves.rootlog.record import Record


def new_game(
    record: Record, turn: int, choices: Choices, players: Mapping[Seat, str], seed: int | None
) -> Setup:
    """With no players named, a person takes the seat whose turn it is. Raises `Refusal`."""
    builder, start = RootOptionBuilder(), record.start_of(turn)
    if not players.keys() <= start.players.keys():
        raise Refusal(f"This record's seats are {listing(start.players)}.")
    named, bot = players or {start.current: HUMAN}, usual_opponent(builder.game)
    seats = {seat: named.get(seat, bot) for seat in start.players}
    seed = secrets.randbits(32) if seed is None else seed
    position, notes = play_on(record, turn, seed)
    text = "".join(f"{NOTE}{it}\n" for it in notes) + position
    return builder.setup({**choices, "position": ""}, seats, seed, lambda _: nullcontext(text))
