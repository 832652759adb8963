"""The decks: what is printed on each card is data, and what it does is a `Rule`."""

from typing import Final

from engine.root.decks.exiles import EXILES
from engine.root.decks.standard import STANDARD

DECKS: Final = {deck.name: deck for deck in (STANDARD, EXILES)}
