"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.root.factions.alliance.board import Alliance
from engine.root.factions.alliance.moves import EVENTS
from engine.root.factions.alliance.outrage import DrawSupporters, LoseBase, Outrage
from engine.root.factions.alliance.turn import Birdsong, Daylight, Operations
from engine.root.model.battle import Loss
from engine.root.model.frames import Steps, Trigger
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard


class AllianceRules(Army, frozen=True):
    title = "Woodland Alliance"
    board = Alliance
    reach = {"alliance": 3}
    pitch = "Starts with nothing. Spreads sympathy, revolts, and scores late."
    events = EVENTS
    vocabulary = {"trigger": (Outrage.name, LoseBase.name)}

    def setup(self, state: State, me: Alliance) -> Steps:
        return (DrawSupporters(me.seat, 3),)

    def birdsong(self, state: State, me: Alliance) -> Steps:
        me.has_spread = False
        return (Birdsong(me.seat),)

    def daylight(self, state: State, me: Alliance) -> Steps:
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Alliance) -> Steps:
        me.operations = 0
        draw = DrawAndDiscard(me.seat)
        return (Operations(me.seat), draw) if me.officers else (draw,)

    def takes_high_die(self, defender: Player) -> bool:
        """Guerrilla War (A6)."""
        return defender.seat == self.seat

    def after_move(
        self, state: State, mover: Player, origin: int, destination: int
    ) -> Sequence[Trigger]:
        if destination in state.players[self.seat].sites["sympathy"] and mover.seat != self.seat:
            return (Outrage(self.seat, destination, mover.seat),)
        return ()

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        bases, tokens = [], []
        for loss in losses:
            if loss.owner == self.seat and loss.piece == "base":
                bases.append(LoseBase(self.seat, loss.clearing))
            elif loss.owner == self.seat and loss.piece == "sympathy":
                tokens.append(Outrage(self.seat, loss.clearing, loss.remover))
        return [*bases, *tokens]


FACTION = AllianceRules
