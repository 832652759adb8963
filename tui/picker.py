"""Building a move out of small picks, so that only legal ones can be pointed at."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from engine.game import Event

Step = TypeVar("Step", bound=Hashable)
Spot: TypeAlias = tuple[int, int]
Direction: TypeAlias = Literal["up", "down", "left", "right"]

_OFFSETS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class GiveUp:
    """The player asks for the end screen in a game that cannot be won. Nothing is logged."""

    reason: str


class StepBack:
    """The player backs out of a question that their own last move raised."""


Answer: TypeAlias = tuple[Event, ...] | StepBack | GiveUp | None
"""What a pick comes to: moves to make, a request, or nothing yet."""


def stride_of(direction: Direction) -> int:
    """The way that an arrow steps through a list."""
    return 1 if direction in ("down", "right") else -1


def nearest(
    start: Step, direction: Direction, among: Collection[Step], spots: Mapping[Step, Spot]
) -> Step | None:
    """The closest of them that way on the screen, favouring those in line."""
    (x, y), (dx, dy) = spots[start], _OFFSETS[direction]
    costs = {}
    for step in among:
        if step in spots:
            across, down = spots[step][0] - x, 2 * (spots[step][1] - y)  # cells are tall
            if (ahead := across * dx + down * dy) > 0:
                costs[step] = ahead + 2 * abs(across * dy + down * dx)
    return min(costs, key=costs.__getitem__, default=None)


class Picker(Generic[Step]):
    """Walks the paths of picks that spell the legal moves. Several paths may spell one move."""

    def __init__(self, paths: Mapping[tuple[Step, ...], Event]) -> None:
        self.paths = paths
        self._enter(())

    @property
    def pointed(self) -> tuple[Step, ...]:
        """What is chosen, with what the cursor is on."""
        return (*self.chosen, self.cursor)

    @property
    def move(self) -> Event | None:
        """The move that selecting would make, if this is its last step."""
        return self.paths.get(self.pointed)

    def after(self, chosen: tuple[Step, ...]) -> list[Step]:
        depth = len(chosen)
        steps = (path[depth] for path in self.paths if path[depth:] and path[:depth] == chosen)
        return list(dict.fromkeys(steps))

    def walk(self, stride: int) -> None:
        self.cursor: Step = self.options[
            (self.options.index(self.cursor) + stride) % len(self.options)
        ]

    def steer(self, direction: Direction, spots: Mapping[Step, Spot]) -> None:
        """Arrows follow the board as it is drawn, and otherwise step through the options."""
        found = (
            nearest(self.cursor, direction, self.options, spots) if self.cursor in spots else None
        )
        if found is None:
            self.walk(stride_of(direction))
        else:
            self.cursor = found

    def point(self, step: Step) -> None:
        """Put the cursor on a step. Raises `Refusal` to say why it is out."""
        raise NotImplementedError

    def type_number(self, number: int) -> None:
        """Raises `Refusal` as `point` does."""
        raise NotImplementedError

    def select(self) -> Answer:
        if self.move is not None:
            return (self.move,)
        self._enter(self.pointed)
        return None

    def back(self) -> Answer:
        if self.chosen:
            *earlier, last = self.chosen
            self._enter(tuple(earlier))
            self.cursor = last
            return None
        return StepBack()

    def point_at(self, moves: Sequence[Event]) -> None:
        """Go to the last step of the first of these, so that selecting makes it."""
        path = next(path for path, spelt in self.paths.items() if spelt == moves[0])
        self._enter(path[:-1])
        self.cursor = path[-1]

    def highest_number(self) -> int:
        """The most that digits typed in a row can come to, here."""
        raise NotImplementedError

    def _enter(self, chosen: tuple[Step, ...]) -> None:
        self.chosen = chosen
        self.options = self.after(chosen)
        self.cursor = self.options[0]


class NumberKeys:
    """Reads a number as it is typed: 1 then 2 is 12, with no timer."""

    def __init__(self) -> None:
        self._typed = 0

    def read(self, digit: int, highest: int) -> int:
        longer = 10 * self._typed + digit
        self._typed = longer if longer <= highest else digit
        return self._typed

    def forget(self) -> None:
        self._typed = 0
