"""The decks: what is printed on each card is data, and what it does is a `Rule`."""

from pkgutil import resolve_name
from typing import Final

from engine.lazy import Lazy
from engine.root.model.deck import Deck

DECKS: Final[Lazy[Deck]] = Lazy(
    ("standard", "exiles", "squires"),
    lambda name: resolve_name(f"{__name__}.{name}:{name.upper()}"),
)
