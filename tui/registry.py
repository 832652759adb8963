"""How each game is shown, by the game's name."""

from pkgutil import resolve_name
from typing import Final

from engine.lazy import Lazy
from engine.registry import NAMES
from tui.aloud import AnyAloud
from tui.presenter import AnyPresenter

IN_THE_MENU: Final = {
    "sorrow": ("One for Sorrow", "Solo. Sort a deck of thirteen Magpies"),
    "maiden": ("The Maiden in the Forest", "Solo. Send a ring of twelve trees to sleep"),
    "root": ("Root", "2 to 6 players. Fight for the woodland"),
}

PRESENTERS: Final[Lazy[AnyPresenter]] = Lazy(
    NAMES, lambda name: resolve_name(f"tui.{name}.presenter:{name.title()}Presenter")()
)
ALOUD: Final[Lazy[AnyAloud]] = Lazy(
    NAMES, lambda name: resolve_name(f"tui.{name}.aloud:{name.title()}Aloud")()
)
