"""Daylight: crafting, and then the Retinue's columns from left to right (K19 to K23)."""

from typing import Final, TypeAlias

from engine.root.factions.keepers.board import DUTIES, RETAINER, Keepers, retinue_title, suit_of
from engine.root.factions.keepers.moves import Assign, Delve, Recover
from engine.root.factions.keepers.relics import (
    DelveAfterBattle,
    Unearth,
    delve_fault,
    delves,
    last_card_warning,
    march,
    recover,
    recover_fault,
    recoveries,
    risk,
)
from engine.root.model.actions import DONE, Action, Attack, Craft, Move
from engine.root.model.cards import BIRD, DOMINANCE, Card, without
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import has, only, region
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import DISCARDS
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.menu import NO_CRAFT, Menu
from engine.root.rules.move import moves
from engine.root.rules.piles import discard_pile
from engine.root.rules.place import with_bans_lifted
from engine.words import listing

Order: TypeAlias = Move | Attack | Delve | Recover

_MOVING: Final = "Moving takes a warrior in a clearing that a card matches, and rule at one end."
_NEEDS: Final[dict[str, Needs]] = {
    "move": {Craft: NO_CRAFT, Move: _MOVING},
    "delve": {
        Attack: "A battle takes a warrior and an enemy in a clearing that a card matches (K21).",
        Delve: "To delve with no battle, rule a matching clearing with no enemy, by a relic (K21).",
    },
    "recover": {
        Recover: "Recovering takes a relic at a waystation of its type, and a matching card (K24).",
        Move: _MOVING,
    },
}


def clearing_of(order: Order) -> int:
    return order.origin if isinstance(order, Move) else order.clearing


def cards_for(state: State, me: Keepers, order: Order) -> list[Card]:
    """The unused cards that match its clearing, the one that is least missed first."""
    suits = *suits_in(state.suits[clearing_of(order)]), BIRD
    cards = (card for card in dict.fromkeys(me.unused) if suit_of(card) in suits)
    return sorted(cards, key=lambda card: (suit_of(card) == BIRD, card != RETAINER))


def retinue_prompt(me: Keepers, *, can_craft: bool) -> str:
    assert me.duty
    if not me.unused and me.may_craft():
        return "Daylight: craft, before the Retinue acts?"
    if not me.unused:
        return "The Retinue is done. Anything else before Evening?"
    suits = dict.fromkeys(map(suit_of, me.unused))
    where = "any" if BIRD in suits else f"a {listing(suits, 'or')}"
    opening = "Craft first. Then" if can_craft else "Retinue:"
    return f"{opening} {DUTIES[me.duty]}, in {where} clearing."


class OpenColumn(Frame, frozen=True):
    duty: str | None
    """None closes the last."""

    def run(self, state: State, me: Keepers) -> None:
        me.duty, me.unused = self.duty, me.column(self.duty) if self.duty else ()
        if self.duty:
            state.then(ActWithRetinue(me.seat))


class ActWithRetinue(Menu, frozen=True):
    """One column. Crafting is offered with the first, until a card acts."""

    def run(self, state: State, me: Player) -> Options:
        """A column that is spent leaves any free actions to the next."""
        assert isinstance(me, Keepers)
        at_best = with_bans_lifted(state) if state.rules.pleas and not me.unused else state
        is_open = me.unused or me.duty == "recover" or self.hides_choices(at_best, me)
        return super().run(state, me) if is_open else None

    def actions(self, state: State, me: Keepers) -> list[Action]:
        area = me.area_served(state)
        if me.duty == "delve":
            battles = attacks(state, me, area)
            peaceful = area & ~region(it.clearing for it in battles)
            return [*battles, *delves(state, me, peaceful), DONE]
        if me.duty == "recover":
            return [*recoveries(me, area & ~state.out_of_reach(me)), *moves(state, me, area), DONE]
        return [*(crafts(state, me) if me.may_craft() else ()), *moves(state, me, area), DONE]

    def hides_choices(self, state: State, me: Keepers) -> bool:
        return me.may_craft() and bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Keepers, move: Craft | Order) -> None:
        if isinstance(move, Craft):
            craft(state, me, move.card)
        else:
            state.then(AssignCard(me.seat, move))

    def prompt(self, state: State, me: Keepers) -> str:
        return retinue_prompt(me, can_craft=self.hides_choices(state, me))

    def ending(self, state: State, me: Keepers) -> str:
        return super().ending(state, me) if me.duty == "recover" else "Next column"

    def needs(self, state: State, me: Keepers) -> Needs:
        assert me.duty
        if me.duty == "move" and not me.may_craft():
            return _NEEDS["move"] | {Craft: "Crafting closed when the Retinue began (K19)."}
        return _NEEDS[me.duty]

    def warning(self, state: State, me: Keepers, move: Action) -> str | None:
        """Cards are often left unused on purpose, so only a relic that is free is flagged."""
        if move == DONE and me.has_score:
            left = (it for it in self.actions(state, me) if isinstance(it, Delve | Recover))
            if any(not risk(state, me, it)[0] for it in left):
                return f"You could still {me.duty} a relic, and keep the card."
        return last_card_warning(state, me, move) or super().warning(state, me, move)

    def fault(self, state: State, me: Keepers, move: Action) -> str | None:
        assert me.duty
        if isinstance(move, Craft):
            return None if me.may_craft() else "Crafting closed when the Retinue began (K19)."
        if not isinstance(move, Order):
            return None
        title, clearing = DUTIES[me.duty], clearing_of(move)
        if type(move) not in _NEEDS[me.duty]:
            return f"The columns go from left to right, and this one is {title} (K19)."
        if not has(me.area_served(state), clearing):
            suit = state.suits[clearing]
            return f"No unused card of this column matches {clearing}, a {suit} clearing (K19)."
        if isinstance(move, Delve):
            if attacks(state, me, only(clearing)):
                return f"You must battle in {clearing} before you delve there (K21)."
            return delve_fault(state, me, move)
        return recover_fault(me, move) if isinstance(move, Recover) else None


class AssignCard(Question, frozen=True):
    """An order that is chosen, and the card that gives it, if any of several could."""

    order: Order

    def run(self, state: State, me: Keepers) -> Options:
        return [Assign(card) for card in cards_for(state, me, self.order)]

    def answer(self, state: State, me: Keepers, move: Assign) -> None:
        card = move.retinue_card
        me.unused = without(me.unused, card)
        match self.order:
            case Move() as order:
                march(state, me, order)
            case Attack() as order:
                state.then(DelveAfterBattle(me.seat, order.clearing, card))
                start_battle(state, me, order)
            case Delve() as order:
                state.then(Unearth(me.seat, order, card))
            case Recover() as order:
                recover(state, me, order, card)

    def obvious(self, state: State, me: Keepers) -> Action | None:
        """A bird is kept back, unless it may matter to rivals which card is discarded."""
        cards = cards_for(state, me, self.order)
        if len({*map(suit_of, cards)} - {BIRD}) > 1:  # either suit may be missed elsewhere
            return None
        is_telling = any(it in DOMINANCE or discard_pile(state, it) != DISCARDS for it in cards)
        return None if is_telling and not isinstance(self.order, Move) else Assign(cards[0])

    def prompt(self, state: State, me: Keepers) -> str:
        if isinstance(self.order, Move):
            return "Which card of the Retinue moves? A bird kept back can act anywhere."
        return "Which card of the Retinue acts? It is the one that you may lose."

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if isinstance(move, Assign):
            cards = map(retinue_title, cards_for(state, me, self.order))
            return f"The card can be {listing(cards, 'or')} (K19)."
        return None
