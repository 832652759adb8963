"""Looking one move ahead: what a swap would allow, and which moves deserve a second thought."""

from copy import copy

from engine.maiden import turn
from engine.maiden.dead_end import is_dead_end
from engine.maiden.events import Advance, Move, Sleep, Swap
from engine.maiden.turn import State


def after(state: State, move: Move) -> State:
    later = copy(state)
    turn.make(later, move)
    return later


def is_stranded(state: State) -> bool:
    """Whether no number of days could win from here."""
    return is_dead_end(state.ring, rooted=state.rooted)


def one_swap_away(state: State, thing: str) -> list[Advance]:
    """The patterns that cannot be played yet, but could after one swap with this object."""
    now = turn.playable(state)
    swaps = (it for it in turn.legal(state) if isinstance(it, Swap) and it.object == thing)
    found = (pattern for swap in swaps for pattern in turn.playable(after(state, swap)))
    fresh = dict.fromkeys(pattern for pattern in found if pattern not in now)
    return sorted(fresh, key=lambda pattern: (-len(pattern.hours), pattern.hours))


def warning(state: State, move: Move) -> str | None:
    if is_stranded(state):
        return None
    if isinstance(move, Sleep) and state.day == turn.LAST_DAY:
        return "This is the last night, so sleeping loses the game."
    if isinstance(move, Sleep) and not all(
        is_stranded(after(state, it)) for it in turn.playable(state)
    ):
        return "A pattern can still be played tonight."
    if isinstance(move, Advance) and is_stranded(after(state, move)):
        return "This leads to a dead end, which cannot be won."
    return None
