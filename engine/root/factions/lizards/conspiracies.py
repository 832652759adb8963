"""Birdsong's conspiracies, paid for with acolytes in the Outcast's clearings (L14, L15)."""

from typing import Final

from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.factions.lizards.moves import Convert, Sanctify
from engine.root.model.actions import DONE, SKIP, Action, Attack, Move
from engine.root.model.frames import Needs, Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import clearings, only
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.menu import Menu
from engine.root.rules.move import make_move, moves
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.remove import Aftermath, remove
from engine.words import counted, seat_title

COST: Final[dict[type[Action], int]] = {Move: 2, Attack: 2, Convert: 2, Sanctify: 3}
"""A Crusade is a move or a battle. Each costs one less while the Outcast is Hated."""


def cost(me: Lizards, kind: type[Action]) -> int:
    return COST[kind] - me.is_hated


class Conspire(Menu, frozen=True):
    def actions(self, state: State, me: Lizards) -> list[Action]:
        assert me.outcast
        area = state.of_suit[me.outcast]
        replaceable = area & open_to(state, me)  # a conspiracy may not do only its removal (L23)
        found: list[Action] = []
        if me.acolytes >= cost(me, Move):
            found += (*moves(state, me, area), *attacks(state, me, area))
        if me.acolytes >= cost(me, Convert):
            for enemy in state.enemies(me):
                targets = clearings(replaceable & enemy.plain_troops())
                found += [Convert(clearing, enemy.seat) for clearing in targets]
        if me.acolytes >= cost(me, Sanctify) and me.left(GARDEN[me.outcast]):
            for clearing in clearings(replaceable):
                found += [Sanctify(clearing, it) for it in _enemy_buildings(state, me, clearing)]
        return [*found, DONE]

    def act(self, state: State, me: Lizards, move: Action) -> None:
        assert me.outcast
        me.shift_acolytes(state, -cost(me, type(move)))
        match move:
            case Move():
                state.then(BattleOnArrival(me.seat, move.destination))
                make_move(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Convert(clearing, seat):
                _replace(state, me, state.players[seat], WARRIOR, clearing, WARRIOR)
            case Sanctify(clearing, building):
                owner = _enemy_buildings(state, me, clearing)[building]
                _replace(state, me, owner, building, clearing, GARDEN[me.outcast])

    def prompt(self, state: State, me: Lizards) -> str:
        return f"Birdsong: conspire in {me.outcast} clearings? {counted(me.acolytes, 'acolyte')}."

    def needs(self, state: State, me: Lizards) -> Needs:
        wants: Needs = {
            Move: "A Crusade can move warriors out of a {} clearing, if you rule one end",
            Attack: "A Crusade can battle in a {} clearing where you have a warrior",
            Convert: "Converting takes an enemy warrior in a {} clearing where you may place",
            Sanctify: "Sanctifying takes an enemy building in a {} clearing, and a spare garden",
        }
        return {
            kind: _cost_fault(me, kind) or f"{want.format(me.outcast)} (L15)."
            for kind, want in wants.items()
        }

    def fault(self, state: State, me: Lizards, move: Action) -> str | None:
        if not isinstance(move, Move | Attack | Convert | Sanctify):
            return None
        clearing = move.origin if isinstance(move, Move) else move.clearing
        if fault := _cost_fault(me, type(move)):
            return fault
        assert me.outcast
        if not state.has_suit(clearing, me.outcast):
            return f"{clearing} is not a clearing of the Outcast, {me.outcast} (L14)."
        if isinstance(move, Convert):
            return placing_fault(state, me, clearing) or _convert_fault(me, move)
        if isinstance(move, Sanctify):
            return placing_fault(state, me, clearing) or _sanctify_fault(state, me, move)
        return None


def _cost_fault(me: Lizards, kind: type[Action]) -> str | None:
    if me.acolytes < cost(me, kind):
        return f"It costs {counted(cost(me, kind), 'acolyte')}; you have {me.acolytes} (L15)."
    return None


def _convert_fault(me: Lizards, move: Convert) -> str:
    if move.seat == me.seat:
        return "You can convert only an enemy's warrior (L15)."
    return f"No ordinary warrior of the {seat_title(move.seat)} is in {move.clearing} (L15)."


def _sanctify_fault(state: State, me: Lizards, move: Sanctify) -> str:
    if move.piece in _enemy_buildings(state, me, move.clearing):
        return f"Every {me.outcast} garden is on the map, so none can take its place (L23)."
    piece = move.piece.replace("_", " ")
    if move.piece in me.stocks:
        return "You can sanctify only an enemy's building (L15)."
    if any(move.piece in enemy.census(move.clearing) for enemy in state.enemies(me)):
        return f"Only a building can be sanctified, and the {piece} is not one (L25)."
    return f"No enemy has a {piece} in {move.clearing} (L15)."


def _enemy_buildings(state: State, me: Lizards, clearing: int) -> dict[str, Player]:
    """Each kind that stands there, with its owner."""
    return {
        piece: enemy
        for enemy in state.enemies(me)
        for piece in enemy.pieces_in(clearing)
        if enemy.stocks[piece].is_building
    }


def _replace(
    state: State, me: Lizards, owner: Player, piece: str, clearing: int, own_piece: str
) -> None:
    remove(state, owner, piece, clearing, 1, me.seat, is_replaced=True)
    state.then(Aftermath(me.seat))  # after any question of where the new piece goes
    state.place(me, own_piece, (clearing,))


class BattleOnArrival(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Lizards) -> Options:
        return [*attacks(state, me, only(self.clearing)), SKIP]

    def answer(self, state: State, me: Lizards, move: Action) -> None:
        if isinstance(move, Attack):
            start_battle(state, me, move)

    def prompt(self, state: State, me: Lizards) -> str:
        return f"Crusade: battle in {self.clearing}, at no further cost?"

    def why_not(self, state: State, me: Lizards, move: Action) -> str | None:
        if not isinstance(move, Attack):
            return None
        if move.clearing != self.clearing:
            return f"The Crusade can battle only where it arrived, in {self.clearing} (L15)."
        return attack_fault(state, me, move)
