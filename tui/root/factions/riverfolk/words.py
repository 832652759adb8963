"""The words for the Riverfolk' actions and questions."""

from tui.root.faction_words import FactionWords

WORDS = FactionWords()
