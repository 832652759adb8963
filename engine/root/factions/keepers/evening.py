"""Evening: Live Off the Land, and Gather Retinue (K25, K26)."""

from typing import Final

from engine.root.factions.keepers.board import (
    DUTIES,
    RETAINER,
    RETINUE_LIMIT,
    Keepers,
    retinue_title,
)
from engine.root.factions.keepers.moves import (
    GATHERED,
    SHIFTED,
    STARVED,
    Gather,
    RetainerMoved,
    Shift,
)
from engine.root.model.actions import DONE, Action
from engine.root.model.cards import without
from engine.root.model.frames import Frame, Needs
from engine.root.model.player import WARRIOR
from engine.root.model.regions import Region, clearings, region
from engine.root.model.state import State
from engine.root.model.zones import Where, hand_of
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import BeforeStep, Menu
from engine.root.rules.piles import announce
from engine.root.rules.remove import give_up

CROWD: Final = 4
"""So many warriors in one clearing cannot all be fed."""

_FULL: Final = f"The Retinue is full, at {RETINUE_LIMIT} cards (K45)."
_NOT_BOTH: Final = "You may add cards or shift one, but not both (K26)."


def hungry(state: State, me: Keepers) -> Region:
    """Where Live Off the Land takes a warrior."""
    crowded = region(it for it in clearings(me.troops) if me.warriors[it] >= CROWD)
    return crowded & ~state.out_of_reach(me)


class BeforeHunger(BeforeStep, frozen=True):
    step = "you live off the land"

    def at_stake(self, state: State, me: Keepers) -> Region:
        return hungry(state, me)


class LiveOffTheLand(Frame, frozen=True):
    def run(self, state: State, me: Keepers) -> None:
        for clearing in clearings(hungry(state, me)):
            give_up(state, me, WARRIOR, clearing, 1, STARVED)


class GatherRetinue(Menu, frozen=True):
    has_added: bool = False

    def actions(self, state: State, me: Keepers) -> list[Action]:
        hand = dict.fromkeys(me.hand) if me.retinue_size() < RETINUE_LIMIT else ()
        found: list[Action] = [Gather(duty, card) for card in hand for duty in DUTIES]
        for duty in () if self.has_added else DUTIES:
            cards = dict.fromkeys(me.column(duty))
            found += [Shift(duty, new, card) for card in cards for new in DUTIES if new != duty]
        return [*found, DONE]

    def is_last(self, me: Keepers, move: Action) -> bool:
        """After a card is added, `act` offers the menu again without the shifts."""
        return isinstance(move, Gather | Shift)

    def act(self, state: State, me: Keepers, move: Gather | Shift) -> None:
        if isinstance(move, Shift):
            _shift(state, me, move)
            return
        duty, cards = move.duty, (move.card,)
        me.hand = without(me.hand, move.card)
        me.set_column(duty, me.column(duty) + cards)
        announce(state, me, cards, hand_of(me.seat), _column(me, duty), GATHERED[duty])
        state.then(GatherRetinue(me.seat, has_added=True))

    def prompt(self, state: State, me: Keepers) -> str:
        choice = (
            "another card to the Retinue" if self.has_added else "to the Retinue, or shift a card"
        )
        return f"Evening: add {choice}? It holds {me.retinue_size()} of {RETINUE_LIMIT}."

    def needs(self, state: State, me: Keepers) -> Needs:
        return {
            Gather: _FULL if me.hand else "You have no card to add (K26).",
            Shift: _NOT_BOTH if self.has_added else "The Retinue has no card to shift (K26).",
        }

    def fault(self, state: State, me: Keepers, move: Action) -> str | None:
        if isinstance(move, Gather):
            return card_fault(me, move.card)
        if not isinstance(move, Shift) or self.has_added:
            return None
        if move.duty == move.new_duty:
            return "A card is shifted to another column (K26)."
        return f"{DUTIES[move.duty]} holds no {retinue_title(move.retinue_card)} (K26)."


def _column(me: Keepers, duty: str) -> Where:
    return Where("retinue", me.seat, duty)


def _shift(state: State, me: Keepers, move: Shift) -> None:
    old, new, card = move.duty, move.new_duty, move.retinue_card
    me.set_column(old, without(me.column(old), card))
    me.set_column(new, (*me.column(new), card))
    if card == RETAINER:
        state.effects.append(RetainerMoved(me.seat, old, new))
    else:
        announce(state, me, (card,), _column(me, old), _column(me, new), SHIFTED[new])
