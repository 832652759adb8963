"""The Pond, where everybody's frog cards are discarded and may be drawn again (F6 to F8)."""

from typing import Final

from engine.root.factions.diaspora.board import diaspora_of
from engine.root.factions.diaspora.moves import FISHED, Fish, LayOnTop
from engine.root.model.actions import SKIP, Action
from engine.root.model.cards import (
    AMBUSHES,
    DOMINANCE,
    FROG,
    SUIT,
    Card,
    Cards,
    card_title,
    titles,
    without,
)
from engine.root.model.effects import AMBUSHED, FOILED, Cause
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import BOTTOM, DISCARDS, Where
from engine.root.rules.hands import Draw
from engine.words import counted

_PLAYED_IN_BATTLE: Final = (AMBUSHED, FOILED)


class Pond(Rule, frozen=True):
    def pile_for_card(self, card: Card, cause: Cause) -> Where | None:
        if SUIT.get(card) != FROG:
            return None
        if card in DOMINANCE:
            return DISCARDS  # and so beside the map, with no wait among the Lost Souls (F62)
        sinks = card in AMBUSHES and cause in _PLAYED_IN_BATTLE  # and only then (F33, F61)
        return Where("pond", self.seat, BOTTOM * sinks)

    def after_discarding(self, state: State, player: Player, cards: Cards) -> Steps:
        """Their owner orders the frog cards among them (F59)."""
        frogs = tuple(card for card in cards if SUIT[card] == FROG and card not in DOMINANCE)
        return (OrderPond(player.seat, frogs),) if frogs[1:] else ()

    def pile_to_reshuffle(self) -> Where | None:
        """Even with no discard to join it (F8, F59)."""
        return Where("pond", self.seat)

    def before_drawing(self, state: State, player: Player, draw: Draw) -> Steps:
        """Every draw from the deck, wherever its cards go (F7, F58)."""
        return (OfferPond(player.seat, draw),) if self.holder(state).pond else ()


class OfferPond(Question, frozen=True):
    draw: Draw

    def run(self, state: State, me: Player) -> Options:
        return Fish(diaspora_of(state).pond[-1]), SKIP

    def answer(self, state: State, me: Player, move: Action) -> None:
        if rest := self.draw.count - isinstance(move, Fish):
            state.then(self.draw.rest(rest))
        if isinstance(move, Fish):
            take_top(state, me, self.draw)

    def prompt(self, state: State, me: Player) -> str:
        top, count = card_title(diaspora_of(state).pond[-1]), self.draw.count
        which = f"the first of {counted(count, 'card')}" if count > 1 else "your card"
        return f"Draw {top} from the Pond, as {which}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Fish):
            top = card_title(diaspora_of(state).pond[-1])
            return f"Only the Pond's top card can be drawn, and that is {top} (F7)."
        return None


def take_top(state: State, me: Player, draw: Draw) -> Card:
    diaspora = diaspora_of(state)
    card, diaspora.pond = diaspora.pond[-1], diaspora.pond[:-1]
    draw.deliver_from(state, me, card, diaspora.pond_zone, FISHED)
    return card


class OrderPond(Question, frozen=True):
    """From the top down. If they were shuffled into an empty deck at once, nothing is asked."""

    cards: Cards
    laid: Cards = ()
    """Those above them, which have their places already."""

    def run(self, state: State, me: Player) -> Options:
        lying = diaspora_of(state).pond[-len(self.cards + self.laid) :]
        if len(set(self.cards)) > 1 and sorted(lying) == sorted(self.cards + self.laid):
            return [LayOnTop(card) for card in dict.fromkeys(self.cards)]
        return None

    def answer(self, state: State, me: Player, move: LayOnTop) -> None:
        diaspora, rest = diaspora_of(state), without(self.cards, move.card)
        under = diaspora.pond[: -len(self.cards + self.laid)]
        diaspora.pond = (*under, *rest, move.card, *self.laid)
        state.then(OrderPond(self.seat, rest, (move.card, *self.laid)))

    def prompt(self, state: State, me: Player) -> str:
        if self.laid:
            return f"Which frog card lies next in the Pond, under {card_title(self.laid[0])}?"
        return f"{len(self.cards)} frog cards reach the Pond together: which lies on top?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return f"The cards are {titles(self.cards)} (F59)." if isinstance(move, LayOnTop) else None
