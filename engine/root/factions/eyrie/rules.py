"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.root.factions.eyrie.board import COLUMNS, LEADERS, Eyrie
from engine.root.factions.eyrie.forecast import outlook
from engine.root.factions.eyrie.moves import EVENTS
from engine.root.factions.eyrie.turn import (
    AddFirst,
    CardsBeforeOrders,
    ChooseCorner,
    ChooseLeader,
    Daylight,
    EmergencyOrders,
    EyrieHomeland,
    NewRoost,
    ScoreRoosts,
)
from engine.root.model.battle import Battle, Loss
from engine.root.model.frames import Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.menu import Menu, gap


class EyrieRules(Army, frozen=True):
    title = "Eyrie Dynasties"
    board = Eyrie
    reach = {"eyrie": 7}
    is_militant = starts_in_a_corner = True
    pitch = "A Decree that grows each turn. Carry all of it out, or fall."
    events = EVENTS
    vocabulary = {"leader": tuple(LEADERS), "column": COLUMNS}

    def setup(self, state: State, me: Eyrie) -> Steps:
        return ChooseCorner(me.seat), ChooseLeader(me.seat)

    def setup_card(self, state: State, me: Eyrie) -> Steps:
        return EyrieHomeland(me.seat), ChooseLeader(me.seat)

    def birdsong(self, state: State, me: Eyrie) -> Steps:
        steps: Steps = EmergencyOrders(me.seat), AddFirst(me.seat), NewRoost(me.seat)
        if len(me.hand) == 1:  # a free action that costs the card would bring Emergency Orders
            steps = *gap(state, me), *steps
        return (CardsBeforeOrders(me.seat), *steps, Menu(me.seat)) if me.crafted else steps

    def daylight(self, state: State, me: Eyrie) -> Steps:
        me.may_craft = True
        me.open_column(0)
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Eyrie) -> Steps:
        return ScoreRoosts(me.seat), DrawAndDiscard(me.seat)

    def alerts(self, known: State, me: Eyrie) -> Sequence[str]:
        alert = outlook(known, me).alert
        return (alert,) if alert else ()

    def wins_ties(self, player: Player) -> bool:
        """Lords of the Forest (E6)."""
        return player.seat == self.seat

    def extra_hit(self, state: State, battle: Battle, dealer: Player) -> str | None:
        is_attacking = dealer.seat == self.seat == battle.attacker
        return "Commander" if is_attacking and self.holder(state).leader == "commander" else None

    def on_removing(self, state: State, remover: Player, losses: Sequence[Loss]) -> None:
        """The Despot's point, once a battle (E22)."""
        battle = state.battle
        if not (battle and isinstance(remover, Eyrie) and remover.leader == "despot"):
            return
        if self not in battle.used and any(loss.piece != WARRIOR for loss in losses):
            battle.used += (self,)
            state.score(remover, 1, "the Despot")


FACTION = EyrieRules
