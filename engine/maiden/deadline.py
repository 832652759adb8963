"""Whether the days left can suffice, given the luckiest draws.

Today is searched swap by swap and pattern by pattern, so the answer is exact on the last day. Later
nights are only counted, with every tree taken to be wherever it is needed. So a game that is out of
time is surely lost, and stays out of time, but one that is not may still be beyond saving.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import chain, product
from operator import itemgetter
from typing import NamedTuple

from engine.maiden.dead_end import Steps, is_dead_end, live_chains, stepped, steps_of
from engine.maiden.patterns import FIGURES, SIZES, Hours, is_chain
from engine.maiden.ring import (
    BLOOMING,
    OBJECTS,
    ROTATED,
    Object,
    Ring,
    advanced,
    steps_left,
    swapped,
)
from engine.maiden.turn import LAST_DAY, State, pair_fault, swaps_in_reach

_CORNERS = {hours: itemgetter(*(it - 1 for it in hours)) for hours in chain(*FIGURES.values())}
_REMEMBERED = 1 << 14


class _Night(NamedTuple):
    """What the patterns of one night can add up to."""

    sizes: tuple[int, ...]
    once: int
    """How many trees take one step."""
    twice: int


def nights_left(state: State) -> int:
    """Tonight included."""
    return LAST_DAY - state.day + 1


def has_night_to_spare(state: State) -> bool:
    """Whether the nights after this one could suffice by themselves."""
    return _might_clear(state.ring, nights_left(state) - 1, state.one_step)


def is_out_of_time(state: State) -> bool:
    """Whether each way to go on is too slow, or else leads into a dead end."""
    if state.phase not in ("dawn", "day", "night"):
        return state.phase == "lost"
    nights = nights_left(state)
    if not _might_clear(state.ring, nights, state.one_step):
        return True
    if state.phase == "dawn":
        return False
    fewest = steps_left(state.ring) - max(_totals(nights - 1, state.one_step))
    return not any(
        _might_clear(morning, nights - 1, state.one_step)
        and not is_dead_end(morning, rooted=state.rooted)
        for dusk in _rings_at_dusk(state)
        for morning in _rings_by_morning(state, dusk, fewest)
    )


# Today


def _rings_at_dusk(state: State) -> Iterator[Ring]:
    """Each ring that today's swaps can still make, by the fewest swaps first."""
    yield state.ring
    swaps = swaps_in_reach(state) if state.phase == "day" else []
    by_object = {thing: [it for it in swaps if it.object == thing] for thing in OBJECTS}
    seen, layer = {state.ring}, {(state.ring, frozenset(OBJECTS)): None}
    while layer:
        earlier, layer = layer, {}
        for ring, objects in earlier:
            for thing in objects:
                left = objects - {thing}
                for swap in by_object[thing]:
                    if not pair_fault(ring, swap):
                        layer[after := swapped(ring, swap.hours), left] = None
                        if after not in seen:
                            seen.add(after)
                            yield after


def _rings_by_morning(state: State, ring: Ring, fewest: int) -> Iterator[Ring]:
    """What tonight's patterns can make of a ring, if they take at least this many steps."""
    on_offer = [
        [hours for hours in figures if _is_free_chain(_CORNERS[hours](ring), state.blocked)]
        for pattern, figures in FIGURES.items()
        if pattern not in state.spent
    ]
    for figures in _selections(on_offer):
        hours = sum(figures, ())
        if len(hours) >= fewest and _has_steps_for(state, ring, hours):
            yield reduce(advanced, figures, ring)


def _selections(on_offer: Sequence[Sequence[Hours]]) -> Iterator[tuple[Hours, ...]]:
    """One figure or none of each pattern, starting with none at all. Their order is no matter."""
    return product(*([(), *figures] for figures in on_offer))


@lru_cache(_REMEMBERED)
def _is_free_chain(corners: Ring, blocked: Object | None) -> bool:
    is_free = all(tree and tree.object != blocked for tree in corners)
    return is_free and is_chain(corners, range(1, len(corners) + 1))


def _has_steps_for(state: State, ring: Ring, hours: Hours) -> bool:
    """Whether each tree can advance as often as its hour is named (F21, F27)."""
    if state.one_step:
        return len({*hours, *state.advanced}) == len(hours) + len(state.advanced)
    return all((tree := ring[it - 1]) and tree.steps >= hours.count(it) for it in hours)


# Later nights


def _might_clear(ring: Ring, nights: int, one_step: bool) -> bool:
    if steps_left(ring) not in _totals(nights, one_step):
        return False
    if nights != 1:
        return True
    if {tree.object for tree in ring if tree} == set(OBJECTS):
        return False  # whichever is drawn, a live tree will be blocked
    steps = steps_of(ring)
    wanted = steps.count(ROTATED), steps.count(BLOOMING)
    return any(
        (night.once, night.twice) == wanted and _splits(steps, night.sizes)
        for night in _nights(one_step)
    )


@cache
def _nights(one_step: bool) -> set[_Night]:
    """Read from how the figures overlap on the clock."""
    found = set()
    for figures in _selections([FIGURES[pattern] for pattern in SIZES]):
        times = list(Counter(chain(*figures)).values())
        if max(times, default=0) <= (1 if one_step else BLOOMING):
            sizes = tuple(len(hours) for hours in figures if hours)
            found.add(_Night(sizes, times.count(1), times.count(2)))
    return found


@cache
def _totals(nights: int, one_step: bool) -> set[int]:
    """The numbers of steps that so many nights can take. One night can take 7 or 9, but not 8."""
    if not nights:
        return {0}
    earlier = _totals(nights - 1, one_step)
    return {total + sum(night.sizes) for total in earlier for night in _nights(one_step)}


@lru_cache(_REMEMBERED)
def _splits(steps: Steps, sizes: tuple[int, ...]) -> bool:
    """Whether one chain of each of these sizes takes just these steps."""
    if not sizes:
        return not any(steps)
    return any(_splits(stepped(steps, it), sizes[1:]) for it in live_chains(steps, sizes[0]))
