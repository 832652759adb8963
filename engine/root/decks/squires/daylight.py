"""The cards that are used between their owner's actions (SQ8, SQ10)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.decks.squires.common import (
    CardQuestion,
    PayOrPart,
    granted_moves,
    move_or_battle,
    tell_of_use,
)
from engine.root.decks.squires.moves import Persuade
from engine.root.model.actions import Action, Attack, Move, Use
from engine.root.model.cards import CARDS, SUIT, Card
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Steps
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import attacks
from engine.root.rules.menu import shared_fault
from engine.root.rules.passing import begin_passing, end_passing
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


class Sally(CardQuestion, frozen=True):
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


class SilverTongue(Power, frozen=True):
    """Once a turn, and named just before the action that it is for (SQ31)."""

    card, move = "silver_tongue", Persuade
    can_wait = defies_forecasts = True
    needs = "Silver-Tongue works once a turn, where you have a piece and do not rule (SQ8, SQ31)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        if me.seat != self.seat:
            return ()
        return [Persuade(clearing) for clearing in clearings(me.occupied() & ~me.ruled)]

    def act(self, state: State, me: Player, move: Persuade) -> None:
        state.effects.append(Did(me.seat, f"used Silver-Tongue on {move.clearing}"))
        payment = PayOrPart(me.seat, self.card, state.suits[move.clearing])
        state.then(payment, WinOver(me.seat, move.clearing))


class WinOver(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> None:
        begin_passing(state, Persuasion(me.seat, self.clearing))


class Persuasion(Rule, frozen=True):
    """It beats even a garden, and never outlasts its phase, so dominance cannot count it (SQ31)."""

    clearing: int

    def overrule(self, state: State, clearing: int) -> Seat | None:
        return self.seat if clearing == self.clearing else None

    def open_phase(self, state: State, player: Player) -> Steps:
        end_passing(state)
        return ()

    def end_turn(self, state: State, player: Player) -> None:
        end_passing(state)
