"""The cards that act once, as they are crafted (SQ6, SQ7)."""

from bisect import insort
from typing import Final

from engine.game import Seat
from engine.root.decks.squires.common import CardQuestion, CardRule
from engine.root.decks.squires.moves import HANDED_OVER, SHUFFLED_IN, SPIED_AWAY, Infiltrate
from engine.root.model.actions import Action, Give, Place
from engine.root.model.cards import Card, card_title, without
from engine.root.model.frames import Frame, Options, Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, clearings
from engine.root.model.state import State
from engine.root.model.zones import ASIDE, DECK, hand_of, zone_of
from engine.root.rules.backs import uncover_top
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import announce, move_card
from engine.root.rules.place import open_to, placing_fault
from engine.words import counted, possessive, seat_title

RUFFLERS: Final = 2


class FeatherRufflers(CardRule, frozen=True):
    card, defies_forecasts = "feather_rufflers", True

    def when_crafted(self, state: State, card: Card) -> Steps:
        return (PlaceRufflers(self.seat),)


def _perches(state: State, me: Player) -> Region:
    return me.occupied() & open_to(state, me)


def ruffling_fault(state: State, me: Player) -> str | None:
    """It is not offered if it would place nobody (SQ37)."""
    if me.supply and _perches(state, me):
        return None
    return "Feather Rufflers needs a spare warrior, and a clearing of yours to put it in (SQ37)."


class PlaceRufflers(CardQuestion, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return [Place(WARRIOR, it) for it in clearings(_perches(state, me)) if me.supply]

    def answer(self, state: State, me: Player, move: Place) -> None:
        state.place_warriors(me, move.clearing, RUFFLERS)

    def prompt(self, state: State, me: Player) -> str:
        warriors = counted(min(RUFFLERS, me.supply), "warrior")
        return f"Feather Rufflers: place {warriors} in a clearing with a piece of yours."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        if move.piece != WARRIOR:
            return "Feather Rufflers places warriors (SQ6)."
        absent = f"You have no piece in {move.clearing} (SQ6)."
        return placing_fault(state, me, move.clearing) or absent


class SpyNetwork(CardRule, frozen=True):
    """It acts at once, and takes only a persistent card (SQ24)."""

    card, defies_forecasts = "spy_network", True

    def when_crafted(self, state: State, card: Card) -> Steps:
        return ChooseSecret(self.seat), ShuffleIn(self.seat)


def _secrets(state: State, me: Player) -> list[Infiltrate]:
    return [Infiltrate(it.seat, card) for it in state.enemies(me) for card in it.crafted]


def spying_fault(state: State, me: Player) -> str | None:
    if len(me.hand) > 1 and _secrets(state, me):
        return None
    return "Spy Network needs another card to give, and an enemy's crafted card to take (SQ24)."


class ChooseSecret(CardQuestion, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return _secrets(state, me) if me.hand else None

    def answer(self, state: State, me: Player, move: Infiltrate) -> None:
        state.then(Exchange(me.seat, move.seat, move.card))

    def prompt(self, state: State, me: Player) -> str:
        return "Spy Network: take which enemy's crafted card into your hand?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Infiltrate):
            return None
        if state.players[move.seat] not in state.enemies(me):
            return "Spy Network takes only from an enemy (SQ7)."
        owner = possessive(seat_title(move.seat))
        return f"{card_title(move.card)} is not among the {owner} crafted cards (SQ7)."


class Exchange(CardQuestion, frozen=True):
    enemy: Seat
    card: Card

    def run(self, state: State, me: Player) -> Options:
        return [Give(card) for card in dict.fromkeys(me.hand)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Give) -> None:
        enemy, hand = state.players[self.enemy], hand_of(me.seat)
        move_card(state, me, move.card, hand, hand_of(enemy.seat), HANDED_OVER)
        move_card(state, enemy, self.card, zone_of(enemy.seat, "crafted"), hand, SPIED_AWAY)
        enemy.used = tuple(card for card in enemy.used if card != self.card)
        state.gather_rules()

    def prompt(self, state: State, me: Player) -> str:
        return f"Spy Network: give the {seat_title(self.enemy)} which card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Give) else None


class ShuffleIn(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.aside = without(state.aside, SpyNetwork.card)
        announce(state, me, (SpyNetwork.card,), ASIDE, DECK, SHUFFLED_IN)
        insort(state.deck, SpyNetwork.card)
        uncover_top(state)
