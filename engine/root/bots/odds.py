"""What a battle is likely to bring."""

from functools import cache
from typing import NamedTuple

from engine.root.battle import ROLLS


class Odds(NamedTuple):
    """Means over every roll."""

    kills: float
    """Defending warriors removed."""
    razed: float
    """Defending buildings and tokens removed."""
    hits_taken: float


@cache
def odds(cap: int, defenders: int, holdings: int, extra: int, high_die: bool) -> Odds:
    kills = razed = taken = 0
    for roll in ROLLS:
        theirs, ours = sorted(roll.faces, reverse=not high_die)
        hits = min(ours, cap) + extra + (not defenders)
        kills += min(hits, defenders)
        razed += min(max(0, hits - defenders), holdings)
        taken += min(theirs, defenders)
    return Odds(kills / len(ROLLS), razed / len(ROLLS), taken / len(ROLLS))
