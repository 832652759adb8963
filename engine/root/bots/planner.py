"""Finding the best ways through a turn, as far as the seat decides without a break.

It is a beam search. Each line so far is played out by the network to the end of the turn, on a few
guesses at the hidden cards and dice, and those that end best are lengthened. So it finds moves that
pay only together, and moves that the network would overlook.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from msgspec.msgpack import encode
from msgspec.structs import replace

from engine.root.bots.encoder import observe
from engine.root.bots.playouts import Ending, Guess, Playouts, position_key
from engine.root.bots.race import Line, promise
from engine.root.bots.trained import network
from engine.root.model.actions import Action, Move
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View

LONGEST_PLAN: Final = 30
GUESSES: Final = 6
"""With fewer, the beam follows the lines that were lucky."""
BEAM: Final = 3
FINALISTS: Final = 12
ALIKE: Final = 2
"""How many finalists may leave the same table."""
EFFORT: Final = 300
"""Positions rated, over which the beam narrows to one line."""
LONG_SEARCH: Final = 500
"""After so many, it tries only the likely moves."""


class Breadth(NamedTuple):
    """Which moves are tried at a decision."""

    moves: int
    lowest_rating: float


LIKELY: Final = Breadth(8, -7.0)
CONCEIVABLE: Final = Breadth(12, -16.0)

Finalists: TypeAlias = dict[Line, list[Ending]]
"""With where each ends the turn."""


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


def finalists(view: View, playouts: Playouts) -> Finalists:
    """The best lines. The network's own is first, and no two end alike."""
    tried = _tried(view, playouts, playouts.guesses(view, GUESSES))
    by_result: dict[Hashable, Line] = {}
    for line in sorted(tried, key=lambda it: (-it.rating, -len(it.script))):
        by_result.setdefault(tuple(position_key(it.state, it.me) for it in tried[line]), line)
    own, *others = by_result.values()
    found, alike = [own], Counter[Hashable]()
    for line in sorted(others, key=lambda it: -promise(it, tried[it])):
        alike[table := table_left_by(tried[line])] += 1
        found += [line] * (alike[table] <= ALIKE)
    return {it: tried[it] for it in found[:FINALISTS]}


def table_left_by(endings: Iterable[Ending]) -> Hashable:
    """Every seat's pieces, and the seat's own board but for its hand."""

    def table(ending: Ending) -> object:
        pieces = [(it.warriors, it.sites) for it in ending.state.players.values()]
        return pieces, replace(ending.me, hand=())

    return encode([*map(table, endings)])


def _tried(view: View, playouts: Playouts, guesses: Sequence[Guess]) -> dict[Line, list[Ending]]:
    """Every line of the beam search, whole or not, with how the network would end it."""
    before = playouts.effort
    beam = {Line((), 0): guesses[0].world}
    tried: dict[Line, list[Ending]] = {}
    met: set[Hashable] = set()
    while beam:
        breadth = LIKELY if playouts.effort - before > LONG_SEARCH else CONCEIVABLE
        longer = dict(_lengthened(beam, view, breadth, met))
        played = playouts.played(view, [it.script for it in longer], guesses)
        tried.update(zip(longer, played, strict=True))
        going = [it for it in longer if _goes_on(it, longer[it], view)]
        own = [it for it in going[:1] if it.rating == 0]
        going.sort(key=lambda it: -promise(it, tried[it]))
        width = max(1, BEAM - BEAM * (playouts.effort - before) // EFFORT)
        beam = {it: longer[it] for it in (*going[:width], *own)}
    return tried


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
