"""The words for the Lizards' actions and questions."""

from tui.root.faction_words import FactionWords

WORDS = FactionWords()
