"""Games of Root between bots, today's and the release's, for the benchmarks and tests."""

from collections import Counter
from dataclasses import dataclass, field
from time import process_time

from engine.bots import STALL, decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.root.game import Root
from tests.bench.released import ReleasedBots

ROOT = Root()
OLD = "released "
"""Before a level, it means that of the release."""


@dataclass
class Record:
    """By faction's seat, even in a draft."""

    winners: tuple = ()
    seats: tuple = ()
    rounds: int = 0
    seconds: Counter = field(default_factory=Counter)
    turns: Counter = field(default_factory=Counter)


def positions(setup, record=None, state=None):
    """Every state of one game, as one object that changes."""
    record, chance, plans = record or Record(), Chance(setup.seed), {}
    levels = {it: who.removeprefix(OLD) for it, who in setup.players.items() if OLD in who}
    old = ReleasedBots(setup.seed, setup.options.map, levels) if levels else None
    state = state or ROOT.start(setup.options, setup.revision)
    for depth in range(STALL):
        yield state
        if (seat := ROOT.actor(state)) is None:
            if old:
                old.leave()
            return
        if seat == CHANCE:
            event = ROOT.roll(state, chance)
        elif seat in levels:
            event = ROOT.parse(old.move(), state.options)
        else:
            start, plan = process_time(), plans.get(seat, ())
            plans[seat] = decided(decision(ROOT, state, setup.players[seat], chance, depth, plan))
            record.seconds[state.actor] += process_time() - start
            event = plans[seat][0].move
            if old:
                old.tell(ROOT.spell(event))
        ROOT.apply(state, event)
    raise TimeoutError(f"{setup} stalled")


def turn_starts(states):
    """Those at which a seat first decides in its own turn."""
    turn = None
    for state in states:
        if state.phase != "setup" and state.actor == state.current and state.turns != turn:
            turn = state.turns
            yield state


def played(setup, at_each_turn=lambda state: None):
    record = Record()
    for state in turn_starts(positions(setup, record)):
        record.turns[state.current] += 1
        at_each_turn(state)
    record.winners, record.seats, record.rounds = state.outcome.winners, state.order, state.round
    return record
