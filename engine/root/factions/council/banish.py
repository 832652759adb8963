"""Banish: a battle that drives warriors away, and removes none of the defender's (T19, T20)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.council.board import Council
from engine.root.factions.council.moves import Banish, Banishing, Drive, DriveHome, DriveToForest
from engine.root.model.actions import Action, Attack
from engine.root.model.battle import Battle, Loss
from engine.root.model.effects import Did, Place
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.rules.battle import battle_of, start_battle
from engine.root.rules.hits import helpers
from engine.root.rules.move import entering_fault
from engine.words import counted, seat_title


def banish(state: State, me: Council, attack: Attack) -> None:
    start_battle(state, me, attack)
    state.effects.append(Banishing(me.seat))
    battle = battle_of(state)
    battle.captor, battle.only_drives_off = state.faction(me), True
    battle.armored += (me.seat,)


def banishable(state: State, me: Council, move: Banish) -> int:
    """How many warriors could be driven off, with those who help to defend (T20, T41)."""
    here = move.clearing
    sides = state.players[move.seat], *helpers(state, Battle(me.seat, move.seat, here))
    free = (it for it in sides if state.faction(it).retreats(state, it, here))
    return sum(it.loose_warriors(here) for it in free)


def _groups(state: State) -> dict[Seat, list[Loss]]:
    """The warriors hit, by owner: the defender's first, and then any helper's."""
    found: dict[Seat, list[Loss]] = {}
    for captive in battle_of(state).captives:
        found.setdefault(captive.owner, []).append(captive)
    return found


def _retreats(state: State, owner: Player) -> Sequence[Place]:
    """The move is the owner's, so what is adjacent is a question for them (T40)."""
    return state.faction(owner).retreats(state, owner, battle_of(state).clearing)


def _drive(owner: Player, place: Place) -> Action:
    if isinstance(place, str):
        return DriveToForest(place)
    return DriveHome(owner.annex) if place == OFF_MAP else Drive(place)


class DriveOff(Question, frozen=True):
    """All go to one place. Those who cannot move there stay, and their hits are lost (T41)."""

    def _leader(self, state: State) -> Player | None:
        """The first owner whose warriors can go anywhere."""
        owners = (state.players[seat] for seat in _groups(state))
        return next((it for it in owners if _retreats(state, it)), None)

    def _choices(self, state: State) -> dict[Action, Place]:
        owner = self._leader(state)
        return {_drive(owner, it): it for it in _retreats(state, owner)} if owner else {}

    def run(self, state: State, me: Council) -> Options:
        if not (choices := self._choices(state)):
            state.effects.append(Did(me.seat, "found nowhere to drive them"))
        return [*choices]

    def answer(self, state: State, me: Council, move: Action) -> None:
        place, groups = self._choices(state)[move], _groups(state)
        state.then(*(Flee(seat, tuple(group), place) for seat, group in groups.items()))

    def prompt(self, state: State, me: Council) -> str:
        hit = counted(sum(it.count for it in battle_of(state).captives), "warrior")
        return f"Banish: drive {hit} of the {seat_title(battle_of(state).defender)} where?"

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        owner, clearing = self._leader(state), battle_of(state).clearing
        if not (owner and isinstance(move, Drive | DriveToForest | DriveHome)):
            return None
        ban = entering_fault(state, owner, move.destination) if isinstance(move, Drive) else None
        return ban or f"The {owner.title} cannot move there from {clearing} (T40)."


class Flee(Frame, frozen=True):
    """One owner's move, with all that it sets off."""

    group: tuple[Loss, ...]
    place: Place

    def run(self, state: State, me: Player) -> None:
        if self.place in _retreats(state, me):
            state.faction(me).retreat(state, me, self.group, self.place)
