"""Crafting (C46 to C50)."""

from functools import cache, lru_cache
from typing import Final

from engine.root.model.actions import Activate, Craft
from engine.root.model.cards import CARDS, Card, Item, Suit, SuitSet, card_title, including, without
from engine.root.model.effects import CRAFTED, CardPile, Crafted
from engine.root.model.frames import Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.suits import is_narrower, suits_in
from engine.root.model.zones import Where, hand_of
from engine.root.rules.hands import PutAway, card_fault
from engine.root.rules.piles import discard_pile
from engine.words import listing

ANY: Final = "any"


def payers(icons: tuple[Suit, ...], crafters: tuple[SuitSet, ...]) -> list[SuitSet]:
    """The kinds of piece that can pay the first icon, and leave enough for the others."""
    first, rest = icons[0], icons[1:]
    fitting = (it for it in dict.fromkeys(crafters) if first == ANY or first in suits_in(it))
    return [it for it in fitting if not rest or payers(rest, without(crafters, it))]


@cache
def _cards_by_cost() -> dict[tuple[Suit, ...], list[Card]]:
    found: dict[tuple[Suit, ...], list[Card]] = {}
    for card, printing in CARDS.items():
        if printing.cost:
            found.setdefault(printing.cost, []).append(card)
    return found


@lru_cache(1024)
def affordable(crafters: tuple[SuitSet, ...]) -> frozenset[Card]:
    """The cards that these crafting pieces could pay for, each piece with one of its suits."""
    costs = _cards_by_cost().items()
    return frozenset(card for cost, cards in costs if payers(cost, crafters) for card in cards)


def crafts(state: State, me: Player) -> list[Craft]:
    if not (me.hand and (crafters := me.crafters(state))):
        return []
    crafters.sort()
    payable = affordable(tuple(crafters))
    found: list[Craft] = []
    for card in me.hand:
        if card in payable and not hindrance(state, me, card) and (it := Craft(card)) not in found:
            found.append(it)
    return found


def hindrance(state: State, me: Player, card: Card) -> str | None:
    """Why a card cannot be crafted, even by one who can pay."""
    item = CARDS[card].item
    if item and item not in state.item_supply and (fault := _shortage(state, me, item)):
        return fault
    if card in state.deck_type.conditions and (
        fault := state.deck_type.conditions[card](state, me)
    ):
        return fault
    return f"You have {CARDS[card].name} in play already (C49)." if card in me.crafted else None


def _keeper_of(state: State, item: Item) -> Rule | None:
    return next((it for it in state.rules.keeps_item if it.keeps_item(state, item)), None)


def _shortage(state: State, me: Player, item: Item) -> str | None:
    """Of an item that is not in the supply."""
    if state.rules.keeps_item and (keeper := _keeper_of(state, item)):
        return keeper.item_fault(state, me, item)
    return f"The supply has no {item} left (C48)."


def _take_item(state: State, me: Player, item: Item) -> Steps:
    """From the supply, or from whatever keeps it instead."""
    if state.rules.keeps_item and (keeper := _keeper_of(state, item)):
        return keeper.hand_over(state, me, item)
    state.item_supply = without(state.item_supply, item)
    return ()


def craft_fault(state: State, me: Player, card: Card) -> str | None:
    printing, crafters = CARDS[card], tuple(sorted(me.crafters(state)))
    if fault := card_fault(me, card):
        return fault
    if not printing.cost:
        return f"{printing.kind.capitalize()} cards cannot be crafted (C50)."
    if card not in affordable(crafters):
        needed, unused = listing(printing.cost), listing(crafters)
        return f"It needs {needed}; your unused crafting: {unused} (C46)."
    return hindrance(state, me, card)


def craft(state: State, me: Player, card: Card) -> None:
    state.then(pay_to_craft(state, me, card), MakeCard(me.seat, card))


def pay_to_craft(state: State, me: Player, card: Card) -> Frame:
    """Sets the card aside and pays its suited costs. The step returned pays the rest."""
    cost = CARDS[card].cost
    me.hand = without(me.hand, card)
    state.aside += (card,)
    if state.rules.suit_changes:
        return MatchIcons(me.seat, card, tuple(sorted(cost, key=ANY.__eq__)))
    me.activate(tuple(suit for suit in cost if suit != ANY))
    return ActivateAny(me.seat, card, cost.count(ANY))


class MatchIcons(Question, frozen=True):
    """Which piece pays each suited icon, where a piece may have several suits (F3, LM19)."""

    card: Card
    icons: tuple[Suit, ...]
    """Those still to pay, with any suit last."""

    def run(self, state: State, me: Player) -> Options:
        if not self.icons or self.icons[0] == ANY:
            state.then(ActivateAny(self.seat, self.card, len(self.icons)))
            return None
        return _activations(payers(self.icons, tuple(me.crafters(state))))

    def answer(self, state: State, me: Player, move: Activate) -> None:
        me.activate((move.suit,))
        state.then(MatchIcons(self.seat, self.card, self.icons[1:]))

    def prompt(self, state: State, me: Player) -> str:
        return f"{card_title(self.card)} needs {self.icons[0]}: pay with which crafting piece?"


def _activations(crafters: list[SuitSet]) -> list[Activate]:
    """A piece is not offered if one with only some of its suits will do."""
    kinds = dict.fromkeys(crafters)
    return [Activate(it) for it in kinds if not any(is_narrower(other, it) for other in kinds)]


class ActivateAny(Question, frozen=True):
    """Which pieces pay for a cost in any suit."""

    card: Card
    unpaid: int

    def run(self, state: State, me: Player) -> Options:
        if self.unpaid:
            crafters = me.crafters(state)
            if len(crafters) > self.unpaid:
                return _activations(crafters)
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
        target = Where("crafted", seat) if stays else discard_pile(state, card)
        state.effects.append(Crafted(seat, CardPile((card,), True), hand_of(seat), target, CRAFTED))
        if stays:
            state.aside, me.crafted = without(state.aside, card), including(me.crafted, card)
            state.gather_rules()
        elif printing.item:
            bonus = _take_item(state, me, printing.item)
            steps = [*state.faction(me).take_crafted_item(state, me, printing.item, printing.vp)]
            steps += bonus
            for rule in state.rules.after_crafting:
                steps += rule.after_crafting(state, me, card)
            state.then(*steps, PutAway(seat, card))
        else:
            effect = state.deck_type.rule_of(card)(seat)
            state.then(*effect.when_crafted(state, card), PutAway(seat, card))
