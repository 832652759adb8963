"""Choosing the moves of a turn: a win if one can be proved, and otherwise the planner's best line.

The later stages of the planner's race play the rivals' replies out. The network alone overrates a
turn that leaves something open to attack, and a search is drawn to just those turns.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.chance import Stream
from engine.root.bots.forced_win import ForcedWin, LikelyWin
from engine.root.bots.planner import Stage, finalists, likeliest, winner_of_race
from engine.root.bots.playouts import Ending, Playouts, Script
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import judgement_of
from engine.root.model.actions import Action
from engine.root.model.frames import advance
from engine.root.model.view import View, view_of

PROOF_EFFORT: Final = {0: 0, 24: 200, 26: 3_000}
"""How many positions a search for a win may rate, by the best score in the playouts."""
_PLANNERS_EDGE: Final = 1
"""The points that its lines gain over the network's own, which leave a proof less to find."""
STAGES: Final = (Stage(4), Stage(3, has_replies=True), Stage(3, has_replies=True))


class Choice(NamedTuple):
    move: Action
    is_forced_win: bool = False
    is_likely_win: bool = False


def is_own_turn(view: View) -> bool:
    return view.known.phase != "setup" and view.known.current == view.seat


def proof_effort(best_score: float) -> int:
    return max(effort for score, effort in PROOF_EFFORT.items() if best_score >= score)


def candidates(view: View, legal: Sequence[Action]) -> dict[Action, float]:
    return likeliest(legal, judgement_of(view, legal).ratings)


class Search:
    """It goes on from move to move, and keeps what it has learnt of the turn."""

    def __init__(self, view: View, stream: Stream) -> None:
        self.view, self._world = view, sample_hidden(view, stream)
        self._playouts = Playouts(stream)
        self._forced_win, self._likely_win = ForcedWin(view, stream), LikelyWin(view, stream)
        self._script: Script = ()
        """What is left of the best line."""
        self._best_score = 0.0

    def best(self) -> Choice:
        legal = self.view.known.options
        if len(legal) == 1:
            return Choice(legal[0])
        if (move := self._forced_win.known_move()) and move in legal:
            return Choice(move, is_forced_win=True)
        if not (self._script and self._script[0] in legal):
            self._plan()
        positions = proof_effort(max(0, self._best_score - _PLANNERS_EDGE))
        # Every forced win is a likely one too, and those are quicker to find.
        likely = self._likely_win.known_move() or self._likely_win.sought_move(positions)
        if not likely or likely not in legal:
            return Choice(self._script[0])
        if (move := self._forced_win.sought_move(positions)) and move in legal:
            return Choice(move, is_forced_win=True)
        return Choice(likely, is_likely_win=True)

    def _plan(self) -> None:
        view, playouts = self.view, self._playouts
        lines = finalists(view, playouts)
        self._script, self._best_score = winner_of_race(view, playouts, lines, STAGES)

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

    def endings(self, move: Action, guesses: int) -> list[Ending]:
        """Of the best line, if it begins with this move."""
        script = self._script if self._script[:1] == (move,) else (move,)
        return self._playouts.scripted(self.view, [script], guesses)[0]
