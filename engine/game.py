"""What every game is: the one protocol that history, tables, saves and boards rely on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.chance import Chance, Stream
from engine.corrections import latest_revision
from engine.effects import Effect

Seat: TypeAlias = str

CHANCE: Final = "chance"
"""Stands in a seat's place when the next event is a deal, a draw or a roll."""
PLAYER: Final = "player"
"""The seat in a solo game."""


class Refusal(Exception):
    """Something cannot be done. The message says why, in a player's words."""


class Event(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's move or an outcome of chance. Each subclass writes out its tag: saves hold it."""

    @property
    def needs_supposing(self) -> bool:
        """Whether chance could never give it, so that it stands only in a what-if."""
        return False


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    reason: str


class Step(Struct, frozen=True):
    move: Event
    reason: str = ""
    """Why, in one line that claims no more than the seat can know."""
    view: Any = None
    """The view in which to make the move, if the step is to be kept for later."""


Plan: TypeAlias = tuple[Step, ...]
"""The move to make now, then any that are meant to follow while the game goes as foreseen."""

Bot: TypeAlias = Callable[[Any, Sequence[Any], Stream], Plan]
"""Plans from a view and the legal moves. It keeps nothing between calls, and counts its work and
never the time, so the same question always gets the same answer."""


def deferred_bots(module: str) -> dict[str, Bot]:
    """The three levels in a module's `LEVELS`, imported on first use to keep start-up quick."""
    return {level: partial(_ask, module, level) for level in ("easy", "normal", "hard")}


def _ask(module: str, level: str, view: Any, legal: Sequence[Any], stream: Stream) -> Plan:
    bot: Bot = import_module(module).LEVELS[level]
    return bot(view, legal, stream)


class Candidate(Struct, frozen=True):
    """A way to play the rest of a turn."""

    moves: tuple[Event, ...]
    """As far as they can be foreseen: up to a roll, a draw or a card that turns up."""
    chance: float
    """Of winning the game with it, from 0 to 1."""
    effects: Sequence[Effect] = ()
    """What it does with middling luck, to be put into words."""
    promise: str = ""
    """What it comes to, in a word or two, such as `+4` or `scores 13`."""


class Evaluation(Struct, frozen=True):
    chances: Mapping[Seat, float]
    best: tuple[Candidate, ...] = ()
    """At most `BEST_TURNS`, the best first, and only if the view's own seat is to act."""
    is_final: bool = True
    """If not, `Game.evaluate_deeply` may find more."""


BEST_TURNS: Final = 3


class PlayedTurn(Struct, frozen=True):
    """One seat's turn, or as much of it as has been played, with only what the seat could see."""

    views: tuple[Any, ...]
    """Before each move, and then after the whole turn."""
    moves: tuple[Event, ...]
    sequel: tuple[Event, ...] = ()
    """The seat's next moves, as far as nobody else and no chance came in between."""


class Appraisal(Struct, frozen=True):
    """A turn in hindsight. Cost and luck are differences in the chance of winning."""

    cost: float = 0.0
    """What its choices gave away, however the dice and the cards then fell."""
    luck: float = 0.0
    """What the dice and the cards added, or if negative took away."""
    better: Candidate | None = None
    at: int = 0
    """How many of the turn's moves come before the better way."""
    remark: str = ""


Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")


class Game(ABC, Generic[Options, State, View]):
    """The rules of one game. An instance holds nothing: all that changes is in the state."""

    name: ClassVar[str]
    title: ClassVar[str]
    options_type: ClassVar[type[Any]]
    event_type: Any
    """The union of the game's events, for decoding."""
    bots: ClassVar[Mapping[str, Bot]] = {}
    """The game's own bots, by name. Every game also has `random`."""

    @property
    def revision(self) -> int:
        """That of the rules under which a new game begins."""
        return latest_revision(self.name)

    @abstractmethod
    def seats(self, options: Options) -> tuple[Seat, ...]: ...

    @abstractmethod
    def start(self, options: Options, revision: int | None = None) -> State:
        """The state before any event, by default under the latest rules. Raises `Refusal`."""

    def options_shown_by(self, options: Options, event: Any) -> Options:
        """These, with whatever an early event gives away. For a save whose header is lost."""
        return options

    def options_in_doubt(self, options: Options) -> Mapping[str, Sequence[Any]]:
        """The fields that early events cannot settle, with their values, the likeliest first."""
        return {}

    def role(self, state: State, seat: Seat) -> Seat:
        """The id by which a seat's views and effects know it, such as a faction that it drafted."""
        return seat

    @abstractmethod
    def copy(self, state: State) -> State: ...

    @abstractmethod
    def actor(self, state: State) -> Seat | None:
        """Who decides the next event: a seat, `CHANCE`, or nobody once the game is over."""

    @abstractmethod
    def legal(self, state: State) -> Sequence[Event]:
        """The moves open to the acting seat, in a fixed order. Empty unless a seat acts."""

    @abstractmethod
    def roll(self, state: State, chance: Chance) -> Event:
        """The outcome that this seed gives here. Only when `CHANCE` acts."""

    @abstractmethod
    def objection(self, state: State, event: Any) -> str | None:
        """Why the event cannot come next in an unfinished game, or None if it can.

        The reason holds nothing that the acting seat may not see.
        """

    @abstractmethod
    def apply(self, state: State, event: Any) -> Sequence[Effect]:
        """Change the state in place, up to the next decision. The event is not checked."""

    def stop_watching(self, state: State) -> None:
        """Nobody will read this state's effects, so `apply` may leave some out to save time."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """What one seat may see, or with None what everybody may. Shares nothing mutable."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def round(self, state: State) -> int:
        """How far the game has come, in its own largest unit: turns, days or rounds."""

    def turn(self, state: State) -> int:
        """A number that changes when a turn ends."""
        return self.round(state)

    @abstractmethod
    def standing(self, view: View) -> object:
        """The public position as plain data, of which saves hold checksums.

        For a released revision it never changes: it holds no wording, and gains no part.
        """

    def mid_action(self, state: State) -> bool:
        """Whether the pending question is a later part of an action already begun."""
        return False

    def obvious(self, state: State) -> Event | None:
        """The one sensible answer of the seat to act, if any, which the app gives without a key.

        It is logged like any other move, so scripts and saves meet the same questions as ever.
        """
        return None

    def whose_turn(self, state: State) -> Seat | None:
        """It differs from `actor` while another seat answers a question out of turn."""
        return self.actor(state)

    def alternatives(self, state: State) -> Sequence[Event]:
        """All that chance could give here, if the list is short and tells nobody a secret."""
        return ()

    def hint(self, view: View, legal: Sequence[Any], stream: Stream) -> Plan:
        """Advice for a person, with a reason for each step."""
        return self.bots["hard"](view, legal, stream)

    @abstractmethod
    def chances(self, view: View, stream: Stream) -> Mapping[Seat, float]:
        """A quick estimate of each seat's chance of winning. It is exact once the game is over."""

    @abstractmethod
    def evaluate(self, view: View, stream: Stream) -> Evaluation:
        """A closer look at a position. It takes a second or so."""

    def evaluate_deeply(self, view: View, stream: Stream) -> Evaluation:
        """With any search that is too slow for somebody who is walking through a game."""
        return self.evaluate(view, stream)

    @abstractmethod
    def appraise(self, played: PlayedTurn, stream: Stream) -> Appraisal:
        """For the review of a game."""

    @abstractmethod
    def parse(self, text: str, legal: Sequence[Event] = ()) -> Event:
        """Read a typed move, legal or not. Raises `Refusal` if it is no move of this game.

        The legal moves say which is meant, where one verb has two uses.
        """

    @abstractmethod
    def spell(self, move: Any) -> str:
        """A move's one text form, which `parse` reads back."""


AnyGame: TypeAlias = Game[Any, Any, Any]
