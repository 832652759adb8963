"""How each legal move is spelt as a few picks: a button, then places in the deck."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.game import Event, Refusal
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
from engine.sorrow.events import Fly, Move, Use
from engine.sorrow.preview import as_state
from engine.sorrow.turn import State, top_choice
from engine.sorrow.view import View
from tui.picker import Picker
from tui.scene import Scene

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


class StackPicker(Picker[Step]):
    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self.state = scene, as_state(scene.view)
        super().__init__({it: move for move in scene.legal for it in _spellings(self.state, move)})

    @property
    def place(self) -> int | None:
        """The card under the cursor, or None while the cursor is on a button."""
        return self.cursor if isinstance(self.cursor, int) else None

    @property
    def is_mid_order(self) -> bool:
        """Whether the cursor is on a card of a new order, with more to pick after it."""
        return self.place is not None and self.move is None and is_ordering(self.state)

    @property
    def previewed(self) -> Move | None:
        """The move under the cursor, or else the plainest that it leads to."""
        move, pointed = self.move, self.pointed
        if self.is_mid_order:
            move = next(it for path, it in self.paths.items() if path[: len(pointed)] == pointed)
        elif move is None:
            move = self.paths.get((*pointed, AS_THEY_LIE))
        return move if isinstance(move, Move) else None

    def moved_by(self, move: Move) -> Sequence[int]:
        """The places of the cards that a move acts on."""
        if isinstance(move, Use):
            return top_choice(self.state).picked(self.state.deck, move.places)
        return range(move.count) if isinstance(move, Fly) else ()

    def highest_number(self) -> int:
        """While cards fly or are put in order, only the places among them count."""
        if is_ordering(self.state):
            return max((place for path in self.paths for place in places_in(path)), default=0)
        return len(self.state.deck) - 1

    def point_at_number(self, number: int) -> None:
        """A Fly number while one is asked for, and otherwise a place."""
        if self.state.phase != "fly" or self.chosen:
            self.point(number)
        elif objection := self._scene.objection(Fly(number)):
            raise Refusal(objection)
        else:
            self.cursor = f"Fly {number}"

    def point(self, step: Step) -> None:
        """Pointing at a card also answers the question before it: to use, or to reorder."""
        if isinstance(step, int) and self.place is None:
            if (button := REORDER if self.chosen else USE) not in self.options:
                raise Refusal("No card is picked just now.")
            self.cursor = button
            self._enter(self.pointed)
        if step not in self.options:
            raise Refusal(why_out(self.state, places_in(self.chosen), int(step)))
        self.cursor = step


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
