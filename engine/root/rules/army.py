"""The shared rules as they apply to a faction of warriors, buildings and tokens."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from engine.game import Seat
from engine.root.model.actions import Action, AnnexMove, Move
from engine.root.model.battle import Battle, Loss
from engine.root.model.effects import Place
from engine.root.model.faction import Faction
from engine.root.model.frames import Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, clearings, has
from engine.root.model.state import State
from engine.root.rules.battle import battle_of
from engine.root.rules.helpers import HitHelpers
from engine.root.rules.hits import hired_by
from engine.root.rules.move import exits, make_move, moves
from engine.root.rules.remove import LosePieces, hit_warriors, remove


class Army(Faction, frozen=True):
    def free_moves(self, state: State, me: Any) -> Sequence[Action]:
        return moves(state, me)

    def make_free_move(self, state: State, me: Any, move: Any) -> None:
        make_move(state, me, move)

    def origin_of(self, me: Any, move: Any) -> int:
        return (move.plain() if isinstance(move, AnnexMove) else move).origin

    def forced_moves(self, state: State, me: Player) -> Sequence[Action]:
        """A figure counts toward the half, but stays (EP30)."""
        return [
            Move(min(ceil(me.warriors[origin] / 2), me.rank_and_file(origin)), origin, end)
            for origin in clearings(me.plain_troops())
            for end in clearings(exits(state, me, origin))
        ]

    def make_forced_move(self, state: State, me: Player, move: Any) -> None:
        make_move(state, me, move, is_forced=True)

    def retreats(self, state: State, me: Any, origin: int) -> Sequence[Place]:
        return clearings(exits(state, me, origin))

    def retreat(self, state: State, me: Any, group: Sequence[Loss], destination: Place) -> None:
        move = Move(sum(it.count for it in group), group[0].clearing, int(destination))
        make_move(state, me, move, is_forced=True)

    def take_hits(self, state: State, me: Player, hits: int, dealer: Seat) -> Steps:
        """Warriors fall first, then any helpers. The owner picks among the rest (C39)."""
        battle = battle_of(state)
        clearing, hired = battle.clearing, hired_by(state, me, dealer)
        if hired and (share := _hired_share(battle, me, hired, hits)):
            remove(state, hired, WARRIOR, clearing, share, dealer, was_hired=True)
            hits -= share
        fallen = min(hits, me.warriors[clearing])
        choices = self.lose_warriors(state, me, fallen, dealer) if fallen else ()
        if hits > fallen and state.rules.joins_defence and me.seat == battle.defender:
            return *choices, HitHelpers(me.seat, hits - fallen)
        if hits > fallen and has(me.holdings, clearing) and not battle.spares(me.seat):
            return *choices, LosePieces(me.seat, clearing, hits - fallen, dealer)
        return choices

    def lose_warriors(self, state: State, me: Any, count: int, dealer: Seat) -> Steps:
        hit_warriors(state, me, count, dealer)
        return ()

    def remove_own_warrior(self, state: State, me: Any, clearing: int) -> Steps:
        remove(state, me, WARRIOR, clearing, 1, me.seat)
        return ()

    def be_wiped_out(self, state: State, me: Player, area: Region, remover: Seat) -> Steps:
        are_spared = hired_by(state, state.players[remover]) is me
        for clearing in clearings(area & me.occupied()):
            if (warriors := me.rank_and_file(clearing)) and not are_spared:
                remove(state, me, WARRIOR, clearing, warriors, remover)
            for piece, sites in list(me.sites.items()):
                if count := sites.count(clearing):
                    remove(state, me, piece, clearing, count, remover)
        return ()


def _hired_share(battle: Battle, me: Player, hired: Player, hits: int) -> int:
    """Every second hit of the battle, and any for which no own warrior is left (O18, O51)."""
    own, theirs = me.warriors[battle.clearing], hired.warriors[battle.clearing]
    before, battle.hits_shared = battle.hits_shared, battle.hits_shared + hits
    every_second = battle.hits_shared // 2 - before // 2
    return min(theirs, max(every_second, hits - own))
