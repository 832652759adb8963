"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.lizards.board import Lizards
from engine.root.factions.lizards.conspiracies import Conspire
from engine.root.factions.lizards.moves import EVENTS
from engine.root.factions.lizards.rituals import Rituals
from engine.root.factions.lizards.turn import (
    AdjustOutcast,
    ChooseCorner,
    ChooseOutcast,
    CultHomeland,
    EveningCraft,
    FearOfTheFaithful,
    ReturnRevealed,
)
from engine.root.model.battle import Loss
from engine.root.model.frames import Steps, Trigger
from engine.root.model.player import WARRIOR
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.menu import Menu


class LizardRules(Army, frozen=True):
    title = "Lizard Cult"
    board = Lizards
    reach = {"lizards": 2}
    starts_in_a_corner = True
    pitch = "Shows cards to plant gardens. Its fallen return as conspirators."
    events = EVENTS
    vocabulary = {"trigger": (FearOfTheFaithful.name,)}

    def setup(self, state: State, me: Lizards) -> Steps:
        return ChooseCorner(me.seat), ChooseOutcast(me.seat)

    def setup_card(self, state: State, me: Lizards) -> Steps:
        return CultHomeland(me.seat), ChooseOutcast(me.seat)

    def birdsong(self, state: State, me: Lizards) -> Steps:
        # The bare menu is a chance to use up a card before the Lost Souls are emptied (C19).
        return Menu(me.seat), AdjustOutcast(me.seat), Conspire(me.seat)

    def daylight(self, state: State, me: Lizards) -> Steps:
        return (Rituals(me.seat),)

    def evening(self, state: State, me: Lizards) -> Steps:
        me.scored = ()
        return ReturnRevealed(me.seat), EveningCraft(me.seat), DrawAndDiscard(me.seat)

    def overrule(self, state: State, clearing: int) -> Seat | None:
        """Pilgrims: one garden rules (L7)."""
        return self.seat if has(state.players[self.seat].holdings, clearing) else None

    def pile_for_discards(self) -> Where | None:
        """Lost Souls (L9)."""
        return Where("lost_souls", self.seat)

    def place_for_fallen(self, state: State, loss: Loss) -> Where | None:
        """Revenge: warriors who fall defending become acolytes (L6)."""
        is_defending = state.battle and state.battle.defender == loss.owner == self.seat
        return Where("acolytes", self.seat) if is_defending else None

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        gardens = [loss for loss in losses if loss.owner == self.seat and loss.piece != WARRIOR]
        if not (gardens and self.holder(state).hand):  # or there would be nothing to order
            return ()
        return (FearOfTheFaithful(self.seat, gardens[0].clearing, sum(it.count for it in gardens)),)


FACTION = LizardRules
