"""Crafted cards that are used between actions, once a turn (C19)."""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.root.model.actions import Action, FreeAction, Use, verb_of
from engine.root.model.cards import Card, card_title
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State


class Power(Rule, frozen=True):
    card: ClassVar[Card]
    move: ClassVar[type[FreeAction]]
    needs: ClassVar[str]

    def options(self, state: State, me: Player) -> Sequence[Action]:
        raise NotImplementedError

    def act(self, state: State, me: Player, move: Any) -> None:
        raise NotImplementedError

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        return () if self.card in player.used else self.options(state, player)

    def use(self, state: State, player: Player, move: Any) -> None:
        player.used += (self.card,)
        self.act(state, player, move)


def power_fault(state: State, me: Player, move: FreeAction) -> str:
    """Why a card's move is not on offer at a gap between actions."""
    powers = {it.card: it for it in state.deck_type.rules.values() if issubclass(it, Power)}
    named = (card for card, power in powers.items() if power.move is type(move))
    card = move.card if isinstance(move, Use) else next(named, None)
    if card is None:
        return "Nothing in this game offers that move."
    if card not in me.crafted:
        return f"You have not crafted {card_title(card)}."
    if (power := powers.get(card)) is None:
        return f"{card_title(card)} has its own moment, and comes up by itself then (C18)."
    return power.needs + f" Its move is: {verb_of(power.move)}." * (power.move is not type(move))
