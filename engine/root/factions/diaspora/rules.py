"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence
from typing import Final

from engine.root.factions.diaspora import lasting_cards
from engine.root.factions.diaspora.birdsong import Birdsong
from engine.root.factions.diaspora.board import ACTIONS, Diaspora
from engine.root.factions.diaspora.daylight import Daylight
from engine.root.factions.diaspora.enclaves import Fears, fears_at
from engine.root.factions.diaspora.evening import Integration, Retaliate
from engine.root.factions.diaspora.immediate_cards import Immediate
from engine.root.factions.diaspora.moves import EVENTS
from engine.root.factions.diaspora.negotiations import Negotiations
from engine.root.factions.diaspora.pond import Pond
from engine.root.factions.diaspora.setup import ChooseBank, ChooseRiverHomeland
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import FROG
from engine.root.model.frames import Steps, Trigger
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, has, size
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.suits import SuitChange
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard

FROG_DOMINANCE: Final = "dominance_frog"
ENCLAVES_TO_DOMINATE: Final = 2


class DiasporaRules(Army, frozen=True):
    title = "Lilypad Diaspora"
    board = Diaspora
    reach = {"diaspora": 7}
    is_militant = True
    pitch = "Settles enclaves that score in peace, and take up arms when hurt."
    events = EVENTS
    vocabulary = {"trigger": (Fears.name,)}
    card_rules = {
        "fox_laborers": lasting_cards.FoxLaborers,
        "rabbit_laborers": lasting_cards.RabbitLaborers,
        "mouse_laborers": lasting_cards.MouseLaborers,
        "companions": lasting_cards.Companions,
        "advocates": lasting_cards.Advocates,
        "frog_partisans": lasting_cards.FrogPartisans,
        **dict.fromkeys(Immediate.steps, Immediate),
    }

    def more_rules(self, state: State) -> Sequence[Rule]:
        return Pond(self.seat), Negotiations(self.seat)

    def setup(self, state: State, me: Diaspora) -> Steps:
        return (ChooseBank(me.seat),)

    def setup_card(self, state: State, me: Diaspora) -> Steps:
        return (ChooseRiverHomeland(me.seat),)

    def birdsong(self, state: State, me: Diaspora) -> Steps:
        me.may_craft, me.has_rallied = True, False
        return (Birdsong(me.seat),)

    def daylight(self, state: State, me: Diaspora) -> Steps:
        me.may_craft, me.has_rallied, me.actions_left = False, False, ACTIONS
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Diaspora) -> Steps:
        me.actions_left = 0
        return Retaliate(me.seat), Integration(me.seat), DrawAndDiscard(me.seat)

    def end_turn(self, state: State, player: Player) -> None:
        self.holder(state).retaliated = NOWHERE

    def suit_changes(self, state: State) -> Sequence[SuitChange]:
        """Every enclave adds frog, and a Militant one covers the clearing's own suit (F3)."""
        me: Diaspora = self.holder(state)
        return SuitChange(me.peaceful, FROG), SuitChange(me.militant, FROG, covers_own=True)

    # Swimmers (F12)

    def extra_paths(self, state: State, player: Player) -> Links | None:
        return state.map.rivers if player.seat == self.seat else None

    def free_paths(self, state: State, mover: Player) -> Links | None:
        return self.extra_paths(state, mover)

    # Fears Come to Pass (F9, F51)

    def on_battle(self, state: State, battle: Battle) -> Steps:
        """The enclave's side counts as the battle starts."""
        if battle.defender == self.seat and has(self.holder(state).peaceful, battle.clearing):
            battle.used += (self,)
        return ()

    def after_battle(self, state: State, battle: Battle) -> None:
        if self in battle.used:
            state.then(Fears(self.seat, battle.clearing, battle.attacker))

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        return fears_at(state, self.holder(state), losses)

    def surprises(self, state: State) -> Region:
        """A battle at an enclave may change the suits of several clearings."""
        return state.players[self.seat].holdings

    # Frog Dominance

    def meets_goal(self, state: State, player: Player) -> bool | None:
        """Rule of two enclaves on the river, either side up (F34)."""
        if player.dominance != FROG_DOMINANCE:
            return None
        banks = self.holder(state).holdings & state.map.riverside
        return size(player.ruled & banks) >= ENCLAVES_TO_DOMINATE

    def joins_defence(self, state: State, battle: Battle) -> Player | None:
        """Enclave Defense (F35)."""
        me: Diaspora = self.holder(state)
        if battle.defender != self.seat or not has(me.holdings, battle.clearing):
            return None
        holders = (it for it in state.others(me) if it.dominance == FROG_DOMINANCE)
        return next((it for it in holders if it.seat != battle.attacker), None)


FACTION = DiasporaRules
