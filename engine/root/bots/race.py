"""Choosing among lines of play by what comes of them, on fresh guesses.

The network alone overrates a turn that leaves something open to attack, and a search is drawn to
just those turns. So lines are played on through the rivals' replies and the seat's own next turn.
One such playout is mostly luck, so the planner's opinion of a line keeps its say.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from engine.root.bots.playouts import Ending, Playouts, Script
from engine.root.model.view import View

TRUST: Final = 0.007
"""How much merit a unit of rating is worth, beside what the playouts show."""
AMBITION: Final = 2.5
"""How much merit the chance of winning is worth. It errs in other ways than the prospects do."""
HEAD_START: Final = 5
"""The planner's opinion counts for so many playouts."""
TURN_EFFORT: Final = 3_000
"""About how many positions the plans of a usual turn may rate between them, with their races."""
BASIC_SHARE: Final = 2
"""In decisions: what any plan counts for, beyond those that it settles."""
USUAL_TURN: Final = 9
"""How many decisions a rival's turn is taken to have, and the seat's own at the least."""
LAST_TURN: Final = 13
"""The least for the seat's own, if the game ends before that turn can be counted in full."""
FIELDS: Final = (3, 4, 6, 8, 12)
"""How many lines a race may begin with."""
FIRST_GUESSES: Final = 2
MOST_GUESSES: Final = 8
"""In one heat."""


class Line(NamedTuple):
    script: Script
    rating: float
    """The sum of its moves' ratings."""


class Course(NamedTuple):
    turns: int
    """How many turns a playout lasts, counting the one under way."""
    field: int
    """How many lines start."""


def _gain(ending: Ending) -> float:
    return ending.worth + AMBITION * ending.chance


def promise(line: Line, endings: Iterable[Ending]) -> float:
    return fmean(map(_gain, endings)) + TRUST * line.rating


def to_next_turn(view: View) -> int:
    """How many turns it takes to play this one, every rival's, and the seat's next."""
    return len(view.known.order) + 1


def heats(field: int) -> Iterator[tuple[int, int]]:
    """How many lines run in each, and on how many guesses. Most of the effort goes to the best."""
    guesses = FIRST_GUESSES
    while field > 1:
        yield field, guesses
        field, guesses = field // 2, min(2 * guesses, MOST_GUESSES)


def course_for(view: View, playouts: Playouts, line: Line, spent: int) -> Course:
    """The largest race that a plan can afford, when finding its lines has `spent` some effort.

    A plan has its share of the turn's effort, by the decisions that it settles. A long turn has
    less to share, since it pays for the planner and the proof search over and over.
    """
    decisions, turns = _next_turns_length(view, playouts, line), to_next_turn(view)
    share = (min(len(line.script), decisions) + BASIC_SHARE) / decisions
    effort = share * TURN_EFFORT * USUAL_TURN / decisions - spent
    afforded = effort / (USUAL_TURN * (turns - 2) + decisions)
    return Course(turns, max((it for it in FIELDS if _playouts_in(it) <= afforded), default=1))


def _next_turns_length(view: View, playouts: Playouts, line: Line) -> int:
    """In decisions. It stands for this turn's, of which part is over."""
    guess, turns = playouts.guesses(view, 1), to_next_turn(view)
    playouts.played(view, [line.script], guess, turns - 1)
    before = playouts.effort
    [[ending]] = playouts.played(view, [line.script], guess, turns)
    return max(LAST_TURN if ending.state.outcome else USUAL_TURN, playouts.effort - before)


def _playouts_in(field: int) -> int:
    return sum(lines * guesses for lines, guesses in heats(field))


def winner_of_heat(
    view: View, playouts: Playouts, lines: Sequence[Line], guesses: int, turns: int
) -> Line:
    """All meet the same luck, so that it cancels out."""
    played = playouts.scripted(view, [it.script for it in lines], guesses, turns)
    return max(zip(lines, played, strict=True), key=lambda it: promise(*it))[0]


def winner_of_race(
    view: View, playouts: Playouts, lines: Mapping[Line, Sequence[Ending]], course: Course
) -> Line:
    """`lines` come with the planner's endings of this turn."""
    totals = {line: HEAD_START * promise(line, endings) for line, endings in lines.items()}
    left = sorted(totals, key=lambda it: -totals[it])
    for field, guesses in heats(min(course.field, len(left))):
        del left[field:]
        played = playouts.scripted(view, [it.script for it in left], guesses, course.turns)
        for line, endings in zip(left, played, strict=True):
            totals[line] += sum(map(_gain, endings))
        left.sort(key=lambda it: -totals[it])
    return left[0]
