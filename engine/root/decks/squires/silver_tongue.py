"""Silver-Tongue, which lends the rule of one clearing for one effect (SQ8, SQ31)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.decks.squires.common import (
    CardQuestion,
    PayOrPart,
)
from engine.root.decks.squires.moves import Persuade
from engine.root.model.actions import SKIP, Action
from engine.root.model.battle import Battle
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Steps
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.menu import Menu
from engine.root.rules.passing import EndPassing, begin_passing, end_passing
from engine.root.rules.powers import Power


class SilverTongue(Power, frozen=True):
    """Once a turn: just before the action that it is for, or amid one that needs it (SQ31)."""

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

    def follow_move(self, state: State, mover: Player, destination: int) -> Steps:
        return () if state.battle else offer_rule(state, self.holder(state))

    def after_battle(self, state: State, battle: Battle) -> None:
        state.then(*offer_rule(state, self.holder(state)))

    def close_phase(self, state: State, player: Player) -> Steps:
        return offer_rule(state, self.holder(state))


def offer_rule(state: State, me: Player) -> Steps:
    """A chance to use it for the step that comes next."""
    is_held = me.seat == state.current and SilverTongue.card in me.crafted
    return (Interject(me.seat),) if is_held else ()


class Interject(CardQuestion, frozen=True):
    """Only where the rule would give the next step more choices, or a point."""

    def run(self, state: State, me: Player) -> Options:
        following = state.stack[-1]
        if following.seat != me.seat or isinstance(following, Menu | Interject):
            return None
        if SilverTongue.card in me.used:
            return None
        usual = self._prospect(state)
        sites = clearings(me.occupied() & ~me.ruled)
        return [*(Persuade(it) for it in sites if self._prospect(state, it) > usual), SKIP]

    def _prospect(self, state: State, ruled: int | None = None) -> tuple[int, int]:
        trial = state.copy()
        if ruled:
            begin_passing(trial, Persuasion(self.seat, ruled))
        me = trial.players[self.seat]
        choices = trial.stack.pop().run(trial, me) or ()
        return me.score, len(choices)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            state.then(state.stack.pop(), EndPassing(me.seat))
            SilverTongue(me.seat).use(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Use Silver-Tongue now, to rule a clearing for what comes next?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Persuade):
            return f"Ruling {move.clearing} would not help just now, or is not open to you (SQ8)."
        return None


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
