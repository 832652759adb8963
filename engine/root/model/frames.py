"""What is pending in a game is a stack of frames: small, frozen and free of secrets.

`advance` runs frames off the top until one needs a player's choice or an outcome of chance. So any
seat can be asked at any depth (a trigger in a battle in an action), and the state stays data.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, ClassVar, Final

from msgspec import Struct
from msgspec.structs import replace

from engine.chance import Chance
from engine.effects import Effect, Secret
from engine.game import CHANCE, Event, Seat
from engine.root.model.actions import Action, ChanceOutcome
from engine.root.model.effects import NEW_ACTION

if TYPE_CHECKING:
    from engine.root.model.state import State

Options = Sequence[Action] | None
Needs = dict[type[Action], str]

BY_CHANCE: Final = (Action(),)


class Frame(Struct, frozen=True, gc=False):
    """A step of the rules that concerns one seat. Its methods get that seat's player as `me`."""

    seat: Seat
    opens_action: ClassVar[bool] = False
    """Whether an answer starts something new: undo stops there, and the news takes a new line."""
    defies_forecasts: ClassVar[bool] = False
    """Whether a search of the turn must say nothing while this step is pending."""

    def run(self, state: "State", me: Any) -> Options:
        """Either carry the step out, or change nothing and return the choices that it offers."""
        raise NotImplementedError


Steps = Sequence[Frame]
"""In the order in which they happen."""


class Question(Frame, frozen=True):
    def answer(self, state: "State", me: Any, move: Any) -> None:
        """The frame is off the stack by now. One that asks again schedules itself."""
        raise NotImplementedError

    def must_ask(self, state: "State", me: Any) -> bool:
        """Whether to ask even with a single choice, because not asking would give a secret away."""
        return False

    def obvious(self, state: "State", me: Any) -> Action | None:
        """An answer that is never worse than any other, which the interface may give unasked."""
        return None

    def mover(self) -> Seat:
        """Whose pieces its answers move."""
        return self.seat

    def prompt(self, state: "State", me: Any) -> str:
        """The question, in words that every seat may read."""
        raise NotImplementedError

    def worded(self, move: Action) -> str | None:
        """An answer in words, where the move's own wording would mislead."""
        return None

    def needs(self, state: "State", me: Any) -> Needs:
        """For each kind of action here, what a player is told while none of that kind is legal."""
        return {}

    def warning(self, state: "State", me: Any, move: Action) -> str | None:
        """Why a legal answer should be confirmed: it throws something away for good."""
        return None

    def why_not(self, state: "State", me: Any, move: Action) -> str | None:
        """The rule that an illegal answer breaks, if there is more to say than the prompt."""
        return None


class Trigger(Question, frozen=True):
    """Something set off by a loss. When there are several, a player orders them (C40)."""

    clearing: int
    name: ClassVar[str]
    title: ClassVar[str]
    saves_fallen: ClassVar[bool] = False
    """Whether it brings its seat's lost warriors back, which only one rule may do."""


class ChanceStep(Frame, frozen=True):
    """A step that chance decides."""

    def run(self, state: "State", me: Any) -> Options:
        return BY_CHANCE

    def roll(self, state: "State", me: Any, chance: Chance) -> ChanceOutcome:
        raise NotImplementedError

    def alternatives(self, state: "State", me: Any) -> Sequence[ChanceOutcome]:
        """Every outcome, if a list of them gives no secret away."""
        return ()

    def allows(self, state: "State", me: Any, outcome: ChanceOutcome) -> bool:
        raise NotImplementedError

    def answer(self, state: "State", me: Any, outcome: Any) -> None:
        raise NotImplementedError


def advance(state: "State", event: Event | None = None) -> Sequence[Effect]:
    """Answer the frame on top with any event, then run until somebody has to act or the game ends.

    One frame is one event for C53: a win is looked for between frames, never inside one.
    """
    stack: list[Any] = state.stack
    players = state.players
    if event is not None:
        frame = stack.pop()
        if state.is_watched and frame.opens_action:
            state.effects.append(NEW_ACTION)
        frame.answer(state, players[frame.seat], event)
    while not state.decided:
        frame = stack.pop()
        if not (options := frame.run(state, players[frame.seat])):
            continue
        if options is BY_CHANCE:
            state.actor, state.options = CHANCE, ()
        elif len(options) > 1 or frame.must_ask(state, players[frame.seat]):
            state.actor, state.options = frame.seat, options
        else:
            if state.is_watched and frame.opens_action:
                state.effects.append(NEW_ACTION)
            frame.answer(state, players[frame.seat], options[0])
            continue
        stack.append(frame)
        break
    else:
        state.finish()
    if not state.effects:
        return ()
    effects, state.effects = state.effects, []
    return [*map(_addressed, effects, repeat(state.numbers))] if state.numbers else effects


def _addressed(effect: Effect, numbers: Mapping[Seat, Seat]) -> Effect:
    """The table knows a drafted faction by its seat's number, so a secret must name that."""
    if isinstance(effect, Secret):
        return replace(effect, seats=tuple(numbers.get(it, it) for it in effect.seats))
    return effect
