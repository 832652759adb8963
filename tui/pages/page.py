"""What a page is, and the small parts that pages are made of."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from tui.board import Explanation
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.presenter import AnyPresenter
from tui.text import Span

if TYPE_CHECKING:
    from tui.shell import Shell

Hints = list[tuple[str, str]]

PAGE = 15


class Page(ABC):
    floats: ClassVar[bool] = False
    """Whether it is drawn over the page beneath."""
    help_keys: ClassVar[str] = ""
    """Markdown for help's page of keys, where the usual keys do not apply."""

    def __init__(self, shell: "Shell", presenter: AnyPresenter | None = None) -> None:
        self.shell = shell
        self.presenter = presenter
        """The game that help is about, here."""

    @property
    def takes_text(self) -> bool:
        """Whether letters are being typed, and so are not commands."""
        return False

    @property
    def job(self) -> Job | None:
        """What it wants done while it is on top."""
        return None

    def explanation(self) -> Explanation | None:
        return None

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Fill everything above the footer."""

    @abstractmethod
    def press(self, key: Key) -> None:
        """Raises `Refusal` to have its message shown."""

    @abstractmethod
    def hints(self) -> Hints:
        """Keys for the footer, the most needed first."""


def heading(canvas: Canvas, title: str, *aside: Span) -> Canvas:
    """Head a page. Returns the area beneath."""
    canvas.put(1, 0, (title, "green bold"))
    canvas.right(0, *aside, " ")
    canvas.rule(1)
    return canvas.area(1, 2, canvas.width - 2)


def scrolled(index: int, key: Key, count: int) -> int:
    """Where a key takes a cursor in a list of `count` rows."""
    strides = {"up": -1, "down": 1, "page up": -PAGE, "page down": PAGE}
    strides |= {"first": -count, "last": count}
    return max(0, min(index + strides.get(key.command or "", 0), count - 1))


def window(index: int, count: int, height: int) -> range:
    """The rows of a list to show so that the cursor is among them."""
    first = max(0, min(index - height // 2, count - height))
    return range(first, min(count, first + height))


def pointed_row(label: str, *, current: bool) -> Span:
    return (f"▸ {label} ", "reverse bold") if current else f"  {label} "


class Field:
    """One line of typed text."""

    LONGEST = 300

    def __init__(self, text: str = "") -> None:
        self.text = text

    def press(self, key: Key) -> bool:
        """Returns whether the key was an edit."""
        if key.character and key.character.isprintable():
            self.text = (self.text + key.character)[: self.LONGEST]
        elif key.name in ("backspace", "ctrl+u") and self.text:
            self.text = self.text[:-1] if key.name == "backspace" else ""
        else:
            return False
        return True

    def spans(self, width: int) -> list[Span]:
        return [self.text[-(width - 1) :], ("_", "reverse")]
