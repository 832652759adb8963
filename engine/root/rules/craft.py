"""Crafting (C46 to C50)."""

from collections import Counter
from functools import cache
from typing import Final

from engine.root.model.actions import Activate, Craft
from engine.root.model.cards import CARDS, Card, Suit, card_title, including, without
from engine.root.model.effects import CRAFTED, CardPile, Crafted
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import Where, hand_of
from engine.root.rules.hands import PutAway, card_fault
from engine.root.rules.piles import discard_pile
from engine.words import listing

ANY: Final = "any"


@cache
def affordable(crafters: tuple[Suit, ...]) -> frozenset[Card]:
    """The cards that crafting pieces of these suits could pay for."""
    have = Counter(crafters)
    return frozenset(
        card
        for card, printing in CARDS.items()
        if 0 < len(printing.cost) <= len(crafters)
        and Counter(suit for suit in printing.cost if suit != ANY) <= have
    )


def crafts(state: State, me: Player) -> list[Craft]:
    if not (me.hand and (crafters := me.crafters(state))):
        return []
    crafters.sort()
    payable = affordable(tuple(crafters))
    if payable.isdisjoint(me.hand):
        return []
    cards = sorted(payable.intersection(me.hand))
    return [Craft(card) for card in cards if not _taken(state, me, card)]


def _taken(state: State, me: Player, card: Card) -> str | None:
    item = CARDS[card].item
    if item and item not in state.item_supply:
        return f"The supply has no {item} left (C48)."
    return f"You have {CARDS[card].name} in play already (C49)." if card in me.crafted else None


def craft_fault(state: State, me: Player, card: Card) -> str | None:
    printing, crafters = CARDS[card], tuple(sorted(me.crafters(state)))
    if fault := card_fault(me, card):
        return fault
    if not printing.cost:
        return f"{printing.kind.capitalize()} cards cannot be crafted (C50)."
    if card not in affordable(crafters):
        needed, unused = listing(printing.cost), listing(crafters)
        return f"It needs {needed}; your unused crafting: {unused} (C46)."
    return _taken(state, me, card)


def craft(state: State, me: Player, card: Card) -> None:
    state.then(pay_to_craft(state, me, card), MakeCard(me.seat, card))


def pay_to_craft(state: State, me: Player, card: Card) -> Frame:
    """Sets the card aside and pays its suited costs. The step returned pays the rest."""
    cost = CARDS[card].cost
    me.hand = without(me.hand, card)
    state.aside += (card,)
    me.activate(tuple(suit for suit in cost if suit != ANY))
    return ActivateAny(me.seat, card, cost.count(ANY))


class ActivateAny(Question, frozen=True):
    """Which pieces pay for a cost in any suit."""

    card: Card
    unpaid: int

    def run(self, state: State, me: Player) -> Options:
        if self.unpaid:
            crafters = me.crafters(state)
            if len(crafters) > self.unpaid:
                return [Activate(suit) for suit in dict.fromkeys(crafters)]
            me.activate(tuple(crafters))
        return None

    def answer(self, state: State, me: Player, move: Activate) -> None:
        me.activate((move.suit,))
        state.then(ActivateAny(self.seat, self.card, self.unpaid - 1))

    def prompt(self, state: State, me: Player) -> str:
        return f"{card_title(self.card)} needs {self.unpaid} more: a crafting piece of which suit?"


class MakeCard(Frame, frozen=True):
    """A card that is paid for stays in play, or gives its item or its effect (C48, C49)."""

    card: Card

    def run(self, state: State, me: Player) -> None:
        seat, card, printing = me.seat, self.card, CARDS[self.card]
        stays = printing.kind == "persistent"
        target = Where("crafted", seat) if stays else discard_pile(state)
        state.effects.append(Crafted(seat, CardPile((card,), True), hand_of(seat), target, CRAFTED))
        if stays:
            state.aside, me.crafted = without(state.aside, card), including(me.crafted, card)
            state.gather_rules()
        elif printing.item:
            state.item_supply = without(state.item_supply, printing.item)
            steps = [*state.faction(me).take_crafted_item(state, me, printing.item, printing.vp)]
            for rule in state.rules.after_crafting:
                steps += rule.after_crafting(state, me, card)
            state.then(*steps, PutAway(seat, card))
        else:
            effect = state.deck_type.rule_of(card)(seat)
            state.then(*effect.when_crafted(state, card), PutAway(seat, card))
