"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.root.factions.riverfolk.board import SERVICES, Riverfolk
from engine.root.factions.riverfolk.daylight import Daylight
from engine.root.factions.riverfolk.funds import TradeDisruption
from engine.root.factions.riverfolk.moves import EVENTS
from engine.root.factions.riverfolk.services import BuyServices, Mercenaries, Riverboats
from engine.root.factions.riverfolk.turn import (
    STARTING_WARRIORS,
    GatherFunds,
    PlaceOnRiver,
    Protectionism,
    ScoreDividends,
    SetPrices,
)
from engine.root.model.battle import Loss
from engine.root.model.frames import Steps, Trigger
from engine.root.model.map import Links
from engine.root.model.player import WARRIOR, Player
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import HandLimit
from engine.root.rules.menu import Menu


class RiverfolkRules(Army, frozen=True):
    title = "Riverfolk Company"
    board = Riverfolk
    reach = {"riverfolk": 5}
    pitch = "Sells cards, boats and mercenaries, and lives on what rivals pay."
    events = EVENTS
    vocabulary = {"service": SERVICES, "trigger": (TradeDisruption.name,)}

    def more_rules(self, state: State) -> Sequence[Rule]:
        services = {"riverboats": Riverboats, "mercenaries": Mercenaries}
        return [rule(self.seat) for it, rule in services.items() if it in self.holder(state).sold]

    def setup(self, state: State, me: Riverfolk) -> Steps:
        return PlaceOnRiver(me.seat, STARTING_WARRIORS), SetPrices(me.seat)

    def birdsong(self, state: State, me: Riverfolk) -> Steps:
        seat = me.seat
        return Protectionism(seat), ScoreDividends(seat), GatherFunds(seat), Menu(seat)

    def daylight(self, state: State, me: Riverfolk) -> Steps:
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Riverfolk) -> Steps:
        return HandLimit(me.seat), SetPrices(me.seat)

    def open_phase(self, state: State, player: Player) -> Steps:
        is_open = state.phase == "birdsong" and player.seat != self.seat
        return (BuyServices(player.seat, self.seat),) if is_open else ()

    def end_turn(self, state: State, player: Player) -> None:
        me = self.holder(state)
        if me.sold:
            me.sold = ()
            state.gather_rules()

    def extra_paths(self, state: State, player: Player) -> Links | None:
        """Swimmers (O7)."""
        return state.map.rivers if player.seat == self.seat else None

    def free_paths(self, state: State, mover: Player) -> Links | None:
        return self.extra_paths(state, mover)

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        posts = [loss for loss in losses if loss.owner == self.seat and loss.piece != WARRIOR]
        if not (posts and self.holder(state).funds):
            return ()
        return (TradeDisruption(self.seat, posts[0].clearing, len(posts)),)


FACTION = RiverfolkRules
