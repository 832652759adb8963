"""Whole games between bots, at full speed: with no history."""

from msgspec import Struct

from engine.bots import RANDOM, STALL, WHIMS, decided, decision
from engine.chance import Chance
from engine.game import CHANCE, Outcome, Plan, Seat
from engine.log import Setup


class Result(Struct, frozen=True):
    outcome: Outcome | None
    """None if the game stalled."""
    rounds: int
    decisions: int


def play_out(setup: Setup) -> Result:
    """Play the very game that a table with this setup would."""
    game, players, chance = setup.game, setup.players, Chance(setup.seed)
    actor, legal, apply, roll = game.actor, game.legal, game.apply, game.roll
    state = game.start(setup.options, setup.revision)
    game.stop_watching(state)
    events, rolls = STALL, 0
    plans: dict[Seat, Plan] = dict.fromkeys(players, ())
    at_random = {seat for seat, who in players.items() if who == RANDOM}
    for depth in range(STALL):
        seat = actor(state)
        if seat in at_random:
            apply(state, chance.pick(WHIMS, depth, legal(state)))
        elif seat == CHANCE:
            apply(state, roll(state, chance))
            rolls += 1
        elif seat is None:
            events = depth
            break
        else:
            plans[seat] = decided(decision(game, state, players[seat], chance, depth, plans[seat]))
            apply(state, plans[seat][0].move)
    return Result(game.outcome(state), game.round(state), events - rolls)
