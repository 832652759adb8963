"""Building a move out of small picks, so that only legal ones can be pointed at.

Digits follow one rule in every game, and it is kept here. A number only points, and Enter picks.
A second number picks the first and points in the next step, unless that would make a move.
"""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeAlias, TypeVar

from engine.game import Event, Refusal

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


def extended(number: int, digit: int, highest: int) -> int | None:
    """1 then 2 is 12, if numbers run that high. There is no timer."""
    longer = 10 * number + digit
    return longer if number and longer <= highest else None


@dataclass(frozen=True)
class Typed(Generic[Step]):
    """The number that the latest keys spelt."""

    number: int
    may_grow: bool
    origin: Step
    """Where the cursor was before its first digit."""
    refusal: str | None
    """Why it points at nothing, if it does."""


class Picker(Generic[Step]):
    """Walks the paths of picks that spell the legal moves. Several paths may spell one move."""

    def __init__(self, paths: Mapping[tuple[Step, ...], Event]) -> None:
        self.paths = paths
        self.typed: Typed[Step] | None = None
        self._enter(())

    @property
    def pointed(self) -> tuple[Step, ...]:
        """What is chosen, with what the cursor is on."""
        return (*self.chosen, self.cursor)

    @property
    def move(self) -> Event | None:
        """The move that selecting would make, if this is its last step."""
        return self.paths.get(self.pointed)

    @property
    def leads_on(self) -> bool:
        """Whether selecting would go on to another step of the move."""
        return self.move is None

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

    def _enter(self, chosen: tuple[Step, ...]) -> None:
        self.chosen = chosen
        self.options = self.after(chosen)
        self.cursor = self.options[0]

    # Numbers. Each game says only what they mean.

    def point_at_number(self, number: int) -> None:
        """Put the cursor on what it stands for. Raises `Refusal` as `point` does."""
        raise NotImplementedError

    def highest_number(self) -> int:
        """The most that digits typed in a row can come to, here."""
        raise NotImplementedError

    @property
    def unfinished_number(self) -> int | None:
        """One that points at nothing so far, and is not refused because it may still grow."""
        typed = self.typed
        return typed.number if typed and typed.refusal and typed.may_grow else None

    def press_digit(self, digit: int) -> str | None:
        """Returns why a number is refused, once it is sure to be the whole number."""
        last, withheld = self.typed, None
        if last and last.may_grow and (n := extended(last.number, digit, self.highest_number())):
            if last.origin in self.options:
                self.cursor = last.origin  # its first digit was not meant to point
            typed = self._type(n)
        else:
            withheld = self.end_number()
            if last and not last.refusal and self.leads_on:
                self.select()
            typed = self._type(digit)
        self.typed = typed
        return withheld if typed.may_grow else (typed.refusal or withheld)

    def press_enter(self) -> Answer:
        """After a refused number it raises `Refusal`, until the player points at something else."""
        if (typed := self.typed) and typed.refusal:
            self.typed = replace(typed, may_grow=False)
            raise Refusal(f"{typed.refusal} Point again.")
        self.typed = None
        return self.select()

    def end_number(self) -> str | None:
        """For any other key. Returns the refusal that was held back while the number might grow."""
        typed, self.typed = self.typed, None
        return typed.refusal if typed and typed.may_grow else None

    def _type(self, number: int) -> Typed[Step]:
        origin, refusal = self.cursor, None
        may_grow = extended(number, 0, self.highest_number()) is not None
        try:
            self.point_at_number(number)
        except Refusal as why:
            refusal = str(why)
        return Typed(number, may_grow, origin, refusal)
