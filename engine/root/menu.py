"""A gap between actions, where a player picks what to do next."""

from typing import Any

from engine.root.actions import DONE, Action, Attack, Claim, Craft, Dominate, Move, Use
from engine.root.battle import attack_fault
from engine.root.components import DOMINANCE, SUIT, card_title
from engine.root.crafting import craft_fault
from engine.root.dominance import (
    activation_fault,
    claim,
    could_have_actions,
    dominance_actions,
    dominate,
)
from engine.root.frames import Options, Question
from engine.root.hands import card_fault
from engine.root.movement import move_fault
from engine.root.player import Player
from engine.root.powers import POWERS, use_fault
from engine.root.state import State

Needs = dict[type[Action], str]

_POWER_OF = {power.move: power for power in POWERS.values()}
_FREE = {*_POWER_OF, Dominate, Claim}

NO_CRAFT = "No card in your hand can be crafted with your unused crafting pieces (C46)."
NO_MOVE = "A move needs a warrior, and rule at one end of the path (C26)."
NO_BATTLE = "A battle needs an enemy piece where you have a warrior (C28)."


class Menu(Question, frozen=True):
    """A faction's actions, with the free ones that cards add to any faction's phase (C19).

    As it stands it has no actions of its own, and so is a bare chance to use cards.
    """

    opens_action = True

    def actions(self, state: State, me: Any) -> list[Action]:
        """The faction's own choices, the one that ends the menu last."""
        return [DONE]

    def act(self, state: State, me: Any, move: Any) -> None:
        pass

    def needs(self, state: State, me: Any) -> Needs:
        """For each kind of action here, what a player is told while none of that kind is legal."""
        return {}

    def fault(self, state: State, me: Any, move: Action) -> str | None:
        """What is wrong with one of the faction's own moves in particular."""
        return None

    def hides_choices(self, state: State, me: Any) -> bool:
        """Whether the faction's own choices here depend on cards that the others cannot see."""
        return False

    def run(self, state: State, me: Player) -> Options:
        options = self.actions(state, me)
        for card in me.crafted:
            power = POWERS.get(card)
            if power and power.phase == state.phase and card not in me.used:
                options[-1:-1] = power.options(state, me)
        if state.phase == "daylight" and (state.available or not DOMINANCE.isdisjoint(me.hand)):
            options[-1:-1] = dominance_actions(state, me)
        return options

    def is_telling(self, state: State, me: Player) -> bool:
        if self.hides_choices(state, me):
            return True
        return state.phase == "daylight" and could_have_actions(state, me)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if type(move) not in _FREE:
            self.act(state, me, move)
            return
        state.stack.append(self)
        if isinstance(move, Dominate):
            dominate(state, me, move)
        elif isinstance(move, Claim):
            claim(state, me, move)
        else:
            power = _POWER_OF[type(move)]
            me.used += (power.card,)
            power.use(state, me, move)

    def prompt(self, state: State, me: Any) -> str:
        return f"Use a card before {state.phase.capitalize()} goes on?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if type(move) in _FREE:
            return _free_fault(state, me, move)
        need = self.needs(state, me).get(type(move))
        if need is None:
            return self.fault(state, me, move)
        return self.fault(state, me, move) or _shared_fault(state, me, move) or need


def _shared_fault(state: State, me: Player, move: Action) -> str | None:
    match move:
        case Move():
            return move_fault(state, me, move)
        case Attack():
            return attack_fault(state, me, move)
        case Craft(card):
            return craft_fault(state, me, card)
    return None


def _free_fault(state: State, me: Player, move: Action) -> str:
    if isinstance(move, Use):
        return use_fault(me, move.card)
    if not isinstance(move, Dominate | Claim):
        power = _POWER_OF[type(move)]
        return (
            power.needs
            if power.card in me.crafted
            else f"You have not crafted {card_title(power.card)}."
        )
    if state.phase != "daylight":
        return "Dominance cards are activated and taken in your own Daylight (C56, C60)."
    if isinstance(move, Dominate):
        fault = card_fault(me, move.card) or activation_fault(state, me)
        return fault or f"{card_title(move.card)} is not a dominance card."
    if move.card not in state.available:
        return f"{card_title(move.card)} is not available beside the map (C60)."
    return f"Taking it costs a card that matches {SUIT[move.card]} (C60)."
