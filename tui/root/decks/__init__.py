"""The words for each deck's moves and questions, which are put as a faction's are."""

from typing import Final

from tui.root.decks.exiles import ExilesWords
from tui.root.decks.standard import StandardWords
from tui.root.faction_words import FactionWords

DECK_WORDS: Final[dict[str, FactionWords]] = {"standard": StandardWords(), "exiles": ExilesWords()}
