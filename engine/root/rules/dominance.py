"""Dominance cards (C56 to C60)."""

from typing import Final

from engine.root.model.actions import Action, Claim, Dominate
from engine.root.model.cards import BIRD, DOMINANCE, SUIT, Card, card_title, without
from engine.root.model.effects import CLAIMED, DOMINATED
from engine.root.model.frames import Frame
from engine.root.model.player import Player
from engine.root.model.regions import size
from engine.root.model.state import State
from engine.root.model.zones import AVAILABLE, Where, hand_of
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import Pay, card_fault
from engine.root.rules.piles import announce, move_card

LEAST_SCORE: Final = 10
CLEARINGS_NEEDED: Final = 3


def activation_fault(state: State, me: Player) -> str | None:
    if me.dominance:
        return "You have activated a dominance card already (C58)."
    if me.score < LEAST_SCORE:
        return f"Activating a dominance card takes {LEAST_SCORE} points (C56)."
    return state.faction(me).dominance_fault(state, me)


def _may_activate(state: State, me: Player) -> bool:
    return me.score >= LEAST_SCORE and not activation_fault(state, me)


def dominance_actions(state: State, me: Player) -> list[Action]:
    found: list[Action] = []
    for card in state.available:
        if can_pay(state, me, SUIT[card]):
            found.append(Claim(card))
    if me.score >= LEAST_SCORE and not DOMINANCE.isdisjoint(me.hand) and _may_activate(state, me):
        found += [Dominate(card) for card in me.hand if card in DOMINANCE]
    return found


def could_have_actions(state: State, me: Player) -> bool:
    """Whether, for all that the others know, the hand allows one."""
    if not me.hand or len(state.players) == 2:
        return False
    return bool(state.available) or _may_activate(state, me)


def dominance_fault(state: State, me: Player, move: Dominate | Claim) -> str:
    if state.phase != "daylight":
        return "Dominance cards are activated and taken in your own Daylight (C56, C60)."
    if isinstance(move, Dominate):
        fault = card_fault(me, move.card) or activation_fault(state, me)
        return fault or f"{card_title(move.card)} is not a dominance card."
    if move.card not in state.available:
        return f"{card_title(move.card)} is not available beside the map (C60)."
    return f"Taking it costs a card that matches {SUIT[move.card]} (C60)."


def dominate(state: State, me: Player, card: Card) -> None:
    me.hand, me.dominance = without(me.hand, card), card
    announce(state, me, (card,), hand_of(me.seat), Where("dominance", me.seat), DOMINATED)
    state.then(*state.faction(me).on_dominance())


def claim(state: State, me: Player, card: Card) -> None:
    state.then(Pay(me.seat, SUIT[card], "Dominance"), TakeAvailable(me.seat, card))


class TakeAvailable(Frame, frozen=True):
    card: Card

    def run(self, state: State, me: Player) -> None:
        move_card(state, me, self.card, AVAILABLE, hand_of(me.seat), CLAIMED)


def dominates(state: State, me: Player) -> bool:
    """Whether a player rules what their dominance card asks for (C57)."""
    if me.dominance is None:
        return False
    for rule in state.rules.meets_goal:
        if (is_met := rule.meets_goal(state, me)) is not None:
            return is_met
    suit = SUIT[me.dominance]
    if suit == BIRD:
        corners = state.map.opposite.items()
        return any(state.rulers[one] == me.seat == state.rulers[other] for one, other in corners)
    return size(me.ruled & state.of_suit[suit]) >= CLEARINGS_NEEDED
