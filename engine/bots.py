"""Who can sit in a seat, and how those who are not people choose."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, TypeAlias

from engine.chance import Chance
from engine.game import AnyGame, Event

Thought: TypeAlias = Callable[[], Event]
"""Can be pickled, and so be run in another process."""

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


def players_of(game: AnyGame) -> tuple[str, ...]:
    return (HUMAN, RANDOM, *game.bots)


def usual_opponent(game: AnyGame) -> str:
    """Who fills the seats that nobody has named."""
    return "normal" if "normal" in game.bots else RANDOM


def thought(game: AnyGame, state: Any, who: str, chance: Chance, depth: int) -> Thought:
    """The acting bot's decision, still to be made. It holds the seat's view, and no seed."""
    legal = tuple(game.legal(state))
    if who == RANDOM or len(legal) == 1:
        return partial(_settled, random_move(legal, chance, depth))
    view = game.view(state, game.actor(state))
    return partial(game.bots[who], view, legal, chance.stream("bots", depth))


def _settled(move: Event) -> Event:
    return move
