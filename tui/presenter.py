"""All that the app and the command line need to know of one game."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeAlias

from engine.bots import HUMAN, usual_opponent
from engine.game import AnyGame, Seat
from engine.log import Setup
from tui.board import Board, View
from tui.lesson import Lesson
from tui.text import Line

Choices: TypeAlias = Mapping[str, str]
"""The settings that a player gave, by flag. A switch that is on has any value."""


def utc_today() -> date:
    """The daily deal's date, which is the same all over the world."""
    return datetime.now(UTC).date()


def typed_path(text: str) -> Path:
    """The new-game page has no shell to expand a tilde."""
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


@dataclass(frozen=True)
class Setting:
    """Both an option of the command line and a row of the new-game page."""

    flag: str
    label: str
    help: str
    kind: Literal["choice", "switch", "text", "file"]
    choices: tuple[str, ...] = ()


class Presenter(ABC, Generic[View]):
    game: ClassVar[AnyGame]
    blurb: ClassVar[str]
    """A few words for the menu."""
    about: ClassVar[str]
    """A few lines for the new-game page: the aim, and whose game it is."""
    primer: ClassVar[str]
    """How to play, in a screenful of Markdown."""
    lessons: ClassVar[tuple[Lesson, ...]]
    settings: ClassVar[tuple[Setting, ...]]
    board: ClassVar[type[Board[Any]]]
    seats: ClassVar[tuple[Seat, ...]] = ("player",)
    """Every seat that a game of this kind can have."""
    round_name: ClassVar[str] = "round"
    """What the game calls the unit that `Game.round` counts."""
    figure_name: ClassVar[str]
    """What the records call the best `figure`."""
    lower_is_better = True

    @property
    def rulebook(self) -> dict[str, str]:
        """The sections of help that are pages of docs/rules, by title."""
        return {"Rules": f"{self.game.name}.md"}

    @property
    def has_daily(self) -> bool:
        """Only when playing alone does one seed set everybody the same task."""
        return len(self.seats) == 1

    def remark(self, choices: Choices, seats: Sequence[Seat]) -> Line:
        """What the new-game page says of the seats taken, as they change."""
        return []

    def has_open_hands(self, options: Any) -> bool:
        """Whether every seat's secrets are shown, with no curtain between people."""
        return False

    def is_hopeless(self, view: View) -> bool:
        """Whether it is certain that no win is left, even if the rules would let play go on."""
        return False

    def uncovers(self, before: View, after: View) -> bool:
        """Whether a move showed the seat a secret. Deals, draws and rolls need no telling."""
        return False

    def setup(self, choices: Choices, players: Mapping[Seat, str], seed: int | None) -> Setup:
        """With no players named, a human takes the first seat. Raises `Refusal`."""
        options = self.options(choices, list(players))
        first, *others = self.game.seats(options)
        players = players or {first: HUMAN} | dict.fromkeys(others, usual_opponent(self.game))
        return Setup(self.game, options, players, secrets.randbits(32) if seed is None else seed)

    @abstractmethod
    def options(self, choices: Choices, seats: Sequence[Seat]) -> Any: ...

    @abstractmethod
    def variant(self, setup: Setup, seat: Seat) -> str:
        """The row of the records that a seat's game belongs in."""

    @abstractmethod
    def is_custom(self, options: Any) -> bool:
        """Whether the player chose the deal, the cards or the like, so that no record compares."""

    @abstractmethod
    def figure(self, view: View) -> int:
        """What a win is measured by."""

    @abstractmethod
    def caption(self, view: View) -> str:
        """Where the game stands, in a few words."""

    @abstractmethod
    def verdict(self, view: View) -> list[Line]:
        """How well a finished game went, for the end screen."""

    @abstractmethod
    def as_text(self, view: View) -> list[str]:
        """The position for `weald show`."""

    def in_words(self, view: View) -> list[str]:
        """What `as_text` gives in a notation, spelt out to be read aloud."""
        return []

    def facts(self, view: View) -> dict[str, Any]:
        """What two positions are compared by, under names fit to be read."""
        return self.as_json(view)

    @abstractmethod
    def as_json(self, view: View) -> dict[str, Any]:
        """The `view` of `weald show --json`. Every key is a promise: see docs/command-line.md."""


AnyPresenter: TypeAlias = Presenter[Any]
