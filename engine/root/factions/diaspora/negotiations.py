"""Negotiations: once on their turn, an enemy may make a Militant enclave Peaceful (F11, F57)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.diaspora.board import Diaspora
from engine.root.factions.diaspora.enclaves import turn_peaceful
from engine.root.factions.diaspora.moves import BARGAINED, Negotiate
from engine.root.model.actions import Action, Give
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import move_card
from engine.root.rules.place import handling_fault
from engine.words import seat_title


def payee(state: State, player: Player, clearing: int) -> Seat | None:
    """Who is owed a card for negotiating there."""
    ruler = state.rulers[clearing]
    return None if ruler == player.seat else ruler


class Negotiations(Rule, frozen=True):
    errand = "negotiate"

    def _is_enemy(self, player: Player) -> bool:
        return player.seat != self.seat and self.seat not in player.partners

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        """At any gap between actions, but not with an empty hand where a card is due (F57)."""
        diaspora: Diaspora = self.holder(state)
        if diaspora.has_negotiated or not self._is_enemy(player):
            return ()
        sites = clearings(diaspora.militant & player.occupied() & ~state.out_of_reach(player))
        return [Negotiate(it) for it in sites if player.hand or not payee(state, player, it)]

    def might_offer(self, state: State, player: Player) -> bool:
        return bool(self.free_actions(state, player))

    def use(self, state: State, player: Player, move: Negotiate) -> None:
        self.holder(state).has_negotiated = True
        turn_peaceful(state, player, move.clearing, "by negotiation")
        if ruler := payee(state, player, move.clearing):
            state.then(PayRuler(player.seat, ruler))

    def end_turn(self, state: State, player: Player) -> None:
        self.holder(state).has_negotiated = False

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Negotiate):
            return None
        diaspora, clearing = self.holder(state), move.clearing
        if not self._is_enemy(player):
            return "Only an enemy of the Diaspora can negotiate (F11)."
        if diaspora.has_negotiated:
            return "You can negotiate only once a turn (F11)."
        if not has(diaspora.militant, clearing):
            return f"No Militant enclave is in {clearing} (F11)."
        if not has(player.occupied(), clearing):
            return f"You have no piece of your own in {clearing} (F11)."
        unpaid = f"The ruler of {clearing} is owed a card, and you have none (F57)."
        return handling_fault(state, player, only(clearing)) or unpaid


class PayRuler(Question, frozen=True):
    ruler: Seat

    def run(self, state: State, me: Player) -> Options:
        return [Give(card) for card in dict.fromkeys(me.hand)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Give) -> None:
        move_card(state, me, move.card, hand_of(me.seat), hand_of(self.ruler), BARGAINED)

    def prompt(self, state: State, me: Player) -> str:
        return f"Negotiations: give the {seat_title(self.ruler)} which card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Give) else None
