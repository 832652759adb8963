"""Whole games between bots, at full speed: with no history."""

from msgspec import Struct

from engine.bots import RANDOM, STALL, random_move, thought
from engine.chance import Chance
from engine.game import CHANCE, Outcome
from engine.log import Setup


class Result(Struct, frozen=True):
    outcome: Outcome | None
    """None if the game stalled."""
    rounds: int
    decisions: int


def play_out(setup: Setup) -> Result:
    """Play the very game that a table with this setup would."""
    game, chance = setup.game, Chance(setup.seed)
    actor, legal, apply = game.actor, game.legal, game.apply
    state = game.start(setup.options)
    decisions = 0
    for depth in range(STALL):
        seat = actor(state)
        if seat is None:
            break
        if seat == CHANCE:
            apply(state, game.roll(state, chance))
            continue
        if (who := setup.players[seat]) == RANDOM:
            apply(state, random_move(legal(state), chance, depth))
        else:
            apply(state, thought(game, state, who, chance, depth)())
        decisions += 1
    return Result(game.outcome(state), game.round(state), decisions)
