"""What a game's board is given, and what it must do. It turns keys into moves and nothing more."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar

from engine.effects import Effect
from engine.game import Event, Seat
from tui.canvas import Canvas
from tui.keys import Key
from tui.text import Ink, Line, Span, joined, wrapped

View = TypeVar("View")


@dataclass(frozen=True)
class Scene(Generic[View]):
    """One position, as one seat may know it."""

    seat: Seat | None
    view: View
    legal: Sequence[Event]
    news: Sequence[Effect]
    """What happened from the seat's last move on."""
    story: Callable[[], Iterator[Effect]]
    """All that happened, latest first."""
    objection: Callable[[Event], str | None]
    awaited: Seat | None = None
    """Behind a curtain, the person who is to take the keyboard. The view is then the public one."""
    open_hands: Mapping[Seat, View] = field(default_factory=dict)
    """Every seat's view, at a table that has agreed to it."""


@dataclass(frozen=True)
class GiveUp:
    """The player asks for the end screen in a game that cannot be won. Nothing is logged."""

    reason: str


@dataclass(frozen=True)
class Several:
    """Moves that were picked as one."""

    moves: tuple[Event, ...]


class StepBack:
    """The player backs out of a question that their own last move raised."""


Answer: TypeAlias = Event | Several | StepBack | GiveUp | None


class Explanation(NamedTuple):
    """What help says first: the question, the thing under the cursor, and the rules for them."""

    lines: Sequence[Line]
    rules: Sequence[str]


class Board(ABC, Generic[View]):
    """Made afresh for each position, so cursors never reach the history."""

    names: ClassVar[Mapping[str, Ink]] = {}
    """Words that the log writes in an ink of their own."""

    def __init__(self, scene: Scene[View], previous: Self | None) -> None:
        self.scene = scene
        self.view = scene.view
        self.panel_size = (0, 0)
        """Of the side panel as last drawn, with its rules."""

    def beside_panel(self, canvas: Canvas, width: int) -> tuple[Canvas, Canvas]:
        """Split off a side panel, and close both with a rule. Returns the rest and the panel."""
        x, height = canvas.width - width - 2, canvas.height - 1
        for y in range(height):
            canvas.put(x, y, ("│", "faint"))
        canvas.put(0, height, ("─" * x + "┴" + "─" * (width + 1), "faint"))
        self.panel_size = width + 2, canvas.height
        return canvas.area(0, 0, x, height), canvas.area(x + 2, 0, width, height)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Fill the space between the heading and the prompt."""

    @abstractmethod
    def prompt(self) -> tuple[Line, Line]:
        """The question, and what the choice under the cursor would do. Only while moves remain."""

    @abstractmethod
    def press(self, key: Key) -> Answer:
        """Raises `Refusal` to say why the thing pointed at is out."""

    @abstractmethod
    def point_at(self, moves: Sequence[Event]) -> None:
        """Light the first of these, which is legal, so that Enter makes it."""

    @abstractmethod
    def explain(self) -> Explanation:
        """What there is to say beyond the prompt. Only while moves remain."""

    @property
    def is_browsing(self) -> bool:
        """Whether it is showing something other than the question, and so has its own prompt."""
        return False

    def story(self) -> Iterator[Effect]:
        """The log as it is to be read, latest first."""
        return self.scene.story()

    def hints(self) -> list[tuple[str, str]]:
        """Its keys, for the footer."""
        return [("arrows", "pick"), ("enter", "ok"), ("bksp", "back")] if self.scene.legal else []

    def warning(self, move: Event) -> str | None:
        """Why the player should be asked twice about this move."""
        return None


def log_rows(effect: Effect, width: int, names: Mapping[str, Ink]) -> list[list[Span]]:
    weight = " bold" * effect.heading
    parts = filter(None, re.split(r"( +)", effect.sentence()))
    line = [(part, (names.get(part.rstrip(".,:"), "") + weight).strip()) for part in parts]
    return wrapped(line, width, 1) if line else []


def log_page(story: Iterable[Effect], width: int, names: Mapping[str, Ink]) -> list[Line]:
    """Sentences indented beneath their headings."""
    return [
        row if effect.heading else ["  ", *row]
        for effect in story
        for row in log_rows(effect, width - 2, names)
    ]


def draw_log(canvas: Canvas, board: Board[View], title: str = "Log") -> None:
    """As many of the latest sentences as fit whole."""
    rows: list[list[Span]] = []
    for effect in board.story():
        earlier = log_rows(effect, canvas.width, board.names)
        if len(rows) + len(earlier) > canvas.height - 1:
            break
        rows[:0] = earlier
    if rows:
        canvas.rule(0, title)
        canvas.lines(1, rows)


def buttons(labels: Iterable[str], current: str | None) -> list[Span]:
    """A row of choices. The current one is bracketed as well as lit."""
    return joined(
        " ",
        ([(f"[{it}]", "reverse bold") if it == current else f" {it} "] for it in labels),
    )
