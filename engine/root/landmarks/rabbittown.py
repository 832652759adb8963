"""Rabbittown, where a rabbit card raises warriors for a battle (LM31, LM32, MS17)."""

from collections.abc import Sequence
from typing import Final

from engine.root.landmarks.town import Town
from engine.root.model.actions import Action, Attack, CardAction
from engine.root.model.cards import Card
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import has, only, size
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import spend
from engine.root.rules.place import open_to

RABBITTOWN: Final = "rabbittown"


class Rouse(CardAction, frozen=True, tag="rouse"):
    card: Card
    wording = "Rouse Rabbittown with {card}"


class Rabbittown(Town, frozen=True):
    """Our ruling: it takes no action, and may be used even to no effect (LM32)."""

    name, title, suit = RABBITTOWN, "Rabbittown", "rabbit"
    events = (Rouse,)

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        if not self.might_offer(state, player):
            return ()
        return [Rouse(card) for card in usable(state, player, self.suit)]

    def might_offer(self, state: State, player: Player) -> bool:
        is_in_time = (state.current, state.phase) == (player.seat, "daylight")
        return is_in_time and bool(player.hand) and RABBITTOWN not in state.map_rules_used

    def recruits(self, state: State, player: Player) -> int:
        """How many warriors it would place."""
        if not has(open_to(state, player), self.site(state)):
            return 0
        return min(player.supply, size(self.outskirts(state) & player.occupied()))

    def use(self, state: State, player: Player, move: Rouse) -> None:
        state.map_rules_used += (RABBITTOWN,)
        state.then(BattleInTown(player.seat, self.site(state)))
        state.effects.append(Did(player.seat, "roused Rabbittown", is_notable=True))
        pass_off(state, player, move.card, self.suit)
        spend(state, player, move.card)
        state.place_warriors(player, self.site(state), self.recruits(state, player))

    def warning(self, state: State, move: Rouse) -> str | None:
        me = state.players[state.current]
        if self.recruits(state, me) or attacks(state, me, only(self.site(state))):
            return None
        return "It places nobody and starts no battle, and the card is spent."

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Rouse):
            return None
        if state.phase != "daylight":
            return "Rabbittown can be roused only in your own Daylight (LM31)."
        if RABBITTOWN in state.map_rules_used:
            return "Rabbittown has been roused this turn already (LM31)."
        return card_fault(player, move.card, self.suit)


class BattleInTown(Question, frozen=True):
    """Compulsory, if any battle is possible there."""

    clearing: int

    def run(self, state: State, me: Player) -> Options:
        return attacks(state, me, only(self.clearing))

    def answer(self, state: State, me: Player, move: Attack) -> None:
        start_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"Rabbittown: you must battle in {self.clearing}. Against whom?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Attack) and move.clearing == self.clearing:
            return attack_fault(state, me, move)
        return f"You must battle at Rabbittown, in {self.clearing} (LM31)."
