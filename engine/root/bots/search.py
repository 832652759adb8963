"""Choosing the moves of a turn: a win if one can be proved, or else the line that races best."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from engine.chance import Stream
from engine.root.bots.features import CLEARING_FIELDS
from engine.root.bots.forced_win import ForcedWin, LikelyWin, effort_at
from engine.root.bots.merit import has_won
from engine.root.bots.planner import (
    CONCEIVABLE,
    LIKELY,
    Breadth,
    Finalists,
    finalists,
    likeliest,
    table_left_by,
)
from engine.root.bots.playouts import Ending, Playouts, Script
from engine.root.bots.race import (
    Course,
    Line,
    course_for,
    to_next_turn,
    winner_of_heat,
    winner_of_race,
)
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Action
from engine.root.model.frames import advance
from engine.root.model.view import View, view_of
from engine.root.rules.draft import NUMBERS

PROOF_EFFORT: Final = {0: 0, 26: 300, 29.5: 4_400}
"""How many positions a search for a win may rate, by the score that seems within reach."""
FORESEEN_EFFORT: Final = 1_000
"""The most for a likely win, if a line has won on every guess. Such a win is soon proved, unless it
hangs on the cards that are drawn, and then no effort would prove it."""
STRETCH: Final = 1.5
"""A proof seldom finds more than so many times the points of the planner's best line."""
SMALL_CHOICE: Final = Course(turns=1, field=4)
"""For lines that differ only in the hand that they keep, since later turns are costly."""
SITES: Final = 4
SITE_GUESSES: Final = 6
"""In setup, how many clearings are tried for a piece, and on how many guesses."""


class Choice(NamedTuple):
    move: Action
    is_forced_win: bool = False
    is_likely_win: bool = False


class Effort(NamedTuple):
    """How many positions each search for a win may rate."""

    likely: int = 0
    forced: int = 0


def is_own_turn(view: View) -> bool:
    return view.known.phase != "setup" and view.known.current == view.seat


def _proof_effort(view: View, lines: Finalists) -> Effort:
    assert view.me
    best = max(fmean(it.me.score for it in endings) for endings in lines.values())
    reach = view.me.score + STRETCH * max(0, best - view.me.score)
    effort = effort_at(reach, PROOF_EFFORT)
    is_foreseen = any(all(has_won(it.state, view.seat) for it in each) for each in lines.values())
    return Effort(min(effort, FORESEEN_EFFORT) if is_foreseen else effort, forced=effort)


def candidates(
    view: View, legal: Sequence[Action], breadth: Breadth = LIKELY
) -> dict[Action, float]:
    return likeliest(legal, judgement_of(view, legal).ratings, breadth)


def openings(view: View, legal: Sequence[Action]) -> list[Line]:
    """Every conceivable move, as a line of its own. The likeliest is first."""
    return [Line((move,), rating) for move, rating in candidates(view, legal, CONCEIVABLE).items()]


def _differ_in_clearing(moves: Sequence[Action]) -> bool:
    return len({tuple(getattr(move, it, None) for it in CLEARING_FIELDS) for move in moves}) > 1


def outside_turn(view: View, legal: Sequence[Action], stream: Stream) -> Action:
    """It tries out where to set up. In a rival's turn a pause would show that it has a choice."""
    lines = openings(view, legal)[:SITES]
    is_setting_up = view.known.phase == "setup" and view.seat not in NUMBERS
    if not (is_setting_up and len(lines) > 1 and _differ_in_clearing(legal)):
        return lines[0].script[0]
    return winner_of_heat(view, Playouts(stream), lines, SITE_GUESSES, to_next_turn(view)).script[0]


class Search:
    """It goes on from move to move, and keeps what it has learnt of the turn."""

    def __init__(self, view: View, stream: Stream) -> None:
        self.view, self._world = view, sample_hidden(view, stream)
        self._playouts = Playouts(stream)
        self._forced_win, self._likely_win = ForcedWin(view, stream), LikelyWin(view, stream)
        self._script: Script = ()
        """What is left of the best line."""
        self._endings: list[Ending] = []
        self._effort = Effort()

    def best(self) -> Choice:
        legal = self.view.known.options
        if len(legal) == 1:
            return Choice(legal[0])
        if (move := self._forced_win.known_move()) and move in legal:
            return Choice(move, is_forced_win=True)
        likely, lines, start = self._likely_win.known_move(), {}, self._playouts.effort
        if likely not in legal and not (self._script and self._script[0] in legal):
            lines = finalists(self.view, self._playouts)
            self._effort = _proof_effort(self.view, lines)
        # Every forced win is a likely one too, and those are quicker to find.
        likely = likely or self._likely_win.sought_move(self._effort.likely)
        if likely and likely in legal:
            if (move := self._forced_win.sought_move(self._effort.forced)) and move in legal:
                return Choice(move, is_forced_win=True)
            return Choice(likely, is_likely_win=True)
        if lines:
            course = self._course(lines, spent=self._playouts.effort - start)
            self._script = winner_of_race(self.view, self._playouts, lines, course).script
            self._endings = []
        return Choice(self._script[0])

    def _course(self, lines: Finalists, spent: int) -> Course:
        if len({*map(table_left_by, lines.values())}) == 1:
            return SMALL_CHOICE
        return course_for(self.view, self._playouts, next(iter(lines)), spent)

    def follow(self, move: Action) -> bool:
        """Make a move. Returns whether the seat decides again at once, in the same turn."""
        world, before = self._world, self.view
        self._script = self._script[1:] if self._script[:1] == (move,) else ()
        advance(world, move)
        if world.actor != before.seat or world.turns != before.known.turns:
            return False
        self.view = view_of(world, before.seat)
        self._forced_win.follow(move)
        self._likely_win.follow(move)
        return True

    def endings(self, guesses: int) -> list[Ending]:
        """Of the best line. They stay the same for as long as it is followed."""
        if not self._endings:
            [self._endings] = self._playouts.scripted(self.view, [self._script], guesses)
        return self._endings
