"""Their turn in outline, and how they bend the shared rules. `Governors` bends some more."""

from collections.abc import Sequence

from engine.root.factions.council.banish import DriveOff
from engine.root.factions.council.birdsong import Birdsong
from engine.root.factions.council.board import Council
from engine.root.factions.council.convene import Convene, RecallTheRest
from engine.root.factions.council.governors import Governors, is_enemy
from engine.root.factions.council.moves import DESERTED, EVENTS
from engine.root.factions.council.setup import ChooseCorner, CouncilHomeland
from engine.root.factions.council.turn import (
    Adjourning,
    BeforeSleep,
    DrawUnlessCrafted,
    Inspire,
    Oversee,
    Sleep,
)
from engine.root.maps import FORESTS
from engine.root.model.battle import Battle, Loss
from engine.root.model.frames import Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.menu import Menu


class CouncilRules(Army, frozen=True):
    title = "Twilight Council"
    board = Council
    reach = {"council": 4}
    starts_in_a_corner = True
    pitch = "Its assemblies freeze clearings, and score beside enemy buildings."
    events = EVENTS
    vocabulary = {"forest": tuple(FORESTS), "annex": ("burrow",)}
    titles = FORESTS

    def more_rules(self, state: State) -> Sequence[Rule]:
        return (Governors(self.seat),)

    def setup(self, state: State, me: Council) -> Steps:
        return (ChooseCorner(me.seat),)

    def setup_card(self, state: State, me: Council) -> Steps:
        return (CouncilHomeland(me.seat),)

    def birdsong(self, state: State, me: Council) -> Steps:
        return (Birdsong(me.seat),)

    def daylight(self, state: State, me: Council) -> Steps:
        return BeforeSleep(me.seat), Sleep(me.seat), Menu(me.seat)

    def evening(self, state: State, me: Council) -> Steps:
        steps = Convene, RecallTheRest, Inspire, DrawUnlessCrafted, Adjourning, Oversee
        return *(step(me.seat) for step in steps), DrawAndDiscard(me.seat)

    # Battle

    def _keeps_peace(self, state: State, battle: Battle) -> bool:
        """Whether one enemy attacks another at an assembly (T9)."""
        me, sides = self.holder(state), (battle.attacker, battle.defender)
        is_between_enemies = all(is_enemy(me, state.players[seat]) for seat in sides)
        return is_between_enemies and has(me.holdings, battle.clearing)

    def joins_defence(self, state: State, battle: Battle) -> Player | None:
        """Peacekeepers. A pawn gets no help (T9, T10)."""
        is_army = state.players[battle.defender].warrior_count
        helps = (
            is_army and self._keeps_peace(state, battle) and not self.joins_attack(state, battle)
        )
        return self.holder(state) if helps else None

    def joins_attack(self, state: State, battle: Battle) -> Player | None:
        """They side with an attacker who is Allied with them (T10, T38)."""
        is_ally = state.players[battle.attacker].is_allied_with(self.seat)
        return self.holder(state) if is_ally and self._keeps_peace(state, battle) else None

    def take_captives(self, state: State, battle: Battle) -> Steps:
        return (DriveOff(self.seat),)

    def on_removing(self, state: State, remover: Player, losses: Sequence[Loss]) -> None:
        """Each assembly that an enemy removes costs a Loyalist (T6)."""
        me: Council = self.holder(state)
        if is_enemy(me, remover):
            fallen = (it for it in losses if it.owner == self.seat and it.piece != WARRIOR)
            me.lose_loyalists(state, sum(it.count for it in fallen), DESERTED)


FACTION = CouncilRules
