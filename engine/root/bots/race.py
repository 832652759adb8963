"""Choosing among lines of play by what comes of them, on fresh guesses.

The network alone overrates a turn that leaves something open to attack, and a search is drawn to
just those turns. So lines are played on through the rivals' replies and the seat's own next turn.
That tells far more than further guesses would.
"""

from collections.abc import Iterable, Sequence
from math import ceil, inf
from statistics import fmean
from typing import Final, NamedTuple

from engine.root.bots.playouts import Ending, Playouts, Script
from engine.root.model.view import View

TRUST: Final = 0.008
"""How much merit a unit of rating is worth, beside what the playouts show."""
AMBITION: Final = 2.5
"""How much merit the chance of winning is worth. It errs in other ways than the prospects do."""
HEATS: Final = {8: 24, 10: 18, 13: 12, 17: 8, inf: 6}
"""How many playouts the lines share in one heat, by the most decisions in a turn."""
LONGEST_FORESEEN: Final = 12
"""A next turn with more decisions is left out of the race."""
MOST_OF_A_TURN: Final = 0.6
"""A race that settles this share of a turn's decisions may be as large as any."""
MOST_GUESSES: Final = 4
"""In one heat."""
CUT: Final = 3
"""One line in so many goes on to the next heat."""


class Line(NamedTuple):
    script: Script
    rating: float
    """The sum of its moves' ratings."""


class Course(NamedTuple):
    turns: int
    """How many turns a playout lasts, counting the one under way."""
    heat: int
    """How many playouts the lines share in each heat."""


def promise(line: Line, endings: Iterable[Ending]) -> float:
    return fmean(it.worth + AMBITION * it.chance for it in endings) + TRUST * line.rating


def to_next_turn(view: View) -> int:
    """How many turns it takes to play this one, every rival's, and the seat's next."""
    return len(view.known.order) + 1


def course_for(view: View, playouts: Playouts, line: Line) -> Course:
    """A seat with long turns stops to plan many times in each, so its races must be small.

    It goes by the length of the seat's next turn, since part of this one is over. A line that is
    nearly as long leaves little to plan again.
    """
    guess, turns = [playouts.guess(view)], to_next_turn(view)
    playouts.played(view, [()], guess, turns - 1)
    before = playouts.effort
    playouts.played(view, [()], guess, turns)
    decisions = playouts.effort - before
    if len(line.script) >= MOST_OF_A_TURN * decisions:
        return Course(turns, max(HEATS.values()))
    heat = next(heat for most, heat in HEATS.items() if decisions <= most)
    return Course(turns - (decisions > LONGEST_FORESEEN), heat)


def winner_of_heat(
    view: View, playouts: Playouts, lines: Sequence[Line], guesses: int, turns: int
) -> Line:
    """All meet the same luck, so that it cancels out."""
    played = playouts.scripted(view, [it.script for it in lines], guesses, turns)
    return max(zip(lines, played, strict=True), key=lambda it: promise(*it))[0]


def winner_of_race(view: View, playouts: Playouts, lines: Iterable[Line], course: Course) -> Line:
    """As many of the first lines as fit in a heat. Most of the effort goes to the best."""
    endings: dict[Line, list[Ending]] = {it: [] for it in lines}
    left = [*endings][: course.heat]
    while len(left) > 1:
        guesses = min(MOST_GUESSES, course.heat // len(left))
        played = playouts.scripted(view, [it.script for it in left], guesses, course.turns)
        for line, more in zip(left, played, strict=True):
            endings[line] += more
        left.sort(key=lambda it: -promise(it, endings[it]))
        del left[ceil(len(left) / CUT) :]
    return left[0]
