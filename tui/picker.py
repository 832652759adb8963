"""Building a move out of small choices, so that only legal ones can be pointed at."""

from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from engine.game import Event
from tui.keys import DIRECTIONS, Key

Step = TypeVar("Step", bound=Hashable)
Spot = tuple[int, int]


class Picker(Generic[Step]):
    """Walks the paths of choices that spell the legal moves. Several paths may spell one move."""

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

    def point_at(self, move: Event) -> None:
        """Go to a move's last step, so that selecting makes it."""
        path = next(path for path, spelt in self.paths.items() if spelt == move)
        self._enter(path[:-1])
        self.cursor = path[-1]

    def choose(self) -> None:
        """Take the step under the cursor, which is not a move's last."""
        self._enter(self.pointed)

    def press(self, key: Key, spots: Mapping[Step, Spot] | None = None) -> Event | None:
        """Move, select or go back. With `spots`, arrows follow the board as it is drawn."""
        if key.command == "select":
            if self.move is not None:
                return self.move
            self.choose()
        elif key.command == "back" and self.chosen:
            *earlier, last = self.chosen
            self._enter(tuple(earlier))
            self.cursor = last
        elif spots and key.command in DIRECTIONS and self.cursor in spots:
            self.cursor = self._towards(DIRECTIONS[key.command], spots, key.stride)
        else:
            self.cursor = self._along(key.stride)
        return None

    def _enter(self, chosen: tuple[Step, ...]) -> None:
        self.chosen = chosen
        self.options = self.after(chosen)
        self.cursor = self.options[0]

    def _along(self, stride: int) -> Step:
        return self.options[(self.options.index(self.cursor) + stride) % len(self.options)]

    def _towards(self, direction: Spot, spots: Mapping[Step, Spot], stride: int) -> Step:
        """The nearest option that way, favouring those in line; failing that, the next one."""
        (x, y), (dx, dy) = spots[self.cursor], direction
        costs = {}
        for option in self.options:
            if option in spots:
                across, down = spots[option][0] - x, 2 * (spots[option][1] - y)  # cells are tall
                if (ahead := across * dx + down * dy) > 0:
                    costs[option] = ahead + 2 * abs(across * dy + down * dx)
        return min(costs, key=costs.__getitem__) if costs else self._along(stride)


class NumberKeys:
    """Reads a place's number as it is typed: 1 then 2 is 12, with no timer."""

    def __init__(self, highest: int) -> None:
        self._highest = highest
        self._typed = ""

    def read(self, key: Key) -> int | None:
        if not (key.character.isascii() and key.character.isdigit()):
            self._typed = ""
            return None
        longer = (self._typed + key.character).lstrip("0") or "0"
        self._typed = longer if int(longer) <= self._highest else key.character
        return int(self._typed)
