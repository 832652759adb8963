"""The frog cards that act as they are crafted (F27 to F31).

Each must be carried out if it can be. If it cannot, it is crafted to no effect (F64).
"""

from typing import ClassVar

from engine.game import Seat
from engine.root.factions.diaspora.board import PEACEFUL, Diaspora, diaspora_of
from engine.root.factions.diaspora.enclaves import make_militant, vacancy_fault, vacant
from engine.root.factions.diaspora.moves import Arm, Assimilate
from engine.root.factions.diaspora.pond import take_top
from engine.root.model.actions import Action, Attack, Move
from engine.root.model.cards import CARDS, Card, without
from engine.root.model.effects import LOST
from engine.root.model.frames import Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import MakeCard, hindrance
from engine.root.rules.hands import Draw, draw_a_card
from engine.root.rules.move import entering_fault, leaving_fault, make_move, moves
from engine.root.rules.place import handling_fault, open_once_cleared, open_to, placing_fault
from engine.root.rules.remove import give_up
from engine.words import counted


class CraftFromPond(Frame, frozen=True):
    """A card that cannot be crafted stays in the hand (F64)."""

    def run(self, state: State, me: Player) -> None:
        if not diaspora_of(state).pond:
            return
        card = take_top(state, me, Draw(me.seat, 1))
        if CARDS[card].cost and not hindrance(state, me, card):
            me.hand, state.aside = without(me.hand, card), (*state.aside, card)
            state.then(MakeCard(me.seat, card))


class MoveSettlers(Question, frozen=True):
    """The crafter chooses it, but it is the Diaspora's own move (C11)."""

    def mover(self) -> Seat:
        return Diaspora.kind

    def run(self, state: State, me: Player) -> Options:
        return moves(state, diaspora_of(state))

    def answer(self, state: State, me: Player, move: Move) -> None:
        make_move(state, diaspora_of(state), move)

    def prompt(self, state: State, me: Player) -> str:
        return "Settlers: make one move with the Diaspora's warriors."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Move):
            return None
        diaspora, origin, end = diaspora_of(state), move.origin, move.destination
        if not 0 < move.count <= diaspora.warriors[origin]:
            return f"The Diaspora have {counted(diaspora.warriors[origin], 'warrior')} in {origin}."
        barred = leaving_fault(state, diaspora, origin) or entering_fault(state, diaspora, end)
        return barred or "They move along a river, or along a path of which they rule an end (F28)."


class StartAgitation(Question, frozen=True):
    """Once it has begun, the Diaspora decide and score as in any battle of theirs (F29)."""

    def mover(self) -> Seat:
        return Diaspora.kind

    def run(self, state: State, me: Player) -> Options:
        return attacks(state, diaspora_of(state))

    def answer(self, state: State, me: Player, move: Attack) -> None:
        start_battle(state, diaspora_of(state), move)

    def prompt(self, state: State, me: Player) -> str:
        return "Agitators: choose a battle for the Diaspora to start."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Attack):
            return "The Diaspora need a warrior there, and an enemy of theirs to attack (F29)."
        return None


class RaiseMilitia(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        """The crafter is the one who places, but a snare bars even the Corvids (F66)."""
        diaspora = diaspora_of(state)
        snared = open_once_cleared(state, diaspora) & ~open_to(state, diaspora)
        new = vacant(state, diaspora) & open_to(state, me) & ~snared
        return [*map(Arm, clearings(new | diaspora.peaceful & ~state.out_of_reach(me)))]

    def answer(self, state: State, me: Player, move: Arm) -> None:
        make_militant(state, me, move.clearing)

    def prompt(self, state: State, me: Player) -> str:
        return "Militias: turn an enclave Militant, or place a new Militant one."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Arm):
            return None
        diaspora, clearing = diaspora_of(state), move.clearing
        if has(diaspora.peaceful, clearing):
            return handling_fault(state, me, only(clearing))
        barred = placing_fault(state, me, clearing) or placing_fault(state, diaspora, clearing)
        return vacancy_fault(diaspora, clearing) or barred


class ChooseAssimilated(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        area = diaspora_of(state).peaceful & me.ruled & ~state.out_of_reach(me)
        return [*map(Assimilate, clearings(area))]

    def answer(self, state: State, me: Player, move: Assimilate) -> None:
        """It is removed so as to set off no fears (F31, F65)."""
        diaspora, suits = diaspora_of(state), state.suits[move.clearing]
        if suits in diaspora.activated:  # of several alike, they give up one that has crafted (C47)
            diaspora.activated = without(diaspora.activated, suits)
        give_up(state, diaspora, PEACEFUL, move.clearing, 1, LOST)
        if diaspora in state.enemies(me):
            state.score(me, diaspora.stocks[PEACEFUL].bounty, "removing pieces")
        state.then(*draw_a_card(state, me), *draw_a_card(state, diaspora))

    def prompt(self, state: State, me: Player) -> str:
        return "Assimilationists: remove which Peaceful enclave that you rule?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Assimilate):
            return None
        if not has(diaspora_of(state).peaceful, move.clearing):
            return f"No Peaceful enclave is in {move.clearing} (F31)."
        unruled = f"You do not rule {move.clearing} (F31)."
        return handling_fault(state, me, only(move.clearing)) or unruled


class Immediate(Rule, frozen=True):
    steps: ClassVar[dict[Card, type[Frame]]] = {
        "stewards": CraftFromPond,
        "settlers": MoveSettlers,
        "agitators": StartAgitation,
        "militias": RaiseMilitia,
        "assimilationists": ChooseAssimilated,
    }
    defies_forecasts = True

    def when_crafted(self, state: State, card: Card) -> Steps:
        return (self.steps[card](self.seat),)
