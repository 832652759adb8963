"""Each seat's chance of winning, now and over the whole line, above an axis with the mistakes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tui.review_words import percent
from tui.widgets.picture import Picture
from tui.widgets.text import Part

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FILL = "░"
"""Beneath the line of a solo game's tall curve, which would be a slab if it were solid."""
_FLOORS = (0.8, 0.5, 0.0)
_NUMBER = len(" 100% ")
_ROOM_FOR_NAMES = 40


class Curve(NamedTuple):
    title: str
    initial: str
    colour: str
    now: float | None
    points: Sequence[float | None]
    """One for each turn. None is still to be worked out."""


@dataclass(frozen=True)
class Chart:
    curves: Sequence[Curve]
    cursor: int
    """The index of a turn, as are the keys of `marks`."""
    marks: Mapping[int, Part]

    def height(self, room: int) -> int:
        """A small panel needs its rows for words, but each seat gets at least one."""
        share = room // 2 + 1 if room > 30 else 2 * room // 5 if room > 22 else room // 3
        seats = len(self.curves)
        return seats * max(1, min(10, (share - 2) // seats)) + 1

    def draw(self, picture: Picture, top: int, height: int) -> None:
        rows, is_solo = (height - 1) // len(self.curves), len(self.curves) == 1
        has_names = picture.width >= _ROOM_FOR_NAMES
        labels = [it.title if has_names else it.initial for it in self.curves]
        left = (0 if is_solo else max(map(len, labels))) + _NUMBER
        for place, (curve, label) in enumerate(zip(self.curves, labels, strict=True)):
            foot = top + (place + 1) * rows - 1
            now = "…" if curve.now is None else percent(curve.now)
            y = top if is_solo else foot
            picture.put(0, y, (f"{label * (not is_solo)}".ljust(left - _NUMBER), curve.colour))
            picture.put(left - _NUMBER, y, (f"{now:>5}", f"bold {curve.colour}"))
            floor = _floor(curve) if is_solo else 0
            if is_solo and rows > 2:
                picture.end_at(left, foot, (f"{floor:.0%}┤", "$faint"))
            _draw_curve(picture, curve, left, foot, rows, floor, _FILL if is_solo else "█")
        self._draw_axis(picture, left, top + height - 1)

    def _draw_axis(self, picture: Picture, left: int, y: int) -> None:
        width, turns = picture.width - left, len(self.curves[0].points)
        picture.put(left, y, " ", ("─" * (width - 1), "$faint"))  # clear of the key beside it
        for turn, mark in [*self.marks.items(), (self.cursor, ("▲", "bold $gold"))] * bool(turns):
            picture.put(left + (2 * turn + 1) * width // (2 * turns), y, mark)


def _floor(curve: Curve) -> float:
    """A game that went well throughout is shown closer up."""
    lowest = min((it or 0 for it in curve.points), default=0)
    return next((floor for floor in _FLOORS if floor < lowest), 0)


def _draw_curve(
    picture: Picture, curve: Curve, left: int, foot: int, rows: int, floor: float, fill: str
) -> None:
    """Where several turns share a column, it shows the last of them."""
    width, turns = picture.width - left, len(curve.points)
    shown = (
        curve.points[max(x * turns // width, (x + 1) * turns // width - 1)]
        for x in range(width if turns else 0)
    )
    bars = [
        0 if it is None else max(1, round((it - floor) / (1 - floor) * rows * 8)) for it in shown
    ]
    for row in range(rows):
        eighths = [bar - 8 * row for bar in bars]
        glyphs = (fill if it > 8 else _EIGHTHS[max(0, it)] for it in eighths)
        picture.put(left, foot - row, ("".join(glyphs), curve.colour))
