"""What a battle or a move would bring, for the screens and the bots."""

from functools import cache
from typing import NamedTuple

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
    extra_hits,
    total_hits,
)


class Odds(NamedTuple):
    """Means over every roll."""

    kills: float
    """Defending warriors removed, or hits on a pawn."""
    razed: float
    """Defending buildings and tokens removed."""
    hits_taken: float


def battle_outcomes(known: State, battle: Battle) -> tuple[list[Struck], list[Struck]]:
    """What the attacker deals, and what the defender does, for each of the equally likely rolls."""
    high_defends = defends_with_high_die(known, known.players[battle.defender])
    dice = (assign_dice(roll.faces, high_defends=high_defends) for roll in ROLLS)
    results = [exchange(known, battle, each) for each in dice]
    return [dealt for dealt, _ in results], [taken for _, taken in results]


def attack_odds(known: State, me: Player, foe: Player, clearing: int, strength: int) -> Odds:
    """Of attacking with a cap of `strength`, which the attacker need not have there yet."""
    extras = len(extra_hits(known, Battle(me.seat, foe.seat, clearing), me, foe))
    guards = foe.warriors[clearing] if foe.warrior_count else len(ROLLS)  # a pawn takes every hit
    holdings, high_defends = len(foe.pieces_in(clearing)), defends_with_high_die(known, foe)
    return _odds(strength, extras, foe.strength(clearing), guards, holdings, high_defends)


@cache
def _odds(
    strength: int, extras: int, defence: int, guards: int, holdings: int, high_defends: bool
) -> Odds:
    kills = razed = taken = 0
    for roll in ROLLS:
        ours, theirs = assign_dice(roll.faces, high_defends=high_defends)
        hits = total_hits(ours, strength, extras)
        kills += min(hits, guards)
        razed += min(max(0, hits - guards), holdings)
        taken += total_hits(theirs, defence, 0)
    return Odds(kills / len(ROLLS), razed / len(ROLLS), taken / len(ROLLS))


def moved(known: State, me: Player, move: Move) -> State:
    """The map as a move would leave it."""
    after = known.copy()
    mover = after.players[me.seat]
    for end, change in ((move.origin, -move.count), (move.destination, move.count)):
        if end != OFF_MAP:
            after.shift_warriors(mover, end, change)
    return after
