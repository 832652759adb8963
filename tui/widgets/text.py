"""Widgets that show a few lines of words, and helpers for putting such lines together."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from rich.text import Text
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tui.widgets.thrifty import Steady

Part: TypeAlias = str | tuple[str, str] | Content
"""Plain text, text with a style, or content. Plain text is never read as markup."""

line = Content.assemble
BLANK = Content()


def joined(separator: str | Content, parts: Iterable[Part]) -> Content:
    return line(separator).join(map(line, parts))


def first_fit(width: int, *spellings: Part) -> Content:
    """The first that is narrow enough, or else the last."""
    lines = list(map(line, spellings))
    return next((it for it in lines if it.cell_length <= width), lines[-1])


def ruled(title: str, width: int) -> Content:
    """A heading within a panel."""
    title = f"{title} " if title else ""
    return line((title, "bold $muted"), ("─" * (width - len(title)), "$faint"))


def hanging(text: Content, width: int, indent: int = 1) -> list[Content]:
    """Wrapped, with the rows after the first indented."""
    if text.cell_length <= width:
        return [text]
    first, *rest = text.wrap(max(1, width - indent))
    return [first, *(row.pad_left(indent) for row in rest)]


def in_columns(entries: Sequence[Content], width: int, column: int) -> list[Content]:
    """Row by row, in as many columns of this width as fit. A long entry takes two."""
    room = column * max(1, width // column)
    rows: list[Content] = []
    for entry in entries:
        span = column if entry.cell_length <= column else min(2 * column, room)
        cell = entry.truncate(span, pad=True)
        if rows and rows[-1].cell_length + span <= room:
            rows[-1] += cell
        else:
            rows.append(cell)
    return [row.rstrip() for row in rows]


def buttons(labels: Iterable[str], current: object, action: str = "") -> Content:
    """A row of choices. The current one is bracketed as well as lit, and a click runs `action`."""
    row = []
    for label in labels:
        button = line((f"[{label}]", "bold reverse $gold") if label == current else f" {label} ")
        row.append(button.stylize(f"@click={action}({label!r})") if action else button)
    return joined(" ", row)


class Panel(Static, Steady):
    """Repainted only when its words change."""

    def __init__(self, **options: Any) -> None:
        super().__init__(BLANK, markup=False, **options)
        self.auto_links = False
        self._words = BLANK
        self._rows: int | None = None

    def show(self, *lines: Part) -> None:
        words = joined("\n", (it or " " for it in lines))
        if not words.is_same(self._words):
            self._words = words
            self.update(words, layout=False)

    def fit(self, lines: Sequence[Content]) -> None:
        """Show these, which are wrapped already, and take just the rows that they need."""
        if len(lines) != self._rows:
            self._rows = self.styles.height = len(lines)
        self.show(*lines)


class Heading(Steady):
    """The top row of a screen: a title, and a few words at the right if there is room."""

    def __init__(self, title: str = "", aside: Part = "") -> None:
        super().__init__()
        self._title, self._asides = line((title, "bold $green")), [line(aside)]

    def show(self, title: Part, *asides: Part) -> None:
        """The first aside that fits is used."""
        self._title, self._asides = line(title), [line(it) for it in asides]
        self.refresh()

    def render(self) -> Content:
        room = self.size.width - self._title.cell_length
        aside = first_fit(room - 1, *self._asides, "")
        gap = " " * (room - aside.cell_length)
        return line(self._title, gap, aside.stylize_before("$muted"))


def as_rich_text(content: Content, widget: Widget) -> Text:
    """For the stock widgets that take Rich's text and not Textual's, in the widget's theme."""
    parts = content.render(end="", parse_style=widget.app.stylesheet.parse_style)
    return Text.assemble(*((text, style.rich_style) for text, style in parts))
