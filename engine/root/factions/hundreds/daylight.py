"""Daylight: craft, then Command the Hundreds and Advance the Warlord (H17 to H19)."""

from typing import Final

from engine.root.factions.hundreds.board import STRONGHOLD, Hundreds
from engine.root.factions.hundreds.moods import mood_of
from engine.root.factions.hundreds.moves import Lead
from engine.root.factions.hundreds.warlord import NO_WARLORD, lead, leads, marching_fault
from engine.root.model.actions import DONE, SKIP, Action, Attack, Build, Craft, Move
from engine.root.model.frames import Needs, Options, Question
from engine.root.model.regions import NOWHERE, Region, clearings, only
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import Pay
from engine.root.rules.menu import NO_BATTLE, NO_CRAFT, NO_MOVE, Menu
from engine.root.rules.move import make_move, moves
from engine.root.rules.place import building_fault, building_sites
from engine.words import counted

_NO_LEAD: Final = "The warlord needs a way out, and rule at one end of the path (C26)."
_NO_FOE: Final = "An advance battles where the warlord stands, and no enemy is there (H19)."
_TOO_LATE: Final = "Crafting comes before your first command or advance (H17)."


class DaylightStep(Menu, frozen=True):
    """One of the two. Whichever comes first also offers crafting, until an action is taken."""

    is_first: bool

    def can_craft(self, me: Hundreds) -> bool:
        return self.is_first and not (me.commanded or me.advanced)

    def crafts(self, state: State, me: Hundreds) -> list[Craft]:
        return crafts(state, me) if self.can_craft(me) else []

    def can_act(self, state: State, me: Hundreds) -> bool:
        return any(isinstance(it, Move | Attack | Build) for it in self.actions(state, me))

    def hides_choices(self, state: State, me: Hundreds) -> bool:
        return self.can_craft(me) and me.has_secret_cards and bool(me.crafters(state))

    def needs(self, state: State, me: Hundreds) -> Needs:
        return {Craft: NO_CRAFT if self.can_craft(me) else _TOO_LATE} if self.is_first else {}

    def fault(self, state: State, me: Hundreds, move: Action) -> str | None:
        return _TOO_LATE if isinstance(move, Craft) and not self.can_craft(me) else None


def stronghold_sites(state: State, me: Hundreds) -> Region:
    """Where one could be built, given a matching card."""
    return me.ruled & building_sites(state, me) if me.left(STRONGHOLD) else NOWHERE


def march(state: State, me: Hundreds, move: Move) -> None:
    """With the warlord or without him."""
    if isinstance(move, Lead):
        lead(state, me, move)
    else:
        make_move(state, me, move)


class Command(DaylightStep, frozen=True):
    def actions(self, state: State, me: Hundreds) -> list[Action]:
        found: list[Action] = [*self.crafts(state, me)]
        if me.commands_left():
            found += (*moves(state, me), *leads(state, me), *attacks(state, me))
            sites = clearings(stronghold_sites(state, me))
            found += (Build(STRONGHOLD, it) for it in sites if can_pay(state, me, state.suits[it]))
        return [*found, DONE]

    def hides_choices(self, state: State, me: Hundreds) -> bool:
        might_build = me.has_secret_cards and me.commands_left() and stronghold_sites(state, me)
        return bool(might_build) or super().hides_choices(state, me)

    def ending(self, state: State, me: Hundreds) -> str:
        return "On to advances" if self.is_first and me.warlord else super().ending(state, me)

    def act(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Craft):
            craft(state, me, move.card)
            return
        me.commanded += 1
        match move:
            case Move():
                march(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Build(_, clearing):
                state.place(me, STRONGHOLD, (clearing,))
                state.then(Pay(me.seat, state.suits[clearing], "Build"))

    def prompt(self, state: State, me: Hundreds) -> str:
        left = f"{counted(me.commands_left(), 'command')} left"
        return f"Daylight: {'craft first, then act. ' * self.can_craft(me)}{left}."

    def warning(self, state: State, me: Hundreds, move: Action) -> str | None:
        if move == DONE and self.can_act(state, me):
            return f"You have {counted(me.commands_left(), 'command')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Hundreds) -> Needs:
        costly: Needs = {
            Build: "A stronghold takes a card, and a free slot that you rule in its suit (H18).",
            Move: NO_MOVE,
            Lead: _NO_LEAD if me.warlord else NO_WARLORD,
            Attack: NO_BATTLE,
        }
        if not me.commands_left():
            costly = dict.fromkeys(costly, self._spent(me))
        return super().needs(state, me) | costly

    def fault(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Move | Attack | Build) and not me.commands_left():
            return self._spent(me)
        if isinstance(move, Move):
            return marching_fault(state, me, move)
        if isinstance(move, Build):
            return _build_fault(state, me, move)
        return super().fault(state, me, move)

    def _spent(self, me: Hundreds) -> str:
        return f"Your Command is {me.command()}, and you have used it up (H18)."


def _build_fault(state: State, me: Hundreds, move: Build) -> str:
    if move.piece != STRONGHOLD:
        return "You build only strongholds (H18)."
    if not me.left(STRONGHOLD):
        return "Every stronghold is on the map (H49)."
    no_card = f"You hold no card that matches {state.suits[move.clearing]} (H18)."
    return building_fault(state, me, move.clearing) or no_card


def _warlord_attacks(state: State, me: Hundreds) -> list[Attack]:
    return attacks(state, me, only(me.warlord)) if me.warlord else []


def _advance_fault(state: State, me: Hundreds, move: Move | Attack) -> str | None:
    if not me.warlord:
        return NO_WARLORD
    if isinstance(move, Lead):
        return marching_fault(state, me, move)
    if isinstance(move, Move):
        return "An advance must take the warlord: lead COUNT ORIGIN DESTINATION (H19)."
    if move.clearing != me.warlord:
        return f"An advance battles where the warlord stands, in {me.warlord} (H19)."
    return attack_fault(state, me, move)


class Advance(DaylightStep, frozen=True):
    """Each is a move and then a battle, either of which may be left out."""

    def actions(self, state: State, me: Hundreds) -> list[Action]:
        found: list[Action] = [*self.crafts(state, me)]
        if me.advances_left():
            found += (*leads(state, me), *_warlord_attacks(state, me))
        return [*found, DONE]

    def ending(self, state: State, me: Hundreds) -> str:
        return "On to commands" if self.is_first else super().ending(state, me)

    def act(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Craft):
            craft(state, me, move.card)
            return
        me.advanced += 1
        if isinstance(move, Lead):
            state.then(BattleOnAdvance(me.seat))
        _lead_or_battle(state, me, move)

    def prompt(self, state: State, me: Hundreds) -> str:
        left = f"{counted(me.advances_left(), 'advance')} left"
        if self.can_craft(me):
            return f"Daylight: craft first, then advance the warlord. {left}."
        return f"Advance the warlord? {left}."

    def warning(self, state: State, me: Hundreds, move: Action) -> str | None:
        """He often stops on purpose, so only a turn with no advance at all is flagged."""
        if move == DONE and not me.advanced and self.can_act(state, me):
            return f"You have {counted(me.advances_left(), 'advance')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Hundreds) -> Needs:
        costly: Needs = {Lead: _NO_LEAD, Attack: _NO_FOE}
        if hindrance := self._hindrance(me):
            costly = dict.fromkeys(costly, hindrance)
        return super().needs(state, me) | costly

    def fault(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Move | Attack):
            return self._hindrance(me) or _advance_fault(state, me, move)
        if isinstance(move, Build):
            return "Building is a command, and cannot be part of an advance (H18)."
        return super().fault(state, me, move)

    def _hindrance(self, me: Hundreds) -> str | None:
        if not me.advances_left():
            return f"Your Prowess is {me.prowess()}, and you have used it up (H19)."
        return None if me.warlord else NO_WARLORD


def _lead_or_battle(state: State, me: Hundreds, move: Action) -> None:
    if isinstance(move, Lead):
        lead(state, me, move)
    elif isinstance(move, Attack):
        start_battle(state, me, move)


class BattleOnAdvance(Question, frozen=True):
    def run(self, state: State, me: Hundreds) -> Options:
        return [*_warlord_attacks(state, me), SKIP]

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Attack):
            if mood_of(me).presses_on:
                state.then(PressOn(me.seat))
            start_battle(state, me, move)

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Battle in {me.warlord}, as part of this advance?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        return _advance_fault(state, me, move) if isinstance(move, Attack) else None


class PressOn(Question, frozen=True):
    """Relentless (H27)."""

    opens_action = True

    def run(self, state: State, me: Hundreds) -> Options:
        return [*leads(state, me), *_warlord_attacks(state, me), SKIP]

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        _lead_or_battle(state, me, move)

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Relentless: one more move or battle with the warlord?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        return _advance_fault(state, me, move) if isinstance(move, Move | Attack) else None
