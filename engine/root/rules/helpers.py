"""Hits on the warriors of third players who join a defence (T9, F35, F36)."""

from msgspec.structs import replace

from engine.game import Seat
from engine.root.model.actions import Action, Hit
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.rules.battle import battle_of
from engine.root.rules.hits import helpers
from engine.root.rules.remove import LosePieces
from engine.words import counted, listing, seat_title


class HitHelpers(Question, frozen=True):
    """They come after the defender's own warriors, and before any building or token.

    The defender shares the hits out between two groups. Each group then takes its share at once.
    """

    hits: int
    shared: tuple[Seat, ...] = ()
    """Who takes each hit that has been given out so far."""

    def run(self, state: State, me: Player) -> Options:
        battle, standing = battle_of(state), self._standing(state)
        if 0 < self.hits < len(standing) and len(set(standing)) > 1:
            return [Hit(seat) for seat in dict.fromkeys(standing)]
        struck, steps = (*self.shared, *standing[: self.hits]), list[Frame]()
        for seat in dict.fromkeys(struck):
            helper, count = state.players[seat], struck.count(seat)
            steps += state.faction(helper).lose_warriors(state, helper, count, battle.attacker)
        left = self.hits - len(standing)
        if left > 0 and has(me.holdings, battle.clearing) and not battle.spares(me.seat):
            steps.append(LosePieces(me.seat, battle.clearing, left, battle.attacker))
        state.then(*steps)
        return None

    def _standing(self, state: State) -> list[Seat]:
        """The owner of each helping warrior that has not been hit."""
        battle = battle_of(state)
        return [
            it.seat
            for it in helpers(state, battle)
            for _ in range(it.warriors[battle.clearing] - self.shared.count(it.seat))
        ]

    def answer(self, state: State, me: Player, move: Hit) -> None:
        state.then(replace(self, hits=self.hits - 1, shared=(*self.shared, move.seat)))

    def prompt(self, state: State, me: Player) -> str:
        return f"{counted(self.hits, 'hit')} left for those who defend with you: whose warrior?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Hit):
            return None
        groups = (f"the {seat_title(seat)}" for seat in dict.fromkeys(self._standing(state)))
        return f"The hit falls on a warrior of {listing(groups, 'or')} (F36)."
