"""What others' moves and their own losses set off."""

from engine.game import Seat
from engine.root.factions.alliance.bases import ChooseLostBase
from engine.root.factions.alliance.board import BASELESS_SUPPORTERS, Alliance
from engine.root.factions.alliance.moves import APPEASED, DESERTED, DREW_SUPPORTER, Outraged
from engine.root.model.actions import Action, Discard, Give
from engine.root.model.cards import MATCHING, Card, SuitSet, card_title, matching, without
from engine.root.model.effects import Cause
from engine.root.model.frames import Options, Question, Trigger
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import DECK, Where, hand_of
from engine.root.rules.hands import Draw, card_fault, show_hand
from engine.root.rules.piles import announce, discard, refill_deck


class DrawSupporters(Draw, frozen=True):
    def deliver(self, state: State, me: Alliance, card: Card) -> None:
        announce(state, me, (card,), DECK, me.stack, DREW_SUPPORTER)
        if not state.deck:
            refill_deck(state)
        me.gain_supporter(state, card)

    def deliver_from(
        self, state: State, me: Alliance, card: Card, pile: Where, cause: Cause
    ) -> None:
        announce(state, me, (card,), pile, me.stack, cause)
        me.gain_supporter(state, card)


class Outrage(Trigger, frozen=True):
    """The offender gives a matching card, or shows their hand and one is drawn (A9, A25)."""

    offender: Seat
    name, title = "outrage", "Outrage"

    def run(self, state: State, me: Alliance) -> None:
        offender, suit = state.players[self.offender], state.suits[self.clearing]
        state.effects.append(Outraged(offender.seat, f"caused Outrage in {self.clearing}"))
        if MATCHING[suit].isdisjoint(offender.hand):
            show_hand(state, offender, me)
            state.then(DrawSupporters(me.seat, 1))
        else:
            state.then(Appease(offender.seat, suit, me.seat))


class Appease(Question, frozen=True):
    suit: SuitSet
    outraged: Seat

    def run(self, state: State, me: Player) -> Options:
        return [Give(card) for card in matching(me.hand, self.suit)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Give) -> None:
        alliance = state.players[self.outraged]
        assert isinstance(alliance, Alliance)
        me.hand = without(me.hand, move.card)
        announce(state, me, (move.card,), hand_of(me.seat), alliance.stack, APPEASED)
        alliance.gain_supporter(state, move.card)

    def prompt(self, state: State, me: Player) -> str:
        return f"Outrage! Give the Alliance's supporters a {self.suit} card."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card, self.suit) if isinstance(move, Give) else None


class LoseBase(Trigger, frozen=True):
    """The supporters that match its clearing go, and half of the officers (A10, F40)."""

    name, title = "base", "a lost base"

    def run(self, state: State, me: Alliance) -> None:
        state.then(ChooseLostBase(me.seat, self.clearing), ThinSupporters(me.seat))
        fits = MATCHING[state.suits[self.clearing]]
        if deserters := tuple(card for card in me.supporters if card in fits):
            discard(state, me, deserters, me.stack, DESERTED)
        if dismissed := (me.officers + 1) // 2:
            me.lose_officers(state, dismissed)


class ThinSupporters(Question, frozen=True):
    def run(self, state: State, me: Alliance) -> Options:
        if me.sites["base"] or len(me.supporters) <= BASELESS_SUPPORTERS:
            return None
        return [Discard(card) for card in dict.fromkeys(me.supporters)]

    def answer(self, state: State, me: Alliance, move: Discard) -> None:
        discard(state, me, (move.card,), me.stack, DESERTED)
        state.then(self)

    def prompt(self, state: State, me: Alliance) -> str:
        return f"With no base you keep {BASELESS_SUPPORTERS} supporters: discard which?"

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Discard):
            return f"{card_title(move.card)} is not among your supporters (A10)."
        return None
