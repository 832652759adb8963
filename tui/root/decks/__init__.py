"""The words for each deck's moves and questions, which are put as a faction's are."""

from pkgutil import resolve_name
from typing import Final

from engine.lazy import Lazy
from engine.root.decks import DECKS
from tui.root.faction_words import FactionWords

DECK_WORDS: Final[Lazy[FactionWords]] = Lazy(
    DECKS, lambda name: resolve_name(f"{__name__}.{name}:{name.title()}Words")()
)
