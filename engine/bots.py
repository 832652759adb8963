"""Who can sit in a seat, and how those who are not people choose."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from engine.chance import Chance, Stream
from engine.game import AnyGame, Bot, Event, Plan, Step

HUMAN: Final = "human"
RANDOM: Final = "random"
HARD: Final = "hard"
WHIMS: Final = "bots"
"""The kind of chance that bots draw on. It goes by depth, so that redo and replay agree."""

STALL = 20_000
"""Events after which bots give up on a game: custom cards can make play endless."""


@dataclass(frozen=True)
class BotRequest:
    """A decision still to be made. It holds one seat's view and no seed, and can be pickled."""

    bot: Bot
    view: Any
    legal: Sequence[Event]
    stream: Stream
    is_long: bool = False
    """Whether it may take long enough to deserve another process."""

    def __call__(self) -> Plan:
        return self.bot(self.view, self.legal, self.stream)


def players_of(game: AnyGame) -> tuple[str, ...]:
    return (HUMAN, RANDOM, *game.bots)


def usual_opponent(game: AnyGame) -> str:
    """Who fills the seats that nobody has named."""
    return "normal" if "normal" in game.bots else RANDOM


def rest_of(plan: Plan, view: Any) -> Plan:
    """What is left of a plan here, or nothing if the game has departed from it."""
    return next((plan[index:] for index, step in enumerate(plan) if step.view == view), ())


def decision(
    game: AnyGame, state: Any, who: str, chance: Chance, depth: int, plan: Plan = ()
) -> Plan | BotRequest:
    """What the acting bot does next: known at once, or else to be thought about."""
    legal = game.legal(state)
    if who == RANDOM:
        return (Step(chance.pick(WHIMS, depth, legal)),)
    view = game.view(state, game.actor(state))
    if rest := rest_of(plan, view):
        return rest
    if len(legal) == 1:
        return (Step(legal[0]),)
    return BotRequest(game.bots[who], view, tuple(legal), chance.stream(WHIMS, depth), who == HARD)


def decided(decision: Plan | BotRequest) -> Plan:
    return decision() if isinstance(decision, BotRequest) else decision
