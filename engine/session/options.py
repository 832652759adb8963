"""From the choices that a player makes to the setup of a game."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeAlias

from engine.bots import HUMAN, players_of, usual_opponent
from engine.game import PLAYER, AnyGame, Refusal, Seat
from engine.log import Setup
from engine.words import one_of

Choices: TypeAlias = Mapping[str, str]
"""What a player gave for each option, by flag. A switch that is on has any value."""

OpenFile: TypeAlias = Callable[[str], AbstractContextManager[str]]
"""Gives the text of the file with this name, and names the file in any refusal meanwhile."""


@dataclass(frozen=True)
class Option:
    """Both a flag of the command line and a row of the new-game screen."""

    flag: str
    label: str
    help: str
    kind: Literal["choice", "switch", "text", "file"]
    choices: tuple[str, ...] = ()
    is_remembered: bool = True
    """Whether the next new game starts with the same value."""
    if_empty: str = "none"
    """What leaving a text or a file out means."""


@dataclass(frozen=True)
class Preset:
    """A usual kind of game, which fills in the new-game screen."""

    help: str
    seats: tuple[Seat, ...]
    """The player takes the first."""
    choices: Choices = field(default_factory=dict)
    opponent: str = ""
    """The bot in the other seats, if not the usual one."""


class OptionBuilder(ABC):
    """What one game lets a player choose, and the options that those choices make."""

    game: ClassVar[AnyGame]
    offered: ClassVar[tuple[Option, ...]]
    seats: ClassVar[tuple[Seat, ...]] = (PLAYER,)
    """Every seat that a game of this kind can have."""
    numbered_seats: ClassVar[tuple[Seat, ...]] = ()
    """Those that take their place when the players pick their sides in the game itself."""
    presets: ClassVar[Mapping[str, Preset]] = {}

    def seats_under(self, choices: Choices) -> tuple[Seat, ...]:
        """Which of the two kinds of seat these choices call for."""
        return self.seats

    def about_seat(self, seat: Seat) -> str:
        """How it plays, in a line."""
        return ""

    def applies(self, option: Option, choices: Choices) -> bool:
        """Whether an option makes any difference, given the other choices."""
        return True

    @property
    def usual_seats(self) -> tuple[Seat, ...]:
        """Those that play when nobody is named."""
        return self.game.seats(self.game.options_type())

    @abstractmethod
    def options(self, choices: Choices, seats: Sequence[Seat], open_file: OpenFile) -> Any:
        """Raises `Refusal`."""

    @abstractmethod
    def is_custom(self, options: Any) -> bool:
        """Whether the player chose the deal, the cards or the like, so that no record compares."""

    def has_open_hands(self, options: Any) -> bool:
        """Whether every seat's secrets are shown, with no curtain between people."""
        return False

    def check_seats(self, choices: Choices, seats: Sequence[Seat]) -> str:
        """Why these seats make a game, if that needs saying. Raises `Refusal` if they do not."""
        return ""

    def setup(
        self, choices: Choices, players: Mapping[Seat, str], seed: int | None, open_file: OpenFile
    ) -> Setup:
        """With no players named, a human takes the first seat. Raises `Refusal`.

        The usual bot takes any seat that the options need and that is not named.
        """
        options = self.options(choices, list(players), open_file)
        first, *others = self.game.seats(options)
        players = dict(players or {first: HUMAN})
        players |= {seat: usual_opponent(self.game) for seat in others if seat not in players}
        return Setup(self.game, options, players, secrets.randbits(32) if seed is None else seed)

    def read_seats(self, pairs: Iterable[tuple[str, str]]) -> dict[Seat, str]:
        """Who sits where, however each was spelt. Raises `Refusal`."""
        players = {}
        for name, who in pairs:
            seat = one_of(name, (*self.seats, *self.numbered_seats), f"a seat in {self.game.name}")
            if seat in players:
                raise Refusal(f"The seat '{seat}' is named twice.")
            players[seat] = one_of(who, players_of(self.game), "a player of this game")
        return players

    def read_keywords(self, keywords: Mapping[str, object]) -> dict[str, str]:
        """The choices that a Python caller's keyword arguments stand for. Raises `Refusal`."""
        known, choices = {option.flag: option for option in self.offered}, {}
        for name, value in keywords.items():
            option = known[one_of(name, known, f"a setting of {self.game.name}")]
            if value is None or value is False:
                continue
            if option.kind == "switch" and value is not True:
                raise Refusal(f"The setting '{name}' is True or False.")
            text = str(value)
            choices[option.flag] = (
                one_of(text, option.choices, f"a {name}") if option.choices else text
            )
        return choices
