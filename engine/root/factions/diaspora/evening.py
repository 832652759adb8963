"""Evening: retaliate, and then integrate (F20, F21)."""

from typing import Any

from engine.root.factions.diaspora.board import Diaspora
from engine.root.factions.diaspora.moves import INTEGRATED, Integrate
from engine.root.model.actions import DONE, Action, Attack, Done
from engine.root.model.cards import CLEARING_SUITS, FROG, SUIT
from engine.root.model.frames import Needs, Options
from engine.root.model.regions import has, only
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import Menu
from engine.root.rules.piles import spend
from engine.words import listing


def retaliations(state: State, me: Diaspora) -> list[Attack]:
    """The battles that are still owed. Hired warriors can fight them, and so must (F45, F46)."""
    return attacks(state, me, me.militant & ~me.retaliated)


class Retaliate(Menu, frozen=True):
    """It has no `done`: it ends when no battle is owed."""

    def run(self, state: State, me: Any) -> Options:
        return super().run(state, me) if retaliations(state, me) else None

    def actions(self, state: State, me: Diaspora) -> list[Action]:
        return [*retaliations(state, me)]

    def act(self, state: State, me: Diaspora, move: Attack) -> None:
        me.retaliated |= only(move.clearing)
        start_battle(state, me, move)

    def prompt(self, state: State, me: Diaspora) -> str:
        owed = listing(sorted({it.clearing for it in retaliations(state, me)}))
        return f"Retaliate: you must battle in {owed}."

    def fault(self, state: State, me: Diaspora, move: Action) -> str | None:
        match move:
            case Attack(clearing) if not has(me.militant, clearing):
                return f"No Militant enclave is in {clearing} (F20)."
            case Attack(clearing) if has(me.retaliated, clearing):
                return f"You have retaliated in {clearing} already (F20)."
            case Attack():
                return attack_fault(state, me, move)
            case Done() | Integrate():
                return "First you must battle at each Militant enclave where you can (F20)."
        return None


class Integration(Menu, frozen=True):
    def actions(self, state: State, me: Diaspora) -> list[Action]:
        suits = (suit for suit in CLEARING_SUITS if me.integration(state, suit))
        return [*(Integrate(it, card) for it in suits for card in usable(state, me, it)), DONE]

    def hides_choices(self, state: State, me: Diaspora) -> bool:
        return bool(me.hand and me.peaceful)

    def is_last(self, me: Diaspora, move: Action) -> bool:
        return isinstance(move, Integrate)

    def act(self, state: State, me: Diaspora, move: Integrate) -> None:
        pass_off(state, me, move.card, move.suit)
        spend(state, me, move.card, INTEGRATED)
        state.score(me, me.integration(state, move.suit), f"{move.suit} enclaves")

    def prompt(self, state: State, me: Diaspora) -> str:
        if not self.hides_choices(state, me):
            return super().prompt(state, me)
        return "Integrate: spend a card to score the Peaceful enclaves of its suit?"

    def ending(self, state: State, me: Diaspora) -> str:
        return "Go on to the draw"

    def warning(self, state: State, me: Diaspora, move: Action) -> str | None:
        if isinstance(move, Integrate) and not me.has_score:
            return "You no longer score, and the card is spent."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Diaspora) -> Needs:
        return {Integrate: "It takes a card of a suit in which you have a Peaceful enclave (F21)."}

    def fault(self, state: State, me: Diaspora, move: Action) -> str | None:
        match move:
            case Attack():
                return "You owe no battle: that takes a Militant enclave (F20)."
            case Integrate(suit) if suit not in CLEARING_SUITS:
                return "The suit that you score is fox, rabbit or mouse (F21)."
            case Integrate(suit) if not me.integration(state, suit):
                return f"You have no Peaceful enclave in a {suit} clearing (F21)."
            case Integrate(_, card) if card in me.hand and SUIT[card] == FROG:
                return "A frog card cannot integrate (F21)."
            case Integrate(suit, card):
                return card_fault(me, card, suit)
        return None
