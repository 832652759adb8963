"""The three Squires, each of which grants a move or a battle in Daylight (SQ10)."""

from collections.abc import Sequence

from engine.root.decks.squires.common import (
    MoveQuestion,
    PayOrPart,
    granted_moves,
    move_or_battle,
    tell_of_use,
)
from engine.root.model.actions import Action, Attack, Move, Use
from engine.root.model.cards import CARDS, SUIT, Card
from engine.root.model.frames import Options
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.battle import attacks
from engine.root.rules.menu import shared_fault
from engine.root.rules.powers import Power


class Squires(Power, frozen=True):
    phase, move, defies_forecasts = "daylight", Use, True
    needs = "Squires move from, or battle in, a clearing of their suit, once a Daylight (SQ10)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Use(self.card)] if Sally(me.seat, self.card).run(state, me) else ()

    def act(self, state: State, me: Player, move: Use) -> None:
        tell_of_use(state, me, self.card)
        state.then(PayOrPart(me.seat, self.card, SUIT[self.card]), Sally(me.seat, self.card))


class FoxSquires(Squires, frozen=True):
    card = "fox_squires"


class RabbitSquires(Squires, frozen=True):
    card = "rabbit_squires"


class MouseSquires(Squires, frozen=True):
    card = "mouse_squires"


class Sally(MoveQuestion, frozen=True):
    card: Card

    def run(self, state: State, me: Player) -> Options:
        area = state.of_suit[SUIT[self.card]]
        return [*granted_moves(state, me, out_of=area), *attacks(state, me, area)]

    def answer(self, state: State, me: Player, move: Action) -> None:
        move_or_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"{CARDS[self.card].name}: move from a {SUIT[self.card]} clearing, or battle in one."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Move | Attack):
            return None
        clearing = move.origin if isinstance(move, Move) else move.clearing
        if not state.has_suit(clearing, SUIT[self.card]):
            return f"{clearing} is not a {SUIT[self.card]} clearing (SQ10)."
        return shared_fault(state, me, move)
