"""The chance of winning, the best turns, and a turn in hindsight.

A way to play a turn is worth the best line that is found after it. While cards are secret, ways
are picked on one guess at them and judged on others, so the cards that really came do not count.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from engine.chance import Stream
from engine.effects import Effect
from engine.game import BEST_TURNS, PLAYER, Appraisal, Candidate, Evaluation, PlayedTurn, Seat
from engine.sorrow.deck import UNKNOWN, Magpie
from engine.sorrow.effects import Revealed
from engine.sorrow.events import Move
from engine.sorrow.preview import preview
from engine.sorrow.solver.guess import Guess, Way
from engine.sorrow.solver.model import time_left
from engine.sorrow.solver.reasons import is_all_known, score
from engine.sorrow.solver.search import Line
from engine.sorrow.turn import ENDINGS, Turn
from engine.sorrow.view import View
from engine.words import counted

STAR: Final = 0.06
"""What it costs to win with one star fewer."""
SCOUTING_WIDTH: Final = 8
SCOUTING_TURNS: Final = 5
GUESSES: Final = 3


class Effort(NamedTuple):
    widths: tuple[int, ...]
    work: int


GLANCE: Final = Effort((3, 12), 2_000)
LOOK: Final = Effort((12, 48), 8_000)
SECOND_LOOK: Final = Effort((12, 48, 192), 20_000)


@dataclass(frozen=True, order=True)
class Prospect:
    """The best line found among some ways to end the turn. The better of two is the greater."""

    chance: float
    stars: int = 0
    """Of a win, if one was found for certain."""
    moves: tuple[Move, ...] = field(default=(), compare=False)

    @property
    def is_win(self) -> bool:
        return self.chance == 1


def chances(view: View, stream: Stream) -> dict[Seat, float]:
    if view.phase in (*ENDINGS, "deal"):
        return {PLAYER: {"won": 1.0, "deal": 0.5}.get(view.phase, 0.0)}
    guesses = _guesses(view, stream)
    return {PLAYER: fmean(_prospect(it, it.ways, LOOK, for_stars=False).chance for it in guesses)}


def evaluate(view: View, stream: Stream) -> Evaluation:
    if view.phase in (*ENDINGS, "deal"):
        return Evaluation(chances(view, stream))
    scout, guesses = Guess(view, stream), _guesses(view, stream)
    ways = scout.ways
    found: list[Prospect] = []
    while len(found) < BEST_TURNS and (best := _prospect(scout, ways, LOOK)).moves:
        moves = _foreseen(scout, best.moves)[0]
        decks = {deck for deck, _ in _beginning(ways, moves)}
        ways = [way for way in ways if way[0] not in decks]
        if not scout.is_exact:
            best = Prospect(fmean(_after(it, moves, GLANCE).chance for it in guesses))
        found.append(Prospect(best.chance, best.stars, moves))
    found.sort(reverse=True)
    turns = tuple(_candidate(view, scout, it) for it in found)
    return Evaluation({PLAYER: turns[0].chance if turns else 0.0}, turns)


def appraise(played: PlayedTurn, stream: Stream) -> Appraisal:
    """A card that turns up within the turn parts it into two choices."""
    views, verdicts, luck = played.views, [], 0.0
    moves: Any = played.moves
    stops = [n for n in range(1, len(moves)) if _secrets(views[n]) < _secrets(views[n - 1])]
    for start, stop in zip([0, *stops], [*stops, len(moves)], strict=True):
        sequel: Any = (*moves[stop:], *played.sequel)
        verdict, expected = _compare(views[start], moves[start:stop], sequel, stream)
        if loses := verdict.better and preview(views[stop - 1], moves[stop - 1]).loses:
            verdict = replace(verdict, remark=f"This loses at once. {loses}")
        verdicts.append(replace(verdict, at=start))
        if not is_all_known(views[start]) and _secrets(views[stop]) < _secrets(views[start]):
            luck += chances(views[stop], stream)[PLAYER] - expected
    worst = max(verdicts, key=lambda it: it.cost)
    return replace(worst, cost=min(1.0, sum(it.cost for it in verdicts)), luck=luck)


def _compare(
    view: View, moves: tuple[Move, ...], sequel: Sequence[Move], stream: Stream
) -> tuple[Appraisal, float]:
    """With the chance that the moves kept."""
    scout = Guess(view, stream)
    same = {deck for deck, _ in _beginning(scout.ways, moves)}
    other = _prospect(scout, [way for way in scout.ways if way[0] not in same], GLANCE)
    if scout.is_exact:
        made = max(_after(scout, moves, GLANCE), _as_played(scout, (*moves, *sequel)))
        if other > made:  # a narrow beam misses much, so look harder before blaming
            made = max(made, _after(scout, moves, SECOND_LOOK))
        cost = STAR * (other.stars - made.stars) if made.is_win else other.chance - made.chance
    else:
        rival, guesses = _foreseen(scout, other.moves)[0], _guesses(view, stream)
        own = [_after(it, moves, GLANCE).chance for it in guesses]
        others = [_after(it, rival, GLANCE).chance if rival else 0 for it in guesses]
        made, other = Prospect(fmean(own)), Prospect(fmean(others), moves=rival)
        cost = min(theirs - ours for theirs, ours in zip(others, own, strict=True))
    if cost <= 0:
        return Appraisal(), made.chance
    better, remark = _candidate(view, scout, other), _remark(view, made, other)
    return Appraisal(min(cost, 1.0), better=better, remark=remark), made.chance


def _secrets(view: View) -> int:
    return view.deck.count(Magpie(UNKNOWN))


def _guesses(view: View, stream: Stream) -> list[Guess]:
    return [Guess(view, stream) for _ in range(1 if is_all_known(view) else GUESSES)]


def _beginning(ways: Sequence[Way], moves: tuple[Move, ...]) -> list[Way]:
    return [way for way in ways if way[1][: len(moves)] == moves]


def _after(guess: Guess, moves: tuple[Move, ...], effort: Effort) -> Prospect:
    return _prospect(guess, _beginning(guess.ways, moves), effort)


def _prospect(
    guess: Guess, ways: Sequence[Way], effort: Effort, *, for_stars: bool = True
) -> Prospect:
    search, firsts = guess.search, [deck for deck, _ in ways]
    if guess.is_exact:
        line = search.win(firsts, *effort)
        if line.end == "won" and for_stars:
            line = search.richer(line, firsts, *effort)
    else:
        line = search.ahead(firsts, (SCOUTING_WIDTH,), SCOUTING_TURNS, effort.work)
    moves = next((moves for deck, moves in ways if [deck] == line.decks[:1]), ())
    if guess.is_exact and line.end == "won":
        return Prospect(1.0, line.stars, moves)
    return Prospect(_estimate(guess, line), 0, moves)


def _estimate(guess: Guess, line: Line) -> float:
    """The time left against the sorting left, a few turns on. It is fitted to `normal`'s wins."""
    if not line.decks or (line.end == "lost" and guess.is_exact):
        return 0.0
    deck = line.decks[:SCOUTING_TURNS][-1]
    is_doomed = line.end in ("stuck", "lost") and len(line.decks) < SCOUTING_TURNS
    time, work = 0 if is_doomed else time_left(deck), guess.search.judge.disorder(deck)
    odds: float = 0.031 * (time + 4) ** 3.3 / (work + 20) ** 1.7
    return min(0.99, round(odds / (1 + odds), 6))


def _as_played(guess: Guess, moves: Sequence[Move]) -> Prospect:
    """Once every card is known, a win that the player went on to is as good as one found."""
    state = guess.state.copy()
    for move in moves:
        if (play := Turn(state, [])).make(move):
            play.open()
    return Prospect(1.0, state.cards.stars_in(state.deck)) if state.phase == "won" else Prospect(0)


def _foreseen(guess: Guess, moves: tuple[Move, ...]) -> tuple[tuple[Move, ...], list[Effect]]:
    """The moves as far as one that turns a secret card up, and what they do besides."""
    play = Turn(guess.state.copy(), [])
    for count, move in enumerate(moves, 1):
        play.make(move)
        if not guess.is_exact and any(isinstance(it, Revealed) for it in play.effects):
            return moves[:count], [it for it in play.effects if not isinstance(it, Revealed)]
    return moves, play.effects


def _candidate(view: View, guess: Guess, prospect: Prospect) -> Candidate:
    moves, effects = _foreseen(guess, prospect.moves)
    promise = f"scores {score(view, prospect.stars)}" * prospect.is_win
    return Candidate(moves, prospect.chance, effects, promise)


def _remark(view: View, made: Prospect, other: Prospect) -> str:
    if made.is_win:
        lost, best = other.stars - made.stars, score(view, other.stars)
        return f"This gives up {counted(lost, 'star')}, scoring {best - lost} instead of {best}."
    if made.chance == 0 and is_all_known(view):
        return "After this, no line can win."
    return "No win was found after this." * other.is_win
