"""Counting a battle's hits (C34 to C38), for the battle itself and for every forecast of one."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Dice
from engine.root.model.battle import Battle
from engine.root.model.effects import Struck
from engine.root.model.player import Player
from engine.root.model.state import State

FACES: Final = range(4)
ROLLS: Final = tuple(Dice((one, other)) for one in FACES for other in FACES)


def hired_by(state: State, me: Player, against: Seat = "") -> Player | None:
    """Whose warriors fight for a player just now. They never fight their own faction."""
    for rule in state.rules.fights_for:
        if (hired := rule.fights_for(state, me)) and hired.seat != against:
            return hired
    return None


def helpers(state: State, battle: Battle) -> list[Player]:
    """The third players who have warriors in the defence. Those in the attacker's pay are not."""
    joining = (rule.joins_defence(state, battle) for rule in state.rules.joins_defence)
    hired = hired_by(state, state.players[battle.attacker], battle.defender)
    found = {it.seat: it for it in joining if it and it is not hired}
    return [it for it in found.values() if it.warriors[battle.clearing]]


def defends_with_high_die(state: State, defender: Player) -> bool:
    for rule in state.rules.takes_high_die:  # noqa: SIM110 - a generator is slow here
        if rule.takes_high_die(defender):
            return True
    return False


def assign_dice(faces: tuple[int, int], *, high_defends: bool) -> tuple[int, int]:
    """The attacker's die, then the defender's (C34)."""
    low, high = sorted(faces)
    return (low, high) if high_defends else (high, low)


def cap(state: State, battle: Battle, me: Player, foe: Player) -> int:
    """The most hits that a side's die can deal (C35)."""
    most = me.strength(battle.clearing)
    if state.rules.fights_for and (hired := hired_by(state, me, foe.seat)):
        most += hired.warriors[battle.clearing]
    for rule in state.rules.extra_strength:
        most += rule.extra_strength(state, battle, me)
    if state.rules.joins_defence and me.seat == battle.defender:
        for helper in helpers(state, battle):
            most += helper.warriors[battle.clearing]
    return most


def extra_hits(state: State, battle: Battle, me: Player, foe: Player) -> tuple[str, ...]:
    """The name of each that a side deals whatever it rolls (C37, C38)."""
    extras: tuple[str, ...] = ()
    for rule in state.rules.extra_hit:
        if name := rule.extra_hit(state, battle, me):
            extras += (name,)
    if me.seat == battle.attacker and not foe.strength(battle.clearing):
        extras += () if state.rules.joins_defence and helpers(state, battle) else ("defenseless",)
    for dealer, name in battle.extras:
        extras += (name,) if dealer == me.seat else ()
    return extras


def shield_of(state: State, battle: Battle, me: Player) -> str:
    """The name of what would cancel the next hit on a side. Two such rules do not stack (H29)."""
    if me.seat in battle.unshielded:
        return ""
    return next(filter(None, (rule.shield(state, battle, me) for rule in state.rules.shield)), "")


def total_hits(die: int, most: int, extras: int) -> int:
    return min(die, most) + extras


def exchange(state: State, battle: Battle, dice: tuple[int, int]) -> tuple[Struck, Struck]:
    """What the attacker deals with the first die, and the defender with the second."""
    me, foe = state.players[battle.attacker], state.players[battle.defender]
    return _strike(state, battle, me, foe, dice[0]), _strike(state, battle, foe, me, dice[1])


def _strike(state: State, battle: Battle, me: Player, foe: Player, die: int) -> Struck:
    most, extras = cap(state, battle, me, foe), extra_hits(state, battle, me, foe)
    ignored = foe.seat in battle.armored
    hits = total_hits(0 if ignored else die, most, len(extras))
    cuts: tuple[str, ...] = ()
    for cut in battle.cuts:
        if cut.dealer == me.seat and hits > len(extras) * cut.is_of_rolled:
            hits, cuts = hits - 1, (*cuts, cut.name)
    shield = shield_of(state, battle, foe) if hits and state.rules.shield else ""
    return Struck(me.seat, die, most, ignored, extras, hits - bool(shield), shield, cuts)
