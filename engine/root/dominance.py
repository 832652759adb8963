"""Dominance cards (C56 to C60)."""

from typing import Final

from engine.root.actions import Action, Claim, Dominate
from engine.root.components import (
    BIRD,
    DOMINANCE,
    MATCHING,
    SUIT,
    Card,
    including,
    without,
)
from engine.root.effects import Claimed, Dominated
from engine.root.frames import Frame
from engine.root.hands import Pay
from engine.root.player import Player
from engine.root.state import State

LEAST_SCORE: Final = 10
CLEARINGS_NEEDED: Final = 3


def activation_fault(state: State, me: Player) -> str | None:
    if me.dominance:
        return "You have activated a dominance card already (C58)."
    if me.score < LEAST_SCORE:
        return f"Activating a dominance card takes {LEAST_SCORE} points (C56)."
    return me.dominance_fault(state)


def dominance_actions(state: State, me: Player) -> list[Action]:
    hand = me.hand
    found: list[Action] = [
        Claim(card) for card in state.available if not MATCHING[SUIT[card]].isdisjoint(hand)
    ]
    if not DOMINANCE.isdisjoint(hand) and not activation_fault(state, me):
        found += [Dominate(card) for card in hand if card in DOMINANCE]
    return found


def could_have_actions(state: State, me: Player) -> bool:
    """Whether, for all that the others know, the hand allows one."""
    if not me.hand or len(state.players) == 2:
        return False
    return bool(state.available) or not activation_fault(state, me)


def dominate(state: State, me: Player, move: Dominate) -> None:
    me.hand, me.dominance = without(me.hand, move.card), move.card
    state.effects.append(Dominated(me.seat, move.card))
    me.on_dominance(state)


def claim(state: State, me: Player, move: Claim) -> None:
    state.then(Pay(me.seat, SUIT[move.card], "Dominance"), TakeAvailable(me.seat, move.card))


class TakeAvailable(Frame, frozen=True):
    card: Card

    def run(self, state: State, me: Player) -> None:
        state.available = without(state.available, self.card)
        me.hand = including(me.hand, self.card)
        state.effects.append(Claimed(me.seat, self.card))


def dominates(state: State, me: Player) -> bool:
    """C57."""
    if me.dominance is None:
        return False
    suit = SUIT[me.dominance]
    if suit == BIRD:
        corners = state.map.opposite.items()
        return any(state.rulers[one] == me.seat == state.rulers[other] for one, other in corners)
    return (me.ruled & state.of_suit[suit]).bit_count() >= CLEARINGS_NEEDED
