"""Daylight: up to three actions, each to settle or to provoke (F18, F19)."""

from typing import Final

from msgspec.structs import replace

from engine.root.factions.diaspora.board import PEACEFUL, Diaspora
from engine.root.factions.diaspora.enclaves import make_militant, muster, vacancy_fault, vacant
from engine.root.factions.diaspora.moves import (
    LOST_TO_PROVOKING,
    Integrate,
    Provoke,
    Rally,
    Reconcile,
    SettleIn,
)
from engine.root.model.actions import DONE, Action, Attack, Craft, Move, Place
from engine.root.model.cards import Card
from engine.root.model.effects import Did
from engine.root.model.frames import Needs, Options, Question
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, region
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.hands import PickBlind
from engine.root.rules.menu import NO_BATTLE, Menu
from engine.root.rules.move import make_move, move_fault, moves, routes
from engine.root.rules.piles import spend
from engine.root.rules.place import open_to, placing_fault
from engine.words import counted

_NO_ACTIONS: Final = "No actions are left (F18)."


def enclave_sites(state: State, me: Diaspora) -> Region:
    """Where settling could place a Peaceful enclave as things stand."""
    return me.ruled & vacant(state, me) & open_to(state, me)


def settling_sites(state: State, me: Diaspora) -> Region:
    """Where it could do anything at all."""
    area = enclave_sites(state, me) | region(it.clearing for it in attacks(state, me))
    for _, ends in routes(state, me):
        area |= ends
    return area


def provoking_sites(state: State, me: Diaspora) -> Region:
    """An enclave must be turned or placed, or there is no provoking (F56)."""
    new = (state.map.riverside | me.troops) & vacant(state, me) & open_to(state, me)
    return new | me.peaceful & ~state.out_of_reach(me)


class Daylight(Menu, frozen=True):
    def actions(self, state: State, me: Diaspora) -> list[Action]:
        if not me.actions_left:
            return [DONE]
        return [
            *map(SettleIn, clearings(settling_sites(state, me))),
            *map(Provoke, clearings(provoking_sites(state, me))),
            DONE,
        ]

    def act(self, state: State, me: Diaspora, move: SettleIn | Provoke) -> None:
        me.actions_left -= 1
        if isinstance(move, SettleIn):
            state.then(Settling(me.seat, move.clearing))
        else:
            state.effects.append(Did(me.seat, "provoked"))
            make_militant(state, me, move.clearing)
            price = [DiscardAtRandom(me.seat, me.seat)] if me.hand else []
            state.then(muster(state, me, me.militant), *price)

    def prompt(self, state: State, me: Diaspora) -> str:
        if not me.actions_left:
            return "Anything else before Evening?"
        return f"Daylight: {counted(me.actions_left, 'action')} left."

    def warning(self, state: State, me: Diaspora, move: Action) -> str | None:
        if move == DONE and me.actions_left and settling_sites(state, me):
            return f"You have {counted(me.actions_left, 'action')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Diaspora) -> Needs:
        needs: Needs = {
            SettleIn: "Settling takes a clearing to move into, battle in or build up (F18).",
            Provoke: "Provoking turns a Peaceful enclave Militant, or places a new one (F56).",
        }
        return needs if me.actions_left else dict.fromkeys(needs, _NO_ACTIONS)

    def fault(self, state: State, me: Diaspora, move: Action) -> str | None:
        match move:
            case Craft() | Rally() | Reconcile():
                return "You craft, rally and reconcile in Birdsong (F16, F17)."
            case Integrate():
                return "You integrate in Evening (F21)."
            case Move() | Attack() | Place():
                return "You move, battle and place an enclave by settling: settle CLEARING (F18)."
            case SettleIn() | Provoke() if not me.actions_left:
                return _NO_ACTIONS
            case SettleIn(clearing):
                return f"You can neither move into {clearing}, battle there nor place there (F18)."
            case Provoke(clearing):
                far = f"{clearing} has neither {state.map.water} nor warrior of yours (F19)."
                return vacancy_fault(me, clearing) or placing_fault(state, me, clearing) or far
        return None


class Settling(Question, frozen=True):
    """A move in from each neighbour, and then an enclave or a battle. All are optional.

    To do none of them is to leave the action unused, so that is not offered.
    """

    clearing: int
    origins: Region = NOWHERE
    """Where warriors have come from so far."""

    def run(self, state: State, me: Diaspora) -> Options:
        here = self.clearing
        found: list[Action] = [Place(PEACEFUL, here)] if has(enclave_sites(state, me), here) else []
        found += [it for it in moves(state, me, ~self.origins) if it.destination == here]
        found += attacks(state, me, only(here))
        return [*found, DONE] if self.origins else found

    def must_ask(self, state: State, me: Diaspora) -> bool:
        """To name a clearing is not yet to fight there."""
        return not self.origins

    def answer(self, state: State, me: Diaspora, move: Action) -> None:
        match move:
            case Move(origin=origin):
                state.then(replace(self, origins=self.origins | only(origin)))
                make_move(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Place():
                state.place(me, PEACEFUL, (self.clearing,))

    def prompt(self, state: State, me: Diaspora) -> str:
        return f"Settling in {self.clearing}: move in, then place an enclave or battle."

    def needs(self, state: State, me: Diaspora) -> Needs:
        here = self.clearing
        return {
            Place: self._enclave_fault(state, me),
            Move: f"You may move to {here} once from each neighbour, if you rule an end (F18).",
            Attack: NO_BATTLE,
        }

    def _enclave_fault(self, state: State, me: Diaspora) -> str:
        barred = vacancy_fault(me, self.clearing) or placing_fault(state, me, self.clearing)
        return barred or f"An enclave needs your rule in {self.clearing} (F18)."

    def why_not(self, state: State, me: Diaspora, move: Action) -> str | None:
        match move:
            case Move(destination=end) | Attack(end) | Place(_, end) if end != self.clearing:
                return f"You are settling in {self.clearing}, not in {end} (F18)."
            case Move(origin=origin) if has(self.origins, origin):
                return f"Warriors have come from {origin} already (F18)."
            case Move():
                return move_fault(state, me, move)
            case Attack():
                return attack_fault(state, me, move)
            case Place(piece) if piece != PEACEFUL:
                return "Settling places only a Peaceful enclave (F18)."
            case Place():
                return self._enclave_fault(state, me)
        return None


class DiscardAtRandom(PickBlind, frozen=True):
    def deliver(self, state: State, me: Diaspora, card: Card) -> None:
        spend(state, me, card, LOST_TO_PROVOKING)
