"""What a battle or a move would bring."""

from engine.root.model.actions import Move
from engine.root.model.battle import Battle
from engine.root.model.effects import Struck
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.rules.hits import (
    ROLLS,
    assign_dice,
    defends_with_high_die,
    exchange,
)


def battle_outcomes(known: State, battle: Battle) -> tuple[list[Struck], list[Struck]]:
    """What the attacker deals, and what the defender does, for each of the equally likely rolls."""
    high_defends = defends_with_high_die(known, known.players[battle.defender])
    dice = (assign_dice(roll.faces, high_defends=high_defends) for roll in ROLLS)
    results = [exchange(known, battle, each) for each in dice]
    return [dealt for dealt, _ in results], [taken for _, taken in results]


def moved(known: State, me: Player, move: Move) -> State:
    """The map as a move would leave it."""
    after = known.copy()
    mover = after.players[me.seat]
    for end, change in ((move.origin, -move.count), (move.destination, move.count)):
        if end != OFF_MAP:
            after.shift_warriors(mover, end, change)
    return after
