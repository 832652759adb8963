"""The cards that add to a move or a battle, even in the midst of an action (SQ14, SQ19, SQ23)."""

from engine.root.decks.squires.common import (
    CardQuestion,
    CardRule,
    MoveQuestion,
    granted_moves,
    move_or_battle,
    take_back,
)
from engine.root.decks.squires.silver_tongue import offer_rule
from engine.root.model.actions import SKIP, Action, Attack, Move
from engine.root.model.battle import Battle
from engine.root.model.effects import NEW_ACTION
from engine.root.model.frames import Options, Steps
from engine.root.model.player import Player
from engine.root.model.regions import only
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.menu import shared_fault


class FollowUp(CardRule, frozen=True):
    defies_forecasts = True

    def follow_move(self, state: State, mover: Player, destination: int) -> Steps:
        """Any move of the owner's on their turn, outside a battle (SQ39). Both share a question."""
        if state.battle or not mover.seat == self.seat == state.current:
            return ()
        held = (it for it in state.rules.follow_move if isinstance(it, FollowUp))
        is_first = self == next(it for it in held if it.seat == self.seat)
        is_a_clearing = destination or mover.annex
        if not (is_first and is_a_clearing):
            return ()
        offer = offer_rule(state, mover)  # for this card's move, and for the rest of the action
        return *offer, AfterMove(self.seat, destination), *offer


class SupplyTrain(FollowUp, frozen=True):
    card = "supply_train"


class RaidingParty(FollowUp, frozen=True):
    card = "raiding_party"


class AfterMove(MoveQuestion, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> Options:
        return [*self._moves(state, me), *self._battles(state, me), SKIP]

    def must_ask(self, state: State, me: Player) -> bool:
        return SupplyTrain.card in me.crafted and super().must_ask(state, me)

    def _moves(self, state: State, me: Player) -> list[Action]:
        here = only(self.clearing)
        is_held = SupplyTrain.card in me.crafted
        return granted_moves(state, me, out_of=here, into=here) if is_held else []

    def _battles(self, state: State, me: Player) -> list[Attack]:
        return attacks(state, me, only(self.clearing)) if RaidingParty.card in me.crafted else []

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            state.effects.append(NEW_ACTION)
            take_back(state, me, (RaidingParty if isinstance(move, Attack) else SupplyTrain).card)
            state.then(self)  # the other card may answer the same move
            move_or_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        here = self.clearing or f"the {me.annex.capitalize()}"
        if not self._battles(state, me):
            return f"Take back Supply Train, to move into or out of {here}?"
        if not self._moves(state, me):
            return f"Take back Raiding Party, to battle in {here}?"
        return f"Take back Supply Train to move, or Raiding Party to battle, at {here}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        match move:
            case Move() if SupplyTrain.card not in me.crafted:
                return "Raiding Party gives a battle, and no move. First battle or skip (SQ23)."
            case Attack() if RaidingParty.card not in me.crafted:
                return "Supply Train gives a move, and no battle. First move or skip (SQ14)."
            case Move(_, origin, destination) if self.clearing not in (origin, destination):
                return "Supply Train moves into or out of where you just arrived (SQ14)."
            case Attack(clearing) if clearing != self.clearing:
                return "Raiding Party battles where you just arrived (SQ23)."
        return shared_fault(state, me, move) if isinstance(move, Move | Attack) else None


class StandardBearer(CardRule, frozen=True):
    card, defies_forecasts = "standard_bearer", True

    def after_battle(self, state: State, battle: Battle) -> None:
        """On anybody's turn. The next is a plain battle, against any enemy there (SQ39)."""
        if battle.attacker == self.seat:
            state.then(BattleAgain(self.seat, battle.clearing))


class BattleAgain(CardQuestion, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> Options:
        if StandardBearer.card not in me.crafted:  # taken back after a battle that cut in
            return None
        return [*attacks(state, me, only(self.clearing)), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Attack):
            state.effects.append(NEW_ACTION)
            take_back(state, me, StandardBearer.card)
            start_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"Take back Standard Bearer, to battle in {self.clearing} again?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Attack):
            return None
        if move.clearing != self.clearing:
            return f"Standard Bearer battles in the same clearing, {self.clearing} (SQ19)."
        return attack_fault(state, me, move)
