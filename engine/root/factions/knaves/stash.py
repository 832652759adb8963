"""Paying for an item action (N17), and the three that win acclaim (N22 to N24)."""

from typing import Final

from engine.root.factions.knaves.board import ACCLAIM, Knaves, Party
from engine.root.factions.knaves.captains import ADVENTURER, CHEAT, RANGER, TINKER, VAGRANT
from engine.root.factions.knaves.moves import Paid, PayItem
from engine.root.factions.knaves.running import arrive
from engine.root.model.actions import DONE, Action, Craft
from engine.root.model.cards import Item, including, without
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.rules.craft import craft, craft_fault, crafts
from engine.root.rules.hands import Draw
from engine.root.rules.place import open_to

MAKES_DO_WITHOUT: Final = {
    RANGER: ("sword", "crossbow", "bag"),
    VAGRANT: ("tea", "coins", "hammer"),
}
"""The items that any other may stand for, once a turn (N33, N34)."""


def ways_to_pay(me: Knaves, price: Item) -> list[Item]:
    """The items that can pay, or begin to. The action's own comes first."""
    others = [item for item in me.stash if item != price]
    can_make_do = price in MAKES_DO_WITHOUT.get(me.acting, ()) and not me.has_made_do
    can_cheat = me.acting == CHEAT and len(others) > 1
    return [*[price] * (price in me.stash), *dict.fromkeys(others * (can_make_do or can_cheat))]


class PayWithItem(Question, frozen=True):
    price: Item
    is_second: bool = False
    """Of the Cheat's two. The action's own item would pay alone, so it is never one (N40)."""

    def run(self, state: State, me: Knaves) -> Options:
        if self.is_second:
            return [PayItem(item) for item in dict.fromkeys(me.stash) if item != self.price]
        return [PayItem(item) for item in ways_to_pay(me, self.price)]

    def answer(self, state: State, me: Knaves, move: PayItem) -> None:
        me.stash, me.face_down = without(me.stash, move.item), including(me.face_down, move.item)
        state.effects.append(Paid(me.seat, (move.item,)))
        if move.item == self.price or self.is_second:
            return
        if me.acting == CHEAT:
            state.then(PayWithItem(self.seat, self.price, is_second=True))
        else:
            me.has_made_do = True

    def prompt(self, state: State, me: Knaves) -> str:
        if self.is_second:
            return "Pay with which second item?"
        if self.price not in me.stash:
            instead = "any two items" if me.acting == CHEAT else "any item, once this turn"
            return f"You have no {self.price} face up. Pay with {instead}."
        others = "any two others" if me.acting == CHEAT else "any other, once this turn"
        return f"Pay with the {self.price}, or with {others}."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if isinstance(move, PayItem) and move.item not in me.stash:
            return f"No {move.item} is face up in your Stash (N17)."
        return None


# Acclaim


def can_place(state: State, me: Knaves) -> bool:
    """Whether no ban covers the acting Captain's clearing (N51)."""
    return has(open_to(state, me), me.clearing)


def is_acclaimed(me: Knaves) -> bool:
    return me.clearing in me.sites[ACCLAIM]


def can_win_acclaim(state: State, me: Knaves) -> bool:
    return bool(me.left(ACCLAIM)) and not is_acclaimed(me) and can_place(state, me)


def win_acclaim(state: State, me: Knaves) -> None:
    """In his clearing, if it can take one. At a ruin the Adventurer draws (N37)."""
    if can_win_acclaim(state, me):
        state.place(me, ACCLAIM, (me.clearing,))
        if me.acting == ADVENTURER and has(state.ruins, me.clearing):
            state.then(Draw(me.seat, 1))


def revellers(state: State, me: Knaves) -> int:
    """How many Skunks a Revel would bring."""
    if me.clearing and not can_place(state, me):
        return 0
    return min(me.supply, 1 + is_acclaimed(me))


class Revelling(Frame, frozen=True):
    def run(self, state: State, me: Knaves) -> None:
        count = revellers(state, me)
        win_acclaim(state, me)
        if me.clearing:
            state.place_warriors(me, me.clearing, count)
        elif count:
            arrive(state, me, Party(skunks=count), str(me.post))


class Giving(Frame, frozen=True):
    def run(self, state: State, me: Knaves) -> None:
        state.then(Draw(me.seat, 1 + is_acclaimed(me)))
        win_acclaim(state, me)


def can_serve(state: State, me: Knaves) -> bool:
    """It is offered only where something would come of it."""
    if me.acting == TINKER or can_win_acclaim(state, me):
        return True
    if not (me.hand and is_acclaimed(me)):
        return False
    trial = state.copy()
    serving: Knaves = trial.faction(me).holder(trial)
    serving.doing = "serve"
    return bool(crafts(trial, serving))


class Serving(Frame, frozen=True):
    """The Serve that places an acclaim does not also craft (N52). The Tinker then draws (N32)."""

    def run(self, state: State, me: Knaves) -> None:
        if me.acting == TINKER:
            state.then(Draw(me.seat, 1))
        if is_acclaimed(me):
            me.doing = "serve"
            state.then(Crafting(me.seat), Finish(me.seat))
        else:
            win_acclaim(state, me)


class Finish(Frame, frozen=True):
    """Ends what they were `doing`."""

    def run(self, state: State, me: Knaves) -> None:
        me.doing = ""


class Crafting(Question, frozen=True):
    def run(self, state: State, me: Knaves) -> Options:
        return [*crafts(state, me), DONE]

    def must_ask(self, state: State, me: Knaves) -> bool:
        return me.has_secret_cards and bool(me.crafters(state))

    def answer(self, state: State, me: Knaves, move: Action) -> None:
        if isinstance(move, Craft):
            state.then(self)
            craft(state, me, move.card)

    def prompt(self, state: State, me: Knaves) -> str:
        return "Serve: craft with your acclaim here, and in matching clearings."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return craft_fault(state, me, move.card) if isinstance(move, Craft) else None
