"""Plans for the rest of a turn, and their reasons."""

from collections.abc import Sequence
from copy import copy
from itertools import chain, islice, zip_longest
from typing import Final

from engine.chance import Stream
from engine.game import Plan, Step
from engine.maiden import turn as rules
from engine.maiden.dead_end import is_dead_end
from engine.maiden.events import Advance, Dusk, Move, Sleep, Swap
from engine.maiden.solver.nights import NEVER, Stages
from engine.maiden.solver.search import Search, Turn, at_dawn, live_places, steps_in
from engine.maiden.turn import LAST_DAY, State
from engine.words import counted, listing

ALL_SWAPS: Final = 3
LOOKAHEAD_WORK: Final = 25_000
OUTCOMES: Final = 4
"""How many of tonight's best outcomes are tried against tomorrow's draws."""
FEW_TREES: Final = 6
"""With more live trees than this, tomorrow is searched only two swaps deep."""


def easy(view: State, legal: Sequence[Move], stream: Stream) -> Plan:
    """Makes one swap a day at most."""
    return _plan(view, best_today(view, 0 if view.spent else 1))


def normal(view: State, legal: Sequence[Move], stream: Stream) -> Plan:
    """Plays the best turn, with no thought for where it leaves the trees standing."""
    return _plan(view, best_today(view))


def hard(view: State, legal: Sequence[Move], stream: Stream) -> Plan:
    """Tries the best turns against each of tomorrow's draws."""
    search = Search(view)
    outcomes = best_outcomes(view, search.today(view, ALL_SWAPS), OUTCOMES)
    best, least = outcomes[0][0], None
    if 0 < best.cost < NEVER and view.day < LAST_DAY:
        swaps = ALL_SWAPS if best.stages[0].bit_count() <= FEW_TREES else 2
        budget = search.work + LOOKAHEAD_WORK
        for turn in _candidates(outcomes, stream):
            merit = (search.tomorrow(turn, swaps), turn.cost, len(turn.swaps))
            if least is None or merit < least:
                best, least = turn, merit
            if search.work >= budget or merit[0] == 0:
                break
    return _plan(view, best)


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}


def best_today(view: State, most_swaps: int = ALL_SWAPS) -> Turn:
    return best_outcomes(view, Search(view).today(view, most_swaps), 1)[0][0]


def best_outcomes(view: State, turns: list[Turn], count: int) -> list[list[Turn]]:
    """The turns for each of the best few outcomes. In a dead end, just the idle turn."""
    if _is_dead(view):
        return [[next(turn for turn in turns if not turn.swaps and not turn.patterns)]]
    alike: dict[tuple[Stages, int], list[Turn]] = {}
    for turn in turns:
        if turn.cost < NEVER:
            places = live_places(turn.ring, turn.stages) if view.rooted else 0
            alike.setdefault((turn.stages, places), []).append(turn)

    def is_sound(same: list[Turn]) -> bool:
        # The costs of rooted trees miss a few dead ends, so the exact test has the last word.
        return not (view.rooted and _is_dead(_after(view, *moves_of(view, same[0]))))

    return list(islice(filter(is_sound, alike.values()), count))


def _candidates(outcomes: list[list[Turn]], stream: Stream) -> list[Turn]:
    """Different rings for each outcome, taking the outcomes in rotation."""
    piles = []
    for alike in outcomes:
        rings: dict[bytes, Turn] = {}
        for turn in alike:
            rings.setdefault(at_dawn(turn.ring, turn.stages), turn)
        simplest, *others = rings.values()
        piles.append([simplest, *stream.shuffled(others)])
    return [turn for turn in chain.from_iterable(zip_longest(*piles)) if turn]


def moves_of(view: State, turn: Turn) -> list[Move]:
    moves: list[Move] = [*turn.swaps, Dusk()] if view.phase == "day" else []
    return [*moves, *turn.patterns, Sleep()] if turn.cost else [*moves, *turn.patterns]


def _after(view: State, *moves: Move) -> State:
    state = copy(view)
    for move in moves:
        rules.make(state, move)
    return state


def _is_dead(state: State) -> bool:
    return is_dead_end(state.ring, rooted=state.rooted)


def _plan(view: State, turn: Turn) -> Plan:
    if _is_dead(view):
        outlook = "This is a dead end."
    elif turn.cost == 0:
        outlook = "This wins tonight."
    elif view.day == LAST_DAY:
        outlook = "No win found in time."
    else:
        outlook = f"The turn leaves {counted(steps_in(turn.stages), 'step')}."
    steps = []
    for move in moves_of(view, turn):
        steps.append(Step(move, f"{_purpose(view, move, turn)}. {outlook}", view))
        view = _after(view, move)
    return tuple(steps)


def _purpose(view: State, move: Move, turn: Turn) -> str:
    match move:
        case Swap(_, hours):
            # A swap serves the patterns in which the trees that it moves end up.
            at_dusk = _after(view, *turn.swaps[turn.swaps.index(move) :]).ring
            moved = [view.ring[hour - 1] for hour in hours]
            served = [
                pattern.pattern.capitalize()
                for pattern in turn.patterns
                if any(at_dusk[hour - 1] in moved for hour in pattern.hours)
            ]
            return f"Sets up the {listing(served)}" if served else "Readies the ring for later"
        case Dusk() if turn.patterns:
            return f"Ready for the {listing(each.pattern.capitalize() for each in turn.patterns)}"
        case Dusk():
            return "No pattern looks worth setting up today"
        case Advance(_, hours):
            dormant = sum(_after(view, move).ring[hour - 1] is None for hour in hours)
            return f"Advances {len(hours)} trees" + (f", {dormant} to dormant" if dormant else "")
    if rules.playable(view):
        return "Another pattern looks to do more harm than good"
    return "No pattern is left to play"
