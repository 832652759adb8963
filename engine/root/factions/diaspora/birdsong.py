"""Birdsong: craft, and then rally or reconcile (F16, F17)."""

from typing import Final

from engine.root.factions.diaspora.board import Diaspora
from engine.root.factions.diaspora.enclaves import muster, turn_peaceful
from engine.root.factions.diaspora.moves import Integrate, Provoke, Rally, Reconcile, SettleIn
from engine.root.model.actions import DONE, Action, Attack, Craft, Move
from engine.root.model.effects import Did
from engine.root.model.frames import Needs
from engine.root.model.regions import clearings, has, size
from engine.root.model.state import State
from engine.root.rules.craft import craft, crafts
from engine.root.rules.hands import Draw
from engine.root.rules.menu import NO_CRAFT, Menu
from engine.words import counted

_CRAFTING_CLOSED: Final = "Crafting comes before rallying and reconciling (F16)."
_ONE_OR_THE_OTHER: Final = "You rally once, or else reconcile, but never both (F17)."


def rallied(state: State, me: Diaspora) -> int:
    """How many warriors a rally would bring."""
    return min(me.supply, size(muster(state, me, me.militant).area))


class Birdsong(Menu, frozen=True):
    """To end it with neither is to reconcile nowhere."""

    def actions(self, state: State, me: Diaspora) -> list[Action]:
        if me.has_rallied:
            return [DONE]
        found: list[Action] = [*crafts(state, me)] if me.may_craft else []
        if me.may_craft and rallied(state, me):
            found.append(Rally())
        found += map(Reconcile, clearings(me.militant & ~state.out_of_reach(me)))
        return [*found, DONE]

    def hides_choices(self, state: State, me: Diaspora) -> bool:
        return me.may_craft and bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Diaspora, move: Action) -> None:
        me.may_craft = isinstance(move, Craft)
        match move:
            case Craft(card):
                craft(state, me, card)
            case Rally():
                me.has_rallied = True
                state.effects.append(Did(me.seat, "rallied"))
                state.then(muster(state, me, me.militant))
            case Reconcile(clearing):
                turn_peaceful(state, me, clearing)
                if ruler := state.rulers[clearing]:
                    state.then(Draw(ruler, 1))

    def prompt(self, state: State, me: Diaspora) -> str:
        if me.has_rallied or not (me.militant or self.hides_choices(state, me)):
            return super().prompt(state, me)
        if not me.may_craft:
            return "Birdsong: reconcile another enclave?"
        if not me.militant:
            return "Birdsong: craft with your enclaves?"
        return f"Birdsong: {'craft, then ' * self.hides_choices(state, me)}rally or reconcile."

    def warning(self, state: State, me: Diaspora, move: Action) -> str | None:
        if move == DONE and me.may_craft and (count := rallied(state, me)):
            return f"You could still rally, for {counted(count, 'warrior')}."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Diaspora) -> Needs:
        rally = "A rally needs a Militant enclave that can take a warrior from your supply (F17)."
        reconcile = "Reconciling turns a Militant enclave Peaceful (F17)."
        return {
            Craft: NO_CRAFT if me.may_craft else _CRAFTING_CLOSED,
            Rally: rally if me.may_craft else _ONE_OR_THE_OTHER,
            Reconcile: _ONE_OR_THE_OTHER if me.has_rallied else reconcile,
        }

    def fault(self, state: State, me: Diaspora, move: Action) -> str | None:
        match move:
            case SettleIn() | Provoke() | Move() | Attack():
                return "You settle and provoke in Daylight (F18, F19)."
            case Integrate():
                return "You integrate in Evening (F21)."
            case Craft() if not me.may_craft:
                return _CRAFTING_CLOSED
            case Reconcile(clearing) if not (me.has_rallied or has(me.militant, clearing)):
                return f"No Militant enclave is in {clearing} (F17)."
        return None
