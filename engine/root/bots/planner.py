"""Finding the best way through a turn, as far as the seat decides without a break.

It is a beam search. Each line so far is played out by the network to the end of the turn, on a few
guesses at the hidden cards and dice, and those that end best are lengthened. So it finds moves that
pay only together, and moves that the network would overlook. The best lines then race on fresh
guesses, since the luck that picked them would flatter them.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from engine.root.bots.encoder import observe
from engine.root.bots.playouts import Ending, Playouts, Script, position_key
from engine.root.bots.trained import network
from engine.root.model.actions import Action, Move
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View

LONGEST_PLAN: Final = 30
GUESSES: Final = 2
FINALISTS: Final = 8
LONG_TURN: Final = 11
"""With more decisions still to come, every playout is costly, and only likely moves are tried."""
EFFORT: Final = 1_500
"""Positions rated, over which the beam narrows to one line."""
TRUST: Final = 0.008
"""How much merit a unit of rating is worth, beside what the playouts show."""
AMBITION: Final = 2.5
"""How much merit the chance of winning is worth. It errs in other ways than the prospects do."""


class Breadth(NamedTuple):
    """What is tried at each step of the beam."""

    lines: int
    moves: int
    lowest_rating: float


LIKELY: Final = Breadth(2, 8, -7.0)
CONCEIVABLE: Final = Breadth(5, 12, -16.0)


class Stage(NamedTuple):
    """Of a race. The worse half is dropped after each."""

    guesses: int
    has_replies: bool = False


class Line(NamedTuple):
    script: Script
    rating: float
    """The sum of its moves' ratings."""


def likeliest(
    legal: Sequence[Action], ratings: Sequence[float], breadth: Breadth = LIKELY
) -> dict[Action, float]:
    """With their ratings, the best first. No path has more than two, or it would crowd out all."""
    rated = sorted(zip(legal, ratings, strict=True), key=lambda it: -it[1])
    found: dict[Action, float] = {}
    alike: Counter[object] = Counter()
    for move, rating in rated:
        kind = (move.origin, move.destination) if isinstance(move, Move) else move
        alike[kind] += 1
        if rating > breadth.lowest_rating and alike[kind] <= 2 and len(found) < breadth.moves:
            found[move] = rating
    return found


def promise(line: Line, endings: Iterable[Ending]) -> float:
    return fmean(it.worth + AMBITION * it.chance for it in endings) + TRUST * line.rating


def finalists(view: View, playouts: Playouts) -> list[Line]:
    """The network's own line is always the first."""
    guesses = [playouts.guess(view) for _ in range(GUESSES)]
    before = playouts.effort
    playouts.played(view, [()], guesses[:1])
    breadth = LIKELY if playouts.effort - before > LONG_TURN else CONCEIVABLE
    own = Line((), 0)
    beam = {own: guesses[0].world}
    promises: dict[Line, float] = {}
    ended: list[Line] = []
    met: set[Hashable] = set()
    while beam:
        longer = dict(_lengthened(beam, view, breadth, met))
        played = playouts.played(view, [it.script for it in longer], guesses)
        promises |= {it: promise(it, endings) for it, endings in zip(longer, played, strict=True)}
        going = [it for it in longer if _goes_on(it, longer[it], view)]
        ended += (it for it in longer if it not in going)
        width = max(1, breadth.lines - breadth.lines * (playouts.effort - before) // EFFORT)
        own = next((it for it in longer if it.rating == 0), own)
        beam = {it: longer[it] for it in (*_best(going, promises, width), own) if it in going}
    return [own, *_best((it for it in ended if it != own), promises, FINALISTS - 1)]


def _lengthened(
    beam: dict[Line, State], view: View, breadth: Breadth, met: set[Hashable]
) -> Iterator[tuple[Line, State]]:
    """The likeliest first. Of the orders of play that reach one position, only the first counts."""
    seat = view.seat or ""
    seen = [observe(it, it.players[seat], it.options) for it in beam.values()]
    steps = [
        (Line((*line.script, move), line.rating + rating), state)
        for (line, state), judgement in zip(beam.items(), network().judge(seen), strict=True)
        for move, rating in likeliest(state.options, judgement.ratings, breadth).items()
    ]
    for line, before in sorted(steps, key=lambda it: -it[0].rating):
        advance(state := before.copy(), line.script[-1])
        if (key := position_key(state, state.players[seat])) not in met:
            met.add(key)
            yield line, state


def _goes_on(line: Line, state: State, view: View) -> bool:
    is_unbroken = (state.actor, state.turns) == (view.seat, view.known.turns)
    return is_unbroken and len(line.script) < LONGEST_PLAN


def _best(lines: Iterable[Line], promises: dict[Line, float], count: int) -> list[Line]:
    return sorted(lines, key=lambda it: -promises[it])[:count]


def winner_of_race(
    view: View, playouts: Playouts, lines: Sequence[Line], stages: Sequence[Stage]
) -> tuple[Script, float]:
    """With the best of the lines' mean scores. All meet the same luck, so that it cancels out."""
    left = [*lines]
    endings: dict[Line, list[Ending]] = {it: [] for it in left}
    for guesses, has_replies in stages:
        is_worth_replies = has_replies and _maps_differ([endings[it] for it in left])
        turns = len(view.known.order) if is_worth_replies else 1
        played = playouts.scripted(view, [it.script for it in left], guesses, turns)
        for line, more in zip(left, played, strict=True):
            endings[line] += more
        if len(left) == 1:
            break
        left.sort(key=lambda it: -promise(it, endings[it]))
        del left[max(2, (len(left) + 1) // 2) :]
    return left[0].script, max(fmean(it.me.score for it in each) for each in endings.values())


def _maps_differ(endings: Sequence[Sequence[Ending]]) -> bool:
    """On some guess. Replies are costly, and tell little about a mere choice of cards."""

    def pieces(ending: Ending) -> object:
        return [(it.warriors, it.sites, it.occupied()) for it in ending.state.players.values()]

    by_guess = zip(*endings, strict=True)
    return any(pieces(first) != pieces(it) for first, *others in by_guess for it in others)
