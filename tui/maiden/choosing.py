"""How each legal move is spelt as picks: a row of the panel, then hours on the clock."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.game import Event, Refusal
from engine.maiden import turn
from engine.maiden.events import Advance, Move, Swap, spell
from engine.maiden.forecast import doom
from engine.maiden.game import View
from engine.maiden.patterns import FIGURES
from engine.maiden.ring import HOURS, OBJECTS
from tui.picker import Answer, GiveUp, Picker
from tui.scene import Scene

Step: TypeAlias = str | int
"""A row of the panel, or an hour."""

GIVE_UP = "give up"

SWAPS = {"leaf": "opposites", "bird": "a matching pair", "flame": "any two", "comb": "neighbours"}


class ClockPicker(Picker[Step]):
    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self._view = scene, scene.view
        paths = {path: move for move in scene.legal for path in _spellings(move)}
        if doom(scene.view):
            paths[GIVE_UP,] = scene.legal[-1]  # a stand-in: `select` never plays it
        super().__init__(dict(sorted(paths.items(), key=_in_panel_order)))

    def select(self) -> Answer:
        if self.cursor == GIVE_UP and (reason := doom(self._view)):
            return GiveUp(reason)
        return super().select()

    def highest_number(self) -> int:
        return len(HOURS)

    def point_at_number(self, number: int) -> None:
        if number not in HOURS:
            raise Refusal(f"The hours run from 1 to {len(HOURS)}.")
        self.point(number)

    def point(self, step: Step) -> None:
        if isinstance(step, str):
            self._enter(())
            self.cursor = step
        elif self._view.phase == "day":
            self._point_at_tree(step)
        else:
            self._point_at_pattern(step)

    def _point_at_tree(self, hour: int) -> None:
        """Pointing at a tree also picks the object under the cursor."""
        if self.cursor in OBJECTS:
            self._enter(self.pointed)
        if not self.chosen:
            raise Refusal("Point at an object first, then at the trees for it to swap.")
        if hour not in self.options:
            raise Refusal(self._why_out(hour))
        self.cursor = hour

    def _point_at_pattern(self, hour: int) -> None:
        """The next playable one that passes through an hour."""
        rows = [row for row in self.options if str(hour) in str(row).split()]
        if not rows:
            path = next(hours for hours in FIGURES["path"] if hour in hours)
            raise Refusal(f"No pattern uses {hour}. {self._scene.objection(Advance('path', path))}")
        index = rows.index(self.cursor) + 1 if self.cursor in rows else 0
        self.cursor = rows[index % len(rows)]

    def _why_out(self, hour: int) -> str:
        thing = next(each for each in OBJECTS if each == self.chosen[0])
        if hour in self.chosen:
            return "That tree is picked already."
        if first := hours_in(self.chosen):
            return self._scene.objection(Swap(thing, tuple(sorted((*first, hour))))) or ""
        no_partner = f"{thing.capitalize()} swaps {SWAPS[thing]}, and {hour} has no free partner."
        return turn.out_of_reach(self._view, hour) or no_partner


def hours_in(steps: Sequence[Step]) -> list[int]:
    return [step for step in steps if isinstance(step, int)]


def _spellings(move: Event) -> Iterator[tuple[Step, ...]]:
    """Leaf swaps opposites, so either tree is enough to name the pair."""
    assert isinstance(move, Move)
    if isinstance(move, Swap) and move.object == "leaf":
        yield from ((move.object, hour) for hour in move.hours)
    elif isinstance(move, Swap):
        yield (move.object, *move.hours)
        yield (move.object, *move.hours[::-1])
    else:
        yield (spell(move),)


def _in_panel_order(item: tuple[tuple[Step, ...], Event]) -> tuple[int, list[int]]:
    """Objects in their usual order, then the rest as they come; within an object, by hour."""
    path, move = item
    return OBJECTS.index(move.object) if isinstance(move, Swap) else len(OBJECTS), hours_in(path)
