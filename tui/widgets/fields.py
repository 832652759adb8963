"""Fields to type in, and what completes them."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.suggester import Suggester
from textual.widgets import Input

from engine.words import is_plain

LONGEST = 300
_MOST_LISTED = 12
_MOST_FILES = 2000
"""In one folder, so that a huge one cannot hold up a key."""


class Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "complete", "complete")]

    def __init__(self, value: str = "", **options: Any) -> None:
        super().__init__(value, max_length=LONGEST, compact=True, select_on_focus=False, **options)
        self.cursor_blink = False  # blinking would send bytes while nobody types
        self._offered: list[str] = []
        """What Tab last stepped through."""

    def matches(self) -> list[str]:
        """What Tab can make of the text."""
        if self.value in self._offered and len(self._offered) > 1:
            return self._offered
        return self.suggester.matches(self.value) if isinstance(self.suggester, Completer) else []

    def fill(self, text: str) -> None:
        self.value, self.cursor_position = text, len(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "complete" or self.suggester is not None

    def action_complete(self) -> None:
        """Takes the first match, and on each further press the next."""
        self._offered = found = self.matches()
        if found in ([], [self.value]):
            raise SkipAction
        self.fill(found[(found.index(self.value) + 1) % len(found) if self.value in found else 0])

    def on_key(self, key: events.Key) -> None:
        if key.key != "tab":
            self._offered = []

    def on_paste(self, paste: events.Paste) -> None:
        """Textual would keep only the first line."""
        paste.text = " ".join(paste.text.splitlines())

    def replace(self, text: str, start: int, end: int) -> None:
        """A paste that is too long is cut short, where Textual would drop all of it."""
        room = LONGEST - len(self.value) + abs(end - start)
        super().replace("".join(it if is_plain(it) else " " for it in text[:room]), start, end)


class Completer(Suggester):
    """Suggests the first candidate that begins with what has been typed."""

    def __init__(self, candidates: Callable[[str], Iterable[str]], *, is_exact: bool) -> None:
        super().__init__(use_cache=False, case_sensitive=is_exact)
        self.candidates = candidates

    def matches(self, typed: str) -> list[str]:
        typed = typed if self.case_sensitive else typed.casefold()
        return [it for it in self.candidates(typed) if it.startswith(typed)]

    async def get_suggestion(self, value: str) -> str | None:
        return next(iter(self.matches(value)), None)


def listed(matches: list[str]) -> str:
    """The first few on one line, a path by its last part."""
    return "  ·  ".join(it[it.rstrip("/").rfind("/") + 1 :] for it in matches[:_MOST_LISTED])


def path_completer(*, only_full_paths: bool = False) -> Completer:
    def paths(typed: str) -> list[str]:
        folder = typed[: typed.rfind("/") + 1]
        if not typed or (only_full_paths and not folder.startswith(("/", "~/"))):
            return []
        with (
            suppress(OSError, ValueError, RuntimeError),
            os.scandir(Path(folder).expanduser()) as found,
        ):
            entries = (it for it, _ in zip(found, range(_MOST_FILES), strict=False))
            names = (it.name + "/" * it.is_dir() for it in entries if is_plain(it.name))
            return [folder + it for it in sorted(names, key=lambda it: (it.startswith("."), it))]
        return []

    return Completer(paths, is_exact=True)
