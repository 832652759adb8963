"""How each legal move is spelt as a few picks: a button, then places in the deck."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.game import Event
from engine.sorrow.abilities import (
    BringToTop,
    Choice,
    JoinSuccessor,
    MoveSelf,
    PullBeneath,
    Reorder,
    SwapMagpies,
    SwapTree,
    TurnDown,
    TurnUp,
)
from engine.sorrow.events import Fly, Use
from engine.sorrow.turn import State, top_choice

Step: TypeAlias = str | int
Path: TypeAlias = tuple[Step, ...]

USE, SKIP, AS_THEY_LIE, REORDER = "Use it", "Skip", "As they lie", "Reorder"

_QUESTIONS: dict[type[Choice], tuple[str, ...]] = {
    MoveSelf: ("Move it to which place?",),
    PullBeneath: ("Pull which card beneath it?",),
    BringToTop: ("Bring which card to the top?",),
    TurnDown: ("Turn which Magpie face down?",),
    TurnUp: ("Turn which Magpie face up?",),
    JoinSuccessor: ("Put which Magpie beneath the next number up?",),
    SwapTree: ("Swap which living Tree?", "With which Magpie?"),
    SwapMagpies: ("Swap which Magpie?", "With which other Magpie?"),
}


def paths(state: State, legal: Sequence[Event]) -> dict[Path, Event]:
    return {path: move for move in legal for path in _spellings(state, move)}


def _spellings(state: State, move: Event) -> Iterator[Path]:
    """The last card of an order needs no picking."""
    if isinstance(move, Fly):
        button = f"Fly {move.count}"
        if move.order:
            yield (button, REORDER, *move.order[:-1])
        else:
            yield (button, AS_THEY_LIE) if state.may_reorder and move.count > 1 else (button,)
    elif isinstance(move, Use):
        ability = top_choice(state)
        if isinstance(ability, Reorder):
            yield (USE, *(ability.group(state.deck)[offset] for offset in move.places[:-1]))
        else:
            yield (USE, *move.places)
        if isinstance(ability, SwapMagpies):
            yield (USE, *move.places[::-1])
    else:
        yield (SKIP,)


def places_in(path: Sequence[Step]) -> list[int]:
    return [step for step in path if isinstance(step, int)]


def is_ordering(state: State) -> bool:
    """Whether the places to be picked spell an order."""
    return state.phase != "ability" or isinstance(top_choice(state), Reorder)


def place_question(state: State, picked: int) -> str:
    if is_ordering(state):
        return f"Which card comes {'next' if picked else 'first'} in the new order?"
    return _QUESTIONS[type(top_choice(state))][picked]


def why_out(state: State, picked: Sequence[int], place: int) -> str:
    """Why a place cannot be picked next."""
    if place in picked:
        return "That card is picked already."
    if is_ordering(state):
        return "That card is not among those to reorder, or would leave them as they are."
    ability, places = top_choice(state), [*picked, place]
    if len(places) < ability.arity:
        places.append(place)
    if isinstance(ability, SwapMagpies):
        places.sort()
    return ability.objection(state.deck, tuple(places)) or "That card cannot be picked."
