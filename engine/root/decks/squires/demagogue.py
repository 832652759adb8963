"""Brazen Demagogue, which brings a dominance card without costing the score (SQ21, SQ28)."""

from engine.root.decks.squires.common import CardRule, UseUp
from engine.root.decks.squires.moves import PROCLAIMED
from engine.root.model.actions import SKIP, Action, Claim, Dominate
from engine.root.model.cards import Card, card_title, without
from engine.root.model.effects import CLAIMED
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import AVAILABLE, Where, hand_of
from engine.root.rules.piles import announce, move_card


class BrazenDemagogue(CardRule, frozen=True):
    card = "brazen_demagogue"

    def close_phase(self, state: State, player: Player) -> Steps:
        """It goes even if no dominance card is available (SQ27, SQ28)."""
        if (player.seat, state.phase) != (self.seat, "evening"):
            return ()
        return UseUp(self.seat, self.card), TakeDominance(self.seat)


class TakeDominance(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [Claim(card) for card in state.available]

    def answer(self, state: State, me: Player, move: Claim) -> None:
        move_card(state, me, move.card, AVAILABLE, hand_of(me.seat), CLAIMED)
        state.then(Proclaim(me.seat, move.card))

    def prompt(self, state: State, me: Player) -> str:
        return "Brazen Demagogue: take which dominance card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Claim):
            return f"{card_title(move.card)} is not available beside the map (SQ21)."
        return None


class Proclaim(Question, frozen=True):
    """Now or never, at any score, and not as a coalition (SQ28)."""

    card: Card

    def run(self, state: State, me: Player) -> Options:
        return (Dominate(self.card), SKIP) if me.can_dominate and not me.dominance else None

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            me.hand, me.dominance, me.keeps_score = without(me.hand, self.card), self.card, True
            route = hand_of(me.seat), Where("dominance", me.seat)
            announce(state, me, (self.card,), *route, PROCLAIMED)

    def prompt(self, state: State, me: Player) -> str:
        return f"Activate {card_title(self.card)} now? You would go on scoring as well."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Dominate):
            return f"Brazen Demagogue activates only {card_title(self.card)} (SQ21)."
        return None
