"""The Legendary Forge, which keeps four items for those who stand at it (LM16 to LM18)."""

from typing import Any, Final

from engine.effects import Announced
from engine.root.landmarks.landmark import Landmark
from engine.root.model.cards import Item, Suit, without
from engine.root.model.frames import Frame, Steps
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.rules.hands import draw_a_card
from engine.words import listing

FORGE: Final = "forge"
FORGED: Final[dict[Suit, tuple[Item, ...]]] = {
    "fox": ("sword", "crossbow", "hammer"),
    "mouse": ("bag", "tea"),
    "rabbit": ("boot", "coins"),
}
"""By the suit of its clearing. It takes every copy."""


class Forge(Landmark, frozen=True):
    name, title = FORGE, "Legendary Forge"

    def setup(self, state: State) -> Steps:
        return (StockForge(next(iter(state.players)), self.site(state)),)

    def as_json(self, known: State) -> Any:
        return known.forge

    def keeps_item(self, state: State, item: Item) -> bool:
        return item in state.forge

    def item_fault(self, state: State, crafter: Player, item: Item) -> str | None:
        """Our ruling: an export needs the piece too, though it takes no item (LM18)."""
        if has(crafter.occupied(), site := self.site(state)):
            return None
        return f"You need a piece in {site}, where the Legendary Forge keeps the {item} (LM17)."

    def hand_over(self, state: State, crafter: Player, item: Item) -> Steps:
        state.forge = without(state.forge, item)
        return (RewardSmith(crafter.seat),)


class StockForge(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> None:
        kinds = FORGED[state.own_suits[self.clearing]]
        state.forge = tuple(it for it in state.item_supply if it in kinds)
        state.item_supply = tuple(it for it in state.item_supply if it not in kinds)
        state.effects.append(Announced(f"The Legendary Forge keeps these items: {listing(kinds)}."))


class RewardSmith(Frame, frozen=True):
    """The point is the Forge's and not the item's, so no faction's rule lessens it (LM18)."""

    def run(self, state: State, me: Player) -> None:
        state.score(me, 1, "the Legendary Forge")
        state.then(*draw_a_card(state, me))
