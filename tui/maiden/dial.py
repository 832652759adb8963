"""Where things lie on a clock face of a given size. `y` counts dots, two to a row."""

from dataclasses import dataclass
from math import cos, hypot, sin, tau
from typing import TypeAlias

from textual.geometry import Region

from tui.picker import Spot

Point: TypeAlias = tuple[float, float]

# On the smallest face each crown is placed by hand, in cells from the centre, for hours 0 to 3.
_QUADRANT = ((0, 7), (12, 6), (19, 3), (20, 0))
_FRAME_WIDTH = 11
_LEAST_PICTURED = (76, 33)


@dataclass(frozen=True)
class Dial:
    width: int
    height: int

    @property
    def is_pictured(self) -> bool:
        """Whether trees are solid pictures. Otherwise each crown is a frame round its words."""
        return self.width >= _LEAST_PICTURED[0] and self.height >= _LEAST_PICTURED[1]

    @property
    def centre(self) -> Point:
        return self.width // 2, 2 * ((self.height - 1) // 2) + 0.5

    @property
    def crown_radius(self) -> float:
        """Of a pictured tree, in dots from top to middle. It is a little wider than it is tall."""
        return min(self.height * 0.145, self.width * 0.06)

    def crown(self, hour: int, *, is_rotated: bool) -> Spot:
        """The middle cell of a crown. A tree turns about its own middle, so its crown moves in."""
        if self.is_pictured:
            x, y = self.along(hour, self.crown_radius * (2.05 if is_rotated else 1))
            return round(x), int(y // 2)
        quarter = min(hour % 6, 6 - hour % 6)
        across, down = _QUADRANT[quarter]
        stretch = min(self.width / 55, (self.height - 4) / 14.5, 1.6)
        x, y = round(across * max(1, stretch)), round(down * max(1, stretch))
        middle = self.width // 2, (self.height - 1) // 2
        return middle[0] + (x if hour < 6 else -x), middle[1] + (y if 3 < hour < 9 else -y)

    def label(self, hour: int, *, is_rotated: bool) -> Region:
        """The cells for a tree's words."""
        x, y = self.crown(hour, is_rotated=is_rotated)
        width = 9 if self.is_pictured else _FRAME_WIDTH
        return Region(x - width // 2, y - 1, width, 3)

    def along(self, hour: int, inset: float) -> Point:
        """A point towards an hour, so many dots inside the rim of a pictured face."""
        down = min(self.height - 1, self.width / 2)
        across = min(self.width / 2 - 3, down * 1.3)
        x, y = across * sin(tau * hour / 12), -down * cos(tau * hour / 12)
        share = 1 - inset / hypot(x, y)
        return self.centre[0] + x * share, self.centre[1] + y * share

    def inner(self, hour: int) -> Point:
        """Where lines across the ring meet a tree."""
        if self.is_pictured:
            return self.along(hour, self.crown_radius * 3.45)
        x, y = self.crown(hour, is_rotated=False)
        (middle, level), share = self.centre, 0.57
        return middle + (x - middle) * share, level + (2 * y + 0.5 - level) * share


def points_between(start: Point, end: Point) -> list[Spot]:
    """Every whole point on the straight line, both ends included."""
    (x1, y1), (x2, y2) = start, end
    steps = max(1, round(max(abs(x2 - x1), abs(y2 - y1))))
    shares = (step / steps for step in range(steps + 1))
    return [(int(x1 + (x2 - x1) * it + 0.5), int(y1 + (y2 - y1) * it + 0.5)) for it in shares]
