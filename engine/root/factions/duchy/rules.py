"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence
from typing import Any

from engine.root.factions.duchy.assembly import Assembly
from engine.root.factions.duchy.board import ASSEMBLY_ACTIONS, BUILDINGS, MINISTERS, TITLES, Duchy
from engine.root.factions.duchy.burrow import all_moves, halves, make_any_move, ways_in
from engine.root.factions.duchy.moves import BURROW, EVENTS, Descend
from engine.root.factions.duchy.parliament import Parliament
from engine.root.factions.duchy.sway import ChooseMinister
from engine.root.factions.duchy.turn import (
    ChooseCorner,
    ChooseDuchyHomeland,
    EveningCraft,
    FillBurrow,
    PriceOfFailure,
    ReturnRevealed,
)
from engine.root.model.actions import Action
from engine.root.model.battle import Loss
from engine.root.model.effects import Place
from engine.root.model.frames import Steps, Trigger
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.homeland import free_homelands
from engine.root.rules.menu import Menu


class DuchyRules(Army, frozen=True):
    title = "Underground Duchy"
    board = Duchy
    reach = {"duchy": 8}
    is_militant = True
    starts_in_a_corner = True
    pitch = "Tunnels up anywhere, and sways ministers who act or score each turn."
    events = EVENTS
    vocabulary = {
        "trigger": (PriceOfFailure.name,),
        "minister": tuple(MINISTERS),
        "burrow": (BURROW,),
    }
    titles = TITLES

    def setup(self, state: State, me: Duchy) -> Steps:
        return (ChooseCorner(me.seat),)

    def setup_card(self, state: State, me: Duchy) -> Steps:
        return (ChooseDuchyHomeland(me.seat),)

    def has_room_to_start(self, state: State, me: Duchy) -> bool:
        return bool(free_homelands(state, me))

    def birdsong(self, state: State, me: Duchy) -> Steps:
        return FillBurrow(me.seat), Menu(me.seat)

    def daylight(self, state: State, me: Duchy) -> Steps:
        me.actions_left = ASSEMBLY_ACTIONS
        return Assembly(me.seat), Parliament(me.seat), ChooseMinister(me.seat)

    def evening(self, state: State, me: Duchy) -> Steps:
        me.acted, me.has_swayed = (), False
        return ReturnRevealed(me.seat), EveningCraft(me.seat), DrawAndDiscard(me.seat)

    def free_moves(self, state: State, me: Any) -> Sequence[Action]:
        return all_moves(state, me)

    def make_free_move(self, state: State, me: Any, move: Any) -> None:
        make_any_move(state, me, move)

    def forced_moves(self, state: State, me: Any) -> Sequence[Action]:
        return [*super().forced_moves(state, me), *halves(state, me)]

    def make_forced_move(self, state: State, me: Any, move: Any) -> None:
        make_any_move(state, me, move)

    def retreats(self, state: State, me: Any, origin: int) -> Sequence[Place]:
        """`OFF_MAP` is the Burrow."""
        return [*super().retreats(state, me, origin), *[OFF_MAP] * (origin in ways_in(state, me))]

    def retreat(self, state: State, me: Any, group: Sequence[Loss], destination: Place) -> None:
        if destination == OFF_MAP:
            count = sum(it.count for it in group)
            make_any_move(state, me, Descend(count, group[0].clearing, BURROW))
        else:
            super().retreat(state, me, group, destination)

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        """One Price of Failure, however many buildings fall together (D22)."""
        razed = [loss for loss in losses if loss.owner == self.seat and loss.piece in BUILDINGS]
        me = self.holder(state)
        if not (razed and (me.ministers or me.hand)):  # or there would be nothing to order
            return ()
        return (PriceOfFailure(self.seat, razed[0].clearing),)


FACTION = DuchyRules
