"""Their table in a position file. See docs/root-positions.md."""

from collections import Counter

from engine.game import Refusal
from engine.root.factions.diaspora.board import ENCLAVES, PEACEFUL, Diaspora
from engine.root.model.cards import card_title
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec
from engine.root.rules.piles import cards_in, discard_pile
from engine.root.rules.place import open_once_cleared, placing_fault


class Spec(PositionSpec, frozen=True):
    def check(self, state: State, me: Diaspora) -> None:
        if me.left(PEACEFUL) < 0:
            raise Refusal(f"The two sides together make over the box's {ENCLAVES} enclaves (F1).")
        for clearing, count in Counter(me.crafting_sites()).items():
            if count > 1:
                raise Refusal(f"Clearing {clearing} can hold only one enclave (F2).")
            # Militias lets any player place one, even beside her own keep.
            if not any(
                has(open_once_cleared(state, it), clearing) for it in state.players.values()
            ):
                raise Refusal(
                    f"No enclave can be in {clearing}. {placing_fault(state, me, clearing)}"
                )
        for card in me.pond:
            if discard_pile(state, card) != me.pond_zone:
                raise Refusal(f"pond: {card_title(card)} never goes into the Pond (F6).")
        for card in cards_in(state, pile := discard_pile(state)):
            if discard_pile(state, card) != pile:
                raise Refusal(f"{card_title(card)} cannot be in '{pile.zone}' (F6, F62).")
