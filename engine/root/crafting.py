"""Crafting (C46 to C50, SD15, SD16)."""

from collections import Counter
from functools import cache

from engine.root.actions import Activate, Craft
from engine.root.components import CARDS, SUIT, Card, Suit, card_title, including, without
from engine.root.effects import Crafted
from engine.root.frames import Options, Question
from engine.root.hands import PutAway, card_fault
from engine.root.player import Player
from engine.root.removal import wipe_out
from engine.root.state import State
from engine.words import listing

ANY = "any"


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
    if not me.hand:
        return []
    payable = affordable(tuple(sorted(me.crafters(state))))
    if payable.isdisjoint(me.hand):
        return []
    cards = dict.fromkeys(me.hand)
    return [Craft(card) for card in cards if card in payable and not _taken(state, me, card)]


def _taken(state: State, me: Player, card: Card) -> str | None:
    item = CARDS[card].item
    if item and item not in state.item_supply:
        return f"No {item} is left in the supply (C48)."
    return f"You have {CARDS[card].name} in play already (C49)." if card in me.crafted else None


def craft_fault(state: State, me: Player, card: Card) -> str | None:
    printing, crafters = CARDS[card], tuple(sorted(me.crafters(state)))
    if fault := card_fault(me, card):
        return fault
    if not printing.cost:
        return f"{printing.kind.capitalize()} cards cannot be crafted (C50)."
    if card not in affordable(crafters):
        return (
            f"It needs {listing(printing.cost)}; your unused crafting: {listing(crafters)} (C46)."
        )
    return _taken(state, me, card)


def craft(state: State, me: Player, card: Card) -> None:
    cost = CARDS[card].cost
    me.hand = without(me.hand, card)
    state.aside += (card,)
    me.activate(tuple(suit for suit in cost if suit != ANY))
    state.stack.append(FinishCraft(me.seat, card, cost.count(ANY)))


class FinishCraft(Question, frozen=True):
    """Asks which pieces pay for a cost in any suit, then makes the card."""

    card: Card
    unpaid: int

    def run(self, state: State, me: Player) -> Options:
        if self.unpaid:
            crafters = me.crafters(state)
            if len(crafters) > self.unpaid:
                return [Activate(suit) for suit in dict.fromkeys(crafters)]
            me.activate(tuple(crafters))
        self._make(state, me)
        return None

    def answer(self, state: State, me: Player, move: Activate) -> None:
        me.activate((move.suit,))
        state.stack.append(FinishCraft(self.seat, self.card, self.unpaid - 1))

    def prompt(self, state: State, me: Player) -> str:
        return f"{card_title(self.card)} needs {self.unpaid} more: a crafting piece of which suit?"

    def _make(self, state: State, me: Player) -> None:
        card, printing = self.card, CARDS[self.card]
        state.effects.append(Crafted(me.seat, card, printing.item))
        if printing.kind == "persistent":
            state.aside = without(state.aside, card)
            me.crafted = including(me.crafted, card)
            return
        state.stack.append(PutAway(me.seat, card))
        if printing.item:
            state.item_supply = without(state.item_supply, printing.item)
            me.gain_item(printing.item)
            state.score(me, me.points_for_item(printing.vp), "crafting")
        else:
            wipe_out(state, me, state.of_suit[SUIT[card]])
