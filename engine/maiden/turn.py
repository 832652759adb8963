"""A turn: the day's swaps and the night's patterns."""

from itertools import combinations
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from engine.corrections import FIRST_REVISION
from engine.effects import Announced, Effect
from engine.maiden.effects import Advanced, Dawned, NightFell, Slept, Swapped
from engine.maiden.events import Advance, Dusk, Move, Sleep, Swap
from engine.maiden.patterns import FIGURES, SIZES, Hours, is_chain, links
from engine.maiden.ring import HOURS, OBJECTS, Object, Ring, advanced, shared, swapped
from engine.words import counted, listing

Phase: TypeAlias = Literal["deal", "dawn", "day", "night", "won", "lost"]

LAST_DAY: Final = 12

_PAIRS = list(combinations(HOURS, 2))
_SWAPS = [Swap(thing, hours) for thing in OBJECTS for hours in _PAIRS]
_ADVANCES = [Advance(pattern, hours) for pattern, each in FIGURES.items() for hours in each]


class State(Struct):
    """Holds no secret and nothing mutable, so a shallow copy serves as a view."""

    one_step: bool
    rooted: bool
    ring: Ring
    phase: Phase = "deal"
    day: int = 1
    blocked: Object | None = None
    spent: tuple[str, ...] = ()
    """The objects and patterns used this turn."""
    advanced: Hours = ()
    """The places whose trees advanced tonight."""
    revision: int = FIRST_REVISION
    """Of the rules: see `engine.corrections`."""

    @property
    def maiden(self) -> int:
        """The hour she stands at (F22)."""
        nights_ended = self.day if self.phase == "lost" else self.day - 1
        return nights_ended or 12


def legal(state: State) -> list[Move]:
    if state.phase == "day":
        return [*(it for it in swaps_in_reach(state) if not pair_fault(state.ring, it)), Dusk()]
    return [*playable(state), Sleep()] if state.phase == "night" else []


def swaps_in_reach(state: State) -> list[Swap]:
    """Each object that is left today with each two trees that may move, suited to it or not."""
    free = {hour for hour in HOURS if not out_of_reach(state, hour)}
    ready = [thing for thing in OBJECTS if not object_fault(state, thing)]
    return [swap for swap in _SWAPS if swap.object in ready and free.issuperset(swap.hours)]


def playable(state: State) -> list[Advance]:
    """The patterns that the ring allows tonight, as it now stands."""
    return [move for move in _ADVANCES if not _pattern_fault(state, move)]


def objection(state: State, move: Move) -> str | None:
    if isinstance(move, Swap | Dusk):
        if state.phase != "day":
            return "The day is over: play a pattern, or sleep (F11)."
    elif state.phase != "night":
        return "It is still day: dusk comes first (F5)."
    if isinstance(move, Swap):
        return _swap_fault(state, move)
    return _pattern_fault(state, move) if isinstance(move, Advance) else None


def object_fault(state: State, thing: Object) -> str | None:
    if thing == state.blocked:
        return f"{thing.capitalize()} is the blocked object today (F8)."
    return f"{thing.capitalize()} is spent for today (F8)." if thing in state.spent else None


def out_of_reach(state: State, hour: int) -> str | None:
    """Why no object can move the tree at this hour."""
    tree = state.ring[hour - 1]
    if tree is None:
        return f"The tree at {hour} is dormant, and so rooted (F28)." if state.rooted else None
    if tree.object == state.blocked:
        return f"The tree at {hour} bears the blocked {tree.object.capitalize()} (F7)."
    return None


def _swap_fault(state: State, swap: Swap) -> str | None:
    if fault := object_fault(state, swap.object):
        return fault
    if swap.hours not in _PAIRS:
        return f"A swap names two different hours from 1 to 12, such as {swap.object} 1 7."
    one, other = swap.hours
    return out_of_reach(state, one) or out_of_reach(state, other) or pair_fault(state.ring, swap)


def pair_fault(ring: Ring, swap: Swap) -> str | None:
    """F9."""
    one, other = swap.hours
    if swap.object == "leaf" and other - one != 6:
        return "Leaf swaps trees that are six hours apart (F9)."
    if swap.object == "comb" and other - one not in (1, 11):
        return "Comb swaps neighbours (F9)."
    if swap.object == "bird" and not shared(ring[one - 1], ring[other - 1]):
        if not (ring[one - 1] and ring[other - 1]):
            return "Bird swaps trees that match, and a dormant tree matches nothing (F13)."
        return "Bird swaps trees that share a colour or an object (F9)."
    return None


def _pattern_fault(state: State, move: Advance) -> str | None:
    name = move.pattern.capitalize()
    if move.pattern in state.spent:
        return f"The {name} is spent for tonight (F14)."
    if move.hours not in FIGURES[move.pattern]:
        example = listing(FIGURES[move.pattern][0])
        return f"A {name} is {SIZES[move.pattern]} evenly spread trees, such as {example} (F15)."
    for hour in move.hours:
        tree = state.ring[hour - 1]
        if tree is None:
            return f"The tree at {hour} is dormant (F20)."
        if tree.object == state.blocked:
            return f"The tree at {hour} bears the blocked {tree.object.capitalize()} (F19)."
        if state.one_step and hour in state.advanced:
            return f"The tree at {hour} has already advanced tonight (F27)."
    if not is_chain(state.ring, move.hours):
        needed, found = counted(len(move.hours) - 1, "matching side"), links(state.ring, move.hours)
        return f"A {name} needs {needed}, and this one has {len(found)} (F17)."
    return None


def dawn(state: State, blocked: Object) -> list[Effect]:
    state.phase, state.blocked = "day", blocked
    return [Dawned(state.day, blocked)]


def make(state: State, move: Move) -> list[Effect]:
    match move:
        case Swap(thing, hours):
            state.ring = swapped(state.ring, hours)
            state.spent += (thing,)
            return [Swapped(thing, hours)]
        case Dusk():
            state.phase = "night"
            return [NightFell()]
        case Advance(pattern, hours):
            state.ring = advanced(state.ring, hours)
            state.spent += (pattern,)
            state.advanced += hours
            dormant = tuple(hour for hour in hours if state.ring[hour - 1] is None)
            return [Advanced(pattern, hours, dormant), *settle_win(state)]
    if state.day == LAST_DAY:
        state.phase = "lost"
        return [Slept(), Announced(ending(state))]
    state.day += 1
    state.phase, state.blocked, state.spent, state.advanced = "dawn", None, (), ()
    return [Slept()]


def settle_win(state: State) -> list[Effect]:
    """F24."""
    if any(state.ring):
        return []
    state.phase = "won"
    return [Announced(ending(state))]


def ending(state: State) -> str:
    if state.phase == "won":
        return "Every tree is dormant, and the Maiden is free."
    return f"The twelfth night ended with {counted(sum(map(bool, state.ring)), 'tree')} still live."
