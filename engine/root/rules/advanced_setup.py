"""The advanced setup (AS1 to AS8), with or without the draft."""

from typing import Final

from engine.root.model.actions import Action, PutBack
from engine.root.model.cards import without
from engine.root.model.effects import Cause
from engine.root.model.frames import Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import DECK, hand_of
from engine.root.rules.hands import Draw, card_fault
from engine.root.rules.piles import announce
from engine.root.rules.setup import STARTING_HAND, DealSeats, FirstTurn, lay_out_map

DEALT_HAND: Final = 5
PUT_BACK: Final = Cause("returned {thing} to the deck")


def deal(state: State, landmarks: Steps, *then: Frame) -> None:
    first = next(iter(state.players))
    hands = (Draw(seat, DEALT_HAND) for seat in state.players)
    state.then(*lay_out_map(state, first), DealSeats(first), *landmarks, *hands, *then)


def set_up_named_factions(state: State, landmarks: Steps = ()) -> None:
    deal(state, landmarks, FollowCards(next(iter(state.players))))


class FollowCards(Frame, frozen=True):
    """From the last player back to the first, as a draft would go."""

    def run(self, state: State, me: Player) -> None:
        state.then(*map(FollowCard, state.order[::-1]), KeepHands(me.seat))


class FollowCard(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = me.seat
        state.then(*state.faction(me).setup_card(state, me))


class KeepHands(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.then(*map(KeepThree, state.order), FirstTurn(me.seat))


class KeepThree(Question, frozen=True):
    """The other two go back into the deck, unseen (AS8)."""

    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        if len(me.hand) <= STARTING_HAND:
            return None
        state.current = me.seat
        return [PutBack(card) for card in dict.fromkeys(me.hand)]

    def answer(self, state: State, me: Player, move: PutBack) -> None:
        me.hand, state.deck = without(me.hand, move.card), sorted([*state.deck, move.card])
        announce(state, me, (move.card,), hand_of(me.seat), DECK, PUT_BACK)
        state.then(self)

    def prompt(self, state: State, me: Player) -> str:
        return f"Keep {STARTING_HAND} cards: return {len(me.hand) - STARTING_HAND} to the deck."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, PutBack) else None
