"""Looking one move ahead: what a swap would allow, and which moves deserve a second thought."""

from copy import copy
from functools import lru_cache
from typing import Any

from msgspec.structs import astuple

from engine.maiden import turn
from engine.maiden.dead_end import is_dead_end
from engine.maiden.deadline import has_night_to_spare, is_out_of_time, nights_left
from engine.maiden.events import Advance, Move, Sleep, Swap
from engine.maiden.ring import steps_left
from engine.maiden.turn import State
from engine.words import counted


def after(state: State, move: Move) -> State:
    later = copy(state)
    turn.make(later, move)
    return later


def is_stranded(state: State) -> bool:
    """Whether no number of days could win from here."""
    return is_dead_end(state.ring, rooted=state.rooted)


def is_hopeless(state: State) -> bool:
    """Whether it is certain that no win is left, for want of matches or of days."""
    return _is_hopeless(*astuple(state))


@lru_cache(256)
def _is_hopeless(*fields: Any) -> bool:
    """A board asks at every key, and a state cannot be a key of the cache, but its fields can."""
    state = State(*fields)
    return is_stranded(state) or is_out_of_time(state)


def doom(state: State) -> str | None:
    """Why a game that is still being played cannot be won, if it cannot."""
    if state.phase == "lost" or not is_hopeless(state):
        return None
    if is_stranded(state):
        return "A dead end: no number of days could win it."
    return f"Out of time: {_shortfall(state)}."


def needs_tonight(state: State) -> bool:
    """Whether a game that is not yet hopeless would be, if no more steps were taken tonight."""
    return state.phase in ("day", "night") and not (is_hopeless(state) or has_night_to_spare(state))


def one_swap_away(state: State, thing: str) -> list[Advance]:
    """The patterns that cannot be played yet, but could after one swap with this object."""
    now = turn.playable(state)
    swaps = (it for it in turn.legal(state) if isinstance(it, Swap) and it.object == thing)
    found = (pattern for swap in swaps for pattern in turn.playable(after(state, swap)))
    fresh = dict.fromkeys(pattern for pattern in found if pattern not in now)
    return sorted(fresh, key=lambda pattern: (-len(pattern.hours), pattern.hours))


def warning(state: State, move: Move) -> str | None:
    """Why to ask twice about a move. There is no point in that once the game cannot be won."""
    if is_hopeless(state):
        return None
    if loss := sure_loss(state, move):
        return loss
    if isinstance(move, Sleep) and not all(sure_loss(state, it) for it in turn.playable(state)):
        return "A pattern can still be played tonight."
    return None


def sure_loss(state: State, move: Move) -> str | None:
    """Why the game could not be won after a move, if it could not."""
    later = after(state, move)
    if not is_hopeless(later):
        return None
    if is_stranded(later):
        return "This leads to a dead end, which cannot be won."
    if later.phase == "lost":
        return "This is the last night, so sleeping loses the game."
    return f"After this, {_shortfall(later)}, so you lose."


def _shortfall(state: State) -> str:
    steps, nights = counted(steps_left(state.ring), "step"), nights_left(state)
    if nights > 1:
        return f"{steps} cannot be taken in {nights} nights"
    return f"{steps} cannot be taken {'in one night' if state.phase == 'dawn' else 'tonight'}"
