"""A grid of inked cells. Pages and boards draw on it and know nothing else of the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from rich.cells import get_character_cell_size

from tui.text import Ink, Line, Span, harmless, inked, length, wrapped

PANE_WIDTH = 20
"""The app shows a canvas through upright panes this wide; see `tui.app`."""

THIN = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"


class Canvas:
    """A whole screen, or an `area` of one. What falls outside is clipped."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self._left = self._top = 0

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.cells)

    def area(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Self:
        """A window on the same cells, reaching to the far edges unless given a size."""
        part = object.__new__(type(self))
        part.cells, part.inks = self.cells, self.inks
        part._left, part._top = self._left + x, self._top + y
        part.width = self.width - x if width is None else min(width, self.width - x)
        part.height = self.height - y if height is None else min(height, self.height - y)
        return part

    def middle(self, width: int, height: int) -> Self:
        x, y = max(0, self.width - width) // 2, max(0, self.height - height) // 2
        return self.area(x, y, width, height)

    def put(self, x: int, y: int, *line: Span) -> int:
        """Write on one row. Returns the column after the text."""
        if not 0 <= y < self.height:
            return x
        cells, inks = self.cells[self._top + y], self.inks[self._top + y]
        for text, ink in map(inked, line):
            glyphs = _cells(harmless(text), self._left + x)
            start, stop = max(x, 0), min(x + len(glyphs), self.width)
            if start < stop:
                where = slice(self._left + start, self._left + stop)
                cells[where] = glyphs[start - x : stop - x]
                inks[where] = [ink] * (stop - start)
            x += len(glyphs)
        return x

    def right(self, y: int, *line: Span) -> None:
        self.put(self.width - length(line), y, *line)

    def centre(self, y: int, *line: Span) -> None:
        self.put((self.width - length(line)) // 2, y, *line)

    def lines(self, y: int, lines: Iterable[Line]) -> int:
        """One line a row. Returns the row after them."""
        for line in lines:
            self.put(0, y, *line)
            y += 1
        return y

    def paragraph(self, y: int, *line: Span, indent: int = 0) -> int:
        return self.lines(y, wrapped(line, self.width, indent))

    def rule(self, y: int, title: str = "") -> None:
        x = self.put(0, y, (f"{title} ", "muted bold")) if title else 0
        self.put(x, y, ("─" * (self.width - x), "faint"))

    def frame(self, ink: Ink = "faint", edges: str = THIN) -> Self:
        """Clear this area and draw round it. Returns the inside."""
        top_left, top_right, bottom_left, bottom_right, across, down = list(edges)
        inside = self.width - 2
        self.put(0, 0, (top_left + across * inside + top_right, ink))
        for y in range(1, self.height - 1):
            self.put(0, y, (down, ink), " " * inside, (down, ink))
        self.put(0, self.height - 1, (bottom_left + across * inside + bottom_right, ink))
        return self.area(1, 1, inside, self.height - 2)

    def picture(self, x: int, y: int, pixels: Sequence[str], inks: Mapping[str, Ink]) -> None:
        """Two rows of pixels to a row of cells. A pixel is a key of `inks`, or a dot for none."""
        for row, pair in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
            for column, (upper, lower) in enumerate(zip(*pair, strict=True)):
                if upper != "." or lower != ".":
                    glyph = "▄" if upper == "." else "▀" if lower == "." else "█"
                    self.put(x + column, y + row, (glyph, inks[lower if upper == "." else upper]))


_NARROW = set("╭╮╰╯─│┏┓┗┛━┃█▀▄░·★♣▲□■×○▸├┤┬┴♥•≈✓") | set(map(chr, range(128)))


def _cells(text: str, x: int) -> Sequence[str]:
    """One string a cell: a wide character is followed by an empty one."""
    if text.isascii() or _NARROW.issuperset(text):
        return text
    cells: list[str] = []
    for character in text:
        size = get_character_cell_size(character)
        if size == 2:
            straddles_panes = (x + len(cells) + 1) % PANE_WIDTH == 0
            cells += [" "] * straddles_panes + [character, ""]
        elif size == 1:
            cells.append(character)
        elif cells:
            cells[-1] += character
    return cells
