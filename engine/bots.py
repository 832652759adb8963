"""Who can sit in a seat, and how those who are not people choose."""

from collections.abc import Sequence
from typing import Final

from engine.chance import Chance
from engine.game import Event

HUMAN: Final = "human"
RANDOM: Final = "random"
PLAYERS: Final = (HUMAN, RANDOM)
OPPONENT: Final = RANDOM
"""Who fills the seats that nobody has named."""

STALL = 20_000
"""Events after which bots give up on a game: custom cards can make play endless."""


def random_move(legal: Sequence[Event], chance: Chance, depth: int) -> Event:
    """Any legal move. The same one comes back at the same depth, so redo and replay agree."""
    return legal[0] if len(legal) == 1 else chance.pick("bots", depth, legal)
