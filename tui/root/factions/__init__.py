"""Each faction's screen code is a folder named for its seat, with a panel, words and a lesson."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from engine.game import Seat
from tui.lesson import Lesson

if TYPE_CHECKING:
    from tui.root.faction_look import FactionLook
    from tui.root.faction_words import FactionWords


@cache
def look_of(seat: Seat) -> "FactionLook":
    return cast("FactionLook", import_module(f"{__name__}.{seat}.panel").LOOK)


@cache
def words_of(seat: Seat) -> "FactionWords":
    return cast("FactionWords", import_module(f"{__name__}.{seat}.words").WORDS)


def lesson_of(seat: Seat) -> Lesson:
    return cast(Lesson, import_module(f"{__name__}.{seat}.lesson").LESSON)
