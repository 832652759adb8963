"""The Exiles and Partisans deck (EP1 to EP44)."""

from typing import Final

from engine.root.model.rule import Deck

EXILES: Final = Deck("exiles", {})
