"""A deck: its cards, with any that factions add, and the rule that each brings."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Event
from engine.root.model.cards import (
    CARDS,
    DOMINANCE,
    FACTION_PRINTINGS,
    PRINTINGS,
    Card,
)
from engine.root.model.faction import Faction
from engine.root.model.player import Player
from engine.root.model.rule import Rule

if TYPE_CHECKING:
    from engine.root.model.state import State


class Deck(Struct, frozen=True):
    name: str
    rules: Mapping[str, type[Rule]]
    """What each crafted card does, by the card's id or else by its effect's."""
    events: tuple[type[Event], ...] = ()
    """The moves that only its cards offer."""
    uses_rivers: bool = False
    """Whether rivers matter to a card of it."""
    vocabulary: Mapping[str, Sequence[str]] = {}
    """As a faction's."""
    conditions: Mapping[Card, Callable[["State", Player], str | None]] = {}
    """For a card that cannot always be crafted: why a player cannot do so now."""

    additions: tuple[str, ...] = ()
    """The factions whose own cards have been shuffled in."""
    marked: frozenset[Card] = frozenset()
    """Those cards. They have a back of their own, so every seat can tell where they are (F38)."""

    def with_cards_of(self, faction: Faction) -> "Deck":
        kind = faction.board.kind
        return replace(
            self,
            rules={**self.rules, **faction.card_rules},
            additions=(*self.additions, kind),
            marked=self.marked.union(it.id for it in FACTION_PRINTINGS[kind]),
        )

    def rule_of(self, card: Card) -> type[Rule]:
        return self.rules.get(card) or self.rules[CARDS[card].effect or ""]

    def __repr__(self) -> str:
        return f"<Deck {self.name}>"

    def cards(self, players: int) -> list[Card]:
        return list(_boxed(self.name, self.additions, players))


@cache
def _boxed(deck: str, additions: tuple[str, ...], players: int) -> list[Card]:
    """Two players leave the dominance cards out (C15)."""
    printings = (*PRINTINGS[deck], *(it for kind in additions for it in FACTION_PRINTINGS[kind]))
    cards = (it.id for it in printings for _ in range(it.count))
    return sorted(card for card in cards if players > 2 or card not in DOMINANCE)
