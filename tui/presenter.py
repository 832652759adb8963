"""The plain words for one game, which the app, the command line and the records share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from engine.game import AnyGame, Seat
from engine.log import Setup
from engine.session.options import Choices, OptionBuilder
from engine.session.table import Table
from saves.disk import typed_file
from tui.facts import Fact
from tui.lesson import Lesson
from tui.luck import LuckReader
from tui.narrator import AnyNarrator
from tui.scene import Scene

View = TypeVar("View")


class Presenter(ABC, Generic[View]):
    builder: ClassVar[OptionBuilder]
    narrator: ClassVar[AnyNarrator]
    about: ClassVar[str]
    """A few lines for the new-game screen: the aim, and whose game it is."""
    primer: ClassVar[str]
    """How to play, in a screenful of Markdown. A command's name in braces stands for its key."""
    round_name: ClassVar[str] = "round"
    """What the game calls the unit that `Game.round` counts."""
    figure_name: ClassVar[str]
    """What the records call the best `figure`."""
    lower_is_better = True

    @property
    def game(self) -> AnyGame:
        return self.builder.game

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """From the `lessons.py` beside it, which most visits never need."""
        lessons: tuple[Lesson, ...] = resolve_name(f"tui.{self.game.name}.lessons:LESSONS")
        return lessons

    @property
    def rulebook(self) -> dict[str, str]:
        """The sections of help that are pages of docs/rules, by title."""
        return {"Rules": f"{self.game.name}.md"}

    def load_ahead(self) -> None:
        """Import what its New game screen will need, while the player is reading the menu."""

    def components(self, view: View) -> dict[str, str]:
        """Sections of help that depend on what this game is played with: Markdown, by title."""
        return {}

    def pages_left_out(self, view: View) -> set[str]:
        """The titles of those in its rulebook that do not apply to this game."""
        return set()

    @property
    def has_daily(self) -> bool:
        """Only when playing alone does one seed set everybody the same task."""
        return len(self.builder.seats) == 1

    def setup(self, choices: Choices, players: Mapping[Seat, str], seed: int | None) -> Setup:
        """Reads any file that the choices name. Raises `Refusal`."""
        return self.builder.setup(choices, players, seed, typed_file)

    def is_custom(self, options: Any) -> bool:
        return self.builder.is_custom(options)

    def initial(self, role: Seat) -> str:
        """What stands for a seat where there is room for only a letter."""
        return role[0].upper()

    def opening_notes(self, setup: Setup) -> list[str]:
        """What a player should know of how a game's first position came about."""
        return []

    def is_hopeless(self, view: View) -> bool:
        """Whether it is certain that no win is left, even if the rules would let play go on."""
        return False

    def uncovers(self, before: View, after: View) -> bool:
        """Whether a move showed the seat a secret. Deals, draws and rolls need no telling."""
        return False

    def luck(self, table: Table, seat: Seat | None, *, open_hands: bool) -> LuckReader:
        """For a what-if. A game's own reader is imported only now, for a quick start."""
        return LuckReader(table, seat, open_hands=open_hands)

    @abstractmethod
    def variant(self, setup: Setup, seat: Seat) -> str:
        """The row of the records that a seat's game belongs in."""

    @abstractmethod
    def figure(self, view: View) -> int:
        """What a win is measured by."""

    @abstractmethod
    def score(self, view: View, seat: Seat | None) -> int | None:
        """For the list of saved games. None while there is nothing to count."""

    @abstractmethod
    def caption(self, view: View) -> str:
        """Where the game stands, in a few words."""

    @abstractmethod
    def as_text(self, view: View) -> list[str]:
        """The position for `weald show`."""

    def in_words(self, view: View) -> list[str]:
        """What `as_text` gives in a notation, spelt out to be read aloud."""
        return []

    @abstractmethod
    def scores(self, view: View) -> str:
        """How well the game is going, in a few letters, for a list of lines."""

    @abstractmethod
    def facts(self, one: Scene[View], other: Scene[View]) -> Iterable[Fact]:
        """What two positions are compared by, with what matters most first."""


AnyPresenter: TypeAlias = Presenter[Any]
