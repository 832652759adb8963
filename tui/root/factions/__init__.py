"""Each faction's screen code is a folder named for its kind, with a panel, words and lessons."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TYPE_CHECKING, cast

from engine.game import Seat
from engine.root.factions import FACTIONS
from engine.words import kind_of
from tui.lesson import Lesson

if TYPE_CHECKING:
    from tui.root.faction_look import FactionLook
    from tui.root.faction_words import FactionWords


def part_of(seat: Seat, name: str) -> ModuleType:
    """A seat that has yet to draft a faction has a folder of the same form."""
    folder = f"{__name__}.{kind_of(seat)}" if seat in FACTIONS else "tui.root.drafter"
    return import_module(f"{folder}.{name}")


@cache
def look_of(seat: Seat) -> "FactionLook":
    """Seats that hold the same faction differ in colour and letter."""
    return cast("FactionLook", part_of(seat, "panel").LOOKS[seat])


@cache
def words_of(seat: Seat) -> "FactionWords":
    return cast("FactionWords", part_of(seat, "words").WORDS)


def lessons_of(kind: str) -> list[Lesson]:
    """From `lesson.py`, and then from any `lesson_*.py`."""
    names = sorted(it.name for it in iter_modules(import_module(f"{__name__}.{kind}").__path__))
    return [part_of(kind, name).LESSON for name in names if name.startswith("lesson")]
