"""The chance of winning, the best turns, and a turn in hindsight.

A turn is worth the nights that its trees still need. Its only luck, the dawn's draw, comes first.
"""

from copy import copy
from statistics import fmean
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.game import BEST_TURNS, PLAYER, Appraisal, Candidate, Evaluation, PlayedTurn, Seat
from engine.maiden import turn as rules
from engine.maiden.forecast import is_hopeless, is_stranded
from engine.maiden.ring import OBJECTS, steps_left
from engine.maiden.solver.bots import ALL_SWAPS, best_outcomes, moves_of
from engine.maiden.solver.nights import NIGHT
from engine.maiden.solver.search import Search, pack
from engine.maiden.turn import LAST_DAY, State
from engine.words import counted

A_NIGHT: Final = 0.08
"""What it costs to need one more night, since fewer days make a better win."""
_FATAL: Final = 0.3
"""The least that it costs to end all hope, however little was left."""
_PACE: Final = 0.8
"""Real nights for each in the table of nights, which allows only one pattern in each."""


class Prospect(NamedTuple):
    chance: float
    nights: float
    steps: int

    def lead_over(self, other: "Prospect") -> float:
        sooner = A_NIGHT * (other.nights - self.nights) if self.chance and other.chance else 0
        gain = self.chance - other.chance
        return max(-1.0, min(1.0, max(gain, sooner, key=abs)))


def chances(view: State) -> dict[Seat, float]:
    if view.phase == "deal":
        return {PLAYER: 0.5}
    return {PLAYER: _prospect(view).chance}


def evaluate(view: State) -> Evaluation:
    turns = tuple(turn for turn, _ in _best_turns(view, BEST_TURNS))
    return Evaluation({PLAYER: turns[0].chance} if turns else chances(view), turns)


def appraise(played: PlayedTurn) -> Appraisal:
    view, after = played.views[0], played.views[-1]
    if not (turns := _best_turns(view, 1)):
        return Appraisal()
    (better, best), made = turns[0], _prospect(after)
    luck = 0.0
    if view.phase == "day" and not view.spent:
        draws = (_prospect(replace(view, blocked=it)) for it in OBJECTS)
        luck = fmean(map(best.lead_over, draws))
    if is_hopeless(after) and not is_hopeless(view):
        remark = "It leads into a dead end." if is_stranded(after) else "It leaves too few days."
        return Appraisal(max(best.chance, _FATAL), luck, better, remark=remark)
    if (cost := best.lead_over(made)) <= 0:
        return Appraisal(luck=luck)
    if not best.steps:
        remark = "There was a win that night."
    elif made.steps > best.steps:
        remark = f"{counted(made.steps - best.steps, 'more step')} could have been taken."
    else:
        remark = "It leaves trees that look harder to finish."
    return Appraisal(cost, luck, better, remark=remark)


def _best_turns(view: State, count: int) -> list[tuple[Candidate, Prospect]]:
    """Each plays other patterns."""
    if view.phase not in ("day", "night") or is_hopeless(view):
        return []
    found: list[tuple[Candidate, Prospect]] = []
    turns = Search(view).today(view, ALL_SWAPS)
    while len(found) < count and (outcomes := best_outcomes(view, turns, 1)):
        turn = outcomes[0][0]
        turns = [it for it in turns if it.patterns != turn.patterns]
        state, moves = copy(view), tuple(moves_of(view, turn))
        effects = [effect for move in moves for effect in rules.make(state, move)]
        prospect = _prospect(state)
        day = min(LAST_DAY, view.day + round(_PACE * prospect.nights + 0.5))
        promise = f"by day {day}" * (prospect.chance > 0.5) if prospect.steps else "wins"
        found.append((Candidate(moves, prospect.chance, effects, promise), prospect))
    return sorted(found, key=lambda it: -it[1].chance)


def _prospect(state: State) -> Prospect:
    """Within a turn, that of the best way to finish it. The chance is fitted to `normal`'s wins."""
    if best := _best_turns(state, 1):
        return best[0][1]
    steps = steps_left(state.ring)
    if state.phase != "dawn" or is_hopeless(state):
        return Prospect(float(state.phase == "won"), 0, steps)
    nights = Search(state).cost(*pack(state.ring)) / NIGHT
    odds: float = (0.6 if state.rooted else 1) * (LAST_DAY + 1 - state.day) ** 2.7 / nights**2
    return Prospect(min(0.99, round(odds / (1 + odds), 6)), nights, steps)
